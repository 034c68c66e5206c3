"""Figures quoted in a lesson's prose."""

import ast
from numbers import Real
from typing import Any

from .wording import spanish_number


def quote(field: str, namespace: dict[str, Any]) -> str:
    """Work out an f-string field such as `w:.2f`; a number is written the Spanish way."""

    def evaluate(node: ast.expr) -> Any:
        return eval(compile(ast.Expression(node), "<cita>", "eval"), namespace)

    template: Any = ast.parse(f"f'''{{ {field.strip()}}}'''", mode="eval").body
    (part,) = template.values
    if part.conversion != -1:
        return evaluate(template)
    value = evaluate(part.value)
    if getattr(value, "shape", None) == ():
        value = value.item()
    text = format(value, evaluate(part.format_spec) if part.format_spec else "")
    return spanish_number(text) if isinstance(value, Real) and not isinstance(value, bool) else text
