"""Markdown in; typed parts, or a fault at its line, out."""

import pytest

from support.authored import line_with, write_lesson
from unit.lesson.sample_exercise import EXERCISE
from valle.errors import BuildError
from valle.lesson.links import broken_links
from valle.lesson.model import Cell, Control, Exercise, Lab, Prose, Question
from valle.lesson.parse import parse_lesson
from valle.prepare import prepare

QUESTION = """\
::: question cual
¿Cuál?

- [ ] Esta.
  > No.
- [x] Aquella.
  > Sí.
:::
"""


def cell(*lines):
    return "\n".join(["```python", *lines, "```", ""])


WHOLE = "\n".join(
    [
        "---\ntitle: Título\n---\n\n# Título\n",
        cell("#| id: uno", "#| slider: n 1 9 2 | Cuántos", "#| alt: Algo.", "n = 3  # impar"),
        "```text\n::: lab valle\n```\n\n::: lab valle\n",
        EXERCISE,
        QUESTION,
    ]
)


def test_a_page_becomes_its_parts_each_at_its_line(tmp_path):
    path = write_lesson(tmp_path, WHOLE)
    lesson = parse_lesson(path)
    first, lab, exercise, question = (b for b in lesson.blocks if not isinstance(b, Prose))
    assert lesson.title == "Título"
    assert list(map(type, (first, lab, exercise, question))) == [Cell, Lab, Exercise, Question]
    assert (first.source, first.alts) == ("n = 3  # impar", ["Algo."])
    assert first.controls == [Control("n", "Cuántos", "3", 1, 9, 2)]
    assert first.source_lines == [line_with(path, "n = 3")]
    assert lab.line == line_with(path, "::: lab")
    assert exercise.cell.exercise["mistakes"] == [
        {"code": "def doble(x):\n    return x * x", "says": "Eso es el cuadrado."}
    ]
    assert [(o.right, o.explanation.text) for o in question.options] == [(0, "No."), (1, "Sí.")]


def test_a_file_saved_by_notepad_reads_the_same(tmp_path):
    windows = tmp_path / "windows.md"
    windows.write_bytes(WHOLE.replace("\n", "\r\n").encode("utf-8-sig"))
    expected, lesson = parse_lesson(write_lesson(tmp_path, WHOLE)), parse_lesson(windows)
    assert (lesson.meta, lesson.blocks) == (expected.meta, expected.blocks)


def test_source_shows_the_taught_function_without_annotations(tmp_path):
    path = write_lesson(tmp_path, cell("#| id: a", "import numpy as np", "#| source: predecir"))
    (shown,) = parse_lesson(path).cells
    assert shown.source.split("\n")[1] == "def predecir(x, w, b):"
    assert shown.source_lines[:3] == [3, 4, 4]


def test_a_line_that_starts_with_inline_code_opens_no_fence(tmp_path):
    lesson = parse_lesson(write_lesson(tmp_path, "```x``` es código.\n\n" + cell("#| id: a")))
    assert [each.id for each in lesson.cells] == ["a"]


FAULTS = [
    (cell("#| id: a") + cell("#| id: a"), "```python", "the id 'a' is taken, at line 3"),
    (cell("#| id: ej") + EXERCISE, "::: exercise", "the id 'ej' is taken"),
    (cell("x = 1"), "```python", "needs `#| id"),
    (cell("#| id: Año"), "Año", "lower-case"),
    (cell("#| id: a", "#| echo: false"), "echo", "unknown option `echo: false`"),
    (cell("#| id: a", "#| alt:"), "alt", "needs a value"),
    (cell("#| id: a", "#| source: nada"), "nada", "regresion has no function"),
    (cell("#| id: a", "#| slider: n 1 9 1 | N"), "slider", "a line `n = value`"),
    (cell("#| id: a", "#| slider: n 1 9 | N", "n = 2"), "slider", "least greatest step"),
    (cell("#| id: a", "#| slider: n 1 9 1 | N", "n = 20"), "slider", "start in its range"),
    (cell("#| id: a", "#| slider: n 0 9 log | N", "n = 2"), "slider", "log range"),
    (cell("#| id: a", "#| choice: f a b | F", 'f = "c"'), "choice", "not one of the choices"),
    ("```python exec\n```", "exec", "unknown option 'exec'"),
    ("```python\nx = 1", "```python", "never closed"),
    ("- lista\n\n    ```python\n    ```", "```python", "first column"),
    ("::: lab nada", "nada", "unknown block"),
    (QUESTION.removesuffix(":::\n"), "question", "closing"),
    (QUESTION.replace("[x]", "[ ]"), "question", "one of them is `[x]`"),
    (QUESTION.replace("  > No.\n", ""), "Esta", "explanation"),
    (EXERCISE.replace("2 * x =>", "3 * x =>"), "mistake", "does not contain '3 * x'"),
    (EXERCISE.replace("hint: Multiplica.\n", ""), "exercise", "at least one hint"),
    (EXERCISE.replace("hint:", "pista:"), "pista", "each line is a mistake"),
    (EXERCISE.replace("python check", "python solution"), "exercise", "one check"),
    (EXERCISE.replace("solution\n", "solution\n#| source: mse\n"), "mse", "takes no `#|`"),
    ("Vale {{= x }}.", "Vale", "needs a cell above"),
    ("Texto.\n\n## El $R^2$ {#r2}", "## El", "data-toc-label"),
]


@pytest.mark.parametrize(("text", "place", "words"), FAULTS, ids=[f[2] for f in FAULTS])
def test_a_fault_names_its_file_and_line(tmp_path, text, place, words):
    path = write_lesson(tmp_path, f"# Título\n\n{text}")
    with pytest.raises(BuildError) as raised:
        prepare(path, library=None)
    assert str(raised.value).startswith(f"{path}:{line_with(path, place)}: ")
    assert words in str(raised.value)


@pytest.mark.parametrize(
    ("data", "start"),
    [
        (b"# A\n\nLecci\xf3n", ":3: this is not UTF-8"),
        (b"---\na: [\n---\n", ":1: the front matter"),
    ],
)
def test_an_unreadable_file_is_a_fault_too(tmp_path, data, start):
    (tmp_path / "a.md").write_bytes(data)
    with pytest.raises(BuildError, match=f"a.md{start}"):
        prepare(tmp_path / "a.md", library=None)


@pytest.mark.parametrize(
    ("link", "is_broken"),
    [
        ("otra.md", False),
        ("otra.md#fija", False),
        ("otra.md#que-pasa", False),
        ("otra.md#que-pasa_1", False),
        ("otra.md#ej", False),
        ("otra.md#celda-a", False),
        ("#aqui", False),
        ("https://example.org/nada.md", False),
        ("nada.md", True),
        ('nada.md "Título"', True),
        ("#fija", True),
        ("otra.md#con-ancla", True),
        ("otra.md#comentario", True),
        ("otra.md#impreso", True),
    ],
)
def test_links_are_checked_against_what_the_page_will_have(tmp_path, link, is_broken):
    headings = "## Con ancla {#fija}\n## ¿Qué pasa?\n## ¿Qué pasa?\n```text\n# impreso\n```\n"
    write_lesson(tmp_path, headings + cell("#| id: a", "# comentario") + EXERCISE, "otra.md")
    path = write_lesson(tmp_path, f"# Aquí\n\n`f[0](x)` y $g[1](x)$:\n[mira]({link})")
    assert [fault.line for fault in broken_links(parse_lesson(path))] == [4] * is_broken
