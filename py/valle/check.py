"""`valle check`: runs one lesson and prints what a reader would see come out of it."""

from pathlib import Path

from valle.lesson.printed import describe
from valle.prepare import prepare, raise_faults
from valle.runtime.library import library


def check(page: Path, figures: Path | None) -> None:
    prepared = prepare(page, library())
    printed = prepared.printed
    for cell in printed.lesson.cells:
        print(f"\n--- {cell.id} (line {cell.line})")
        for number, output in enumerate(printed.outputs(cell), 1):
            if output["kind"] != "figure":
                print(output["text"] if output.get("stream") else describe(output) + "\n", end="")
            elif figures:
                figures.mkdir(parents=True, exist_ok=True)
                target = figures / f"{page.stem}-{cell.id}-{number}.png"
                target.write_bytes(output["png"])
                print(f"[figure] {target}")
        for field, value in printed.quoted(cell).items():
            print(f"{{{{= {field} }}}} -> {value.get('text', '?')}")
    raise_faults([prepared])
