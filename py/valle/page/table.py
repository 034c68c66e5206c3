"""The reader's own table. This side keeps the file; the kernel reads it and writes the forms."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js
from pyscript.ffi import create_proxy

from valle import texts
from valle.page.dom import document, listen
from valle.page.jobs import TableCall
from valle.page.table_model import ModelForm

if TYPE_CHECKING:
    from typing import Any

    from valle.page.notebook import Notebook

    Message = dict[str, Any]

# A longer paste would make the text area crawl.
LONGEST_PASTE_SHOWN = 50_000


def start(element: Any, notebook: Notebook) -> None:
    notebook.schedule.groundwork = TableCall("prepare", {})
    _Intake(element, _Table(element, notebook))
    for control in element.querySelectorAll(":disabled"):
        control.disabled = False


class _File:
    """A file with its corrections so far. The sample has neither `data` nor `name`."""

    def __init__(self, data: Any = None, name: str = "", reply: Message | None = None) -> None:
        self.data = data
        self.name = name
        self.corrections = reply["corrections"] if reply else {}
        self.html = reply["html"] if reply else ""

    def call(self, arguments: Message, *listeners: Any) -> TableCall:
        arguments["corrections"] = self.corrections
        if self.name:
            arguments["name"] = self.name
        return TableCall("load", arguments, self.data, *listeners)


class _Table:
    """Shows the table in use and, above it, a candidate that was refused or awaits an answer."""

    def __init__(self, root: Any, notebook: Notebook) -> None:
        self.root = root
        self.schedule = notebook.schedule
        self.parts = {part.dataset.part: part for part in root.querySelectorAll("[data-part]")}
        self.model = ModelForm(self.parts, notebook)
        self.files: dict[str, _File] = {}
        self.loading = 0
        for slot in ("candidate", "reading"):
            self._wire(slot)

    def _wire(self, slot: str) -> None:
        def correct(control: Any) -> None:
            if control is not None and not self.loading:
                unticked = control.type == "checkbox" and not control.checked
                self.load(self.files[slot], [control.name, "" if unticked else control.value])

        listen(self.parts[slot], "change", lambda event: correct(event.target))
        listen(self.parts[slot], "click", lambda event: correct(event.target.closest("button")))

    def load(self, file: _File, change: list[str] | None = None) -> None:
        def progress(text: str) -> None:
            self.parts["progress"].textContent = text

        def ended(result: Message) -> None:
            self.loading -= 1
            self._loaded(file, change, result)

        self.loading += 1
        self.say("running", texts.TABLE_READING)
        progress(texts.TABLE_WAITING)
        arguments = {"change": change, "choice": self.model.choice if change else None}
        self.schedule.call(file.call(arguments, ended, progress))

    def _loaded(self, file: _File, change: list[str] | None, result: Message) -> None:
        if "value" not in result:
            stopped = result["state"] == "stopped"
            self.refuse(texts.TABLE_STOPPED if stopped else texts.TABLE_FAILED, result["state"])
            return
        reply = result["value"]
        read = _File(file.data, file.name, reply)
        if reply["state"] == "done":
            is_printed = file.data is None and not self.files.get("reading")
            self.files = {"reading": read}
            self.schedule.groundwork, self.schedule.grounded = read.call({}), True
            self.model.show(reply, new_table=not is_printed)
        else:
            self.files["candidate"] = read
        self._draw(change[0] if change else "")
        self.say(reply["state"], reply["message"])

    def refuse(self, message: str, state: str = "error") -> None:
        self.files.pop("candidate", None)
        self._draw("")
        self.say(state, message)

    def say(self, state: str, message: str) -> None:
        if state in ("error", "stopped") and "reading" in self.files:
            message += " " + texts.TABLE_KEPT
        if state == "running" or not self.loading:
            self.root.dataset.state = state
            self.parts["message"].textContent = message

    def _draw(self, changed: str) -> None:
        """The kernel has escaped whatever came from the file."""
        had_focus = changed and self.root.contains(document.activeElement)
        for slot in ("candidate", "reading"):
            self.parts[slot].innerHTML = self.files[slot].html if slot in self.files else ""
        if had_focus:
            question = self.root.querySelector(".v-table-question button")
            control = self.root.querySelector('[name="%s"]' % changed.split(" ")[0])
            for target in (question, control):
                if target is not None:
                    target.focus()
                    break


class _Intake:
    """The ways in: choosing, dropping, pasting, or taking the sample."""

    def __init__(self, root: Any, table: _Table) -> None:
        self.root = root
        self.table = table
        self.picker = root.querySelector("input[type=file]")
        self.area = root.querySelector("textarea")
        presses = {
            "sample": lambda _: table.load(_File()),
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
        # The theme's one-key shortcuts would leave the page, and the table with it.
        listen(root, "keydown", lambda event: event.stopPropagation())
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
                self.table.refuse(texts.TABLE_ONE_FILE)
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
            self._take(blob, texts.TABLE_PASTED)

    def _take_text(self, text: str) -> None:
        self._take(js.Blob.new(js.Array.of(text)), texts.TABLE_PASTED)

    def _take(self, blob: Any, name: str) -> None:
        table = self.table
        if blob.size > int(self.root.dataset.maxBytes):
            table.refuse(self.root.dataset.tooHeavy)
            return
        table.say("running", texts.TABLE_READING)
        blob.arrayBuffer().then(
            create_proxy(lambda buffer: table.load(_File(js.Uint8Array.new(buffer), name))),
            create_proxy(lambda _: table.refuse(texts.TABLE_UNREADABLE)),
        )
