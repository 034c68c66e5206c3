"""A lesson holds still, reads on a phone, and reads with no scripts and on paper."""

import pytest
from playwright.sync_api import expect

LESSON = "regresion-lineal/"
PHONE = {"width": 320, "height": 640}
LAPTOP = {"width": 1280, "height": 800}

OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
HEIGHTS = "all => all.map(each => each.getBoundingClientRect().height)"
BOXES = """all => all.filter(each => each.offsetWidth).map(each =>
    [each.dataset.action, each.offsetLeft, each.offsetLeft + each.offsetWidth, each.offsetTop])"""


def test_the_side_columns_follow_the_reader(new_reader):
    page = new_reader(save_data=True, viewport=LAPTOP, reduced_motion="reduce").open(LESSON).page
    expect(page.locator("#v-nav [aria-current=page]")).to_be_visible()
    link = page.get_by_role("navigation", name="En esta página").get_by_role("link").nth(3)
    link.click()
    heading = page.locator(link.get_attribute("href"))
    expect(heading).to_be_in_viewport()
    assert heading.bounding_box()["y"] >= page.locator(".v-header").bounding_box()["height"]
    expect(link).to_have_attribute("aria-current", "location")


def test_running_errors_and_verdicts_move_no_button(new_reader):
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


def test_on_a_phone_a_comment_wraps_whole_and_can_be_edited(new_reader):
    reader = new_reader(save_data=True, viewport=PHONE).open("numpy/")
    cell = reader.cell("primera").write("total = horas.sum() + 100  # una nota larga")
    line, comment = (
        cell.editor.locator(name).bounding_box() for name in (".cm-line", ".v-comment")
    )
    assert comment["y"] > line["y"]
    assert comment["height"] == line["height"] / 2
    for _ in "# una nota larga":
        reader.page.keyboard.press("Backspace")
    reader.page.keyboard.type("# otra nota muy larga\nx")
    assert cell.source() == "total = horas.sum() + 100  # otra nota muy larga\nx"


def test_a_reader_who_comes_back_can_continue_from_the_first_screen(new_reader):
    reader = new_reader(save_data=True, viewport=PHONE).open()
    start, cover = reader.page.get_by_text("Empezar el curso"), reader.page.locator(".v-cover")
    expect(start).to_be_in_viewport(ratio=1)
    reader.page.evaluate("document.fonts.ready")
    size = cover.bounding_box()
    reader.open(LESSON).page.wait_for_function("localStorage.length")
    link = reader.open().page.get_by_role("link", name="Continuar donde lo dejaste")
    expect(link).to_be_in_viewport(ratio=1)
    expect(start).to_be_hidden()
    assert cover.bounding_box() == size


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
    expect(page.locator(".v-predicted > pre").first).to_be_visible()
    expect(page.locator("article")).to_have_css("color", "rgb(31, 45, 51)")
    expect(page.locator(".v-bar:visible, .v-header:visible")).to_have_count(0)


def test_the_missing_page_speaks_spanish(site):
    html = (site / "404.html").read_text(encoding="utf-8")
    assert "Esta página no existe" in html
    assert "Not found" not in html
    assert "Made with" not in html
