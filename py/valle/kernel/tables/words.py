"""Small pieces of Spanish sentences."""

from collections.abc import Iterable


def whole(number: int) -> str:
    """Write a count with spaces between thousands, which nobody takes for a decimal mark."""
    return f"{number:,}".replace(",", "\u00a0") if number >= 10_000 else str(number)


def decimal(number: float) -> str:
    return f"{number:.15g}".replace(".", ",")


def count(number: int, singular: str, plural: str = "") -> str:
    return f"{whole(number)} {singular if number == 1 else plural or singular + 's'}"


def shorten(text: str, length: int = 60) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def listing(items: Iterable[object], shown: int = 5) -> str:
    """Join as «a, b y c», counting the items that do not fit."""
    parts = [str(item) for item in items]
    if len(parts) > shown:
        parts[shown:] = [f"{whole(len(parts) - shown)} más"]
    return " y ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def quoted(texts: Iterable[str], shown: int = 5) -> str:
    return listing((f"«{shorten(text)}»" for text in texts), shown)


def rows_named(numbers: Iterable[int]) -> str:
    found = list(numbers)
    return f"{'fila' if len(found) == 1 else 'filas'} {listing(found)}"
