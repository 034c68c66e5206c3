"""The line `variable = value` through which a control and its cell's code agree."""

from __future__ import annotations


def _split(line: str, variable: str) -> tuple[str, str] | None:
    """The value that this line gives the variable, and the comment after it."""
    name, _, rest = line.partition("=")
    if name.rstrip() != variable:
        return None
    value = rest.partition("#")[0].rstrip()
    return value.strip(), rest[len(value) :]


def read_value(source: str, variable: str) -> str | None:
    for line in source.split("\n"):
        parts = _split(line, variable)
        if parts:
            return parts[0].strip("\"'")
    return None


def reading(value: str) -> str:
    """A number as it shows beside its slider."""
    return value.replace(".", ",").replace("-", "−")


def write_value(source: str, variable: str, literal: str) -> str:
    """If the reader removed the line, it comes back at the top."""
    lines = source.split("\n")
    for number, line in enumerate(lines):
        parts = _split(line, variable)
        if parts:
            lines[number] = f"{variable} = {literal}{parts[1]}"
            return "\n".join(lines)
    return f"{variable} = {literal}\n{source}"
