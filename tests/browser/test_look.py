"""Every page is accessible, fits a phone, holds still while it loads, and reads with no scripts."""

from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PAGES = sorted(path.stem for path in (Path(__file__).parents[2] / "site").glob("*.md"))
LESSON = "regresion-lineal/"
PHONE = {"width": 320, "height": 640}
LAPTOP = {"width": 1280, "height": 800}
WCAG = {"type": "tag", "values": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}
COLOURS = {"type": "rule", "values": ["color-contrast", "link-in-text-block"]}

SET_SCHEME = "scheme => document.body.dataset.mdColorScheme = scheme"
UNFOLD = "document.querySelectorAll('article details').forEach(each => each.open = true)"
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
HEIGHTS = "all => all.map(each => each.getBoundingClientRect().height)"
BOXES = """all => all.filter(each => each.offsetWidth).map(each =>
    [each.dataset.action, each.offsetLeft, each.offsetLeft + each.offsetWidth, each.offsetTop])"""


def violations(page, within="html"):
    """In the light scheme and the dark, where only colours differ."""
    found = []
    # A formula's thousands of drawn pieces inherit their colour, and its MathML is what is read.
    context = {"include": [within], "exclude": [".katex-html"]}
    for scheme, rules in (("default", WCAG), ("slate", COLOURS)):
        page.evaluate(SET_SCHEME, scheme)
        report = Axe().run(page, context, {"runOnly": rules, "resultTypes": ["violations"]})
        found += [
            (scheme, rule["id"], node["html"][:120], node["failureSummary"])
            for rule in report.response["violations"]
            for node in rule["nodes"]
        ]
    return found


@pytest.mark.parametrize("name", PAGES)
def test_a_page_is_accessible_and_fits_the_narrowest_phone(new_reader, name):
    reader = new_reader(save_data=True, viewport=PHONE, reduced_motion="reduce")
    page = reader.open("" if name == "index" else f"{name}/").page
    page.evaluate(UNFOLD)
    assert page.evaluate(OVERFLOW) == 0
    assert violations(page) == []


def test_the_side_columns_are_accessible_and_follow_the_reader(new_reader):
    page = new_reader(save_data=True, viewport=LAPTOP, reduced_motion="reduce").open(LESSON).page
    expect(page.locator("#v-nav [aria-current=page]")).to_be_visible()
    link = page.get_by_role("navigation", name="En esta página").get_by_role("link").nth(3)
    link.click()
    heading = page.locator(link.get_attribute("href"))
    expect(heading).to_be_in_viewport()
    assert heading.bounding_box()["y"] >= page.locator(".v-header").bounding_box()["height"]
    expect(link).to_have_attribute("aria-current", "location")
    assert violations(page, ".v-header, .v-nav, .v-toc") == []


def test_the_drawer_works_by_keyboard_and_closes_on_choosing_a_section(new_reader):
    page = new_reader(save_data=True, viewport=PHONE, reduced_motion="reduce").open(LESSON).page
    drawer = page.locator("#v-nav")
    expect(drawer).to_be_hidden()
    page.get_by_role("button", name="Índice del curso").press("Enter")
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Cerrar el índice")).to_be_focused()
    assert violations(page, "#v-nav") == []
    drawer.get_by_role("link", name="Medir el error").press("Enter")
    expect(drawer).to_be_hidden()
    expect(page.locator("#error")).to_be_in_viewport()


def test_running_errors_and_verdicts_are_accessible_and_move_no_button(new_reader):
    reader = new_reader(viewport=PHONE, reduced_motion="reduce").open(LESSON)
    page, cell = reader.page, reader.cell("ej-recta")
    buttons = cell.root.locator(".v-bar button")
    at_rest = buttons.evaluate_all(BOXES)

    def check():
        boxes = sorted(buttons.evaluate_all(BOXES), key=lambda box: box[1])
        assert [box for box in boxes if box[0] != "stop"] == at_rest
        edges = [edge for box in boxes for edge in box[1:3]]
        assert edges == sorted(edges), "buttons overlap"
        assert page.evaluate(OVERFLOW) == 0
        assert violations(page, "#ej-recta, #v-dock") == []

    cell.write("while True: pass").press("Ejecutar").wait("running")
    check()
    cell.press("Detener").wait("stopped")
    cell.run("np.ones(3) + np.ones(4)", state="error")
    check()
    for verdict, formula in (("fail", "w * x"), ("pass", "w * x + b")):
        cell.write(f"def mi_recta(x, w, b):\n    return {formula}").press("Comprobar")
        expect(cell.root).to_have_attribute("data-verdict", verdict)
        check()


@pytest.mark.parametrize("viewport", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_nothing_moves_or_takes_the_focus_as_the_page_comes_alive(new_reader, viewport):
    reader = new_reader(save_data=viewport is PHONE, viewport=viewport)
    page, held = reader.page, []
    page.route(
        "**/micropython-*.wasm", lambda route: route.continue_() if held else held.append(route)
    )
    page.goto(reader.url + "derivadas/", wait_until="domcontentloaded")
    blocks, cells = page.locator("article > *"), page.locator("[data-cell]")
    # Blocks far below the screen have only an estimated height until then.
    page.evaluate("document.documentElement.classList.remove('v-starting')")
    blocks.evaluate_all(HEIGHTS)
    page.evaluate("Promise.all([...document.fonts].map(font => font.load().catch(() => {})))")
    printed = blocks.evaluate_all(HEIGHTS)
    assert page.locator(".cm-editor").count() == 0

    held[0].continue_()
    reader.alive()
    for cell in cells.all():
        cell.scroll_into_view_if_needed()
        cell.get_by_role("textbox").wait_for()
    expect(page.locator("#v-status")).to_be_hidden(timeout=60_000)
    # A figure's stated size is rounded, so it may settle by part of a pixel.
    assert blocks.evaluate_all(HEIGHTS) == pytest.approx(printed, abs=0.9)
    assert page.evaluate("document.activeElement === document.body")


def test_a_lesson_reads_in_full_without_javascript(new_reader):
    reader = new_reader(java_script_enabled=False, viewport=PHONE)
    page = reader.page
    page.goto(reader.url + LESSON)
    expect(page.locator("#celda-sklearn .v-source")).to_contain_text("LinearRegression")
    expect(page.locator("#celda-sklearn [data-output]")).to_contain_text("6.8895")
    expect(page.locator(".v-figure img").first).to_be_visible()
    expect(page.locator(".katex-display").first).to_be_visible()
    assert page.locator("button:visible:enabled").evaluate_all(
        "all => all.map(each => each.ariaLabel ?? each.textContent)"
    ) == ["Índice del curso"]
    option = page.locator(".v-option[data-right=true]").first
    expect(option.locator(".v-explanation")).to_be_hidden()
    option.get_by_role("radio").check()
    expect(option.locator(".v-explanation")).to_be_visible()


def test_paper_gets_all_the_code_and_light_colours(new_reader):
    page = new_reader(save_data=True, color_scheme="dark").open(LESSON).page
    expect(page.locator(".v-cell .v-source")).to_have_count(0, timeout=60_000)
    page.emulate_media(media="print")
    cells = page.evaluate("JSON.parse(document.getElementById('v-data').textContent).cells")
    lines = [line for cell in cells for line in cell["source"].split("\n")]
    expect(page.locator(".cm-line")).to_have_text(lines)
    expect(page.locator("article")).to_have_css("color", "rgb(31, 45, 51)")
    expect(page.locator(".v-bar:visible, .v-header:visible")).to_have_count(0)


def test_the_missing_page_speaks_spanish(site):
    html = (site / "404.html").read_text(encoding="utf-8")
    assert "Esta página no existe" in html
    assert "Not found" not in html
    assert "Made with" not in html
