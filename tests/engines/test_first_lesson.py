"""The first core lesson in Firefox and WebKit. The tests share one page, and so one Python."""

import re

import pytest
from selenium.webdriver import ActionChains, Keys

from support.labs import mse, number
from support.lessons import lesson

LAB = '[data-lab="valle"]'
OUTPUTS = """return Object.fromEntries(
  [...document.querySelectorAll("[data-cell]:not([data-exercise]) [data-output]")].map(output => [
    output.closest("[data-cell]").dataset.cell,
    [...output.querySelectorAll("pre, table, img")]
      .map(part => part.alt ?? part.textContent).join(""),
  ]))"""


@pytest.fixture(scope="module")
def reader(visitor):
    return visitor.open("regresion-lineal/")


@pytest.fixture
def cell(reader):
    return reader.cell("residuos")


def readouts(reader, *names):
    reader.drawn()
    return [number(reader.text(f'{LAB} [data-part="{name}-readout"]')) for name in names]


def start(cell, endless):
    cell.write(f'kept = 41; print("empieza", flush=True)\n{endless}').press("run")
    cell.visitor.wait_for_text(cell.output, "empieza")


def test_every_cell_gives_its_printed_output(reader):
    printed = reader.script(OUTPUTS)
    reader.click('[data-action="run-all"]')
    for written in lesson("regresion-lineal").cells:
        reader.cell(written.id).result("error" if written.raises else "done")
    ran = reader.script(OUTPUTS)
    assert ran == printed
    assert "w = 6.8895, b = 31.1769" in ran["descenso"]
    assert re.findall(r"\d+\.\d+", ran["sklearn"]) == ["6.8895", "31.1769"] * 2 + ["72.5"]
    assert "R² = 0.518" in ran["calidad"]
    figures = reader.all("[data-output] img")
    assert figures
    for figure in figures:
        assert figure.get_property("src").startswith("blob:")
        assert figure.get_property("naturalWidth") > 0


def test_the_lab_follows_the_keyboard(reader):
    reader.find(f"{LAB}[data-live]")
    reader.script("arguments[0].focus()", reader.show(f'{LAB} [data-part="ball"]'))
    w, b = readouts(reader, "w", "b")
    reader.type(Keys.RIGHT, Keys.RIGHT, Keys.UP)
    assert readouts(reader, "w", "b") == pytest.approx([w + 0.1, b + 0.05])


def test_the_lab_follows_the_pointer(reader):
    reader.find(f"{LAB}[data-live]")
    ball = reader.show(f'{LAB} [data-part="ball"]')
    before = ball.rect
    drag = ActionChains(reader.driver).click_and_hold(ball)
    drag.move_by_offset(35, -25).move_by_offset(35, -25).release().perform()
    w, b, error = readouts(reader, "w", "b", "mse")
    assert [ball.rect[axis] - before[axis] for axis in "xy"] == pytest.approx([70, -50], abs=2)
    assert error == pytest.approx(mse(w, b), abs=5e-4)


def test_a_library_that_no_lesson_uses_is_fetched(cell, host):
    host.requests.clear()
    source = "from scipy.ndimage import label; print(label([1, 0, 1])[1])"
    assert cell.run(source) == "2"
    assert any(address.endswith(".pack") for address in host.requests)


def test_input_asks_or_says_that_it_cannot(reader, cell):
    cell.write('print(input("Nombre: ") * 2)').press("run")
    if reader.script("return 'Suspending' in WebAssembly"):
        reader.find(f"{cell.output} input").send_keys("eco", Keys.RETURN)
        assert "ecoeco" in cell.result()
    else:
        assert "Aquí no se puede pedir un dato con input()" in cell.result("error")


@pytest.mark.parametrize("endless", ["while True: pass", "import time; time.sleep(999)"])
def test_detener_keeps_the_variables(cell, endless):
    start(cell, endless)
    cell.press("stop").result("stopped")
    assert cell.run("print(kept + 1, len(horas))") == "42 30"


def test_work_survives_a_reload(reader, cell):
    exercise = reader.cell("ej-mse")
    solution = "def mi_mse(y, p): return np.mean((y - p) ** 2)"
    exercise.write(solution).press("check").result()
    assert reader.find(exercise.root).get_dom_attribute("data-verdict") == "pass"
    cell.write("# mi nota")
    reader.reload()
    assert cell.source() == "# mi nota"
    assert exercise.source() == solution


def test_search_finds_a_word_without_its_accent_and_goes_there(reader):
    reader.find(".v-search-button").click()
    reader.wait_for_text("#v-search [role=status]", "Busca un concepto")
    reader.type("hiperparametro")
    reader.wait_for_text("#v-search ol", "hiperparámetro")
    first = reader.find("#v-search a").get_property("href")
    reader.type(Keys.RETURN)
    reader.until(lambda: reader.driver.current_url == first, first)
    assert not reader.all("#v-search[open]")


def test_detener_restarts_python_when_native_code_will_not_stop(reader, cell):
    """Last, since WebKit leaves the old worker spinning until the browser closes."""
    reader.open("regresion-lineal/")
    start(cell, "import itertools; sum(itertools.repeat(0))")
    cell.press("stop").result("stopped")
    reader.wait_for_text("body", "El código no se detenía")
    assert cell.run('print("kept" in dir(), len(horas))') == "False 30"
