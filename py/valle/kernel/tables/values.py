"""What the text of one cell says: a number under either decimal mark, a gap, a date or a total."""

import re
import unicodedata


def _number(decimal: str, thousands: str) -> re.Pattern[str]:
    grouped = rf"[1-9]\d{{0,2}}(?:(?:{thousands}\d{{3}})+|(?:[ '’]\d{{3}})+)"
    plain = rf"(?:\d+(?:{decimal}\d+)?|{decimal}\d+)(?:[eE][+-]?\d+)?"
    return re.compile(rf"[+-]?(?:{plain}|{grouped}(?:{decimal}\d+)?)", re.ASCII)


NUMBER = {"point": _number(r"\.", ","), "comma": _number(",", r"\.")}
TO_PYTHON = {
    "point": str.maketrans("", "", ", '’"),
    "comma": str.maketrans(",", ".", ". '’"),
}
# The only shape that is a number under both marks, and not the same one.
AMBIGUOUS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
DATE = re.compile(
    r"(\d{4}[-/]\d\d?[-/]\d\d?|\d\d?[-/.]\d\d?[-/.]\d\d(\d\d)?|\d\d?[- ][^\W\d]{3}\.?[- ]\d{2,4})"
    r"([ T]\d\d?:\d\d.*)?"
)
TOTAL = re.compile(r"(gran |grand |sub-?)?total(es)?\b.*|suma:?|ambos sexos", re.IGNORECASE)
# These are also ordinary categories, so they count as totals only at the foot of a table.
AVERAGE = re.compile(r"(nota )?(media|promedio|average|mean)( \w+)?:?", re.IGNORECASE)

_MISSING = re.compile(
    r"[-–—.…:?*]*|n[/.]?[ad]\.?|s[/.]d\.?|-?nan|null|<na>|sin datos?|ns/nc"
    r"|#(n/[ad]|[¡¿]?(div/0|val(ue|or)|ref|num|null|nulo|name|nombre)[!?])",
    re.IGNORECASE,
)
_CONTROL = re.compile(r"\x1b\[[\d;]*m|[\0-\x08\x0e-\x1f\x7f\u200b\u200e\u200f\ufeff]")
_UNIT = re.compile(r"%|€|£|¥|(?:US|R|MX)?\$|\bS/\.?|\b(?:EUR|USD)\b")
_RAISED_COMMA = re.compile(r"(?<=\d)['’´](?=\d\d?$)")  # 7'5, as it is written by hand in Spain.
_NEGATIVE = re.compile(r"\(([^-+]+)\)|([^-+]+)-")


def tidy(text: str) -> str:
    """Drop padding and invisible characters, and spell each accent one way."""
    if not text.isprintable():
        text = _CONTROL.sub("", text)
    return unicodedata.normalize("NFC", " ".join(text.split()))


def is_missing(tidied: str) -> bool:
    return _MISSING.fullmatch(tidied) is not None


def undress(tidied: str) -> tuple[str, str]:
    """Split `(1.200 €)` into `-1.200` and `€`. What is left may or may not be a number."""
    # Not NFKC throughout, which would turn 10² into 102.
    text = "".join(unicodedata.normalize("NFKC", c) if c >= "\uff00" else c for c in tidied)
    text = text.replace("−", "-").replace("–", "-")
    unit = _UNIT.search(text)
    if unit:
        before, after = text[: unit.start()].strip(), text[unit.end() :].strip()
        if before[-1:].isdigit() and after[:1].isdigit():
            return tidied, ""
        text = before + after
    if negative := _NEGATIVE.fullmatch(text):
        text = "-" + (negative[1] or negative[2]).strip()
    text = _RAISED_COMMA.sub(",", text)
    if text[:1] in "+-":
        text = text[:1] + text[1:].lstrip()
    return text, unit[0] if unit else ""


def is_number(text: str) -> bool:
    bare, _ = undress(tidy(text[:100]))
    return any(pattern.fullmatch(bare) for pattern in NUMBER.values())


def unambiguous(number: str) -> str:
    """Respell a number that is known to have a decimal point so that it has one reading."""
    return number + "0" if AMBIGUOUS.fullmatch(number) else number
