"""From lesson files to lessons that have run and have no faults."""

import json
import os
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from valle.errors import BuildError
from valle.lesson import inline
from valle.lesson.links import broken_links
from valle.lesson.model import Fault
from valle.lesson.parse import parse_lesson
from valle.lesson.printed import Printed, run_request
from valle.runtime.cache import cached, digest
from valle.runtime.library import Library
from valle.runtime.node import MANIFESTS, WEB, run_script
from valle.runtime.rehearse import Rehearsal, rehearse


@dataclass
class Prepared:
    printed: Printed
    rehearsal: Rehearsal | None
    formulas: dict[inline.Formula, str] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)


def fault_error(faults: Iterable[tuple[Path, Fault]]) -> BuildError:
    return BuildError("\n".join(f"{path}:{fault.line}: {fault}" for path, fault in faults))


def draw_formulas(prepared: Prepared) -> None:
    found = [pair for prose in prepared.printed.prose.values() for pair in inline.formulas(prose)]
    if not found:
        return
    request = {"formulas": [formula for _, formula in found]}
    entry = cached(
        f"formulas/{digest(request, WEB / 'build/formulas.js', *MANIFESTS)}.json",
        lambda path: path.write_text(json.dumps(run_script("formulas", request))),
    )
    for (line, formula), drawn in zip(found, json.loads(entry.read_bytes()), strict=True):
        if "error" in drawn:
            prepared.faults.append(Fault(line, f"bad formula: {drawn['error']}"))
        else:
            prepared.formulas[formula] = drawn["html"]


def prepare(path: Path, library: Library) -> Prepared:
    try:
        lesson = parse_lesson(path)
        request = run_request(lesson)
    except Fault as fault:
        raise fault_error([(path, fault)]) from None
    rehearsal = rehearse(path.name, request, library) if lesson.cells else None
    prepared = Prepared(Printed(lesson, rehearsal["cells"] if rehearsal else {}), rehearsal)
    prepared.faults += [*prepared.printed.faults(), *broken_links(lesson)]
    draw_formulas(prepared)
    return prepared


def raise_faults(lessons: list[Prepared]) -> None:
    faults = [(each.printed.lesson.path, fault) for each in lessons for fault in each.faults]
    if faults:
        raise fault_error(faults)


def prepare_all(paths: list[Path], library: Library) -> list[Prepared]:
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
        lessons = list(pool.map(lambda path: prepare(path, library), paths))
    raise_faults(lessons)
    return lessons
