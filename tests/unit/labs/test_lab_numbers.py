"""The figures of `bola`, `pendiente`, `campanas` and `geometria`, against other methods."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import norm
from sklearn.linear_model import ElasticNet

from support.labs import number, shapes
from valle.labs import ball, bells, create
from valle.labs.bowl import Bowl
from valle.labs.region import Region


def readings(lab):
    return {name: number(text) for name, text in lab.readings().items()}


@pytest.mark.parametrize("w", [-40, 0, 2.5, 3, 7.4, 40])
def test_the_balls_slope_is_the_derivative_of_its_valley(w):
    centred = (ball.error(w + 1e-5) - ball.error(w - 1e-5)) / 2e-5
    assert ball.slope(w) == pytest.approx(centred, abs=1e-5)


@pytest.mark.parametrize(
    ("rate", "word"), [(0.25, "En el fondo"), (0.9, "En el fondo"), (1.6, "diverge")]
)
def test_the_ball_settles_or_diverges_by_its_rate(rate, word):
    lab = create("bola")
    lab.adjust("rate", rate)
    lab.toggle()
    while lab.advance(0.1, True):
        pass
    assert word in lab.sentence()
    assert (abs(lab.w - 3) < 0.01) == (rate < 1)


@pytest.mark.parametrize(("w", "b"), [(1.5, 0.5), (-2.2, -1.6), (1, -0.5), (0, 0)])
def test_the_slope_lab_shows_the_partial_derivatives(w, b):
    lab = create("pendiente")
    lab.move("along-w", w, 99)
    lab.move("along-b", b, 99)
    dw, db = 2 * w + b, w + 2 * b
    expected = {"height": w * w + w * b + b * b, "dw": dw, "db": db, "norm": np.hypot(dw, db)}
    assert readings(lab) == pytest.approx(expected, abs=0.005)


def test_the_gradient_is_drawn_at_a_right_angle_to_the_tangent():
    paths = shapes(create("pendiente").layers()["map-art"], "path")
    data = {path.get("class"): path.get("d").split("M")[1].split() for path in paths}
    tangent, arrow = [
        np.diff(np.array(data[style], float).reshape(2, 2), axis=0)[0]
        for style in ("v-stroke v-ink", "v-bold v-coral")
    ]
    assert abs(tangent @ arrow) < 0.01 * np.linalg.norm(tangent) * np.linalg.norm(arrow)
    assert -arrow[1] / arrow[0] == pytest.approx(2.5 / 3.5, rel=0.01)


@pytest.mark.parametrize(("w", "b", "sigma"), [(0.2, 2.2, 0.7), (-0.5, 0, 2.5), (0.6, 1, 0.25)])
def test_the_bells_give_the_gaussian_log_likelihood(w, b, sigma):
    lab = create("campanas")
    for name, value in {"w": w, "b": b, "sigma": sigma}.items():
        lab.adjust(name, value)
    x, y = np.array(bells.POINTS).T
    residuals = y - np.polyval(np.polyfit(x, y, 1), x)
    expected = {
        "likelihood": norm.logpdf(y, w * x + b, sigma).sum(),
        "best": norm.logpdf(residuals, 0, residuals.std()).sum(),
        "mse": np.mean((y - w * x - b) ** 2),
    }
    assert readings(lab) == pytest.approx(expected, abs=0.005)
    assert bells.density(0.4, sigma) == pytest.approx(norm.pdf(0.4, 0, sigma))


def test_the_best_line_and_sigma_reach_the_best_likelihood():
    lab = create("campanas")
    lab.fit_line()
    lab.fit_sigma()
    assert lab.readings()["likelihood"] == lab.readings()["best"]
    assert "Máxima" in lab.sentence()


geometries = given(
    mix=st.sampled_from([0.0, 0.5, 1.0]),
    reach=st.floats(0.2, 2.4),
    rho=st.floats(-0.9, 0.9),
    optimum=st.tuples(st.floats(-3, 3), st.floats(-2.4, 2.4)),
)


@settings(derandomize=True, max_examples=300, deadline=None)
@geometries
def test_no_allowed_point_beats_the_touching_point(mix, reach, rho, optimum):
    region, bowl = Region(mix, reach), Bowl(optimum, 1, rho, 1)
    weights = region.touch(bowl)
    assert region.holds(*weights)
    edge = [region.edge(angle) for angle in np.linspace(0, 2 * np.pi, 1001)]
    assert bowl.excess(*weights) <= min(bowl.excess(*point) for point in edge) + 1e-7


@pytest.mark.parametrize("mix", [0.5, 1.0])
@pytest.mark.parametrize("rho", [-0.8, 0, 0.3, 0.9])
@pytest.mark.parametrize("optimum", [(2, 0.2), (-1.5, 1.8), (0.4, -2.3), (2, 1.7)])
def test_the_touching_point_and_its_zeros_are_scikit_learns(mix, rho, optimum):
    features = np.sqrt(2) * np.linalg.cholesky([[1, rho], [rho, 1]]).T
    l1, l2 = 0.15 * mix, 0.3 * (1 - mix)
    model = ElasticNet(l1 + l2, l1_ratio=l1 / (l1 + l2), fit_intercept=False, tol=1e-12)
    expected = model.fit(features, features @ optimum).coef_
    spent = mix * abs(expected).sum() + (1 - mix) * expected @ expected
    reach = max(np.roots([1 - mix, mix, -spent]))
    weights = Region(mix, reach).touch(Bowl(optimum, 1, rho, 1))
    assert weights == pytest.approx(expected, abs=1e-4)
    assert [w == 0 for w in weights] == list(expected == 0)


def test_lasso_gives_an_exact_zero_where_ridge_does_not():
    lab = create("geometria")
    assert lab.readings() == {"w1": "1,000", "w2": "0 exacto"}
    lab.adjust("shape", 1)
    assert np.hypot(*lab.weights) == pytest.approx(1)
    assert readings(lab)["w2"] > 0.1
    lab.move("optimum", 0.3, -0.4)
    assert lab.weights == (0.3, -0.4)
    assert "no cambia nada" in lab.sentence()
