"""The editor, with keyboards of every kind. None of this needs Python."""

import json

import pytest
from playwright.sync_api import expect

from support.saved_work import storage

ALT_GR = 1 | 2  # Windows reports AltGr as Alt and Control.


@pytest.fixture
def cell(new_reader):
    reader = new_reader(save_data=True, permissions=["clipboard-read", "clipboard-write"])
    return reader.open("regresion-lineal/").cell("datos").write("#")


def test_composed_and_alt_gr_characters_appear_once(cell):
    devtools = cell.page.context.new_cdp_session(cell.page)
    for accent, letter in ["´á", "~ñ", "¨ü"]:
        devtools.send(
            "Input.imeSetComposition", {"text": accent, "selectionStart": 1, "selectionEnd": 1}
        )
        devtools.send("Input.insertText", {"text": letter})
    for sign in "[]{}#@\\":
        devtools.send(
            "Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": sign, "modifiers": ALT_GR}
        )
        devtools.send("Input.dispatchKeyEvent", {"type": "char", "text": sign})
    assert cell.source() == "#áñü[]{}#@\\"


def test_the_keyboard_indents_undoes_leaves_and_runs(cell):
    keyboard = cell.page.keyboard
    keyboard.press("Tab")
    assert cell.source() == "    #"
    keyboard.press("ControlOrMeta+z")
    assert cell.source() != "    #"
    keyboard.press("Escape")
    keyboard.press("Tab")
    expect(cell.root.get_by_role("button", name="Ejecutar")).to_be_focused()
    cell.focus()
    keyboard.press("Shift+Enter")
    cell.wait("queued")


def paste(page, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+v")


def insert_as_a_phone_does(page, text):
    page.keyboard.insert_text(text)


@pytest.mark.parametrize("insert", [paste, insert_as_a_phone_does])
def test_a_huge_paste_is_kept_whole_or_refused_whole(cell, insert):
    page, lines = cell.page, "x = 1\n" * 25_000
    insert(page, lines)
    insert(page, lines)
    expect(page.locator("#v-notices")).to_contain_text("200 000 caracteres")
    (record,) = storage(cell).values()
    assert json.loads(record)["source"] == "#" + lines
    assert cell.root.locator(".v-code").bounding_box()["height"] < page.viewport_size["height"]
    page.keyboard.press("ControlOrMeta+z")
    assert "x = 1" not in cell.source()


def test_brackets_are_matched(cell):
    cell.write("f(x)")
    expect(cell.root.locator(".cm-matchingBracket")).to_have_text(["(", ")"])


def test_a_phone_gets_the_hidden_keys_and_wrapped_lines(new_reader):
    phone = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
    cell = new_reader(save_data=True, **phone).open("regresion-lineal/").cell("datos").write("a")
    keys = cell.page.get_by_role("group", name="Teclas para programar")
    for name in ["[", "_", "@", "*", "]", "Sangrar"]:
        keys.get_by_role("button", name=name, exact=True).tap()
    assert cell.source() == "    a[_@*]"
    expect(cell.editor).to_be_focused()
    cell.write("x = " + " + ".join(["horas"] * 30))
    assert cell.editor.bounding_box()["width"] <= 360
