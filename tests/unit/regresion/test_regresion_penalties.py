"""Ridge, Lasso and Elastic Net against scikit-learn and their optimality conditions."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import ElasticNet, Ridge

import regresion as r
from support.regression_problems import assert_same_fit, penalties, problems, seeded, students


@seeded
@given(problems(), penalties)
def test_both_ridge_solvers_match_scikit_learn(problem, penalty):
    model = Ridge(alpha=penalty).fit(*problem)
    assert_same_fit(r.ridge(*problem, penalty), model, 1e-10)
    assert_same_fit(r.descenso_por_coordenadas(*problem, 0, penalty), model)


@seeded
@given(problems(), penalties, st.sampled_from([0.1, 0.5, 1]))
def test_coordinate_descent_matches_scikit_learn_zero_for_zero(problem, penalty, ratio):
    model = ElasticNet(penalty / len(problem[1]), l1_ratio=ratio, tol=1e-13, max_iter=10**5)
    fit = r.descenso_por_coordenadas(*problem, 2 * penalty * ratio, penalty * (1 - ratio))
    assert_same_fit(fit, model.fit(*problem))
    assert np.array_equal(fit[0] == 0, model.coef_ == 0)


def test_a_wide_table_meets_the_optimality_conditions():
    rng = np.random.default_rng(0)
    table, y = rng.normal(size=(15, 40)), rng.normal(size=15)
    weights, intercept = r.descenso_por_coordenadas(table, y, 4)
    pull, used = 2 * table.T @ (y - table @ weights - intercept), weights != 0
    assert 0 < used.sum() < 15
    assert pull[used] == pytest.approx(4 * np.sign(weights[used]))
    assert (np.abs(pull[~used]) < 4).all()


@seeded
@given(problems())
def test_the_first_weight_appears_at_twice_the_largest_pull(problem):
    table, y = problem
    largest = 2 * np.abs(table.T @ (y - y.mean())).max()
    below, at, above = (
        r.descenso_por_coordenadas(table, y, factor * largest)[0] for factor in (0.999, 1, 1.001)
    )
    assert below.any()
    assert at == pytest.approx(0, abs=1e-12)
    assert not above.any()


def test_reference_ridge_slopes():
    hours, grades = students()
    slopes = [r.ridge(hours[:, None], grades, penalty)[0][0] for penalty in (36, 1)]
    assert slopes == pytest.approx([5.64005420821128, 6.847351190288949], rel=1e-9)


def test_soft_threshold_shrinks_and_stops_at_zero():
    assert r.umbral_suave([-5, -2, -1, 0, 1, 2, 5], 2).tolist() == [-3, 0, 0, 0, 0, 0, 3]
    assert r.umbral_suave(-1.5, 0) == -1.5


def test_running_out_of_sweeps_is_an_error():
    hours, grades = students()
    with pytest.raises(RuntimeError, match="No converge en 5 vueltas"):
        r.descenso_por_coordenadas(r.base_polinomica(hours, 6), grades, 0.01, vueltas=5)
