"""The lesson on generalisation reaches its reference figures and supports its claims."""

import numpy as np
import pytest

from regresion import r2, rmse
from support.lessons import variables


@pytest.fixture(scope="module")
def page():
    return variables("generalizacion")


def test_diabetes_scores_on_unseen_patients(page):
    left_out = page["avance"], page["sin_verlo"]
    found = [page["r2_entreno"], page["r2_pliegues"].mean(), r2(*left_out), rmse(*left_out)]
    expected = [0.5177484222203498, 0.4823164359086423, 0.49379239240150885, 54.78825464458081]
    assert found == pytest.approx(expected, rel=1e-9)


def test_training_error_only_falls_while_test_error_turns_back(page):
    assert (np.diff(page["en_entreno"]) <= 0).all()
    test = page["en_prueba"]
    assert min(test[0], test[-1]) > 2 * min(test)


def test_cross_validation_picks_a_degree_near_the_noise(page):
    assert page["elegido"] == 3
    assert page["error_final"] == pytest.approx(0.3**2, abs=0.03)


def test_noise_bias_and_variance_add_up_to_the_measured_error(page):
    assert page["suma"] == pytest.approx(page["medido"], abs=0.002)


def test_a_leak_finds_signal_in_pure_noise(page):
    assert page["con_fuga"] > 0.2
    assert page["sin_fuga"] < 0
