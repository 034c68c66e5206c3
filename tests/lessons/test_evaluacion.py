"""The evaluation lesson reaches its reference figures and bears out its prose."""

import numpy as np
import pytest

from support.lessons import variables


@pytest.fixture(scope="module")
def page():
    return variables("evaluacion")


def test_anscombes_sets_share_the_line_that_is_drawn(page):
    assert len(page["cuarteto"]) == 4
    for x, y in page["cuarteto"].values():
        figures = *np.polyfit(x, y, 1), np.corrcoef(x, y)[0, 1] ** 2
        assert figures == pytest.approx((0.5, 3, 0.67), abs=0.005)


def test_baselines(page):
    errors = [page["mse_prueba"][name] for name in ("Seno real", "Media", "Parábola")]
    assert errors == pytest.approx(
        [0.06273628694778055, 0.13863408974134878, 0.06693640144630035], rel=1e-9
    )


@pytest.mark.parametrize(
    ("name", "alpha", "error", "degrees"),
    [
        (
            "con_ridge",
            0.1206792640639329,
            0.06906309705567479,
            [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
        ),
        ("a_medias", 0.00015998587196060574, 0.07234841401903372, [1, 2, 3, 5, 6, 7, 8, 11, 12]),
        ("con_lasso", 0.00015998587196060574, 0.07152028341937187, [1, 3, 6, 12]),
    ],
)
def test_workflow(page, name, alpha, error, degrees):
    pipeline = page[name]
    test_error = np.mean((page["y_pru"] - pipeline.predict(page["X_pru"])) ** 2)
    assert (pipeline[-1].alpha_, test_error) == pytest.approx((alpha, error), rel=1e-6)
    assert (np.flatnonzero(pipeline[-1].coef_) + 1).tolist() == degrees


def test_only_a_lucky_exam_beats_the_noise(page):
    assert page["mse_prueba"]["Ridge"] < 0.09 < page["notas"].mean() < 0.1


def test_neither_penalty_reliably_wins_and_the_parabola_does_best(page):
    differences = page["dif_nuevos"]
    assert abs(differences.mean()) < 2 * differences.std(ddof=1) / np.sqrt(len(differences))
    assert 10 < (page["dif_mismos"] > 0).sum() < 17
    assert page["mismos"].mean(axis=0).argmin() == page["nuevos"].mean(axis=0).argmin() == 2
