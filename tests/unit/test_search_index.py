"""What the search can find in a page."""

import json

import pytest

from valle.finishing.search_index import INDEX_FILE, sections_of, write_search_index
from valle.lesson.code_html import code_html

TITLE = '<h1 id="t">Ridge: pesos con freno</h1>'


def formula(mathml):
    return (
        f'<span class="katex"><span class="katex-mathml"><math><semantics>{mathml}'
        "<annotation>\\tex</annotation></semantics></math></span>"
        '<span class="katex-html" aria-hidden="true">drawn</span></span>'
    )


def test_each_heading_starts_a_section_with_its_own_address(tmp_path):
    html = (
        f'{TITLE}<p>Uno.</p><p>Dos<br/>&lt;</p><h2 id="map">¿Por qué?</h2>'
        "<p>La <strong>prior</strong>, primero.</p>"
    )
    write_search_index(tmp_path, {"ridge/": html})
    first, second = json.loads((tmp_path / INDEX_FILE).read_bytes())
    assert (first["address"], first["text"]) == ("ridge/", "Uno. Dos <")
    assert second == {
        "address": "ridge/#map",
        "page": "Ridge",
        "title": "¿Por qué?",
        "terms": "prior",
        "text": "La prior, primero.",
        "code": "",
    }


def test_a_cell_gives_its_identifiers_and_an_exercise_keeps_its_solution():
    cell = code_html('for alfa in rejilla:  # comentario\n    RidgeCV(alfa, "texto", 1000)')
    html = (
        f"{TITLE}<p>Enunciado.</p>{cell}<button>Ejecutar</button><div data-output>salida</div>"
        f'<details class="v-hint"><p>Pista</p>{code_html("solucion = 1")}</details>'
        "<form><input type=radio><p>Opción falsa</p></form><p>Fin.</p>"
    )
    [section] = sections_of("ridge/", html)
    assert (section["text"], section["code"]) == ("Enunciado. Fin.", "alfa rejilla RidgeCV")


@pytest.mark.parametrize(
    ("mathml", "text"),
    [
        ("<msup><mi>R</mi><mn>2</mn></msup>", "R²"),
        ("<mover><mi>y</mi><mo>^</mo></mover><mo>=</mo><mn>5</mn>", "ŷ = 5"),
        ("<mfrac><mn>1</mn><mn>2</mn></mfrac>", "…"),
    ],
)
def test_a_formula_becomes_plain_text_or_an_ellipsis(mathml, text):
    [section] = sections_of("ridge/", f"{TITLE}<p>Es {formula(mathml)}.</p>")
    assert section["text"] == f"Es {text}."
