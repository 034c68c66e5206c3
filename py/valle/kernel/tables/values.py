"""What the text of one cell says: a number under either decimal mark, a gap, a date or a total."""

import re
import unicodedata

# The apostrophe of 1'250.000, as millions are written in much of America.
_MILLIONS = re.compile(r"['’´](?=\d{3}([.,])\d{3})")


def _number(decimal: str, thousands: str) -> re.Pattern[str]:
    grouped = rf"[1-9]\d{{0,2}}(?:(?:{thousands}\d{{3}})+|(?:(?!{_MILLIONS.pattern})[ '’]\d{{3}})+)"
    plain = rf"(?:\d+(?:{decimal}\d+)?|{decimal}\d+)(?:[eE][+-]?\d+)?"
    return re.compile(rf"[+-]?(?:{plain}|{grouped}(?:{decimal}\d+)?)", re.ASCII)


NUMBER = {"point": _number(r"\.", ","), "comma": _number(",", r"\.")}
TO_PYTHON = {
    "point": str.maketrans("", "", ", '’"),
    "comma": str.maketrans(",", ".", ". '’"),
}
# The only shape that is a number under both marks, and not the same one.
AMBIGUOUS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
YEAR = re.compile(r"(19|20)\d\d")
_MONTH = "(0[1-9]|1[0-2])"
DATE = re.compile(
    r"(\d{4}[-/]\d\d?[-/]\d\d?|\d\d?[-/.]\d\d?[-/.]\d\d(\d\d)?|\d\d?[- ][^\W\d]{3}\.?[- ]\d{2,4})"
    r"([ T]\d\d?:\d\d.*)?"
    # A month or a quarter: 2024-03, 2024M03, 2024T1, 03/2024, mar-24.
    rf"|{YEAR.pattern}([-/M]{_MONTH}|[TQ][1-4])|{_MONTH}/{YEAR.pattern}"
    r"|(ene|feb|mar|abr|may|jun|jul|ago|sept?|oct|nov|dic)\.?-\d\d(\d\d)?"
)
# As a number, 20240201 would be 70 days after 20240131.
PACKED_DATE = re.compile(rf"{YEAR.pattern}{_MONTH}(0[1-9]|[12]\d|3[01])")
TOTAL = re.compile(r"(gran |grand |sub-?)?total(es)?\b.*|suma:?|ambos sexos", re.IGNORECASE)
# These are also ordinary categories, so they count as totals only at the foot of a table.
AVERAGE = re.compile(
    r"(nota )?(media|promedio|average|mean)( (de|del|de la) \w+| \w+)?:?", re.IGNORECASE
)
# Máximo is also a pupil's name, so one of these alone is not enough.
STATISTIC = re.compile(
    r"mediana|moda|varianza|desv(iaci[oó]n|\.)( ?\w+\.?)?|m[aá]x(imo|\.)?|m[ií]n(imo|\.)?",
    re.IGNORECASE,
)

_MISSING = re.compile(
    r"[-–—.…:?*]*|n[/.]?[ad]\.?|s[/.]d\.?|-?nan|null|none|<na>|sin datos?|ns/nc"
    r"|#(n/[ad]|[¡¿]?(div/0|val(ue|or)|ref|num|null|nulo|name|nombre)[!?])",
    re.IGNORECASE,
)
_CONTROL = re.compile(r"\x1b\[[\d;]*m|[\0-\x08\x0e-\x1f\x7f\u200b\u200e\u200f\ufeff]")
_UNIT = re.compile(
    r"%|€|£|¥|(?:US|R|MX)?\$|\bS/\.?|\b(?:EUR|USD)\b"
    r"|(?<=[\d ])(?:k?g|[kcm]?m[²2]?|km/h|[°º] ?C|h|min|(?:hora|día|año|euro|peso)s?)$"
)
_RAISED_COMMA = re.compile(r"(?<=\d)['’´](?=\d\d?$)")  # 7'5, as it is written by hand in Spain.
_TRAILING_POINT = re.compile(r"(?<=\d)\.$")  # 5., as NumPy prints it.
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
    text = _MILLIONS.sub(r"\1", text)
    text = _TRAILING_POINT.sub("", text)
    if text[:1] in "+-":
        text = text[:1] + text[1:].lstrip()
    return text, unit[0].removesuffix("s") if unit else ""


def is_number(text: str) -> bool:
    bare, _ = undress(tidy(text[:100]))
    return any(pattern.fullmatch(bare) for pattern in NUMBER.values())


def unambiguous(number: str) -> str:
    """Respell a number that is known to have a decimal point so that it has one reading."""
    return number + "0" if AMBIGUOUS.fullmatch(number) else number
