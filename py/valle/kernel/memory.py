"""Gets memory back after a MemoryError."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .program import Namespace

HUGE_BYTES = 50_000_000
COLLECTIONS = (list, tuple, dict, set)


def sizes(namespace: Namespace) -> dict[str, int]:
    growable = (*COLLECTIONS, str)
    return {name: len(value) for name, value in namespace.items() if type(value) in growable}


def release(error: BaseException, namespace: Namespace, before: dict[str, int]) -> list[str]:
    """Drop the failed calls' locals, and the collections that have grown huge since `before`.
    Returns the names of the latter."""
    trace = error.__traceback__
    while trace:
        try:  # noqa: SIM105 (there may be no memory to import contextlib)
            trace.tb_frame.clear()
        except RuntimeError:  # the frame is still running
            pass
        trace = trace.tb_next
    huge = [
        name
        for name, size in sizes(namespace).items()
        if size > before.get(name, 0) and _weight(namespace[name]) > HUGE_BYTES
    ]
    for name in huge:
        del namespace[name]
    return huge


def _weight(value: Any, depth: int = 3) -> int:
    """An estimate that takes one item as typical of all."""
    size = sys.getsizeof(value)
    if depth and isinstance(value, COLLECTIONS) and value:
        items: Any = value.values() if isinstance(value, dict) else value
        sample = next(iter(items) if isinstance(value, set) else reversed(items))
        size += len(value) * _weight(sample, depth - 1)
    return size
