"""Every page passes axe, fits small and zoomed screens, and tells a screen reader what it shows."""

import pytest
from playwright.sync_api import expect

from support.accessibility import OVERFLOWING, UNFOLD, violations
from support.lessons import PAGES, lesson

PHONE = {"width": 320, "height": 640}
LAPTOP = {"width": 1280, "height": 800}
LAPTOP_AT_200_PERCENT = {"width": 640, "height": 400}

UNDESCRIBED = """() => [
  ...[...document.querySelectorAll(".v-figure img")].filter(image => image.alt.length < 30),
  ...document.querySelectorAll(".katex:not(:has(math)), .katex-html:not([aria-hidden])"),
].map(each => each.outerHTML.slice(0, 120))"""


@pytest.mark.parametrize("name", PAGES)
def test_a_page_is_accessible_and_never_overflows(new_reader, name):
    reader = new_reader(save_data=True, viewport=PHONE, reduced_motion="reduce")
    page = reader.open("" if name == "index" else f"{name}/").page
    page.evaluate(UNFOLD)
    assert page.evaluate(OVERFLOWING) == []
    assert page.evaluate(UNDESCRIBED) == []
    assert violations(page) == []

    page.set_viewport_size(LAPTOP_AT_200_PERCENT)
    assert page.evaluate(OVERFLOWING) == []
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    assert page.evaluate("parseFloat(getComputedStyle(document.documentElement).fontSize)") == 40
    assert page.evaluate(OVERFLOWING) == []


def test_the_side_columns_the_drawer_and_the_search_are_accessible(new_reader):
    page = new_reader(save_data=True, viewport=LAPTOP).open("numpy/").page
    assert violations(page, ".v-header, .v-nav, .v-toc") == []
    page.set_viewport_size(PHONE)
    page.get_by_role("button", name="Índice del curso").click()
    assert violations(page, "#v-nav") == []
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Buscar").click()
    page.keyboard.type("residuo")
    expect(page.locator("#v-search li").first).to_be_visible()
    assert violations(page, "#v-search") == []
    assert page.evaluate(OVERFLOWING) == []


def test_every_state_of_a_cell_is_accessible_and_read_out(new_reader):
    exercise = next(cell for cell in lesson("numpy").cells if cell.exercise)
    reader = new_reader(viewport=PHONE, reduced_motion="reduce").open("numpy/")
    page, cell = reader.page, reader.cell(exercise.id)
    announcer = page.locator("#v-announcer")

    def check(heard):
        expect(announcer).to_contain_text(heard)
        assert page.evaluate(OVERFLOWING) == []
        assert page.evaluate("document.getAnimations().length") == 0
        assert violations(page, f"#{exercise.id}, #v-dock") == []

    cell.write("while True: pass").press("Ejecutar").wait("running")
    check("Ejecutando")
    cell.press("Detener")
    expect(announcer).to_contain_text(f"Celda {exercise.id}: Detenida")
    cell.run("print(6 * 7)")
    expect(announcer).to_contain_text("Ejecutada. 42")
    cell.run("np.ones(3) + np.ones(4)", state="error")
    check("Error en la línea 1")
    cell.press("Restaurar")
    expect(announcer).to_contain_text("código original")
    cell.press("Comprobar")
    check("Todavía no")
    cell.write(exercise.exercise["solution"]).press("Comprobar").wait("done")
    page.get_by_role("button", name="Reiniciar Python").click()
    expect(page.get_by_role("alert")).to_contain_text("se ha reiniciado")
    check("Correcto")
