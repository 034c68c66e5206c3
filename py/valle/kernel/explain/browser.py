"""What the browser's Python cannot do, and what it can."""

import sys

from .failure import Failure
from .rule import Rule, nearest

LIBRARIES = ("numpy", "matplotlib", "sklearn", "scipy", "pandas", "regresion")
AVAILABLE = (
    "Tienes NumPy, matplotlib, scikit-learn, SciPy, pandas y la biblioteca estándar de Python."
)
NO_INSTALLING = f"Aquí no se instalan paquetes. {AVAILABLE}"
OWN_DATA = "Para usar una tabla tuya, cárgala en la página «Tus datos»."
TOO_LARGE = (
    "Has pedido un array o una lista que no cabe en la memoria del navegador. Reduce el tamaño: "
    "cada millón de números ocupa 8 MB."
)
IMPORTS = {
    "np": "import numpy as np",
    "pd": "import pandas as pd",
    "plt": "import matplotlib.pyplot as plt",
    "scikit": "import sklearn",
    "scikit_learn": "import sklearn",
}


def missing_module(failure: Failure, name: str) -> str:
    package, _, inner = name.partition(".")
    if package in IMPORTS:
        return f"Esa biblioteca se importa así: `{IMPORTS[package]}`."
    if name.startswith("matplotlib.") and nearest(inner, ["pyplot"]):
        return f"Esa biblioteca se importa así: `{IMPORTS['plt']}`."
    if package in sys.stdlib_module_names and not inner:
        return f"`{package}` es parte de Python, pero no funciona dentro del navegador."
    if inner and package in LIBRARIES:
        return f"`{package}` está disponible, pero no contiene `{inner}`. Revisa cómo se escribe."
    if other := nearest(package, LIBRARIES):
        return f"No existe el módulo `{package}`. ¿Querías escribir `{other}`?"
    return f"`{name}` no está disponible aquí. {AVAILABLE}"


def notebook_command(failure: Failure, indent: str, sign: str) -> str | None:
    # An error further along is in an expression that goes on from the line above.
    if getattr(failure.error, "offset", None) != len(indent) + 1:
        return None
    return (
        f"Las líneas que empiezan por `{sign}` son órdenes de Jupyter, no de Python, y aquí no "
        "funcionan. Borra esta línea."
    )


def offline(failure: Failure) -> str:
    for step in failure.steps:
        if step.function.startswith("fetch_") and "sklearn" in step.path:
            return (
                f"`{step.function}` descarga sus datos, y aquí Python no se conecta a internet. "
                f"Puedes usar `load_diabetes` o `make_regression`. {OWN_DATA}"
            )
    return (
        "Aquí Python no se conecta a internet, así que no puede leer una dirección web. "
        f"Descarga tú el archivo. {OWN_DATA}"
    )


RULES = [
    Rule("SyntaxError", "", NO_INSTALLING, line=r"^\s*[!%]?\s*(?:pip3?|conda) +install\b"),
    Rule("SyntaxError", "invalid syntax", notebook_command, line=r"^(\s*)(!|%)%?[a-z]"),
    Rule("ModuleNotFoundError", r"named '(?:micropip|pip)'", NO_INSTALLING),
    Rule("ModuleNotFoundError", r"(?:No module named|The module) '([\w.]+)'", missing_module),
    Rule("OfflineError", "", offline),
    Rule(
        "FileNotFoundError",
        "",
        "Python no encuentra ese archivo. Se ejecuta dentro del navegador y no ve las carpetas de "
        f"tu dispositivo. {OWN_DATA}",
    ),
    Rule(
        "SystemExit",
        "",
        "`exit()` sirve para cerrar un programa, y aquí solo ha cortado la celda. No hace falta: "
        "puedes quitarlo. Tus variables siguen ahí.",
    ),
    Rule("MemoryError", "Unable to allocate", TOO_LARGE),
    Rule(
        "MemoryError",
        "",
        "Se ha agotado la memoria. Busca un tamaño enorme o un bucle que añade datos sin parar.",
    ),
    Rule(
        "ValueError",
        "array is too big|iterator is too large|Maximum allowed (?:dimension|size) exceeded",
        TOO_LARGE,
    ),
    Rule("OverflowError", "index-sized integer|C ssize_t|repeated string is too long", TOO_LARGE),
    Rule(
        "OverflowError",
        "too large to convert to C long|out of bounds for int32",
        "Ese entero es demasiado grande: en el navegador, los enteros de NumPy llegan a unos dos "
        "mil millones. Si es un dato, escríbelo con decimales (`3e9`); si es un tamaño, redúcelo.",
    ),
    Rule(
        "RecursionError",
        "",
        "Hay demasiadas llamadas, una dentro de otra. Si una función se llama a sí misma, necesita "
        "un caso en el que pare; si ya lo tiene, reescríbela con un bucle.",
    ),
]
