"""Chooses what to tell the reader about an answer."""

import ast
import inspect
from collections.abc import Callable, Iterator
from typing import Any

from ..program import Program
from ..wording import count
from . import diagnosis
from .brief import brief
from .exercise import Case, Marker, Outcome

Output = dict[str, Any]
CRASHED = "El código da un error al ejecutarse. Corrígelo y vuelve a comprobar."


def judge(
    marker: Marker,
    program: Program,
    namespace: dict[str, Any],
    crashed: bool,
    describe: Callable[[BaseException], Output],
) -> Output:
    """`crashed` says that the answer raised when it ran, and that the error is on show."""
    outcomes = marker.outcomes(namespace)
    failures = marker.failures(outcomes)
    if crashed and (not failures or outcomes[failures[0]].fault == "missing"):
        return _verdict(CRASHED)
    if not failures:
        tests = count(len(outcomes), "prueba")
        return _verdict(f"Tu código da el resultado esperado en las {tests}.", passed=True)

    first = failures[0]
    case, got, expected = marker.cases[first], outcomes[first], marker.expected[first]
    if got.fault == "missing":
        return _verdict(_missing(case.name, marker, program))
    facts = _facts(case, got, expected, marker)
    # Described before the mistakes run, because that is what frees the memory after a MemoryError.
    error = describe(got.error) if got.error else None
    if message := marker.known_mistake(outcomes):
        return _verdict(message, error=None if crashed else error, **facts)
    if got.fault == "signature":
        return _verdict(_wrong_parameters(case, marker), call=facts["call"])
    if line := _unfinished_line(program, case.name):
        message = f"Falta completar `{case.name}`: cambia los `...` de la línea {line} por código."
        return _verdict(message, line=line, call=facts["call"], expected=facts["expected"])
    if error and crashed:
        return _verdict(CRASHED)
    if error:
        message = f"`{case.name}` da un error con esta entrada."
        return _verdict(message, line=error["mark"], error=error, **facts)

    trials = [
        trial
        for trial in zip(marker.cases, outcomes, marker.expected, strict=True)
        if trial[0].name == case.name
    ]
    message = (
        diagnosis.wrong_order(trials)
        or diagnosis.wrong_form(got, expected)
        or _early_return(program, case.name)
        or diagnosis.pattern(trials)
        or _tally(trials)
    )
    difference = diagnosis.hidden_difference(case, got.value, expected.value)
    return _verdict(f"{message} {difference}".strip(), **facts)


def _verdict(message: str, **details: Any) -> Output:
    blank = {"passed": False, "line": None, "call": "", "expected": "", "got": "", "error": None}
    return {"kind": "verdict", "message": message, **blank, **details}


def _parameters(name: str, marker: Marker) -> list[str]:
    try:
        return list(inspect.signature(marker.solution[name]).parameters)
    except ValueError:  # a built-in that does not tell its parameters
        return []


def _facts(case: Case, got: Outcome, expected: Outcome, marker: Marker) -> dict[str, str]:
    def shown(outcome: Outcome, digits: int) -> str:
        return brief(tuple(outcome.value) if outcome.is_tuple else outcome.value, digits)

    labels = [f"{name}=" for name in _parameters(case.name, marker)] + [""] * len(case.arguments)
    arguments = (label + brief(value) for label, value in zip(labels, case.arguments, strict=False))
    digits = 6 if shown(got, 6) != shown(expected, 6) else 12
    return {
        "call": f"{case.name}({', '.join(arguments)})",
        "expected": shown(expected, digits),
        "got": f"un error ({type(got.error).__name__})" if got.error else shown(got, digits),
    }


def _missing(name: str, marker: Marker, program: Program) -> str:
    header = f"`def {name}({', '.join(_parameters(name, marker))}):`"
    defined = [node.name for node in program.parse().body if isinstance(node, ast.FunctionDef)]
    if name in defined:
        return (
            f"Defines `{name}`, pero después usas ese nombre para otra cosa. Elige otro para ella."
        )
    others = [other for other in defined if other not in marker.solution]
    if len(others) == 1:
        return f"No encuentro `{name}`, pero sí `{others[0]}`. La función debe empezar por {header}"
    return f"No encuentro la función `{name}`. Defínela con {header}"


def _wrong_parameters(case: Case, marker: Marker) -> str:
    return (
        f"`{case.name}` debe aceptar {count(len(case.arguments), 'parámetro')}, en este orden: "
        f"`def {case.name}({', '.join(_parameters(case.name, marker))}):`"
    )


def _definitions(program: Program, name: str) -> list[ast.AST]:
    return [node for node in program.parse().body if getattr(node, "name", None) == name]


def _early_return(program: Program, name: str) -> str:
    for node in (node for function in _definitions(program, name) for node in ast.walk(function)):
        if isinstance(node, ast.For | ast.While) and isinstance(node.body[-1], ast.Return):
            return (
                f"El `return` de la línea {node.body[-1].lineno} está dentro del bucle, que por "
                "eso solo da una vuelta. Quita sangría para que quede fuera."
            )
    return ""


def _unfinished_line(program: Program, name: str) -> int | None:
    functions = _definitions(program, name)
    return min((line for function in functions for line in _gaps(function)), default=None)


def _gaps(node: ast.AST) -> Iterator[int]:
    if isinstance(node, ast.Constant) and node.value is ...:
        yield node.lineno
    elif not (isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Tuple)):  # x[..., 0]
        for child in ast.iter_child_nodes(node):
            yield from _gaps(child)


def _tally(trials: diagnosis.Trials) -> str:
    right = sum(got.matches(expected, case) for case, got, expected in trials)
    name = trials[0][0].name
    if right:
        return f"`{name}` acierta en {right} de {len(trials)} pruebas, pero falla en esta."
    return f"`{name}` no da el resultado esperado. Repasa las cuentas con esta entrada."
