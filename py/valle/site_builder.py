"""The whole course as pages and files, for whatever generator lays out the site."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from valle.finishing.finish import finish_site
from valle.finishing.search_index import write_search_index
from valle.lesson.glossary import mark_terms
from valle.lesson.model import Cell, Lesson
from valle.lesson.notebook import notebook
from valle.lesson.page_html import PageHtml
from valle.lesson.widgets import widget_html
from valle.prepare import Prepared, prepare_all
from valle.runtime.assets import Assets
from valle.runtime.cache import digest
from valle.runtime.library import library
from valle.runtime.packs import build_packs

STYLESHEET = "assets/valle.css"


@dataclass
class BuiltPage:
    markdown: str
    # From the HTML that the Markdown gives to the page's content.
    finish: Callable[[str], str]
    # What the page's scripts read. Addresses are relative to the page.
    data: dict[str, Any]


def address_of(lesson: Lesson) -> str:
    return "" if lesson.name == "index" else f"{lesson.name}/"


def cell_data(cell: Cell) -> dict[str, Any]:
    return {
        "id": cell.id,
        "source": cell.source,
        "base": digest(cell.source),
        "isolated": cell.isolated,
        "alts": cell.alts,
        "exercise": cell.exercise,
    }


class SiteBuilder:
    def __init__(self, folder: Path, parts: dict[Path, str]) -> None:
        """`parts` maps each page, in the course's order, to the title of its part."""
        python = library()
        lessons = prepare_all(list(parts), python)
        rehearsals = [each.rehearsal for each in lessons if each.rehearsal]
        self.course = [(parts[each.printed.lesson.path], each.printed.lesson) for each in lessons]
        self.packs = build_packs(python, rehearsals)
        self.assets = Assets()
        self.bundles = self.assets.add_bundles(folder / STYLESHEET)
        self.page_python = self.assets.add_page_python()
        self.micropython = self.assets.add_micropython()
        self.runtime = self.assets.add_pyodide(self.packs)
        self.contents: dict[str, str] = {}
        self.pages = {each.printed.lesson.path: self.build_page(each) for each in lessons}

    def build_page(self, prepared: Prepared) -> BuiltPage:
        lesson = prepared.printed.lesson
        root = "../" if address_of(lesson) else "./"
        html = PageHtml(
            prepared.printed,
            prepared.formulas,
            lambda png: root + self.assets.add_figure(png),
            lambda name: widget_html(name, self.course, root),
        )
        data: dict[str, Any] = {
            "page": lesson.name,
            "root": root,
            "python": root + self.page_python,
            "micropython": root + self.micropython,
            "cells": [cell_data(cell) for cell in lesson.cells],
        }
        if prepared.rehearsal:
            plan = self.packs.plan(prepared.rehearsal)
            first = [
                n for step in plan if step["cell"] == lesson.cells[0].id for n in step["packs"]
            ]
            boot = sorted({0, *self.packs.numbers(prepared.rehearsal["boot"])})
            first = [number for number in dict.fromkeys(first) if number not in boot]
            data["interpreter"] = root + self.bundles["interpreter.js"]
            data["runtime"] = self.runtime | {"boot": boot, "first": first}
            data["plan"] = plan
            self.assets.add_bytes_at(
                f"{address_of(lesson)}cuaderno.ipynb", notebook(prepared.printed)
            )

        def finish(content: str) -> str:
            lessons = [each for _, each in self.course]
            self.contents[address_of(lesson)] = html.finish(content)
            return html.finish(mark_terms(content, lesson, lessons, root))

        return BuiltPage(html.markdown(), finish, data)

    def finish_site(self, site: Path) -> None:
        """Call when every page has been written to the folder."""
        write_search_index(site, self.contents)
        finish_site(site)
