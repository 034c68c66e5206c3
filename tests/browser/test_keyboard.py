"""The course by keys alone, on a laptop zoomed to 200%. No test here clicks or sets the focus."""

import pytest
from playwright.sync_api import expect

from support.accessibility import WATCH_FOCUS
from support.lessons import lesson
from support.reader import PATIENCE_MS
from support.table_box import TableBox

ZOOMED = {"viewport": {"width": 640, "height": 400}, "device_scale_factor": 2}
MOST_STOPS = 600
KINDS = {
    "exercise": "[data-exercise] .cm-content",
    "run": "[data-cell]:not([data-exercise]) [data-action=run]",
    "slider": "[data-variable]",
    "hint": "summary",
    "question": "[data-question] input",
    "end": "a[rel=next]",
}
WHERE = """kinds => {
  const here = document.activeElement;
  const kind = Object.keys(kinds).find(name => here.matches(kinds[name]));
  return [kind, here.closest("[data-cell]")?.dataset.cell];
}"""


class Keys:
    def __init__(self, reader):
        self.reader, self.page = reader, reader.page
        self.focused = self.page.locator(":focus")
        self.announcer = self.page.locator("#v-announcer")
        self.page.evaluate(WATCH_FOCUS)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def is_on(self, selector):
        return self.page.evaluate("wanted => document.activeElement.matches(wanted)", selector)

    def reach(self, selector, key="Tab"):
        for _ in range(MOST_STOPS):
            if self.is_on(selector):
                return self
            self.press(key)
        raise AssertionError(f"{key} never reached {selector}")

    def expect_on(self, name):
        expect(self.focused).to_have_accessible_name(name)

    def write(self, source):
        self.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(source)
        self.press("Escape")


@pytest.fixture
def open_page(new_reader):
    """The test also fails if any Tab stop had no ring, or could not be seen."""
    opened = []

    def open_page(address, **options):
        opened.append(Keys(new_reader(**ZOOMED, **options).open(address)))
        return opened[-1]

    yield open_page
    assert [fault for keys in opened for fault in keys.page.evaluate("focusFaults")] == []


def do_the_tries(keys):
    keys.reach("[data-part=point-9]").press(*["Shift+ArrowDown"] * 6)
    keys.reach("[data-part=shift-slider]").press("End")
    keys.reach("[data-part=reset]").press("Enter")
    keys.reach("[data-part=ball]", "Shift+Tab")
    keys.press(*["Shift+ArrowRight"] * 2, *["ArrowRight"] * 4, *["Shift+ArrowUp"] * 3)
    keys.reach("[data-part=reset]").press("Space")
    for faster in (["PageUp"] * 6, ["End"]):
        keys.reach("[data-part=rate-slider]").press(*faster)
        keys.reach("[data-part=step]", "Shift+Tab").press("Enter")
    expect(keys.page.locator("[data-lab]").get_by_role("status")).to_contain_text("Diverge")


def test_a_whole_lesson(open_page):
    keys = open_page("regresion-lineal/")
    page, cells = keys.page, {cell.id: cell for cell in lesson("regresion-lineal").cells}
    keys.press("Tab", "Enter", "Tab")
    keys.expect_on("Ejecutar todo")
    do_the_tries(keys)
    expect(page.locator(".v-cell .v-source")).to_have_count(0, timeout=PATIENCE_MS)

    for _ in range(MOST_STOPS):
        keys.press("Tab")
        kind, cell_id = page.evaluate(WHERE, KINDS)
        if kind == "exercise":
            keys.write(cells[cell_id].exercise["solution"])
            keys.press("Tab", "Tab", "Enter")
            expect(keys.announcer).to_contain_text(f"Celda {cell_id}: ✓ Correcto")
            keys.expect_on("Comprobar")
        elif kind in ("run", "slider"):
            keys.press("Enter" if kind == "run" else "ArrowRight")
            keys.reader.cell(cell_id).wait("error" if cells[cell_id].raises else "done")
            heard = keys.announcer.text_content()
            assert heard.startswith(f"Celda {cell_id}:")
            assert all(f"Figura: {alt}" in heard for alt in cells[cell_id].alts[:1])
            assert keys.is_on(KINDS[kind])
        elif kind == "hint":
            keys.press("Enter")
        elif kind == "question":
            keys.press("Space")
            keys.reach("[data-right=true] input", "ArrowDown")
            assert keys.announcer.text_content().startswith("✓ Correcto.")
        elif kind == "end":
            break

    assert kind == "end"
    expect(page.locator(".v-meter i:not([data-reached])")).to_have_count(0)
    expect(page.locator("[data-cell][data-state=ready], .v-hint:not([open])")).to_have_count(0)
    # Tab went through the other editors and indented none.
    edited = page.locator("[data-edited]").evaluate_all("all => all.map(c => c.dataset.cell)")
    assert edited == [cell.id for cell in cells.values() if cell.exercise or cell.controls]


def test_the_focus_outlives_every_button_that_goes(open_page):
    keys = open_page("numpy/", save_data=True)
    keys.reach(".cm-content")
    expect(keys.page.locator(".cm-editor:focus-within")).to_have_css("outline-style", "solid")
    keys.write("while True: pass")
    keys.press("Tab", "Enter", "Tab")
    keys.expect_on("Detener")
    keys.press("Enter")
    keys.expect_on("Ejecutar")
    keys.reach("[data-action=restore]").press("Enter")
    keys.reach(".v-note button").press("Enter")
    expect(keys.focused).to_have_text("while True: pass")

    keys.reach(".v-add").press("Enter")
    keys.expect_on("Código de la celda de pruebas")
    keys.write("mía = 1")
    keys.reach("[data-action=remove]").press("Enter", "Tab")
    keys.expect_on("Deshacer")
    keys.press("Enter")
    keys.reach("[data-scratch] [data-action=run]")


def test_a_notice_hides_no_stop_and_hands_the_focus_back(open_page):
    keys = open_page("mas-alla/", save_data=True)
    keys.reach(".cm-content").write("x" * 200_001)
    _, cell_id = keys.page.evaluate(WHERE, KINDS)
    expect(keys.page.get_by_role("alert")).to_contain_text("No se ha añadido")
    keys.reach("#v-notices button").press("Enter")
    expect(keys.reader.cell(cell_id).root.get_by_role("button", name="Ejecutar")).to_be_focused()


def test_the_menu_and_the_search(open_page):
    keys = open_page("regresion-lineal/", save_data=True)
    keys.reach(".v-menu").press("Enter", "Tab")
    keys.expect_on("Cerrar el índice")
    keys.press("Escape")
    keys.expect_on("Índice del curso")
    keys.reach(".v-search-button").press("Enter")
    keys.page.keyboard.type("residuo")
    expect(keys.page.locator("#v-search").get_by_role("status")).to_contain_text("resultados")
    keys.press("Tab", "Tab", "Escape")
    keys.expect_on("Buscar")
    keys.reach(".v-menu", "Shift+Tab").press("Enter")
    keys.reach("#v-nav [href='#error']").press("Enter")
    expect(keys.page.locator("#v-nav")).to_be_hidden()
    expect(keys.page.locator("#error")).to_be_in_viewport()
    keys.press("Tab")
    assert keys.is_on("#error ~ * *")


def test_the_readers_own_table(open_page):
    keys = open_page("tus-datos/")
    box = TableBox(keys.reader)
    keys.reach("[data-press=paste]").press("Enter")
    keys.page.keyboard.insert_text("x;y\n" + "".join(f"1{n}.293;{n * n}\n" for n in range(10)))
    keys.reach("[data-press=read]").press("Enter")
    box.wait("question")
    keys.reach(".v-table-question button").press("Enter")
    box.wait("done")
    assert keys.is_on("[data-table] *")
    keys.reach("[data-press=sample]", "Shift+Tab").press("Enter")
    expect(box.message).to_contain_text("80 filas")
    keys.reach("[data-part=fit]").press("Enter")
    keys.reader.cell("predecir").wait("done")
    keys.expect_on("Ejecutar")
