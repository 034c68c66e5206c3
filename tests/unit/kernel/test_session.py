import builtins
import itertools
import sys
import time
import warnings

import pytest

from support.kernel import Reader, fresh_python
from valle.kernel import limits, memory, outputs


def test_the_session_starts_without_heavy_modules():
    loaded = fresh_python(
        "import sys\nfrom valle.kernel import markup, session\n"
        "session.Session(markup.render).run('a', 'print(1)\\n2')\nprint(*sys.modules)",
        "-S",
    )
    heavy = "numpy matplotlib dataclasses inspect traceback json re html typing ast linecache"
    assert set(loaded.split()) & set(heavy.split()) == set()


def test_cells_share_variables(reader):
    assert reader.run("a = 2", "uno") == {"state": "done", "line": None, "error": None}
    assert reader.value("a * 3, __name__") == "(6, '__main__')"


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("1\n'año'", ["'año'"]),
        ("'ñ' ;  # oculto", []),
        ("2  # ;", ["2"]),
        ("None", []),
        ("", []),
        ("%matplotlib inline\n3", ["3"]),
        ("display(1, [2])", ["1", "[2]"]),
        ("def f(a: int): pass\nf.__annotations__['a']", ["<class 'int'>"]),
        ("from sklearn.linear_model import Ridge\nRidge(2)", ["Ridge(alpha=2)"]),
        ("class A:\n  _repr_html_ = lambda s: 1 / 0\n  __repr__ = lambda s: 'a'\nA()", ["a"]),
    ],
)
def test_values_are_shown_as_in_a_notebook(reader, source, shown):
    assert reader.run(source)["state"] == "done"
    assert [output["text"] for output in reader.outputs] == shown


def test_a_data_frame_is_a_table(reader):
    reader.run("import pandas as pd\npd.DataFrame({'a': [1.5, 2.25], 'b': ['x\\ny', None]})")
    table = reader.one("table")
    assert table["header"] == ["", "a", "b"]
    assert table["rows"] == [["0", "1.50", "x\\ny"], ["1", "2.25", "NaN"]]


@pytest.mark.parametrize(
    ("frame", "rows", "columns"),
    [
        ("pd.DataFrame(np.ones((1000, 50)))", 11, 22),
        ("pd.DataFrame()", 0, 1),
        ("pd.DataFrame(columns=['a', 'a'])", 0, 3),
        ("pd.DataFrame({'a': pd.Categorical(['x']), 'b': pd.to_datetime(['2020'])})", 1, 3),
        ("pd.DataFrame(np.eye(3)).groupby([0, 1]).agg(['sum'])", 3, 2),
    ],
)
def test_tables_of_any_shape_stay_small_and_rectangular(reader, frame, rows, columns):
    reader.run(f"import pandas as pd\n{frame}")
    table = reader.one("table")
    assert len(table["rows"]) == rows
    assert {len(row) for row in [table["header"], *table["rows"]]} == {columns}


def test_text_arrives_while_the_cell_runs(reader):
    reader.session.variables["seen"] = lambda: reader.printed
    assert reader.value("print('año', end='')\nseen()") == "'año'"


def test_a_flood_is_batched_and_nothing_waits_through_a_sleep(reader, monkeypatch):
    monkeypatch.setattr(outputs, "EMITS_PER_SECOND", 0)
    reader.session.variables["seen"] = lambda: len(reader.printed)
    source = "import time\nfor _ in range(1000): print('a')\ntime.sleep(0)\nseen()"
    assert reader.value(source) == "2000"
    assert len(reader.all("text")) == outputs.BURST + 1


@pytest.mark.parametrize(
    ("source", "length"),
    [
        ("print('x' * 10**7)", limits.TEXT_CHARACTERS),
        ("for _ in range(10**5): print('hola')", 5 * limits.TEXT_LINES),
        ("print('a\\n' * 10**5)", 2 * limits.TEXT_LINES),
        ("'x' * 10**7", limits.TEXT_CHARACTERS),
    ],
)
def test_text_is_capped_with_one_notice(reader, source, length):
    reader.run(source)
    assert sum(len(output["text"]) for output in reader.outputs[:-1]) == length
    assert reader.one("notice") is reader.outputs[-1]
    reader.run("print('sigo')")
    assert reader.printed == "sigo\n"


@pytest.mark.parametrize("body", ["display(1)", "print(1); print(2, file=sys.stderr)"])
def test_results_are_capped_but_the_error_still_shows(reader, body):
    reader.run(f"import sys\nfor _ in range(5000):\n    {body}\n1 / 0")
    assert len(reader.outputs) < 2 * limits.BLOCKS
    assert reader.one("notice") and reader.kinds[-1] == "error"


def test_warnings_are_capped(reader):
    reader.run("import warnings\nfor n in range(1, 99): warnings.warn('a' * n)")
    assert reader.kinds == ["warning"] * limits.WARNINGS + ["notice"]


@pytest.mark.parametrize("answer", ["Sol", ""])
def test_input_shows_its_prompt_first_and_echoes_the_answer(answer):
    seen = []
    reader = Reader(ask=lambda prompt: seen.append((prompt, reader.printed)) or answer)
    assert reader.value("input('¿Nombre? ')") == repr(answer)
    assert seen == [("¿Nombre? ", "¿Nombre? ")]
    assert reader.printed == f"¿Nombre? {answer}\n"


def test_input_without_a_way_to_ask_says_so(reader):
    reader.run("input()")
    assert "Escribe el valor en el código" in reader.one("error")["message"]


def test_help_prints_plainly(reader):
    reader.run("help(np.mean)")
    assert reader.printed.startswith("mean(a, axis=None") and "arithmetic mean" in reader.printed


def stop(*arguments):
    raise KeyboardInterrupt


@pytest.mark.parametrize("waiting", ["from time import sleep; sleep(999)", "input()"])
def test_stopping_a_wait_keeps_the_variables(waiting):
    reader = Reader(ask=stop, pause=stop)
    assert reader.run(f"a = 1\n{waiting}") == {"state": "stopped", "line": None, "error": None}
    assert reader.value("a") == "1"


def test_an_interrupt_at_any_line_leaves_everything_restored(reader):
    def state():
        hooks = sys.stdout, sys.stderr, time.sleep, builtins.input, warnings.showwarning
        return *hooks, sys.getrecursionlimit(), hasattr(builtins, "display")

    def interrupt_at(step):
        steps = itertools.count()

        def trace(frame, event, argument):
            # Python itself delivers interrupts on calls and loops, never between `try` lines.
            if frame.f_code.co_name in ("run", "_guarded"):
                return None
            return stop() if next(steps) == step else trace

        return trace

    before, tracer, stopped = state(), sys.gettrace(), 0
    reader.run("a = [1]")
    for step in range(1200):
        sys.settrace(interrupt_at(step))
        try:
            result = reader.session.run("celda", "a.append(2)\nprint(a)", True)
        except KeyboardInterrupt:  # before anything was borrowed
            result = {"state": "stopped"}
        finally:
            sys.settrace(tracer)
        stopped += result["state"] == "stopped"
        assert state() == before
    assert stopped > 100 and result["state"] == "done"
    assert reader.value("a") == "[1]"


def test_an_interrupt_waits_for_an_import_to_end(reader, tmp_path, monkeypatch):
    (tmp_path / "lenta.py").write_text("import signal\nsignal.raise_signal(2)\nentera = True")
    monkeypatch.syspath_prepend(tmp_path)
    assert reader.run("import lenta\nprint('sigo')")["state"] == "stopped"
    assert sys.modules.pop("lenta").entera and reader.printed == ""
    assert reader.run("import signal\nsignal.raise_signal(2)")["state"] == "stopped"


def test_an_error_in_another_cells_function_shows_both_places(reader):
    reader.run("\n\ndef f(a):\n    return 1 / a", "arriba")
    reader.run("editada = True", "arriba")
    assert reader.run("a = 0\nf(a)")["line"] == 2
    error = reader.one("error")
    assert (error["line"], error["code"], error["elsewhere"]) == (4, "return 1 / a", True)


def test_running_out_of_memory_frees_only_what_grew(reader, monkeypatch):
    monkeypatch.setattr(memory, "HUGE_BYTES", 10_000)
    reader.run("antigua = [0.5] * 10_000")
    reader.run("import sys\ncorta = [1]\nlarga = [np.ones(10_000)]\n[0] * (sys.maxsize // 2)")
    assert "se ha borrado `larga`." in reader.one("error")["why"]
    assert reader.value("len(antigua), corta, 'larga' in dir()") == "(10000, [1], False)"


def test_an_isolated_run_cannot_disturb_the_lesson(reader):
    reader.run(
        "x = np.zeros(2)\nalias = x\nd = {'a': [1]}\nn = 0\nrng = np.random.default_rng(0)\n"
        "gen = (i for i in d)\ndef sube():\n    global n\n    n += 1\n    d['a'].append(n)"
    )
    source = "x += 1\nsube()\nnueva = gen\nprint(alias, d, n, rng.integers(100))"
    for _ in range(2):
        reader.run(source, isolated=True)
        assert reader.printed == "[1. 1.] {'a': [1, 1]} 1 85\n"
    assert (
        reader.value("x.sum() + n, d, 'nueva' in dir()") == "(np.float64(0.0), {'a': [1]}, False)"
    )


@pytest.mark.parametrize("first", ["", "import numpy, matplotlib"])
def test_an_isolated_run_gives_back_the_libraries_settings(first):
    change = (
        "import numpy as np, matplotlib as m, warnings; m.rcParams['font.size'] = 30;"
        "np.set_printoptions(precision=1); warnings.simplefilter('ignore')"
    )
    look = "import numpy as np, matplotlib as m; m.rcParams['font.size'], np.ones(1) / 8, np.log(0)"
    printed = fresh_python(
        "from valle.kernel.session import Session\nseen = []\ns = Session(seen.append)\n"
        f"s.run('a', {first!r}); s.run('b', {change!r}, True); s.run('c', {look!r})\n"
        "print(seen[0]['kind'], seen[1]['text'])"
    )
    assert printed == "warning (11.5, array([0.125]), np.float64(-inf))"


@pytest.mark.parametrize(
    ("field", "text"),
    [
        ("w:.2f", "−1,50"),
        ("-0.001:.2f", "0,00"),
        ("1234", "1234"),
        ("12345.678:.1f", "12\u202f345,7"),
        ("np.int64(1234567)", "1\u202f234\u202f567"),
        ("np.array(0.256):.1%", "25,6%"),
        ("0.000012:.1e", "1,2e−05"),
        ("2:+.1f", "+2,0"),
        ("'a-1.5'", "a-1.5"),
        ("{'a': 1.5}[\"a\"]", "1,5"),
        ("w != 1", "True"),
        ("len([w][0:1])", "1"),
    ],
)
def test_quotes_come_from_the_last_run_and_read_as_spanish(reader, field, text):
    reader.run("w = -1.5", isolated=True)
    assert reader.session.quote(field) == text


@pytest.mark.parametrize(
    ("text", "label", "kind"),
    [
        ("print(hor", "horas", "variable"),
        ("np.lin", "linalg", "namespace"),
        ("np.linalg.so", "solve", "function"),
        ("horas.", "shape", "property"),
        ("a = 1\nwhi", "while", "keyword"),
        ("ValueE", "ValueError", "class"),
    ],
)
def test_completion_offers_live_names(reader, text, label, kind):
    reader.run("horas = np.ones(2)")
    assert {"label": label, "type": kind} in reader.session.complete(text)


def test_completion_runs_none_of_the_readers_code(reader):
    reader.run(
        "calls = []\nclass A:\n    p = property(lambda s: calls.append(1))\n"
        "    __dir__ = __getattr__ = lambda *a: calls.append(1)\na = A()"
    )
    assert reader.session.complete("a.") == [{"label": "p", "type": "property"}]
    for text in ("a.p.", "a.q.", "A().", "1.", "nada.x"):
        assert reader.session.complete(text) == []
    assert reader.value("calls") == "[]"
