"""Shows a value as a notebook would."""

from __future__ import annotations

import sys

from . import limits
from .wording import shorten

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .outputs import Channel, Output

GAP = "…"
ROWS_AT_EACH_END = 5
NOT_CALLED = "Esto es una función. Para obtener su resultado, llámala con paréntesis."


def is_a(value: object, module: str, name: str) -> bool:
    """isinstance for a library's class, without importing the library."""
    kind = getattr(sys.modules.get(module), name, None)
    return kind is not None and issubclass(type(value), kind)


def is_drawing(value: Any, depth: int = 3) -> bool:
    """Whether this is what a plotting call returns: artists, alone or in a collection."""
    if is_a(value, "matplotlib.artist", "Artist") or is_a(value, "matplotlib.colorbar", "Colorbar"):
        return True
    if is_a(value, "numpy", "ndarray") and value.dtype == object:
        value = list(value.flat[:1])
    elif isinstance(value, dict):
        value = [next(iter(value.values()), None)]
    if depth and isinstance(value, list | tuple):
        return any(is_drawing(item, depth - 1) for item in (*value[:3], *value[-1:]))
    return False


def show(value: object, channel: Channel) -> None:
    if is_a(value, "matplotlib.figure", "Figure"):
        from . import figures

        figures.show(value, channel)
    elif is_a(value, "pandas", "DataFrame"):
        channel.block(_table(value))
    elif value is not None and not is_drawing(value):
        channel.value(repr(value))
        if type(value).__name__ in ("function", "method", "builtin_function_or_method"):
            channel.notice(NOT_CALLED)


def _table(frame: Any) -> Output:
    height, width = frame.shape
    rows = _positions(height, limits.TABLE_ROWS, ROWS_AT_EACH_END)
    columns = _positions(width, limits.TABLE_COLUMNS, limits.TABLE_COLUMNS // 2)
    part = frame.iloc[rows, columns]
    cells = [_column(part.iloc[:, position]) for position in range(len(columns))]
    lines = [[_label(name) for name in (_index_title(frame), *part.columns)]]
    lines += [[_label(name), *(c[row] for c in cells)] for row, name in enumerate(part.index)]
    if len(columns) < width:
        for line in lines:
            line.insert(1 + len(columns) // 2, GAP)
    if len(rows) < height:
        lines.insert(1 + ROWS_AT_EACH_END, [GAP] * len(lines[0]))
    return {
        "kind": "table",
        "header": lines[0],
        "rows": lines[1:],
        "shape": [height, width],
        "truncated": part.shape != frame.shape,
    }


def _positions(length: int, most: int, at_each_end: int) -> list[int]:
    if length <= most:
        return list(range(length))
    return [*range(at_each_end), *range(length - at_each_end, length)]


def _index_title(frame: Any) -> tuple[object, ...]:
    return tuple(name for name in frame.index.names if name is not None)


def _column(series: Any) -> list[str]:
    """pandas formats a column as a whole, so that its decimals line up."""
    lines = series.to_string(index=False, header=False).split("\n")
    return [_label(line.strip()) for line in lines]


def _label(name: object) -> str:
    text = " · ".join(map(str, name)) if isinstance(name, tuple) else str(name)
    return shorten(text, limits.TABLE_CELL_CHARACTERS)
