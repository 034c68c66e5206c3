"""The lesson in docs/adding-a-lesson.md, exactly as it is printed there."""

import re

import nbformat
import pytest

from support.authored import line_with, page_of, write_lesson
from support.site import ROOT
from valle import cli
from valle.lesson.notebook import notebook
from valle.prepare import prepare_all
from valle.runtime.library import library

MANUAL = (ROOT / "docs/adding-a-lesson.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"^````markdown\n(.*?)^````$", MANUAL, re.DOTALL | re.MULTILINE)[1]


@pytest.fixture
def source(tmp_path):
    (tmp_path / "site").mkdir()
    return write_lesson(tmp_path / "site", EXAMPLE, "mediana.md")


def test_it_builds_with_its_cell_its_slider_and_its_exercise(source):
    (prepared,) = prepare_all([source], library())
    html, _ = page_of(prepared)
    assert re.findall('data-cell="(.*?)"', html) == ["datos", "errata", "ej-mediana"]
    assert "Media: 7.3\n" in html
    assert "La media es de 7,3 horas" in html
    assert re.search('type="range" data-variable="ultimo"[^>]* max="90" step="1" value="40"', html)
    assert '<img src="figura.webp" alt="Cinco puntos.' in html
    assert 'data-cell="ej-mediana" data-exercise' in html

    book = nbformat.reads(notebook(prepared.printed).decode(), 4)
    nbformat.validate(book)
    sources = "\n".join(cell.source for cell in book.cells)
    assert "La media es de 7,3 horas" in sources
    assert "cambia `ultimo` entre `9` y `90`" in sources
    assert "<summary>Ver la solución</summary>\n\n```python\ndef mi_mediana" in sources


def test_the_check_command_does_what_the_manual_says(source, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    cli.run(re.search(r"^valle (check .*)", MANUAL, re.MULTILINE)[1].split())
    assert "Media: 7.3\n" in capsys.readouterr().out
    assert (tmp_path / re.search(r"`(figures/.*?)`", MANUAL)[1]).read_bytes()[:4] == b"\x89PNG"
    assert f"site/mediana.md:{line_with(source, 'Media:')}: cell datos" in MANUAL
