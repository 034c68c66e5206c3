"""Results reduced to plain Python, so that a list equals an array with the same values."""

import math
from collections.abc import Iterator, Mapping, MappingView, Sequence
from itertools import islice
from numbers import Integral, Number
from typing import Any

import numpy as np

from ..values import is_a

MOST_ITEMS = 1_000_000
DEEPEST = 12


def plain(value: Any, depth: int = DEEPEST) -> Any:
    if is_a(value, "pandas", "DataFrame") or is_a(value, "pandas", "Series"):
        value = value.to_numpy()
    elif is_a(value, "pandas", "Index") or is_a(value, "pandas.api.extensions", "ExtensionArray"):
        value = np.asarray(value)
    if isinstance(value, np.ndarray | np.generic):
        if value.size > MOST_ITEMS:
            return value
        if value.dtype != object:
            return value.tolist()
        value = value.tolist()
    if not depth:
        return object()
    if isinstance(value, str | bool | complex):
        return value
    if isinstance(value, Number):
        number: Any = value
        return int(number) if isinstance(value, Integral) else float(number)
    if isinstance(value, Mapping):
        return {key: plain(item, depth - 1) for key, item in value.items()}
    if isinstance(value, Sequence | Iterator | MappingView):
        items: Any = value
        return [plain(item, depth - 1) for item in islice(items, MOST_ITEMS)]
    return value


def is_number(value: object) -> bool:
    return isinstance(value, int | float)


def same(got: Any, expected: Any, rtol: float, atol: float) -> bool:
    if is_number(got) and is_number(expected):
        try:
            if math.isnan(expected):
                return math.isnan(got)
            return math.isclose(got, expected, rel_tol=0, abs_tol=_margin(expected, rtol, atol))
        except OverflowError:  # an integer too large for a float
            return got == expected
    if isinstance(expected, list):
        return (
            isinstance(got, list)
            and len(got) == len(expected)
            and all(same(a, b, rtol, atol) for a, b in zip(got, expected, strict=True))
        )
    if isinstance(expected, dict):
        return (
            isinstance(got, dict)
            and got.keys() == expected.keys()
            and all(same(got[key], expected[key], rtol, atol) for key in expected)
        )
    return type(got) is type(expected) and bool(np.array_equal(got, expected))


def _margin(expected: float, rtol: float, atol: float) -> float:
    return atol + rtol * abs(expected)


def leaves(value: Any) -> list[Any]:
    if isinstance(value, dict):
        value = [value[key] for key in sorted(value, key=str)]
    if isinstance(value, list):
        return [leaf for item in value for leaf in leaves(item)]
    return [value]


def shape(value: Any) -> tuple[int, ...] | None:
    """The shape that the value would have as an array, or None if it is ragged."""
    if not isinstance(value, list):
        return value.shape if isinstance(value, np.ndarray) else ()
    inner = {shape(item) for item in value} or {()}
    only = inner.pop()
    return None if inner or only is None else (len(value), *only)
