"""Brings a page to life, quickest things first. Modules load only where they are needed."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js

from valle.page.dom import absolute, document, later
from valle.page.store import Store

if TYPE_CHECKING:
    from typing import Any

    from valle.page.python import Python

# A new worker needs this thread for its first steps, and the rest would keep it busy.
WORKER_HEAD_START_MS = 60

page = json.loads(document.getElementById("v-data").textContent)
store = Store(js.URL.new(absolute(page["root"])).pathname)


def start_python() -> Python:
    from valle.page.python import Python, saves_data

    python = Python(page)
    if not saves_data():
        python.start()
    return python


def start_lab(element: Any) -> None:
    from valle.page import labs

    prefix = "%s try %s-" % (page["page"], element.dataset.lab)
    achieved = [name[len(prefix) :] for name in store.names(prefix)]
    labs.start(element, achieved, lambda name: store.put(prefix + name, {}))


def start_the_rest(python: Python | None) -> None:
    if python:
        from valle.page.notebook import Notebook

        notebook = Notebook(python, store)
        for element in document.querySelectorAll("[data-table]"):
            from valle.page import table

            table.start(element, notebook)
    for form in document.querySelectorAll("[data-question]"):
        from valle.page import questions

        questions.start(form, store, page["page"])
    from valle.page import offline, progress, search, sections, terms

    progress.start(store, page)
    sections.start()
    search.start(page)
    terms.start()
    offline.start(page)
    # Together, so that a long lesson is styled and laid out once.
    document.documentElement.classList.remove("v-starting")
    document.documentElement.classList.add("v-live")


def start() -> None:
    for element in document.querySelectorAll("[data-lab]"):
        start_lab(element)
    python = start_python() if page["cells"] else None
    later(WORKER_HEAD_START_MS if python else 0, lambda: start_the_rest(python))


start()
