"""What runs before what, and how Python comes back."""

import pytest
from playwright.sync_api import expect

from support.lessons import lesson


@pytest.fixture
def reader(reader):
    return reader.open("regresion-lineal/")


def test_earlier_cells_run_first_and_later_outputs_go_out_of_date(reader):
    first, middle, later = map(reader.cell, ["datos", "residuos", "medidas"])
    before = middle.run()
    assert [cell.root.get_attribute("data-state") for cell in (first, later)] == ["done", "ready"]
    expect(reader.page.get_by_text("desactualizado")).to_have_count(0)

    first.run(first.source().replace("default_rng(42)", "default_rng(1)"))
    expect(middle.root).to_contain_text("desactualizado")
    middle.press("Actualizar resultados")
    reader.cell(lesson("regresion-lineal").cells[-1].id).wait("done")
    expect(reader.page.get_by_text("desactualizado")).to_have_count(0)
    assert middle.output.inner_text() != before

    first.press("Restaurar")
    assert middle.run() == before

    first.write("1 / 0")
    later.press("Ejecutar")
    first.wait("error")
    expect(later.root).to_contain_text("antes falló otra celda")


def test_presses_while_python_loads_give_one_run_of_the_latest_code(new_reader, host):
    reader = new_reader(save_data=True).open("regresion-lineal/")
    assert not any(".pack" in address or "pyodide" in address for address in host.requests)
    host.bits_per_second = 100_000
    count = "veces = globals().get('veces', 0) + 1\nprint({!r}, veces)"
    cell = reader.cell("datos").write(count.format("vieja"))
    cell.press("Ejecutar").press("Ejecutar").wait("queued")
    expect(reader.page.locator("#v-status")).to_contain_text("Descargando Python")
    cell.press("Detener").wait("stopped").press("Ejecutar").write(count.format("nueva"))
    host.bits_per_second = None
    assert cell.wait("done").output.inner_text().strip() == "nueva 1"
    expect(cell.root.get_by_role("button", name="Detener")).to_be_hidden()


def test_python_restarts_and_rebuilds_without_the_cell_that_did_the_harm(reader):
    harmful, later = reader.cell("residuos"), reader.cell("tres-rectas")
    printed = later.output.locator("pre").text_content()
    swallows = "while True:\n    try:\n        while True: pass\n    except KeyboardInterrupt: pass"
    native = "sum(iter(int, 1))"
    for source in (swallows, native):
        harmful.write(f'print("empieza")\n{source}').press("Ejecutar").wait("running")
        expect(harmful.output).to_contain_text("empieza")
        harmful.press("Detener").wait("stopped")
        expect(harmful.root).to_contain_text("Python se ha reiniciado")
        assert source in harmful.source()
        assert later.run() == printed
        assert harmful.root.get_attribute("data-state") == "stopped"

    reader.tolerated.append("")  # Pyodide reports its own death at length.
    deep = "import functools\n@functools.cache\ndef f(n): return n and f(n - 1)\nf(900)"
    harmful.run(deep, state="error")
    expect(harmful.root).to_contain_text("recursión")
    assert later.run() == printed

    harmful.run("pasajera = 1")
    harmful.press("Restaurar")
    reader.page.get_by_role("button", name="Reiniciar Python").click()
    assert harmful.run("'pasajera' in globals(), len(horas)") == "(False, 30)"


def test_going_back_after_leaving_a_run_finds_a_working_page(reader):
    cell = reader.cell("datos").write("while True: pass").press("Ejecutar").wait("running")
    reader.page.goto(reader.url + "glosario/")
    reader.page.go_back()
    reader.alive()
    assert cell.run("6 * 7") == "42"
    assert cell.root.get_by_role("textbox").count() == 1


def test_a_page_without_cells_loads_no_pyodide(new_reader, host):
    reader = new_reader().open()
    reader.page.wait_for_load_state("networkidle")
    assert reader.page.workers == []
    assert not any(".pack" in address or "pyodide" in address for address in host.requests)
