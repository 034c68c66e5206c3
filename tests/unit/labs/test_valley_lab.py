"""The lab `valle` against NumPy and the figures that the lesson quotes."""

import re

import numpy as np
import pytest

from support.labs import X, Y, descend, mse, shapes
from valle.labs import create
from valle.labs.descent import LONGEST_RUN


@pytest.fixture
def lab():
    return create("valle")


def step(lab, times):
    for _ in range(times):
        lab.step()


def run(lab):
    lab.toggle()
    while lab.advance(0.1, True):
        pass


def test_starts_at_the_lessons_figures(lab):
    start = {"w": "0,00", "b": "−1,20", "mse": "4,364", "least": "0,152", "steps": "0"}
    assert lab.readings() == start
    assert lab.rate == 0.1
    assert lab.losses == pytest.approx([4.364065555555555], rel=1e-12)
    assert lab.least_loss == pytest.approx(0.1520193314814815, rel=1e-12)
    assert lab.bowl.centre == pytest.approx((1.1875111111111114, 0.5))
    assert lab.critical_rate() == pytest.approx(1)


def test_shifting_right_narrows_the_valley(lab):
    lab.adjust("shift", 2)
    assert np.array(lab.points) == pytest.approx(np.column_stack([X + 2, Y]))
    assert lab.bowl.steep / lab.bowl.gentle == pytest.approx(35.57605787497551)
    assert lab.critical_rate() == pytest.approx(0.17315516491640429)
    assert "6,0 veces" in lab.sentence() and "0,17" in lab.sentence()


@pytest.mark.parametrize(("rate", "shift"), [(0.1, 0), (0.8, 0), (1.1, 0), (0.15, 2)])
def test_steps_are_gradient_descent(lab, rate, shift):
    lab.adjust("shift", shift)
    lab.adjust("rate", rate)
    step(lab, 11)
    promised = lab.landing()
    lab.step()
    expected = descend(0, -1.2, rate, 12, X + shift)
    assert (lab.w, lab.b) == promised == pytest.approx(expected)
    assert lab.losses[-1] == pytest.approx(mse(*expected, X + shift))


def test_moving_points_moves_the_bottom_and_the_contours(lab):
    lab.move("point-2", 0.4, 3.5)
    lab.move("point-9", 1.7, -2)
    x, y = np.array(lab.points).T
    best = np.polyfit(x, y, 1)
    assert lab.bowl.centre == pytest.approx(best)
    assert lab.least_loss == pytest.approx(mse(*best, x, y))

    plot, drawing = lab.plots["map"], lab.layers()["map-back"]
    across, down, turn = map(
        float, re.findall(r"[-\d.]+", shapes(drawing, "g")[0].get("transform"))
    )
    ring = shapes(drawing, "ellipse")[0]
    t = np.linspace(0, 2 * np.pi, 12)
    offsets = float(ring.get("rx")) * np.cos(t) + 1j * float(ring.get("ry")) * np.sin(t)
    pixels = across + 1j * down + offsets * np.exp(1j * np.radians(turn))
    heights = [mse(*plot.point_at(p.real / 3000, p.imag / plot.height), x, y) for p in pixels]
    assert heights == pytest.approx([heights[0]] * 12, rel=0.005)


def test_points_on_one_vertical_still_have_a_least_error(lab):
    for index, y in enumerate(Y):
        lab.move(f"point-{index + 1}", 99, y)
    assert lab.least_loss == pytest.approx(np.var(Y.round(2)))
    assert lab.loss_at(1, 2) == pytest.approx(mse(1, 2, 1.8, Y.round(2)))
    assert "nan" not in "".join(lab.layers().values())


def test_the_squares_mean_area_is_the_mse(lab):
    squares = shapes(lab.layers()["data-art"], "rect")
    assert [square.get("width") for square in squares] == [s.get("height") for s in squares]
    sides = np.array([float(square.get("width")) for square in squares])
    assert sides / lab.plots["data"].y_scale == pytest.approx(abs(Y + 1.2), abs=0.005)


def test_a_run_stops_at_the_bottom(lab):
    run(lab)
    assert lab.readings()["mse"] == lab.readings()["least"]
    assert "en el fondo" in lab.sentence()


def test_an_endless_bounce_pauses_itself(lab):
    lab.adjust("rate", 1)
    run(lab)
    assert lab.steps() == LONGEST_RUN
    assert "límite" in lab.sentence()


def test_divergence_is_stopped_explained_and_reversible(lab):
    lab.adjust("rate", 1.2)
    run(lab)
    steps = lab.steps()
    step(lab, 50)
    assert lab.steps() == steps
    assert "diverge" in lab.sentence() and "1,00" in lab.sentence()
    assert "salido" in lab.layers()["map-notes"]
    lab.adjust("rate", 0.4)
    run(lab)
    assert lab.settled()


def test_reset_restores_the_first_frame(lab):
    lab.move("point-1", 0, 4)
    lab.adjust("shift", 1)
    lab.adjust("rate", 0.3)
    lab.toggle()
    lab.reset()
    assert lab.view() == create("valle").view()


def test_the_ball_glides_unless_motion_is_reduced(lab):
    lab.step()
    lab.advance(0.1, True)
    assert 0 < lab.spot("ball")[0] < lab.w
    lab.advance(0.01, False)
    assert lab.spot("ball") == (lab.w, lab.b)


def test_fitting_by_hand_ticks_its_try(lab):
    lab.adjust("w", 1.2)
    assert not lab.achieved
    lab.adjust("b", 0.4)
    assert lab.achieved == {"ajustar"}


def test_nudging_a_descended_ball_is_not_fitting_by_hand(lab):
    run(lab)
    lab.move("ball", 1.2, 0.5)
    assert lab.achieved == {"paso"}


def test_the_rate_try_needs_a_bounce_and_then_divergence(lab):
    for rate in (1.1, 0.8, 1.1):
        assert "divergir" not in lab.achieved
        lab.reset()
        lab.adjust("rate", rate)
        step(lab, 2)
    assert "divergir" in lab.achieved


def test_small_moves_tick_nothing_and_large_ones_do(lab):
    lab.move("point-9", 1.5, 1.2)
    lab.adjust("shift", 0.5)
    assert not lab.achieved
    lab.move("point-9", 1.5, -2)
    lab.adjust("shift", 2)
    assert lab.achieved == {"atipico", "desplazar"}
