"""What the build demands of an exercise."""

from collections.abc import Callable
from typing import Any

from ..outputs import Channel
from .exercise import Exercise, Marker

FEWEST_CASES = 3


def faults(
    exercise: Exercise, channel: Channel, check_starter: Callable[[], dict[str, Any]]
) -> list[str]:
    try:
        marker = Marker(exercise, channel)
    except Exception as error:
        return [f"the solution or the check does not run: {error!r}"]
    found = _case_faults(marker)
    if solution_fault := _solution_fault(marker, exercise["solution"]):
        return [solution_fault, *found]
    mistakes = exercise.get("mistakes", [])
    for mistake in mistakes:
        try:
            marker.load(mistake["code"])
        except Exception as error:
            return [*found, f"the mistake «{mistake['says']}» does not run: {error!r}"]
    starter = check_starter()
    if starter["error"]:
        found.append(f"the starter raises {starter['error']} at its line {starter['line']}")
    elif starter["verdict"] == "pass":
        found.append("the starter passes the check")
    for mistake in mistakes:
        if fault := _mistake_fault(marker, mistake):
            found.append(f"the mistake «{mistake['says']}» {fault}")
    return found


def _case_faults(marker: Marker) -> list[str]:
    found = []
    if len(marker.cases) < FEWEST_CASES:
        found.append(f"the check has fewer than {FEWEST_CASES} cases")
    for name in marker.names:
        pairs = zip(marker.cases, marker.expected, strict=True)
        trials = [(case, outcome) for case, outcome in pairs if case.name == name]
        if all(not got.fault and got.matches(trials[0][1], case) for case, got in trials):
            found.append(f"all cases of {name} expect the same result, so a constant would pass")
    return found


def _solution_fault(marker: Marker, solution: str) -> str:
    for number, (case, outcome) in enumerate(zip(marker.cases, marker.expected, strict=True), 1):
        if outcome.fault == "missing":
            return f"the solution does not pass: it does not define {case.name}"
        if outcome.fault:
            return f"the solution does not pass: case {number} raises {outcome.error!r}"
    if marker.failures(marker.outcomes(marker.load(solution))):
        return "the solution does not pass: its results vary, or are not plain data"
    return ""


def _mistake_fault(marker: Marker, mistake: dict[str, str]) -> str:
    outcomes = marker.outcomes(marker.load(mistake["code"]))
    if not marker.failures(outcomes):
        return "passes the check"
    if any(outcome.fault in ("missing", "NameError") for outcome in outcomes):
        return "uses or lacks a name that it should define"
    said = marker.known_mistake(outcomes)
    if said == mistake["says"]:
        return ""
    return f"gets another's message: «{said}»" if said else "gives results that vary"
