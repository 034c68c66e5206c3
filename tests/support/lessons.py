"""Lessons run by the native Python, for tests that read their variables."""

from functools import cache
from pathlib import Path

from valle.kernel.session import Session
from valle.lesson.parse import parse_lesson

ROOT = Path(__file__).parents[2]
PAGES = sorted(path.stem for path in (ROOT / "site").glob("*.md"))


@cache
def lesson(name):
    return parse_lesson(ROOT / "site" / f"{name}.md")


def run_cell(session, outputs, cell):
    """What the cell prints, however the kernel cut it into pieces."""
    outputs.clear()
    result = session.run(cell.id, cell.source, cell.isolated)
    assert result["error"] == cell.raises, (cell.id, outputs)
    return "".join(output.get("text") or str(output) for output in outputs)


@cache
def first_run(name):
    """The session after the page's plain cells, its list of outputs, and what each cell printed."""
    outputs = []
    session = Session(outputs.append)
    if "table" in lesson(name).widgets:
        from valle.kernel.tables.service import prepare

        prepare(session.variables, lambda message: None)
    cells = [cell for cell in lesson(name).cells if not cell.isolated]
    return session, outputs, {cell.id: run_cell(session, outputs, cell) for cell in cells}


def variables(name):
    return first_run(name)[0].variables
