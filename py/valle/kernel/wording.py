"""Small helpers for writing Spanish messages."""

MINUS = "\u2212"
THIN_SPACE = "\u202f"


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def whole(number: int) -> str:
    """With spaces between thousands, which nobody takes for a decimal mark."""
    return spanish_number(str(number))


def count(amount: int, singular: str, plural: str = "") -> str:
    return f"{whole(amount)} {singular if amount == 1 else plural or singular + 's'}"


def spanish_number(formatted: str) -> str:
    """Rewrite a number that Python formatted: -12345.60 becomes −12 345,60."""
    text = formatted.strip().replace(",", "").replace("_", "")
    unsigned = text.lstrip("+-")
    sign = text[: len(text) - len(unsigned)]
    rest = unsigned.lstrip("0123456789")
    digits = unsigned[: len(unsigned) - len(rest)]
    if not unsigned.partition("e")[0].strip("0.%"):
        sign = ""
    if len(digits) >= 5:
        digits = f"{int(digits):,}".replace(",", THIN_SPACE)
    return (sign + digits + rest.replace(".", ",")).replace("-", MINUS)
