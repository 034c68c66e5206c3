"""An invented class register, written as a Spanish spreadsheet would save it."""

import random
from functools import cache
from statistics import median

NAME = "ejemplo.csv"
TARGET = "nota"
NUMBERS = ("horas", "asistencia", "sueño", "distancia")
CATEGORIES = ("turno",)

_PUPILS = 80
_WITHOUT_SLEEP = (3, 28, 61)


@cache
def _pupils() -> list[dict[str, float]]:
    rng = random.Random(7)
    pupils = []
    for number in range(_PUPILS):
        hours = round(rng.uniform(1, 12), 1)
        attendance = round(rng.uniform(55, 100))
        sleep = round(rng.gauss(7, 0.9), 1)
        distance = round(rng.uniform(0.5, 15), 1)
        shift = rng.random() < 0.4
        grade = -1.5 + 0.35 * hours + 0.04 * attendance + 0.3 * sleep - 0.7 * shift
        pupil = {"horas": hours, "asistencia": attendance, "distancia": distance, "turno": shift}
        pupil["nota"] = round(grade + rng.gauss(0, 0.6), 1)
        pupils.append(pupil if number in _WITHOUT_SLEEP else {**pupil, "sueño": sleep})
    return pupils


def sample_file() -> bytes:
    lines = ["Notas del curso (datos inventados)", ";".join(("id", *NUMBERS, *CATEGORIES, TARGET))]
    for number, pupil in enumerate(_pupils(), 1):
        cells = {name: f"{value:g}".replace(".", ",") for name, value in pupil.items()}
        cells["asistencia"] += " %"
        cells["turno"] = "tarde" if pupil["turno"] else "mañana"
        row = (cells.get(name, "NA") for name in (*NUMBERS, *CATEGORIES, TARGET))
        lines.append(";".join((str(number), *row)))
    return "\n".join(lines).encode("utf-8-sig")


def typical_case() -> dict[str, float | str]:
    complete = [pupil for pupil in _pupils() if "sueño" in pupil]
    medians = {name: median(pupil[name] for pupil in complete) for name in NUMBERS}
    return {**medians, "turno": "mañana"}
