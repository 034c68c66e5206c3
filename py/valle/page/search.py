"""The header's Buscar button. The search itself loads when it is first pressed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from valle.page.dom import document, listen

if TYPE_CHECKING:
    from typing import Any


def start(page: dict[str, Any]) -> None:
    dialog = document.getElementById("v-search")
    if not dialog:
        return
    box = None

    def show(_: Any = None) -> None:
        nonlocal box
        from valle.page.search_box import SearchBox

        box = box or SearchBox(dialog, page["root"])
        box.open()

    listen(document.querySelector(".v-search-button"), "click", show)
    # The browser opens it by itself for a press that comes before the page's Python.
    if dialog.open:
        show()
