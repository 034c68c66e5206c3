"""What the page asks of the worker. Arguments and results are plain data.

The page keeps the file and the corrections, so repeating a `load` restores a restarted Python.
"""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from valle.kernel.tables import code, sample
from valle.kernel.tables.advice import Choice, Profile, advise, profiles, suggest
from valle.kernel.tables.chooser import advice_html, chooser_html
from valle.kernel.tables.limits import TableError
from valle.kernel.tables.model import Corrections, Progress, Reading, Source
from valle.kernel.tables.preview import reading_html, refusal_html, size
from valle.kernel.tables.reader import read_table

Variables = dict[str, Any]

_IN_USE = "__table__"
_NO_MEMORY = "El navegador se ha quedado sin memoria al leer la tabla. Prueba con una más pequeña."


def prepare(variables: Variables, progress: Progress) -> None:
    """Give the page's cells the sample, unless they already have a table."""
    if "datos" not in variables:
        _use(variables, read_table(sample.sample_file(), progress=progress))


def load(
    variables: Variables,
    progress: Progress,
    data: bytes = b"",
    name: str = "",
    corrections: Mapping[str, str] | None = None,
    change: tuple[str, str] | None = None,
    choice: Mapping[str, Any] | None = None,
) -> dict[str, Any]:
    """Read a file, or with no name the sample. `datos` changes only if `state` is `done`.

    `change` is one more correction; `choice` is an earlier one, kept as far as it still applies.
    """
    corrected = Corrections(dict(corrections or {}))
    if change:
        corrected = corrected.changed(*change)
    if not name:
        data, name = sample.sample_file(), sample.NAME
    source = Source()
    reply: dict[str, Any] = {"corrections": corrected.fields}
    try:
        reading = read_table(data, corrected, progress, source)
    except (TableError, MemoryError) as error:
        cause = str(error) if isinstance(error, TableError) else _NO_MEMORY
        message = f"No se puede usar «{name}». {cause}"
        html = refusal_html(source, corrected)
        return reply | {"state": "error", "message": message, "html": html}
    reply["html"] = reading_html(name, reading, corrected)
    if reading.questions:
        message = f"«{name}» se puede leer de más de una forma. Responde para continuar."
        return reply | {"state": "question", "message": message}
    progress("Revisando las columnas…")
    columns = profiles(reading)
    reply |= _model(reading, columns, _still_valid(columns, choice))
    _use(variables, reading, columns)  # Last, so that Detener leaves the previous table.
    return reply | {"state": "done", "message": f"Tabla leída: {size(reading)}."}


def choose(
    variables: Variables, progress: Progress, target: str, features: list[str], drop_totals: bool
) -> dict[str, Any]:
    """The form, the advice and the cells for a choice of columns of the table in use."""
    reading, columns = variables[_IN_USE]
    chosen = tuple(name for name in features if name != target)
    return _model(reading, columns, Choice(target, chosen, drop_totals))


def _use(variables: Variables, reading: Reading, columns: list[Profile] | None = None) -> None:
    in_use = reading, columns or profiles(reading)
    variables.update({_IN_USE: in_use, "datos": reading.frame.copy(deep=False)})


def _still_valid(columns: list[Profile], earlier: Mapping[str, Any] | None) -> Choice:
    if not earlier or not any(c.numeric and c.name == earlier["target"] for c in columns):
        return suggest(columns)
    features = tuple(c.name for c in columns if c.usable and c.name in earlier["features"])
    target = earlier["target"]
    return Choice(target, features or suggest(columns, target).features, earlier["drop_totals"])


def _model(reading: Reading, columns: list[Profile], choice: Choice) -> dict[str, Any]:
    advice = advise(reading, columns, choice)
    return {
        "choice": asdict(choice),
        "chooser": chooser_html(columns, choice, bool(reading.totals.positions)),
        "advice": advice_html(advice),
        "fits": not advice.obstacle,
        "cells": code.cells(advice.plan) if advice.plan else code.refusal(advice.obstacle),
    }
