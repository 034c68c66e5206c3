"""The process-wide state that a run borrows, and gives back however it ends."""

from __future__ import annotations

import builtins
import os
import sys
import time
import warnings

from . import interrupts
from .outputs import Channel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .console import Console

FIGURES = "valle.kernel.figures"
STYLE = os.path.join(os.path.dirname(__file__), "matplotlibrc")
ABSENT = object()


def choose_backend() -> None:
    os.environ["MPLBACKEND"] = f"module://{FIGURES}"
    os.environ["MATPLOTLIBRC"] = STYLE
    if matplotlib := sys.modules.get("matplotlib"):
        matplotlib.rc_file(STYLE)
        matplotlib.use(os.environ["MPLBACKEND"])


class Surroundings:
    """Each change is noted before it is made and can be undone twice, since Detener may land
    between any two steps."""

    def __init__(self) -> None:
        self._undo: list[Callable[[], object]] = []

    def borrow(self, channel: Channel, console: Console, on_warning: Callable[..., None]) -> None:
        interrupts.protect_imports(self._undo)
        self._replace(Channel, "active", channel)
        self._replace(channel, "muted", channel.muted)
        self._replace(sys, "stdout", channel.stdout)
        self._replace(sys, "stderr", channel.stderr)
        self._replace(time, "sleep", console.sleep)
        self._replace(warnings, "showwarning", on_warning)
        for name in ("input", "display", "help", "exit"):
            self._replace(builtins, name, getattr(console, name))
        self._replace(builtins, "quit", console.exit)
        # Touching the filters makes Python forget which warnings earlier runs gave.
        warnings.simplefilter("default", append=True)
        self._undo.append(_close_figures)

    def protect_settings(self) -> None:
        """Also give back the settings of warnings, NumPy and matplotlib."""
        self._replace(warnings, "filters", list(warnings.filters))
        if numpy := sys.modules.get("numpy"):
            printing, errors = numpy.get_printoptions(), numpy.geterr()
            self._undo.append(lambda: numpy.set_printoptions(**printing))
            self._undo.append(lambda: numpy.seterr(**errors))
        else:
            self._undo.append(_reset_numpy)
        matplotlib = sys.modules.get("matplotlib")
        style = list(dict.items(matplotlib.rcParams)) if matplotlib else None
        self._undo.append(lambda: _restore_style(style))

    def give_back(self) -> None:
        while self._undo:
            self._undo[-1]()
            self._undo.pop()

    def _replace(self, owner: object, name: str, value: object) -> None:
        before = getattr(owner, name, ABSENT)
        if before is ABSENT:
            self._undo.append(lambda: vars(owner).pop(name, None))
        else:
            self._undo.append(lambda: setattr(owner, name, before))
        setattr(owner, name, value)


def _close_figures() -> None:
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        pyplot.close("all")


def _reset_numpy() -> None:
    if numpy := sys.modules.get("numpy"):
        numpy.set_printoptions(
            precision=8, threshold=1000, edgeitems=3, linewidth=75, suppress=False, legacy=False
        )
        numpy.seterr(all="warn", under="ignore")


def _restore_style(style: list[tuple[str, object]] | None) -> None:
    if matplotlib := sys.modules.get("matplotlib"):
        # As a plain dict, to skip validating some 300 settings on each move of a slider.
        dict.update(matplotlib.rcParams, style or dict.items(matplotlib.rcParamsOrig))
