"""Faults that only a run in Pyodide finds. One lesson holds all that can share a run."""

from textwrap import dedent

import pytest

from support.authored import line_with, write_lesson
from unit.lesson.sample_exercise import EXERCISE
from valle.errors import BuildError
from valle.prepare import prepare_all
from valle.runtime import rehearse
from valle.runtime.library import library

FAULTY = r"""
    # Faltas

    ```python
    #| id: falla
    x = 1
    x / 0
    ```

    ```python
    #| id: sintaxis
    y = 2
    y = (3 +
    ```

    ```python
    #| id: avisa
    import warnings
    warnings.warn("ojo")
    ```

    ```python
    #| id: previsto
    #| warns: FutureWarning
    #| raises: KeyError
    warnings.warn("previsto", FutureWarning)
    {}["clave"]
    ```

    Bien: {{= x:.1f }} y $x^2$.
    Mal: {{= nadie }}.
    Peor: $\fraccion{1}{2}$.
    Ni [esta](perdida.md)
    ni [aquella](#perdido).

    ```python
    #| id: calla
    #| warns: UserWarning
    ```

    ```python
    #| id: aguanta
    #| raises: ValueError
    ```

    ```python
    #| id: sin-figura
    #| alt: Nada.
    ```

"""
SOLVED_ALREADY = EXERCISE.replace("return ...", "return x + x")
# Text on the faulty line, how far above it the fault is reported, and words of the message.
EXPECTED = [
    ("x / 0", 0, "cell falla fails: ZeroDivisionError"),
    ("(3 +", 0, "cell sintaxis fails: SyntaxError"),
    ('"ojo"', 0, "cell avisa warns: UserWarning"),
    ("nadie", 0, "cannot quote `nadie`: NameError"),
    ("fraccion", 0, "bad formula"),
    ("perdida.md", 0, "broken link: there is no perdida.md"),
    ("#perdido", 0, "has no heading #perdido"),
    ("id: calla", 1, "should give a UserWarning"),
    ("id: aguanta", 1, "should raise ValueError"),
    ("id: sin-figura", 1, "draws 0 figure(s) and has 1"),
    ("python starter", 0, "exercise ej: the starter passes"),
]


def failure(path):
    with pytest.raises(BuildError) as raised:
        prepare_all([path], library())
    return str(raised.value)


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    path = write_lesson(tmp_path_factory.mktemp("faults"), dedent(FAULTY) + SOLVED_ALREADY)
    return path, [line for line in failure(path).split("\n") if line.startswith(str(path))]


@pytest.mark.parametrize(("place", "above", "words"), EXPECTED)
def test_the_fault_is_reported_at_its_line(report, place, above, words):
    path, lines = report
    (line,) = (line for line in lines if words in line)
    assert line.startswith(f"{path}:{line_with(path, place) - above}: ")


def test_nothing_else_is_reported(report):
    assert len(report[1]) == len(EXPECTED)


def test_a_cell_that_never_ends_names_its_file(tmp_path, monkeypatch):
    monkeypatch.setattr(rehearse, "TIME_LIMIT", 2)
    path = write_lesson(tmp_path, "```python\n#| id: a\nwhile True: pass\n```", "eterna.md")
    assert "eterna.md: its cells did not end in 2 s" in failure(path)


def test_a_cell_that_kills_python_names_its_file(tmp_path):
    path = write_lesson(tmp_path, "```python\n#| id: a\nimport os\nos.abort()\n```", "mortal.md")
    assert "mortal.md" in failure(path)
