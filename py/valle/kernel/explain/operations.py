"""Operations on values of the wrong kind."""

import ast
import re

from ..slips import COMMA_ASSIGNMENT, POWER, pair_for_number
from .cautions import DIVERGENCE
from .failure import Failure
from .rule import Rule, suggest

NUMBER = r"(?:int|float|numpy\.\w+)"
TEXT_AND_NUMBER = (
    "Estás mezclando un texto con un número. Para calcular, convierte el texto con `float(…)`; "
    'para escribir, usa `print("texto", numero)`.'
)
LIST_ARITHMETIC = (
    "Una lista o una tupla no opera elemento a elemento. Conviértela antes con `np.array(…)`."
)


def decimal_comma(failure: Failure) -> str | None:
    """`tasa = 0,5` makes a tuple, which only fails when something uses it."""
    lines = [step.program.line(step.line) for step in failure.steps if step.program]
    sources = "\n".join(program.source for program in failure.programs)
    used = re.findall(r"\w+", " ".join(lines))
    for name, whole, decimals in COMMA_ASSIGNMENT.findall(sources):
        value = failure.variables.get(name)
        if name in used and type(value) is tuple and value == (int(whole), int(decimals)):
            return pair_for_number(name, whole, decimals)
    return None


def none_value(failure: Failure) -> str:
    nones = [name for name in failure.names() if failure.variables[name] is None]
    subject = f"`{nones[0]}`" if len(nones) == 1 else "Algo en esta línea"
    return (
        f"{subject} vale `None`, es decir, nada. Es lo que da una función que termina sin "
        "`return`, y también `print(…)`, `.append(…)` o `.sort()`."
    )


def sequence_product(failure: Failure) -> str | None:
    if not isinstance(failure.node, ast.BinOp):
        return None
    kinds = {type(failure.value(side)) for side in (failure.node.left, failure.node.right)}
    if str in kinds:
        return TEXT_AND_NUMBER
    is_literal = any(isinstance(side, ast.List) for side in (failure.node.left, failure.node.right))
    return LIST_ARITHMETIC if is_literal or kinds & {list, tuple} else None


def missing_key(failure: Failure) -> str | None:
    if not isinstance(failure.node, ast.Subscript):
        return None
    owner, key = failure.value(failure.node.value), failure.error.args[0]
    if isinstance(owner, dict):
        hint = suggest(key, map(str, owner)) if isinstance(key, str) else ""
        return f"El diccionario no tiene la clave `{key!r}`.{hint}"
    return None


def out_of_range(failure: Failure, size: str | None = None) -> str | None:
    if not failure.direct:
        return None
    owner = failure.value(getattr(failure.node, "value", None))
    if size is None and not isinstance(owner, list | tuple | str):
        return "Esa posición no existe. Se cuenta desde 0, así que la última es `len(…) - 1`."
    length = len(owner) if size is None else int(size)
    if not length:
        return "Esa posición no existe, porque no hay ningún elemento."
    return f"Esa posición no existe. Se cuenta desde 0, así que aquí van de 0 a {length - 1}."


# Causes that lie behind many different errors, so they are looked for first.
CAUSES = [
    Rule(
        "TypeError ValueError",
        r"for .*'tuple'|'tuple' and|and 'tuple'|concatenate tuple|multiply sequence"
        r"|tuple\.__format__|not '?tuple|broadcast.*\(2,\)|Got \(-?\d+, \d+\)",
        decimal_comma,
    ),
    Rule("TypeError", r"for \^|xor'", POWER, line=r"\^"),
    Rule(
        "TypeError AttributeError",
        r"\bellipsis\b",
        "Queda un hueco sin completar: cambia los `...` por tu código.",
    ),
    Rule("TypeError AttributeError", "NoneType", lambda f: none_value(f) if f.direct else None),
]

RULES = [
    Rule(
        "ZeroDivisionError",
        "",
        "Estás dividiendo entre cero. Mira cuánto vale el denominador en ese momento.",
    ),
    Rule("OverflowError", r"^\(\d+, '|int too large to convert to float|math range", DIVERGENCE),
    Rule(
        "TypeError",
        rf"concatenate str \(not \"{NUMBER}\"|'{NUMBER}' and 'str'|'str' and '{NUMBER}'",
        TEXT_AND_NUMBER,
    ),
    Rule(
        "TypeError",
        r"unsupported operand.*(?:'(?:list|tuple)' and '(?:list|int|float)'"
        r"|'(?:int|float)' and '(?:list|tuple)')|concatenate list \(not \"(?:int|float)"
        r"|bad operand type for .*'list'|instances of 'list' and '(?:int|float)'",
        LIST_ARITHMETIC,
    ),
    Rule("TypeError", "can't multiply sequence by non-int", sequence_product),
    Rule(
        "TypeError",
        r"unsupported operand.*'(?:function|method|builtin_function_or_method)'",
        "Estás operando con una función en vez de con su resultado. Llámala con paréntesis, como "
        "en `x.mean()`.",
    ),
    Rule(
        "ValueError",
        r"could not convert string to float: (?:np\.str_\()?'(-?\d+),(\d+)'",
        "El texto `{0},{1}` lleva coma decimal y Python espera un punto. Cámbiala antes con "
        '`.replace(",", ".")`.',
    ),
    Rule(
        "ValueError",
        r"could not convert string to float: (?:np\.str_\()?('.{0,60}')",
        "Hace falta un número y ha llegado el texto `{0}`. Si está en una tabla, quita esa columna "
        "o conviértela en números.",
    ),
    Rule(
        "ValueError",
        r"invalid literal for int\(\) with base 10: (.{1,60})",
        "El texto `{0}` no es un número entero. Si lleva decimales, usa `float(…)`, con punto.",
    ),
    Rule(
        "TypeError IndexError",
        r"float\d*' object cannot be interpreted as an integer|indices must be integers or slices, "
        r"not (?:numpy\.)?float|slice indices must be integers|or a single integer, got '[\d.]+'",
        "Aquí hace falta un número entero. `/` siempre da decimales: usa `//` o `int(…)`.",
    ),
    Rule(
        "TypeError",
        rf"^'{NUMBER}' object is not iterable",
        "Un solo número no se puede recorrer. Hace falta una lista, un array o, para repetir `n` "
        "veces, `range(n)`.",
    ),
    Rule(
        "TypeError IndexError",
        rf"'{NUMBER}' object is not subscriptable|invalid index to scalar",
        "Estás usando corchetes con un solo número, que no tiene posiciones.",
    ),
    Rule(
        "TypeError ValueError",
        rf"(?:too many|not enough) values to unpack|cannot unpack non-iterable {NUMBER}",
        lambda failure: (
            "Debe haber tantos nombres para recoger los valores como valores llegan. Cuenta unos y "
            "otros."
            if failure.direct
            else None
        ),
    ),
    Rule(
        "ValueError",
        "math domain error|expected a (?:positive|nonnegative) input",
        "Esa función no admite ese valor: no hay raíz de un negativo, ni logaritmo de un negativo "
        "o de cero.",
        line=r"sqrt|log",
    ),
    Rule("IndexError", r"(?:list|tuple|string) (?:assignment )?index out of range", out_of_range),
    Rule("IndexError", r"out of bounds for axis \d+ with size (\d+)", out_of_range),
    Rule("KeyError", "", missing_key),
    Rule(
        "TypeError",
        "list indices must be integers or slices, not tuple",
        "Una lista solo admite un índice. Para usar `[fila, columna]`, conviértela con "
        "`np.array(…)`.",
    ),
    Rule(
        "TypeError",
        rf"object of type '{NUMBER}' has no len",
        "`len` cuenta los elementos de una lista o un array, y ha recibido un solo número.",
    ),
    Rule(
        "TypeError",
        "'(?:tuple|str)' object does not support item assignment",
        "Una tupla o un texto no se pueden modificar. Una lista, escrita entre corchetes, sí.",
    ),
    Rule(
        "ValueError",
        "(?:arg is an empty sequence|iterable argument is empty|zero-size array to reduction)",
        "No hay ningún valor entre los que elegir. Revisa el filtro o el corte anterior.",
    ),
    Rule(
        "ValueError",
        "Invalid format specifier|Unknown format code",
        "Ese formato no vale para este valor. Un número con dos decimales es `:.2f`, con punto; "
        "un texto no necesita formato.",
    ),
]
