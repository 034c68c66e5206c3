"""What MicroPython gets wrong in calls to JavaScript: NULs and exceptions."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js

if TYPE_CHECKING:
    from typing import Any


class Thrown(Exception):
    """JavaScript threw."""


def js_array(*values: object) -> Any:
    """Keeps strings whole: one passed straight to JavaScript ends at its first NUL."""
    return js.JSON.parse(json.dumps(values))


def whole(text: str) -> Any:
    """For where JavaScript turns its argument into a string."""
    return js_array(text) if "\0" in text else text


def attempt(owner: Any, method: str, *arguments: object) -> Any:
    """Calls a method that may throw. A JavaScript exception would pass by every `except`."""
    result = js.valleAttempt(owner, method, js.Array.of(*arguments))
    if not result.length:
        raise Thrown
    return result[0]
