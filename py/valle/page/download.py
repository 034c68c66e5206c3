"""Saves the page's notebook with the reader's own code in it."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js
from pyscript.ffi import create_proxy

from valle.page.dom import save_file
from valle.page.notices import dismiss, notify
from valle.texts.notebook import APART, NOT_DOWNLOADED

if TYPE_CHECKING:
    from typing import Any

    from valle.page.cell import Cell

NEW_CELL = '{"cell_type": "code", "id": %s, "metadata": {}, "execution_count": null}'


def is_own(cell: Cell) -> bool:
    """A scratch cell starts empty; a cell written for the reader's table is never stored."""
    return cell.source != cell.original or not cell.stored


def code_of(cell: Cell) -> str:
    return (APART if cell.isolated and cell.source.strip() else "") + cell.source


def put_in_place(cells: list[Cell], entries: Any) -> None:
    """`entries` is the notebook's array of cells. It stays in JavaScript, with all its figures."""
    ids = [entry.id for entry in entries]
    position, is_stale = len(ids) - 1, False
    for cell in cells:
        name = "celda-" + cell.id
        if name in ids:
            position = ids.index(name)
        elif is_own(cell):
            position += 1
            ids.insert(position, name)
            entries.splice(position, 0, js.JSON.parse(NEW_CELL % json.dumps(name)))
        else:
            continue
        entry = entries.at(position)
        if is_own(cell):
            entry.source = code_of(cell)
        if is_own(cell) or is_stale:
            entry.outputs = js.Array.new()
        is_stale = is_stale or (is_own(cell) and not cell.isolated)


def download(cells: list[Cell], event: Any) -> None:
    if not any(is_own(cell) for cell in cells):
        return
    event.preventDefault()
    link = event.currentTarget

    def arrived(content: Any) -> None:
        dismiss("notebook")
        put_in_place(cells, content.cells)
        pieces = js.Array.of(js.JSON.stringify(content, None, 1))
        save_file(pieces, "application/x-ipynb+json", link.download or "cuaderno.ipynb")

    def failed(_: object) -> None:
        notify("notebook", NOT_DOWNLOADED)

    content = js.fetch(link.href).then(create_proxy(lambda response: response.json()))
    content.then(create_proxy(arrived), create_proxy(failed))
