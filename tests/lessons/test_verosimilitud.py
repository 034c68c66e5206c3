"""The likelihood lesson reaches its reference figures."""

import numpy as np
import pytest

from support.lessons import variables


@pytest.fixture(scope="module")
def page():
    return variables("verosimilitud")


def test_the_students_are_those_of_the_first_lesson(page):
    assert page["horas"].mean() == pytest.approx(4.473109938560898, rel=1e-12)
    assert page["notas"].max() == pytest.approx(91.40868544798367, rel=1e-12)


def test_the_likeliest_line_and_noise(page):
    model = page["modelo"]
    found = [*model.coef_, model.intercept_, page["sigma_modelo"], page["maxima"]]
    expected = [6.889486837316936, 31.17687838336027, 4.740171439324417, -89.25035510674294]
    assert found == pytest.approx(expected, rel=1e-9)


def test_the_hill_peaks_over_the_floor_of_the_valley(page):
    assert [page["w_cima"], page["w_fondo"]] == pytest.approx([7.105527638190955] * 2, rel=1e-9)


def test_the_derivations_agree_with_brute_force(page):
    assert page["con_formula"] == pytest.approx(page["con_producto"], rel=1e-12)
    assert page["sigma_cima"] == pytest.approx(page["sigma_mejor"], abs=0.005)


def test_a_thousand_densities_underflow(page):
    assert page["mil_alturas"].min() > 0
    assert np.prod(page["mil_alturas"]) == 0


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("recta_gauss", [15.092867880820465, 20.339680405169602]),
        ("recta_laplace", [6.793936870330153, 31.44677636080624]),
    ],
)
def test_the_lines_fitted_through_a_typo(page, name, expected):
    assert [*page[name].coef_, page[name].intercept_] == pytest.approx(expected, rel=1e-6)
