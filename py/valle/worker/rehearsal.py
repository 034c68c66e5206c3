"""The build's run of one lesson: what each cell prints, and which files and modules it needs."""

import base64
import importlib
import json
import sys
from collections.abc import Callable, Iterable
from typing import Any

from valle.worker import warm_ups
from valle.worker.workbench import Workbench

# What PyScript's own modules import as the browser's worker starts.
PYSCRIPT_IMPORTS = ["asyncio", "base64", "html", "inspect", "json", "pathlib"]


class Trace:
    """Cuts a run into steps: a module to import ahead, and the files read up to there."""

    def __init__(self, take_files: Callable[[], Iterable[str]]) -> None:
        self.take_files = take_files
        self.steps: list[dict[str, Any]] = []
        self.importers: list[str] = []
        self.warmed: set[str] = set()
        machinery: Any = sys.modules["_frozen_importlib"]
        self.find_and_load = machinery._find_and_load
        machinery._find_and_load = self.load

    def load(self, name: str, importer: object) -> object:
        package = name.partition(".")[0]
        # Another library's import is a step of its own, which keeps the steps short.
        is_step = name not in sys.modules and (
            not self.importers
            or (package not in self.importers and package not in sys.stdlib_module_names)
        )
        self.importers.append(package)
        try:
            module = self.find_and_load(name, importer)
        finally:
            self.importers.pop()
        if is_step:
            self.mark(module=name)
        return module

    def mark(self, **work: str) -> None:
        self.steps.append({**work, "files": list(self.take_files())})

    def take(self) -> list[dict[str, Any]]:
        self.mark()
        for name in warm_ups.done():
            if name not in self.warmed:
                self.warmed.add(name)
                self.mark(warm_up=name)
        steps, self.steps = self.steps, []
        return steps


def quote_all(bench: Workbench, fields: list[str]) -> dict[str, dict[str, str]]:
    quoted = {}
    for field in fields:
        try:
            quoted[field] = {"text": bench.session.quote(field)}
        except Exception as error:
            quoted[field] = {"error": f"{type(error).__name__}: {error}"}
    return quoted


def rehearse(request: str, take_files: Callable[[], Iterable[str]]) -> str:
    lesson = json.loads(request)
    for name in PYSCRIPT_IMPORTS:
        importlib.import_module(name)
    outputs: list[dict[str, Any]] = []
    bench = Workbench(outputs.append)
    boot = list(take_files())
    trace = Trace(take_files)
    if lesson["table"]:
        bench.call_table("prepare", {}, lambda *_: None)
    cells = {}
    for cell in lesson["cells"]:
        result = bench.session.run(cell["id"], cell["source"], cell["isolated"])
        result["outputs"] = outputs.copy()
        result["quoted"] = quote_all(bench, cell["fields"])
        exercise = cell["exercise"]
        result["faults"] = bench.session.prove(exercise, cell["source"]) if exercise else []
        result["steps"] = trace.take()
        cells[cell["id"]] = result
        outputs.clear()
    # Readers make mistakes and ask for completions on every page, also offline.
    bench.session.run("", "print(nombre_sin_definir)", True)
    bench.session.complete("pri")
    answer = {"boot": boot, "cells": cells, "extras": trace.take()}
    return json.dumps(answer, default=lambda png: base64.b64encode(png).decode())
