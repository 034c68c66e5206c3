"""Small conveniences over the browser's objects."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js
from pyscript.ffi import create_proxy, to_js

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Action = tuple[str, Callable[[], object]]

document = js.document
window = js.window

# Safari reads a blob only once the reader has agreed to save it.
BLOB_LIFE_MS = 120_000


def listen(target: Any, event: str, listener: Callable[[Any], object]) -> None:
    target.addEventListener(event, create_proxy(listener))


def later(milliseconds: int, action: Callable[[], object]) -> int:
    return window.setTimeout(create_proxy(action), milliseconds)


def element(tag: str, class_name: str = "", text: str = "") -> Any:
    made = document.createElement(tag)
    made.className = class_name
    made.textContent = text
    return made


def button(label: str, action: Callable[[], object]) -> Any:
    made = element("button", "v-button", label)
    made.type = "button"
    listen(made, "click", lambda _: action())
    return made


def rescue_focus(leaving: Any, refuge: Any) -> None:
    """Before something is hidden or removed, so that the keyboard keeps its place."""
    if leaving.matches(":focus-within"):
        refuge.focus(to_js({"preventScroll": True}))


def save_file(pieces: Any, media_type: str, name: str) -> None:
    """`pieces` is a JavaScript array of strings."""
    link = element("a")
    link.href = js.URL.createObjectURL(js.Blob.new(pieces, to_js({"type": media_type})))
    link.download = name
    link.click()
    later(BLOB_LIFE_MS, lambda: js.URL.revokeObjectURL(link.href))


def timestamp() -> str:
    """Digits that sort by time. Date.now() would overflow MicroPython's integers on its way in."""
    return "".join(sign for sign in js.Date.new().toISOString() if sign.isdigit())


def absolute(address: str) -> str:
    return js.URL.new(address, window.location.href).href
