"""The editor, with keyboards of every kind. None of this needs Python."""

import pytest
from playwright.sync_api import expect

ALT_GR = 1 | 2  # Windows reports AltGr as Alt and Control.


@pytest.fixture
def cell(new_reader):
    return new_reader(save_data=True).open("regresion-lineal/").cell("datos").write("#")


def test_the_themes_shortcuts_do_not_fire(cell):
    page, address = cell.page, cell.page.url
    page.keyboard.type("sf/np,.")
    assert cell.source() == "#sf/np,."
    for target in (cell.root.get_by_role("button").first, page.locator("[data-lab] button").first):
        target.focus()
        page.keyboard.type("sf/np,.")
        expect(target).to_be_focused()
    assert page.url == address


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
