"""What a lesson is made of. Every part knows its line, for the build's messages."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


class Fault(Exception):
    """Something that the author must mend."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


@dataclass(frozen=True)
class Prose:
    line: int
    text: str


@dataclass(frozen=True)
class Control:
    """A slider, or a choice when it has options."""

    variable: str
    label: str
    value: str
    least: float = 0
    greatest: float = 0
    step: float | None = None
    options: tuple[str, ...] = ()


@dataclass
class Cell:
    line: int
    id: str
    source: str
    alts: list[str] = field(default_factory=list)
    controls: list[Control] = field(default_factory=list)
    warns: list[str] = field(default_factory=list)
    raises: str | None = None
    predict: bool = False
    # What the kernel's checker takes: solution, check and mistakes.
    exercise: dict[str, Any] | None = None
    # The line in the file of each line of the source.
    source_lines: list[int] = field(default_factory=list)

    @property
    def anchor(self) -> str:
        return f"celda-{self.id}"

    @property
    def isolated(self) -> bool:
        return bool(self.controls or self.exercise or self.raises)


@dataclass
class Exercise:
    line: int
    title: Prose
    statement: Prose
    cell: Cell
    solution: str
    hints: list[Prose]
    why: Prose

    @property
    def anchor(self) -> str:
        return self.cell.id


@dataclass
class Option:
    right: bool
    text: Prose
    explanation: Prose


@dataclass
class Question:
    line: int
    id: str
    statement: Prose
    options: list[Option]

    @property
    def anchor(self) -> str:
        return f"pregunta-{self.id}"


@dataclass
class Lab:
    line: int
    name: str


@dataclass
class Widget:
    line: int
    name: str


Block = Prose | Cell | Exercise | Question | Lab | Widget


@dataclass
class Lesson:
    path: Path
    meta: dict[str, Any]
    blocks: list[Block]

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def title(self) -> str:
        return str(self.meta.get("title", self.name))

    @property
    def cells(self) -> list[Cell]:
        cells = (block.cell if isinstance(block, Exercise) else block for block in self.blocks)
        return [cell for cell in cells if isinstance(cell, Cell)]

    @property
    def widgets(self) -> list[str]:
        return [block.name for block in self.blocks if isinstance(block, Widget)]

    def prose(self) -> Iterator[tuple[Prose, Cell | None]]:
        """All the text, each piece with the cell above it. Exercises do not count as such."""
        above = None
        for block in self.blocks:
            texts: list[Prose] = []
            match block:
                case Cell():
                    above = block
                case Prose():
                    texts = [block]
                case Exercise():
                    texts = [block.title, block.statement, *block.hints, block.why]
                case Question():
                    texts = [block.statement]
                    texts += [t for o in block.options for t in (o.text, o.explanation)]
            yield from ((text, above) for text in texts)
