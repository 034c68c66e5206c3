"""The reader's own table. It is chosen, dropped, pasted, or the sample."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js
from pyscript.ffi import create_proxy

from valle.page.dom import document, listen
from valle.page.jobs import TableCall
from valle.page.table_reading import File, Table
from valle.texts import table as words

if TYPE_CHECKING:
    from typing import Any

    from valle.page.notebook import Notebook

# A longer paste would make the text area crawl.
LONGEST_PASTE_SHOWN = 50_000


def start(element: Any, notebook: Notebook) -> None:
    notebook.schedule.groundwork = TableCall("prepare", {})
    _Intake(element, Table(element, notebook))
    for control in element.querySelectorAll(":disabled"):
        control.disabled = False


class _Intake:
    def __init__(self, root: Any, table: Table) -> None:
        self.root = root
        self.table = table
        self.picker = root.querySelector("input[type=file]")
        self.area = root.querySelector("textarea")
        presses = {
            "sample": lambda _: table.load(File()),
            "paste": self._toggle_paste,
            "read": lambda _: self._take_text(self.area.value),
            "stop": lambda _: table.schedule.runner.stop(),
        }
        for name, action in presses.items():
            listen(root.querySelector("[data-press=%s]" % name), "click", action)
        listen(self.picker, "change", self._picked)
        listen(self.area, "paste", self._pasted)
        # On the whole page: a file dropped beside the box would replace the page.
        for kind in ("dragover", "dragleave", "drop"):
            listen(document, kind, self._dragged)
        self._picked(None)

    def _picked(self, _: object) -> None:
        if self.picker.files.length:
            file = self.picker.files.item(0)
            self._take(file, file.name)
            self.picker.value = ""  # So that the same file, once mended, can be chosen again.

    def _dragged(self, event: Any) -> None:
        if not event.dataTransfer.types.includes("Files"):
            return
        event.preventDefault()
        self.root.toggleAttribute("data-dragging", event.type == "dragover")
        files = event.dataTransfer.files
        if event.type == "drop" and files.length:
            self.root.scrollIntoView()
            if files.length > 1:
                self.table.refuse(words.ONE_FILE)
            else:
                self._take(files.item(0), files.item(0).name)

    def _toggle_paste(self, event: Any) -> None:
        panel = self.table.parts["paste"]
        panel.hidden = not panel.hidden
        event.target.setAttribute("aria-expanded", "false" if panel.hidden else "true")
        self.area.focus()

    def _pasted(self, event: Any) -> None:
        # Kept as a JavaScript object: megabytes of text would fill MicroPython's heap.
        getter = event.clipboardData.getData.bind(event.clipboardData)
        pieces = js.Array.of("text/plain").map(getter)
        blob = js.Blob.new(pieces)
        if blob.size:
            event.preventDefault()
            self.area.value = pieces[0] if blob.size <= LONGEST_PASTE_SHOWN else ""
            self._take(blob, words.PASTED)

    def _take_text(self, text: str) -> None:
        self._take(js.Blob.new(js.Array.of(text)), words.PASTED)

    def _take(self, blob: Any, name: str) -> None:
        table = self.table
        if blob.size > int(self.root.dataset.maxBytes):
            table.refuse(self.root.dataset.tooHeavy)
            return
        table.say("running", words.READING)
        blob.arrayBuffer().then(
            create_proxy(lambda buffer: table.load(File(js.Uint8Array.new(buffer), name))),
            create_proxy(lambda _: table.refuse(words.UNREADABLE)),
        )
