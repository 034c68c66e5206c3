"""Moves a panel's handles by pointer, by arrow keys, or by a tap where they should go."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyscript.ffi import create_proxy, to_js

from valle.page.dom import listen, window

if TYPE_CHECKING:
    from typing import Any

    from valle.labs.parts import Handle, Panel
    from valle.labs.plot import Point
    from valle.page.live_lab import LiveLab

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, 1), "ArrowDown": (0, -1)}
KEY_STEP = 0.05
SHIFT_KEY_STEP = 0.5


class Dragging:
    def __init__(self, live: LiveLab, panel: Panel) -> None:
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
        element.focus(to_js({"focusVisible": False, "preventScroll": True}))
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
            self._live.settle()

    def _tap(self, event: Any) -> None:
        name, self._tapped = self._tapped, ""
        if name:
            x, y = self._point(event)
            self._live.now(lambda: self._lab.move(name, x, y))
