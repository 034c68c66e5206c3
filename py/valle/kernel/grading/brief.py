"""Short, readable text for the inputs and results in a verdict."""

from typing import Any

import numpy as np

from ..values import is_a
from ..wording import shorten

ITEMS = 8
ROWS = 4
CHARACTERS = 240


def brief(value: Any, digits: int = 6) -> str:
    return shorten(_text(value, digits, depth=4), CHARACTERS)


def _text(value: Any, digits: int, depth: int) -> str:
    if not depth:
        return "…"
    if is_a(value, "pandas", "DataFrame"):
        value = value.head(ITEMS + 1).to_dict("list")
        return f"DataFrame({_text(value, digits, depth)})"
    if is_a(value, "pandas", "Series"):
        value = value.to_numpy()
    if isinstance(value, np.ndarray | np.generic) and not value.ndim:
        value = value.item()
    if isinstance(value, float):
        return repr(float(f"{value:.{digits}g}"))
    if isinstance(value, dict):
        pairs = (f"{key!r}: {_text(item, digits, depth - 1)}" for key, item in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list | tuple | np.ndarray):
        most = ROWS if len(value) and isinstance(value[0], list | np.ndarray) else ITEMS
        items = [_text(item, digits, depth - 1) for item in value[:most]]
        text = ", ".join(items + ["…"] * (len(value) > most))
        return f"({text})" if isinstance(value, tuple) else f"[{text}]"
    if isinstance(value, np.random.Generator):
        return "rng"
    if callable(value) and hasattr(value, "__name__"):
        return "una función" if value.__name__ == "<lambda>" else value.__name__
    if value is ...:
        return "..."
    try:
        text = repr(value)
    except Exception:  # an integer of thousands of digits, or the reader's own class
        return "…"
    # An object's default repr is only an address.
    return type(value).__name__ if " object at 0x" in text else text
