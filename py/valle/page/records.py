"""The format of saved work. docs/saved-work.md describes it; every release must open it."""

from __future__ import annotations

FORMAT = 1
LONGEST_SOURCE = 200_000

# Kind of record -> the fields that it must have.
FIELDS: dict[str, dict[str, type]] = {
    "cell": {"source": str, "base": str},
    "scratch": {"source": str, "after": str},
    "exercise": {},
    "question": {"option": int, "right": bool},
    "try": {},
    "place": {"page": str, "anchor": str},
}


def is_readable(kind: str, record: object) -> bool:
    return (
        isinstance(record, dict)
        and record.get("format") == FORMAT
        and kind in FIELDS
        and all(isinstance(record.get(name), type_) for name, type_ in FIELDS[kind].items())
    )
