"""The source of regresion's functions, as a beginner should see it: without annotations."""

import ast
from functools import cache

from valle.runtime.cache import PACKAGE

REGRESION = PACKAGE.parent / "regresion"


def without_annotations(function: ast.FunctionDef, lines: list[str]) -> str:
    arguments = function.args
    for argument in (*arguments.args, *arguments.kwonlyargs):
        argument.annotation = None
    body = lines[function.body[0].lineno - 1 : function.end_lineno]
    return "\n".join([f"def {function.name}({ast.unparse(arguments)}):", *body])


@cache
def functions_in(source: str) -> dict[str, str]:
    return {
        node.name: without_annotations(node, source.splitlines())
        for node in ast.parse(source).body
        if isinstance(node, ast.FunctionDef)
    }


def taught_functions() -> dict[str, str]:
    functions: dict[str, str] = {}
    for path in sorted(REGRESION.glob("*.py")):
        functions |= functions_in(path.read_text(encoding="utf-8"))
    return functions
