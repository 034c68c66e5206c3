"""A page's cells together: their buttons, their saved work and the reader's own cells."""

from __future__ import annotations

from typing import TYPE_CHECKING

from valle import texts
from valle.page.cell import Cell, ScratchCell
from valle.page.controls import source_after_moving
from valle.page.dom import document, listen, timestamp, window
from valle.page.editors import Editors
from valle.page.notices import announce
from valle.page.records import kind_of
from valle.page.schedule import Schedule

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from valle.page.python import Python
    from valle.page.store import Store


class Notebook:
    def __init__(self, python: Python, store: Store) -> None:
        self.page: str = python.page["page"]
        self.store = store
        self.cells: list[Cell] = []
        self.schedule = Schedule(python, self.cells, self._passed)
        self.editors = Editors(self.schedule.runner, self._run)
        # What each `data-action` does, given the cell that its button is in.
        self.actions: dict[str, Callable[[Any], object]] = {
            "run": self._run,
            "check": lambda cell: self._run(cell, "check"),
            "stop": self.schedule.stop,
            "restore": self._restore,
            "add": self._add_scratch,
            "remove": self._remove_scratch,
            "run-all": lambda _: self.schedule.run_all(),
            "restart": lambda _: self.schedule.runner.restart(texts.RESTARTED, "stopped"),
        }
        for data in python.page["cells"]:
            root = document.getElementById("celda-" + data["id"])
            self.cells.append(Cell(root, data, store, "%s cell %s" % (self.page, data["id"])))
        for name in store.names(self.page + " "):
            self._show_saved(name)
        store.on_outside_change.append(self._changed_elsewhere)
        listen(document, "click", lambda event: self._press(event.target))
        listen(document, "input", lambda event: self._slide(event.target))
        link = document.querySelector(".v-toolbar a[download]")
        listen(link, "click", self._download)
        presses, window.valleEarlyPresses = list(window.valleEarlyPresses), None
        for button in presses:
            self._press(button)
        for cell in self.cells:
            self.editors.watch(cell)
            for figure in cell.output.area.querySelectorAll("figure"):
                cell.output.offer_to_save(figure)

    def cell(self, cell_id: str) -> Cell | None:
        for cell in self.cells:
            if cell.id == cell_id:
                return cell
        return None

    def _download(self, event: Any) -> None:
        from valle.page.download import download

        download(self.cells, event)

    def _cell_around(self, element: Any) -> Cell | None:
        root = element.closest("[data-cell]")
        return None if root is None else self.cell(root.dataset.cell)

    def _press(self, target: Any) -> None:
        button = target.closest("button[data-action]")
        if button is not None and button.dataset.action in self.actions:
            self.actions[button.dataset.action](self._cell_around(button))

    def _slide(self, control: Any) -> None:
        cell = self._cell_around(control) if control.hasAttribute("data-variable") else None
        if cell and not cell.imported:
            cell.edit(source_after_moving(control, cell.source), own_undo_step=False)
            self.schedule.run(cell, "slide")

    def _run(self, cell: Cell, mode: str = "run") -> None:
        cell.adopt()
        self.schedule.run(cell, mode)

    def _halt(self, cell: Cell) -> None:
        if cell.busy:
            self.schedule.stop(cell)

    def _restore(self, cell: Cell) -> None:
        self._halt(cell)
        cell.restore()

    def _passed(self, cell: Cell) -> None:
        self.store.put("%s exercise %s" % (self.page, cell.id), {})
        self._show_solved(cell, True)

    def _show_solved(self, cell: Cell, solved: bool) -> None:
        cell.root.closest(".v-exercise").querySelector(".v-solved").hidden = not solved

    def _changed_elsewhere(self, name: str) -> None:
        cell = self._show_saved(name) if name.startswith(self.page + " ") else None
        if cell is None:
            return
        if self.store.text(name) is None:
            self._wipe(cell)
        elif cell.imported:
            # A waiting cell runs the code that it has when its turn comes.
            self._halt(cell)
        else:
            cell.notes.show("tab", texts.OTHER_TAB)

    def _wipe(self, cell: Cell) -> None:
        """Leaves nothing of an erased edit for the next person at this computer."""
        if isinstance(cell, ScratchCell):
            self._drop(cell)
            return
        self._restore(cell)
        if cell.editor is not None:
            cell.drop_editor()
            self.editors.watch(cell)
            self.editors.mount(cell)

    def _show_saved(self, name: str) -> Cell | None:
        """Brings the page in line with one record. Returns the cell whose code that changed."""
        kind = kind_of(name)
        if kind == "exercise":
            cell = self.cell(name.split(" ")[2])
            if cell and cell.exercise:
                self._show_solved(cell, self.store.get(name) is not None)
        elif kind in ("cell", "scratch"):
            for cell in self.cells:
                if cell.record_name == name:
                    return cell if cell.load() else None
            record = self.store.get(name)
            if record:
                scratch = self._insert_scratch(record.get("after", ""), name)
                scratch.load()
                if kind == "cell":
                    scratch.notes.show("author", texts.ORPHAN)
        return None

    def _insert_scratch(self, after: str, record_name: str) -> ScratchCell:
        above = self.cell(after) or self.cells[-1]
        for cell in self.cells[self.cells.index(above) + 1 :]:
            if not isinstance(cell, ScratchCell):
                break
            above = cell
        root = document.getElementById("v-scratch").content.firstElementChild.cloneNode(True)
        above.root.after(root)
        scratch = ScratchCell(root, after, self.store, record_name)
        self.cells.insert(self.cells.index(above) + 1, scratch)
        self.editors.watch(scratch)
        return scratch

    def _add_scratch(self, above: Cell) -> None:
        after = above.after if isinstance(above, ScratchCell) else above.id
        scratch = self._insert_scratch(after, "%s scratch %s" % (self.page, timestamp()))
        self.editors.mount(scratch, scratch.focus)

    def _drop(self, cell: ScratchCell) -> None:
        self._halt(cell)
        cell.drop_editor()
        self.cells.remove(cell)
        cell.root.remove()

    def _remove_scratch(self, cell: ScratchCell) -> None:
        above = self.cells[self.cells.index(cell) - 1]
        above.root.querySelector(".v-add").focus()
        self._drop(cell)
        self.store.put(cell.record_name, None)

        def undo() -> None:
            above.notes.clear("scratch")
            scratch = self._insert_scratch(cell.after, cell.record_name)
            scratch.from_file = cell.from_file
            scratch.edit(cell.source)
            scratch.focus()

        if cell.source:
            above.notes.show("scratch", texts.SCRATCH_REMOVED, (texts.UNDO, undo))
            announce(texts.SCRATCH_REMOVED)
