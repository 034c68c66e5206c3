"""The choice of target and features, and the cells that follow it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from valle.page.dom import listen, rescue_focus
from valle.page.jobs import TableCall
from valle.texts import table as words

if TYPE_CHECKING:
    from typing import Any

    from valle.page.cell import Cell
    from valle.page.notebook import Notebook

    Message = dict[str, Any]


def _forget(cells: list[Cell]) -> None:
    """So that the results of another table or choice are not taken for these."""
    for cell in cells:
        cell.forget_results()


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
            _forget(self.notebook.cells)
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
                self.notebook.schedule.run_all()
                first = self.notebook.cells[0]
                first.root.scrollIntoView()
                first.run_button.focus()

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
                _forget(cells[position:])
        self.behind = [cell for cell in self.behind if cell.source != cell.original]
        self.parts["edited"].hidden = not self.behind

    def _rewrite(self, cell: Cell, code: str) -> None:
        edited = cell.source != cell.original
        cell.stored = False
        cell.original = cell.last_good = code
        if not edited:
            cell.behind_later_outputs = code
            cell.show_source(code)
        elif cell.source != code:
            self.behind.append(cell)
            cell.notes.show("author", words.EDITED, (words.REWRITE, self._overwrite))

    def _overwrite(self) -> None:
        for cell in self.behind:
            cell.restore()
        self.behind = []
        rescue_focus(self.parts["edited"], self.parts["chooser"].querySelector("select"))
        self.parts["edited"].hidden = True
