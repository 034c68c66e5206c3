"""What a page with cells has once: its toolbar, and the parts that its editors share."""

from html import escape

from valle import texts
from valle.lesson.cell_html import button, frame
from valle.lesson.code_html import code_html
from valle.page.meter import meter_html

# What Python needs and a phone's keyboard hides.
SYMBOL_KEYS = '()[]@*_=:,"#+-/{}'


def toolbar_html(goals: list[str]) -> str:
    buttons = button("run-all", texts.RUN_ALL) + button("restart", texts.RESTART)
    buttons += f'<a class="v-button" href="cuaderno.ipynb" download>{texts.NOTEBOOK}</a>'
    return (
        f'<div class="v-toolbar" role="group" aria-label="{texts.TOOLBAR_LABEL}" '
        f'data-goals="{escape(",".join(goals))}">{buttons}'
        f'<div class="v-meter">{meter_html(goals, [])}</div></div>'
    )


def scratch_template() -> str:
    buttons = button("run", texts.RUN, primary=True) + button("stop", texts.STOP)
    buttons += button("remove", texts.REMOVE_SCRATCH)
    title = f'<p class="v-kind">{texts.SCRATCH_TITLE}</p>'
    cell = frame("data-scratch", code_html(""), buttons, title=title)
    return f'<template id="v-scratch">{cell}</template>'


def touch_keys_html() -> str:
    named = [(key, sign, f' aria-label="{label}"') for key, sign, label in texts.NAMED_KEYS]
    symbols = [(key, key, "") for key in SYMBOL_KEYS]
    keys = "".join(
        f'<button type="button" tabindex="-1" data-key="{escape(key)}"{label}>{sign}</button>'
        for key, sign, label in [*named[:2], *symbols, *named[2:]]
    )
    return f'<div id="v-keys" role="group" aria-label="{texts.KEYS_LABEL}" hidden>{keys}</div>'


def editor_parts_html() -> str:
    help_text = f'<p id="v-editor-help" hidden>{texts.EDITOR_HELP}</p>'
    return scratch_template() + help_text + touch_keys_html()
