"""Losses, likelihood and basis functions agree with scikit-learn and SciPy."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import special, stats
from sklearn import metrics
from sklearn.preprocessing import PolynomialFeatures

import regresion as r
from support.regression_problems import lines, seeded, students

widths = st.floats(0.05, 20)


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (r.mse, metrics.mean_squared_error),
        (r.rmse, metrics.root_mean_squared_error),
        (r.mae, metrics.mean_absolute_error),
        (r.r2, metrics.r2_score),
    ],
)
@seeded
@given(lines())
def test_metrics_match_scikit_learn(ours, theirs, line):
    prediction, y = line
    assert ours(y, prediction) == pytest.approx(theirs(y, prediction), rel=1e-12)


@pytest.mark.parametrize(
    ("w", "b", "expected"),
    [
        (5, 40, (41.94628473199251, 6.476595149613145, 4.959644424133976)),
        (7, 30, (23.00124488874823, 4.7959613101804965, 3.963971351809022)),
        (9, 20, (49.61239620332122, 7.043606760979862, 5.544320698502159)),
    ],
)
def test_reference_losses(w, b, expected):
    hours, grades = students()
    losses = [loss(grades, r.predecir(hours, w, b)) for loss in (r.mse, r.rmse, r.mae)]
    assert losses == pytest.approx(expected, rel=1e-9)


@seeded
@given(lines(), widths)
def test_density_and_likelihood_match_scipy(line, sigma):
    mean, y = line
    bell = stats.norm(mean, sigma)
    assert r.densidad_normal(y, mean, sigma) == pytest.approx(bell.pdf(y), rel=1e-9)
    assert r.log_verosimilitud(y, mean, sigma) == pytest.approx(bell.logpdf(y).sum(), rel=1e-12)


def test_reference_likelihood():
    hours, grades = students()
    prediction = r.predecir(hours, 6.889486837316936, 31.17687838336027)
    likelihood = r.log_verosimilitud(grades, prediction, r.rmse(grades, prediction))
    assert likelihood == pytest.approx(-89.25035510674294, rel=1e-9)


@seeded
@given(lines(), st.integers(1, 15))
def test_powers_match_scikit_learn(line, degree):
    x, _ = line
    expected = PolynomialFeatures(degree, include_bias=False).fit_transform(x[:, None])
    np.testing.assert_allclose(r.base_polinomica(x, degree), expected, rtol=1e-12)


@seeded
@given(lines(), widths)
def test_bells_and_steps_match_the_libraries(line, width):
    x, centres = line[0], np.linspace(-3, 3, 5)
    bells = metrics.pairwise.rbf_kernel(x[:, None], centres[:, None], gamma=0.5 / width**2)
    steps = special.expit(np.subtract.outer(x, centres) / width)
    np.testing.assert_allclose(r.base_gaussiana(x, centres, width), bells, atol=1e-11)
    np.testing.assert_allclose(r.base_sigmoide(x, centres, width), steps, atol=1e-14)


@pytest.mark.filterwarnings("error")
def test_a_sharp_step_saturates_without_overflow():
    assert r.base_sigmoide([-1e3, 0, 1e3], [0], 1e-3).tolist() == [[0], [0.5], [1]]
