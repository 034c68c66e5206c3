"""What readers do to cells that share one living Python."""

import re

import pytest
from playwright.sync_api import expect

from support.lessons import lesson

MARKUP = "<img src=x onerror=window.hacked=1>"


@pytest.fixture(scope="module")
def reader(lasting_reader):
    return lasting_reader.open("regresion-lineal/")


@pytest.fixture
def cell(reader):
    """A lesson cell that nothing else depends on."""
    yield reader.cell("datos").run() and reader.cell("residuos")
    reader.cell("residuos").press("Restaurar")


def start(cell, source):
    cell.write(f'print("empieza")\n{source}').press("Ejecutar")
    expect(cell.output).to_contain_text("empieza")


@pytest.mark.parametrize("endless", ["while True: pass", "import time; time.sleep(999)"])
def test_detener_keeps_the_variables_and_cancels_the_queue(reader, cell, endless):
    start(cell, f"guardada = 41\n{endless}")
    queued = reader.cell("medidas").press("Ejecutar").wait("queued")
    cell.press("Detener").wait("stopped")
    expect(queued.root).to_have_attribute("data-state", "ready")
    assert cell.run("guardada + 1, len(horas)") == "(42, 30)"


def test_a_stopped_cell_is_not_run_again_for_the_ones_below(reader, cell):
    start(cell, "while True: pass")
    cell.press("Detener").wait("stopped")
    assert "41.9" in reader.cell("tres-rectas").run()
    assert cell.root.get_attribute("data-state") == "stopped"


def test_endless_printing_is_capped_and_can_be_stopped(cell):
    start(cell, 'while True: print("hola")')
    expect(cell.output.locator(".v-notice")).to_be_visible()
    cell.press("Detener").wait("stopped")
    assert cell.output.inner_text().count("hola") <= 5000


def test_a_huge_text_and_too_many_figures_are_capped(cell):
    assert len(cell.run('print("x" * 10**8)')) < 210_000
    assert "demasiadas figuras" in cell.run(
        "for _ in range(200): plt.figure(figsize=(1, 1)).text(0, 0, 'a'); plt.show()"
    )
    assert cell.output.locator("img").count() == 30


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("np.ones((10**5, 10**5))", "memoria"),
        ("lista = []\nwhile True: lista.append('x' * 10**6)", "memoria"),
        ("exit()", "exit"),
        ("def f(n): return f(n + 1)\nf(0)", "se llama a sí misma"),
        ("print(hroas)", "horas"),
        ("tasa = 0,02", "coma"),
        ("horas ^ 2", r"\*\*"),
        ("print(“hola”)", "comilla tipográfica"),
        ("import torch", "torch.*scikit-learn"),
        ("!pip install x", "instal"),
        ("from sklearn.datasets import fetch_california_housing as f\nf()", "internet"),
        ("from sklearn.linear_model import Ridge\nRidge().fit(horas, notas)", "reshape"),
    ],
)
def test_a_mistake_is_explained_and_the_next_run_works(cell, source, cause):
    cell.run(source, state="error")
    expect(cell.output.locator(".v-why")).to_contain_text(re.compile(cause, re.S))
    assert cell.run("len(horas)") == "30"


def test_the_faulty_line_is_marked_until_it_is_edited(cell):
    cell.run("a = 1\nb = a / 0\nc = 3", state="error")
    expect(cell.root.locator(".v-faulty")).to_have_text("b = a / 0")
    assert "ZeroDivisionError" in cell.output.inner_text()
    cell.focus().page.keyboard.type(" ")
    expect(cell.root.locator(".v-faulty")).to_have_count(0)


def test_divergence_is_said_once(cell):
    text = cell.run(
        "w = 1.0\nfor _ in range(900): w = w - 40 * np.mean(horas * w)\nprint(w)\nprint(w)"
    )
    assert cell.output.locator(".v-notice").count() == 1
    assert "tasa" in text


def test_deep_plain_recursion_works(cell):
    assert cell.run("def f(n): return n and 1 + f(n - 1)\nf(900)") == "900"


def test_text_arrives_while_the_cell_still_runs(cell):
    start(cell, 'for n in range(300): print(n)\nprint("año", end="")\nwhile True: pass')
    expect(cell.output).to_contain_text("299\naño")
    cell.press("Detener").wait("stopped")


@pytest.mark.parametrize("answer", ["Ñandú", ""])
def test_input_shows_its_prompt_and_then_a_field(cell, answer):
    cell.write('print(repr(input("¿Nombre? ")))').press("Ejecutar")
    field = cell.output.get_by_role("textbox", name="¿Nombre?")
    field.fill(answer)
    expect(cell.output).to_contain_text("¿Nombre?")
    field.press("Enter")
    assert repr(answer) in cell.wait("done").output.inner_text()


def test_detener_works_while_input_waits(cell):
    cell.write("input()").press("Ejecutar")
    expect(cell.output.get_by_role("textbox")).to_be_focused()
    cell.press("Detener").wait("stopped")
    expect(cell.output.get_by_role("textbox")).to_have_count(0)
    assert cell.run("len(horas)") == "30"


@pytest.mark.parametrize(
    "ending", ["plt.show()\nfig", "", "ax.scatter(*np.random.default_rng(0).random((2, 100_000)))"]
)
def test_each_figure_shows_once_sharp_and_within_the_cell(cell, ending):
    cell.run(f"fig, ax = plt.subplots()\nax.set_title('Prueba')\n{ending}")
    image = cell.output.locator("img")
    expect(image).to_have_attribute("alt", re.compile("Prueba"))
    assert image.bounding_box()["width"] <= cell.root.bounding_box()["width"]
    assert image.evaluate("image => image.naturalWidth / image.width") >= 1.4


def test_a_figure_can_be_saved(cell):
    cell.run("plt.plot([1, 2]);")
    with cell.page.expect_download() as download:
        cell.output.get_by_role("link", name="Guardar figura").click()
    assert download.value.suggested_filename.endswith(".png")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    "source",
    [
        "print(M)",
        "import sys; print(M, file=sys.stderr)",
        "raise ValueError(M)",
        "import pandas as pd\npd.DataFrame({M: [M]})",
        "class A:\n    def _repr_html_(self): return M\n    def __repr__(self): return M\nA()",
    ],
)
def test_markup_stays_text(cell, source):
    text = cell.run(f"M = {MARKUP!r}\n{source}", state="error" if "raise" in source else "done")
    assert MARKUP in text
    assert cell.output.locator("img").count() == 0
    assert cell.output.locator("table").count() == ("pandas" in source)


def test_the_worker_cannot_reach_another_origin(reader, host, cell):
    reader.tolerated.append("Content Security Policy")
    source = f"import js\nr = js.XMLHttpRequest.new()\nr.open('GET', '{host.url}', False)\nr.send()"
    cell.run(source, state="error")
    assert host.requests == []
    reader.problems = [text for text in reader.problems if host.origin not in text]


def test_completion_offers_live_variables_and_attributes(cell):
    cell.run("mi_variable_viva = 1")
    for typed, offered in [("mi_var", "mi_variable_viva"), ("np.linsp", "np.linspace")]:
        cell.write("#").page.keyboard.press("Backspace")
        cell.page.keyboard.type(typed)
        expect(cell.page.get_by_role("option").first).to_have_text(offered.removeprefix("np."))
        cell.page.wait_for_timeout(150)  # CodeMirror ignores keys just after its list opens.
        cell.page.keyboard.press("Tab")
        assert cell.source() == offered


def test_a_scratch_cell_sees_the_variables_and_cannot_change_them(reader, cell):
    cell.press("Añadir una celda de pruebas")
    scratch = reader.cell(reader.page.locator("[data-scratch]").get_attribute("data-cell"))
    assert scratch.run("horas[:] = 0\nlen(horas)") == "30"
    scratch.press("Quitar")
    assert cell.run("print(f'{horas[0]:.2f}')").strip() == "6.19"


def test_an_exercise_is_judged_announced_and_can_be_stopped(reader, cell):
    written = next(each for each in lesson("regresion-lineal").cells if each.id == "ej-mse")
    exercise, mistake = reader.cell(written.id), written.exercise["mistakes"][0]
    text = exercise.run("horas[:] = 0\n" + mistake["code"], button="Comprobar")
    expect(exercise.root).to_have_attribute("data-verdict", "fail")
    assert mistake["says"].replace("`", "") in text and "Se esperaba" in text
    expect(reader.page.locator("#v-announcer")).to_contain_text("Todavía no")
    name = re.search(r"def (\w+)", mistake["code"])[1]
    exercise.write(f'print("empieza")\ndef {name}(*_):\n    while True: pass').press("Comprobar")
    expect(exercise.output).to_contain_text("empieza")
    exercise.press("Detener").wait("stopped")
    assert exercise.root.get_attribute("data-verdict") is None
    assert cell.run("print(f'{horas[0]:.2f}')").strip() == "6.19"
