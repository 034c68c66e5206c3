"""A lesson joined with its run: what to ask of the run, and the faults in what came back."""

import base64
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any

from valle.lesson import inline
from valle.lesson.model import Cell, Fault, Lesson, Prose


def run_request(lesson: Lesson) -> dict[str, Any]:
    fields: dict[str, set[str]] = {cell.id: set() for cell in lesson.cells}
    for prose, above in lesson.prose():
        for line, field in inline.fields(prose):
            if above is None:
                raise Fault(line, "a quoted figure needs a cell above it")
            fields[above.id].add(field)
    cells = [
        {
            "id": cell.id,
            "source": cell.source,
            "isolated": cell.isolated,
            "exercise": cell.exercise,
            "fields": sorted(fields[cell.id]),
        }
        for cell in lesson.cells
    ]
    return {"table": "table" in lesson.widgets, "cells": cells}


def file_line(cell: Cell, number: int | None) -> int:
    """Where a line of the cell's source is in the file; failing that, where the cell starts."""
    return dict(enumerate(cell.source_lines, 1)).get(number or 0, cell.line)


def warning_line(cell: Cell, warning: dict[str, Any]) -> int:
    numbers = {line.strip(): n for n, line in enumerate(cell.source.split("\n"), 1) if line}
    return file_line(cell, numbers.get(warning["code"]))


def cell_faults(cell: Cell, result: dict[str, Any]) -> Iterator[Fault]:
    kinds: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for output in result["outputs"]:
        kinds[output["kind"]].append(output)
        if output.get("stream") == "stderr":
            yield Fault(cell.line, f"cell {cell.id} writes to stderr: {output['text']}")
    if result["error"] != cell.raises:
        what = describe(kinds["error"][0]) if kinds["error"] else f"it should raise {cell.raises}"
        yield Fault(file_line(cell, result["line"]), f"cell {cell.id} fails: {what}")
        return
    for warning in kinds["warning"]:
        if warning["category"] not in cell.warns:
            yield Fault(warning_line(cell, warning), f"cell {cell.id} warns: {describe(warning)}")
    for category in set(cell.warns) - {warning["category"] for warning in kinds["warning"]}:
        yield Fault(cell.line, f"cell {cell.id} should give a {category}")
    if len(kinds["figure"]) != len(cell.alts):
        counts = f"{len(kinds['figure'])} figure(s) and has {len(cell.alts)}"
        yield Fault(cell.line, f"cell {cell.id} draws {counts} `#| alt:` line(s)")
    for fault in result["faults"]:
        yield Fault(cell.line, f"exercise {cell.id}: {fault}")


def describe(output: dict[str, Any]) -> str:
    return "; ".join(str(value) for key, value in output.items() if value and key != "kind")


def joined_text(outputs: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """The kernel sends text in pieces as it is printed."""
    joined: list[dict[str, Any]] = []
    for stream, run in groupby(outputs, lambda output: output.get("stream")):
        pieces = list(run)
        joined += [pieces[0] | {"text": "".join(p["text"] for p in pieces)}] if stream else pieces
    return joined


@dataclass
class Printed:
    lesson: Lesson
    results: dict[str, dict[str, Any]]

    def outputs(self, cell: Cell) -> list[dict[str, Any]]:
        """The kernel's outputs, each figure with its bytes and its description."""
        alts = iter(cell.alts)
        return [
            output | {"png": base64.b64decode(output["png"]), "alt": next(alts, "")}
            if output["kind"] == "figure"
            else output
            for output in joined_text(self.results[cell.id]["outputs"])
        ]

    def quoted(self, above: Cell | None) -> dict[str, dict[str, str]]:
        return self.results[above.id]["quoted"] if above else {}

    @cached_property
    def prose(self) -> dict[Prose, Prose]:
        """Each piece of the lesson's prose -> the same with its figures written in."""
        return {
            prose: inline.with_figures(
                prose,
                {field: value.get("text", "?") for field, value in self.quoted(above).items()},
            )
            for prose, above in self.lesson.prose()
        }

    def faults(self) -> Iterator[Fault]:
        for cell in self.lesson.cells:
            yield from cell_faults(cell, self.results[cell.id])
        for prose, above in self.lesson.prose():
            for line, field in inline.fields(prose):
                if error := self.quoted(above)[field].get("error"):
                    yield Fault(line, f"cannot quote `{field}`: {error}")
