"""The reader's work in localStorage: one key for each record, so that tabs do not collide."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js

from valle import texts
from valle.page.bridge import Thrown, attempt, whole
from valle.page.dom import listen, timestamp, window
from valle.page.notices import dismiss, notify
from valle.page.records import FORMAT, SET_ASIDE, is_readable, kind_of

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Record = dict[str, Any]


def fields_of(value: Any, most: int = 20) -> Record | None:
    """A JavaScript object's first `most` fields. None for anything but an object."""
    if js.Object.prototype.toString.call(value) != "[object Object]":
        return None
    return {entry[0]: entry[1] for entry in js.Object.entries(value).slice(0, most)}


def parse_record(name: str, text: str) -> Record | None:
    """By the browser's parser: MicroPython's accepts damaged text, and is slow on long text."""
    try:
        record = fields_of(attempt(js.JSON, "parse", whole(text)))
    except Thrown:
        return None
    return record if is_readable(kind_of(name), record) else None


def _is_blocked() -> bool:
    try:
        return attempt(js.Reflect, "get", window, "localStorage") is None
    except Thrown:
        return True


class Store:
    """A record's name is "page kind id". `root` is the path of this copy of the site."""

    def __init__(self, root: str) -> None:
        # A URL's path has no spaces, so one copy's prefix never starts another's.
        self.prefix = "el-valle %s " % root
        self.blocked = _is_blocked()
        # Each hears a record's name. Outside means not by this page's cells and questions.
        self.on_outside_change: list[Callable[[str], object]] = []
        self.on_any_change: list[Callable[[str], object]] = []
        self._seen: dict[str, str | None] = {}
        self._unsaved: set[str] = set()
        listen(window, "storage", self._changed_elsewhere)
        # A page that comes back from the browser's history has missed those events.
        listen(window, "pageshow", lambda event: self._catch_up() if event.persisted else None)

    def names(self, start: str = "") -> list[str]:
        if self.blocked:
            return []
        keys = js.Object.keys(window.localStorage).sort()
        return [key[len(self.prefix) :] for key in keys if key.startswith(self.prefix + start)]

    def text(self, name: str) -> str | None:
        text = None if self.blocked else window.localStorage.getItem(self.prefix + name)
        self._seen[name] = text
        return text

    def get(self, name: str) -> Record | None:
        text = self.text(name)
        if text is None:
            return None
        record = parse_record(name, text)
        if record is None:
            notify("unreadable", texts.UNREADABLE_WORK)
        return record

    def put(self, name: str, fields: Record | None) -> None:
        """None removes the record. A notice stays for as long as any record is unsaved."""
        if self.write({name: fields}):
            self._unsaved.discard(name)
            if not self._unsaved:
                dismiss("save")
        else:
            self._unsaved.add(name)
            notify("save", texts.CANNOT_SAVE)

    def write(self, changes: dict[str, Any]) -> bool:
        """Makes all the changes or none. Each is a record, raw text, or None to remove it."""
        if self.blocked:
            return False
        undo: list[tuple[str, str | None]] = []
        try:
            for name, value in changes.items():
                old = self.text(name)
                if old is not None and parse_record(name, old) is None:
                    aside = "%s%s %s" % (SET_ASIDE, name, timestamp())
                    self._set(aside, old)
                    undo.append((aside, None))
                is_record = isinstance(value, dict)
                self._set(name, json.dumps(dict(value, format=FORMAT)) if is_record else value)
                undo.append((name, old))
        except Thrown:
            # Backwards, so that every step has room.
            while undo:
                self._set(*undo.pop())
            return False
        for name in changes:
            for listener in self.on_any_change:
                listener(name)
        return True

    def erase(self) -> None:
        names = self.names()
        for name in names:
            self._set(name, None)
        for name in names:
            self.changed(name)
        dismiss("unreadable")

    def changed(self, name: str) -> None:
        for listener in self.on_outside_change + self.on_any_change:
            listener(name)

    def _set(self, name: str, text: str | None) -> None:
        if text is None:
            window.localStorage.removeItem(self.prefix + name)
        else:
            attempt(window.localStorage, "setItem", self.prefix + name, whole(text))
        self._seen[name] = text

    def _changed_elsewhere(self, event: Any) -> None:
        if event.key is None:
            self._catch_up()
        elif event.key.startswith(self.prefix):
            self.changed(event.key[len(self.prefix) :])

    def _catch_up(self) -> None:
        seen = dict(self._seen)
        for name in set(self.names()) | set(seen):
            if seen.get(name) != self.text(name):
                self.changed(name)
