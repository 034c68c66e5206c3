"""The file that carries the reader's work: writing it, checking it and merging it. No browser."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from valle.page.records import FIELDS, FORMAT, LONGEST_SOURCE, SET_ASIDE, is_readable, kind_of
from valle.texts import work as words

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any

    Record = dict[str, Any]
    # A parsed value's fields, at most so many, or None if it is not an object.
    Fields = Callable[[Any, int], Record | None]

APPLICATION = "el-valle"
MOST_MEGABYTES = 20
MOST_RECORDS = 5000
MOST_FIELDS = 20
LONGEST_NAME = 300


class Refusal(Exception):
    """Its message is for the reader."""


class Work:
    def __init__(self, records: dict[str, Record], unreadable: dict[str, str]) -> None:
        self.records = records
        self.unreadable = unreadable


def summary(names: Iterable[str]) -> str:
    """So many of each kind, in words."""
    kinds = ["unreadable" if name.startswith(SET_ASIDE) else kind_of(name) for name in names]
    counts = [
        "%d %s" % (kinds.count(kind), words.KINDS[kind][kinds.count(kind) > 1])
        for kind in ("exercise", "question", "try", "cell", "scratch", "place", "unreadable")
        if kind in kinds
    ]
    return words.AND.join(part for part in (", ".join(counts[:-1]), "".join(counts[-1:])) if part)


def contents(work: Work) -> str:
    return summary(list(work.records) + [SET_ASIDE] * len(work.unreadable))


def pieces(work: Work, date: str) -> Iterator[str]:
    """The file's text, a record to a line. In pieces, as MicroPython is slow on long strings."""
    yield '{"application": "%s", "format": %d, "exported": "%s"' % (APPLICATION, FORMAT, date)
    records = {name: _plain(name, record) for name, record in work.records.items()}
    sections: list[tuple[str, Record]] = [("records", records), ("unreadable", work.unreadable)]
    for title, section in sections:
        yield ',\n"%s": {' % title
        for number, (name, value) in enumerate(section.items()):
            yield "%s\n  %s: %s" % ("," if number else "", json.dumps(name), json.dumps(value))
        yield "\n}"
    yield "}\n"


def read(parsed: Any, fields: Fields) -> Work:
    """The work in a parsed file. Any fault refuses the whole file."""
    file = fields(parsed, MOST_FIELDS)
    if not file or file.get("application") != APPLICATION:
        raise Refusal(words.FOREIGN)
    version = file.get("format")
    if type(version) is int and version > FORMAT:
        raise Refusal(words.NEWER)
    if type(version) is not int or version != FORMAT:
        raise _damaged("format")
    work = Work(_section(file, "records", fields), _section(file, "unreadable", fields))
    for name in list(work.records):
        record = fields(work.records[name], MOST_FIELDS)
        if not record or not is_readable(kind_of(name), record):
            raise _damaged(name)
        work.records[name] = record = _plain(name, record)
        if len(record.get("source", "")) > LONGEST_SOURCE:
            raise Refusal(words.TOO_LONG)
    for name, text in work.unreadable.items():
        if not isinstance(text, str):
            raise _damaged(name)
    if not work.records and not work.unreadable:
        raise Refusal(words.EMPTY)
    return work


def differences(mine: Work, theirs: Work) -> list[str]:
    """The code and answers that both have, and that are not the same."""
    return [
        name
        for name, record in mine.records.items()
        if name in theirs.records
        and _substance(name, record) != _substance(name, theirs.records[name])
    ]


def merge(mine: Work, theirs: Work, replace: list[str]) -> dict[str, Any]:
    """What to write: whatever `mine` lacks, and the records named in `replace`."""
    changes: dict[str, Any] = {}
    for name, record in theirs.records.items():
        if name not in mine.records or name in replace:
            changes[name] = dict(record, imported=True) if "source" in record else record
    # Never under a record's own name, where it could pass for the reader's own code.
    for name, text in theirs.unreadable.items():
        if text not in mine.unreadable.values():
            aside = name if name.startswith(SET_ASIDE) else SET_ASIDE + name
            while aside in mine.unreadable or aside in changes:
                aside += "+"
            changes[aside] = text
    return changes


def _substance(name: str, record: Record) -> object:
    field = {"cell": "source", "scratch": "source", "question": "option"}.get(kind_of(name))
    return field and record[field]


def _plain(name: str, record: Record) -> Record:
    return {field: record[field] for field in ["format"] + list(FIELDS[kind_of(name)])}


def _section(file: Record, title: str, fields: Fields) -> Record:
    section = fields(file.get(title), MOST_RECORDS + 1)
    if section is None:
        raise _damaged(title)
    if len(section) > MOST_RECORDS:
        raise Refusal(words.TOO_MANY.format(MOST_RECORDS))
    for name in section:
        if len(name) > LONGEST_NAME or "\0" in name:
            raise _damaged(name)
    return dict(section)


def _damaged(name: str) -> Refusal:
    return Refusal(words.DAMAGED.format(name[:60].replace("\0", " ")))
