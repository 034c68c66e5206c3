import linecache
import socket
import sys

import numpy as np
import pytest

from support.kernel import Reader
from support.kernel_mistakes import ERRORS, LOOKALIKES, SETUP, UNEXPLAINED, WARNINGS
from valle.kernel import explain
from valle.kernel.explain import cautions


@pytest.fixture
def reader(monkeypatch, tmp_path):
    attempts = []

    def connect(*arguments, **options):
        attempts.append(arguments)
        raise RuntimeError("the network was reached")

    monkeypatch.setattr(socket, "create_connection", connect)
    monkeypatch.setattr(socket, "getaddrinfo", connect)
    monkeypatch.setenv("SCIKIT_LEARN_DATA", str(tmp_path))
    reader = Reader()
    assert reader.run(SETUP, "setup")["state"] == "done"
    yield reader
    assert attempts == []


@pytest.mark.parametrize(("program", "words"), ERRORS)
def test_a_mistake_is_explained_at_a_line_of_the_cell(reader, program, words):
    result = reader.run(program)
    error = reader.one("error")
    assert words in error["why"], error
    assert error["code"] == program.split("\n")[error["line"] - 1].strip()
    assert result["state"] == "error" and result["line"]


@pytest.mark.parametrize(("program", "wrong_guess"), LOOKALIKES)
def test_a_lookalike_gets_no_wrong_guess(reader, program, wrong_guess):
    reader.run(program)
    assert wrong_guess not in reader.one("error")["why"]


@pytest.mark.parametrize("program", UNEXPLAINED)
def test_an_error_with_words_of_its_own_is_shown_alone(reader, program):
    reader.run(program)
    assert reader.one("error")["why"] == ""


@pytest.mark.parametrize(("program", "words"), WARNINGS)
def test_a_warning_is_explained_once_in_each_run(reader, program, words):
    for _ in range(2):
        reader.run(program)
        assert sum(words in warning["why"] for warning in reader.all("warning")) == 1
        assert all(each["code"] and each["code"] in program for each in reader.all("warning"))


def test_every_rule_has_a_program_that_it_explains(reader, monkeypatch):
    unused = set(explain.RULES)
    apply = explain.apply

    def spy(rule, failure):
        if text := apply(rule, failure):
            unused.discard(rule)
        return text

    monkeypatch.setattr(explain, "apply", spy)
    for program, _ in ERRORS:
        reader.run(program, isolated=True)
    assert unused == set()
    assert all(any(words in why for _, words in WARNINGS) for _, why in cautions.RULES)


def test_divergence_is_one_warning(reader):
    reader.run(WARNINGS[0][0])
    assert reader.kinds == ["warning"]


@pytest.mark.parametrize(
    ("program", "start"),
    [
        (WARNINGS[0][0], "En `w` hay"),
        ("historia = [np.float64(10) ** n for n in range(400)]", "En `historia` hay"),
        ("pesos = horas / 0", "En `pesos` hay"),
        ("print((horas / 0).sum())", "En el resultado hay"),
        ("mejor = np.inf", None),
        ("print('información de un plátano enano')", None),
        ("help(np.log)", None),
        ("vacia = tabla.where(tabla > 9)\nprint(vacia)", None),
    ],
)
def test_lost_numbers_are_noticed_where_numpy_is_silent_as_in_the_browser(reader, program, start):
    with np.errstate(all="ignore"):
        reader.run(program)
        notices = [notice["text"] for notice in reader.all("notice")]
        assert [text.startswith(start) and "tasa" in text for text in notices] == [True] * bool(
            start
        )
        reader.run("1")
    assert reader.kinds == ["value"]


def test_the_decimal_comma_is_found_in_an_earlier_cell(reader):
    reader.run("tasa = 0,5", "arriba")
    reader.run("horas * tasa")
    assert "`0.5`" in reader.one("error")["why"]


@pytest.mark.parametrize(
    ("program", "words"),
    [
        ("a = 1\nnp.arange(4) ^ 2", "línea 2. En Python la potencia"),
        ("tasa = 0,5\ntasa * np.ones(2)", "`0.5` en vez de `0,5`"),
        ("horas.mean", "con paréntesis"),
        ("a = '$x^2$'  # tasa = 0,5\nb, c = 0,5\nd = 3, 4\ne = max(0,5)", None),
    ],
)
def test_a_slip_that_raises_nothing_gets_a_notice(reader, program, words):
    assert reader.run(program)["state"] == "done"
    assert [words in notice["text"] for notice in reader.all("notice")] == [True] * bool(words)


def test_a_bare_socket_is_refused_during_a_run_only(reader):
    event = "import sys\nsys.audit('socket.connect', None, None)"
    assert reader.run(event)["error"] == "OfflineError"
    assert sys.audit("socket.connect", None, None) is None


def test_library_frames_are_listed_without_reading_their_source(reader, monkeypatch):
    read = []
    monkeypatch.setattr(linecache, "getlines", lambda path, *rest: read.append(path) or [])
    reader.run("np.array([]).mean()\nLinearRegression().fit(horas, notas)")
    frames = reader.one("error")["frames"]
    assert frames[0].startswith("Tu código, línea 2") and frames[-1].startswith("sklearn/")
    assert read == []
