"""Every descent follows the true gradient, reaches least squares and owns up to divergence."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.datasets import load_diabetes
from sklearn.linear_model import LinearRegression

import regresion as r
from support.regression_problems import (
    assert_same_fit,
    critical_rate,
    lines,
    numerical_gradient,
    problems,
    seeded,
    students,
)

HOURS, GRADES = students()
TABLE = HOURS[:, None]
parameters = st.floats(-10, 10)


def loss_of(table, y):
    return lambda point: np.mean((y - table @ point[:-1] - point[-1]) ** 2)


@seeded
@given(lines(), parameters, parameters)
def test_gradient_matches_a_centred_difference(line, w, b):
    x, y = line
    expected = numerical_gradient(loss_of(x[:, None], y), np.array([w, b]))
    assert r.gradiente(x, y, w, b) == pytest.approx(expected, abs=1e-6)


@seeded
@given(problems(), st.sampled_from([0, 0.5, 0.9]))
def test_steps_follow_the_numerical_gradient(problem, momentum):
    table, y = problem
    rate, loss = critical_rate(table) / 3, loss_of(table, y)
    point = velocity = np.zeros(table.shape[1] + 1)
    for _ in range(4):
        velocity = momentum * velocity + numerical_gradient(loss, point)
        point = point - rate * velocity
    path = r.descenso_por_lotes(table, y, rate, 4, len(y), momentum)
    assert path[-1] == pytest.approx([*point, loss(point)], abs=1e-6)
    if momentum == 0:
        assert np.append(*r.descenso_multiple(table, y, rate, 4)) == pytest.approx(point, abs=1e-6)


@seeded
@given(problems())
def test_descents_reach_scikit_learn(problem):
    table, y = r.estandarizar(problem[0]), problem[1]
    rate, model = critical_rate(table) / 2, LinearRegression().fit(table, y)
    assert_same_fit(r.descenso_multiple(table, y, rate, 1500), model)
    *weights, intercept, _ = r.descenso_por_lotes(table, y, rate, 300, len(y), 0.7)[-1]
    assert_same_fit((weights, intercept), model)


@seeded
@given(lines(), parameters, parameters)
def test_the_line_reaches_scikit_learn_from_any_start(line, w, b):
    x, y = (line[0] - line[0].mean()) / line[0].std(), line[1]
    path = r.descenso(x, y, 0.3, 40, w, b)
    assert path[0, :2].tolist() == [w, b]
    assert_same_fit((path[-1, :1], path[-1, 1]), LinearRegression().fit(x[:, None], y))


def test_reference_gradient_and_path():
    expected = (-17.149175052503033, 0.7424785317146856)
    assert r.gradiente(HOURS, GRADES, 5, 40) == pytest.approx(expected, rel=1e-9)
    rows = {
        0: (0, 0, 4122.877576158683),
        1: (12.585084058814726, 2.4797724170778856, 208.56174986446834),
        100: (9.135955076566386, 18.51147771731449, 56.65343848099338),
        2000: (6.889487156449982, 31.17687658411476, 22.469225274187618),
    }
    path = r.descenso(HOURS, GRADES, 0.02, 2000)
    np.testing.assert_allclose(path[list(rows)], list(rows.values()), rtol=1e-9)


@pytest.mark.parametrize(
    ("rate", "loss"),
    [(0.002, 89.11214240480707), (0.02, 22.477733974309025), (0.04, 1.2276907506643502e52)],
)
def test_history_is_returned_even_while_it_grows(rate, loss):
    assert r.descenso(HOURS, GRADES, rate, 600)[600, 2] == pytest.approx(loss, rel=1e-9)
    assert r.descenso_por_lotes(TABLE, GRADES, rate, 600, 30)[600, 2] == pytest.approx(loss)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rate", [0.04, 1, 1e6])
def test_runaway_history_ends_in_an_error_before_it_overflows(rate):
    with pytest.raises(OverflowError, match="diverge"):
        r.descenso(HOURS, GRADES, rate, 5000)
    with pytest.raises(OverflowError, match="diverge"):
        r.descenso_por_lotes(TABLE, GRADES, rate, 5000, 30)


@seeded
@given(problems(), st.sampled_from([-0.1, 1, 1.0001, 1.05, 100]), st.sampled_from([1, 10, 600]))
def test_final_weights_are_refused_however_slow_the_divergence(problem, factor, steps):
    table, y = problem
    with pytest.raises(OverflowError, match="Diverge"):
        r.descenso_multiple(table, y, factor * critical_rate(table), steps)


def test_the_refusal_names_the_limit_and_a_rate_under_it_converges():
    table, y = load_diabetes(return_X_y=True)
    table = r.estandarizar(table)
    with pytest.raises(OverflowError, match=r"entre 0 y 0\.248"):
        r.descenso_multiple(table, y, 0.2485, 100)
    fit = r.descenso_multiple(table, y, 0.248, 8000)
    assert_same_fit(fit, LinearRegression().fit(table, y))


def test_an_epoch_uses_each_row_once_and_keeps_the_short_batch():
    # Each row has a column of its own, so a weight moves only when its row is in the batch.
    path = r.descenso_por_lotes(np.eye(7), np.arange(1, 8), 0.01, 2, 3)
    moved = np.diff(path[:, :7], axis=0) != 0
    assert moved.sum(axis=1).tolist() == [3, 3, 1, 3, 3, 1]
    assert moved[:3].sum(axis=0).tolist() == moved[3:].sum(axis=0).tolist() == [1] * 7
    assert (moved[:3] != moved[3:]).any()


def test_a_short_batch_is_averaged_over_its_own_rows():
    same_rows = np.ones((5, 1)), np.full(5, 2.0)
    in_batches = r.descenso_por_lotes(*same_rows, 0.1, 1, 3)
    np.testing.assert_allclose(in_batches, r.descenso_por_lotes(*same_rows, 0.1, 2, 5))


def test_small_batches_settle_near_the_minimum_and_repeat_by_seed():
    first, again, other = (
        r.descenso_por_lotes(r.estandarizar(TABLE), GRADES, 0.01, 100, 4, semilla=seed)
        for seed in (1, 1, 2)
    )
    assert first[-1, 2] == pytest.approx(22.46922527418691, rel=0.01)
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)
