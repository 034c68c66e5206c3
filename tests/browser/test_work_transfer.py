"""Exporting, importing and erasing."""

import json

import pytest
from playwright.sync_api import expect

from support.host import Host
from support.saved_work import FILL_STORAGE, SAMPLE, WorkBox, another_tab, plant, storage, work_file


@pytest.fixture
def reader(new_reader):
    return new_reader(save_data=True).open()


def edit(source):
    return {"source": source, "base": ""}


def test_format_1_opens_even_after_an_editor_added_a_bom_and_crlf(reader):
    box = WorkBox(reader)
    box.choose(b"\xef\xbb\xbf" + SAMPLE.read_bytes().replace(b"\n", b"\r\n"), "<i>x.json")
    expect(box.root).to_contain_text("¿Importar «<i>x.json»?")
    expect(box.root).to_contain_text("2 celdas editadas, 1 celda de pruebas")
    assert storage(reader) == {}
    exported, sample = json.loads(box.press("Importar").export()), json.loads(SAMPLE.read_bytes())
    assert exported | {"exported": ""} == sample | {"exported": ""}
    reader.page.get_by_role("link", name="Continuar donde lo dejaste").click()
    assert reader.alive().cell("primera").source() == 'print("año 😀")'
    expect(reader.cell("pruebas-20270102115000000").root).to_contain_text("<img src=x")
    expect(reader.page.locator("#ej-media-filtrada .v-solved")).to_be_visible()
    expect(reader.page.locator("#pregunta-lista-o-array input").nth(1)).to_be_checked()


def test_work_travels_whole_and_replaces_only_what_is_ticked(reader):
    odd, broken, box = "ñ😀\0<img src=x>", '{"a\0 medi', WorkBox(reader)
    plant(reader, {f"numpy cell {name}": edit(odd) for name in "abc"} | {"numpy cell d": broken})
    file = box.export()
    box.erase()
    plant(reader, {f"numpy cell {name}": edit("mío") for name in "ab"})

    def sources():
        return [json.loads(storage(reader)[f"numpy cell {name}"])["source"] for name in "abc"]

    box.take(file)
    assert sources() == ["mío", "mío", odd]
    box.choose(file).root.get_by_role("checkbox", name="«b»").check()
    expect(box.root.locator("pre").last).to_contain_text("<img src=x>")
    box.press("Importar")
    assert sources() == ["mío", odd, odd]
    assert list(storage(reader).values()).count(broken) == 1


def test_a_bad_file_is_refused_with_the_reason_and_changes_nothing(reader):
    plant(reader, {"numpy cell primera": edit("mío"), "numpy cell rota": "{"})
    box, before, good = WorkBox(reader), storage(reader), {"numpy cell segunda": edit("x")}
    for content, reason in [
        (SAMPLE.read_bytes()[:-40], "dañado o incompleto"),
        (b'{"cells": [], "nbformat": 4}', "Ese archivo no es un trabajo"),
        (SAMPLE.read_bytes().replace("ñ".encode(), b"\xf1"), "dañado o incompleto"),
        (b"null", "Ese archivo no es un trabajo"),
        (work_file(good, format=2), "más nueva"),
        (work_file(good | {"numpy cell mal": edit(7)}), "«numpy cell mal»"),
        (b" " * 20_000_001, "20 MB"),
    ]:
        expect(box.choose(content).status).to_contain_text(reason)
    expect(box.choose(work_file(good)).press("Cancelar").status).to_contain_text("No se ha")
    reader.page.evaluate("localStorage.room = 'x'.repeat(3000)")
    reader.page.evaluate(FILL_STORAGE)
    reader.page.evaluate("delete localStorage.room")
    names = ["primera", "rota", *"abcdefgh"]
    box.choose(work_file({f"numpy cell {name}": edit("x" * 400) for name in names}))
    box.root.get_by_role("checkbox").check()
    expect(box.press("Importar").status).to_contain_text("lleno")
    assert storage(reader) == before


def test_erasing_asks_first_and_touches_only_this_copy(new_reader, site):
    copies = ["/a/b/", "/a/", "/b/"]
    with Host(dict.fromkeys(copies, site)) as host:
        reader = new_reader(host.origin + "/a/", save_data=True).open()
        for copy in copies:
            plant(reader, {"numpy cell primera": edit(f"# {copy}")}, f"el-valle {copy} ")
        reader.page.evaluate("localStorage.other = 'kept'")
        box = WorkBox(reader).press("Borrar mi trabajo").press("Cancelar")
        assert len(storage(reader)) == 3
        box.erase()
        assert sorted(key.split()[1] for key in storage(reader)) == ["/a/b/", "/b/"]
        assert reader.page.evaluate("localStorage.other") == "kept"
        assert reader.open("b/numpy/").cell("primera").source() == "# /a/b/"


def test_erasing_clears_open_tabs_and_they_do_not_save_it_back(reader):
    tab = another_tab(reader, "numpy/")
    cell = tab.cell("primera")
    original = cell.source()
    cell.write("secreto = 1").press("Añadir una celda de pruebas")
    tab.page.locator("[data-scratch]").get_by_role("textbox").fill("secreto = 2")
    tab.page.locator("#pregunta-lista-o-array input").first.check()
    assert len(storage(reader)) == 3
    WorkBox(reader).erase()
    expect(tab.page.locator("article")).not_to_contain_text("secreto")
    expect(tab.page.locator("[data-question] :checked, [data-scratch]")).to_have_count(0)
    cell.editor.press("ControlOrMeta+z")
    assert cell.source() == original
    tab.reload()
    assert storage(reader) == {}
