"""Awkward input gives the right answer or a Spanish error, never a wrong number."""

import numpy as np
import pytest

import regresion as r
from support.regression_problems import students

pytestmark = pytest.mark.filterwarnings("error")

HOURS, GRADES = students()
ON_PAIRS = {
    "mse": r.mse,
    "rmse": r.rmse,
    "mae": r.mae,
    "r2": r.r2,
    "log_verosimilitud": lambda a, b: r.log_verosimilitud(a, b, 2),
    "gradiente": lambda a, b: r.gradiente(a, b, 50_000, 1),
    "descenso": lambda a, b: r.descenso(a, b, 1e-11, 3),
}
SOLVERS = {
    "minimos_cuadrados": lambda X, y: np.append(*r.minimos_cuadrados(X, y)),
    "ridge": lambda X, y: np.append(*r.ridge(X, y, 2)),
    "lasso": lambda X, y: np.append(*r.descenso_por_coordenadas(X, y, 2)),
    "coordenadas_sin_penalizar": lambda X, y: np.append(*r.descenso_por_coordenadas(X, y, 0)),
}
ON_TABLES = SOLVERS | {
    "descenso_multiple": lambda X, y: np.append(*r.descenso_multiple(X, y, 1e-11, 3)),
    "descenso_por_lotes": lambda X, y: r.descenso_por_lotes(X, y, 1e-11, 3, 2),
}
ON_ONE = {
    "base_polinomica": lambda x: r.base_polinomica(x, 4),
    "base_gaussiana": lambda x: r.base_gaussiana(x, x, x[0]),
    "base_sigmoide": lambda x: r.base_sigmoide(x, x, x[0]),
    "densidad_normal": lambda x: r.densidad_normal(x, x[::-1], x[0]),
    "estandarizar": lambda x: r.estandarizar(x[:, None]),
    "predecir": lambda x: r.predecir(x, x[0], x[1]),
    "umbral_suave": lambda x: r.umbral_suave(x, x[0]),
}
# Their squares and products do not fit in the browser's default integers.
LARGE = np.array([[50_000, -70_000, 90_000, 10], [80_000, 3, -60_000, 99_000]], dtype=np.int32)


def each(functions):
    return pytest.mark.parametrize("function", functions.values(), ids=functions)


@each(ON_PAIRS)
def test_int32_pairs_do_not_overflow(function):
    np.testing.assert_allclose(function(*LARGE), function(*LARGE.astype(float)), rtol=1e-12)


@each(ON_TABLES)
def test_int32_tables_do_not_overflow(function):
    table, y = LARGE[0][:, None], LARGE[1]
    np.testing.assert_allclose(function(table, y), function(1.0 * table, 1.0 * y), rtol=1e-12)


@each(ON_ONE)
def test_int32_values_and_settings_do_not_overflow(function):
    np.testing.assert_allclose(function(LARGE[0]), function(1.0 * LARGE[0]), rtol=1e-12)


@each(ON_PAIRS)
@pytest.mark.parametrize(
    ("bad", "message"),
    [
        ([1, 2], "longitudes no coinciden"),
        ([1], "longitudes no coinciden"),
        ([[1], [2], [3]], r"tiene forma \(3, 1\)"),
        ([], "ningún dato"),
        ([1, np.nan, 3], "nan o infinito"),
        ([1, np.inf, 3], "nan o infinito"),
    ],
)
def test_bad_pairs_are_refused_in_either_place(function, bad, message):
    for arguments in ((bad, [1, 2, 4]), ([1, 2, 4], bad)):
        # descenso meets 0 * inf on its way to refusing.
        with pytest.raises(ValueError, match=message), np.errstate(invalid="ignore"):
            function(*arguments)


@each(ON_TABLES)
@pytest.mark.parametrize(
    ("table", "y", "message"),
    [
        ([[1], [2]], [1, 2, 3], "X tiene 2 filas, pero y tiene 3"),
        ([1, 2], [1, 2], r"X debe tener forma \(filas, columnas\)"),
        ([[1], [2]], [[1], [2]], r"y debe tener forma \(n,\)"),
        ([[1], [np.nan]], [1, 2], "X contiene nan"),
        ([[1], [2]], [1, None], "y contiene nan"),
        ([[1], [2, 3]], [1, 2], "filas iguales"),
        ([["1,5"], ["2"]], [1, 2], "solo números"),
        ([[], []], [1, 2], "ningún dato"),
    ],
)
def test_bad_tables_are_refused(function, table, y, message):
    with pytest.raises(ValueError, match=message):
        function(table, y)


@each(ON_TABLES)
def test_the_callers_arrays_are_left_alone(function):
    table, y = HOURS[:, None].copy(), GRADES.copy()
    function(table, y)
    assert np.array_equal(table[:, 0], HOURS)
    assert np.array_equal(y, GRADES)


@each(SOLVERS)
@pytest.mark.parametrize("values", [[0], [0.1], [7e9], [0.3, 0.1 + 0.2]])
def test_a_constant_column_gets_no_weight(function, values):
    table = np.column_stack([np.resize(values, 30), HOURS])
    assert not r.estandarizar(table)[:, 0].any()
    expected = [0, *function(HOURS[:, None], GRADES)]
    assert function(table, GRADES) == pytest.approx(expected, abs=1e-9)


@each(SOLVERS)
def test_a_constant_target_or_a_single_row_gives_a_flat_line(function):
    assert function(HOURS[:, None], np.full(30, 0.1)) == pytest.approx([0, 0.1], abs=1e-12)
    assert function([[3]], [5]).tolist() == [0, 5]


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (r.r2, ([2, 2], [1, 3]), "constante"),
        (r.base_polinomica, ([1], -1), "grado"),
        (r.base_polinomica, ([1], 2.5), "grado"),
        (r.base_polinomica, ([np.nan], 2), "nan"),
        (r.base_gaussiana, ([1], [0], 0), "ancho"),
        (r.base_gaussiana, ([1], [np.nan], 1), "centros"),
        (r.base_sigmoide, ([1], [0], np.nan), "ancho"),
        (r.densidad_normal, (1, 0, -1), "sigma"),
        (r.log_verosimilitud, ([1], [0], 0), "sigma"),
        (r.estandarizar, ([1, 2],), "forma"),
        (r.umbral_suave, (1, -1), "umbral"),
        (r.ridge, ([[1]], [1], 0), "positiva"),
        (r.descenso_por_coordenadas, ([[1]], [1], -1), "negativas"),
        (r.descenso_por_coordenadas, ([[1]], [1], 1, np.nan), "negativas"),
        (r.descenso_por_lotes, ([[1]], [1], 0.1, 1, 0), "lote"),
        (r.descenso_por_lotes, ([[1]], [1], 0.1, 1, 1, 1), "momento"),
    ],
)
def test_impossible_settings_are_refused(function, arguments, message):
    with pytest.raises(ValueError, match=message):
        function(*arguments)


@pytest.mark.parametrize("loss", [np.nan, np.inf, 1e200])
def test_a_lost_loss_names_the_rate(loss):
    with pytest.raises(OverflowError, match=r"tasa 0\.5"):
        r.comprobar_avance(loss, 0.5)
