"""The text of every section of the course, for the search in the page."""

import json
import keyword
import re
import unicodedata
from dataclasses import asdict, dataclass
from html.parser import HTMLParser
from pathlib import Path

INDEX_FILE = "busqueda.json"

HEADINGS = {"h1", "h2", "h3"}
VOID_TAGS = {"br", "col", "hr", "img", "input", "wbr"}
INLINE_TAGS = {"a", "code", "em", "span", "strong", "sub", "sup"}
UNREAD_TAGS = {"button", "form", "label", "nav", "noscript", "script", "svg", "template"}
UNREAD_ATTRIBUTES = {"hidden", "aria-hidden", "data-search-exclude"}
UNREAD_ATTRIBUTES |= {"data-lab", "data-output", "data-table"}
# The interface, formulas on their own line, and whatever would give an exercise away.
UNREAD_CLASSES = {"headerlink", "katex-display", "v-bar", "v-hint", "v-kind", "v-toolbar"}
UNREAD_CLASSES |= {"v-comment", "v-string"}

MATHML = re.compile(r"<math\b[^>]*>(.*?)<annotation\b.*?</math>", re.DOTALL)
RAISED = {
    "<mn>2</mn></msup>": "²",
    "<mo>^</mo></mover>": "\N{COMBINING CIRCUMFLEX ACCENT}",
    "<mo>ˉ</mo></mover>": "\N{COMBINING MACRON}",
}
# A glossary entry's link to its lesson, which would match every search for that lesson.
ENTRY_LINK = re.compile(r'(<p class="v-entry-note">.*?</em>).*?(?=</p>)')
STACKED = re.compile("</m(?:frac|sqrt|sup|subsup|over|under)")


@dataclass
class Section:
    address: str
    page: str
    title: str = ""
    # Other names for it: its words in bold, an entry's forms and English name, a page's address.
    terms: str = ""
    text: str = ""
    code: str = ""


def formula_text(formula: re.Match[str]) -> str:
    """A formula that fits on a line of plain text, like R² or w = 5. An ellipsis for any other."""
    mathml = formula[1]
    for markup, sign in RAISED.items():
        mathml = mathml.replace(markup, sign)
    return "…" if STACKED.search(mathml) else re.sub("<[^>]+>", "", mathml).replace("=", " = ")


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))


def identifiers(code: str) -> str:
    names = dict.fromkeys(re.findall(r"\b[^\W\d]\w{2,}", code))
    return " ".join(name for name in names if not keyword.iskeyword(name))


class SectionReader(HTMLParser):
    def __init__(self, address: str) -> None:
        super().__init__()
        self.address = address
        self.sections: list[Section] = []
        # For each open element, the fields that its text goes to.
        self.targets: list[tuple[str, ...]] = [("text",)]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in VOID_TAGS:
            return
        attributes = {name: value or "" for name, value in attrs}
        classes = set(attributes.get("class", "").split())
        fields = self.targets[-1]
        if tag in UNREAD_TAGS or UNREAD_ATTRIBUTES & attributes.keys() or UNREAD_CLASSES & classes:
            fields = ()
        elif fields and tag in HEADINGS and "id" in attributes:
            self.open_section(attributes)
            fields = ("title",)
        elif fields and "v-source" in classes:
            fields = ("code",)
        elif fields == ("text",) and (tag == "strong" or "lang" in attributes):
            self.sections[-1].terms += " "
            fields = ("text", "terms")
        self.targets.append(fields)

    def open_section(self, heading: dict[str, str]) -> None:
        if self.sections:
            lesson = self.sections[0].title.partition(":")[0]
            address = f"{self.address}#{heading['id']}"
            self.sections.append(Section(address, tidy(lesson), "", heading.get("data-forms", "")))
        else:
            self.sections.append(Section(self.address, "", "", self.address))

    def handle_endtag(self, tag: str) -> None:
        if tag not in INLINE_TAGS:
            self.handle_data(" ")
        if tag not in VOID_TAGS:
            self.targets.pop()

    def handle_data(self, data: str) -> None:
        for section in self.sections[-1:]:
            for name in self.targets[-1]:
                setattr(section, name, getattr(section, name) + data)


def sections_of(address: str, html: str) -> list[dict[str, str]]:
    reader = SectionReader(address)
    reader.feed(MATHML.sub(formula_text, ENTRY_LINK.sub(r"\1.", html)))
    return [
        {name: tidy(text) for name, text in asdict(section).items()}
        | {"code": identifiers(section.code)}
        for section in reader.sections
        if section.text.strip() or section.code or not section.page
    ]


def write_search_index(site: Path, pages: dict[str, str]) -> None:
    """`pages` maps each page's address to the HTML of its content."""
    sections = [each for address, html in pages.items() for each in sections_of(address, html)]
    index = json.dumps(sections, ensure_ascii=False, separators=(",", ":"))
    (site / INDEX_FILE).write_text(index, encoding="utf-8")
