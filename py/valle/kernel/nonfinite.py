"""Notices `nan` and `inf` in a run's results.

WebAssembly has no floating-point flags, so in the browser NumPy overflows, divides by zero and
inverts a singular matrix without a word.
"""

from __future__ import annotations

import sys

from .values import is_a

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .program import Namespace

WORDS = ("nan", "inf")
# Code that names these expects them, or prints documentation that does.
DELIBERATE = ("nan", "inf", "isnan", "isinf", "isfinite", "errstate", "help")
ADVICE = (
    "`inf` (infinito) o `nan` («no es un número»). En un descenso de gradiente, eso es que "
    "diverge: baja la tasa de aprendizaje o estandariza los datos. En otras cuentas, busca una "
    "división entre cero, un logaritmo o una raíz imposibles, una matriz sin inversa o datos que "
    "faltan."
)


def notice(source: str, shown: str, before: Namespace, after: Namespace) -> str:
    """What to say if the code showed, or stored, a number that is not finite."""
    names = [
        name for name, value in after.items() if value is not before.get(name) and _is_lost(value)
    ]
    if not (names or _mentions(shown, WORDS)) or _mentions(source, DELIBERATE):
        return ""
    return f"En `{names[0]}` hay {ADVICE}" if names else f"En el resultado hay {ADVICE}"


def _mentions(text: str, words: tuple[str, ...]) -> bool:
    if not any(word in text for word in words):
        return False
    import re

    return bool(re.search(rf"\b({'|'.join(words)})\b", text))


def _is_lost(value: Any) -> bool:
    if type(value) in (list, tuple) and value:
        value = value[-1]  # a history diverges at its end
    if isinstance(value, float):
        return not abs(value) <= sys.float_info.max
    if is_a(value, "numpy", "ndarray") and value.dtype.kind == "f":
        # A view can repeat one value more times than would fit in memory.
        return 0 not in value.strides and False in sys.modules["numpy"].isfinite(value)
    return False
