"""Remembers the answer to each question, and reads its explanation out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from valle.page.dom import listen
from valle.page.notices import announce

if TYPE_CHECKING:
    from typing import Any

    from valle.page.store import Store


def _read_out(explanation: Any) -> None:
    """As elements, since its text would hold each formula twice. The copy takes no focus."""
    copy = explanation.cloneNode(True)
    for stop in copy.querySelectorAll("a, [tabindex]"):
        stop.removeAttribute("href")
        stop.removeAttribute("tabindex")
    announce(*list(copy.children))


def start(form: Any, store: Store, page: str) -> None:
    name = "%s question %s" % (page, form.dataset.question)

    def answered(radio: Any) -> None:
        option, before = radio.closest(".v-option"), store.get(name)
        # Reading the other options' explanations does not take a right answer away.
        right = option.dataset.right == "true" or bool(before and before["right"])
        store.put(name, {"option": int(radio.value), "right": right})
        _read_out(option.querySelector(".v-explanation"))

    def show_saved(changed: str) -> None:
        if changed == name:
            record = store.get(name)
            for number, radio in enumerate(form.querySelectorAll("input")):
                radio.checked = record is not None and record["option"] == number

    listen(form, "change", lambda event: answered(event.target))
    store.on_outside_change.append(show_saved)
    chosen_early = form.querySelector("input:checked")
    if chosen_early is not None:
        answered(chosen_early)
    elif store.text(name):
        show_saved(name)
