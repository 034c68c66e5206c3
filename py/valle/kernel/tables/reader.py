"""Bytes and the reader's corrections in; a table and the account of its reading out."""

from bisect import bisect
from typing import Any

import numpy as np
import pandas as pd

from valle.kernel import wording
from valle.kernel.tables import limits, questions, words
from valle.kernel.tables.columns import MARKS, RawColumn
from valle.kernel.tables.grid import read_grid
from valle.kernel.tables.layout import Layout, find_layout
from valle.kernel.tables.limits import TableError
from valle.kernel.tables.model import Column, Corrections, Grid, Progress, Question, Reading, Source
from valle.kernel.tables.totals import find_totals

_NO_NUMBERS = (
    "La tabla solo tiene texto: ninguna columna es de números, y la regresión necesita al menos "
    "una. Si debería haberlas, revisa el separador y la fila de la cabecera."
)
_ONE_CELL = (
    "Cada fila está entera en una sola celda. Prueba con otro separador o, en tu hoja de cálculo, "
    "repártela con «Texto en columnas»."
)


def read_table(
    data: bytes,
    corrections: Corrections | None = None,
    progress: Progress = lambda message: None,
    source: Source | None = None,
) -> Reading:
    """Read a CSV, TSV or xlsx file, or raise `TableError`. `source` is filled in either case."""
    corrections, source = corrections or Corrections(), source or Source()
    grid = read_grid(data, corrections, source, progress)
    layout = find_layout(grid, corrections, delimited=not source.sheet)
    row_numbers = [grid.numbers[index] for index in layout.body]
    raw = _raw_columns(grid, layout, progress)
    notes = grid.notes + layout.notes
    set_aside = len(grid.rows) - bisect(grid.numbers, layout.header) > len(row_numbers)
    del grid  # The largest thing in memory.

    if len(raw) == 1 and {",", ";"} & set(raw[0].name):
        raise TableError(_ONE_CELL)
    numeric = [column for column in raw if _is_numeric(column, corrections)]
    if not numeric:
        raise TableError(_NO_NUMBERS)
    # A workbook's own numbers say nothing about those that someone typed into it as text.
    file_marks = set() if source.sheet else set().union(*(column.marks for column in numeric))
    marks = {column: _decimal_mark(column, corrections, file_marks) for column in numeric}
    columns: list[Column] = []
    cells: dict[str, Any] = {}
    for each in raw:
        progress(f"Convirtiendo la columna {len(columns) + 1} de {len(raw)}…")
        if each in marks:
            column, cells[each.name] = each.as_numbers(marks[each] or "point")
        else:
            column, cells[each.name] = each.as_text(bool(corrections.column(each.position)))
        columns.append(column)
    frame = pd.DataFrame(cells)
    asked = layout.questions or _column_questions(marks, corrections, row_numbers)
    totals = find_totals(raw, frame)
    return Reading(
        frame, source, layout.header, row_numbers, columns, totals, notes, set_aside, asked
    )


def _raw_columns(grid: Grid, layout: Layout, progress: Progress) -> list[RawColumn]:
    rows = [grid.rows[index] for index in layout.body]
    width = max(len(layout.names), *map(len, rows))
    if len(rows) > limits.MAX_ROWS:
        raise TableError(limits.TOO_LONG)
    if len(rows) * width > limits.MAX_CELLS:
        raise TableError(limits.TOO_SPARSE)
    for row in rows:
        row.extend([""] * (width - len(row)))
    cells = np.array(rows, dtype=object)
    columns, empty = [], []
    for position, name in enumerate(layout.names + [""] * (width - len(layout.names))):
        progress(f"Examinando la columna {position + 1} de {width}…")
        column = RawColumn(position, name, cells[:, position])
        if not column.is_blank:
            columns.append(column)
        elif name:
            empty.append(name)
    if empty:
        layout.notes.append(f"Sin ningún dato, se aparta: {words.quoted(empty)}.")
    if unnamed := width - len(columns) - len(empty):
        layout.notes.append(
            f"Se omite: {wording.count(unnamed, 'columna vacía', 'columnas vacías')}."
        )
    _name_uniquely(columns, layout.notes)
    return columns


def _name_uniquely(columns: list[RawColumn], notes: list[str]) -> None:
    written = {column.name for column in columns}
    taken: set[str] = set()
    renamed = []
    for number, column in enumerate(columns, 1):
        name = stem = column.name or f"columna {number}"
        copy = 1
        while name in taken or (name != column.name and name in written):
            copy += 1
            name = f"{stem} ({copy})"
        if column.name and name != column.name:
            renamed.append(name)
        column.name = name
        taken.add(name)
    if renamed:
        notes.append(f"Los nombres repetidos llevan un número: {words.quoted(renamed)}.")


def _is_numeric(column: RawColumn, corrections: Corrections) -> bool:
    chosen = corrections.column(column.position)
    return chosen != "text" if chosen else column.looks_numeric


def _decimal_mark(column: RawColumn, corrections: Corrections, file_marks: set[str]) -> str:
    """The reader's word, else the column's evidence, else the file's; empty if none settles it."""
    for chosen in (corrections.column(column.position), corrections.get("decimal")):
        if chosen in MARKS:
            return chosen
    marks = column.marks or file_marks
    return next(iter(marks)) if len(marks) == 1 else ""


def _column_questions(
    marks: dict[RawColumn, str], corrections: Corrections, row_numbers: list[int]
) -> list[Question]:
    """One kind of doubt at a time for each column, since its answers share a field."""
    open_columns = [column for column in marks if not corrections.column(column.position)]
    units = [column for column in open_columns if column.mixes_units]
    strays = [column for column in open_columns if column.strays.any() and column not in units]
    undecided = [
        column
        for column, mark in marks.items()
        if not mark and column.ambiguous.any() and column not in units + strays
    ]
    asked = [questions.about_units(units)] if units else []
    if strays:
        asked.append(questions.about_strays(strays, row_numbers))
    for sign in ".,":
        if group := [column for column in undecided if sign in column.bare[column.ambiguous][0]]:
            asked.append(questions.about_decimal_mark(group))
    return asked
