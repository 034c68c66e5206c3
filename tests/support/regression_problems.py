"""Seeded random regression problems for the tests of `regresion`."""

import numpy as np
from hypothesis import settings
from hypothesis import strategies as st

seeded = settings(derandomize=True, max_examples=30, deadline=None, database=None)
penalties = st.floats(-2, 3).map(lambda exponent: 10**exponent)


@st.composite
def problems(draw, max_columns=6):
    """A tall table of mildly correlated, off-centre columns, and a noisy linear target."""
    rng = np.random.default_rng(draw(st.integers(0, 2**32 - 1)))
    rows, columns = draw(st.integers(20, 60)), draw(st.integers(1, max_columns))
    table = rng.normal(size=(rows, columns)) + 0.5 * rng.normal(size=(rows, 1))
    table = table * rng.uniform(0.5, 2, columns) + rng.uniform(-2, 2, columns)
    return table, table @ rng.normal(0, 2, columns) + rng.normal(3, 1, rows)


def lines():
    return problems(max_columns=1).map(lambda problem: (problem[0][:, 0], problem[1]))


def assert_same_fit(fit, model, tolerance=1e-7):
    weights, intercept = fit
    expected = [*model.coef_, model.intercept_]
    np.testing.assert_allclose([*weights, intercept], expected, rtol=tolerance, atol=tolerance)


def critical_rate(table):
    """Two over the largest eigenvalue of the MSE's Hessian, intercept included."""
    design = np.column_stack([table, np.ones(len(table))])
    return 2 / np.linalg.eigvalsh(2 * design.T @ design / len(design))[-1]


def numerical_gradient(loss, point, step=1e-5):
    moves = step * np.eye(len(point))
    return np.array([(loss(point + move) - loss(point - move)) / (2 * step) for move in moves])


def students():
    rng = np.random.default_rng(42)
    hours = rng.uniform(0, 8, 30)
    return hours, 30 + 7 * hours + rng.normal(0, 6, 30)
