"""A cell's source, compiled so that its frames can be traced back to it."""

from __future__ import annotations

import _ast  # the ast module would slow the start

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

    Namespace = dict[str, Any]

HARMLESS_MAGICS = ("%matplotlib", "%config InlineBackend")


class Program:
    def __init__(self, cell_id: str, source: str) -> None:
        self.cell_id = cell_id
        self.lines = source.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        # A function outlives edits to its cell, so each version has a file name of its own.
        self.filename = f"<celda {cell_id} {hash(source):x}>"
        self.source = "\n".join(
            "" if line.startswith(HARMLESS_MAGICS) else line for line in self.lines
        )

    def line(self, number: int) -> str:
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""

    def parse(self) -> Any:
        return compile(self.source, self.filename, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)

    def compile(self) -> list[CodeType]:
        """The code to evaluate in order. The last gives the value to show, or None."""
        tree = self.parse()
        parts = [(tree, "exec")]
        if tree.body and self._is_shown(tree.body[-1]):
            parts.append((_ast.Expression(tree.body.pop().value), "eval"))
        return [
            compile(part, self.filename, mode, dont_inherit=True, optimize=0)
            for part, mode in parts
        ]

    def _is_shown(self, statement: Any) -> bool:
        after = self.line(statement.end_lineno).encode()[statement.end_col_offset :]
        return isinstance(statement, _ast.Expr) and not after.lstrip().startswith(b";")
