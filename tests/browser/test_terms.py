"""Terms explained in place."""

import pytest
from playwright.sync_api import expect

from support.accessibility import violations

TERM = '.v-term[data-term="Validación cruzada"]'
ENTRY = "glosario/#validacion-cruzada"


def term_and_box(reader):
    return reader.page.locator(TERM).first, reader.page.get_by_role("tooltip")


def test_hover_shows_a_definition_that_can_be_hovered_and_dismissed(new_reader):
    reader = new_reader(save_data=True).open("lasso/")
    term, box = term_and_box(reader)
    term.hover()
    expect(box).to_contain_text("se reparten las filas en grupos")
    box.hover()
    reader.page.wait_for_timeout(500)
    assert box.is_visible()
    reader.page.keyboard.press("Escape")
    expect(box).to_have_count(0)

    term.hover()
    expect(box).to_be_visible()
    reader.page.mouse.move(1, 300)
    expect(box).to_have_count(0)


def test_focus_describes_the_term_and_enter_opens_its_entry(new_reader):
    reader = new_reader(save_data=True).open("lasso/")
    term, box = term_and_box(reader)
    term.focus()
    expect(term).to_have_accessible_description(term.get_attribute("data-definition"))
    reader.page.keyboard.press("Escape")
    expect(box).to_have_count(0)
    expect(term).to_be_focused()
    term.press("Enter")
    expect(reader.page).to_have_url(reader.url + ENTRY)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_tap_stays_in_the_lesson_and_the_definition_fits_a_small_phone(new_reader, scheme):
    small = {"width": 320, "height": 568}
    reader = new_reader(save_data=True, viewport=small, has_touch=True, color_scheme=scheme)
    term, box = term_and_box(reader.open("lasso/"))
    term.tap()
    expect(box).to_be_in_viewport(ratio=1)
    assert violations(reader.page, ".v-term-box") == []
    reader.page.locator("h1").tap()
    expect(box).to_have_count(0)
    term.tap()
    box.get_by_role("link", name="Ver en el glosario").tap()
    expect(reader.page).to_have_url(reader.url + ENTRY)


def test_without_javascript_a_term_is_a_link_and_never_sits_in_a_control(new_reader):
    reader = new_reader(java_script_enabled=False)
    reader.page.goto(reader.url + "lasso/")
    forbidden = ":is(h1, h2, h3, a, code, details, form, header, strong) .v-term"
    expect(reader.page.locator(forbidden)).to_have_count(0)
    reader.page.locator(TERM).first.click()
    expect(reader.page.locator("h3:target")).to_contain_text("Validación cruzada")
