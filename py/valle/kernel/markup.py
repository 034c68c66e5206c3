"""Outputs as HTML, for the build and the browser alike. Whatever came from code stays text."""

from __future__ import annotations

from .wording import count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .outputs import Output

# The html module would bring re and a table of entities into the start.
ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;"})
# Wide output scrolls, so the keyboard must be able to reach it.
SCROLLS = 'tabindex="0"'


def render(output: Output, src: str = "", alt: str = "") -> str:
    """`src` and `alt` are the address and the description of a figure's image."""
    if output["kind"] == "figure":
        return _figure(output, src, alt)
    return RENDERERS[output["kind"]](output)


def _escape(text: str) -> str:
    return text.encode(errors="replace").decode().translate(ESCAPES)


def _prose(text: str) -> str:
    """Plain text with `code`."""
    parts = _escape(text).split("`")
    if len(parts) % 2 == 0:
        parts[-2:] = ["`".join(parts[-2:])]
    return "".join(f"<code>{part}</code>" if i % 2 else part for i, part in enumerate(parts))


def _pre(attributes: str, text: str) -> str:
    # HTML drops a line break that directly follows <pre>.
    guard = "<span></span>" if text.startswith("\n") else ""
    return f"<pre {attributes}>{guard}{_escape(text)}</pre>" if text else ""


def _why(text: str) -> str:
    return f'<p class="v-why">{_prose(text)}</p>' if text else ""


def _original(name: str, message: str) -> str:
    return _pre('class="v-original"', f"{name}: {message}" if message else name)


def _text(output: Output) -> str:
    stream = _escape(output["stream"])
    return _pre(f'{SCROLLS} class="v-text" data-stream="{stream}"', output["text"])


def _value(output: Output) -> str:
    return _pre(f'{SCROLLS} class="v-value"', output["text"])


def _notice(output: Output) -> str:
    return f'<p class="v-notice">{_prose(output["text"])}</p>'


def _table(output: Output) -> str:
    def cell(text: str, scope: str = "") -> str:
        if scope and text:
            return f'<th scope="{scope}">{_escape(text)}</th>'
        return f"<td>{_escape(text)}</td>"

    head = "".join(cell(name, "col") for name in output["header"])
    body = "".join(
        f"<tr>{cell(label, 'row')}{''.join(map(cell, cells))}</tr>"
        for label, *cells in output["rows"]
    )
    height, width = output["shape"]
    size = f"<caption>{count(height, 'fila')} × {count(width, 'columna')}</caption>"
    return (
        f'<div {SCROLLS} class="v-frame" role="group" aria-label="Tabla"><table>'
        f"{size if output['truncated'] or not height else ''}"
        f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
    )


def _figure(output: Output, src: str, alt: str) -> str:
    labels = {"title": "Gráfico", "xlabel": "Eje horizontal", "ylabel": "Eje vertical"}
    described = [f"{label}: {output[key]}." for key, label in labels.items() if output.get(key)]
    alt = alt or " ".join(described) or "Gráfico dibujado por el código de la celda."
    return (
        f'<figure class="v-figure"><img src="{_escape(src)}" alt="{_escape(alt)}" '
        f'width="{output["width"]:d}" height="{output["height"]:d}" loading="lazy"></figure>'
    )


def _warning(output: Output) -> str:
    original = _original(output["category"], output["message"])
    if output["why"]:
        original = f"<details><summary>Aviso original</summary>{original}</details>"
    code = _pre('class="v-line"', output["code"])
    return (
        '<div class="v-warning"><p class="v-where"><strong>Aviso</strong></p>'
        f"{code}{_why(output['why'])}{original}</div>"
    )


def _error(output: Output) -> str:
    where = f" en la línea {output['line']}" if output["line"] else ""
    if output["elsewhere"]:
        inside = f", dentro de `{output['function']}`" if output["function"] else ""
        where += f" de otra celda{inside}"
        if output["mark"]:
            where += f". Se llega a ella desde la línea {output['mark']} de esta"
    frames = _pre('class="v-frames"', "\n".join(output["frames"]))
    if frames:
        frames = f"<details><summary>Llamadas que llevaron al error</summary>{frames}</details>"
    code = _pre('class="v-line"', output["code"])
    return (
        f'<div class="v-error"><p class="v-where"><strong>Error</strong>{_prose(where)}</p>'
        f"{code}{_why(output['why'])}{_original(output['name'], output['message'])}{frames}</div>"
    )


def _verdict(output: Output) -> str:
    passed = output["passed"]
    symbol, word = ("✓", "Correcto.") if passed else ("✗", "Todavía no.")
    labels = {"call": "Al llamar a", "expected": "Se esperaba", "got": "Tu función da"}
    facts = "".join(
        f"<dt>{label}</dt><dd><code>{_escape(output[key])}</code></dd>"
        for key, label in labels.items()
        if output[key]
    )
    return (
        f'<div class="v-verdict" data-passed="{"true" if passed else "false"}">'
        f'<p><strong><span aria-hidden="true">{symbol}</span> {word}</strong> '
        f"{_prose(output['message'])}</p>{f'<dl>{facts}</dl>' if facts else ''}"
        f"{_error(output['error']) if output['error'] else ''}</div>"
    )


RENDERERS = {
    "text": _text,
    "value": _value,
    "table": _table,
    "notice": _notice,
    "warning": _warning,
    "error": _error,
    "verdict": _verdict,
}
