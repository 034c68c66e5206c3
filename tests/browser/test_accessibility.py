"""Every page passes axe, fits small and zoomed screens, and tells a screen reader what it shows."""

import pytest
from playwright.sync_api import expect

from support.accessibility import OVERFLOWING, UNFOLD, violations
from support.lessons import PAGES

LESSON = "regresion-lineal/"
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
    reader = new_reader(viewport=PHONE, reduced_motion="reduce").open(LESSON)
    page, cell = reader.page, reader.cell("ej-recta")

    def check(heard):
        expect(page.locator("#v-announcer")).to_contain_text(heard)
        assert page.evaluate(OVERFLOWING) == []
        assert page.evaluate("document.getAnimations().length") == 0
        assert violations(page, "#ej-recta, #v-dock") == []

    cell.write("while True: pass").press("Ejecutar").wait("running")
    check("Ejecutando")
    cell.press("Detener").wait("stopped")
    check("Celda ej-recta: Detenida")
    cell.run("np.ones(3) + np.ones(4)", state="error")
    check("Error en la línea 1")
    cell.run("print(6 * 7)\nplt.title('Una raya')\nplt.plot([1, 2]);")
    check("Ejecutada. 42 Figura: Gráfico: Una raya")
    for verdict, formula in (("Todavía no", "w * x"), ("Correcto", "w * x + b")):
        cell.write(f"def mi_recta(x, w, b):\n    return {formula}").press("Comprobar")
        check(verdict)
    page.get_by_role("button", name="Reiniciar Python").click()
    expect(page.get_by_role("alert")).to_contain_text("se ha reiniciado")
    cell.press("Restaurar")
    check("código original")
