"""Brings a lab's first frame to life."""

from __future__ import annotations

from typing import TYPE_CHECKING

from valle.page.dragging import Dragging
from valle.page.live_lab import LiveLab

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any


def start(element: Any, achieved: Iterable[str], on_achieved: Callable[[str], object]) -> None:
    """Make a lab answer to input. `achieved` holds the tries ticked on earlier visits."""
    live = LiveLab(element, on_achieved)
    for name in achieved:
        live.tick(name)
    for panel in live.lab.panels:
        if panel.handles:
            Dragging(live, panel)
    element.setAttribute("data-live", "")
