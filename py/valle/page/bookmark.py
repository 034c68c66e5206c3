"""Remembers where the reader is in a lesson, and offers that place on the course map."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from valle.page import sections
from valle.page.dom import document
from valle.page.records import PLACE

if TYPE_CHECKING:
    from typing import Any

    from valle.page.store import Store


class Bookmark:
    """Saves quietly: a place is not worth a notice that it could not be saved."""

    def __init__(self, store: Store, page: str) -> None:
        self.store = store
        self.page = page
        self.anchor: str | None = None
        store.on_outside_change.append(self._changed_elsewhere)
        saved = store.get(PLACE)
        # Opening the same lesson at its top does not forget how far the reader had come.
        if saved and saved["page"] == page:
            self.anchor = ""
        sections.followers.append(self._moved)

    def _moved(self, anchor: str, title: str) -> None:
        if anchor != self.anchor and not document.hidden:
            self.anchor = anchor
            self.store.write({PLACE: {"page": self.page, "anchor": anchor, "title": title}})

    def _changed_elsewhere(self, name: str) -> None:
        # After an erasure, only moving on to another section saves a place again.
        if name == PLACE and self.store.text(PLACE):
            self.anchor = None


def _lesson_link(page: str) -> Any:
    for card in document.querySelectorAll("[data-lesson]"):
        if card.dataset.lesson == page:
            return card.querySelector("a")
    return None


def lesson_title(page: str) -> str:
    link = _lesson_link(page)
    return page if link is None else link.textContent


def offer_to_resume(store: Store) -> None:
    store.on_any_change.append(lambda name: _show_place(store) if name == PLACE else None)
    _show_place(store)


def _show_place(store: Store) -> None:
    place, box = store.get(PLACE), document.querySelector(".v-resume")
    lesson = _lesson_link(place["page"]) if place else None
    link = box.querySelector("a")
    link.hidden = lesson is None
    box.querySelector("p").hidden = lesson is not None
    if place and lesson is not None:
        address = js.URL.new(lesson.href)
        address.hash = place["anchor"]
        link.href = address.href
        where = (lesson.textContent, place["title"][:200])
        link.lastElementChild.textContent = " · ".join(part for part in where if part)
