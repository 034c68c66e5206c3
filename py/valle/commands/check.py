"""`valle check`: runs one lesson and prints what a reader would see come out of it."""

from itertools import count
from pathlib import Path

from valle.errors import BuildError
from valle.lesson.printed import describe
from valle.prepare import prepare, raise_faults
from valle.runtime.library import library


def check(page: Path, figures: Path | None) -> None:
    if not page.is_file():
        raise BuildError(f"There is no lesson at {page}. Name its file, such as site/ridge.md.")
    prepared = prepare(page, library())
    printed = prepared.printed
    for cell in printed.lesson.cells:
        print(f"\n--- {cell.id} (line {cell.line})")
        numbers = count(1)
        for output in printed.outputs(cell):
            if output["kind"] != "figure":
                print(output["text"] if output.get("stream") else describe(output) + "\n", end="")
            elif figures:
                figures.mkdir(parents=True, exist_ok=True)
                target = figures / f"{page.stem}-{cell.id}-{next(numbers)}.png"
                target.write_bytes(output["png"])
                print(f"[figure] {target}")
            else:
                print(f"[figure {next(numbers)}] {output['alt']}")
        for field, value in printed.quoted(cell).items():
            print(f"{{{{= {field} }}}} -> {value.get('text', '?')}")
    raise_faults([prepared])
