"""A lab on the page: input goes to the lab, and its view comes back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyscript.ffi import create_proxy

from valle import texts
from valle.labs import create
from valle.labs.parts import Button
from valle.page.dom import listen, window

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from valle.labs.lab import View

QUIET_MS = 700  # A screen reader hears the sentence once the lab has been still this long.
# New text makes the browser lay out the whole lesson, so during a drag it changes only this often.
TEXT_MS = 70
FRAME_SECONDS = 1 / 60
LONGEST_FRAME_SECONDS = 0.1  # A tab that was hidden carries on from where it stopped.


def _index(root: Any, attribute: str) -> dict[str, Any]:
    found = root.querySelectorAll("[%s]" % attribute)
    return {element.getAttribute(attribute): element for element in found}


class LiveLab:
    """Draws at most once an animation frame, and only writes what has changed."""

    def __init__(self, root: Any, on_achieved: Callable[[str], object]) -> None:
        self.root = root
        self.lab = create(root.getAttribute("data-lab"))
        self.parts = _index(root, "data-part")
        self._tries = _index(root, "data-try")
        self._ticked: set[str] = set()
        self._on_achieved = on_achieved
        self._shown = self.lab.view()
        self._inputs: dict[str, Callable[[], None]] = {}
        self._waiting = False
        self._clock = 0.0
        self._text_written_at = 0.0
        self._news = ""
        self._timer = 0
        self._calm = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._draw_proxy = create_proxy(self._draw)
        self._announce_proxy = create_proxy(self._announce)
        for part in self.lab.layout.leaves():
            if isinstance(part, Button):
                self._wire_button(part.name)
        listen(root, "input", self._adjust)
        listen(root, "change", lambda _: self.settle())
        for control in root.querySelectorAll(":disabled"):
            control.disabled = False

    def _wire_button(self, name: str) -> None:
        listen(self.parts[name], "click", lambda _: self.now(getattr(self.lab, name)))

    def _adjust(self, event: Any) -> None:
        name, value = event.target.getAttribute("data-control"), float(event.target.value)
        # The reader has moved this control, so what was last written to it no longer holds.
        self._shown.pop((name + "-slider", "value"), None)
        self.soon(name, lambda: self.lab.adjust(name, value))

    def soon(self, name: str, action: Callable[[], None]) -> None:
        """Act just before the next drawing, unless a later input of this name comes first."""
        self._inputs[name] = action
        self._request_frame()

    def now(self, action: Callable[[], None]) -> None:
        self.settle()
        action()

    def settle(self) -> None:
        """A drag has ended, so the next drawing shows all of it."""
        self._take_inputs()
        self._request_frame()

    def _take_inputs(self) -> None:
        while self._inputs:
            self._inputs.popitem()[1]()

    def _request_frame(self) -> None:
        if not self._waiting:
            self._waiting = True
            window.requestAnimationFrame(self._draw_proxy)

    def _draw(self, milliseconds: float) -> None:
        self._waiting = False
        with_text = not self._inputs or milliseconds - self._text_written_at >= TEXT_MS
        if with_text:
            self._text_written_at = milliseconds
        self._take_inputs()
        seconds = (milliseconds - self._clock) / 1000 if self._clock else FRAME_SECONDS
        moving = self.lab.advance(min(seconds, LONGEST_FRAME_SECONDS), not self._calm.matches)
        self._clock = milliseconds if moving else 0
        self._write(self.lab.view() if with_text else self.lab.picture())
        for name in self.lab.achieved - self._ticked:
            self.tick(name)
            self._news = texts.TRY_ACHIEVED + " "
            self._on_achieved(name)
        window.clearTimeout(self._timer)
        if moving or not with_text:
            self._request_frame()
        else:
            self._timer = window.setTimeout(self._announce_proxy, QUIET_MS)

    def _write(self, view: View) -> None:
        for key, value in view.items():
            if value != self._shown.get(key):
                setattr(self.parts[key[0]], key[1], value)
                self._shown[key] = value

    def tick(self, name: str) -> None:
        # Saved work may name a try that this lab no longer has.
        if name in self._tries:
            self._ticked.add(name)
            self._tries[name].setAttribute("data-achieved", "")
            self.root.querySelector("[data-score]").textContent = str(len(self._ticked))

    def _announce(self) -> None:
        region, text = self.root.querySelector("[data-announcer]"), self._news + self.lab.sentence()
        self._news = ""
        if region.textContent != text:
            region.textContent = text
