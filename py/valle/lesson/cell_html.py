"""The markup of a cell."""

import math
from html import escape
from typing import Any

from valle import texts
from valle.bindings import reading
from valle.kernel.markup import render
from valle.lesson.code_html import code_html
from valle.lesson.model import Cell, Control

LOG_STEP = 0.1


def button(action: str, label: str, primary: bool = False) -> str:
    classes = "v-button v-primary" if primary else "v-button"
    return f'<button type="button" class="{classes}" data-action="{action}">{label}</button>'


def control_html(control: Control) -> str:
    bound = f'data-variable="{control.variable}"'
    if control.options:
        options = "".join(
            f"<option{' selected' * (option == control.value)}>{escape(option)}</option>"
            for option in control.options
        )
        field = f'<select {bound} autocomplete="off">{options}</select>'
    else:
        scale = math.log10 if control.step is None else float
        least, greatest, value = (
            f"{scale(float(number)):g}"
            for number in (control.least, control.greatest, control.value)
        )
        field = (
            f'<span class="v-reading" aria-hidden="true">{reading(control.value)}</span>'
            f'<input type="range" {bound}{" data-log" * (control.step is None)} autocomplete="off" '
            f'aria-valuetext="{reading(control.value)}" '
            f'min="{least}" max="{greatest}" step="{control.step or LOG_STEP:g}" value="{value}">'
        )
    return f'<label class="v-control"><span>{escape(control.label)}</span>{field}</label>'


def outputs_html(cell: Cell, outputs: list[dict[str, Any]]) -> str:
    """Each figure among the outputs has its `src` and `alt`."""
    if cell.exercise:
        return ""  # What an unfinished starter prints would only puzzle.
    html = "".join(
        render(output, output.get("src", ""), output.get("alt", "")) for output in outputs
    )
    if cell.predict:
        summary = f"<summary>{texts.SHOW_PREDICTED}</summary>"
        return f'<details class="v-predicted">{summary}{html}</details>'
    return html


def frame(
    attributes: str, code: str, buttons: str, controls: str = "", output: str = "", title: str = ""
) -> str:
    return (
        f'<div class="v-cell" {attributes} data-state="ready">{title}'
        f'<div class="v-code">{code}</div>'
        f'<div class="v-bar">{buttons}<span class="v-state"></span>'
        f'<button type="button" class="v-add" data-action="add" aria-label="{texts.ADD_SCRATCH}" '
        f'title="{texts.ADD_SCRATCH}">+</button></div>'
        f'<div class="v-notes"></div>{controls}<div data-output>{output}</div></div>'
    )


def cell_html(cell: Cell, outputs: list[dict[str, Any]]) -> str:
    attributes = f'id="{cell.anchor}" data-cell="{cell.id}"'
    buttons = button("run", texts.RUN, primary=not cell.exercise)
    if cell.exercise:
        attributes += " data-exercise"
        buttons += button("check", texts.CHECK, primary=True)
    buttons += button("stop", texts.STOP) + button("restore", texts.RESTORE)
    controls = "".join(map(control_html, cell.controls))
    controls = controls and f'<div class="v-controls">{controls}</div>'
    return frame(attributes, code_html(cell.source), buttons, controls, outputs_html(cell, outputs))
