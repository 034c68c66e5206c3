"""Small pieces of Spanish sentences."""

from collections.abc import Iterable

from valle.kernel.wording import shorten, whole

NAME_CHARACTERS = 60


def decimal(number: float) -> str:
    return f"{number:.15g}".replace(".", ",")


def short_name(text: str) -> str:
    return shorten(text, NAME_CHARACTERS)


def listing(items: Iterable[object], shown: int = 5) -> str:
    """Join as «a, b y c», counting the items that do not fit."""
    parts = [str(item) for item in items]
    if len(parts) > shown:
        parts[shown:] = [f"{whole(len(parts) - shown)} más"]
    return " y ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def quoted(texts: Iterable[str], shown: int = 5) -> str:
    return listing((f"«{short_name(text)}»" for text in texts), shown)


def rows_named(numbers: Iterable[int]) -> str:
    found = list(numbers)
    return f"{'fila' if len(found) == 1 else 'filas'} {listing(found)}"
