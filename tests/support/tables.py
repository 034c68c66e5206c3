"""Tables for tests: files in the forms people save, and the page's cells run over them."""

import io
import random
from pathlib import Path

import openpyxl
import pytest

ROOT = Path(__file__).parents[2]


def outside_file(name):
    path = ROOT.parent / "shared" / "data" / name
    if not path.exists():
        pytest.skip(f"the outside data is absent: ../shared/data/{name}")
    return path


def workbook(sheets, formats=None):
    """`sheets` maps names to rows; `formats` maps a column letter to its number format."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for letter, style in (formats or {}).items():
            for cell in sheet[letter]:
                cell.number_format = style
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def flats(rows):
    """Ten columns, saved as Spanish Excel would, where the price is 2000 a square metre."""
    rng = random.Random(0)
    lines = ["id;metros;años;planta;centro;luz;ruido;gastos;zona;precio"]
    for number in range(1, rows + 1):
        metres, age = round(rng.uniform(30, 200), 2), rng.randrange(80)
        others = ";".join(f"{rng.uniform(0, 500):.2f}" for _ in range(4))
        zone = rng.choice(["norte", "sur", "río"])
        price = 2000 * metres - 300 * age + 40_000 + rng.gauss(0, 5000)
        lines.append(f"{number};{metres};{age};{rng.randrange(9)};{others};{zone};{price:.2f}")
    return "\r\n".join(lines).replace(".", ",").encode("cp1252")
