"""Every cell of every lesson, run in the browser against what the build printed."""

import json
import re

import pytest

from support.lessons import PAGES, lesson

OUTPUTS = """cells => Object.fromEntries(cells.map(cell => {
    const output = cell.querySelector("[data-output]");
    const text = [...output.querySelectorAll("pre, table")].map(part => part.textContent).join("");
    const figures = [...output.querySelectorAll("img")]
        .map(image => [image.alt, image.getAttribute("width")]);
    return [cell.dataset.cell, {text, figures}];
}))"""


def outputs(reader):
    return reader.page.locator("[data-cell]:not([data-exercise])").evaluate_all(OUTPUTS)


def numbers(text):
    return [float(number) for number in re.findall(r"-?\d+\.\d+", text)]


def check_flagship(reader, ran):
    assert numbers(ran["descenso"]["text"])[-2:] == [6.8895, 31.1769]
    assert numbers(ran["sklearn"]["text"]) == [6.8895, 31.1769, 6.8895, 31.1769, 72.5]
    assert "R² = 0.518" in ran["calidad"]["text"]
    cell = reader.cell("sklearn")
    assert "58.7" in cell.run(cell.source().replace("[[6]]", "[[4]]"))


@pytest.mark.parametrize("name", [name for name in PAGES if lesson(name).cells])
def test_a_lesson_gives_its_printed_outputs(reader, host, name):
    page = reader.open(f"{name}/").page
    printed = outputs(reader)
    data = json.loads(page.locator("#v-data").text_content())
    reader.run_all()

    states = page.locator("[data-cell]").evaluate_all("all => all.map(cell => cell.dataset.state)")
    assert states == ["error" if cell.raises else "done" for cell in lesson(name).cells]
    ran = outputs(reader)
    assert ran == printed
    drawn = page.locator("[data-output] img").evaluate_all(
        "images => images.map(image => image.src.startsWith('blob:') && image.naturalWidth > 0)"
    )
    assert drawn and all(drawn)
    planned = {*data["runtime"]["boot"], *(n for step in data["plan"] for n in step["packs"])}
    fetched = {address for address in host.requests if address.endswith(".pack")}
    assert len(fetched) <= len(planned) + 2, "only the interpreter, the index and planned packs"

    for cell in lesson(name).cells:
        if cell.exercise:
            answer = reader.cell(cell.id)
            answer.run(cell.exercise["solution"], button="Comprobar")
            assert answer.root.get_attribute("data-verdict") == "pass", cell.id
            break
    if name == "regresion-lineal":
        check_flagship(reader, ran)
