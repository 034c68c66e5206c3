"""Which words the build links to the glossary, and the course's own glossary."""

import re

import pytest

from support.site import ROOT
from valle.lesson.glossary import mark_terms, terms_by_form, without_terms
from valle.lesson.model import Lesson, Prose
from valle.lesson.parse import parse_lesson

ENTRIES = """
### Gradiente {#gradiente data-forms="gradiente"}

Una "flecha" <que>
sube.

### Descenso de gradiente {#descenso data-forms="descenso de gradiente"}

Un método.

### Residuo {#residuo data-forms="residuo, residuos"}

Una resta.

### Sesgo {#sesgo}

Tiene dos sentidos.
"""
GLOSSARY = Lesson(ROOT / "glosario.md", {}, [Prose(1, ENTRIES)])
LESSON = Lesson(ROOT / "leccion.md", {}, [])
BLOCK = "<p>\ue0007\ue001</p>"


def mark(html):
    return mark_terms(html, LESSON, [LESSON, GLOSSARY], "../")


def linked(html):
    return re.findall(r'<a class="v-term"[^>]*>(.*?)</a>', mark(html))


def test_a_link_carries_its_definition_as_text():
    assert mark("<p>¿Gradiente?</p>") == (
        '<p>¿<a class="v-term" href="../glosario/#gradiente" data-term="Gradiente" '
        'data-definition="Una &quot;flecha&quot; &lt;que&gt; sube.">Gradiente</a>?</p>'
    )


def test_a_term_is_linked_once_in_each_section():
    html = "<p>residuos</p><p>residuo</p><h2>Otra</h2><p>Residuo, residuos</p>"
    assert linked(html) == ["residuos", "Residuo"]


def test_the_longest_form_wins():
    assert linked("<p>El descenso de gradiente</p>") == ["descenso de gradiente"]


def test_a_third_term_waits_for_another_paragraph():
    html = "<p>descenso de gradiente, gradiente, residuo</p><p>residuos</p>"
    assert linked(html) == ["descenso de gradiente", "gradiente", "residuos"]


@pytest.mark.parametrize(
    "html",
    [
        "<h3>El <em>gradiente</em></h3>",
        '<p><a href="x">el gradiente</a> <code>residuo</code></p>',
        '<p><img alt="gradiente"></p>',
        "<details><summary>gradiente</summary></details>",
        '<p class="admonition-title">gradiente</p>',
        "<p>Un gradiente. Es el <strong>gradiente</strong>, y el gradiente sube.</p>",
        without_terms("<p>Una opción con <em>gradiente</em></p>"),
        "<p>sesgo, subgradiente, log-residuo</p>",
    ],
)
def test_what_is_left_alone(html):
    assert mark(html) == html


def test_prose_between_cells_is_linked():
    assert linked(f"{BLOCK}\n<p>gradiente</p>\n{BLOCK}") == ["gradiente"]


def test_nothing_is_linked_in_the_glossary_or_without_one():
    html = "<p>gradiente</p>"
    assert mark_terms(html, GLOSSARY, [LESSON, GLOSSARY], "../") == html
    assert mark_terms(html, LESSON, [LESSON], "../") == html


def test_every_form_in_the_course_has_one_plain_definition():
    path = ROOT / "site/glosario.md"
    listed = re.findall('data-forms="(.*?)"', path.read_text(encoding="utf-8"))
    terms = terms_by_form(parse_lesson(path))
    assert sorted(terms) == sorted(", ".join(listed).lower().split(", "))
    assert [term.name for term in terms.values() if set(term.definition) & set("$`*[")] == []
