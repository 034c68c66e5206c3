"""What to ask when a file can be read in two ways. Columns with one doubt share a question."""

from valle.kernel import wording
from valle.kernel.tables import words
from valle.kernel.tables.columns import RawColumn
from valle.kernel.tables.grid import row_text
from valle.kernel.tables.model import Answer, Grid, Question


def _field(columns: list[RawColumn]) -> str:
    return " ".join(f"column-{column.position}" for column in columns)


def _names(columns: list[RawColumn]) -> str:
    return words.quoted(column.name for column in columns)


def about_header(grid: Grid, index: int) -> Question:
    number, text = grid.numbers[index], row_text(grid.rows[index])
    return Question(
        "header",
        f"¿La fila {number} tiene los nombres de las columnas, o son datos?",
        (
            Answer(str(number), "Son los nombres", f"Columnas: {text}"),
            Answer("0", "Son datos", f"Sin cabecera; un caso es {text}"),
        ),
    )


def about_two_headers(grid: Grid, *indexes: int) -> Question:
    answers = (
        Answer(str(grid.numbers[at]), f"La fila {grid.numbers[at]}", row_text(grid.rows[at]))
        for at in indexes
    )
    return Question("header", "¿Qué fila tiene los nombres de las columnas?", tuple(answers))


def about_decimal_mark(columns: list[RawColumn]) -> Question:
    first = columns[0]
    index = int(first.ambiguous.argmax())
    text = first.texts[index]
    written, sign = ("point", "El punto") if "." in first.bare[index] else ("comma", "La coma")

    def answer(mark: str) -> Answer:
        number = first.numbers(mark)[index]
        reading = f"«{text}» es {words.decimal(number)}"
        if mark != written:
            return Answer(mark, f"{sign} separa los miles", reading)
        # Said in words too, since 10,293 is as open to doubt as 10.293.
        units, rest = divmod(round(abs(number) * 1000), 1000)
        parts = f"{wording.count(units, 'unidad', 'unidades')} y {wording.count(rest, 'milésima')}"
        return Answer(mark, f"{sign} separa los decimales", f"{reading}: {parts}")

    return Question(
        _field(columns),
        f"En {_names(columns)} hay valores como «{text}», y nada en el archivo "
        "aclara cómo leerlos. ¿Cuál es la lectura buena?",
        (answer("comma"), answer("point")),
    )


def about_strays(columns: list[RawColumn], row_numbers: list[int]) -> Question:
    first = columns[0]
    strays = words.quoted(dict.fromkeys(t for c in columns for t in c.examples(c.strays)), 3)
    row = row_numbers[int(first.strays[first.codes].argmax())]
    cells = sum(int(column.counts[column.strays].sum()) for column in columns)
    return Question(
        _field(columns),
        f"En {_names(columns)} hay números, pero también {strays} (mira la fila {row}). "
        "¿Cómo hay que leerlo?",
        (
            Answer("number", "Como números", f"Sin dato en {wording.count(cells, 'celda')}"),
            Answer("text", "Como texto", "Cada valor distinto es una categoría"),
        ),
    )


def about_units(columns: list[RawColumn]) -> Question:
    first = columns[0]
    by_unit = dict(zip(first.units[first.numeric], first.texts[first.numeric], strict=True))
    return Question(
        _field(columns),
        f"En {_names(columns)} se mezclan unidades: {words.quoted(by_unit.values())}. Si no son "
        "comparables, corrige el archivo. ¿Cómo hay que leerlo?",
        (
            Answer("number", "Como números", "Se quita el símbolo y no se convierte nada"),
            Answer("text", "Como texto", "Cada valor distinto es una categoría"),
        ),
    )
