"""The course map, each lesson's meter and the place where the reader stopped."""

import re

import pytest
from playwright.sync_api import expect

from support.accessibility import violations
from support.saved_work import PREFIX, SAMPLE, WorkBox, another_tab, plant

BOXES = """selector => [...document.querySelectorAll(selector)].map((element) => {
  const { width, height } = element.getBoundingClientRect();
  return [width, height];
})"""


def gauge(scope, label):
    return scope.get_by_role("img", name=re.compile(f"^{label} de"))


def test_the_map_reads_without_javascript(new_reader):
    reader = new_reader(java_script_enabled=False)
    reader.page.goto(reader.url)
    expect(reader.page.locator(".v-map h3").first).to_have_text("Para empezar")
    card = reader.page.locator('[data-lesson="numpy"]')
    expect(card).to_contain_text(re.compile(r"\d+ min.*Aprende a usar las celdas.*0/\d ejercicios"))
    card.click()
    expect(reader.page).to_have_url(reader.url + "numpy/")


def test_progress_shows_live_on_the_lesson_and_on_the_map(new_reader):
    home = new_reader(save_data=True).open()
    card = home.page.locator('[data-lesson="numpy"]')
    plant(home, {"numpy exercise retirado": {}, "numpy try valle-paso": {}})
    lesson = another_tab(home, "numpy/")
    toolbar = lesson.page.locator(".v-toolbar")
    question = lesson.page.locator("#pregunta-lista-o-array")
    wrong, right = (question.locator(f"[data-right={r}] input").first for r in ("false", "true"))
    wrong.check()
    expect(gauge(toolbar, "preguntas acertadas: 0")).to_be_visible()
    right.check()
    wrong.check()
    exercise = lesson.cell("ej-media-filtrada")
    solution = lesson.page.locator("#ej-media-filtrada .v-solution .v-row").all_text_contents()
    exercise.run("\n".join(solution), button="Comprobar")
    for scope in (toolbar, card):
        expect(gauge(scope, "preguntas acertadas: 1")).to_be_visible()
        expect(gauge(scope, "ejercicios resueltos: 1")).to_be_visible()
    lesson.reload()
    expect(wrong).to_be_checked()
    expect(lesson.page.locator(".v-solved:visible")).to_have_count(1)


def test_the_map_leads_back_to_the_last_section(new_reader):
    reader = new_reader(save_data=True).open()
    link = reader.page.get_by_role("link", name="Continuar donde lo dejaste")
    plant(reader, {"- place last": {"page": "retirada", "anchor": "", "title": ""}})
    reader.reload()
    expect(link).to_have_count(0)
    lesson = another_tab(reader, "numpy/")
    lesson.page.locator("#formas").evaluate("heading => heading.scrollIntoView()")
    expect(link).to_contain_text("NumPy · Tablas y formas")
    link.click()
    expect(reader.alive().page.locator("#formas")).to_be_in_viewport()


def test_a_page_back_from_history_catches_up(new_reader):
    reader = new_reader(save_data=True).open("numpy/")
    reader.cell("primera").write("borrada = 1")
    # A page's own writes raise no storage event, as for a page that was frozen.
    reader.page.evaluate("key => localStorage.removeItem(key)", PREFIX + "numpy cell primera")
    reader.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    expect(reader.cell("primera").editor).to_contain_text("import numpy")


@pytest.mark.parametrize(("width", "scheme"), [(320, "light"), (1280, "dark")])
def test_filling_in_moves_nothing_and_is_accessible(new_reader, width, scheme):
    viewport = {"width": width, "height": 800}
    reader = new_reader(save_data=True, viewport=viewport, color_scheme=scheme).open()
    page, parts = reader.page, ".v-map, .v-resume, .v-lesson, .v-gauge"
    page.evaluate("document.fonts.ready")
    empty = page.evaluate(BOXES, parts)
    card = page.locator('[data-lesson="regresion-lineal"]')
    done = {"option": 0, "right": True}
    plant(reader, dict.fromkeys(card.get_attribute("data-goals").split(","), done))
    plant(reader, {"numpy cell primera": {"source": "x", "base": ""}})
    box = WorkBox(reader)
    box.take(SAMPLE.read_bytes())
    expect(card.get_by_role("img", name="Completada")).to_be_visible()
    assert page.evaluate(BOXES, parts) == empty
    box.choose(SAMPLE.read_bytes()).root.get_by_text("Comparar").click()
    assert violations(page, ".v-map, .v-work") == []

    reader.open("regresion-lineal/")
    meter = page.locator(".v-toolbar .v-meter")
    expect(meter.locator(".v-gauge")).to_have_count(3)
    expect(meter.locator("i:not([data-reached])")).to_have_count(0)
