"""What a rule may know about an error. Looking never runs the reader's code."""

import ast
import opcode
from functools import cached_property
from itertools import islice
from types import TracebackType
from typing import Any, NamedTuple

from ..program import Program

UNKNOWN = object()


class Step(NamedTuple):
    """One call on the way to an error. Library code has no `program`, a syntax error no `trace`."""

    program: Program | None
    line: int
    trace: TracebackType | None

    @property
    def path(self) -> str:
        return self.trace.tb_frame.f_code.co_filename if self.trace else ""

    @property
    def function(self) -> str:
        name = self.trace.tb_frame.f_code.co_name if self.trace else ""
        return "" if name.startswith("<") else name


class Failure:
    def __init__(
        self,
        error: BaseException,
        message: str,
        steps: list[Step],
        program: Program,
        programs: list[Program],
        namespace: dict[str, Any],
    ) -> None:
        self.error = error
        self.message = message
        self.steps = steps
        self.programs = programs
        self.place = next((step for step in reversed(steps) if step.program), None)
        self.program = (self.place.program if self.place else None) or program
        self.line = self.place.line if self.place else 0
        self.code = self.program.line(self.line)
        self._namespace = namespace

    @property
    def direct(self) -> bool:
        """Whether the reader's own line raised, and not a library that it called."""
        return bool(self.steps) and self.steps[-1] is self.place

    @property
    def is_deliberate(self) -> bool:
        """Whether the reader's code or the course's raised it, in words of its own."""
        if isinstance(self.node, ast.Raise):
            return True
        trace = self.steps[-1].trace if self.steps else None
        if not trace or trace.tb_frame.f_globals.get("__package__") != "regresion":
            return False
        return trace.tb_frame.f_code.co_code[trace.tb_lasti] == opcode.opmap["RAISE_VARARGS"]

    @cached_property
    def variables(self) -> dict[str, Any]:
        if self.place and self.place.trace:
            frame = self.place.trace.tb_frame
            return {**frame.f_globals, **frame.f_locals}
        return self._namespace

    @cached_property
    def tree(self) -> ast.Module:
        return self.program.parse()

    @cached_property
    def node(self) -> ast.AST | None:
        """The very expression that failed."""
        if not (self.place and self.place.trace):
            return None
        trace = self.place.trace
        span = next(islice(trace.tb_frame.f_code.co_positions(), trace.tb_lasti // 2, None))
        matches = [
            node
            for node in ast.walk(self.tree)
            if isinstance(node, ast.expr | ast.stmt)
            and (node.lineno, node.end_lineno, node.col_offset, node.end_col_offset) == span
        ]
        return matches[-1] if matches else None

    @property
    def called(self) -> Any:
        """What the failed call names, or UNKNOWN."""
        return self.value(getattr(self.node, "func", None))

    def value(self, node: ast.AST | None) -> Any:
        """The value of a plain name or literal, or UNKNOWN."""
        if isinstance(node, ast.Name):
            return self.variables.get(node.id, UNKNOWN)
        return node.value if isinstance(node, ast.Constant) else UNKNOWN

    def names(self) -> list[str]:
        """The variables that the failed expression reads."""
        nodes = ast.walk(self.node) if self.node else ()
        found = [node.id for node in nodes if isinstance(node, ast.Name)]
        return [name for name in dict.fromkeys(found) if name in self.variables]
