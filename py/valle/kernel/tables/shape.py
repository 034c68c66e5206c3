"""Telling a row of data from a header or a title."""

import re
from collections import Counter

from valle.kernel.tables.model import Grid
from valle.kernel.tables.values import YEAR, is_missing, is_number, tidy


class Shape:
    """What a row of data looks like in a grid, judged from a sample of its rows."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        size = len(grid.rows)
        spread = {*range(min(size, 20)), *range(0, size, 1 + size // 80), size - 1}
        sample = [self.cells(index) for index in sorted(spread)]
        numeric_rows = [row for row in sample if any(map(is_number, row.values()))]
        widths = Counter(map(len, numeric_rows or sample))
        self.width = max(widths, key=lambda width: (widths[width] * width, width))
        columns: dict[int, list[str]] = {}
        for row in filter(self.is_wide, numeric_rows):
            for position, cell in row.items():
                if not is_missing(cell):
                    columns.setdefault(position, []).append(cell)
        self.numeric = {
            position
            for position, cells in columns.items()
            if 2 * sum(map(is_number, cells)) >= len(cells)
        }
        self.years = {
            position
            for position in self.numeric
            if any(re.fullmatch(r"[12]\d{3}([.,]\d+)?", cell) for cell in columns[position][1:])
        }

    def cells(self, index: int) -> dict[int, str]:
        return {at: cell for at, cell in enumerate(map(tidy, self.grid.rows[index])) if cell}

    def is_wide(self, row: dict[int, str]) -> bool:
        return 2 * len(row) > self.width

    def numbers(self, row: dict[int, str]) -> list[str]:
        return [cell for at, cell in row.items() if at in self.numeric and is_number(cell)]

    def labels(self, row: dict[int, str]) -> list[str]:
        """The words that stand where the data has numbers."""
        cells = (cell for at, cell in row.items() if at in self.numeric)
        return [cell for cell in cells if not is_number(cell) and not is_missing(cell)]

    def is_header(self, row: dict[int, str]) -> bool:
        numbers, labels = self.numbers(row), self.labels(row)
        if len(row) < min(2, self.width) or 2 * len(row) < self.width or _is_detail(row):
            return False
        if not numbers:
            return bool(labels) or not self.numeric
        if all(map(YEAR.fullmatch, numbers)):
            spans_table = len(numbers) > 1 or len(row) >= self.width
            return bool(labels) or spans_table and bool(row.keys() & (self.numeric - self.years))
        return len(set(labels)) > len(numbers)

    def is_data(self, row: dict[int, str]) -> bool:
        has_numbers = self.is_wide(row) and bool(self.numbers(row))
        return has_numbers and not self.is_header(row) and not _is_detail(row)

    def after_gap(self, index: int) -> bool:
        return index > 0 and self.grid.numbers[index] > self.grid.numbers[index - 1] + 1


def _is_detail(row: dict[int, str]) -> bool:
    """Whether a row is a detail of the report, like «Curso: | 2024»."""
    first, *rest = row.values() or [""]
    return len(first) > 1 and first.endswith(":") and bool(rest) and not rest[0].endswith(":")
