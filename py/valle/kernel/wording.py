"""Small helpers for writing Spanish messages."""

MINUS = "\u2212"
THIN_SPACE = "\u202f"


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def count(amount: int, singular: str, plural: str = "") -> str:
    return f"{spanish_number(str(amount))} {singular if amount == 1 else plural or singular + 's'}"


def spanish_number(formatted: str) -> str:
    """Rewrite a number that Python formatted: -12345.60 becomes −12 345,60."""
    text = formatted.strip().replace(",", "").replace("_", "")
    unsigned = text.lstrip("+-")
    sign = text[: len(text) - len(unsigned)]
    rest = unsigned.lstrip("0123456789")
    whole = unsigned[: len(unsigned) - len(rest)]
    if not unsigned.partition("e")[0].strip("0.%"):
        sign = ""
    if len(whole) >= 5:
        whole = f"{int(whole):,}".replace(",", THIN_SPACE)
    return (sign + whole + rest.replace(".", ",")).replace("-", MINUS)
