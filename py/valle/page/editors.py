"""Turns printed code into editors as it nears the screen, and serves the row of keys."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js
from pyscript.ffi import create_proxy, to_js

from valle import texts
from valle.page.dom import document, later, listen, window
from valle.page.notices import dismiss, notify
from valle.page.records import LONGEST_SOURCE

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from valle.page.cell import Cell
    from valle.page.runner import Runner

# The rest become editors once the start is over, so that Tab and screen readers find them all.
SETTLE_MS = 6000
BETWEEN_MS = 60


class Editors:
    def __init__(self, runner: Runner, on_run: Callable[[Cell], object]) -> None:
        self.runner = runner
        self.on_run = on_run
        self.pending: dict[str, Cell] = {}
        self.focused: Cell | None = None
        self.keys = document.getElementById("v-keys")
        near = to_js({"rootMargin": "300px"})
        self.observer = js.IntersectionObserver.new(create_proxy(self._seen), near)
        later(SETTLE_MS, self._mount_the_rest)
        # A key must not take the focus, or the phone would put its keyboard away.
        listen(self.keys, "mousedown", lambda event: event.preventDefault())
        listen(self.keys, "click", self._press)
        for event in ("resize", "scroll"):
            listen(window.visualViewport, event, self._place_keys)

    def watch(self, cell: Cell) -> None:
        self.pending[cell.id] = cell
        self.observer.observe(cell.root)

    def mount(self, cell: Cell, then: Callable[[], object] = lambda: None) -> None:
        def loaded(module: Any) -> None:
            dismiss("editor")
            if self.pending.pop(cell.id, None):
                self.observer.unobserve(cell.root)
                self._attach(module, cell)
            then()

        def failed(_: object) -> None:
            notify("editor", texts.EDITOR_FAILED, (texts.RELOAD, window.valleReloadAfresh))

        window.valleLoadEditor().then(create_proxy(loaded), create_proxy(failed))

    def _attach(self, module: Any, cell: Cell) -> None:
        code = cell.root.querySelector(".v-code")
        options = {
            "source": cell.source,
            "longest": LONGEST_SOURCE,
            "label": texts.CELL_LABEL.format(cell.name),
            "help": texts.EDITOR_HELP,
            "phrases": texts.EDITOR_PHRASES,
            "onChange": create_proxy(cell.typed),
            "onTooLong": create_proxy(lambda: notify("too long", texts.TOO_LONG)),
            "onRun": create_proxy(lambda: self.on_run(cell)),
            "complete": create_proxy(self._complete),
        }
        cell.take_editor(module.mountEditor(code, to_js(options)))
        listen(code, "focusin", lambda _: self._focus(cell))
        listen(code, "focusout", lambda _: self._focus(None))

    def _seen(self, entries: Any, _observer: Any) -> None:
        for entry in entries:
            cell = self.pending.get(entry.target.dataset.cell)
            if cell and entry.isIntersecting:
                self.mount(cell)

    def _mount_the_rest(self) -> None:
        for cell in self.pending.values():
            self.mount(cell, lambda: later(BETWEEN_MS, self._mount_the_rest))
            return

    def _complete(self, text: str, resolve: Callable[[str], object]) -> None:
        python = self.runner.python
        if python.started and not self.runner.current:
            request = {"op": "complete", "text": text}
            python.request(request, lambda reply: resolve(json.dumps(reply["result"])))
        else:
            resolve("[]")

    def _focus(self, cell: Cell | None) -> None:
        self.focused = cell
        self.keys.hidden = cell is None
        self._place_keys(None)

    def _place_keys(self, _: object) -> None:
        """Just above the phone's keyboard, which covers the page without resizing it."""
        if self.focused:
            viewport = window.visualViewport
            self.keys.style.top = "%dpx" % (viewport.offsetTop + viewport.height)

    def _press(self, event: Any) -> None:
        key = event.target.getAttribute("data-key")
        if key and self.focused:
            self.focused.editor.press(key)
