"""The inside of an `::: exercise` or `::: question` block."""

import re

from valle.lesson.model import Exercise, Fault, Option, Prose, Question
from valle.lesson.parse_cells import Fence, checked_id, parse_cell

FIELD = re.compile(r"(mistake|hint|why): (.+)")
MISTAKE = re.compile(r"(.+?) =>(.*?) \| (.+)")
CHOICE = re.compile(r"- \[([ x])\] (.+)")
ROLES = ("starter", "solution", "check")

Part = Prose | Fence


def join_lines(line: int, lines: list[Prose]) -> Prose:
    return Prose(lines[0].line if lines else line, "\n".join(part.text for part in lines))


def replaced_solution(field: Prose, solution: str) -> dict[str, str]:
    match = MISTAKE.fullmatch(field.text)
    if not match:
        raise Fault(field.line, "write `mistake: old => new | message`")
    if match[1] not in solution:
        raise Fault(field.line, f"the solution does not contain {match[1]!r}")
    return {"code": solution.replace(match[1], match[2].strip()), "says": match[3]}


def whole_mistake(fence: Fence) -> dict[str, str]:
    match fence.options():
        case [(_, "says", message)]:
            return {"code": fence.code, "says": message}
    raise Fault(fence.line, "a mistake takes one option, `#| says: message`")


def parse_exercise(line: int, heading: str, parts: list[Part]) -> Exercise:
    name, _, title = (part.strip() for part in heading.partition("|"))
    fences: dict[str, list[Fence]] = {role: [] for role in (*ROLES, "mistake")}
    fields: dict[str, list[Prose]] = {"mistake": [], "hint": [], "why": []}
    statement: list[Prose] = []
    for part in parts:
        if isinstance(part, Fence):
            if part.info[-1] not in fences:
                raise Fault(part.line, f"in an exercise, a fence is one of: {' '.join(fences)}")
            fences[part.info[-1]].append(part)
        elif field := FIELD.fullmatch(part.text):
            fields[field[1]].append(Prose(part.line, field[2]))
        elif not any(fences.values()):
            statement.append(part)
        elif part.text.strip():
            raise Fault(part.line, "after the code, each line is a mistake, a hint or the why")
    if any(len(fences[role]) != 1 for role in ROLES):
        raise Fault(line, "an exercise has one starter, one solution and one check")
    if not title or not fields["hint"] or len(fields["why"]) != 1:
        raise Fault(line, "an exercise has `| a title`, at least one hint and one why")
    for fence in (*fences["solution"], *fences["check"]):
        if options := fence.options():
            raise Fault(options[0][0], f"the {fence.info[-1]} takes no `#|` options")
    solution = fences["solution"][0].code
    cell = parse_cell(fences["starter"][0], checked_id(line, name))
    cell.exercise = {
        "solution": solution,
        "check": fences["check"][0].code,
        "mistakes": [replaced_solution(field, solution) for field in fields["mistake"]]
        + [whole_mistake(fence) for fence in fences["mistake"]],
    }
    text = join_lines(line, statement)
    return Exercise(line, Prose(line, title), text, cell, solution, fields["hint"], *fields["why"])


def parse_question(line: int, name: str, parts: list[Part]) -> Question:
    statement: list[Prose] = []
    choices: list[tuple[bool, list[Prose], list[Prose]]] = []
    for part in parts:
        if isinstance(part, Fence):
            raise Fault(part.line, "a question cannot hold a cell; use a `text` fence")
        text = part.text.strip()
        if choice := CHOICE.fullmatch(part.text):
            choices.append((choice[1] == "x", [Prose(part.line, choice[2])], []))
        elif not choices:
            statement.append(part)
        elif text:
            _, label, explanation = choices[-1]
            target = explanation if text.startswith(">") or explanation else label
            target.append(Prose(part.line, text.removeprefix(">").strip()))
    if len(choices) < 2 or sum(right for right, _, _ in choices) != 1:
        raise Fault(line, "a question has two or more options, and one of them is `[x]`")
    for _, label, explanation in choices:
        if not explanation:
            raise Fault(label[0].line, "this option needs its `> explanation`")
    options = [
        Option(right, join_lines(line, label), join_lines(line, explanation))
        for right, label, explanation in choices
    ]
    return Question(line, checked_id(line, name), join_lines(line, statement), options)
