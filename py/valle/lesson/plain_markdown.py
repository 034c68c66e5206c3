"""The course's prose as the plain Markdown that any notebook viewer shows."""

import re
import textwrap

from valle.lesson import inline

# Code comes first in each, so that nothing inside it is taken for the rest.
LINK = re.compile(
    rf"{inline.CODE}|{inline.FORMULA}"
    r"|!?\[(?P<label>(?:[^\[\]]|\[[^\[\]]*\])*)\]\((?P<target>[^)\s]+)[^)]*\)(?:\{[^}]*\})?",
    re.DOTALL,
)
BOX = re.compile(
    inline.FENCED + r'|^(?P<opener>!!!|\?\?\?)\+? (?P<kind>[\w-]+)(?: "(?P<title>.*)")? *'
    r"(?P<body>(?:\n+ {4}.*)*)",
    re.MULTILINE,
)


def folded(summary: str, body: str) -> str:
    return f"<details>\n<summary>{summary}</summary>\n\n{body.strip()}\n\n</details>"


def plain_inline(match: re.Match[str]) -> str:
    if formula := inline.formula_of(match):
        # On one line: Jupyter would take the `>` of a quote's next line for mathematics.
        source, is_display = formula
        dollars = "$$" if is_display else "$"
        return dollars + re.sub(r"\s*\n\s*", " ", source) + dollars
    if match["target"] is None:
        return match[0]
    # A notebook travels alone, so only an address with a scheme still leads anywhere.
    is_absolute = inline.is_absolute(match["target"])
    return f"[{match['label']}]({match['target']})" if is_absolute else f"*{match['label']}*"


def plain_box(match: re.Match[str]) -> str:
    if not match["opener"]:
        return match[0]
    title = match["title"] or match["kind"].capitalize()
    body = BOX.sub(plain_box, textwrap.dedent(match["body"])).strip()
    if match["opener"] == "???":
        return folded(title, body) + "\n"
    return "\n".join(f"> {line}".rstrip() for line in [f"**{title}**", "", *body.split("\n")])


def plain_heading(match: re.Match[str]) -> str:
    return f"{match['level']} {match['title']}" if match["title"] else match[0]


def plain_markdown(text: str) -> str:
    text = inline.HEADING.sub(plain_heading, LINK.sub(plain_inline, text))
    return BOX.sub(plain_box, text).strip()
