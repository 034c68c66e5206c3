"""What can be said about a wrong result without knowing the exercise."""

import math
from collections.abc import Callable, Iterator
from typing import Any

from ..wording import count
from .brief import ITEMS, ROWS, brief
from .exercise import Case, Outcome
from .results import is_number, leaves, same, shape

# One function's cases, each with what came and what was expected.
Trials = list[tuple[Case, Outcome, Outcome]]
Pattern = Callable[[float, Case], float]


def wrong_order(trials: Trials) -> str:
    if all(
        expected.is_tuple and same(got.value, expected.value[::-1], case.rtol, case.atol)
        for case, got, expected in trials
    ):
        return "Los valores son correctos, pero los devuelves en el orden contrario."
    return ""


def wrong_form(got: Outcome, expected: Outcome) -> str:
    """A result of the wrong kind or shape, or one that is not a finite number."""
    if got.value is None:
        if got.printed:
            return (
                "Tu función escribe con `print`, pero no devuelve nada. `print` solo muestra un "
                "valor; para entregarlo hace falta `return`."
            )
        return "Tu función no devuelve nada (`None`). Entrega el resultado con `return`."
    if expected.is_tuple and isinstance(got.value, list) and len(got.value) == len(expected.value):
        for position, pair in enumerate(zip(got.value, expected.value, strict=True), 1):
            if message := _wrong_value(*pair):
                return f"Mira el resultado número {position} de los que devuelves. {message}"
        return ""
    if expected.is_tuple:
        return (
            f"Tu función debe devolver {count(len(expected.value), 'resultado')}, separados por "
            "comas tras el `return`."
        )
    if got.is_tuple and is_number(expected.value):
        return (
            "Se esperaba un solo número, pero una coma convierte tu resultado en una tupla. "
            "Mira si sobra, o si es de un decimal que debe llevar punto."
        )
    return _wrong_value(got.value, expected.value)


def _wrong_value(got: Any, expected: Any) -> str:
    if isinstance(got, dict) and isinstance(expected, dict):
        if got.keys() == expected.keys():
            return ""
        return f"Las claves del diccionario deben ser `{brief(list(expected))}`."
    if _kind(got) != _kind(expected):
        message = f"Se esperaba {_kind(expected)} y ha llegado {_kind(got)}."
        if is_number(expected) and set(shape(got) or ()) == {1}:
            message += " Saca el número del array, por ejemplo con `.item()`."
        return message
    ours, theirs = shape(got), shape(expected)
    if ours and theirs and ours != theirs:
        return _wrong_shape(ours, theirs)
    if _any(got, math.isnan) and not _any(expected, math.isnan):
        return (
            "El resultado contiene `nan` («no es un número»). Sale de operaciones como 0/0, la "
            "raíz o el logaritmo de un negativo, o de un descenso que diverge."
        )
    if _any(got, math.isinf) and not _any(expected, math.isinf):
        return (
            "El resultado contiene `inf` (infinito). Busca una división entre cero, el logaritmo "
            "de cero o un valor que crece sin freno."
        )
    return ""


def _any(value: Any, test: Callable[[float], bool]) -> bool:
    return any(isinstance(leaf, float) and test(leaf) for leaf in leaves(value))


def _kind(value: Any) -> str:
    if isinstance(value, bool):
        return "un valor `True` o `False`"
    if is_number(value):
        return "un solo número"
    if shape(value) != ():
        return "una lista o un array"
    if callable(value):
        return "una función sin llamar (le faltan los paréntesis)"
    names: dict[type, str] = {str: "un texto", dict: "un diccionario", type(None): "`None`"}
    return names.get(type(value), f"un objeto `{type(value).__name__}`")


def _wrong_shape(got: tuple[int, ...], expected: tuple[int, ...]) -> str:
    if len(got) == len(expected) == 1:
        return f"El resultado tiene {count(got[0], 'valor', 'valores')} y debe tener {expected[0]}."
    message = f"El resultado tiene forma `{got}` y debe tener forma `{expected}`."
    if len(expected) == 1 and got in ((*expected, 1), (1, *expected)):
        return f"{message} Le sobra una dimensión: quítala con `.ravel()`."
    if expected == (*got, 1):
        return f"{message} Conviértelo en una columna con `.reshape(-1, 1)`."
    if len(expected) == 1 and got == expected * 2:
        return (
            f"{message} Suele pasar al operar una columna `(n, 1)` con un vector `(n,)`: NumPy "
            "combina todos con todos. Aplana la columna con `.ravel()`."
        )
    if got == expected[::-1]:
        return f"{message} Las filas y las columnas están intercambiadas."
    return message


def _size(case: Case) -> int:
    """How many data the case has, or 0 if its arguments do not say."""
    sized = (value for value in case.arguments if isinstance(value, list) or shape(value))
    return len(next(sized, ()))


PATTERNS: list[tuple[Pattern, str]] = [
    (
        lambda v, case: -v,
        "tiene el signo cambiado. ¿Sobra un signo menos, o hay una resta al revés?",
    ),
    (lambda v, case: v * 2, "es el doble del esperado. ¿Sobra un factor 2?"),
    (lambda v, case: v / 2, "es la mitad del esperado. ¿Falta un factor 2?"),
    (
        lambda v, case: v * (_size(case) or math.nan),
        "es el esperado multiplicado por el número de datos. ¿Has sumado en vez de promediar?",
    ),
    (
        lambda v, case: v / _size(case),
        "es el esperado dividido entre el número de datos. ¿Sobra una división o una media?",
    ),
    (lambda v, case: v * v, "es el cuadrado del esperado. ¿Falta una raíz?"),
    (lambda v, case: math.sqrt(v), "es la raíz cuadrada del esperado. ¿Sobra una raíz?"),
]


def pattern(trials: Trials) -> str:
    """A relation between the results and the right ones that holds in every case."""
    if len(trials) < 2 or any(got.fault for _, got, _ in trials):
        return ""
    if all(got.matches(trials[0][1], case) for case, got, _ in trials):
        return (
            "Tu función devuelve lo mismo con todas las entradas. Calcula el resultado a partir "
            "de sus parámetros, no con números fijos ni con variables de fuera."
        )
    # One wrong case could fit a pattern by chance.
    if sum(not got.matches(expected, case) for case, got, expected in trials) < 2:
        return ""
    for change, words in PATTERNS:
        if all(_follows(change, *trial) for trial in trials):
            return f"En todas las pruebas tu resultado {words}"
    if all(_is_rounded(*trial) for trial in trials):
        return "Tu resultado parece redondeado. Devuélvelo con todos sus decimales."
    return ""


def _follows(change: Pattern, case: Case, got: Outcome, expected: Outcome) -> bool:
    try:
        changed = [change(value, case) for value in leaves(expected.value)]
    except (TypeError, ValueError, ArithmeticError):
        return False
    return same(leaves(got.value), changed, case.rtol, case.atol)


def _is_rounded(case: Case, got: Outcome, expected: Outcome) -> bool:
    def rounder(digits: int) -> Pattern:
        return lambda value, case: round(value, digits)

    return any(_follows(rounder(digits), case, got, expected) for digits in range(1, 7))


def hidden_difference(case: Case, got: Any, expected: Any) -> str:
    """Point at the first difference when it lies past what the verdict has room to show."""
    for path, ours, theirs in _differences(case, got, expected, ()):
        if any(i >= ROWS for i in path[:-1]) or any(i >= ITEMS for i in path[-1:]):
            return (
                f"La primera diferencia está en la posición `{list(path)}`: se esperaba "
                f"`{brief(theirs)}` y ha llegado `{brief(ours)}`."
            )
        break
    return ""


def _differences(
    case: Case, got: Any, expected: Any, path: tuple[int, ...]
) -> Iterator[tuple[tuple[int, ...], Any, Any]]:
    if isinstance(got, list) and isinstance(expected, list) and len(got) == len(expected):
        for i, (ours, theirs) in enumerate(zip(got, expected, strict=True)):
            yield from _differences(case, ours, theirs, (*path, i))
    elif not same(got, expected, case.rtol, case.atol):
        yield path, got, expected
