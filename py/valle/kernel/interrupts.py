"""Holds Detener back until an import ends. A library cut off half way through its import, such
as NumPy or pandas, can never be imported again."""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]  # the signal module would slow the start
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import FrameType


def protect_imports(undo: list[Callable[[], object]]) -> None:
    """Take over SIGINT, adding to `undo` the step that hands it back."""
    before = _signal.getsignal(_signal.SIGINT)
    undo.append(lambda: _handle_with(before))
    _handle_with(_on_interrupt)


def _handle_with(handler: object) -> None:
    try:
        _signal.signal(_signal.SIGINT, handler)
    except ValueError:  # signals only reach the main thread
        return


def _on_interrupt(number: int, frame: FrameType | None) -> None:
    importer = None
    while frame:
        if frame.f_code.co_name == "_find_and_load":
            importer = frame.f_back
        frame = frame.f_back
    if importer is None:
        raise KeyboardInterrupt
    # Tracing wakes us at the importer's next step, and an exception there turns it off again.
    importer.f_trace = _interrupt
    sys.settrace(lambda *event: None)


def _interrupt(*event: object) -> None:
    raise KeyboardInterrupt
