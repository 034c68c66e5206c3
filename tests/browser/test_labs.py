"""The labs in the built site, by mouse, touch and keyboard."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from support.accessibility import violations
from support.labs import X, Y, descend, mse, number

PAGES = {
    "bola": "",
    "valle": "regresion-lineal/",
    "pendiente": "derivadas/",
    "campanas": "verosimilitud/",
    "geometria": "lasso/",
}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
NARROW = {"viewport": {"width": 320, "height": 640}}


class LabOnPage:
    def __init__(self, reader, name):
        self.reader, self.page = reader, reader.page
        self.root = self.page.locator(f'[data-lab="{name}"]')
        self.page.goto(reader.url + PAGES[name])

    def live(self):
        expect(self.root).to_have_attribute("data-live", "")
        self.root.locator("[data-plot]").first.evaluate("p => p.scrollIntoView({block: 'center'})")
        return self

    def part(self, name):
        return self.root.locator(f'[data-part="{name}"]')

    def drawn(self):
        self.page.evaluate("() => new Promise(requestAnimationFrame)")

    def read(self, *names):
        self.drawn()
        return [number(self.part(f"{name}-readout").inner_text()) for name in names]

    def position(self, handle):
        self.drawn()
        text = self.part(handle).get_attribute("aria-valuetext")
        return [number(figure) for figure in re.findall(r"= ([^;]+)", text)]

    def press(self, name, times=1):
        self.root.get_by_role("button", name=name, exact=True).click(click_count=times)

    def slide(self, name, value):
        self.root.get_by_role("slider", name=name, exact=True).fill(str(value))

    def centre(self, part):
        box = self.part(part).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, handle, right, down):
        self.part(handle).hover()
        x, y = self.centre(handle)
        self.page.mouse.down()
        self.page.mouse.move(x + right, y + down, steps=4)
        self.page.mouse.up()
        self.drawn()
        return x + right, y + down

    def swipe(self, x, y, right, down):
        session = self.page.context.new_cdp_session(self.page)
        for step in range(7):
            point = {"x": x + right * step / 6, "y": y + down * step / 6}
            kind = "touchMove" if step else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.drawn()

    def ticked(self):
        self.drawn()
        return [t.get_attribute("data-try") for t in self.root.locator("[data-achieved]").all()]


@pytest.fixture
def open_lab(new_reader):
    return lambda name, **options: LabOnPage(new_reader(save_data=True, **options), name).live()


def test_dragging_with_the_mouse_gives_numpys_numbers(open_lab):
    lab = open_lab("valle")
    assert lab.read("w", "b", "mse", "least", "steps") == [0, -1.2, 4.364, 0.152, 0]
    target = lab.drag("ball", 70, -50)
    assert lab.centre("ball") == pytest.approx(target, abs=1)
    w, b, error = lab.read("w", "b", "mse")
    assert error == pytest.approx(mse(w, b), abs=5e-4)

    contours = lab.part("map-back").inner_html()
    lab.drag("point-8", -20, 60)
    x, y = X.copy(), Y.copy()
    x[7], y[7] = lab.position("point-8")
    assert x[7] < X[7] and y[7] < Y[7] - 1
    expected = [mse(w, b, x, y), mse(*np.polyfit(x, y, 1), x, y)]
    assert lab.read("mse", "least") == pytest.approx(expected, abs=5e-4)
    assert lab.part("map-back").inner_html() != contours

    lab.press("Dar un paso", times=3)
    assert lab.read("w", "b", "steps") == pytest.approx([*descend(w, b, 0.1, 3, x, y), 3], abs=5e-3)


def test_a_finger_drags_a_handle_and_scrolls_anywhere_else(open_lab):
    lab = open_lab("valle", **PHONE)
    lab.part("step").evaluate("p => scrollBy(0, p.getBoundingClientRect().bottom - innerHeight)")
    assert lab.centre("point-8")[1] > lab.page.locator(".v-header").bounding_box()["height"]

    scrolled = lab.page.evaluate("scrollY")
    x, y = lab.centre("ball")
    lab.swipe(x + 18, y, 40, -60)
    assert lab.centre("ball") == pytest.approx((x + 40, y - 60), abs=1)
    assert lab.page.evaluate("scrollY") == scrolled

    before = lab.position("ball")
    lab.swipe(x + 150, y, 0, -120)
    assert lab.page.evaluate("scrollY") > scrolled
    assert lab.position("ball") == before


def test_a_tap_moves_a_handle_without_dragging(open_lab):
    lab = open_lab("pendiente", **PHONE)
    lab.page.touchscreen.tap(*lab.centre("map-axes"))
    assert lab.position("point") == pytest.approx([0, 0], abs=0.4)


def test_the_keyboard_moves_handles_and_keeps_focus(open_lab):
    lab = open_lab("valle")
    lab.root.get_by_role("slider", name="Punto 9").focus()
    past_the_sliders = ["Tab"] * 4
    for key in ("Shift+ArrowDown", "ArrowLeft", *past_the_sliders, *["ArrowRight"] * 2, "ArrowUp"):
        lab.page.keyboard.press(key)
        lab.drawn()
    assert lab.position("point-9") == [1.45, 1.47]
    assert lab.read("w", "b") == [0.1, -1.15]
    expect(lab.root.get_by_role("slider", name="Bola")).to_be_focused()
    expect(lab.root.get_by_role("slider", name="Pendiente w")).to_have_value("0.1")
    lab.page.keyboard.press("Tab")
    lab.page.keyboard.press("Enter")
    expect(lab.root.get_by_role("status")).to_contain_text("Reto conseguido. La bola da un paso")


def test_divergence_is_explained_and_reset_recovers(open_lab):
    lab = open_lab("valle")
    lab.slide("Tasa η", 1.2)
    lab.press("Descender")
    expect(lab.root.get_by_role("status")).to_contain_text("El descenso diverge")
    expect(lab.part("toggle")).to_have_text("Descender")
    expect(lab.root.get_by_text("La bola se ha salido del mapa")).to_be_visible()
    steps, error = lab.read("steps", "mse")
    assert error == pytest.approx(mse(*descend(0, -1.2, 1.2, int(steps))), abs=0.5)
    assert not re.search(r"\b(nan|inf)\b", lab.root.inner_html())
    lab.press("Reiniciar")
    assert lab.read("mse", "steps") == [4.364, 0]
    expect(lab.root.get_by_role("slider", name="Tasa η")).to_have_value("0.1")


def test_the_tries_tick_themselves_and_survive_a_reload(open_lab):
    lab = open_lab("valle")
    lab.slide("Pendiente w", 1.2)
    assert lab.ticked() == []
    lab.slide("Intercepto b", 0.5)
    lab.press("Reiniciar")
    for rate in (0.8, 1.1):
        lab.slide("Tasa η", rate)
        lab.press("Dar un paso")
    assert lab.ticked() == ["ajustar", "paso", "divergir"]
    lab.page.reload()
    assert lab.live().ticked() == ["ajustar", "paso", "divergir"]
    lab.drag("point-9", 0, 130)
    lab.slide("Puntos a la derecha", 2)
    expect(lab.root).to_contain_text("5 de 5")


def test_the_lab_lives_without_pyodide(new_reader, host):
    host.faults["pyodide"] = "stalled"
    reader = new_reader()
    with reader.page.context.expect_event("request", lambda request: "pyodide" in request.url):
        lab = LabOnPage(reader, "valle").live()
    lab.press("Dar un paso")
    assert lab.read("mse") == pytest.approx([mse(*descend(0, -1.2, 0.1, 1))], abs=5e-4)


def test_the_home_pages_ball_runs_pauses_and_reaches_the_bottom(open_lab):
    lab = open_lab("bola")
    lab.drag("ball", -150, 0)
    assert 3 < lab.read("w")[0] < 7
    lab.slide("Tasa η", 0.01)
    lab.press("Descender")
    lab.press("Pausar")
    expect(lab.root.get_by_role("status")).to_contain_text("solo nota la pendiente")
    lab.slide("Tasa η", 0.5)
    lab.press("Descender")
    expect(lab.part("sentence")).to_contain_text("En el fondo")
    assert lab.read("w", "error") == [3, 1]


def test_with_reduced_motion_the_ball_jumps(open_lab):
    lab = open_lab("bola", reduced_motion="reduce")
    start = lab.part("ball").get_attribute("style")
    lab.press("Dar un paso")
    lab.drawn()
    landed = lab.part("ball").get_attribute("style")
    expect(lab.root.get_by_role("status")).not_to_be_empty()
    assert start != landed == lab.part("ball").get_attribute("style")


def test_a_slice_moves_only_its_own_variable(open_lab):
    lab = open_lab("pendiente")
    lab.drag("along-b", -40, 15)
    w, b = lab.position("point")
    assert w == 1.5 and b < 0
    assert lab.read("dw", "db") == pytest.approx([2 * w + b, w + 2 * b])


def test_the_bells_reach_the_best_likelihood(open_lab):
    lab = open_lab("campanas")
    lab.press("Mejor recta")
    lab.slide("Ruido σ", 2)
    likelihood, best = lab.read("likelihood", "best")
    assert likelihood < best - 1
    lab.press("Mejor σ")
    assert lab.read("likelihood") == [best]


def test_a_weight_lands_on_zero_for_lasso_but_not_for_ridge(open_lab):
    lab = open_lab("geometria")
    lab.drag("optimum", -100, -80)
    expect(lab.part("w1-readout")).to_have_text("0 exacto")
    lab.root.get_by_role("radio", name="Ridge").check()
    assert np.hypot(*lab.read("w1", "w2")) == pytest.approx(1, abs=1e-3)
    assert lab.read("w1") != [0]
    lab.press("Reiniciar")
    expect(lab.root.get_by_role("radio", name="Lasso")).to_be_checked()


@pytest.mark.parametrize("name", PAGES)
def test_a_lab_is_legible_and_the_same_before_it_goes_live(new_reader, open_lab, name):
    still = LabOnPage(new_reader(java_script_enabled=False, **NARROW), name)
    lab = open_lab(name, **NARROW)
    assert lab.root.inner_text() == still.root.inner_text()
    assert lab.root.bounding_box()["height"] == still.root.bounding_box()["height"]
    assert lab.root.evaluate("lab => lab.scrollWidth <= lab.clientWidth")
    sizes = "texts => texts.map(text => parseFloat(getComputedStyle(text).fontSize))"
    assert all(size >= 11 for size in lab.root.locator("text").evaluate_all(sizes))


def test_shifted_points_stay_far_enough_apart_to_touch(open_lab):
    lab = open_lab("valle", **NARROW)
    lab.slide("Puntos a la derecha", 2)
    assert lab.ticked() == ["desplazar"]
    for width in (320, 640):
        lab.page.set_viewport_size({"width": width, "height": 640})
        assert violations(lab.page, "[data-lab]") == []
