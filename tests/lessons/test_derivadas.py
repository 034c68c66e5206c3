"""The derivative lesson's cells bear out what its prose says."""

import numpy as np
import pytest

from support.lessons import variables


def test_steepest_climb_follows_the_gradient():
    page = variables("derivadas")
    climb, arrow = page["subida"], round(page["flecha"])
    assert climb.argmax() == arrow
    assert climb.argmin() == arrow + 180
    assert np.abs(climb[:180]).argmin() == arrow + 90


def test_descent_goes_down_in_ever_shorter_steps():
    page = variables("derivadas")
    heights = page["cuenco"](*page["camino"].T)
    lengths = np.linalg.norm(np.diff(page["camino"], axis=0), axis=1)
    assert (np.diff(heights) < 0).all()
    assert (np.diff(lengths) < 0).all()


def test_standardised_hours_give_a_round_bowl():
    table = np.column_stack([variables("derivadas")["horas_z"], np.ones(5)])
    assert table.T @ table / 5 == pytest.approx(np.eye(2))
