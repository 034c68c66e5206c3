"""A Markdown file -> a lesson."""

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

import yaml

from valle import labs
from valle.lesson import inline
from valle.lesson.model import Block, Cell, Exercise, Fault, Lab, Lesson, Prose, Question, Widget
from valle.lesson.parse_cells import Fence, parse_cell
from valle.lesson.parse_tasks import Part, join_lines, parse_exercise, parse_question

FRONT_MATTER = re.compile(r"---\n(.*?)\n---\n", re.DOTALL)
FENCE = re.compile(r"(\s*)(`{3,})([^`]*)")
DIRECTIVE = re.compile(r":::\s*(\w*)\s*(.*)")
WIDGETS = ("map", "work", "offline", "table")


def split_fences(text: str, first_line: int) -> Iterator[Part]:
    """Each `python` fence, each other fence as one piece of prose, and every other line."""
    lines = enumerate(text.split("\n"), first_line)
    for number, line in lines:
        opening = FENCE.fullmatch(line)
        if not opening:
            yield Prose(number, line)
            continue
        indent, ticks, info = opening[1], opening[2], opening[3].split()
        inside = []
        for _, following in lines:
            if following.strip() == ticks:
                break
            inside.append(following)
        else:
            raise Fault(number, "this fence is never closed")
        if info[:1] != ["python"]:
            yield Prose(number, "\n".join([line, *inside, indent + ticks]))
        elif indent:
            raise Fault(number, "a cell starts in the first column")
        else:
            yield Fence(number, info, inside)


def directive_of(part: Part) -> re.Match[str] | None:
    return DIRECTIVE.fullmatch(part.text) if isinstance(part, Prose) else None


def until_closed(line: int, parts: Iterator[Part]) -> list[Part]:
    inside: list[Part] = []
    for part in parts:
        if directive := directive_of(part):
            if directive[1]:
                break
            return inside
        inside.append(part)
    raise Fault(line, "this block needs its closing `:::`")


def parse_directive(line: int, kind: str, rest: str, parts: Iterator[Part]) -> Block:
    match kind:
        case "exercise":
            return parse_exercise(line, rest, until_closed(line, parts))
        case "question":
            return parse_question(line, rest, until_closed(line, parts))
        case "lab" if rest in labs.NAMES:
            return Lab(line, rest)
        case "widget" if rest in WIDGETS:
            return Widget(line, rest)
    raise Fault(
        line,
        f"unknown block `::: {kind} {rest}`; use exercise, question, "
        f"lab ({' '.join(labs.NAMES)}) or widget ({' '.join(WIDGETS)})",
    )


def parse_blocks(parts: Iterator[Part]) -> Iterator[Block]:
    for part in parts:
        if isinstance(part, Fence):
            if len(part.info) > 1:
                raise Fault(part.line, f"unknown option {part.info[1]!r}; options start with `#|`")
            yield parse_cell(part)
        elif directive := directive_of(part):
            yield parse_directive(part.line, directive[1], directive[2].strip(), parts)
        else:
            yield part


def check_ids(blocks: list[Block]) -> None:
    seen: dict[str, int] = {}
    for block in blocks:
        named = block.cell if isinstance(block, Exercise) else block
        if isinstance(named, Cell | Question):
            if named.id in seen:
                raise Fault(block.line, f"the id {named.id!r} is taken, at line {seen[named.id]}")
            seen[named.id] = block.line


def check_headings(prose: Prose) -> None:
    """The table of contents and the anchor are made from a heading's text, not its formulas."""
    for line, heading in inline.headings(prose):
        is_named = heading["id"] and "data-toc-label=" in heading["more"]
        if any(inline.formulas(Prose(line, heading["title"]))) and not is_named:
            raise Fault(line, 'end a heading that has a formula with {#id data-toc-label="text"}')


def read_source(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Fault(line, "this is not UTF-8; save the file with that encoding") from None


def parse_lesson(path: Path) -> Lesson:
    text = read_source(path)
    front = FRONT_MATTER.match(text)
    try:
        meta = dict(yaml.safe_load(front[1])) if front else {}
    except (yaml.YAMLError, TypeError, ValueError) as error:
        raise Fault(1, f"the front matter is not a YAML mapping: {error}") from None
    start = front.end() if front else 0
    parsed = parse_blocks(split_fences(text[start:], text.count("\n", 0, start) + 1))
    blocks: list[Block] = []
    for is_prose, run in groupby(parsed, lambda block: isinstance(block, Prose)):
        group: list[Any] = list(run)
        blocks += [join_lines(0, group)] if is_prose else group
    check_ids(blocks)
    lesson = Lesson(path, meta, blocks)
    for prose, _ in lesson.prose():
        check_headings(prose)
    return lesson
