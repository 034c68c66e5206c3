"""Where the table is among a file's rows: its header, its body, and what surrounds them."""

import re
from collections import Counter
from dataclasses import dataclass, field

from valle.kernel import wording
from valle.kernel.tables import questions, words
from valle.kernel.tables.grid import row_text
from valle.kernel.tables.limits import TableError
from valle.kernel.tables.model import Corrections, Grid, Question
from valle.kernel.tables.shape import Shape
from valle.kernel.tables.values import YEAR, is_missing, is_number, tidy

_SEARCHED_ROWS = 60
_NOTE = re.compile(r"(fuentes?|notas?|sources?|notes?)\s*:|[*#©]+\s*[^\W\d]|```", re.IGNORECASE)


@dataclass
class Layout:
    """`header` is a row number, or 0 for none. `body` holds indexes into the grid's rows."""

    header: int = 0
    names: list[str] = field(default_factory=list)
    body: list[int] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)


def find_layout(grid: Grid, corrections: Corrections, delimited: bool) -> Layout:
    shape, layout = Shape(grid), Layout()
    header = _choose_header(shape, corrections.header, layout)
    keep = bool(corrections.get("keep"))
    if header is None:
        top = start = 0 if keep else _first_data_row(shape)
    else:
        layout.header = grid.numbers[header]
        layout.names, top = _names(shape, header, layout)
        start = header + 1
    _set_aside(layout, grid, range(top), "Antes de la tabla")
    if header is not None and not keep and _is_units(shape, start):
        _set_aside(layout, grid, range(start, start + 1), "Fila de unidades o sin datos")
        start += 1
    end = len(grid.rows) if keep else _start_of_notes(shape, start)
    _set_aside(layout, grid, range(end, len(grid.rows)), "Notas al pie")
    layout.body = list(range(start, end))
    if header is not None and not keep:
        _drop_repeated_headers(layout, grid, header)
    if not layout.body:
        raise TableError("El archivo tiene una cabecera o un título, pero ninguna fila de datos.")
    if delimited and not keep:
        _check_widths(layout, grid, header)
    if blank := grid.numbers[end - 1] - grid.numbers[start] - (end - 1 - start):
        layout.notes.append(f"Se omite: {wording.count(blank, 'fila vacía', 'filas vacías')}.")
    return layout


def _set_aside(layout: Layout, grid: Grid, indexes: range | list[int], reason: str) -> None:
    if indexes:
        where = words.rows_named(grid.numbers[index] for index in indexes)
        layout.notes.append(f"{reason}, se aparta ({where}): «{row_text(grid.rows[indexes[0]])}».")


def _first_data_row(shape: Shape) -> int:
    """Where a table without a header starts: after any lines that hold a lone text."""
    for index in range(min(len(shape.grid.rows), _SEARCHED_ROWS)):
        row = shape.cells(index)
        if shape.is_wide(row) or shape.numbers(row):
            return index
    return 0


def _choose_header(shape: Shape, chosen: int | None, layout: Layout) -> int | None:
    grid = shape.grid
    if chosen is not None:
        if chosen and chosen not in grid.numbers:
            raise TableError(f"La fila {chosen} está vacía o no existe: elige otra cabecera.")
        return grid.numbers.index(chosen) if chosen else None
    rows = [shape.cells(index) for index in range(min(len(grid.rows), _SEARCHED_ROWS))]
    first = next((index for index, row in enumerate(rows) if shape.is_header(row)), None)
    data = [index for index, row in enumerate(rows) if shape.is_data(row)]
    if first is not None and sum(index < first for index in data) <= 5:
        end = next((index for index in data if index > first), len(rows))
        candidates = [index for index in range(first, end) if shape.is_header(rows[index])]
        ranks = {index: _header_rank(shape, rows[index], index, end) for index in candidates}
        header, *rivals = (index for index in candidates if ranks[index] == max(ranks.values()))
        rivals = [index for index in rivals if _may_replace_header(shape, rows, index, header)]
        above = [rows[index] for index in data if index < header]
        set_apart = shape.after_gap(header) or all(len(row) < shape.width for row in above)
        if rivals:
            layout.questions.append(questions.about_two_headers(grid, header, rivals[-1]))
        elif not set_apart or _may_be_amounts(shape, rows[header]):
            layout.questions.append(questions.about_header(grid, header))
        return header
    start = _first_data_row(shape)
    if _may_be_names(shape, rows[start]):
        layout.questions.append(questions.about_header(grid, start))
    return None


def _header_rank(shape: Shape, row: dict[int, str], index: int, end: int) -> tuple[int, ...]:
    """Prefer the row that names most columns, then one that no blank row parts from the data."""
    if not shape.numeric:
        return (len(row),)
    touches_data = not any(
        map(shape.after_gap, range(index + 1, min(end + 1, len(shape.grid.rows))))
    )
    return len(row), touches_data, len(set(row.values()))


def _may_replace_header(shape: Shape, rows: list[dict[int, str]], index: int, header: int) -> bool:
    """Whether a second row of words is more than units, a repeat, or a case like «Ana, NP»."""
    later = {label for row in rows[index + 1 :] for label in shape.labels(row)}
    is_new = rows[index] != rows[header] and bool(set(shape.labels(rows[index])) - later)
    return is_new and not _is_units(shape, index)


def _may_be_amounts(shape: Shape, row: dict[int, str]) -> bool:
    """Whether a header of years could be a case, like «Ana, 2000»: years come in a series."""
    if shape.labels(row) or not shape.numbers(row):
        return False
    years = sorted(set(map(int, shape.numbers(row))))
    return len(years) < 2 or years[-1] - years[0] > 10 * (len(years) - 1)


def _may_be_names(shape: Shape, row: dict[int, str]) -> bool:
    """Whether a first row with numbers could still be a header, like «Alumno, 1, 2, 3»."""
    numbers = shape.numbers(row)
    if shape.labels(row):
        return True
    if not numbers or not all(number.isdecimal() for number in numbers):
        return False
    counting = [int(number) - int(numbers[0]) for number in numbers] == list(range(len(numbers)))
    years = all(map(YEAR.fullmatch, numbers))
    return len(numbers) > 1 and (years or counting and len(row) > 2)


def _names(shape: Shape, header: int, layout: Layout) -> tuple[list[str], int]:
    """The header's names and its first row: a row of groups above completes blanks and repeats."""
    names = [tidy(cell) for cell in shape.grid.rows[header]]
    groups = shape.cells(header - 1) if header and not shape.after_gap(header) else {}
    repeats = Counter(names)
    unclear = [at for at, name in enumerate(names) if (repeats[name] > 1 if name else at in groups)]
    if len(groups) < 2 or not unclear:
        return names, header
    for position in unclear:
        group = groups.get(max((at for at in groups if at <= position), default=-1), "")
        names[position] = f"{group} {names[position]}".strip()
    layout.notes.append(f"La fila {shape.grid.numbers[header - 1]} completa algunos nombres.")
    return names, header - 1


def _is_units(shape: Shape, index: int) -> bool:
    if index + 1 >= len(shape.grid.rows):
        return False
    row = shape.cells(index)
    others = [cell for at, cell in row.items() if at not in shape.numeric]
    names_a_case = any(not is_missing(cell) and cell[0] not in "([" for cell in others)
    return bool(shape.numeric) and not shape.numbers(row) and not names_a_case


def _start_of_notes(shape: Shape, start: int) -> int:
    """Where the footnotes begin. A last case that merely lacks its numbers is not one."""
    notes = size = len(shape.grid.rows)
    for index in range(size - 1, max(start, size - _SEARCHED_ROWS), -1):
        row = shape.cells(index)
        first = next(iter(row.values()), "")
        marked = bool(_NOTE.match(first)) and (len(row) < shape.width or len(row) <= 2)
        if shape.numbers(row) and not marked or not shape.numeric:
            break
        prose = len(row) == 1 and (first.count(" ") >= 4 or shape.width > 1 and shape.labels(row))
        if marked or prose or shape.after_gap(index) and len(row) <= 2:
            notes = index
    return notes


def _drop_repeated_headers(layout: Layout, grid: Grid, header: int) -> None:
    names = grid.rows[header]
    if all(map(is_number, filter(None, names))):
        return
    repeated = [index for index in layout.body if grid.rows[index] == names]
    _set_aside(layout, grid, repeated, "Cabecera repetida")
    layout.body = sorted(set(layout.body).difference(repeated)) if repeated else layout.body


def _check_widths(layout: Layout, grid: Grid, header: int | None) -> None:
    """A separator too many shifts every cell after it, so such a row is never read as it is."""
    rows = grid.rows
    usual = Counter(len(rows[index]) for index in layout.body).most_common(1)[0][0]
    width = usual if header is None else len(rows[header])
    long = [index for index in layout.body if "".join(rows[index][width:]).strip()]
    if long:
        raise TableError(
            f"La fila {grid.numbers[long[0]]} tiene {len(rows[long[0]])} celdas y la tabla, "
            f"{wording.count(width, 'columna')}: «{row_text(rows[long[0]])}». Suele pasar cuando "
            "una coma decimal o un texto sin comillas se confunde con el separador. Corrige el "
            "archivo, o cambia aquí el separador o la cabecera."
        )
    named = max((at + 1 for at, name in enumerate(layout.names) if name), default=width)
    if short := [grid.numbers[index] for index in layout.body if len(rows[index]) < named]:
        layout.notes.append(
            f"Faltan celdas ({words.rows_named(short)}): las últimas columnas quedan sin dato. "
            "Comprueba que los valores no se han desplazado."
        )
