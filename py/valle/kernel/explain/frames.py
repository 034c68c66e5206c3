"""Mistakes with pandas' tables."""

import ast
import re

from .failure import Failure
from .rule import Rule, suggest

COLUMNS_LISTED = 12


def missing_label(failure: Failure) -> str | None:
    if not isinstance(failure.node, ast.Subscript):
        return None
    owner, key = failure.value(failure.node.value), failure.error.args[0]
    if type(owner).__name__ == "Series" and isinstance(key, int):
        return f"Ninguna fila lleva la etiqueta {key}. Para ir por posición, usa `.iloc[{key}]`."
    if type(owner).__name__ != "DataFrame":
        return None
    if isinstance(key, tuple):
        return 'Para elegir varias columnas hacen falta dos corchetes: `tabla[["a", "b"]]`.'
    if isinstance(key, int):
        return f"Los corchetes de una tabla eligen columnas. La fila se pide con `.iloc[{key}]`."
    columns = [str(column) for column in owner.columns]
    listed = ", ".join(f"`{column}`" for column in columns[:COLUMNS_LISTED])
    listed += "…" * (len(columns) > COLUMNS_LISTED)
    if re.search("not in index|are in the", failure.message):
        return f"Alguna de esas columnas no está en la tabla, que tiene estas: {listed}."
    hint = suggest(str(key), columns) or f" Tiene estas: {listed}."
    return f"La tabla no tiene ninguna columna `{key}`.{hint}"


RULES = [
    Rule(
        "KeyError",
        "not found in axis",
        'Para quitar una columna, usa `.drop(columns="nombre")`. Sin `columns=`, pandas busca una '
        "fila con ese nombre.",
        line=r"\.drop\((?!.*(?:columns|index|axis))",
    ),
    Rule("KeyError", "", missing_label),
    Rule(
        "InvalidIndexError",
        r"slice\(",
        "Una tabla no se corta como un array. Para ir por posición, usa `.iloc`, como en "
        "`tabla.iloc[:, 0]`.",
    ),
    Rule(
        "AttributeError",
        "'(?:Series|DataFrame)' object has no attribute 'reshape'",
        "`.reshape` es de los arrays de NumPy. Convierte antes los datos con `.to_numpy()`.",
    ),
    Rule(
        "TypeError",
        "Cannot perform reduction .* with string dtype|dtype 'str' does not support operation",
        "Alguna columna es de texto. Elige antes las de números, o añade `numeric_only=True`.",
    ),
    Rule(
        "ValueError",
        "does not match length of index|All arrays must be of the same length",
        "Todas las columnas de una tabla deben tener el mismo número de valores.",
    ),
]
