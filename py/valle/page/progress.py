"""Shows progress on a lesson and on the course map, and wires up what goes with it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from valle.page.bookmark import Bookmark, lesson_title, offer_to_resume
from valle.page.dom import document, later, listen
from valle.page.meter import meter_html
from valle.page.records import kind_of

if TYPE_CHECKING:
    from typing import Any

    from valle.page.store import Store


def start(store: Store, page: dict[str, Any]) -> None:
    _Meters(store).draw()
    if document.querySelector(".v-toolbar") is not None:
        Bookmark(store, page["page"])
    if document.querySelector(".v-resume") is not None:
        offer_to_resume(store)
    for root in document.querySelectorAll("[data-work]"):
        _wire_work(root, store)


class _Meter:
    def __init__(self, box: Any) -> None:
        self.box = box
        self.goals: list[str] = box.dataset.goals.split(",")
        self.reached: list[str] = []

    def show(self, reached: list[str]) -> None:
        if reached != self.reached:
            self.reached = reached
            self.box.querySelector(".v-meter").innerHTML = meter_html(self.goals, reached)
            self.box.style.setProperty("--reached", str(len(reached) / len(self.goals)))
            self.box.toggleAttribute("data-complete", len(reached) == len(self.goals))


class _Meters:
    def __init__(self, store: Store) -> None:
        self.store = store
        boxes = document.querySelectorAll("[data-goals]:not([data-goals=''])")
        self.meters = [_Meter(box) for box in boxes]
        self.waiting = False
        store.on_any_change.append(self._changed)

    def draw(self) -> None:
        self.waiting = False
        saved = set(self.store.names())
        for meter in self.meters:
            meter.show([name for name in meter.goals if name in saved and self._is_reached(name)])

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
