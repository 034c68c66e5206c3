"""Edits outlive reloads, other tabs, the author's changes and bad storage."""

import json

import pytest
from playwright.sync_api import expect

from support.saved_work import FILL_STORAGE, WorkBox, another_tab, plant, storage, work_file

ODD = 'print("añoΩ 😀 \0 fin")'
DENY = """for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, {
  get() { throw new DOMException("storage denied", "SecurityError"); },
});"""


@pytest.fixture
def reader(new_reader):
    return new_reader(save_data=True).open("numpy/")


def notices(reader):
    return reader.page.locator("#v-notices")


def test_an_edit_outlives_a_reload_and_a_closed_tab_and_restoring_can_be_undone(reader):
    original = reader.cell("primera").source()
    reader.cell("primera").write(ODD)
    cell = reader.reload().cell("primera")
    expect(cell.root.locator(".v-state")).to_have_text("Editada")
    cell.focus()
    reader.page.keyboard.press("ControlOrMeta+End")
    reader.page.keyboard.type(" #")
    tab = another_tab(reader)
    reader.page.close()
    cell = tab.open("numpy/").cell("primera")
    assert json.loads(storage(tab)["numpy cell primera"])["source"] == ODD + " #"
    shown = cell.source()
    assert shown.startswith('print("añoΩ 😀 ') and shown.endswith(' fin") #')
    expect(tab.page.locator('[data-cell]:not([data-state="ready"])')).to_have_count(0)
    assert cell.press("Restaurar").source() == original
    assert storage(tab) == {}
    assert cell.press("Deshacer").source() == shown
    assert json.loads(storage(tab)["numpy cell primera"])["source"] == ODD + " #"


def test_two_tabs_keep_each_others_work(reader):
    other = another_tab(reader, "numpy/")
    reader.cell("primera").write("uno = 1")
    other.cell("segunda").write("dos = 2")
    same = other.cell("primera").focus()
    expect(same.editor).to_have_text("uno = 1")
    same.write("tres = 3")
    first = reader.cell("primera")
    expect(first.root).to_contain_text("otra pestaña")
    expect(first.editor).to_have_text("tres = 3")
    first.editor.press("ControlOrMeta+z")
    expect(same.editor).to_have_text("uno = 1")
    reader.reload()
    assert [reader.cell(name).source() for name in ("primera", "segunda")] == ["uno = 1", "dos = 2"]


def test_an_edit_stays_with_its_cell_when_the_author_changes_the_lesson(reader):
    # Saved when `segunda` had other code and came first, and `retirada` still existed.
    old = {"source": "mía = 1", "base": "older"}
    plant(reader, {"numpy cell segunda": old, "numpy cell retirada": old | {"source": "sola = 1"}})
    changed = reader.reload().cell("segunda")
    assert changed.source() == "mía = 1"
    expect(changed.root).to_contain_text("El curso cambió esta celda")
    expect(reader.page.locator("[data-edited]")).to_have_count(1)
    orphan = reader.cell("pruebas-retirada")
    expect(orphan.root).to_contain_text("ya no está en el curso")
    assert orphan.source() == "sola = 1"
    orphan.write("sola = 2")
    assert reader.reload().cell("pruebas-retirada").source() == "sola = 2"


def test_scratch_cells_outlive_a_reload_and_removing_can_be_undone(reader):
    scratch = reader.page.locator("[data-scratch]")
    for number in (0, 1):
        reader.cell("primera").press("Añadir una celda de pruebas")
        expect(scratch.nth(number).get_by_role("textbox")).to_be_focused()
        reader.page.keyboard.insert_text(f"prueba = {number}")
    reader.reload()
    expect(reader.page.locator("#celda-primera + [data-scratch]")).to_contain_text("prueba = 0")
    scratch.last.get_by_role("button", name="Quitar").click()
    assert len(storage(reader)) == 1
    scratch.get_by_role("button", name="Deshacer").click()
    reader.reload()
    expect(scratch).to_contain_text(["prueba = 0", "prueba = 1"])


def test_full_storage_is_reported_until_the_edit_is_saved(reader):
    reader.cell("primera").write("guardada = 'antes de llenarse'")
    reader.page.evaluate(FILL_STORAGE)
    reader.cell("segunda").write("no_cabe = '" + "x" * 99)
    expect(notices(reader)).to_contain_text("No se puede guardar")
    reader.cell("primera").write("cabe = 1")
    expect(notices(reader)).to_contain_text("No se puede guardar")
    assert list(storage(reader)) == ["numpy cell primera"]
    reader.page.evaluate("localStorage.removeItem('f0')")
    reader.cell("segunda").write("ya_cabe = 1")
    expect(notices(reader)).not_to_contain_text("No se puede guardar")


def test_with_storage_denied_a_cell_still_runs(new_reader):
    reader = new_reader(save_data=True)
    reader.page.context.add_init_script(DENY)
    # Material's and PyScript's own scripts trip over the denial.
    reader.tolerated.append("storage denied")
    expect(WorkBox(reader.open()).press("Exportar mi trabajo").status).to_contain_text("bloqueado")
    assert "42" in reader.open("numpy/").cell("primera").run("print(6 * 7)")
    expect(notices(reader)).to_contain_text("No se puede guardar")


def test_corrupt_records_are_set_aside_and_the_rest_opens(reader):
    corrupt = {
        "numpy cell primera": '{"format": 1, "source": "a\0 medi',
        "numpy cell errata": '{"format": 2, "source": "nueva", "base": ""}',
        "numpy cell larga": '{"format": 1, "source": [], "base": ""}',
        "numpy question lista-o-array": "null",
        "numpy scratch": "[]",
    }
    plant(reader, corrupt | {"numpy cell segunda": {"source": "sana = 1", "base": ""}})
    assert reader.reload().cell("segunda").source() == "sana = 1"
    expect(notices(reader)).to_contain_text("No se ha borrado")
    reader.cell("primera").write("nueva = 1")
    assert "nueva = 1" in storage(reader)["numpy cell primera"]
    assert set(corrupt.values()) <= set(storage(reader).values())


def test_imported_code_runs_only_when_that_cell_is_asked_to(reader):
    code = {"source": 'print("de" + "fuera"); horas = None', "base": ""}
    records = {"numpy cell primera": code, "numpy scratch 1": code | {"after": "segunda"}}
    WorkBox(another_tab(reader)).take(work_file(records))
    first, page = reader.cell("primera"), reader.page.locator("article")
    expect(first.root).to_contain_text("viene de un archivo importado")
    reader.reload()
    first.press("Restaurar").press("Deshacer")
    expect(first.root.locator(".v-state")).to_have_text("Importada")
    assert "Son 5 estudiantes" in reader.cell("segunda").run()
    reader.page.get_by_role("button", name="Ejecutar todo").click()
    reader.cell("errata").wait("error")
    expect(reader.cell("pruebas-1").root).to_have_attribute("data-state", "ready")
    expect(page).not_to_contain_text("defuera")
    assert "defuera" in first.run()
    expect(first.root).not_to_contain_text("archivo importado")
    reader.cell("pruebas-1").write("mío = 1")
    assert not any("imported" in text for text in storage(reader).values())
