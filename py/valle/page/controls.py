"""A cell's sliders and choices, kept in step with its code."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import js

from valle.bindings import read_value, reading, write_value

if TYPE_CHECKING:
    from typing import Any


def source_after_moving(control: Any, source: str) -> str:
    literal = control.value
    if control.tagName == "SELECT":
        literal = '"%s"' % literal
    elif control.hasAttribute("data-log"):
        literal = js.String(js.Number("%.2g" % 10 ** float(literal)))
    return write_value(source, control.dataset.variable, literal)


def follow_source(control: Any, source: str) -> None:
    value = read_value(source, control.dataset.variable) or ""
    if control.tagName == "SELECT":
        control.value = value
        return
    try:
        control.value = (
            math.log10(float(value)) if control.hasAttribute("data-log") else float(value)
        )
    except ValueError:
        return
    control.previousElementSibling.textContent = reading(value)
    control.setAttribute("aria-valuetext", reading(value))
