"""Brings a lab's first frame to life: input goes to the lab, and its view comes back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyscript.ffi import create_proxy

from valle.labs import create
from valle.labs.parts import Button
from valle.page.dom import listen, window

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from valle.labs.parts import Handle, Panel
    from valle.labs.plot import Point

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, 1), "ArrowDown": (0, -1)}
KEY_STEP = 0.05
SHIFT_KEY_STEP = 0.5
QUIET_MS = 700  # A screen reader hears the sentence once the lab has been still this long.
FRAME_SECONDS = 1 / 60
LONGEST_FRAME_SECONDS = 0.1  # A tab that was hidden carries on from where it stopped.


def start(element: Any, achieved: Iterable[str], on_achieved: Callable[[str], object]) -> None:
    """Make a lab answer to input. `achieved` holds the tries ticked on earlier visits."""
    live = _LiveLab(element, on_achieved)
    for name in achieved:
        live.tick(name)
    for panel in live.lab.panels:
        if panel.handles:
            _Dragging(live, panel)
    element.setAttribute("data-live", "")


def _index(root: Any, attribute: str) -> dict[str, Any]:
    found = root.querySelectorAll("[%s]" % attribute)
    return {element.getAttribute(attribute): element for element in found}


class _LiveLab:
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
        self._news = ""
        self._timer = 0
        self._calm = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._draw_proxy = create_proxy(self._draw)
        self._announce_proxy = create_proxy(self._announce)
        for part in self.lab.layout.leaves():
            if isinstance(part, Button):
                self._wire_button(part.name)
        listen(root, "input", self._adjust)
        for control in root.querySelectorAll(":disabled"):
            control.disabled = False

    def _wire_button(self, name: str) -> None:
        listen(self.parts[name], "click", lambda _: self.now(getattr(self.lab, name)))

    def _adjust(self, event: Any) -> None:
        name, value = event.target.getAttribute("data-control"), float(event.target.value)
        # The reader has moved this control, so what was last written to it no longer holds.
        self._shown.pop((name + "-slider", "value"), None)
        self.now(lambda: self.lab.adjust(name, value))

    def soon(self, name: str, action: Callable[[], None]) -> None:
        """Act just before the next drawing, unless a later input of this name comes first."""
        self._inputs[name] = action
        self._request_frame()

    def now(self, action: Callable[[], None]) -> None:
        self._take_inputs()
        action()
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
        self._take_inputs()
        seconds = (milliseconds - self._clock) / 1000 if self._clock else FRAME_SECONDS
        moving = self.lab.advance(min(seconds, LONGEST_FRAME_SECONDS), not self._calm.matches)
        self._clock = milliseconds if moving else 0
        view = self.lab.view()
        for key, value in view.items():
            if value != self._shown.get(key):
                setattr(self.parts[key[0]], key[1], value)
        self._shown = view
        for name in self.lab.achieved - self._ticked:
            self.tick(name)
            self._news = "Reto conseguido. "
            self._on_achieved(name)
        window.clearTimeout(self._timer)
        if moving:
            self._request_frame()
        else:
            self._timer = window.setTimeout(self._announce_proxy, QUIET_MS)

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


class _Dragging:
    """A panel's handles, moved by pointer, by arrow keys, or by a tap where they should go."""

    def __init__(self, live: _LiveLab, panel: Panel) -> None:
        self._live = live
        self._lab = live.lab
        self._panel = panel
        self._area = live.root.querySelector('[data-plot="%s"]' % panel.name)
        self._held = ""
        self._pointer = 0
        self._grip = (0.0, 0.0)
        self._box = (0.0, 0.0, 1.0, 1.0)
        self._tapped = ""
        self._move_proxy = create_proxy(self._drag)
        for handle in panel.handles:
            self._wire_keys(handle)
        listen(self._area, "pointerdown", self._press)
        listen(self._area, "lostpointercapture", self._release)
        listen(self._area, "click", self._tap)

    def _wire_keys(self, handle: Handle) -> None:
        element = self._live.parts[handle.name]
        element.tabIndex = 0
        listen(element, "keydown", lambda event: self._nudge(handle, event))

    def _nudge(self, handle: Handle, event: Any) -> None:
        if event.key not in ARROWS or event.altKey or event.ctrlKey or event.metaKey:
            return
        event.preventDefault()
        right, up = ARROWS[event.key]
        if len(handle.axes) == 1:
            right, up = right + up, 0
        step = SHIFT_KEY_STEP if event.shiftKey else KEY_STEP
        x, y = self._lab.position(handle.name)
        self._live.now(lambda: self._lab.move(handle.name, x + right * step, y + up * step))

    def _point(self, event: Any) -> Point:
        # Page coordinates, so that the box measured at the press survives a scroll.
        left, top, width, height = self._box
        plot = self._lab.plots[self._panel.name]
        return plot.point_at((event.pageX - left) / width, (event.pageY - top) / height)

    def _press(self, event: Any) -> None:
        if event.button or self._held:
            return
        box = self._area.getBoundingClientRect()
        self._box = (box.left + window.scrollX, box.top + window.scrollY, box.width, box.height)
        names = [handle.name for handle in self._panel.handles]
        if not event.target.hasAttribute("data-handle"):
            chosen = [n for n in names if len(names) == 1 or self._live.parts[n].matches(":focus")]
            self._tapped = chosen[0] if chosen else ""
            return
        event.preventDefault()
        self._tapped = ""
        x, y = self._point(event)
        # Touch targets overlap where points crowd, so the nearest wins, not the topmost.
        self._held = min(names, key=lambda name: self._distance(name, x, y))
        plot, spot = self._lab.plots[self._panel.name], self._lab.spot(self._held)
        # The handle keeps its offset from the pointer, unless it was waiting at the edge.
        at = self._lab.position(self._held) if plot.holds(*spot) else (x, y)
        self._grip = (at[0] - x, at[1] - y)
        self._pointer = event.pointerId
        element = self._live.parts[self._held]
        element.focus()
        element.setPointerCapture(self._pointer)
        # Only while dragging: each call into Python costs, and a mouse passing by needs none.
        self._area.addEventListener("pointermove", self._move_proxy)

    def _distance(self, name: str, x: float, y: float) -> float:
        plot = self._lab.plots[self._panel.name]
        (x0, y0), (x1, y1) = plot.pixel(x, y), plot.pixel(*self._lab.spot(name))
        return (x1 - x0) ** 2 + (y1 - y0) ** 2

    def _drag(self, event: Any) -> None:
        if self._held and event.pointerId == self._pointer:
            name, (x, y), (dx, dy) = self._held, self._point(event), self._grip
            self._live.soon(name, lambda: self._lab.move(name, x + dx, y + dy))

    def _release(self, event: Any) -> None:
        if event.pointerId == self._pointer:
            self._held = ""
            self._area.removeEventListener("pointermove", self._move_proxy)

    def _tap(self, event: Any) -> None:
        name, self._tapped = self._tapped, ""
        if name:
            x, y = self._point(event)
            self._live.now(lambda: self._lab.move(name, x, y))
