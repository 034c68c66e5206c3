"""Shows progress on a lesson and on the course map, and wires up what goes with it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from valle.page.bookmark import Bookmark, lesson_title, offer_to_resume
from valle.page.dom import document, element, later, listen
from valle.page.meter import meter_html
from valle.page.records import kind_of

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
        Bookmark(store, page["page"])
    for card in document.querySelectorAll("[data-goals]:not([data-goals=''])"):
        meters.add(card.querySelector(".v-meter"), card.dataset.goals.split(","), drawn=True)
    meters.draw()
    if document.querySelector(".v-resume") is not None:
        offer_to_resume(store)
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
        store.on_any_change.append(self._changed)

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


def _wire_work(root: Any, store: Store) -> None:
    def panel() -> Any:
        from valle.page.work import WorkPanel

        return WorkPanel(root, store, lesson_title)

    listen(root.querySelector("input"), "change", lambda event: panel().open(event.target))
    for button in root.querySelectorAll("[data-press]"):
        listen(button, "click", lambda event: panel().press(event.currentTarget.dataset.press))
        button.disabled = False
