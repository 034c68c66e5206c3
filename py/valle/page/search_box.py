"""The search dialog: its field, its results and their keys."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from pyscript.ffi import create_proxy

from valle.page.dom import absolute, element, listen, window
from valle.texts import search as words

if TYPE_CHECKING:
    from typing import Any

MOST_RESULTS = 15
ARROWS = {"ArrowDown": 1, "ArrowUp": -1}


def highlighted(class_name: str, pieces: list[str]) -> Any:
    made = element("span", class_name)
    for number, piece in enumerate(pieces):
        made.append(element("mark", "", piece) if number % 2 else piece)
    return made


def summary(query: str, found: dict[str, Any]) -> str:
    total = found["total"]
    if not total:
        return words.NOTHING.format(query)
    if found["approximate"]:
        return words.APPROXIMATE.format(query)
    if total > MOST_RESULTS:
        return words.FIRST_OF_MANY.format(MOST_RESULTS, total)
    return words.ONE if total == 1 else words.MANY.format(total)


class SearchBox:
    def __init__(self, dialog: Any, root: str) -> None:
        self.dialog = dialog
        self.root = root
        self.field = dialog.querySelector("input")
        self.status = dialog.querySelector("[role=status]")
        self.results = dialog.querySelector("ol")
        self.index: Any = None
        self.loading = False
        listen(self.field, "input", lambda _: self.update())
        listen(dialog, "keydown", self.key)
        listen(dialog, "click", self.click)

    def open(self) -> None:
        if not self.dialog.open:
            self.dialog.showModal()
            self.field.select()
        self.update()

    def load(self) -> None:
        self.status.textContent = words.LOADING
        if not self.loading:
            self.loading = True
            loading = window.valleLoadSearch(absolute(self.root + "busqueda.json"))
            loading.then(create_proxy(self.loaded), create_proxy(self.failed))

    def loaded(self, index: Any) -> None:
        self.index = index
        self.update()

    def failed(self, _: Any) -> None:
        self.loading = False
        self.status.textContent = words.FAILED

    def update(self) -> None:
        if self.index is None:
            self.load()
            return
        query = self.field.value.strip()
        found = json.loads(self.index.find(query, MOST_RESULTS))
        self.results.replaceChildren(*[self.item(result) for result in found["results"]])
        self.results.scrollTop = 0
        self.status.textContent = summary(query, found) if query else words.HINT

    def item(self, result: dict[str, Any]) -> Any:
        link = element("a")
        link.href = self.root + result["address"]
        link.append(
            highlighted("v-search-title", result["title"]),
            element("span", "v-search-page", result["page"] or words.LESSON_START),
            highlighted(
                "v-search-code" if result["isCode"] else "v-search-text", result["extract"]
            ),
        )
        item = element("li")
        item.append(link)
        return item

    def key(self, event: Any) -> None:
        # Left to the field, Escape would only empty it.
        if event.key == "Escape":
            self.dialog.close()
        elif event.key in ARROWS:
            self.move(ARROWS[event.key])
        elif event.key == "Enter" and self.field.matches(":focus"):
            if self.results.firstChild:
                self.results.querySelector("a").click()
        else:
            return
        event.preventDefault()

    def move(self, step: int) -> None:
        stops = list(self.dialog.querySelectorAll("input, a"))
        here = [number for number, stop in enumerate(stops) if stop.matches(":focus")] or [0]
        stops[(here[0] + step) % len(stops)].focus()

    def click(self, event: Any) -> None:
        """The dialog itself is only hit through its backdrop."""
        if event.target.matches("dialog") or event.target.closest("a"):
            self.dialog.close()
