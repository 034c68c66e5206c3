"""What the page tells the reader outside any cell."""

from __future__ import annotations

from typing import TYPE_CHECKING

from valle import texts
from valle.page.dom import button, document, element, later, rescue_focus, window

if TYPE_CHECKING:
    from typing import Any

    from valle.page.dom import Action


class Notes:
    """Messages in a container, at most one for each topic."""

    def __init__(self, container: Any, refuge: Any) -> None:
        self.container = container
        # Takes the focus from a message that goes.
        self.refuge = refuge
        self.shown: dict[str, Any] = {}

    def show(self, topic: str, text: str, *actions: Action) -> None:
        self.clear(topic)
        note = self.shown[topic] = element("div", "v-note")
        note.append(element("p", "", text))
        for label, action in actions:
            note.append(button(label, action))
        self.container.append(note)

    def clear(self, *topics: str) -> None:
        for topic in topics:
            if topic in self.shown:
                note = self.shown.pop(topic)
                rescue_focus(note, self.refuge)
                note.remove()


_notices = Notes(document.getElementById("v-notices"), document.body)
_status = document.getElementById("v-status")
_status_timer = 0


def notify(topic: str, text: str, *actions: Action) -> None:
    """A notice that stays until the reader closes it."""
    focused = document.activeElement
    if not _notices.container.contains(focused):
        # Not the editor, which would bring up a phone's keyboard.
        cell = focused.closest("[data-cell]")
        _notices.refuge = focused if cell is None else cell.querySelector("[data-action=run]")
    _notices.show(topic, text, *(actions + ((texts.CLOSE, lambda: dismiss(topic)),)))
    _keep_focus_above_notices()


def dismiss(topic: str) -> None:
    if topic in _notices.shown:
        _notices.clear(topic)
        _keep_focus_above_notices()


def _keep_focus_above_notices() -> None:
    room = "calc(%dpx + 3rem)" % _notices.container.offsetHeight if _notices.shown else ""
    document.documentElement.style.scrollPaddingBottom = document.body.style.paddingBottom = room


def show_status(text: str, percent: int = 100, milliseconds: int = 0) -> None:
    """How Python's loading goes. No text hides it, and so do `milliseconds` passing."""
    global _status_timer
    window.clearTimeout(_status_timer)
    _status.hidden = not text
    _status.textContent = text
    _status.style.setProperty("--done", "%d%%" % percent)
    if milliseconds:
        _status_timer = later(milliseconds, lambda: show_status(""))


def announce(*pieces: Any) -> None:
    """Text or elements, for screen readers only. It replaces what was said before."""
    said = element("div")
    said.append(*pieces)
    document.getElementById("v-announcer").replaceChildren(said)
