"""The reader's own table. This side keeps the file; the kernel reads it and writes the forms."""

from __future__ import annotations

from typing import TYPE_CHECKING


if TYPE_CHECKING:
    from typing import Any


def start(element: Any, notebook: Any) -> None:
    for control in element.querySelectorAll(":disabled"):
        control.disabled = False
