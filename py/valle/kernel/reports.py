"""Turns an exception or a warning into an output. No library's source is ever read: in the
browser each file would be a download."""

import os
import sys
from types import FrameType

from . import explain, limits
from .explain import cautions
from .explain.failure import Failure, Step
from .outputs import Channel
from .program import Program
from .wording import shorten

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .outputs import Output
    from .program import Namespace

KERNEL = os.path.dirname(__file__)
FRAMES_AT_EACH_END = 8
CODE_CHARACTERS = 300


def error_report(
    error: BaseException,
    program: Program,
    programs: dict[str, Program],
    namespace: "Namespace",
    dropped: list[str],
) -> "Output":
    """`line` and `code` are where the reader's code failed, which is in another cell if
    `elsewhere`; `mark` is the line of this cell that led there."""
    steps = _steps(error, programs)
    failure = Failure(error, _message(error), steps, program, list(programs.values()), namespace)
    why = explain.error(failure)
    if dropped:
        why = (
            "Se ha agotado la memoria. Si un bucle añade datos sin parar, ponle un límite. "
            f"Para poder seguir se ha borrado `{'`, `'.join(dropped)}`."
        )
    own = [step.line for step in steps if step.program is program]
    place = failure.place
    name = next(kind.__name__ for kind in type(error).__mro__ if kind.__name__[:1] != "_")
    return {
        "kind": "error",
        "name": name,
        "message": failure.message,
        "why": why.strip(),
        "mark": own[-1] if own else None,
        "line": place.line if place else None,
        "code": shorten(failure.code.strip(), CODE_CHARACTERS),
        "function": place.function if place else "",
        "elsewhere": bool(place and place.program and place.program.cell_id != program.cell_id),
        "frames": _frames(steps),
    }


def warn(
    message: str,
    category: type[Warning],
    path: str,
    line: int,
    programs: dict[str, Program],
    channel: Channel,
) -> None:
    kind, why = cautions.explain(category.__name__, message, channel.warnings)
    if kind in channel.warnings:
        return
    if len(channel.warnings) >= limits.WARNINGS:
        channel.notice(f"Hay más avisos: solo se muestran los primeros {limits.WARNINGS}.")
        return
    channel.warnings[kind] = category.__name__
    # A library's warning is shown at the reader's line that led to it.
    frame: FrameType | None = sys._getframe()
    while frame and path not in programs:
        path, line, frame = frame.f_code.co_filename, frame.f_lineno, frame.f_back
    code = programs[path].line(line) if path in programs else ""
    channel.send(
        {
            "kind": "warning",
            "category": category.__name__,
            "message": shorten(message.strip(), limits.MESSAGE_CHARACTERS),
            "why": why,
            "code": shorten(code.strip(), CODE_CHARACTERS),
        }
    )


def _message(error: BaseException) -> str:
    try:
        text = str(error.msg if isinstance(error, SyntaxError) else error)
    except Exception:  # the reader's own exception class may be broken too
        text = ""
    return shorten(text.strip(), limits.MESSAGE_CHARACTERS)


def _steps(error: BaseException, programs: dict[str, Program]) -> list[Step]:
    steps = []
    trace = error.__traceback__
    while trace:
        path = trace.tb_frame.f_code.co_filename
        if not path.startswith((KERNEL, "<frozen importlib")):
            steps.append(Step(programs.get(path), trace.tb_lineno or 0, trace))
        trace = trace.tb_next
    if isinstance(error, SyntaxError) and error.filename in programs:
        steps.append(Step(programs[error.filename], error.lineno or 1, None))
    return steps


def _frames(steps: list[Step]) -> list[str]:
    """The chain of calls, when there is more to it than the line already shown."""
    if len(steps) < 2:
        return []
    if len(steps) > 2 * FRAMES_AT_EACH_END:
        ends = _frames(steps[:FRAMES_AT_EACH_END]), _frames(steps[-FRAMES_AT_EACH_END:])
        return [*ends[0], "…", *ends[1]]
    return [_frame(step) for step in steps]


def _frame(step: Step) -> str:
    inside = f", en {step.function}" if step.function else ""
    if step.program:
        code = shorten(step.program.line(step.line).strip(), CODE_CHARACTERS)
        return f"Tu código, línea {step.line}{inside}: {code}"
    return f"{step.path.rpartition('site-packages/')[2]}, línea {step.line}{inside}"
