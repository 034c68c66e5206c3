"""The labs: pure state and drawing, the same in CPython and in MicroPython."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from valle.labs.lab import Lab

NAMES = ("bola", "valle", "pendiente", "campanas", "geometria")
_MODULES = ("ball", "valley", "slope", "bells", "budget")


def create(name: str) -> Lab:
    """A lab in its starting state. Only its own module is imported."""
    if name not in NAMES:
        raise ValueError("Unknown lab '%s'. The labs are: %s" % (name, ", ".join(NAMES)))
    module = __import__("valle.labs." + _MODULES[NAMES.index(name)], None, None, ["LAB"])
    return module.LAB()
