from valle.bindings import read_value, write_value


def test_a_control_rewrites_its_own_line_and_keeps_the_comment():
    source = "grado_2 = 1\ngrado = 3  # cámbialo\nif grado == 3:\n    grado = 4"
    written = write_value(source, "grado", "12")
    assert written == source.replace("grado = 3 ", "grado = 12 ")
    assert read_value(written, "grado") == "12"


def test_a_removed_line_comes_back_at_the_top():
    assert read_value("print(base)", "base") is None
    assert write_value("print(base)", "base", '"campanas"') == 'base = "campanas"\nprint(base)'
    assert read_value("base='campanas'", "base") == "campanas"
