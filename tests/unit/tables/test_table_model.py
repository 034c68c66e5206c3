"""The service and the page's own cells, run over tables whose answer is known."""

import csv
import io
import json
import re
import subprocess
import sys
import warnings
from html.parser import HTMLParser

import matplotlib.pyplot as plt
import numpy as np
import pytest

from support.tables import ROOT, flats, outside_file
from valle.kernel.tables import code, service

PAGE = (ROOT / "site" / "tus-datos.md").read_text(encoding="utf-8")
CELLS = dict(re.findall(r"```python\n#\| id: (\S+)\n(.*?)```", PAGE, re.DOTALL))
AWKWARD = ["<img src=x onerror=a()>", "de $ a $\\frac", "a\"]; raise X #'", "{x}\\"]


def quiet(message):
    pass


def load(variables, data, **arguments):
    data = data.encode() if isinstance(data, str) else data
    return json.loads(json.dumps(service.load(variables, quiet, data, "t.csv", **arguments)))


def run(variables, written, only=CELLS):
    """Run the page's cells, and return the text drawn in their figures."""
    plt.switch_backend("agg")
    with warnings.catch_warnings(action="error"):
        warnings.filterwarnings("ignore", "FigureCanvasAgg is non-interactive")
        for name in only:
            exec(written.get(name, CELLS[name]), variables)
        figures = [plt.figure(number) for number in plt.get_fignums()]
        for figure in figures:
            figure.canvas.draw()
    plt.close("all")
    return [text.get_text() for figure in figures for text in figure.findobj(plt.Text)]


def fitted(data):
    variables = {}
    run(
        variables,
        load(variables, data)["cells"],
        ["datos", "elegir", "modelos", "comparar", "veredicto", "pesos"],
    )
    return variables


def as_csv(rows):
    saved = io.StringIO()
    csv.writer(saved).writerows(rows)
    return saved.getvalue()


def test_the_printed_cells_are_those_written_for_the_sample():
    assert service.load({}, quiet)["cells"] == code.sample_cells()


def test_the_printed_cells_need_no_library():
    script = (
        "import sys; from valle.kernel.tables import code; code.sample_cells(); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"numpy", "pandas"} & set(modules)


def test_the_sample_gives_back_its_recipe_and_extrapolation_is_pointed_out(capsys):
    variables, cells = {}, code.sample_cells()
    service.prepare(variables, quiet)
    run(variables, cells)
    printed = capsys.readouterr().out
    assert "faltarles un dato: 3" in printed and "extrapolas" not in printed
    assert variables["pesos"].loc["horas", "Mín. cuadrados"] == pytest.approx(0.35, abs=0.05)
    assert variables["y"].between(0, 10).all()
    run(
        variables,
        {"predecir": re.sub(r'"horas": .*', '"horas": 40,', cells["predecir"])},
        ["predecir"],
    )
    assert "extrapolas: en tus datos,\n«horas»" in capsys.readouterr().out


@pytest.mark.parametrize("name", ["Norris", "Longley"])
def test_least_squares_matches_nist_to_nine_digits(name):
    certified = json.loads(outside_file("nist/certified.json").read_text())["sets"][name]
    weights = fitted(outside_file(f"nist/{name}.csv").read_bytes())["pesos"]["Mín. cuadrados"]
    np.testing.assert_allclose(weights, certified["estimates"], rtol=1e-9)


def test_weights_are_in_the_tables_units(capsys):
    rows = [(1000 * (n % 7), "ab"[n % 2], 3 + 2 * (n % 7) + 5 * (n % 2)) for n in range(20)]
    weights = fitted(as_csv([("gramos", "g", "y"), *rows]))["pesos"]["Mín. cuadrados"]
    assert weights.to_dict() == pytest.approx(
        {"(intercepto)": 3, "gramos": 0.002, "g: b (frente a a)": 5}
    )
    assert "casi perfecto" in capsys.readouterr().out


def test_no_model_depends_on_the_targets_units():
    rows = np.random.default_rng(1).normal(size=(30, 3)).round(2) @ [
        [1, 0, 2],
        [0, 1, 1],
        [0, 0, 1],
    ]
    small, large = (
        fitted(as_csv([["a", "b", "y"], *(rows * [1, 1, unit]).tolist()])) for unit in (1, 1000)
    )
    np.testing.assert_allclose(small["rmse"] * 1000, large["rmse"], rtol=1e-6)


def test_noise_is_not_sold_as_a_result(capsys):
    rows = np.random.default_rng(0).normal(size=(40, 16)).round(2).tolist()
    variables = fitted(as_csv([[f"x{n}" for n in range(16)], *rows]))
    assert variables["rmse"]["Mín. cuadrados"] > variables["rmse"]["Media"]
    assert "No mejora con claridad" in capsys.readouterr().out


def test_a_rows_target_has_no_part_in_its_own_prediction():
    variables = fitted(flats(30))
    before = variables["previsto"].iloc[0].copy()
    variables["y"] = variables["y"].mask(variables["y"].index == 0, 1e7)
    run(variables, {}, ["comparar"])
    np.testing.assert_allclose(variables["previsto"].iloc[0], before)


def test_the_smallest_table_fits_with_only_a_category_one_of_them_rare():
    variables = fitted("g;y\na;1\na;2\nb;5\nb;6\nb;7\nc;9\n")
    assert variables["pesos"]["Mín. cuadrados"].tolist() == pytest.approx([1.5, 4.5, 7.5])


def test_names_and_values_stay_text_in_html_code_and_plots():
    rows = [(n * n % 11, n % 5, AWKWARD[n % 4], n * 1.5) for n in range(20)]
    variables, tags = {}, []
    reply = load(variables, as_csv([[AWKWARD[0]], AWKWARD, *rows]))
    parser = HTMLParser()
    parser.handle_starttag = lambda name, attributes: tags.extend([name, *dict(attributes)])
    parser.feed(reply["html"] + reply["chooser"] + reply["advice"])
    assert "select" in tags and not {"img", "onerror"} & set(tags)
    drawn = run(variables, reply["cells"])
    assert list(variables["tabla"]) == AWKWARD
    assert "de \\$ a \\$\\frac" in drawn


def test_advice_names_totals_ids_constants_gaps_and_spellings(capsys):
    rows = [(n + 1, "X", ["sur", "Sur", "río"][n % 3], n * n % 7, 2 * n + 3) for n in range(9)]
    rows += [(10, "X", "sur", "NA", 4), ("", "", "TOTAL", 22, 103)]
    variables = {}
    reply = load(variables, as_csv([("id", "país", "zona", "x", "y"), *rows]))
    assert reply["choice"] == {"target": "y", "features": ["zona", "x"], "drop_totals": True}
    for expected in [
        "«TOTAL»; fila 12",
        "código: «id»",
        "único valor: «país»",
        "fuera 1 de 10",
        "pocas filas (9)",
        "«Sur» y «sur»",
    ]:
        assert expected in reply["advice"]
    run(variables, reply["cells"], ["elegir"])
    assert len(variables["y"]) == 9 and "totales apartadas: 1" in capsys.readouterr().out
    run(variables, service.choose(variables, quiet, "y", ["x"], False)["cells"], ["elegir"])
    assert len(variables["y"]) == 10


def test_a_table_on_its_side_is_pointed_out():
    assert "cada caso en una columna" in load({}, "horas;1;2;5;4;7;3\nnota;3;5;6;7;9;2\n")["advice"]


def test_a_likely_mark_for_missing_data_is_pointed_out():
    rows = [(n * n % 7, 2 * n + 3) for n in range(9)]
    assert "-999" not in load({}, as_csv([("x", "y"), *rows]))["advice"]
    assert "«x» aparece -999" in load({}, as_csv([("x", "y"), *rows, (-999, 4)]))["advice"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("x;y\n5;2\n3;4\n7;9\n", "pocas filas"),
        ("x;z;y\n5;;2\n3;;4\n;7;9\n;8;1\n", "pocas filas"),
        ("y\n1\n5\n3\n", "al menos una característica"),
    ],
)
def test_what_cannot_be_fitted_is_explained_before_and_in_the_cell(content, cause):
    variables = {}
    reply = load(variables, content)
    assert not reply["fits"] and cause in reply["advice"]
    with pytest.raises(ValueError, match=cause):
        run(variables, reply["cells"], ["elegir"])


def test_only_a_finished_reading_replaces_the_table():
    def stop(message):
        if message.startswith("Revisando"):
            raise KeyboardInterrupt

    variables = {}
    load(variables, flats(10))
    previous, doubtful = variables["datos"], "x;y\n1.234;5\n2.345;6\n"
    assert load(variables, b"")["state"] == "error"
    assert load(variables, b"%PDF")["state"] == "error"
    assert load(variables, doubtful)["state"] == "question"
    with pytest.raises(KeyboardInterrupt):
        service.load(variables, stop, flats(12), "t.csv")
    service.prepare(variables, quiet)
    assert variables["datos"] is previous
    assert load(variables, doubtful, change=["column-0", "comma"])["state"] == "done"
    assert variables["datos"]["x"].tolist() == [1234, 2345]


def test_a_correction_keeps_the_choice_and_a_new_separator_forgets_the_columns():
    choice = {"target": "metros", "features": ["años", "gone"], "drop_totals": True}
    reply = load({}, flats(10), change=["column-3 column-4", "text"], choice=choice)
    assert reply["choice"] == {**choice, "features": ["años"]}
    again = load({}, flats(10), corrections=reply["corrections"], change=["separator", ";"])
    assert again["corrections"] == {"separator": ";"}
