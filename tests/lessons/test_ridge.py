"""The Ridge lesson reaches its reference figures."""

import numpy as np
import pytest

from regresion import mse
from support.lessons import variables

# Chosen alpha, then training, leave-one-out and curve MSE; the raw powers are ill-conditioned.
SEARCHES = [
    ("crudo", [0.012648552168552958, 0.061900999842, 0.155054517750, 0.068190279928], 1e-2),
    ("escalado", [0.15998587196060574, 0.273428297613, 0.398918166882, 0.316433707198], 1e-6),
    ("centrado", [0.001, 0.032803452505, 0.087567866069, 0.047568909030], 1e-6),
    ("gaussiano", [0.0017575106248547913, 0.007210756605, 0.026386871238, 0.021529442082], 1e-6),
]


@pytest.fixture(scope="module")
def page():
    return variables("ridge")


def test_the_noisy_wave(page):
    ends = [0.02514604421867866, 0.20850267388853502]
    assert page["y"][[0, -1]] == pytest.approx(ends, rel=1e-9)
    assert np.mean(page["onda"] ** 2) == pytest.approx(0.49875311720698257, rel=1e-9)


def test_the_posterior_mode_is_ridge_with_the_noise_in_its_penalty(page):
    found = [page["w_map"], page["w_36"], page["w_1"]]
    expected = [5.640054208211292, 5.64005420821128, 6.847351190288949]
    assert found == pytest.approx(expected, rel=1e-6)


def test_the_closed_form_is_the_minimum_and_leaves_the_intercept_free(page):
    assert page["derivadas"] == pytest.approx(np.zeros(15), abs=1e-9)
    assert page["w_propio"] == pytest.approx(page["oficial"].coef_, rel=1e-8)
    assert page["b_alto"] - page["b_propio"] == pytest.approx(100)


@pytest.mark.parametrize(("name", "expected", "tolerance"), SEARCHES)
def test_the_searches_on_the_short_grid(page, name, expected, tolerance):
    model = page[name]
    training = mse(page["y"], model.predict(page["X"]))
    found = [model[-1].alpha_, training, -model[-1].best_score_, page["error_de_curva"](model)]
    assert found == pytest.approx(expected, rel=tolerance)


def test_the_wide_grid_rescues_the_scaled_powers(page):
    found = [page["amplio"][-1].alpha_, page["error_de_curva"](page["amplio"])]
    assert found == pytest.approx([2.811768697974231e-07, 0.0184836], rel=1e-4)


def test_the_raw_powers_are_ill_conditioned(page):
    assert page["condicion"] == pytest.approx(4392494974041.8813, rel=0.01)
