"""The markup of a cell, and of what a page with cells has once."""

import math
from html import escape
from itertools import groupby
from typing import Any

from valle import texts
from valle.bindings import reading
from valle.kernel.markup import render
from valle.lesson.code_html import code_html
from valle.lesson.model import Cell, Control

HIDDEN_KEYS = '()[]@*_=:,"#+-/{}'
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
            f'min="{least}" max="{greatest}" step="{control.step or LOG_STEP:g}" value="{value}">'
        )
    return f'<label class="v-control"><span>{escape(control.label)}</span>{field}</label>'


def joined_text(outputs: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """The kernel sends text in pieces as it is printed."""
    joined: list[dict[str, Any]] = []
    for stream, run in groupby(outputs, lambda output: output.get("stream")):
        pieces = list(run)
        joined += [pieces[0] | {"text": "".join(p["text"] for p in pieces)}] if stream else pieces
    return joined


def outputs_html(cell: Cell, outputs: list[dict[str, Any]]) -> str:
    """Each figure among the outputs has its `src` and `alt`."""
    if cell.exercise:
        return ""  # What an unfinished starter prints would only puzzle.
    html = "".join(
        render(output, output.get("src", ""), output.get("alt", ""))
        for output in joined_text(outputs)
    )
    if cell.predict:
        summary = f"<summary>{texts.SHOW_PREDICTED}</summary>"
        return f'<details class="v-predicted">{summary}{html}</details>'
    return html


def frame(
    attributes: str, code: str, buttons: str, controls: str, output: str, title: str = ""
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
    attributes = f'id="celda-{cell.id}" data-cell="{cell.id}"'
    buttons = button("run", texts.RUN, primary=not cell.exercise)
    if cell.exercise:
        attributes += " data-exercise"
        buttons += button("check", texts.CHECK, primary=True)
    buttons += button("stop", texts.STOP) + button("restore", texts.RESTORE)
    controls = "".join(map(control_html, cell.controls))
    controls = controls and f'<div class="v-controls">{controls}</div>'
    return frame(attributes, code_html(cell.source), buttons, controls, outputs_html(cell, outputs))


def toolbar_html() -> str:
    buttons = button("run-all", texts.RUN_ALL, primary=True) + button("restart", texts.RESTART)
    buttons += f'<a class="v-button" href="cuaderno.ipynb" download>{texts.NOTEBOOK}</a>'
    return f'<div class="v-toolbar" role="group" aria-label="{texts.TOOLBAR_LABEL}">{buttons}</div>'


def furniture_html() -> str:
    """The scratch cell's template, the editor's help and the row of keys for touch screens."""
    buttons = button("run", texts.RUN, primary=True) + button("stop", texts.STOP)
    title, code = f'<p class="v-kind">{texts.SCRATCH_TITLE}</p>', code_html("")
    scratch = frame(
        "data-scratch", code, buttons + button("remove", texts.REMOVE_SCRATCH), "", "", title
    )
    named = [(key, sign, f' aria-label="{label}"') for key, sign, label in texts.NAMED_KEYS]
    keys = "".join(
        f'<button type="button" tabindex="-1" data-key="{escape(key)}"{label}>{sign}</button>'
        for key, sign, label in [*named[:2], *((key, key, "") for key in HIDDEN_KEYS), *named[2:]]
    )
    return (
        f'<template id="v-scratch">{scratch}</template>'
        f'<p id="v-editor-help" hidden>{texts.EDITOR_HELP}</p>'
        f'<div id="v-keys" role="group" aria-label="{texts.KEYS_LABEL}" hidden>{keys}</div>'
    )
