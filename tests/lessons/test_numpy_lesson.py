"""The NumPy lesson's cells bear out what its prose says."""

from support.lessons import variables


def test_vector_minus_column_is_a_square_table():
    page = variables("numpy")
    assert (page["horas"] - page["columna"]).shape == (5, 5)


def test_changing_the_copy_spares_the_original():
    page = variables("numpy")
    assert (page["notas"][0], page["revisadas"][0]) == (40, 50)


def test_the_product_matches_the_sum_worked_by_hand():
    page = variables("numpy")
    assert (page["X"] @ page["pesos"] + 10)[0] == 34


def test_integers_overflow_on_any_machine_and_floats_do_not():
    page = variables("numpy")
    assert (page["enteros"] ** 2)[0] < 0
    assert (page["decimales"] ** 2)[0] == 2.5e9
