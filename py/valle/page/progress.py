"""Shows progress on a lesson and on the course map, and remembers where the reader is."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from valle.page import sections
from valle.page.dom import document, element, later, listen
from valle.page.meter import meter_html
from valle.page.records import PLACE, kind_of

if TYPE_CHECKING:
    from typing import Any

    from valle.page.store import Store


def start(store: Store, page: dict[str, Any]) -> None:
    meters = _Meters(store)
    toolbar = document.querySelector(".v-toolbar")
    if toolbar is not None:
        meter = element("div", "v-meter")
        toolbar.append(meter)
        meters.add(meter, _goals_here(page), drawn=False)
        _Bookmark(store, page["page"])
    for card in document.querySelectorAll("[data-goals]:not([data-goals=''])"):
        meters.add(card.querySelector(".v-meter"), card.dataset.goals.split(","), drawn=True)
    meters.draw()
    if document.querySelector(".v-resume") is not None:
        store.followers.append(lambda name: _offer_to_resume(store) if name == PLACE else None)
        _offer_to_resume(store)
    for root in document.querySelectorAll("[data-work]"):
        _wire_work(root, store)


def _goals_here(page: dict[str, Any]) -> list[str]:
    goals = ["exercise " + cell["id"] for cell in page["cells"] if cell["exercise"]]
    for form in document.querySelectorAll("[data-question]"):
        goals.append("question " + form.dataset.question)
    for item in document.querySelectorAll("[data-try]"):
        lab = item.closest("[data-lab]").dataset.lab
        goals.append("try %s-%s" % (lab, item.getAttribute("data-try")))
    return ["%s %s" % (page["page"], goal) for goal in goals]


class _Meters:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.meters: list[tuple[Any, list[str]]] = []
        self.shown: list[list[str] | None] = []
        self.waiting = False
        store.followers.append(self._changed)

    def add(self, meter: Any, goals: list[str], drawn: bool) -> None:
        self.meters.append((meter, goals))
        self.shown.append([] if drawn else None)

    def draw(self) -> None:
        self.waiting = False
        saved = set(self.store.names())
        for number, (meter, goals) in enumerate(self.meters):
            reached = [name for name in goals if name in saved and self._is_reached(name)]
            if reached != self.shown[number]:
                self.shown[number] = reached
                meter.innerHTML = meter_html(goals, reached)
                card = meter.closest("[data-goals]")
                if card is not None:
                    card.style.setProperty("--reached", str(len(reached) / len(goals)))
                    card.toggleAttribute("data-complete", len(reached) == len(goals))

    def _is_reached(self, name: str) -> bool:
        record = self.store.get(name)
        return record is not None and (kind_of(name) != "question" or record["right"])

    def _changed(self, name: str) -> None:
        if not self.waiting and kind_of(name) in ("exercise", "question", "try"):
            self.waiting = True
            later(0, self.draw)


class _Bookmark:
    """Saves quietly: a place is not worth a notice that it could not be saved."""

    def __init__(self, store: Store, page: str) -> None:
        self.store = store
        self.page = page
        self.anchor: str | None = None
        store.watchers.append(self._changed_elsewhere)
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


def _lesson_title(page: str) -> str:
    link = _lesson_link(page)
    return page if link is None else link.textContent


def _offer_to_resume(store: Store) -> None:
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


def _wire_work(root: Any, store: Store) -> None:
    def panel() -> Any:
        from valle.page.work import WorkPanel

        return WorkPanel(root, store, _lesson_title)

    listen(root.querySelector("input"), "change", lambda event: panel().open(event.target))
    for button in root.querySelectorAll("[data-press]"):
        listen(button, "click", lambda event: panel().press(event.currentTarget.dataset.press))
        button.disabled = False
