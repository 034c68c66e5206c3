import csv
import datetime
import io
import zipfile

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.tables import flats, outside_file, workbook
from valle.kernel.tables import limits
from valle.kernel.tables.limits import TableError
from valle.kernel.tables.model import Corrections
from valle.kernel.tables.reader import read_table

CLEAN = "nombre,horas,año\nÍñigo,2.5,1200\nZoé,-3,15300.25\nAna María,10.25,980\n"
SPANISH = CLEAN.replace(",", ";").replace(".", ",")
HEADER, *BODY = SPANISH.splitlines(keepends=True)
EXPECTED = {
    "nombre": ["Íñigo", "Zoé", "Ana María"],
    "horas": [2.5, -3, 10.25],
    "año": [1200, 15300.25, 980],
}


def read(content, **corrections):
    data = content.encode() if isinstance(content, str) else content
    fields = {name.replace("_", "-"): value for name, value in corrections.items()}
    return read_table(data, Corrections(fields))


def table(content, **corrections):
    reading = read(content, **corrections)
    assert reading.questions == []
    return reading.frame.astype(object).where(reading.frame.notna(), None).to_dict("list")


def with_column(*cells):
    return "k;v\n" + "".join(f"{7 * row + 5};{cell}\n" for row, cell in enumerate(cells))


FORMS = {
    "clean": CLEAN,
    "semicolons": SPANISH,
    "tabs": SPANISH.replace(";", "\t"),
    "bars": SPANISH.replace(";", " | "),
    "quoted decimal commas": "".join(
        '"' + line.replace(";", '","') + '"\n' for line in SPANISH.splitlines()
    ),
    "windows": SPANISH.replace("\n", "\r\n").encode("cp1252"),
    "old mac line ends": SPANISH.replace("\n", "\r"),
    "bom": SPANISH.encode("utf-8-sig"),
    "utf-16": SPANISH.replace(";", "\t").encode("utf-16"),
    "utf-16 big endian": ("\ufeff" + SPANISH).encode("utf-16-be"),
    "separate accents": SPANISH.replace("é", "e\u0301").replace("ñ", "n\u0303"),
    "sep line": "sep=;\r\n" + SPANISH,
    "titles": "Informe, curso 2024\nFecha:;12/03/2024\n\n" + SPANISH,
    "padded title": ";Informe;\n;;\n" + SPANISH,
    "title with a number": "Curso;2024\nFilas;3\n\n" + SPANISH,
    "details": "Centro:;Norte;Aula:;B\nCurso:;2024;3\n" + SPANISH,
    "groups above": "Quién;Cuánto;\n" + SPANISH,
    "units": HEADER + ";(h);€\n" + "".join(BODY),
    "footnotes": SPANISH + "\nNotas:\n1) Provisional;;\nFuente: INE\n",
    "footnote with a number": CLEAN + "Fuente: INE, 2020\n",
    "code fence": f"```csv\n{CLEAN}```\n",
    "empty rows": SPANISH.replace("\n", "\n;;\n \n"),
    "empty columns": "".join(f";{line.replace(';', ';;')};\n" for line in SPANISH.splitlines()),
    "padding": SPANISH.replace(";", " \xa0; "),
    "repeated header": HEADER + BODY[0] + HEADER + BODY[1] + BODY[2],
    "thousands points": SPANISH.replace("1200", "1.200").replace("15300", "15.300"),
    "thousands commas": CLEAN.replace("1200", '"1,200"').replace("15300.25", '"15,300.25"'),
    "thousands spaces": SPANISH.replace("15300", "15\u202f300"),
    "workbook": workbook(
        {"Hoja": [["Título"], [], [*EXPECTED], *zip(*EXPECTED.values(), strict=True)]}
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_clean_table(form):
    assert table(FORMS[form]) == EXPECTED


@pytest.mark.parametrize("label", ["Ñ", "€", "años", "Cádiz ½ ºC", "“sí” – no", "Ávila Éibar"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize("rows_before", [0, 3001])
def test_a_lone_accent_survives(label, encoding, rows_before):
    text = "a;b\n" + "x;1\n" * rows_before + f"{label};2\n" + "x;1\n" * 999
    assert read(text.encode(encoding)).frame["a"][rows_before] == label


def test_utf8_that_is_full_of_signs_is_not_taken_for_windows():
    content = "sup;precio\n80 m²;120.000 €\n95 m²;150.000 €\n60 m²;99.500 €\n"
    assert table(content, decimal="comma") == {"sup": [80, 95, 60], "precio": [12e4, 15e4, 99500]}


def test_the_encoding_can_be_corrected():
    assert table(SPANISH.encode("mac_roman"), encoding="mac_roman") == EXPECTED


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["45 %", "7,5%", "0"], [45, 7.5, 0]),
        (["1.200,50 €", "-3 €", "(4,5 €)"], [1200.5, -3, -4.5]),
        (["$1,200.50", "-$3", "$ -4"], [1200.5, -3, -4]),
        (["−2", "3-", "+4", "１２"], [-2, -3, 4, 12]),
        (["1,5E+03", "2e-2", "2.020E+03"], [1500, 0.02, 2020]),
        (["NA", "..", "-", "", "#¡DIV/0!", "n/d", "3"], [None] * 6 + [3]),
        (["10.293", "0.125"], [10.293, 0.125]),
        (["10.293", "1.000.000"], [10293, 1e6]),
        (["7'5", "6’25", "1'000"], [7.5, 6.25, 1000]),
        (["2.5", "3,5"], [2.5, 3.5]),
        (["1'250.000", "2’300,000.5"], [1250000, 2300000.5]),
        (["1.", "2.5", "None"], [1, 2.5, None]),
        (["70 kg", "80,5kg", "65"], [70, 80.5, 65]),
        (["1 año", "3 años"], [1, 3]),
        (["80 m²", "-1,5 m²"], [80, -1.5]),
        (["1 A", "2 B"], ["1 A", "2 B"]),
        (["5000000000", "1"], [5e9, 1]),
        (["08001", "28013"], ["08001", "28013"]),
        (["01/02/2024", "31.01.2024"], ["01/02/2024", "31.01.2024"]),
    ],
)
def test_values(cells, numbers):
    assert table(with_column(*cells))["v"] == numbers


@pytest.mark.parametrize("text", ["20240131", "2024-03", "2024M03", "2024T1", "03/2024", "mar-24"])
def test_dates_are_not_taken_for_amounts_or_categories(text):
    assert read(with_column(text, text)).columns[1].kind == "date"


def test_a_spreadsheets_count_of_days_is_a_number_that_says_its_date():
    days, pay = read("fecha;sueldo\n45292;45292\n45300;30000\n").columns
    assert (days.kind, pay.notes) == ("number", ())
    assert "45292 es el 01/01/2024" in days.notes[0]


def test_the_rest_of_the_file_settles_a_thousands_mark_and_says_so():
    reading = read("a;b\n10.293;1,5\n987;2\n")
    assert reading.frame["a"].tolist() == [10293, 987]
    assert "«10.293» se lee 10293" in reading.columns[0].notes


@pytest.mark.parametrize(
    ("content", "readings"),
    [
        (with_column("10.293", "7"), {"comma": [10293, 7], "point": [10.293, 7]}),
        (with_column("10,293", "7"), {"comma": [10.293, 7], "point": [10293, 7]}),
        (
            with_column("1.234", "2.5", "3,5"),
            {"comma": [1234, 2.5, 3.5], "point": [1.234, 2.5, 3.5]},
        ),
        ("a;b;v\n1.5;1,5;1.234\n", {"comma": [1234], "point": [1.234]}),
        (with_column("4", "NP", "6"), {"number": [4, None, 6], "text": ["4", "NP", "6"]}),
        (with_column("4", "10²", "6"), {"number": [4, None, 6], "text": ["4", "10²", "6"]}),
        (with_column("50%", "0,5"), {"number": [50, 0.5], "text": ["50%", "0,5"]}),
        (with_column("2 m", "180 cm"), {"number": [2, 180], "text": ["2 m", "180 cm"]}),
        (with_column("5 €", "$6"), {"number": [5, 6], "text": ["5 €", "$6"]}),
    ],
)
def test_doubts_are_asked_and_each_answer_gives_its_reading(content, readings):
    (question,) = read(content).questions
    answered = {
        answer.value: table(content, **{question.field: answer.value})["v"]
        for answer in question.answers
    }
    assert answered == readings


def test_one_answer_does_not_settle_another_doubt():
    (question,) = read(with_column("1.234", "NP", "2.345"), column_1="number").questions
    assert {answer.value for answer in question.answers} == {"comma", "point"}


def test_thousands_that_lost_their_last_zeros_can_be_restored():
    content = "sol;hsp\n3.305;6.02\n2.62;5.9\n2.8;6\n"
    assert table(content)["sol"] == [3.305, 2.62, 2.8]
    restored = {"sol": [3305, 2620, 2800], "hsp": [6.02, 5.9, 6]}
    assert table(content, column_0="comma") == table(content, decimal="comma") == restored
    assert table(workbook({"Hoja": [["sol"], [3.305], [2.62]]}), column_0="comma") == {
        "sol": [3305, 2620]
    }


def test_text_chosen_by_the_reader_keeps_missing_marks():
    assert table(with_column("NA", "ES"))["v"] == [None, "ES"]
    assert table(with_column("NA", "ES"), column_1="text")["v"] == ["NA", "ES"]


@pytest.mark.parametrize(
    ("content", "names", "rows"),
    [
        ("".join(BODY), ["columna 1", "columna 2", "columna 3"], 3),
        ("1,5;2,5\n3,5;4,5\n", ["columna 1", "columna 2"], 2),
        ("2001;5,5\n2002;6,5\n2003;7\n", ["columna 1", "columna 2"], 3),
        ("x;x;;x (2)\n1;5;3;4\n", ["x", "x (3)", "columna 3", "x (2)"], 1),
        ("Provincia;2019;2020\nLugo;5;6\nSoria;7;8\n", ["Provincia", "2019", "2020"], 2),
        ("Zona;2019;;2020;\n;H;M;H;M\nsur;1;5;3;4\nrío;5;6;7;8\n",
         ["Zona", "2019 H", "2019 M", "2020 H", "2020 M"], 2),
        ("nota\n5,5\n6,25\n7\n", ["nota"], 3),
        ("x y\n1.5  2\n2.5  4\n", ["x", "y"], 2),
        ("x y\n1,5 3,5\n2,5 4\n", ["x", "y"], 2),
        ("1,5 3,5\n2,5 4,5\n", ["columna 1", "columna 2"], 2),
        ("mi grupo,y\nGrupo 1,5\nGrupo 2,4\n", ["mi grupo", "y"], 2),
        ("precio\n1 200,5\n1 300\n2 100\n", ["precio"], 3),
        (",a,b\n0,5,6\n1,7,8\n", ["columna 1", "a", "b"], 2),
        ("n;a;b\nAna;;\nLuz;5;6\nEva;7;8\nPío;;\n", ["n", "a", "b"], 4),
        ("a;b;c;d\n1;;;\n2;;;\n3;;;\n5;6;7;8\n", ["a", "b", "c", "d"], 4),
    ],
)  # fmt: skip
def test_headers(content, names, rows):
    found = table(content)
    assert list(found) == names
    assert len(found[names[0]]) == rows


@pytest.mark.parametrize(
    "content",
    [
        "Ana;2000\nLuz;850\nEva;920\n",
        "Alumno;1;2;3\nAna;5;7;6\nLuz;8;9;4\n",
        "Provincia;2019;2020\nLugo;1500;1600\nSoria;1700;1800\n",
    ],
)
def test_a_header_of_numbers_is_asked_about(content):
    (question,) = read(content).questions
    lengths = [len(read(content, header=answer.value).frame) for answer in question.answers]
    assert lengths == [2, 3]


def test_two_rows_that_could_be_the_header_are_asked_about():
    content = "Notas;Grupo A\nnombre;nota\nAna;4\nLuz;5\n"
    (question,) = read(content).questions
    assert [answer.reading for answer in question.answers] == ["Notas · Grupo A", "nombre · nota"]
    assert table(content, header=question.answers[1].value)["nota"] == [4, 5]


def test_what_is_set_aside_is_named_and_can_be_kept():
    content = "Informe\n" + SPANISH + "Fuente: INE\n"
    notes = " ".join(read(content).notes)
    assert "(fila 1): «Informe»" in notes and "(fila 6): «Fuente: INE»" in notes
    assert table(content, keep="yes")["nombre"][-1] == "Fuente: INE"


def test_a_short_row_is_pointed_out():
    assert "fila 3" in read("a,b,c\n1,5,3\n4,5\n6,7,8\n").notes[0]


@pytest.mark.parametrize(
    ("rows", "positions"),
    [
        ("a;1\nTOTAL;1\nb;2\nTotal general;3", [1, 3]),
        ("1;5\n2;7\nTotal;12", [2]),
        ("a;1\nb;2\nc;4\n;7", [3]),
        ("a;1\nb;2\nc;6\nPromedio;3", [3]),
        ("a;1\nb;2\nc;6\nMedia de la clase;3", [3]),
        ("a;1\nb;5\nMedia;3\nMediana;3\nMáximo;5\nDesv. típica;2", [2, 3, 4, 5]),
        ("Ana;1\nLuz;5\nMáximo;4", []),
        ("baja;1\nmedia;2\nalta;4\nmedia;9", []),
        ("Total;1\nTotal;2\nTotalán;9", [0, 1]),
        ("Total;1\nTotal;2", []),
    ],
)
def test_total_rows_stay_in_the_table_and_are_marked(rows, positions):
    reading = read("k;v\n" + rows)
    assert (len(reading.frame), reading.questions) == (rows.count("\n") + 1, [])
    assert reading.totals.positions == positions


def test_workbook_values_are_never_in_doubt_and_the_sheet_can_be_chosen():
    day = datetime.datetime(2024, 3, 1)
    rows = [["a", "b", "c", "d"], *[[10.293, 0.07, day, True]] * 3]
    data = workbook(
        {"Portada": [["Curso", 2024]], "Datos": rows, "Otra": [["z"], [1]]}, {"B": "0%"}
    )
    first = read(data).frame.iloc[0].tolist()
    assert first == [10.293, 7, "2024-03-01", "VERDADERO"]
    assert table(data, sheet="Otra") == {"z": [1]}


def zipped(name, content):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(name, content)
    return saved.getvalue()


REFUSED = {
    "vacío": lambda: b"",
    "está vacío": lambda: b"\xef\xbb\xbf\r\n;;\r\n",
    "PDF": lambda: b"%PDF-1.7\n1,2",
    ".xls antiguo": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(99),
    "imagen": lambda: b"\x89PNG\r\n",
    "página web": lambda: "<html><table><tr><td>1",
    "JSON": lambda: '[{"a": 1, "b": 2}]',
    "no es texto": lambda: bytes(range(256)),
    ".ods": lambda: zipped("content.xml", "x"),
    "dañado": lambda: FORMS["workbook"][:900],
    "solo tiene texto": lambda: "a;b\nx;y\nz;w\n",
    "una sola celda": lambda: '"x,y"\n"1,2"\n"3,4"\n',
    "ninguna fila de datos": lambda: "a;b\n",
    "fila 3 tiene 3 celdas": lambda: "a,b\n1,2\n3,4,5\n6,7\n",
    "fila 2 tiene 4 celdas": lambda: "a,b\n1,5,2,5\n3,5,4,5\n6,5,7,5\n",
    "línea 3 hay unas comillas": lambda: 'a,b\nx,2\n"y,4\nz,7\n',
    "pesa más de 20 MB": lambda: bytes(limits.MAX_BYTES + 1),
    "descomprimido": lambda: zipped("xl/workbook.xml", bytes(limits.MAX_BYTES + 1)),
    "200\u202f000 filas": lambda: "a,b\n" + "1,2\n" * (limits.MAX_ROWS + 1),
    "500 columnas": lambda: "a," * 500 + "a\n" + "1," * 500 + "1\n",
    "celdas, que es el límite": lambda: "a," * 499 + "a\n" + "1," * 499 + "1\n" + "1,2\n" * 50_000,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(TableError, match=cause):
        read(REFUSED[cause]())


def test_tables_at_the_limits_are_read():
    assert read("a,b\n" + "1,2\n" * limits.MAX_ROWS).frame.shape == (limits.MAX_ROWS, 2)
    assert read("a," * 500 + ",,\n" + "1," * 500 + ",,\n").frame.shape == (1, 500)


def test_progress_is_reported_while_reading():
    messages = []
    read_table(flats(5000), progress=messages.append)
    assert "Leyendo la fila 5000…" in messages and "columna 10 de 10" in messages[-1]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.tuples(*[st.integers(-(10**9), 10**9)] * 2), min_size=1, max_size=8),
    st.integers(0, 4),
    st.sampled_from([".,", ",.", ", "]),
    st.booleans(),
    st.sampled_from(";,\t"),
)
def test_numbers_are_read_right_or_asked_about(rows, places, marks, grouped, separator):
    numbers = [[value / 10**places for value in row] for row in rows]
    spelling = str.maketrans(".,", marks)
    saved = io.StringIO()
    csv.writer(saved, delimiter=separator).writerows(
        [["x", "y"]]
        + [[f"{n:{',' * grouped}.{places}f}".translate(spelling) for n in row] for row in numbers]
    )
    reading = read(saved.getvalue())
    if reading.questions:
        reading = read(saved.getvalue(), decimal="point" if marks[0] == "." else "comma")
    assert reading.frame.to_numpy().tolist() == numbers


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.text('01239.,;\t\n\n\r"-%€ aé\0(', max_size=40), st.sampled_from(["", "0", "1", "2"]))
def test_any_text_is_read_or_refused(text, header):
    try:
        reading = read(text, header=header)
    except TableError as error:
        assert str(error)
    else:
        assert reading.frame.shape == (len(reading.row_numbers), len(reading.columns))


@pytest.mark.parametrize(
    ("name", "shape", "column", "first", "totals"),
    [
        ("sepe_gastos_prestaciones_2020", (530, 11), "Gasto Total Prestación", 28592.38, 10),
        ("ine_mortalidad_cardiovascular", (57, 7), "Total", 265.31, 0),
        ("chile_covid_regiones", (3, 8), "Población", 252110, 0),
        ("horas_de_sol_provincias", (52, 3), "HorasDeSol", 3.305, 0),
    ],
)
def test_real_files(name, shape, column, first, totals):
    reading = read(outside_file(f"tables/{name}.csv").read_bytes())
    assert (reading.frame.shape, reading.questions) == (shape, [])
    assert pd.api.types.is_float_dtype(reading.frame[column]) and reading.frame[column][0] == first
    assert len(reading.totals.positions) == totals
