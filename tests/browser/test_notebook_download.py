"""«Descargar cuaderno», with and without the reader's own work."""

import json

import nbformat
from playwright.sync_api import expect

from support.lessons import lesson

PAGE = "regresion-lineal"
CELLS = lesson(PAGE).cells
DRAWING = [cell for cell in CELLS if cell.alts and not cell.isolated]


def press_download(reader):
    reader.page.get_by_role("link", name="Descargar cuaderno").click()


def downloaded(reader):
    with reader.page.expect_download() as waiting:
        press_download(reader)
    assert waiting.value.suggested_filename.endswith(".ipynb")
    return waiting.value.path().read_bytes()


def cells_of(data):
    nbformat.validate(json.loads(data))
    return {cell.id: cell for cell in nbformat.reads(data.decode(), as_version=4).cells}


def test_with_no_edits_it_is_the_published_file(new_reader, site):
    reader = new_reader(save_data=True).open(f"{PAGE}/")
    assert downloaded(reader) == (site / PAGE / "cuaderno.ipynb").read_bytes()


def test_an_edit_takes_its_place_and_clears_the_outputs_from_there_on(new_reader):
    reader = new_reader(save_data=True).open(f"{PAGE}/")
    above, edited, below = DRAWING[:3]
    source = 'print("ñandú \\\\ 🙂 </script>")\n# segunda línea'
    reader.cell(edited.id).write(source)
    cells = cells_of(downloaded(reader))
    assert cells[f"celda-{edited.id}"].source == source
    assert cells[f"celda-{below.id}"].source == below.source
    assert [bool(cells[f"celda-{c.id}"].outputs) for c in (above, edited, below)] == [1, 0, 0]


def test_answers_and_scratch_cells_go_apart_and_leave_the_other_outputs(new_reader, site):
    reader = new_reader(save_data=True).open(f"{PAGE}/")
    exercise = next(cell for cell in CELLS if cell.exercise)
    reader.cell(exercise.id).write("respuesta = 1")
    for source in ("uno = 1", "dos = 2", ""):
        reader.cell(CELLS[0].id).press("Añadir una celda de pruebas")
        scratch = reader.page.locator("[data-scratch]").last
        reader.cell(scratch.get_attribute("data-cell")).write(source)
    cells = cells_of(downloaded(reader))
    published = cells_of((site / PAGE / "cuaderno.ipynb").read_bytes())
    ids = list(cells)
    first = ids.index(f"celda-{CELLS[0].id}") + 1
    added = [cells.pop(name).source for name in ids[first : first + 2]]
    assert added == ["%%aparte\nuno = 1", "%%aparte\ndos = 2"]
    published[f"celda-{exercise.id}"].source = "%%aparte\nrespuesta = 1"
    assert cells == published


def test_a_failed_download_is_said_and_can_be_repeated(new_reader, host):
    reader = new_reader(save_data=True).open(f"{PAGE}/")
    reader.tolerated.append("404")
    reader.cell(CELLS[0].id).write("mío = 1")
    host.faults["cuaderno"] = "missing"
    press_download(reader)
    notice = reader.page.get_by_text("No se ha podido descargar el cuaderno")
    expect(notice).to_be_visible()
    host.faults.clear()
    assert cells_of(downloaded(reader))[f"celda-{CELLS[0].id}"].source == "mío = 1"
    expect(notice).to_have_count(0)


def test_the_cells_written_for_the_readers_table_go_in_but_not_the_table(new_reader):
    reader = new_reader().open("tus-datos/")
    rows = "".join(f"{n},{70001 + 3 * n + n % 4}\n" for n in range(20))
    file = {
        "name": "pisos.csv",
        "mimeType": "text/csv",
        "buffer": f"metros,precio\n{rows}".encode(),
    }
    reader.page.locator("[data-table] input[type=file]").set_input_files(file)
    expect(reader.page.locator('[data-cell="elegir"]')).to_contain_text("precio", timeout=90_000)
    data = downloaded(reader)
    chosen = cells_of(data)["celda-elegir"]
    assert 'objetivo = "precio"' in chosen.source
    assert chosen.outputs == []
    assert not any("70005" in cell.source for cell in cells_of(data).values())
