"""One page's Python: runs cells, checks exercises and reports plain data.

Importing this module is on the way to the first result, so whatever a plain run does not need is
imported where it is used.
"""

from __future__ import annotations

import sys

from . import memory, network, nonfinite, values
from .console import Console
from .outputs import Channel
from .program import Program
from .surroundings import FIGURES, Surroundings, choose_backend

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .grading.exercise import Exercise
    from .outputs import Output
    from .program import Namespace

    Result = dict[str, Any]

DIGITS_AS_ZERO = str.maketrans("123456789", "0" * 9)


class Session:
    """`emit` receives each output, `ask` answers input(), and `pause` may raise
    KeyboardInterrupt while the code sleeps."""

    def __init__(
        self,
        emit: Callable[[Output], object],
        ask: Callable[[str], str] | None = None,
        pause: Callable[[], object] | None = None,
    ) -> None:
        self.variables: Namespace = {"__name__": "__main__"}
        self._latest = self.variables
        self._programs: dict[str, Program] = {}
        self._channel = Channel(emit)
        self._console = Console(self._channel, ask, pause)
        self._sizes: dict[str, int] = {}
        choose_backend()
        network.guard()

    def run(self, cell_id: str, source: str, isolated: bool = False) -> Result:
        """Run a cell, in a copy of the variables if `isolated`."""
        return self._guarded(lambda: self._execute(Program(cell_id, source), isolated), isolated)

    def check(self, cell_id: str, source: str, exercise: Exercise) -> Result:
        """Run an answer in a copy of the variables, then emit its verdict."""
        result = self._guarded(lambda: self._grade(Program(cell_id, source), exercise), True)
        return {"verdict": None, **result}

    def prove(self, exercise: Exercise, starter: str) -> list[str]:
        """What is wrong with an exercise, for its author. Emits nothing."""
        from .grading.proof import faults

        def work() -> Result:
            self._channel.muted = True
            program = Program("starter", starter)
            found = faults(exercise, self._channel, lambda: self._grade(program, exercise))
            return {"faults": found}

        latest = self._latest
        try:
            return self._guarded(work, True).get("faults", ["the proof was interrupted"])
        finally:
            self._latest = latest

    def quote(self, field: str) -> str:
        """An f-string field, worked out where the last run left off and written for prose."""
        from .quoting import quote

        return quote(field, self._latest)

    def complete(self, text_before_cursor: str) -> list[dict[str, str]]:
        from .completion import complete

        return complete(text_before_cursor, {**self._latest, **self.variables})

    def flush(self) -> None:
        """Emit any text that is waiting. Safe to call in the middle of a run."""
        self._channel.flush()

    def _guarded(self, work: Callable[[], Result], isolated: bool) -> Result:
        surroundings = Surroundings()
        try:
            self._channel.reset()
            surroundings.borrow(self._channel, self._console, self._warn)
            if isolated:
                surroundings.protect_settings()
            return work()
        except KeyboardInterrupt:
            return {"state": "stopped", "line": None, "error": None}
        finally:
            while True:
                try:
                    surroundings.give_back()
                    self._channel.flush()
                    break
                except KeyboardInterrupt:
                    continue

    def _execute(self, program: Program, isolated: bool, hidden: tuple[str, ...] = ()) -> Result:
        self._programs[program.filename] = program
        self._latest = dict(self.variables) if isolated else self.variables
        try:
            codes = program.compile()
            if isolated:
                from .isolation import isolate

                self._latest = isolate(self.variables, codes)
                for name in hidden:
                    self._latest.pop(name, None)
            self._sizes = memory.sizes(self._latest)
            before = dict(self._latest)
            for code in codes:
                value = eval(code, self._latest)
            values.show(value, self._channel)
            if FIGURES in sys.modules:
                sys.modules[FIGURES].show_open()
            self._notice_nonfinite(program, before)
            self._notice_slips(program)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            report = self._describe(error, program)
            self._channel.send(report)
            return {"state": "error", "line": report["mark"], "error": report["name"]}
        return {"state": "done", "line": None, "error": None}

    def _notice_nonfinite(self, program: Program, before: Namespace) -> None:
        if "RuntimeWarning" in self._channel.warnings.values():
            return
        shown = "".join(self._channel.shown)
        if text := nonfinite.notice(program.source, shown, before, self._latest):
            self._channel.notice(text)

    def _notice_slips(self, program: Program) -> None:
        # This rough look spares nearly every run the import and a second parse.
        if "^" in program.source or "0,0" in program.source.translate(DIGITS_AS_ZERO):
            from . import slips

            if text := slips.notice(program):
                self._channel.notice(text)

    def _grade(self, program: Program, exercise: Exercise) -> Result:
        from .grading.exercise import Marker
        from .grading.verdict import judge

        marker = Marker(exercise, self._channel)
        # A lesson function of the same name must not answer for the reader.
        result = self._execute(program, True, hidden=marker.names)
        verdict = judge(
            marker,
            program,
            self._latest,
            crashed=result["state"] == "error",
            describe=lambda error: self._describe(error, program),
        )
        self._channel.send(verdict)
        return {
            **result,
            "line": result["line"] or verdict["line"],
            "verdict": "pass" if verdict["passed"] else "fail",
        }

    def _describe(self, error: BaseException, program: Program) -> Output:
        exhausted = isinstance(error, MemoryError)
        dropped = memory.release(error, self._latest, self._sizes) if exhausted else []
        from .reports import error_report

        return error_report(error, program, self._programs, self._latest, dropped)

    def _warn(
        self, message: object, category: type[Warning], path: str, line: int, *rest: object
    ) -> None:
        if not self._channel.muted:
            from .reports import warn

            warn(str(message), category, path, line, self._programs, self._channel)
