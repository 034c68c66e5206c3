"""Lessons that a test writes, and the page that the build makes of one."""

from textwrap import dedent

import markdown

from valle.lesson.page_html import PageHtml

EXTENSIONS = ["admonition", "attr_list", "pymdownx.details", "pymdownx.superfences", "toc"]


def write_lesson(folder, text, name="prueba.md"):
    path = folder / name
    path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
    return path


def line_with(path, text):
    lines = path.read_text(encoding="utf-8").split("\n")
    return max(number for number, line in enumerate(lines, 1) if text in line)


def page_of(prepared):
    """The page's HTML, and its table of contents."""
    page = PageHtml(prepared.printed, prepared.formulas, lambda png: "figura.webp", str)
    converter = markdown.Markdown(extensions=EXTENSIONS)
    return page.finish(converter.convert(page.markdown())), converter.toc
