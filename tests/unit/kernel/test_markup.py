from html.parser import HTMLParser

import pytest

from valle.kernel.markup import render

HOSTILE = '"><img src=x onerror=alert(1)>`<b>`'


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize(
    "source",
    [
        "print(end=s)",
        "import sys; print(end=s, file=sys.stderr)",
        "s",
        "raise ValueError(s)",
        f"1 / 0  # {HOSTILE}",
        "d = {}\nd[s]",
        "import warnings; warnings.warn(s)",
        "import pandas as pd; pd.DataFrame({s: [s]}, index=[s])",
    ],
)
def test_text_from_code_stays_text(reader, source):
    reader.session.variables["s"] = HOSTILE
    reader.run(source)
    page = Parsed("".join(map(render, reader.outputs)))
    assert "<img src=x" in page.text
    assert not {"img", "b"} & {tag for tag, _ in page.tags}


def test_a_verdict_says_its_result_in_words_and_keeps_text_as_text(reader):
    exercise = {"solution": "f = str", "check": f"case('f', {HOSTILE!r})", "mistakes": []}
    for answer, passed, start in (("str", "true", "✓ Correcto"), ("repr", "false", "✗ Todavía no")):
        reader.check(f"f = {answer}", exercise)
        page = Parsed(render(reader.one("verdict")))
        assert page.tags[0] == ("div", {"class": "v-verdict", "data-passed": passed})
        assert page.text.startswith(start) and "img" not in dict(page.tags)


def test_a_figure_without_alt_text_is_described_by_its_labels():
    figure = {"kind": "figure", "width": 6, "height": 4, "title": HOSTILE, "xlabel": "Horas"}
    image = dict(Parsed(render(figure, "a.png")).tags)["img"]
    assert image["alt"] == f"Gráfico: {HOSTILE}. Eje horizontal: Horas."
    assert dict(Parsed(render(figure, "a.png", "Una nube.")).tags)["img"]["alt"] == "Una nube."


def test_an_error_in_another_cell_says_so_and_folds_the_calls(reader):
    reader.run("def f():\n    return 1 / 0", "arriba")
    reader.run("f()")
    page = Parsed(render(reader.one("error")))
    assert "línea 2 de otra celda, dentro de f" in page.text
    assert "details" in dict(page.tags)
