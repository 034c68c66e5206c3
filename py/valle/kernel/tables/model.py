"""What the steps of reading a table pass to each other."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

import pandas as pd

Progress = Callable[[str], object]
Kind = Literal["number", "text", "date"]

_FILE_FIELDS = ("sheet", "encoding", "separator")


@dataclass(frozen=True)
class Corrections:
    """What the reader has overruled, as the forms name it. An absent field is worked out.

    `sheet`, `encoding`, `separator`; `header`, a row number or 0 for none; `decimal`, `point` or
    `comma`; `keep`, to set no row under the header aside; `column-<position>`, one of `number`,
    `point`, `comma` and `text`.
    """

    fields: Mapping[str, str] = field(default_factory=dict)

    def get(self, name: str) -> str:
        return self.fields.get(name, "")

    def column(self, position: int) -> str:
        return self.get(f"column-{position}")

    @property
    def header(self) -> int | None:
        return int(self.get("header")) if self.get("header").isdecimal() else None

    def changed(self, name: str, value: str) -> "Corrections":
        """Set a field, or several that are named with spaces between them."""
        kept = dict(self.fields)
        if name in _FILE_FIELDS:  # Rows and columns are no longer the ones that were corrected.
            kept = {key: kept[key] for key in _FILE_FIELDS if key in kept}
        kept.update(dict.fromkeys(name.split(), value))
        return Corrections({key: value for key, value in kept.items() if value})


@dataclass
class Source:
    """How a file was cut into cells. It is filled as far as reading gets, even on failure."""

    encoding: str = ""
    separator: str = ""
    sheet: str = ""
    sheets: list[str] = field(default_factory=list)
    first_rows: dict[int, str] = field(default_factory=dict)


@dataclass
class Grid:
    """The rows of a file that are not blank, with the numbers a spreadsheet would give them."""

    rows: list[list[str]]
    numbers: list[int]
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Answer:
    value: str
    label: str
    reading: str


@dataclass(frozen=True)
class Question:
    """Something the file leaves open. An answer is a value for the correction `field`."""

    field: str
    text: str
    answers: tuple[Answer, ...]


@dataclass(frozen=True)
class Column:
    position: int
    name: str
    kind: Kind
    decimal: str = ""
    notes: tuple[str, ...] = ()


@dataclass
class Totals:
    """Rows that sum up others: by their label in a text column, or else by position."""

    labels: dict[str, list[str]] = field(default_factory=dict)
    unlabelled: list[int] = field(default_factory=list)
    positions: list[int] = field(default_factory=list)


@dataclass
class Reading:
    """A table and the account of how it was read. While there are questions it is provisional."""

    frame: pd.DataFrame
    source: Source
    header: int
    row_numbers: list[int]
    columns: list[Column]
    totals: Totals
    notes: list[str]
    rows_set_aside: bool
    questions: list[Question]
