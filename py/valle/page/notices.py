"""What the page tells the reader outside any cell."""

from __future__ import annotations

from typing import TYPE_CHECKING

from valle import texts
from valle.page.dom import button, document, element, later, window

if TYPE_CHECKING:
    from typing import Any

    from valle.page.dom import Action


class Notes:
    """Messages in a container, at most one for each topic."""

    def __init__(self, container: Any) -> None:
        self.container = container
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
                self.shown.pop(topic).remove()


_notices = Notes(document.getElementById("v-notices"))
_status = document.getElementById("v-status")
_status_timer = 0


def notify(topic: str, text: str, *actions: Action) -> None:
    """A notice that stays until the reader closes it."""
    _notices.show(topic, text, *(actions + ((texts.CLOSE, lambda: dismiss(topic)),)))


def dismiss(topic: str) -> None:
    _notices.clear(topic)


def show_status(text: str, percent: int = 100, milliseconds: int = 0) -> None:
    """How Python's loading goes. No text hides it, and so do `milliseconds` passing."""
    global _status_timer
    window.clearTimeout(_status_timer)
    _status.hidden = not text
    _status.textContent = text
    _status.style.setProperty("--done", "%d%%" % percent)
    if milliseconds:
        _status_timer = later(milliseconds, lambda: show_status(""))


def announce(text: str) -> None:
    """For screen readers only."""
    document.getElementById("v-announcer").replaceChildren(element("p", "", text))
