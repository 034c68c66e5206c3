"""One cell: its code, its saved edit and what it shows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from valle import texts
from valle.page.bridge import js_array, whole
from valle.page.controls import follow_source
from valle.page.dom import rescue_focus
from valle.page.notices import Notes, announce
from valle.page.output import Output
from valle.texts import work as words

if TYPE_CHECKING:
    from typing import Any

    from valle.page.store import Store


class Cell:
    def __init__(self, root: Any, data: dict[str, Any], store: Store, record_name: str) -> None:
        self.root = root
        self.id: str = data["id"]
        self.name = self.id  # What a screen reader calls it.
        self.isolated: bool = data["isolated"]
        self.alts: list[str] = data["alts"]
        self.exercise = data["exercise"]
        self.original: str = data["source"]
        self.base: str = data["base"]  # A digest of the original, saved with an edit.
        self.store = store
        self.record_name = record_name
        # False once its code names what is in the reader's own table.
        self.stored = True
        self.source = self.original
        # Versions of its code, which the schedule compares with `source`.
        self.behind_later_outputs = self.original
        self.last_good = self.original
        self.in_python: str | None = None  # Python holds its variables.
        self._harmful: str | None = None  # It must not run again unasked.
        self.from_file: str | None = None  # The reader has not yet chosen to run it.
        self.stale = False
        self.state = self.resting_state = "ready"
        self.editor: Any = None
        self.run_button = root.querySelector("[data-action=run]")
        self.notes = Notes(root.querySelector(".v-notes"), self.run_button)
        self.output = Output(root.querySelector("[data-output]"), self.id, self.run_button)
        self.controls = list(root.querySelectorAll("[data-variable]"))

    @property
    def busy(self) -> bool:
        return self.state in ("queued", "running")

    @property
    def imported(self) -> bool:
        return self.source == self.from_file and self.source != self.original

    @property
    def harmful(self) -> str | None:
        return self.source if self.imported else self._harmful

    @harmful.setter
    def harmful(self, source: str | None) -> None:
        self._harmful = source

    def take_editor(self, editor: Any) -> None:
        self.editor = editor
        # The editor was given the code only as far as its first NUL.
        if "\0" in self.source:
            self.show_source(self.source)

    def record(self) -> dict[str, Any] | None:
        return None if self.source == self.original else {"source": self.source, "base": self.base}

    def load(self) -> bool:
        """Shows what is saved. Returns whether that changed the code."""
        if not self.stored:
            return False
        record = self.store.get(self.record_name)
        source = record["source"] if record else self.original
        self.from_file = source if record and record.get("imported") else None
        if self.base and record and record["base"] != self.base and source != self.original:
            self.notes.show("author", texts.AUTHOR_CHANGED)
        changed = source != self.source
        if changed:
            self.show_source(source)
        else:
            self._show_state()
        return changed

    def adopt(self) -> None:
        """The reader has asked to run this very cell."""
        if self.imported:
            self.from_file = None
            self.save()
            self._show_state()

    def drop_editor(self) -> None:
        """And with it, its undo history."""
        if self.editor is not None:
            self.editor.destroy()
            self.editor = None

    def save(self) -> None:
        if not self.stored:
            return
        record = self.record()
        if record and self.imported:
            record["imported"] = True
        self.store.put(self.record_name, record)

    def typed(self, source: str) -> None:
        self.source = source
        self.save()
        self._follow_source()

    def show_source(self, source: str, own_undo_step: bool = True) -> None:
        self.source = source
        printed = self.root.querySelector(".v-source")
        if self.editor is not None:
            self.editor.replace.apply(None, js_array(source, own_undo_step))
        elif printed is not None:
            printed.textContent = whole(source)
        self._follow_source()

    def edit(self, source: str, own_undo_step: bool = True) -> None:
        self.show_source(source, own_undo_step)
        self.save()

    def restore(self) -> None:
        edited = self.source
        if edited != self.original:
            self.edit(self.original)
            self.notes.show("undo", texts.RESTORED, (texts.UNDO, lambda: self._undo(edited)))
            announce(texts.RESTORED)
        self.last_good, self.harmful = self.original, None
        if self.in_python != self.original:
            self.in_python = None
        self.notes.clear("author", "run", "tab")
        self.root.removeAttribute("data-verdict")
        self.output.restore_printed()
        self.set_state("ready")

    def forget_results(self) -> None:
        self.in_python = self.harmful = None
        self.stale = False
        self.notes.clear("stale", "run", "rebuilt")
        self.output.clear()
        if not self.busy:
            self.set_state("ready")

    def announce_result(self) -> None:
        result = self.output.judgement() or texts.STATES[self.state] + ". " + self.output.opening()
        announce(texts.SPOKEN_RESULT.format(self.name, result))

    def _undo(self, source: str) -> None:
        self.edit(source)
        self.focus()

    def focus(self) -> None:
        if self.editor is None:
            self.run_button.focus()
        else:
            self.editor.focus()

    def mark_line(self, line: int | None) -> None:
        if self.editor is not None:
            self.editor.mark(line)

    def set_state(self, state: str) -> None:
        self.state = state
        if not self.busy:
            self.resting_state = state
            rescue_focus(self.root.querySelector("[data-action=stop]"), self.run_button)
        self.root.dataset.state = state
        self._show_state()

    def _follow_source(self) -> None:
        self.notes.clear("undo")
        for control in self.controls:
            follow_source(control, self.source)
        self._show_state()

    def _show_state(self) -> None:
        edited = bool(self.original) and self.source != self.original
        self.root.toggleAttribute("data-edited", edited)
        mark = words.IMPORTED_STATE if self.imported else texts.EDITED if edited else ""
        parts = (mark, texts.STATES[self.state])
        self.root.querySelector(".v-state").textContent = " · ".join(part for part in parts if part)
        if self.imported != self.root.hasAttribute("data-imported"):
            self._show_imported()

    def _show_imported(self) -> None:
        self.root.toggleAttribute("data-imported", self.imported)
        # Moving a control runs the cell.
        for control in self.controls:
            control.disabled = self.imported
        self.notes.clear("imported")
        if self.imported:
            self.notes.show("imported", words.IMPORTED_CODE)


class ScratchCell(Cell):
    """A cell of the reader's own, which follows the lesson's cell named `after`."""

    def __init__(self, root: Any, after: str, store: Store, record_name: str) -> None:
        cell_id = "pruebas-" + record_name.split(" ")[-1]
        data = {
            "id": cell_id,
            "isolated": True,
            "alts": [],
            "exercise": None,
            "source": "",
            "base": "",
        }
        root.dataset.cell = cell_id
        super().__init__(root, data, store, record_name)
        self.name = texts.SCRATCH_NAME
        self.after = after

    def record(self) -> dict[str, Any] | None:
        # `base` is for an edit whose cell has left the lesson, which keeps its record's kind.
        return {"source": self.source, "after": self.after, "base": ""} if self.source else None
