"""The format of saved work. docs/saved-work.md describes it; every release must open it."""

from __future__ import annotations

FORMAT = 1
LONGEST_SOURCE = 200_000
PLACE = "- place last"
SET_ASIDE = "- unreadable "

# Kind of record -> the fields that it must have.
FIELDS: dict[str, dict[str, type]] = {
    "cell": {"source": str, "base": str},
    "scratch": {"source": str, "after": str},
    "exercise": {},
    "question": {"option": int, "right": bool},
    "try": {},
    "place": {"page": str, "anchor": str, "title": str},
}


def kind_of(name: str) -> str:
    """Empty unless the name is "page kind id"."""
    words = name.split(" ")
    return words[1] if len(words) == 3 and all(words) else ""


def is_readable(kind: str, record: object) -> bool:
    return (
        isinstance(record, dict)
        and record.get("format") == FORMAT
        and kind in FIELDS
        and all(type(record.get(name)) is type_ for name, type_ in FIELDS[kind].items())
    )
