import pytest


def function(body, header="f(y, p)"):
    return f"def {header}:\n    " + body.replace("\n", "\n    ")


def exercise(body, **mistakes):
    return {
        "solution": function(body),
        "check": "for n in (3, 8, 40): case('f', rng.normal(size=n), rng.normal(size=n))",
        "mistakes": [{"code": function(code), "says": says} for says, code in mistakes.items()],
    }


MSE = exercise(
    "return np.mean((y - p) ** 2)",
    absoluto="return np.mean(abs(y - p))",
    circunflejo="return np.mean((y - p) ^ 2)",
)
RESIDUALS = exercise("return y - p")
PAIR = exercise("return y.mean(), p - 1")
NAMED = exercise("return {'media': y.mean(), 'sube': y[0] < p[0]}")


@pytest.mark.parametrize(
    ("task", "body"),
    [
        (MSE, "return sum((a - b) ** 2 for a, b in zip(y, p)) / len(y)"),
        (MSE, "y -= p\nprint(y)\nreturn np.array(y @ y / y.size)"),
        (MSE, "return np.float32(np.mean((y - p) ** 2))"),
        (MSE, "import fractions\nreturn fractions.Fraction(np.mean((y - p) ** 2))"),
        (RESIDUALS, "return (a - b for a, b in zip(y, p))"),
        (RESIDUALS, "return tuple(y[..., :] - p)"),
        (RESIDUALS, "import pandas as pd\nreturn pd.Series(y - p)"),
        (PAIR, "return [float(y.mean()), list(p - 1)]"),
        (NAMED, "return dict(sube=bool(y[0] < p[0]), media=sum(y) / len(y))"),
        (exercise("return float(len(y))"), "return len(y)"),
        (exercise("return y * np.inf, y * np.nan"), "return y / 0, y + np.nan"),
    ],
)
def test_any_right_answer_passes_in_silence(reader, task, body):
    result = reader.check(function(body), task)
    assert result == {"state": "done", "line": None, "error": None, "verdict": "pass"}
    assert reader.kinds == ["verdict"]


@pytest.mark.parametrize(
    ("task", "answer", "words"),
    [
        (MSE, function("return sum(abs(p - y)) / len(y)"), "absoluto"),
        (MSE, function("return sum((p - y) ^ 2)"), "circunflejo"),
        (MSE, function("return sum((p - y) ^ 2)") + "\nf(np.ones(1), 1)", "circunflejo"),
        (MSE, function("return len(y[0])"), "da un error con esta entrada"),
        (MSE, function("print(np.mean((y - p) ** 2))"), "`print`"),
        (MSE, function("np.mean((y - p) ** 2)"), "no devuelve nada"),
        (MSE, function("return ..."), "`...` de la línea 2"),
        (MSE, function("r = ...\nreturn np.mean(r**2)"), "`...` de la línea 2"),
        (MSE, function("return 1", "g(y, p)"), "pero sí `g`"),
        (MSE, "", "`def f(y, p):`"),
        (MSE, function("return 1") + "\nf = f(1, 2)", "para otra cosa"),
        (MSE, function("return 1", "f(y)"), "2 parámetros"),
        (MSE, "def f(y, p)", "Corrígelo"),
        (MSE, MSE["solution"] + "\n1 / 0", "Corrígelo"),
        (MSE, function("return 0.5"), "lo mismo con todas"),
        (MSE, function("return (y - p) ** 2"), "un solo número"),
        (MSE, function("return ((y - p) ** 2).mean"), "paréntesis"),
        (MSE, function("return str(np.mean((y - p) ** 2))"), "un texto"),
        (MSE, function("return np.sqrt(-1.0)"), "`nan`"),
        (MSE, function("return np.sum((y - p) ** 2)"), "sumado en vez de promediar"),
        (MSE, function("return np.mean((y - p) ** 2) / 2"), "la mitad"),
        (MSE, function("return np.mean((y - p) ** 2) ** 0.5"), "raíz"),
        (MSE, function("return round(np.mean((y - p) ** 2), 2)"), "redondeado"),
        (MSE, function("return np.mean((y - p)[:8] ** 2)"), "acierta en 2 de 3"),
        (MSE, function("return np.mean(y**2 - p**2)"), "no da el resultado esperado"),
        (MSE, function("for r in y - p:\n    return r**2"), "línea 3 está dentro del bucle"),
        (MSE, function("return 0,5 * np.mean(y)"), "una coma"),
        (MSE, function("return np.mean(y - p, keepdims=True)"), "`.item()`"),
        (MSE, function("return 10**5000 * len(y)"), "no da el resultado"),
        (MSE, function("exit()"), "da un error"),
        (MSE, function("return input()"), "da un error"),
        (RESIDUALS, function("return p - y"), "signo"),
        (RESIDUALS, function("return (y - p)[:, None]"), "`(3, 1)` y debe tener forma `(3,)`"),
        (RESIDUALS, function("return y[:, None] - p"), "todos con todos"),
        (RESIDUALS, function("return (y - p)[1:]"), "2 valores y debe tener 3"),
        (RESIDUALS, function("r = y - p\nr[20:] = 0\nreturn r"), "posición `[20]`"),
        (PAIR, function("return y.mean()"), "2 resultados"),
        (PAIR, function("return y.mean(), 1"), "resultado número 2"),
        (PAIR, function("return p - 1, y.mean()"), "orden contrario"),
        (NAMED, function("return {'media': 1}"), "claves"),
    ],
)
def test_a_wrong_answer_is_told_why(reader, task, answer, words):
    assert reader.check(answer, task)["verdict"] == "fail"
    assert words in reader.outputs[-1]["message"]


def test_a_failure_shows_the_input_the_expected_and_what_came(reader):
    task = {**RESIDUALS, "check": "case('f', np.array([1.0, 2.5]), 1)"}
    reader.check(function("return y + p") + "\nprint(end='mío')", task)
    verdict = reader.one("verdict")
    assert reader.kinds == ["text", "verdict"]
    assert verdict["call"] == "f(y=[1.0, 2.5], p=1)"
    assert (verdict["expected"], verdict["got"]) == ("[0.0, 1.5]", "[2.0, 3.5]")


def test_an_error_in_a_hidden_call_is_explained_at_its_line(reader):
    assert reader.check(function("a = 1\nreturn y[3]"), MSE)["line"] == 3
    assert "de 0 a 2" in reader.one("verdict")["error"]["why"]


def test_a_mistake_is_recognised_while_a_later_function_is_unfinished(reader):
    second = "\ndef g(a): return a"
    task = {
        "solution": MSE["solution"] + second,
        "check": MSE["check"] + "\ncase('g', 1)",
        "mistakes": [{**MSE["mistakes"][0], "code": MSE["mistakes"][0]["code"] + second}],
    }
    reader.check(MSE["mistakes"][0]["code"] + "\ndef g(a): ...", task)
    assert reader.one("verdict")["message"] == "absoluto"


def test_a_function_can_be_an_argument(reader):
    task = {"solution": "def f(g, a): return g(a)", "check": "case('f', lambda a: a + 1, 2)"}
    assert reader.check("f = lambda g, a: g(a)", task)["verdict"] == "pass"


def test_a_check_neither_disturbs_the_lesson_nor_borrows_its_answer(reader):
    reader.run("datos = [1]\n" + MSE["solution"])
    assert reader.check("datos.append(2)", MSE)["verdict"] == "fail"
    assert reader.value("datos") == "[1]"


def test_stopping_a_check_gives_no_verdict_and_the_next_run_prints(reader):
    result = reader.check(function("raise KeyboardInterrupt"), MSE)
    assert (result["state"], result["verdict"], reader.outputs) == ("stopped", None, [])
    assert reader.value("1") == "1"


STARTER = function("return ...") + "\nprint(f(1, 2))"


def test_a_sound_exercise_is_proved_in_silence(reader):
    reader.run("w = 2", isolated=True)
    assert reader.session.prove(MSE, STARTER) == []
    assert reader.outputs == [] and reader.session.quote("w") == "2"


@pytest.mark.parametrize(
    ("task", "starter", "fault"),
    [
        (exercise("return plt"), STARTER, "solution does not pass: case 1 raises NameError"),
        (exercise("return np.random.rand()"), STARTER, "results vary"),
        ({**MSE, "solution": ""}, STARTER, "does not define f"),
        ({**MSE, "check": "case("}, STARTER, "does not run"),
        ({**MSE, "check": "case('f', 1, 2); case('f', 1, 3)"}, STARTER, "fewer than 3"),
        (exercise("return 1"), STARTER, "same result"),
        (MSE, MSE["solution"], "starter passes"),
        (MSE, STARTER + " + 1", "starter raises TypeError at its line 3"),
        (exercise("return y", a="return y + 0"), STARTER, "«a» passes"),
        (exercise("return y", a="return ("), STARTER, "«a» does not run"),
        (exercise("return y", a="return -y", b="return 0 - y"), STARTER, "«b» gets another's"),
    ],
)
def test_the_proof_names_each_fault(reader, task, starter, fault):
    assert fault in "\n".join(reader.session.prove(task, starter))
