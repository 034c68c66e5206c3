"""What prose holds besides words: formulas, quoted figures and links."""

import re
from collections.abc import Callable, Iterator

from valle.lesson.model import Prose

FIELD = re.compile(r"\{\{=\s*(?P<field>.+?)\s*\}\}", re.DOTALL)
CODE = r"(?P<code>(?P<ticks>`+).+?(?P=ticks))"
FORMULA = r"\\\$|\$\$(?P<display>.+?)\$\$|\$(?P<formula>(?:[^$\n]|\n(?!\s*\n))+?)\$"
LINK = r'\]\((?P<link>[^)\s]+)(?: +"[^"]*")?\)'
# Code comes first, so that nothing inside it is taken for the rest.
INLINE = re.compile("|".join([CODE, FORMULA, FIELD.pattern, LINK]), re.DOTALL)
FENCED = r"^```(?s:.*?)^```+$"
HEADING = re.compile(
    FENCED
    + r"|^(?P<level>#+) (?P<title>.+?)(?: +\{:? *(?:#(?P<id>[\w-]+)|\.)(?P<more>[^{}]*)\})?$",
    re.MULTILINE,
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


def headings(prose: Prose) -> Iterator[tuple[int, re.Match[str]]]:
    for match in HEADING.finditer(prose.text):
        if match["title"]:
            yield line_of(prose, match.start()), match


def is_absolute(link: str) -> bool:
    return bool(re.match(r"\w+:", link))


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
    def written(match: re.Match[str]) -> str:
        if formula := formula_of(match):
            return replace(formula)
        # Markdown does not know this escape, and would print its backslash.
        return "$" if match[0] == r"\$" else match[0]

    return INLINE.sub(written, text)
