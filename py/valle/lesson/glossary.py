"""Links a page's words to their entries in the glossary, each link carrying its definition."""

import re
from dataclasses import dataclass
from html import escape

from valle.lesson.model import Lesson

GLOSSARY = "glosario"
ENTRY = re.compile(
    r'^### (?P<name>.+) \{#(?P<anchor>[\w-]+) data-forms="(?P<forms>.+)"\}\n\n'
    r"(?P<definition>(?:.+\n?)+)",
    re.MULTILINE,
)
# Cells, exercises and questions are still marks here, so their tags cannot be seen.
NO_TERMS_START, NO_TERMS_END = "<!--no-terms-->", "<!--/no-terms-->"
NO_TERMS = f"{NO_TERMS_START}.*?{NO_TERMS_END}"
LEFT_ALONE = r"<(?P<tag>a|code|pre|h[1-6]|details|dt|label|strong|table)\b.*?</(?P=tag)>"
BOX_TITLE = '<p class="admonition-title">.*?</p>'
MARKUP = re.compile(f"{NO_TERMS}|{LEFT_ALONE}|{BOX_TITLE}|<[^>]+>", re.DOTALL)
MOST_PER_PARAGRAPH = 2


@dataclass(frozen=True)
class Term:
    name: str
    anchor: str
    definition: str


def without_terms(markdown: str) -> str:
    """For text that is hidden, names a control, or would be given away by a definition."""
    return f"\n\n{NO_TERMS_START}\n\n{markdown}\n\n{NO_TERMS_END}\n\n"


def terms_by_form(glossary: Lesson) -> dict[str, Term]:
    source = "\n".join(prose.text for prose, _ in glossary.prose())
    return {
        form.lower(): Term(entry["name"], entry["anchor"], " ".join(entry["definition"].split()))
        for entry in ENTRY.finditer(source)
        for form in entry["forms"].split(", ")
    }


class Marker:
    def __init__(self, terms: dict[str, Term], root: str) -> None:
        self.terms = terms
        self.root = root
        longest_first = "|".join(map(re.escape, sorted(terms, key=len, reverse=True)))
        self.forms = re.compile(rf"(?<![\w-])(?:{longest_first})(?![\w-])", re.IGNORECASE)
        self.explained: set[Term] = set()
        self.room = MOST_PER_PARAGRAPH

    def section(self, html: str) -> str:
        bold = " | ".join(re.findall("<strong>(.*?)</strong>", html))
        self.explained = {self.terms[form.lower()] for form in self.forms.findall(bold)}
        pieces, position = [], 0
        for markup in MARKUP.finditer(html):
            pieces += [self.forms.sub(self.link, html[position : markup.start()]), markup[0]]
            position = markup.end()
            if markup[0] in ("<p>", "<li>", "<dd>"):
                self.room = MOST_PER_PARAGRAPH
        return "".join(pieces) + html[position:]

    def link(self, word: re.Match[str]) -> str:
        term = self.terms[word[0].lower()]
        if term in self.explained or not self.room:
            return word[0]
        self.explained.add(term)
        self.room -= 1
        return (
            f'<a class="v-term" href="{self.root}{GLOSSARY}/#{term.anchor}" '
            f'data-term="{escape(term.name)}" data-definition="{escape(term.definition)}">'
            f"{word[0]}</a>"
        )


def mark_terms(html: str, lesson: Lesson, course: list[Lesson], root: str) -> str:
    """Each term is linked once in a section, unless that section defines it in bold."""
    glossary = next((each for each in course if each.name == GLOSSARY), None)
    terms = terms_by_form(glossary) if glossary and glossary is not lesson else {}
    if not terms:
        return html
    return "".join(map(Marker(terms, root).section, re.split("(?=<h2)", html)))
