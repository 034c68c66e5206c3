"""Completes the dotted name before the cursor, without running anything."""

import builtins
import keyword
import re
from inspect import getattr_static, isdatadescriptor
from types import ModuleType
from typing import Any

DOTTED_NAME = re.compile(r"(?<![\w.])((?:[^\W\d]\w*\.)*)([^\W\d]\w*)?\Z")
LONGEST_NAME = 200
MISSING = object()


def complete(text: str, variables: dict[str, Any]) -> list[dict[str, str]]:
    match = DOTTED_NAME.search(text[-LONGEST_NAME:])
    if not match:
        return []
    path, prefix = match[1].split(".")[:-1], match[2] or ""
    scope = {**vars(builtins), "display": print, **variables}
    if path:
        owner = scope.get(path[0], MISSING)
        for name in path[1:]:
            owner = _attribute(owner, name)
        if owner is MISSING or isdatadescriptor(owner):
            return []
        scope = {name: _attribute(owner, name) for name in _names(owner) if name.startswith(prefix)}
    kinds = {name: _kind(value, bool(path)) for name, value in scope.items()}
    if not path:
        kinds |= dict.fromkeys(keyword.kwlist, "keyword")
    return [
        {"label": name, "type": kinds[name]}
        for name in sorted(kinds)
        if name.startswith(prefix) and (prefix or not name.startswith("_"))
    ]


def _attribute(owner: object, name: str) -> object:
    return MISSING if owner is MISSING else getattr_static(owner, name, MISSING)


def _names(owner: object) -> list[str]:
    if issubclass(type(owner), ModuleType):
        return dir(owner)
    # Not dir(): the reader's class may define __dir__.
    if issubclass(type(owner), type):
        return list(type.__dir__(owner))
    return list(object.__dir__(owner))


def _kind(value: object, is_attribute: bool) -> str:
    if issubclass(type(value), ModuleType):
        return "namespace"
    if issubclass(type(value), type):
        return "class"
    if callable(value) or type(value) is classmethod:
        return "function"
    return "property" if is_attribute else "variable"
