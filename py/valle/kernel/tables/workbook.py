"""A sheet of an .xlsx workbook as rows of text, which are then read like any other file's."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

import openpyxl

from valle.kernel.tables import limits
from valle.kernel.tables.limits import TableError
from valle.kernel.tables.model import Source
from valle.kernel.tables.values import is_number, unambiguous

_DAMAGED = "El libro está dañado o incompleto. Ábrelo en tu hoja de cálculo y guárdalo otra vez."
_NOT_XLSX = (
    "No es un libro .xlsx: parece un .ods, un documento o un .zip. "
    "Guarda la tabla como .xlsx o CSV; si es un .zip, descomprímelo antes."
)
_LITERAL_IN_FORMAT = re.compile(r'"[^"]*"|\\.')


def sheet_rows(data: bytes, sheet: str, source: Source) -> Iterator[list[str]]:
    try:
        with warnings.catch_warnings(action="ignore"):  # About styles and extensions, unused here.
            book = _open(data)
            sheets = {page.title: page for page in book.worksheets}
            source.sheets = list(sheets)
            source.sheet = sheet if sheet in sheets else max(sheets, key=lambda n: _rank(sheets[n]))
            yield from _rows(sheets[source.sheet])
    except (TableError, MemoryError):
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML parsers raise.
        raise TableError(_DAMAGED) from error


def _open(data: bytes) -> Any:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise TableError(_NOT_XLSX)
        if sum(member.file_size for member in archive.infolist()) > limits.MAX_BYTES:
            raise TableError(limits.TOO_HEAVY_UNPACKED)
    return openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)


def _rank(sheet: Any) -> tuple[bool, int]:
    """Prefer a visible sheet with a few rows of numbers, so that a cover sheet is passed over."""
    numeric_rows = sum(any(map(is_number, row)) for row in _rows(sheet, last=50))
    return sheet.sheet_state == "visible", min(numeric_rows, 3)


def _rows(sheet: Any, last: int | None = None) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # Some programs declare a size that would cut the table short.
    for row in sheet.iter_rows(max_row=last):
        yield ["" if cell.value is None else _text(cell) for cell in row]


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, bool):
        return "VERDADERO" if value else "FALSO"
    if isinstance(value, int | float):
        style = cell.number_format
        if "%" in style and "%" in _LITERAL_IN_FORMAT.sub("", style):
            return unambiguous(f"{value * 100:.15g}") + "%"  # As the sheet shows it.
        return unambiguous(repr(value))
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    if isinstance(value, datetime.timedelta):  # str() would say «1 day».
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(value)
