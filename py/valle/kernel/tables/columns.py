"""One column of text as numbers, dates or labels. The work is done once for each distinct value."""

import re
from collections.abc import Callable, Iterable
from datetime import date, timedelta
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from valle.kernel import wording
from valle.kernel.tables import values, words
from valle.kernel.tables.model import Column, Kind

Mask = NDArray[np.bool_]
Texts = NDArray[np.object_]

MARKS = ("point", "comma")
# Postcodes and account numbers: as numbers they would lose their zeros or their last digits.
_CODE = re.compile(r"0\d\d+|\d{17,}")
# A spreadsheet that takes 2.620 for a decimal saves it as 2.62.
_CLIPPED_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(\.\d{1,3}0?)?")
_DATE_NAME = re.compile(r"(fecha|date|d[ií]a)(?![a-z])", re.IGNORECASE)
# A spreadsheet counts days from here. The range runs from 1927 to 2064.
_DAY_ZERO, _FIRST_DAY, _LAST_DAY = date(1899, 12, 30), 10_000, 60_000
_HAS_DIGIT = re.compile(r"\d")


def matching(test: Callable[[str], object], texts: Iterable[str]) -> Mask:
    return np.fromiter(map(bool, map(test, texts)), dtype=bool)


class RawColumn:
    """A column's distinct values and the readings that each allows."""

    def __init__(self, position: int, name: str, cells: Texts) -> None:
        self.position, self.name = position, name
        self.codes, self.texts = pd.factorize(cells)
        self.counts = np.bincount(self.codes)
        self.fits = {mark: matching(values.NUMBER[mark].fullmatch, self.texts) for mark in MARKS}
        self.bare = self.texts.copy()
        self.units = np.full(len(self.texts), "", dtype=object)
        self.missing = np.zeros(len(self.texts), dtype=bool)
        self.respelled = self.missing.copy()
        for index in np.flatnonzero(~(self.fits["point"] | self.fits["comma"])).tolist():
            self._look_closer(index)
        self.numeric: Mask = self.fits["point"] | self.fits["comma"]
        self.ambiguous = self.where(values.AMBIGUOUS, self.fits["point"] & self.fits["comma"], True)
        self.totals = self.where(values.TOTAL, ~self.numeric)
        self.strays: Mask = ~(self.numeric | self.missing | self.totals)

    def _look_closer(self, index: int) -> None:
        text = self.texts[index] = values.tidy(self.texts[index])
        if values.is_missing(text):
            self.missing[index] = True
        elif len(text) < 100 and _HAS_DIGIT.search(text):
            self.bare[index], self.units[index] = values.undress(text)
            self.respelled[index] = self.bare[index] != text
            for mark in MARKS:
                self.fits[mark][index] = bool(values.NUMBER[mark].fullmatch(self.bare[index]))

    def where(self, pattern: re.Pattern[str], among: Mask, bare: bool = False) -> Mask:
        found = among.copy()
        found[among] = matching(pattern.fullmatch, (self.bare if bare else self.texts)[among])
        return found

    @property
    def is_blank(self) -> bool:
        return not any(self.texts)

    @property
    def looks_numeric(self) -> bool:
        numbers = self.counts[self.numeric].sum()
        is_label = self.is_code or self.is_date
        return bool(numbers and numbers >= self.counts[self.strays].sum() and not is_label)

    @property
    def is_date(self) -> bool:
        labels = self.texts[~self.missing & ~self.totals]
        patterns = values.DATE, values.PACKED_DATE
        return len(labels) > 0 and any(all(map(each.fullmatch, labels)) for each in patterns)

    @property
    def is_code(self) -> bool:
        numbers = self.texts[self.numeric]
        return all(map(str.isdecimal, numbers)) and any(map(_CODE.fullmatch, numbers))

    @property
    def marks(self) -> set[str]:
        """The decimal marks that some value of the column can only be read with."""
        return {mark for mark in MARKS if (self.numeric & ~self.fits[_other(mark)]).any()}

    @property
    def mixes_units(self) -> bool:
        units = set(self.units[self.numeric & ~np.isin(self.bare, ["0"])])
        return len(units - {""}) > 1 or units == {"%", ""}

    def numbers(self, mark: str) -> NDArray[np.float64]:
        """Each distinct value as a number. `mark` decides those that have two readings."""
        result = np.full(len(self.texts), np.nan)
        for each, chosen in ((mark, self.fits[mark]), (_other(mark), ~self.fits[mark])):
            chosen = chosen & self.numeric
            spelled = "\n".join(self.bare[chosen]).translate(values.TO_PYTHON[each]).split()
            result[chosen] = list(map(float, spelled))
        if mark == "comma" and self.has_clipped_thousands:
            clipped = ~self.fits["comma"] & self.numeric
            result[clipped] = np.round(result[clipped] * 1000)
        result[np.isinf(result)] = np.nan
        return result

    @property
    def has_clipped_thousands(self) -> bool:
        numbers = self.bare[self.numeric]
        fitting = all(map(_CLIPPED_THOUSANDS.fullmatch, numbers))
        return fitting and any(len(number.partition(".")[2]) >= 3 for number in numbers)

    def examples(self, among: Mask) -> list[str]:
        return list(dict.fromkeys(self.texts[among][:50]))

    def as_numbers(self, mark: str) -> tuple[Column, Any]:
        numbers = self.numbers(mark)
        notes = self._gaps(np.isnan(numbers))
        # One example of each form whose reading is not plain to see.
        for among in (self.ambiguous, self.numeric & ~self.fits[mark], self.respelled):
            for index in np.flatnonzero(among & ~np.isnan(numbers))[:1]:
                notes.append(f"«{self.texts[index]}» se lee {words.decimal(numbers[index])}")
        if self.ambiguous.any():
            sign = "." if "." in self.bare[self.ambiguous][0] else ","
            is_decimal = (sign == ".") == (mark == "point")
            notes.append(f"«{sign}» separa {'decimales' if is_decimal else 'miles'}")
        if _DATE_NAME.match(self.name) and (note := _about_serial_dates(numbers)):
            notes.append(note)
        shown = mark if self.marks or self.ambiguous.any() else ""
        column = Column(self.position, self.name, "number", shown, (*dict.fromkeys(notes),))
        # Always floats: the browser's integers have 32 bits and overflow without a word.
        return column, numbers[self.codes]

    def as_text(self, verbatim: bool) -> tuple[Column, Any]:
        missing = self.texts == "" if verbatim else self.missing
        notes = self._gaps(missing)
        if self.is_code and not verbatim:
            notes.append("parecen códigos, no cantidades")
        elif self.numeric.any() and not (verbatim or self.is_date):
            notes.append("tiene más textos que números")
        kind: Kind = "date" if self.is_date else "text"
        cells = pd.array(np.where(missing, None, self.texts)[self.codes], dtype="str")
        return Column(self.position, self.name, kind, notes=tuple(notes)), cells

    def _gaps(self, missing: Mask) -> list[str]:
        if not missing.any():
            return []
        marks = words.quoted(filter(None, self.examples(missing)), 3)
        gaps = wording.whole(int(self.counts[missing].sum()))
        return [f"{gaps} sin dato" + (f" ({marks})" if marks else "")]


def _about_serial_dates(numbers: NDArray[np.float64]) -> str:
    """They stay numbers: a count of days is what a trend needs."""
    days = numbers[~np.isnan(numbers)]
    if not len(days) or days.min() < _FIRST_DAY or days.max() > _LAST_DAY:
        return ""
    first = int(days[0])
    return f"parecen fechas contadas en días: {first} es el {_DAY_ZERO + timedelta(first):%d/%m/%Y}"


def _other(mark: str) -> str:
    return "comma" if mark == "point" else "point"
