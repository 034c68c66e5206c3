"""The reader's own table, from a file to a fitted model."""

import re

import pytest
from playwright.sync_api import expect

from support.accessibility import violations
from support.table_box import TableBox
from support.tables import flats, outside_file, workbook

MARKUP = "<img src=x onerror=alert(1)>"
SMALL = "x;z;y\n" + "".join(f"{n * n % 11},5;{n % 3};{2 * (n * n % 11) + 4}\n" for n in range(12))


@pytest.fixture(scope="module")
def opened(lasting_reader):
    return lasting_reader.open("tus-datos/")


@pytest.fixture
def box(opened):
    return TableBox(opened)


def test_a_file_is_read_and_fitted(box):
    box.give(flats(60))
    expect(box.root).to_contain_text("60 filas y 10 columnas")
    expect(box.root.get_by_label("Codificación")).to_have_value("cp1252")
    expect(box.root).to_contain_text("identificador o código: «id»")
    expect(box.reader.cell("pesos").output).to_be_empty()
    box.fit()
    expect(box.reader.cell("pesos").output).to_contain_text("zona: río (frente a norte)")
    expect(box.reader.cell("predecir").output).to_contain_text("Predicción de «precio»")
    expect(box.reader.page.locator("[data-output] img")).to_have_count(2)


def test_longley_has_nine_certified_digits(box):
    box.give(outside_file("nist/Longley.csv").read_bytes()).fit()
    cell = box.reader.cell("residuos")
    printed = cell.run('print(*pesos["Mín. cuadrados"])')
    cell.press("Restaurar")
    certified = [-3482258.63459582, 15.0618722713733, -0.035819179292591, -2.02022980381683]
    certified += [-1.03322686717359, -0.0511041056535807, 1829.15146461355]
    assert [float(value) for value in printed.split()] == pytest.approx(certified, rel=1e-9)


def test_a_doubt_is_asked_and_the_answer_survives_a_restart(box):
    box.give("x;y\n10.293;5\n11.004;6\n", state="question")
    box.press(re.compile("separa los miles.*10293")).wait("done")
    box.reader.page.get_by_role("button", name="Reiniciar Python").click()
    assert "11004" in box.reader.cell("datos").run()


def test_the_reading_can_be_corrected(box):
    box.give(workbook({"Una": [["a", "b"], [1, 5]], "Otra": [["sol", "z"], [3.305, 1], [2.62, 2]]}))
    for label, option in (("Hoja", "Una"), ("Hoja", "Otra"), ("Tipo de sol", "comma")):
        box.root.get_by_role("combobox", name=label).focus()
        box.root.get_by_role("combobox", name=label).select_option(option)
        box.wait("done")
    expect(box.root.get_by_label("Tipo de sol")).to_be_focused()
    assert "2620" in box.reader.cell("datos").run()


def test_a_refused_or_stopped_file_leaves_the_previous_table(box, tmp_path):
    box.give(SMALL)
    for content, cause in ((b"", "vacío"), (b"%PDF-1.4", "PDF"), (bytes(21 * 2**20), "20 MB")):
        box.give(content, state="error")
        expect(box.message).to_contain_text(cause)
    (tmp_path / "grande.csv").write_bytes(flats(60_000))
    box.root.locator("input[type=file]").set_input_files(tmp_path / "grande.csv")
    expect(box.root).to_contain_text(re.compile("Leyendo la fila|la columna"))
    box.press("Detener").wait("stopped")
    expect(box.message).to_contain_text("Sigue en uso la tabla anterior")
    assert "Filas para el modelo: 12" in box.reader.cell("elegir").run()


def test_cells_follow_the_choice_but_an_edit_stays_until_asked(box):
    cell = box.reader.cell("elegir")
    box.give(SMALL).root.get_by_label("Objetivo").select_option("x")
    expect(cell.root).to_contain_text('objetivo = "x"')
    cell.write(cell.source() + "\n# mío")
    box.root.get_by_role("checkbox", name="y", exact=True).check()
    expect(box.root.get_by_role("button", name="Reescribir")).to_be_visible()
    assert cell.source().endswith("# mío")
    box.press(re.compile("Reescribir"))
    assert 'numericas = ["z", "y"]' in cell.source() and "# mío" not in cell.source()


def test_pasted_cells_stay_text_and_are_not_stored(box):
    page, cell = box.reader.page, box.reader.cell("predecir")
    box.press("Pegar celdas")
    pasted = SMALL.replace(";", "\t").replace("x", MARKUP).replace("z", "de $ a $_")
    box.root.get_by_role("textbox").evaluate(
        """(area, text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", text);
          area.dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
        }""",
        pasted,
    )
    box.wait("done").fit()
    expect(box.root.get_by_role("columnheader", name=MARKUP)).to_be_visible()
    expect(page.locator("img[src=x]")).to_have_count(0)
    cell.write(cell.source() + "\n# mío")
    assert "onerror" not in str(page.context.storage_state(indexed_db=True))
    cell.press("Restaurar")


def test_a_dropped_file_with_too_few_rows_is_explained(box):
    box.root.evaluate(
        """(root) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File(["x,y\\n5,2\\n3,9\\n"], "poco.csv"));
          root.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
        }"""
    )
    expect(box.root).to_contain_text("muy pocas filas completas: 2")
    expect(box.root.get_by_role("button", name="Ajustar el modelo")).to_be_disabled()
    assert "Muy pocas filas" in box.reader.cell("elegir").run(state="error")


def test_the_sample_and_a_question_are_accessible_and_fit_a_phone(box):
    page = box.reader.page
    page.set_viewport_size({"width": 360, "height": 740})
    box.press("Usar el ejemplo").wait("done")
    expect(box.root).to_contain_text("80 filas y 7 columnas")
    box.give("x;y\n10.293;5\n11.004;6\n", state="question")
    assert violations(page, "[data-table]") == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
