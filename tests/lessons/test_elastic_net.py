"""The Elastic Net lesson reaches its reference figures and bears out its prose."""

import numpy as np
import pytest

from support.lessons import variables


@pytest.fixture(scope="module")
def page():
    return variables("elastic-net")


def test_lasso_picks_one_thermometer_and_elastic_net_shares(page):
    assert page["w_lasso"] == pytest.approx(
        [0.0, 2.701920172, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], abs=1e-5
    )
    assert page["w_red"] == pytest.approx(
        [0.9033912887, 0.9155908187, 0.8995743315, 0.0, 0.0, 0.0, 0.0, 0.0], abs=1e-5
    )


def test_the_grouping_formula_holds(page):
    assert page["w_red"][0] - page["w_red"][1] == pytest.approx(page["prevista"], abs=1e-8)


def test_penalties_convert_to_scikit_learn(page):
    for (weights, _), model in zip(page["propios"], page["ajenos"], strict=True):
        assert weights == pytest.approx(model.coef_, abs=1e-6)
    expected = [
        0.6378246696,
        -5.691797194,
        18.09752699,
        11.40559626,
        -0.2409747027,
        -2.366427027,
        -8.221762157,
        5.297134795,
        15.44821307,
        5.05730699,
    ]
    assert page["propios"][2][0] == pytest.approx(expected, rel=1e-6, abs=1e-6)
    assert not page["sin_convertir"].any()


def test_default_tolerance_prefers_a_touch_of_ridge(page):
    model = page["red_cv"]
    assert (model.l1_ratio_, model.alpha_) == pytest.approx((0.99, 0.0665241281510841), rel=1e-6)
    assert np.flatnonzero(model.coef_).tolist() == [5, 21, 34, 35, 40, 42, 49]
    errors = [
        773.5962054,
        29.10424956,
        5.631910765,
        0.6272154378,
        0.367695059,
        0.2852588019,
        0.5075042058,
    ]
    assert model.mse_path_.mean(axis=2).min(axis=1) == pytest.approx(errors, rel=1e-6)


def test_converged_search_prefers_pure_lasso(page):
    model = page["red_fina"]
    assert (model.l1_ratio_, model.alpha_) == pytest.approx((1, 0.053420173621401), rel=1e-6)
    assert (model.coef_ == 0).sum() == 41


def test_a_wider_grid_is_fairer_and_keeps_the_winner(page):
    assert page["en_el_borde"]
    assert page["mse_ancha"][0] < page["mse_corta"][0] / 1000
    assert page["red_ancha"].l1_ratio_ == 1
