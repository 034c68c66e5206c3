"""Python source as HTML that looks, line for line, like the editor that replaces it."""

from html import escape

from pygments.lexers.python import PythonLexer
from pygments.token import Token

CLASSES = {
    Token.Keyword: "v-keyword",
    Token.Operator.Word: "v-keyword",
    Token.Literal.String: "v-string",
    Token.Literal.Number: "v-number",
    Token.Comment: "v-comment",
    Token.Name.Function: "v-definition",
    Token.Name.Class: "v-definition",
}


def code_html(source: str) -> str:
    rows = [""]
    for token, text in PythonLexer(stripnl=False, ensurenl=False).get_tokens(source):
        name = next((name for kind, name in CLASSES.items() if kind in token.split()), None)
        for index, part in enumerate(escape(text, quote=False).split("\n")):
            if index:
                rows.append("")
            rows[-1] += f'<span class="{name}">{part}</span>' if name and part else part
    indents = (len(line) - len(line.lstrip(" ")) for line in source.split("\n"))
    lines = "".join(
        f'<span class="v-row" data-line="{number}" style="--indent:{indent}">{row}\n</span>'
        for number, (row, indent) in enumerate(zip(rows, indents, strict=True), 1)
    )
    return f'<pre class="v-source" translate="no">{lines}</pre>'
