"""What the lesson on basis functions says of its results is true."""

import numpy as np
import pytest

from regresion import minimos_cuadrados, mse
from support.lessons import variables

NOISE_VARIANCE = 0.4**2


@pytest.fixture(scope="module")
def page():
    return variables("funciones-base")


@pytest.mark.parametrize("family", ["potencias", "campanas", "escalones"])
def test_each_family_comes_close_to_the_noise(page, family):
    assert page[f"error_{family}"] == pytest.approx(NOISE_VARIANCE, abs=0.03)


@pytest.mark.parametrize("family", ["potencias", "campanas"])
def test_the_pipeline_matches_the_fit_by_hand(page, family):
    predicted = page[f"con_{family}"].predict(page["x_prueba"][:, None])
    assert mse(page["y_prueba"], predicted) == pytest.approx(page[f"error_{family}"], rel=1e-8)


def test_the_normal_equation_finds_least_squares(page):
    assert page["solucion"] == pytest.approx([*page["w_exactos"], page["b_exacto"]], rel=1e-9)


def test_the_challenge_by_hand_can_be_won_with_the_sliders(page):
    weights = np.linalg.lstsq(page["bultos"], page["y"] - 5)[0].round(1)
    assert np.abs(weights).max() <= 3
    assert mse(page["y"], 5 + page["bultos"] @ weights) < 0.30


def test_far_from_the_data_the_curves_level_off_where_the_lesson_says(page):
    far = np.array([100.0])
    w, b = minimos_cuadrados(page["campanas"](page["x"]), page["y"])
    assert page["campanas"](far) @ w + b == pytest.approx([b])
    w, b = minimos_cuadrados(page["escalones"](page["x"]), page["y"])
    assert page["escalones"](far) @ w + b == pytest.approx([b + w.sum()])


def test_crowded_bells_need_huge_weights(page):
    assert page["mayor_peso"][8] < 10
    assert page["mayor_peso"][16] > 1000
