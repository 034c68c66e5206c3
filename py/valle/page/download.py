"""Saves the page's notebook with the reader's own code in it."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js
from pyscript.ffi import create_proxy

from valle.page.dom import element, later
from valle.page.notices import dismiss, notify

if TYPE_CHECKING:
    from typing import Any

    from valle.page.cell import Cell
    from valle.page.notebook import Notebook

# Safari reads a blob only once the reader has agreed to save it.
BLOB_LIFE_MS = 120_000
NEW_CELL = '{"cell_type": "code", "id": %s, "metadata": {}, "execution_count": null}'


def is_own(cell: Cell) -> bool:
    """A scratch cell starts empty; a cell written for the reader's table is never stored."""
    return cell.source != cell.original or not cell.stored


def code_of(cell: Cell) -> str:
    from valle.texts.notebook import APART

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


def save(content: Any, name: str) -> None:
    options = js.JSON.parse('{"type": "application/x-ipynb+json"}')
    blob = js.Blob.new(js.Array.of(js.JSON.stringify(content, None, 1)), options)
    link = element("a")
    link.href, link.download = js.URL.createObjectURL(blob), name
    link.click()
    later(BLOB_LIFE_MS, lambda: js.URL.revokeObjectURL(link.href))


def download(notebook: Notebook, event: Any) -> None:
    if not any(is_own(cell) for cell in notebook.cells):
        return
    event.preventDefault()
    link = event.currentTarget

    def arrived(content: Any) -> None:
        dismiss("notebook")
        put_in_place(notebook.cells, content.cells)
        save(content, link.download or "cuaderno.ipynb")

    def failed(_: object) -> None:
        from valle.texts.notebook import NOT_DOWNLOADED

        notify("notebook", NOT_DOWNLOADED)

    content = js.fetch(link.href).then(create_proxy(lambda response: response.json()))
    content.then(create_proxy(arrived), create_proxy(failed))
