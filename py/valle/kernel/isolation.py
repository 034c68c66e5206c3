"""A copy of the lesson's variables that code can change freely."""

from __future__ import annotations

import copy
from types import CodeType, FunctionType, ModuleType

from .values import is_drawing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .program import Namespace


def isolate(variables: Namespace, codes: list[CodeType]) -> Namespace:
    """Copy deeply only what `codes` can reach by name, directly or through lesson functions."""
    namespace = dict(variables)
    copies: dict[int, object] = {}
    pending = list(codes)
    seen = {"__builtins__"}
    while pending:
        code = pending.pop()
        pending += [inner for inner in code.co_consts if isinstance(inner, CodeType)]
        for name in (variables.keys() & code.co_names) - seen:
            seen.add(name)
            value = variables[name]
            if isinstance(value, FunctionType) and value.__globals__ is variables:
                namespace[name] = _rehome(value, namespace)
                pending.append(value.__code__)
            else:
                namespace[name] = _duplicate(value, copies)
    return namespace


def _rehome(function: FunctionType, namespace: Namespace) -> FunctionType:
    """The same function, reading and writing the copy's variables."""
    twin = FunctionType(
        function.__code__, namespace, function.__name__, function.__defaults__, function.__closure__
    )
    twin.__kwdefaults__ = function.__kwdefaults__
    twin.__doc__ = function.__doc__
    twin.__dict__.update(function.__dict__)
    return twin


def _duplicate(value: object, copies: dict[int, object]) -> object:
    # Nearly every cell names `fig` and `ax` only to replace them, and they are slow to copy.
    if isinstance(value, ModuleType) or is_drawing(value):
        return value
    try:
        return copy.deepcopy(value, copies)
    except Exception:  # a generator or an open file cannot be copied
        return value
