"""What prose holds besides words: formulas, quoted figures and links."""

import re
from collections.abc import Callable, Iterator

from valle.lesson.model import Prose

FIELD = re.compile(r"\{\{=\s*(?P<field>.+?)\s*\}\}", re.DOTALL)
# Code comes first, so that nothing inside it is taken for the rest.
INLINE = re.compile(
    r"(?P<code>(?P<ticks>`+).+?(?P=ticks))"
    r"|\\\$"
    r"|\$\$(?P<display>.+?)\$\$"
    r"|\$(?P<formula>(?:[^$\n]|\n(?!\s*\n))+?)\$"
    rf"|{FIELD.pattern}"
    r"|\]\((?P<link>[^)\s]+)\)",
    re.DOTALL,
)

Formula = tuple[str, bool]


def line_of(prose: Prose, position: int) -> int:
    return prose.line + prose.text.count("\n", 0, position)


def fields(prose: Prose) -> Iterator[tuple[int, str]]:
    for match in FIELD.finditer(prose.text):
        yield line_of(prose, match.start()), match["field"]


def links(prose: Prose) -> Iterator[tuple[int, str]]:
    for match in INLINE.finditer(prose.text):
        if match["link"]:
            yield line_of(prose, match.start()), match["link"]


def as_tex(figure: str) -> str:
    return (
        figure.replace(",", "{,}")
        .replace("\N{MINUS SIGN}", "-")
        .replace("\u202f", r"\,")
        .replace("%", r"\%")
    )


def with_figures(prose: Prose, quoted: dict[str, str]) -> Prose:
    """The prose with each `{{= field }}` replaced, on the same lines."""

    def replace(match: re.Match[str]) -> str:
        write = as_tex if formula_of(match) else str
        return FIELD.sub(lambda field: write(quoted[field["field"]]), match[0])

    return Prose(prose.line, INLINE.sub(replace, prose.text))


def formula_of(match: re.Match[str]) -> Formula | None:
    source = match["display"] or match["formula"]
    return (source.strip(), bool(match["display"])) if source else None


def formulas(prose: Prose) -> Iterator[tuple[int, Formula]]:
    for match in INLINE.finditer(prose.text):
        if formula := formula_of(match):
            yield line_of(prose, match.start()), formula


def replace_formulas(text: str, replace: Callable[[Formula], str]) -> str:
    return INLINE.sub(lambda m: replace(f) if (f := formula_of(m)) else m[0], text)
