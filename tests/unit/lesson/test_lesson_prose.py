"""Markdown in; the page's HTML and the notebook's plain Markdown out. No cell runs here."""

import nbformat
import pytest

from support.authored import page_of, write_lesson
from valle.lesson import inline
from valle.lesson.model import Prose
from valle.lesson.notebook import notebook
from valle.lesson.plain_markdown import plain_markdown
from valle.prepare import prepare

QUESTION = """
    # Título

    ::: lab valle

    ::: question cual
    ¿Cuál es *mayor*?

    - [ ] Uno.
      > Es el menor.
    - [x] Dos.
      > Mira `1 < 2`.
    :::
"""


def prepared(tmp_path, text):
    result = prepare(write_lesson(tmp_path, text), library=None)
    assert result.faults == []
    return result


def test_formulas_are_drawn_but_not_in_code_or_after_a_backslash(tmp_path):
    text = "Con $a_1 * b_1 * c$, `$x$` y 5 \\$ o 6 \\$.\n\n$$\n\\frac{1}{n}\n$$"
    html, _ = page_of(prepared(tmp_path, text))
    assert html.count('class="katex-html"') == 2
    assert html.count('class="katex-display"') == 1
    assert "<code>$x$</code>" in html
    assert " y 5 $ o 6 $." in html
    assert "<em>" not in html


def test_a_formula_in_a_heading_is_drawn_there_and_named_in_the_contents(tmp_path):
    html, contents = page_of(prepared(tmp_path, '## El $R^2$ {#r2 data-toc-label="El R²"}'))
    assert html.startswith('<h2 id="r2">El <span class="katex v-whole">')
    assert '<a href="#r2">El R²</a>' in contents


def test_what_follows_the_colon_in_the_title_is_a_subtitle(tmp_path):
    html, _ = page_of(prepared(tmp_path, "# Ridge: con freno\n\n## Juega: ya"))
    assert '>Ridge: <span class="v-subtitle">con freno</span></h1>' in html
    assert ">Juega: ya</h2>" in html


def test_a_lab_and_a_question_become_their_markup(tmp_path):
    html, _ = page_of(prepared(tmp_path, QUESTION))
    assert 'data-lab="valle"' in html
    assert html.count('type="radio"') == 2
    assert html.index('data-right="false"') < html.index("Uno.") < html.index('data-right="true"')
    assert "<em>mayor</em>" in html
    assert "<code>1 &lt; 2</code>" in html
    assert not any("\ue000" <= character <= "\ue002" for character in html)


def test_a_quoted_figure_is_written_as_tex_inside_a_formula():
    prose = Prose(1, "Vale {{= w }}: $w = {{= w }}$.")
    assert inline.with_figures(prose, {"w": "−6,9"}).text == "Vale −6,9: $w = -6{,}9$."


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("## Título {#fijo}", "## Título"),
        ("Ve a [Ridge](ridge.md#a) o [abajo](#b){ .v-button }.", "Ve a *Ridge* o *abajo*."),
        ("[NumPy](https://numpy.org/)", "[NumPy](https://numpy.org/)"),
        ("`f[0](x)` y $g[1](x)$", "`f[0](x)` y $g[1](x)$"),
        (
            '!!! idea "Clave"\n    Uno.\n\n    Dos.\n\nFin.',
            "> **Clave**\n>\n> Uno.\n>\n> Dos.\n\nFin.",
        ),
        ("!!! cuidado\n    $$\n    a +\n    b\n    $$", "> **Cuidado**\n>\n> $$a + b$$"),
        ('??? detalle "Más"\n    Uno.', "<details>\n<summary>Más</summary>\n\nUno.\n\n</details>"),
        ("```text\n!!! idea\n# a {#b}\n```", "```text\n!!! idea\n# a {#b}\n```"),
    ],
)
def test_prose_becomes_plain_markdown(text, plain):
    assert plain_markdown(text) == plain


def test_the_notebook_points_to_a_lab_and_folds_an_answer(tmp_path):
    data = notebook(prepared(tmp_path, QUESTION).printed)
    title, _, lab, question = (cell.source for cell in nbformat.reads(data.decode(), 4).cells)
    assert title.startswith("# Título\n")
    assert "El valle del error" in lab
    shown, folded = question.split("<details>")
    assert "**b)** Dos." in shown
    assert "Correcto" not in shown
    assert "**b) ✓ Correcto.** Mira `1 < 2`." in folded
    assert data == notebook(prepared(tmp_path, QUESTION).printed)
