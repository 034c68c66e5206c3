"""A `python` fence and its `#|` options -> a cell."""

import re
from dataclasses import dataclass

from valle.lesson.model import Cell, Control, Fault
from valle.lesson.taught import taught_functions

OPTION = re.compile(r"#\|\s*(\w*):?\s*(.*)")
# A notebook allows 64 characters, and adds a prefix.
ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,49}")
OPTIONS = "id alt source warns raises predict slider choice table"


@dataclass(frozen=True)
class Fence:
    line: int
    info: list[str]
    lines: list[str]

    @property
    def code(self) -> str:
        return "\n".join(line for line in self.lines if not OPTION.match(line)).strip("\n")

    def options(self) -> list[tuple[int, str, str]]:
        found = ((number, OPTION.match(line)) for number, line in self.numbered())
        return [(number, match[1], match[2].strip()) for number, match in found if match]

    def numbered(self) -> list[tuple[int, str]]:
        return list(enumerate(self.lines, self.line + 1))


def checked_id(line: int, name: str) -> str:
    if not ID.fullmatch(name):
        raise Fault(line, f"an id is up to 50 lower-case letters, digits and dashes, not {name!r}")
    return name


def taught_source(line: int, names: str) -> str:
    functions = taught_functions()
    try:
        return "\n\n\n".join(functions[name.strip()] for name in names.split(","))
    except KeyError as error:
        raise Fault(line, f"regresion has no function {error}") from None


def table_source(line: int, part: str) -> str:
    from valle.kernel.tables.code import sample_cells

    if part not in sample_cells():
        raise Fault(line, f"unknown table part {part!r}; use one of: {' '.join(sample_cells())}")
    return sample_cells()[part].strip("\n")


def parse_control(line: int, kind: str, text: str, source: str) -> Control:
    specification, _, label = (part.strip() for part in text.partition(" | "))
    variable, *words = specification.split() or [""]
    assignment = re.search(rf"^{re.escape(variable)} = ([^#\n]+)", source, re.MULTILINE)
    if not label or not assignment:
        raise Fault(line, f"a {kind} needs `| a label`, and a line `{variable} = value`")
    value = assignment[1].strip().strip("\"'")
    if kind == "choice":
        if value not in words:
            raise Fault(line, f"{variable} starts as {value!r}, which is not one of the choices")
        return Control(variable, label, value, options=tuple(words))
    try:
        least, greatest, step = words
        control = Control(
            variable,
            label,
            value,
            float(least),
            float(greatest),
            None if step == "log" else float(step),
        )
        in_range = control.least <= float(value) <= control.greatest
    except ValueError:
        raise Fault(line, "write `slider: variable least greatest step-or-log | label`") from None
    if not in_range or (control.least if control.step is None else control.step) <= 0:
        raise Fault(line, f"{variable} must start in its range, with a positive step or log range")
    return control


def parse_code(fence: Fence, cell_id: str) -> Cell:
    """The cell's code, with `source` and `table` options replaced by what they name."""
    numbered: list[tuple[int, str]] = []
    for number, line in fence.numbered():
        option = OPTION.match(line)
        if not option:
            numbered.append((number, line))
        elif expand := {"source": taught_source, "table": table_source}.get(option[1]):
            numbered += [(number, part) for part in expand(number, option[2].strip()).split("\n")]
    while numbered and not numbered[0][1].strip():
        del numbered[0]
    source = "\n".join(line for _, line in numbered).rstrip()
    return Cell(fence.line, cell_id, source, source_lines=[number for number, _ in numbered])


def parse_cell(fence: Fence, cell_id: str = "") -> Cell:
    cell = parse_code(fence, cell_id)
    for line, key, value in fence.options():
        match key:
            case "alt" | "warns" | "raises" if not value:
                raise Fault(line, f"`{key}:` needs a value")
            case "id":
                cell.id = checked_id(line, value)
            case "alt":
                cell.alts.append(value)
            case "warns":
                cell.warns.append(value)
            case "raises":
                cell.raises = value
            case "predict" if value == "yes":
                cell.predict = True
            case "slider" | "choice":
                cell.controls.append(parse_control(line, key, value, cell.source))
            case "source" | "table":
                pass
            case _:
                raise Fault(line, f"unknown option `{key}: {value}`; the options are: {OPTIONS}")
    if not cell.id:
        raise Fault(fence.line, "this cell needs `#| id: …`")
    return cell
