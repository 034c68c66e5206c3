"""What each column is good for, and what the reader should know before a fit."""

import re
from dataclasses import dataclass
from typing import Literal

import numpy as np
import pandas as pd

from valle.kernel import wording
from valle.kernel.tables import words
from valle.kernel.tables.code import MIN_ROWS, Plan
from valle.kernel.tables.model import Column, Reading

Role = Literal["number", "category", "id", "date", "constant", "too varied"]

MAX_CATEGORIES = 100
# Each category becomes a column of the matrix, of which a fit makes several copies.
MAX_MATRIX_CELLS = 10_000_000
_SUGGESTED_CATEGORIES = 20
_SUGGESTED_FEATURES = 30
_ROWS_PER_WEIGHT = 5
_PLACEHOLDERS = (-999, -9999, -999.9, -99999)
_ID_NAME = re.compile(
    r"(object|global|row)?id|c[oó]d(igo|e)?|dni|nif|[ií]ndice|index|expediente|matr[ií]cula", re.I
)
_TARGET_NAME = re.compile(r"y|(objetivo|target|nota|precio)\b.*|.*\btotal\b.*", re.IGNORECASE)


@dataclass(frozen=True)
class Profile:
    name: str
    numeric: bool
    distinct: int
    role: Role

    @property
    def usable(self) -> bool:
        return self.distinct > 1 and (self.numeric or self.distinct <= MAX_CATEGORIES)

    @property
    def weights(self) -> int:
        return 1 if self.numeric else self.distinct - 1


@dataclass(frozen=True)
class Choice:
    target: str
    features: tuple[str, ...]
    drop_totals: bool = True


@dataclass(frozen=True)
class Advice:
    """`obstacle` says why no fit is possible; `plan` is absent if no code can be written."""

    plan: Plan | None
    obstacle: str
    remarks: list[str]


def profiles(reading: Reading) -> list[Profile]:
    cases = reading.frame.drop(index=reading.totals.positions)
    return [_profile(column, cases[column.name].dropna()) for column in reading.columns]


def _profile(column: Column, cells: pd.Series) -> Profile:
    numeric, distinct = column.kind == "number", int(cells.nunique())
    role: Role = "number" if numeric else "category"
    if distinct <= 1:
        role = "constant"
    elif column.kind == "date":
        role = "date"
    elif _is_id(column.name, cells, distinct) if numeric else distinct == len(cells):
        role = "id"
    elif not numeric and distinct > MAX_CATEGORIES:
        role = "too varied"
    return Profile(column.name, numeric, distinct, role)


def _is_id(name: str, cells: pd.Series, distinct: int) -> bool:
    if (cells % 1 != 0).any():
        return False
    counts_rows = distinct == len(cells) and cells.iloc[0] in (0, 1) and cells.diff().max() == 1
    named = any(map(_ID_NAME.fullmatch, re.split(r"[\W_]+", name)))
    return named or bool(counts_rows and cells.is_monotonic_increasing)


def suggest(columns: list[Profile], target: str = "") -> Choice:
    """A first choice that leaves out whatever is unlikely to be a real feature."""
    numeric = [column for column in columns if column.numeric]
    target = (
        target
        or max(
            reversed(numeric),
            key=lambda c: (c.usable, bool(_TARGET_NAME.fullmatch(c.name)), c.role == "number"),
        ).name
    )
    others = [column for column in columns if column.name != target and column.usable]
    likely = [
        column
        for column in others
        if column.role == "number"
        or (column.role == "category" and column.distinct <= _SUGGESTED_CATEGORIES)
    ]
    features = likely or [column for column in others if column.numeric]
    return Choice(target, tuple(column.name for column in features[:_SUGGESTED_FEATURES]))


def advise(reading: Reading, columns: list[Profile], choice: Choice) -> Advice:
    features = [c for c in columns if c.name in choice.features and c.name != choice.target]
    remarks = _about_totals(reading, choice) + _about_columns(columns, features)
    if not features:
        return Advice(None, "Marca al menos una característica con la que predecir.", remarks)
    cases = reading.frame[[column.name for column in features] + [choice.target]]
    if choice.drop_totals:
        cases = cases.drop(index=reading.totals.positions)
    complete = cases.dropna()
    weights = 1 + sum(column.weights for column in features)
    if len(complete) * weights > MAX_MATRIX_CELLS:
        obstacle = (
            f"{wording.count(len(complete), 'fila')} por {wording.count(weights, 'peso')} no "
            f"caben en la memoria del navegador: el límite es {wording.whole(MAX_MATRIX_CELLS)} "
            "valores. Marca menos características, sobre todo las de muchas categorías."
        )
        return Advice(None, obstacle, remarks)
    remarks += _about_gaps(cases, len(complete))
    plan = _plan(reading, choice, features, complete)
    if len(complete) < MIN_ROWS:
        obstacle = (
            f"Hay muy pocas filas completas: {len(complete)}. Hacen falta al menos {MIN_ROWS} para "
            "ajustar con unas y comprobar con otras, y bastantes más para fiarse del resultado."
        )
        if len(reading.frame) < MIN_ROWS <= len(columns) and not reading.header:
            obstacle += " Si has puesto cada caso en una columna, pásalos a filas (transponer)."
        return Advice(plan, obstacle, remarks)
    if complete[choice.target].nunique() == 1:
        obstacle = f"{words.quoted([choice.target])} vale siempre lo mismo: no hay qué predecir."
        return Advice(None, obstacle, remarks)
    remarks += _about_size(len(complete), weights) + _about_spelling(complete, features)
    remarks += _about_placeholders(complete)
    return Advice(plan, "", remarks)


def _plan(reading: Reading, choice: Choice, features: list[Profile], rows: pd.DataFrame) -> Plan:
    case: dict[str, float | str] = {}
    for column in features:
        cells = (rows if len(rows) else reading.frame)[column.name].dropna()
        case[column.name] = float(cells.median()) if column.numeric else str(cells.mode().iloc[0])
    return Plan(
        choice.target,
        [column.name for column in features if column.numeric],
        [column.name for column in features if not column.numeric],
        case,
        reading.totals.labels if choice.drop_totals else {},
        reading.totals.unlabelled if choice.drop_totals else (),
    )


def _about_totals(reading: Reading, choice: Choice) -> list[str]:
    positions = reading.totals.positions
    if not positions:
        return []
    labels = words.quoted({label: 0 for found in reading.totals.labels.values() for label in found})
    where = words.rows_named(reading.row_numbers[position] for position in positions)
    found = f"Hay {wording.count(len(positions), 'fila')} de totales o promedios"
    effect = (
        "Un total no es un caso más, así que queda fuera del ajuste."
        if choice.drop_totals
        else "Si entra en el ajuste, un total pesa como un caso enorme y falsea el resultado."
    )
    return [f"{found} ({'; '.join(filter(None, [labels, where]))}). {effect}"]


def _about_columns(columns: list[Profile], features: list[Profile]) -> list[str]:
    explanations = {
        "id": "Con aspecto de identificador o código: {}. Sirve para nombrar, pero no suele "
        "explicar nada.",
        "constant": "Con un único valor: {}. Una columna constante no ayuda a predecir.",
        "date": "Con fechas: {}. Se guardan como texto; para ver una tendencia, añade a tu tabla "
        "una columna con el año o los días transcurridos.",
        "too varied": f"Con más de {MAX_CATEGORIES} textos distintos: {{}}. Son demasiados para "
        "usarlos como categorías.",
    }
    remarks = []
    for role, explanation in explanations.items():
        if found := [column for column in columns if column.role == role]:
            chosen = words.quoted(column.name for column in found if column in features)
            remark = explanation.format(words.quoted(column.name for column in found))
            remarks.append(remark + (f" Aun así, el modelo usará {chosen}." if chosen else ""))
    return remarks


def _about_gaps(cases: pd.DataFrame, complete: int) -> list[str]:
    if complete == len(cases):
        return []
    gaps = cases.isna().sum()
    remark = (
        f"Por faltar algún dato, el ajuste deja fuera {wording.whole(len(cases) - complete)} de "
        f"{wording.count(len(cases), 'fila')}. Donde más faltan es en "
        f"{words.quoted([gaps.idxmax()])}."
    )
    if complete < 0.8 * len(cases):
        remark += " Son muchas: las que quedan quizá no representen a las demás."
    return [remark]


def _about_placeholders(rows: pd.DataFrame) -> list[str]:
    lowest = rows.select_dtypes("number").min()
    return [
        f"En {words.quoted([name])} aparece {words.decimal(value)}, que a menudo marca un dato que "
        "falta. Si es así, deja esas celdas vacías en tu archivo: ahora cuenta como un número."
        for name, value in lowest[lowest.isin(_PLACEHOLDERS)].items()
    ]


def _about_size(rows: int, weights: int) -> list[str]:
    size = f"Hay muy pocas filas ({rows}) para {weights} parámetros"
    if rows <= weights:
        return [
            f"{size}: mínimos cuadrados puede pasar por todos los puntos sin aprender nada. "
            "Marca menos características."
        ]
    if rows < _ROWS_PER_WEIGHT * weights:
        return [f"{size}: los pesos cambiarían mucho con otros datos. Léelos con cautela."]
    return []


def _about_spelling(rows: pd.DataFrame, features: list[Profile]) -> list[str]:
    remarks = []
    for column in features:
        if column.numeric:
            continue
        labels = pd.Series(np.sort(rows[column.name].unique()))
        plain = (
            labels.str.normalize("NFKD").str.casefold().str.replace("[\u0301. ]", "", regex=True)
        )
        if alike := labels[plain.duplicated(keep=False)].tolist():
            remarks.append(
                f"En {words.quoted([column.name])}, {words.quoted(alike)} cuentan como categorías "
                "distintas. Si son la misma, escríbelas igual en tu archivo."
            )
    return remarks
