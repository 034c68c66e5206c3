"""Notices the two slips that give a wrong number and no error: `x ^ 2` and `tasa = 0,5`."""

import ast
import re

from .program import Program

POWER = "En Python la potencia se escribe `**`, como en `x**2`. El signo `^` hace otra cosa."
DECIMAL_COMMA = (
    "En Python los decimales se escriben con punto, porque la coma separa valores: "
    "escribe `{0}.{1}` en vez de `{0},{1}`."
)
COMMA_ASSIGNMENT = re.compile(r"^[ \t]*(\w+) *= *(-?\d+),(\d+) *(?:#.*)?$", re.MULTILINE)


def pair_for_number(name: str, whole: str, decimals: str) -> str:
    pair = int(whole), int(decimals)
    return f"`{name}` no es un número, sino la pareja `{pair}`. " + DECIMAL_COMMA.format(
        whole, decimals
    )


def notice(program: Program) -> str:
    for node in ast.walk(program.parse()):
        match node:
            case ast.BinOp(op=ast.BitXor(), right=ast.Constant(value=2 | 3)):
                return f"Mira la línea {node.lineno}. {POWER}"
            case ast.Assign() if found := COMMA_ASSIGNMENT.match(program.line(node.lineno)):
                return pair_for_number(*found.groups())
    return ""
