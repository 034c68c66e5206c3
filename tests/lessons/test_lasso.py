"""The Lasso lesson reaches its reference figures and bears out its prose."""

import numpy as np
import pytest

from support.lessons import variables


@pytest.fixture(scope="module")
def page():
    return variables("lasso")


def test_lasso_keeps_the_three_real_features_and_ridge_keeps_all(page):
    assert np.array_equal(page["w_lasso"] != 0, page["w_real"] != 0)
    assert page["w_ridge"].all()


def test_brute_force_finds_the_soft_threshold(page):
    assert page["buscado"] == pytest.approx(page["formula"], abs=1e-9)


def test_only_the_posterior_mode_is_zero(page):
    assert page["moda"] == 0
    assert page["media"] > 0.3


@pytest.mark.parametrize("name", ["w_propio", "w_sklearn"])
def test_diabetes_weights(page, name):
    expected = [
        0.0,
        -9.319329545,
        24.83150373,
        14.08898551,
        -4.838946192,
        0.0,
        -10.6227563,
        0.0,
        24.4209334,
        2.561875513,
    ]
    assert page[name] == pytest.approx(expected, rel=1e-6, abs=1e-6)


def test_diabetes_path(page):
    # The reference columns have unit length; standardised ones are sqrt(n) times longer.
    scale = np.sqrt(442)
    knots = [
        2.148043576,
        2.012022139,
        1.024650906,
        0.7150981424,
        0.2944107174,
        0.2008694555,
        0.1560289371,
        0.04520625647,
        0.01239261621,
        0.01151184682,
        0.004937255302,
        0.002964799412,
        0.0,
    ]
    assert page["codos"] / scale == pytest.approx(knots, rel=1e-7, abs=1e-7)
    assert np.abs(page["camino"][:, -1]).sum() * scale == pytest.approx(3459.977632436541, rel=1e-7)
    changes = np.diff(page["activas"].astype(int)).T
    actions = [int(change[j]) * (j + 1) for change in changes for j in np.flatnonzero(change)]
    assert actions == [3, 9, 4, 7, 2, 10, 5, 8, 6, 1, -7, 7]


def test_sparse_data(page):
    truth = page["verdaderos"]
    assert np.flatnonzero(truth).tolist() == [5, 35, 40, 42, 49]
    assert truth[truth != 0] == pytest.approx(
        [10.30191944, 7.180754545, 32.12551734, 58.28693612, 9.42759779], rel=1e-9
    )


@pytest.mark.parametrize(
    ("name", "alpha", "support", "weights", "intercept", "error"),
    [
        (
            "lasso_cv",
            0.09102981779915217,
            [5, 35, 40, 42, 49],
            [10.22777416, 7.07491793, 32.07959277, 58.18483417, 9.310145344],
            -0.025893256868616987,
            0.3382407612460173,
        ),
        (
            "lasso_fino",
            0.056898660290182985,
            [1, 5, 21, 34, 35, 40, 42, 49],
            [10.27004513, 7.105805641, 32.11243077, 58.22199982, 9.35386901],
            -0.02049943768668694,
            0.26580163714831667,
        ),
    ],
)
def test_cross_validated_lasso(page, name, alpha, support, weights, intercept, error):
    model = page[name]
    assert np.flatnonzero(model.coef_).tolist() == support
    assert model.coef_[page["verdaderos"] != 0] == pytest.approx(weights, rel=1e-6)
    figures = model.alpha_, model.intercept_, model.mse_path_.mean(axis=1).min()
    assert figures == pytest.approx((alpha, intercept, error), abs=1e-6)


def test_the_drawn_path_passes_through_the_chosen_model(page):
    chosen = page["trazas"][:, page["error_cv"].argmin()]
    assert chosen == pytest.approx(page["lasso_fino"].coef_, abs=1e-6)
