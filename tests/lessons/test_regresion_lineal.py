"""The first core lesson reaches its reference figures."""

import numpy as np
import pytest

from support.lessons import variables

LEAST_SQUARES = (6.889486837316936, 31.17687838336027)
DIABETES_WEIGHTS = [
    -0.4761207861791495,
    -11.40686692344101,
    24.726548860402186,
    15.429404131395627,
    -37.679952611015814,
    22.676162766290126,
    4.8061381368978715,
    8.42203935582084,
    35.734445771331096,
    3.2166737181905343,
]


def close(expected, tolerance=1e-9):
    return pytest.approx(expected, rel=tolerance, abs=tolerance)


@pytest.fixture(scope="module")
def page():
    return variables("regresion-lineal")


def test_students_data(page):
    hours, grades = page["horas"], page["notas"]
    assert hours.shape == grades.shape == (30,)
    assert [hours.mean(), hours.std()] == close([4.473109938560898, 2.3274257792427795], 1e-12)
    assert [grades[0], grades.max()] == close([86.19142432435672, 91.40868544798367], 1e-12)


def test_residuals_of_the_guessed_line(page):
    assert page["a_ojo"][:3] == close([70.95824194223853, 57.5551375900821, 74.34391679645529])
    assert page["residuos_a_ojo"][:3] == close(
        [15.233182382118187, -5.416435062274857, 0.6641103441528955]
    )


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ((5, 40), [41.94628473199251, 6.476595149613145, 4.959644424133976]),
        ((7, 30), [23.00124488874823, 4.7959613101804965, 3.963971351809022]),
        ((9, 20), [49.61239620332122, 7.043606760979862, 5.544320698502159]),
    ],
)
def test_losses_of_three_lines(page, line, expected):
    prediction = page["predecir"](page["horas"], *line)
    losses = [page[name](page["notas"], prediction) for name in ("mse", "rmse", "mae")]
    assert losses == close(expected)


@pytest.mark.parametrize(
    ("x", "y", "expected"),
    [
        ("horas", "notas", [6.793936870330153, 31.44677636080624]),
        ("horas", "notas_mal", [6.532727883938598, 32.16159012740977]),
        ("horas_mal", "notas", [2.5532235884825103, 49.92568124465372]),
    ],
)
def test_line_of_least_absolute_error(page, x, y, expected):
    assert page["recta_mae"](page[x], page[y]) == close(expected, 1e-6)


def test_slice_and_map_of_the_loss(page):
    assert [page["w_corte"], page["corte"].min()] == close([7.105527638190955, 22.766364138549932])
    assert page["mapa"].shape == (200, 200)
    assert [page["mapa"].min(), page["mapa"].max()] == close([22.49442752319961, 7001.899081242878])


def test_gradient_by_formula_and_by_difference(page):
    assert page["por_formula"] == close((-17.149175052503033, 0.7424785317146856))
    assert page["medido"] == pytest.approx((-17.14917505424296, 0.7424785302134751), abs=1e-6)


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        (0, [0, 0, 4122.877576158683]),
        (1, [12.585084058814726, 2.4797724170778856, 208.56174986446834]),
        (10, [11.63034427936527, 4.448319325601182, 174.71274477864856]),
        (100, [9.135955076566386, 18.51147771731449, 56.65343848099338]),
        (500, [6.970754044403633, 30.718700644285082, 22.513961124021982]),
        (2000, [6.889487156449982, 31.17687658411476, 22.469225274187618]),
    ],
)
def test_descent_table(page, step, expected):
    assert page["camino"][step] == close(expected)


def test_first_two_steps_differ_in_length(page):
    lengths = np.linalg.norm(np.diff(page["camino"][:3, :2], axis=0), axis=1)
    assert lengths == close([12.827065603945933, 0.6704408993968162], 1e-8)


def test_standardising_rounds_the_valley(page):
    assert page["curvaturas"](page["horas"]) == close([0.4132046553272788, 52.438041905345])
    assert page["curvaturas"](page["horas_z"]) == close([2, 2])
    near = 1.01 * page["mse_final"]
    assert [np.argmax(page[path][:, 2] <= near) for path in ("camino", "camino_z")] == [403, 22]


@pytest.mark.parametrize(
    ("rate", "expected"),
    [(0.002, 89.11214240480707), (0.02, 22.477733974309025), (0.04, 1.2276907506643502e52)],
)
def test_three_rates(page, rate, expected):
    assert page["descenso"](page["horas"], page["notas"], rate, 600)[-1, 2] == close(expected)


def test_least_squares_and_its_prediction(page):
    assert (page["modelo"].coef_[0], page["modelo"].intercept_) == close(LEAST_SQUARES)
    assert page["theta"] == close(LEAST_SQUARES)
    grade, margin = page["nota_6"], page["margen"]
    assert grade == close(72.51379940726187)
    # The lesson types Student's t with four decimals.
    assert [grade - margin, grade + margin] == close([62.22638555551772, 82.80121325900602], 1e-6)


def test_diabetes_table(page):
    assert page["pacientes"].shape == (442, 10)
    assert page["avance"].agg(["min", "max", "mean"]).tolist() == close(
        [25, 346, 152.13348416289594]
    )
    assert page["pacientes"]["s1"].corr(page["pacientes"]["s2"]) == close(0.8966629578104899)
    assert page["condicion"] == close(470.0779993588139, 1e-6)


def test_diabetes_weights_by_descent_and_by_scikit_learn(page):
    assert page["pesos"] == close(DIABETES_WEIGHTS)
    assert page["modelo_diabetes"].coef_ == close(DIABETES_WEIGHTS)
    assert page["intercepto"] == close(152.13348416289594)


def test_diabetes_quality(page):
    scores = [page[name](page["avance"], page["previsto"]) for name in ("rmse", "mae", "r2")]
    assert scores == close([53.476128764026576, 43.27745202531506, 0.5177484222203498])
    assert page["r2_bmi"] == close(0.34392376022538024)
    assert page["r2_nuevos"] == close(0.4823164359086423)


def test_diabetes_residuals_form_a_funnel(page):
    assert [group.std() for group in page["grupos"]] == close(
        [34.49533656946655, 56.0596674628603, 61.299579110114905, 56.98650745047511]
    )


def test_cholesterol_alone_goes_against_its_weight(page):
    assert page["pesos"].argmin() == list(page["pacientes"]).index("s1")
    assert page["pacientes"]["s1"].corr(page["avance"]) > 0
