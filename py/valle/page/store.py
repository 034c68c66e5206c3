"""The reader's work in localStorage: one key for each record, so that tabs do not collide."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js

from valle import texts
from valle.page.dom import listen, window
from valle.page.notices import dismiss, notify
from valle.page.records import FORMAT, LONGEST_SOURCE, is_readable

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Record = dict[str, Any]


def parse_json(text: str) -> Any:
    """None for damaged text, which MicroPython's own parser would accept."""
    try:
        return json.loads(js.JSON.stringify(js.JSON.parse(text)))
    except Exception:
        return None


class Store:
    """A record's name is "page kind id". `root` is the path of this copy of the site."""

    def __init__(self, root: str) -> None:
        # A URL's path has no spaces, so one copy's prefix never starts another's.
        self.prefix = "el-valle %s " % root
        self.watchers: list[Callable[[str], object]] = []
        listen(window, "storage", self._changed_elsewhere)

    def names(self, start: str = "") -> list[str]:
        try:
            keys = json.loads(js.JSON.stringify(js.Object.keys(window.localStorage)))
        except Exception:
            return []
        return sorted(
            key[len(self.prefix) :] for key in keys if key.startswith(self.prefix + start)
        )

    def text(self, name: str) -> str | None:
        try:
            return window.localStorage.getItem(self.prefix + name)
        except Exception:
            return None

    def get(self, name: str) -> Record | None:
        text = self.text(name)
        if text is None:
            return None
        record = parse_json(text)
        if is_readable((name.split(" ") + [""])[1], record):
            return record
        notify("unreadable", texts.UNREADABLE_WORK)
        return None

    def put(self, name: str, fields: Record) -> bool:
        """Whether it was saved. If not, the reader has been told."""
        if len(fields.get("source", "")) > LONGEST_SOURCE:
            notify("save", texts.TOO_LONG_TO_SAVE)
            return False
        return self._write(name, json.dumps(dict(fields, format=FORMAT)))

    def remove(self, name: str) -> bool:
        return self._write(name, None)

    def erase(self) -> None:
        for name in self.names():
            window.localStorage.removeItem(self.prefix + name)
            self.changed(name)

    def changed(self, name: str) -> None:
        """Tells the page of a change that its own cells and questions did not make."""
        for watcher in self.watchers:
            watcher(name)

    def _write(self, name: str, text: str | None) -> bool:
        try:
            storage, old = window.localStorage, self.text(name)
            if old is not None and self.get(name) is None:
                storage.setItem("%s- unreadable %s %d" % (self.prefix, name, js.Date.now()), old)
            if text is None:
                storage.removeItem(self.prefix + name)
            else:
                storage.setItem(self.prefix + name, text)
        except Exception:
            notify("save", texts.CANNOT_SAVE)
            return False
        dismiss("save")
        return True

    def _changed_elsewhere(self, event: Any) -> None:
        if event.key and event.key.startswith(self.prefix):
            self.changed(event.key[len(self.prefix) :])
