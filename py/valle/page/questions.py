"""Remembers the answer to each question, and reads its explanation out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from valle.page.dom import listen
from valle.page.notices import announce

if TYPE_CHECKING:
    from typing import Any

    from valle.page.store import Store


def start(form: Any, store: Store, page: str) -> None:
    name = "%s question %s" % (page, form.dataset.question)

    def answered(event: Any) -> None:
        option = event.target.closest(".v-option")
        store.put(
            name, {"option": int(event.target.value), "right": option.dataset.right == "true"}
        )
        announce(option.querySelector(".v-explanation").innerText)

    def show_saved(changed: str) -> None:
        if changed == name:
            record = store.get(name)
            for number, radio in enumerate(form.querySelectorAll("input")):
                radio.checked = record is not None and record["option"] == number

    listen(form, "change", answered)
    store.watchers.append(show_saved)
    if store.text(name):
        show_saved(name)
