"""The shape of a rule, and what several rules share."""

import difflib
from collections.abc import Callable, Iterable
from typing import NamedTuple

from .failure import Failure


class Rule(NamedTuple):
    """Applies to the exception classes named in `errors` when `message` is found in the error's
    text and `line` in the reader's line. `says` is a template for the groups that they capture, or
    a function of the failure and those groups that returns nothing when in doubt."""

    errors: str
    message: str
    says: str | Callable[..., str | None]
    line: str = ""


def nearest(name: str, candidates: Iterable[str]) -> str | None:
    """The name that `name` is probably a misspelling of."""
    known = {other.lower(): other for other in candidates if other != name and other[:1] != "_"}
    if name.lower() in known:
        return known[name.lower()]
    for other in known:
        swaps = (
            other[:i] + other[i + 1] + other[i] + other[i + 2 :] for i in range(len(other) - 1)
        )
        if len(name) > 2 and name.lower() in swaps:
            return known[other]
    close = difflib.get_close_matches(name.lower(), known, 1, 0.8) if len(name) > 2 else []
    return known[close[0]] if close else None


def suggest(name: str, candidates: Iterable[str]) -> str:
    other = nearest(name, candidates)
    return f" ¿Querías escribir `{other}`?" if other else ""


def shapes(failure: Failure) -> str:
    """A sentence with the shapes of the arrays in the failed expression."""
    found = [
        f"`{name}` tiene forma `{value.shape}`"
        for name in failure.names()
        if type(value := failure.variables[name]).__name__ in ("ndarray", "DataFrame", "Series")
    ]
    return f" Aquí {', '.join(found[:4])}." if found else ""
