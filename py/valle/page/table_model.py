"""The choice of target and features, and the cells that follow it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from valle import texts
from valle.page.dom import listen
from valle.page.jobs import TableCall

if TYPE_CHECKING:
    from typing import Any

    from valle.page.cell import Cell
    from valle.page.notebook import Notebook

    Message = dict[str, Any]


class ModelForm:
    def __init__(self, parts: dict[str, Any], notebook: Notebook) -> None:
        self.parts = parts
        self.notebook = notebook
        self.choice: Message | None = None
        # Cells whose code is the reader's own and no longer follows the choice.
        self.behind: list[Cell] = []
        listen(parts["chooser"], "change", lambda event: self._choose(event.target.name))
        listen(parts["fit"], "click", lambda _: self._choose("fit"))
        listen(parts["edited"].querySelector("button"), "click", lambda _: self._overwrite())

    def show(self, reply: Message, new_table: bool) -> None:
        self.parts["model"].hidden = False
        self.parts["chooser"].innerHTML = reply["chooser"]
        if new_table:
            self._forget(self.notebook.cells)
        self._follow(reply)

    def _choose(self, cause: str) -> None:
        form = self.parts["chooser"]

        def ended(result: Message) -> None:
            if "value" not in result:
                return
            reply = result["value"]
            if cause == "target":
                form.innerHTML = reply["chooser"]
                form.querySelector("select").focus()
            self._follow(reply)
            if cause == "fit" and reply["fits"]:
                cells = self.notebook.cells
                self.notebook.schedule.run_each(cells)
                cells[0].root.scrollIntoView()
                cells[0].root.querySelector("[data-action=run]").focus()

        arguments = {
            "target": form.querySelector("select").value,
            "features": [box.value for box in form.querySelectorAll("[name=feature]:checked")],
            "drop_totals": form.querySelector("[name=totals]:not(:checked)") is None,
        }
        self.notebook.schedule.call(TableCall("choose", arguments, None, ended))

    def _follow(self, reply: Message) -> None:
        self.choice = reply["choice"]
        self.parts["advice"].innerHTML = reply["advice"]
        self.parts["fit"].disabled = not reply["fits"]
        cells = self.notebook.cells
        for position, cell in enumerate(cells):
            code = reply["cells"].get(cell.id, cell.original)
            if code != cell.original:
                self._rewrite(cell, code)
                self._forget(cells[position:])
        self.behind = [cell for cell in self.behind if cell.source != cell.original]
        self.parts["edited"].hidden = not self.behind

    def _rewrite(self, cell: Cell, code: str) -> None:
        edited = cell.source != cell.original
        cell.stored = False
        cell.original = cell.good = code
        if not edited:
            cell.basis = code
            cell.show_source(code)
        elif cell.source != code:
            self.behind.append(cell)
            cell.notes.show("author", texts.TABLE_EDITED, (texts.TABLE_REWRITE, self._overwrite))

    def _overwrite(self) -> None:
        for cell in self.behind:
            cell.restore()
        self.behind = []
        self.parts["edited"].hidden = True

    def _forget(self, cells: list[Cell]) -> None:
        """Clears results, so that those of another table or choice are not taken for these."""
        for cell in cells:
            cell.ran = cell.harmful = None
            cell.stale = False
            cell.notes.clear("stale", "run", "rebuilt")
            cell.output.area.replaceChildren()
            cell.output.printed = None
            if cell.state not in ("queued", "running"):
                cell.set_state("ready")
