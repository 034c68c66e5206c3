"""Least squares against scikit-learn, NIST's certified results and awkward tables."""

import json
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from sklearn.linear_model import LinearRegression
from sklearn.preprocessing import StandardScaler

import regresion as r
from support.regression_problems import assert_same_fit, problems, seeded, students

NIST = Path(__file__).parents[4] / "shared" / "data" / "nist"


@seeded
@given(problems())
def test_scaling_and_fit_match_scikit_learn(problem):
    table, y = problem
    scaled = StandardScaler().fit_transform(table)
    np.testing.assert_allclose(r.estandarizar(table), scaled, atol=1e-12)
    assert_same_fit(r.minimos_cuadrados(table, y), LinearRegression().fit(table, y), 1e-10)


def test_reference_line():
    hours, grades = students()
    fit = np.append(*r.minimos_cuadrados(hours[:, None], grades))
    assert fit == pytest.approx([6.889486837316936, 31.17687838336027], rel=1e-9)


@pytest.mark.skipif(not NIST.is_dir(), reason="NIST's sets are not in ../shared/data/nist")
@pytest.mark.parametrize(
    ("name", "digits"), [("Norris", 11), ("Longley", 11), ("Pontius", 11), ("Wampler1", 8)]
)
def test_nist_certified_digits(name, digits):
    certified = json.loads((NIST / "certified.json").read_text())["sets"][name]
    data = np.loadtxt(NIST / f"{name}.csv", delimiter=",", skiprows=1)
    y, table = data[:, 0], data[:, 1:]
    if degree := certified["polynomial_degree"]:
        table = r.base_polinomica(table[:, 0], degree)
    weights, intercept = r.minimos_cuadrados(table, y)
    np.testing.assert_allclose([intercept, *weights], certified["estimates"], rtol=10.0**-digits)
    assert r.r2(y, table @ weights + intercept) == pytest.approx(certified["r2"], abs=1e-12)


def test_ill_conditioned_powers_keep_their_digits():
    table = r.base_polinomica(np.linspace(1, 2, 40), 8)
    weights = np.arange(1.0, 9)
    # The normal equation would square this and keep no digit.
    assert np.linalg.cond(table) > 1e8
    np.testing.assert_allclose(r.minimos_cuadrados(table, table @ weights)[0], weights, rtol=1e-4)


@seeded
@given(problems())
def test_units_far_apart_lose_no_column(problem):
    table, y = problem
    units = np.logspace(-12, 12, table.shape[1])
    weights, intercept = r.minimos_cuadrados(table * units, y)
    assert_same_fit((weights * units, intercept), LinearRegression().fit(table, y))


def test_the_same_column_in_two_units_shares_its_weight():
    rng = np.random.default_rng(0)
    celsius, y = rng.normal(20, 2, 12), rng.normal(size=12)
    (slope,), _ = r.minimos_cuadrados(celsius[:, None], y)
    weights, _ = r.minimos_cuadrados(np.column_stack([celsius, celsius + 273.15]), y)
    assert weights == pytest.approx([slope / 2, slope / 2])


def test_more_columns_than_rows_are_fitted_exactly():
    rng = np.random.default_rng(0)
    table, y = rng.normal(size=(4, 9)), rng.normal(size=4)
    weights, intercept = r.minimos_cuadrados(table, y)
    assert table @ weights + intercept == pytest.approx(y)
