"""Numbers as the labs bound them and write them."""

from __future__ import annotations


def clamp(value: float, least: float, greatest: float) -> float:
    return least if value < least else greatest if value > greatest else value


def snap(value: float, least: float, greatest: float) -> float:
    """The nearest hundredth in range, so that the figure shown is the figure used."""
    return round(clamp(value, least, greatest) * 100) / 100


def spanish(value: float, decimals: int = 2) -> str:
    """With a decimal comma and a true minus sign; from 1000 up, whole and grouped."""
    if abs(value) >= 1000:
        decimals = 0
    # Whole-number arithmetic, because the two Pythons round a tie differently.
    units = int(abs(value) * 10**decimals + 0.5)
    whole, fraction = divmod(units, 10**decimals)
    text = "{:,}".format(whole).replace(",", "\u00a0") if whole > 9999 else str(whole)
    if decimals:
        text += "," + str(10**decimals + fraction)[1:]
    return "−" + text if value < 0 and units else text
