"""The HTML that shows how a file was read. Each control is named after the correction it makes."""

import pandas as pd

from valle.kernel import wording
from valle.kernel.tables import words
from valle.kernel.tables.grid import ENCODINGS, RARE_ENCODINGS, SEPARATORS
from valle.kernel.tables.markup import Html, bullets, checkbox, field, join, select, tag
from valle.kernel.tables.model import Column, Corrections, Question, Reading, Source

_FIRST_ROWS, _LAST_ROWS = 5, 2
_MARKS = {"comma": "coma", "point": "punto"}


def reading_html(name: str, reading: Reading, corrections: Corrections) -> Html:
    return join(
        [
            *map(_question, reading.questions),
            tag(
                "p",
                "Lectura provisional" if reading.questions else "Tabla en uso",
                class_="v-table-step",
            ),
            tag("p", tag("strong", name), f": {size(reading)}.", class_="v-table-name"),
            _settings(reading.source, corrections, reading),
            bullets(reading.notes, "v-table-notes"),
            _keep(reading, corrections),
            _table(reading, corrections),
        ]
    )


def refusal_html(source: Source, corrections: Corrections) -> Html:
    """The settings with which a refused file might still be read."""
    has_settings = source.first_rows or source.separator or len(source.sheets) > 1
    return _settings(source, corrections, None) if has_settings or corrections.fields else Html()


def size(reading: Reading) -> str:
    rows, columns = reading.frame.shape
    return f"{wording.count(rows, 'fila')} y {wording.count(columns, 'columna')}"


def _question(question: Question) -> Html:
    answers = (
        tag(
            "button",
            tag("strong", answer.label),
            tag("span", answer.reading),
            type="button",
            name=question.field,
            value=answer.value,
            class_="v-button",
        )
        for answer in question.answers
    )
    return tag("fieldset", tag("legend", question.text), *answers, class_="v-table-question")


def _settings(source: Source, corrections: Corrections, reading: Reading | None) -> Html:
    fields = []
    if source.sheets:
        sheets = {name: name for name in source.sheets}
        fields.append(field("Hoja", select("sheet", sheets, source.sheet)))
    if source.separator:
        separators = {source.separator: source.separator} | SEPARATORS
        fields.append(field("Separador", select("separator", separators, source.separator)))
    if reading:
        used = sorted({_MARKS[column.decimal] for column in reading.columns if column.decimal})
        chosen = corrections.get("decimal")
        marks = {"": "automática" if chosen else words.listing(used) or "no hay decimales"}
        marks |= {mark: f"siempre {label}" for mark, label in _MARKS.items()}
        fields.append(field("Marca decimal", select("decimal", marks, chosen)))
    if source.first_rows:
        header = str(reading.header) if reading else corrections.get("header")
        rows = {"": "automática", "0": "no tiene"}
        rows |= {
            str(n): f"fila {n}: {wording.shorten(t, 30)}" for n, t in source.first_rows.items()
        }
        rows.setdefault(header, f"fila {header}")
        fields.append(field("Cabecera", select("header", rows, header)))
    if source.encoding:
        encodings = ENCODINGS | RARE_ENCODINGS
        fields.append(field("Codificación", select("encoding", encodings, source.encoding)))
    return tag("div", *fields, class_="v-table-fields")


def _keep(reading: Reading, corrections: Corrections) -> Html:
    kept = bool(corrections.get("keep"))
    if not kept and not reading.rows_set_aside:
        return Html()
    return checkbox("keep", "yes", "Leer como datos las filas apartadas", checked=kept)


def _table(reading: Reading, corrections: Corrections) -> Html:
    everything = range(len(reading.frame))
    shown = sorted({*everything[:_FIRST_ROWS], *everything[-_LAST_ROWS:]})
    rows = []
    for position, cells in zip(shown, reading.frame.iloc[shown].to_numpy(object), strict=True):
        if position > _FIRST_ROWS and position - 1 not in shown:
            rows.append(tag("tr", tag("td", "⋮", colspan=str(len(cells) + 1)), aria_hidden="true"))
        number = tag("th", str(reading.row_numbers[position]), scope="row")
        rows.append(tag("tr", number, *map(_cell, cells)))
    names = (
        tag("th", words.short_name(column.name), scope="col", class_=f"v-table-{column.kind}")
        for column in reading.columns
    )
    kinds = (_kind(column, corrections) for column in reading.columns)
    head = tag(
        "thead",
        tag("tr", tag("th", "Fila", scope="col"), *names),
        tag("tr", tag("th", "Tipo", scope="row"), *kinds),
    )
    # The class keeps the theme from restyling and wrapping the table.
    table = tag("table", head, tag("tbody", *rows), class_="v-table-grid")
    return tag(
        "div",
        table,
        class_="v-table-scroll",
        role="region",
        aria_label="Vista previa provisional" if reading.questions else "Vista previa",
        tabindex="0",
    )


def _cell(value: float | str) -> Html:
    if pd.isna(value):
        return tag("td", "sin dato", class_="v-table-gap")
    if isinstance(value, str):
        return tag("td", wording.shorten(value, 40))
    return tag("td", words.decimal(value), class_="v-table-number")


def _kind(column: Column, corrections: Corrections) -> Html:
    kinds = {
        "number": "número",
        "text": "fecha (texto)" if column.kind == "date" else "texto",
        "comma": "número: 1.234,5",
        "point": "número: 1,234.5",
    }
    chosen = corrections.column(column.position) or (
        "number" if column.kind == "number" else "text"
    )
    control = select(
        f"column-{column.position}", kinds, chosen, aria_label=f"Tipo de {column.name}"
    )
    return tag("td", control, *(tag("small", note) for note in column.notes))
