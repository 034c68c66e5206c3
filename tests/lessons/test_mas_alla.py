"""The last lesson's cells bear out what its prose says."""

import numpy as np
import pytest

from support.lessons import variables


@pytest.fixture(scope="module")
def page():
    return variables("mas-alla")


def test_batch_gradients_average_to_the_full_one(page):
    assert page["por_lote"].mean(axis=0) == pytest.approx(page["completo"])


def test_momentum_reaches_its_two_steady_speeds(page):
    assert (page["constante"], abs(page["alterna"])) == pytest.approx((10, 1 / 1.9))


@pytest.mark.parametrize(
    ("batch", "momentum", "arrives"),
    [(20, 0, False), (20, 0.8, True), (200, 0, False), (2, 0, True)],
)
def test_the_suggested_settings_arrive_or_fall_short(page, batch, momentum, arrives):
    path = page["descenso_por_lotes"](page["X"], page["y"], 0.02, 10, batch, momentum)
    assert (path[-1, 2] < 1.02 * page["minimo"]) == arrives


def test_logistic_descent_matches_scikit_learn(page):
    expected = np.append(page["logistica"].coef_, page["logistica"].intercept_)
    assert (page["w_log"], page["b_log"]) == pytest.approx(expected, abs=0.002)


def test_the_network_fits_down_to_the_noise_and_transfers(page):
    assert np.mean((page["onda"] - page["antes"]) ** 2) < 0.15**2
    assert np.mean((page["otra"] - page["despues"]) ** 2) < 0.01
