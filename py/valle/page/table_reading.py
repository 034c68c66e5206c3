"""Keeps the reader's file. The kernel reads it, and writes the forms that correct the reading."""

from __future__ import annotations

from typing import TYPE_CHECKING

from valle.page.dom import document, listen, rescue_focus
from valle.page.jobs import TableCall
from valle.page.table_model import ModelForm
from valle.texts import table as words

if TYPE_CHECKING:
    from typing import Any

    from valle.page.notebook import Notebook

    Message = dict[str, Any]


class File:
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


class Table:
    """Shows the table in use and, above it, a candidate that was refused or awaits an answer."""

    def __init__(self, root: Any, notebook: Notebook) -> None:
        self.root = root
        self.schedule = notebook.schedule
        self.parts = {part.dataset.part: part for part in root.querySelectorAll("[data-part]")}
        self.model = ModelForm(self.parts, notebook)
        self.files: dict[str, File] = {}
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

    def load(self, file: File, change: list[str] | None = None) -> None:
        def progress(text: str) -> None:
            self.parts["progress"].textContent = text

        def ended(result: Message) -> None:
            self.loading -= 1
            self._loaded(file, change, result)

        self.loading += 1
        self.say("running", words.READING)
        progress(words.WAITING)
        arguments = {"change": change, "choice": self.model.choice if change else None}
        self.schedule.call(file.call(arguments, ended, progress))

    def _loaded(self, file: File, change: list[str] | None, result: Message) -> None:
        if "value" not in result:
            stopped = result["state"] == "stopped"
            self.refuse(words.STOPPED if stopped else words.FAILED, result["state"])
            return
        reply = result["value"]
        read = File(file.data, file.name, reply)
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
            message += " " + words.KEPT
        if state == "running" or not self.loading:
            if state != "running":
                stop, picker = map(self.root.querySelector, ("[data-press=stop]", "[type=file]"))
                rescue_focus(stop, picker)
            self.root.dataset.state = state
            self.parts["message"].textContent = message

    def _draw(self, changed: str) -> None:
        """The kernel has escaped whatever came from the file."""
        had_focus = changed and self.root.contains(document.activeElement)
        for slot in ("candidate", "reading"):
            self.parts[slot].innerHTML = self.files[slot].html if slot in self.files else ""
        if had_focus:
            same_control = '[name="%s"]' % changed.split(" ")[0]
            for wanted in (".v-table-question button", same_control, "select", "[type=file]"):
                control = self.root.querySelector(wanted)
                if control is not None:
                    control.focus()
                    break
