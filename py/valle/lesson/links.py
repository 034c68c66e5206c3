"""Finds links to pages, files or headings that do not exist."""

import re
from collections.abc import Iterator
from pathlib import Path

from markdown.extensions.toc import slugify

from valle.lesson import inline
from valle.lesson.model import Fault, Lesson

HEADING = re.compile(r"^#+ (.+?)(?:\s*\{\s*#([\w-]+)[^}]*\})?$", re.MULTILINE)


def anchors(page: Path) -> set[str]:
    headings = HEADING.findall(page.read_text(encoding="utf-8"))
    return {fixed or slugify(title, "-") for title, fixed in headings}


def broken_links(lesson: Lesson) -> Iterator[Fault]:
    for prose, _ in lesson.prose():
        for line, link in inline.links(prose):
            if re.match(r"\w+:", link):
                continue
            name, _, anchor = link.partition("#")
            target = lesson.path.parent / name if name else lesson.path
            if not target.is_file():
                yield Fault(line, f"broken link: there is no {name}")
            elif anchor and anchor not in anchors(target):
                yield Fault(line, f"broken link: {target.name} has no heading #{anchor}")
