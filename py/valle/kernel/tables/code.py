"""The cells of the page that name the reader's columns. The other cells serve any table.

Names and values enter the code only through `repr`, so they can never be more than literals.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from valle.kernel.tables import sample

# Five folds, each of which leaves enough rows to choose a penalty with three more.
MIN_ROWS = 6
_LINE = 64


@dataclass(frozen=True)
class Plan:
    """What to fit, which total rows to leave out, and a typical case to predict."""

    target: str
    numbers: Sequence[str]
    categories: Sequence[str]
    case: Mapping[str, float | str]
    total_labels: Mapping[str, Sequence[str]] = field(default_factory=dict)
    total_rows: Sequence[int] = ()


def cells(plan: Plan) -> dict[str, str]:
    """The code of each part, by the name that is also its cell's id."""
    return {"elegir": _choose(plan), "predecir": _predict(plan)}


def refusal(reason: str) -> dict[str, str]:
    """Cells for a choice that cannot be fitted, so that the last one is not fitted in its place."""
    return dict.fromkeys(("elegir", "predecir"), f"raise ValueError({_literal(reason)})")


def sample_cells() -> dict[str, str]:
    return cells(Plan(sample.TARGET, sample.NUMBERS, sample.CATEGORIES, sample.typical_case()))


def _literal(value: float | str) -> str:
    if not isinstance(value, str):
        return f"{value:.15g}"
    spelled = repr(value)
    return spelled if '"' in value or "'" in value else f'"{spelled[1:-1]}"'


def _list(name: str, values: Iterable[float | str]) -> str:
    items = [_literal(value) for value in values]
    line = f"{name} = [{', '.join(items)}]"
    if len(line) <= _LINE:
        return line
    return "\n".join([f"{name} = [", *(f"    {item}," for item in items), "]"])


def _without_totals(plan: Plan) -> list[str]:
    lines = []
    if plan.total_rows:
        lines += [_list("totales", plan.total_rows), "casos = casos.drop(index=totales)"]
    for column, labels in plan.total_labels.items():
        lines += [
            _list("totales", labels),
            f"casos = casos[~casos[{_literal(column)}].isin(totales)]",
        ]
    if not lines:
        return []
    report = 'print("Filas de totales apartadas:", len(datos) - len(casos))'
    return ["# Un total no es un caso más: lo apartamos.", "casos = datos", *lines, report, ""]


def _choose(plan: Plan) -> str:
    totals = _without_totals(plan)
    rows = "casos" if totals else "datos"
    return "\n".join(
        [
            f"objetivo = {_literal(plan.target)}",
            _list("numericas", plan.numbers),
            _list("categoricas", plan.categories),
            "",
            *totals,
            f"tabla = {rows}[numericas + categoricas + [objetivo]].dropna()",
            "X, y = tabla.drop(columns=objetivo), tabla[objetivo]",
            f'print("Filas apartadas por faltarles un dato:", len({rows}) - len(y))',
            'print("Filas para el modelo:", len(y))',
            f"if len(y) < {MIN_ROWS}:",
            f'    raise ValueError("Muy pocas filas: hacen falta al menos {MIN_ROWS}.")',
        ]
    )


_PREDICT = """
for nombre in numericas:
    menor, mayor = X[nombre].min(), X[nombre].max()
    if not menor <= caso[nombre] <= mayor:
        print("Cuidado, extrapolas: en tus datos,")
        print(f"«{nombre}» va de {menor:g} a {mayor:g}.")
for nombre in categoricas:
    if caso[nombre] not in set(X[nombre]):
        raise ValueError(f"En «{nombre}» no hay «{caso[nombre]}».")

def cifra(valor):  # 250000, y no 2.5e+05
    return f"{valor:.0f}" if abs(valor) > 999 else f"{valor:.4g}"

prediccion = ajustados[mejor].predict(pd.DataFrame([caso]))[0]
print(f"Predicción de «{objetivo}»: {cifra(prediccion)}")
print(f"Fallo habitual (RMSE): {cifra(rmse[mejor])}")"""


def _predict(plan: Plan) -> str:
    entries = (f"    {_literal(name)}: {_literal(value)}," for name, value in plan.case.items())
    return "\n".join(["caso = {  # cambia estos valores", *entries, "}", _PREDICT])
