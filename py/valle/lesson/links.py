"""Finds links to pages, files or headings that do not exist."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from urllib.parse import unquote

from markdown.extensions.toc import slugify, unique

from valle.lesson import inline
from valle.lesson.model import Exercise, Fault, Lesson, Question
from valle.lesson.parse import parse_lesson


def anchors(lesson: Lesson) -> set[str]:
    """The ids that the lesson's page gives its headings, cells, exercises and questions."""
    tasks = [block for block in lesson.blocks if isinstance(block, Exercise | Question)]
    found = {cell.anchor for cell in lesson.cells} | {task.anchor for task in tasks}
    headings = [heading for prose, _ in lesson.prose() for _, heading in inline.headings(prose)]
    found |= {heading["id"] for heading in headings if heading["id"]}
    for heading in headings:
        if not heading["id"]:
            # Adds the name to the set, numbered if it is taken.
            unique(slugify(re.sub(inline.LINK, "", heading["title"]), "-"), found)
    return found


def broken_links(lesson: Lesson) -> Iterator[Fault]:
    @cache
    def anchors_at(page: Path) -> set[str] | None:
        try:
            return anchors(parse_lesson(page))
        except Fault:
            return None  # That page reports its own fault.

    for prose, _ in lesson.prose():
        for line, link in inline.links(prose):
            if inline.is_absolute(link):
                continue
            name, _, anchor = unquote(link).partition("#")
            target = lesson.path.parent / name if name else lesson.path
            if not target.is_file():
                yield Fault(line, f"broken link: there is no {name}")
            elif anchor and target.suffix == ".md":
                known = anchors_at(target)
                if known is not None and anchor not in known:
                    yield Fault(line, f"broken link: {target.name} has no heading #{anchor}")
