"""The bytes of a file, whatever its format, as rows of text."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from charset_normalizer import from_bytes

from valle.kernel import wording
from valle.kernel.tables import limits, words
from valle.kernel.tables.limits import TableError
from valle.kernel.tables.model import Corrections, Grid, Progress, Source
from valle.kernel.tables.values import is_number, tidy

ENCODINGS = {"utf_8": "UTF-8", "cp1252": "Windows-1252", "utf_16": "UTF-16"}
RARE_ENCODINGS = {"mac_roman": "Mac antiguo", "cp850": "MS-DOS"}
# In order of preference, when two fit equally well.
SEPARATORS = {"\t": "tabulador", ";": "punto y coma", "|": "barra", ",": "coma", " ": "espacio"}

_SAVE_AS = "Abre la tabla en tu hoja de cálculo y guárdala como .xlsx o CSV."
_OTHER_FORMATS = {
    rb"%PDF": "Es un PDF, no una tabla. Copia sus celdas a una hoja de cálculo y guárdala.",
    rb"\xd0\xcf\x11\xe0": f"Es un .xls antiguo, o un libro con contraseña. {_SAVE_AS}",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP": "Es una imagen, no una tabla.",
    rb"\x1f\x8b|Rar!|7z\xbc\xaf": "Es un archivo comprimido. Descomprímelo y elige la tabla.",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml|table)": f"Es una página web o XML. {_SAVE_AS}",
    rb'(\xef\xbb\xbf)?\s*(\[\s*)?\{\s*"': "Es un archivo JSON. Conviértelo a CSV o .xlsx.",
}
_NOT_TEXT = f"El archivo no es texto en una codificación conocida ni un libro .xlsx. {_SAVE_AS}"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[^\w\r\n]*(?=[\r\n])', re.IGNORECASE)
# Room for titles and notes, until the table itself has been found and can be counted.
_SPARE_ROWS = 1000


def read_grid(data: bytes, corrections: Corrections, source: Source, progress: Progress) -> Grid:
    if len(data) > limits.MAX_BYTES:
        raise TableError(limits.TOO_HEAVY)
    for signature, message in _OTHER_FORMATS.items():
        if re.match(signature, data[:1000]):
            raise TableError(message)
    grid = Grid([], [])
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        # Imported here so that only those who bring a workbook download openpyxl.
        from valle.kernel.tables.workbook import sheet_rows

        _collect(sheet_rows(data, corrections.get("sheet"), source), grid, progress)
    else:
        text = _decode(data, corrections.get("encoding"), source)
        _collect(_text_rows(text, corrections.get("separator"), source, grid), grid, progress)
    if not grid.rows:
        raise TableError("La hoja está vacía." if source.sheet else "El archivo está vacío.")
    source.first_rows = dict(zip(grid.numbers, map(row_text, grid.rows[:30]), strict=False))
    return grid


def row_text(row: list[str]) -> str:
    return wording.shorten(" · ".join(filter(None, map(tidy, row))), 90)


def _decode(data: bytes, encoding: str, source: Source) -> str:
    candidates = [encoding] if encoding else list(ENCODINGS)
    matches = from_bytes(data, cp_isolation=candidates, threshold=10, preemptive_behaviour=False)
    # Not best(), which can prefer «â‚¬» to «€». Text is never valid UTF-8 by chance.
    match = min(matches, key=lambda each: candidates.index(each.encoding), default=None)
    if match is None or str(match).count("\0", 0, 1000) > len(data[:1000]) / 4:
        source.encoding = encoding
        raise TableError(_NOT_TEXT)
    source.encoding = match.encoding
    return str(match).lstrip("\ufeff")


def _split(text: str, separator: str, strict: bool = False) -> Any:
    lines = io.StringIO(text, newline=None)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _text_rows(text: str, separator: str, source: Source, grid: Grid) -> Iterator[list[str]]:
    if declared := _SEPARATOR_LINE.match(text):
        separator, text = separator or declared[1], text[declared.end() :]
    if not text.strip():
        return
    source.separator = separator or _find_separator(text.lstrip("\r\n")[:100_000])
    reader = _split(text, source.separator, strict=True)
    line, long_rows = 0, []
    try:
        for number, row in enumerate(reader, 1):
            if reader.line_num > line + 1:
                long_rows.append(number)
            line = reader.line_num
            yield row
    except csv.Error as error:
        raise TableError(
            f"En la línea {line + 1} hay unas comillas sin cerrar o mal puestas, o una celda "
            "enorme. Corrige esa línea, o prueba con otro separador."
        ) from error
    if long_rows:
        grid.notes.append(
            f"Hay celdas entre comillas que ocupan varias líneas ({words.rows_named(long_rows)})."
        )


def _find_separator(text: str) -> str:
    fits = {separator: _fit(text, separator) for separator in SEPARATORS}
    lines = text.split("\n", 200)[:200]
    is_one_column = all(is_number(line) for line in lines[1:] if line.strip())
    for sign in ", ":
        if is_one_column and sign not in lines[0]:
            fits[sign] = 0  # A name over numbers like 1 200,5.
    with_commas = [word for line in lines for word in line.split() if "," in word]
    if " " in lines[0].strip() and all(map(is_number, with_commas)):
        fits[","] = 0  # Decimal commas in columns that are parted by spaces.
    if any(fit > 0.5 for separator, fit in fits.items() if separator != " ") or fits[" "] < 1.2:
        fits[" "] = 0
    return max(fits, key=lambda separator: fits[separator]) if any(fits.values()) else ";"


def _fit(text: str, separator: str) -> float:
    """Score a separator, up to 2, by how evenly it cuts the rows and how many numbers it frees."""
    rows = list(islice(filter(None, _split(text, separator)), 100))
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths:
        return 0
    cells = [cell for row in rows for cell in row[:50]]
    numeric = sum(len(cell) for cell in cells if is_number(cell))
    return max(widths.values()) / len(rows) + numeric / max(1, sum(map(len, cells)))


def _collect(rows: Iterable[list[str]], grid: Grid, progress: Progress) -> None:
    cells = 0
    for number, row in enumerate(rows, 1):
        if number % 5000 == 0:
            progress(f"Leyendo la fila {wording.whole(number)}…")
        if not "".join(row).strip(" \t\r\n\0\x1a\xa0"):
            continue
        if len(row) > limits.MAX_COLUMNS:
            row = _without_empty_end(row)
        grid.rows.append(row)
        grid.numbers.append(number)
        cells += len(row)
        if len(grid.rows) > limits.MAX_ROWS + _SPARE_ROWS:
            raise TableError(limits.TOO_LONG)
        if cells > limits.MAX_CELLS:
            raise TableError(limits.TOO_SPARSE)


def _without_empty_end(row: list[str]) -> list[str]:
    if "".join(row[limits.MAX_COLUMNS :]).strip():
        raise TableError(limits.TOO_WIDE)
    return row[: limits.MAX_COLUMNS]
