"""Rows that sum up other rows, which a fit would take for enormous cases."""

import numpy as np
import pandas as pd

from valle.kernel.tables import values
from valle.kernel.tables.columns import Mask, RawColumn
from valle.kernel.tables.model import Totals

_AVERAGE_ROWS, _SUMMARY_ROWS = 3, 8


def find_totals(columns: list[RawColumn], frame: pd.DataFrame) -> Totals:
    totals = Totals()
    labelled = np.zeros(len(frame), dtype=bool)
    unlabelled = np.zeros(len(frame), dtype=bool)
    for column in columns:
        labels = _total_labels(column)
        rows = labels[column.codes]
        # A column that says «Total» throughout describes the whole table, not some of its rows.
        if not rows.any() or (labels | column.missing).all():
            continue
        if frame[column.name].dtype == float:
            unlabelled |= rows
        else:
            totals.labels[column.name] = sorted(set(column.texts[labels]))
            labelled |= rows
    if not (labelled | unlabelled).any():
        unlabelled[-1] = _last_row_is_a_sum(frame)
    totals.unlabelled = np.flatnonzero(unlabelled & ~labelled).tolist()
    totals.positions = np.flatnonzero(unlabelled | labelled).tolist()
    return totals


def _total_labels(column: RawColumn) -> Mask:
    foot = _once_at_foot(column, _SUMMARY_ROWS)
    summary = column.where(values.AVERAGE, foot) | column.where(values.STATISTIC, foot)
    if summary.sum() < 2:
        summary = column.where(values.AVERAGE, _once_at_foot(column, _AVERAGE_ROWS))
    return column.totals | summary


def _once_at_foot(column: RawColumn, rows: int) -> Mask:
    at_foot = np.zeros(len(column.texts), dtype=bool)
    at_foot[column.codes[-rows:]] = True
    return at_foot & (column.counts == 1)


def _last_row_is_a_sum(frame: pd.DataFrame) -> bool:
    numbers = frame.select_dtypes("number")
    last, above = numbers.iloc[-1], numbers.iloc[:-1]
    sums = np.isclose(last, above.sum(), rtol=1e-4, atol=0) & (above.fillna(0).ne(0).sum() >= 3)
    return bool(sums.any() and 2 * sums.sum() >= last.count())
