"""What holds for all labs, whatever the reader does, in both Pythons."""

import json
import random
import re
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import valle.labs
from support import lab_replay
from support.labs import shapes
from valle.labs import NAMES, create
from valle.labs.figures import spanish
from valle.labs.frame import first_frame
from valle.labs.parts import Button
from valle.runtime.assets import SHIMS
from valle.runtime.node import node, node_modules

NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
every_lab = pytest.mark.parametrize("name", NAMES)


def reader_inputs(name, rng, count):
    """Drags inside and outside the plots, sliders often at their ends, buttons and waits."""
    lab = create(name)
    handles = [handle.name for panel in lab.panels for handle in panel.handles]
    buttons = [part.name for part in lab.layout.leaves() if isinstance(part, Button)]
    inputs = []
    while len(inputs) < count:
        kind = rng.choice(["move", "slide", "slide", "choose", "press", "wait"])
        if kind == "move" and handles:
            spread = rng.choice([0, 3, 3, 500])
            x, y = rng.uniform(-spread, spread), rng.uniform(-spread, spread)
            inputs.append(("move", [rng.choice(handles), x, y]))
        elif kind == "slide":
            slider = lab.sliders[rng.choice(sorted(lab.sliders))]
            ends = slider.least, slider.greatest
            inputs.append(("adjust", [slider.name, rng.choice([*ends, rng.uniform(*ends)])]))
        elif kind == "choose":
            for choice in lab.choices.values():
                inputs.append(("adjust", [choice.name, rng.randrange(len(choice.options))]))
        elif kind == "press" and buttons:
            inputs += [(rng.choice(buttons), [])] * rng.choice([1, 1, 15])
        elif kind == "wait":
            inputs += [("advance", [0.1, rng.random() < 0.8])] * rng.choice([1, 8])
    return inputs


@every_lab
@settings(derandomize=True, max_examples=15, deadline=None)
@given(seed=st.integers(0, 2**32))
def test_no_input_breaks_the_drawing(name, seed):
    views = lab_replay.replay(name, reader_inputs(name, random.Random(seed), 80))
    for view in views:
        assert view.keys() == views[0].keys()
        text = " ".join(map(str, view.values()))
        assert not re.search(r"\b(nan|inf)\b|\de[+-]\d", text)
        assert not re.search(r'(width|height|r|rx|ry)="-', text)
        assert not re.search(r"\d\.\d", view["sentence textContent"])
        assert shapes(text, "path")


@every_lab
def test_micropython_shows_what_cpython_shows(name):
    inputs = reader_inputs(name, random.Random(1), 250)
    sources = Path(valle.labs.__file__).parent.glob("*.py")
    files = {f"/lib/valle/labs/{path.name}": path.read_text("utf-8") for path in sources}
    files |= {f"/lib/{module}": text for module, text in SHIMS.items()}
    files |= {
        "/lib/valle/__init__.py": "",
        "/lib/lab_replay.py": Path(lab_replay.__file__).read_text("utf-8"),
    }
    interpreter = node_modules() / "@micropython/micropython-webassembly-pyscript/micropython.mjs"
    code = f"import json, lab_replay\nprint(json.dumps(lab_replay.replay({name!r}, {inputs!r})))"
    output = subprocess.check_output(
        [node(), Path(__file__).with_name("micropython.mjs")],
        input=json.dumps({"interpreter": interpreter.as_uri(), "files": files, "code": code}),
        encoding="utf-8",
    )
    for theirs, ours in zip(json.loads(output), lab_replay.replay(name, inputs), strict=True):
        assert theirs.keys() == ours.keys()
        for key in ours:
            got, expected = str(theirs[key]), str(ours[key])
            if got != expected:
                # A coordinate may round the other way. Words and readouts may not differ.
                assert not re.search("sentence|readout|-value|ValueText", key), (got, expected)
                assert NUMBER.sub("#", got) == NUMBER.sub("#", expected)
                coordinates = [list(map(float, NUMBER.findall(t))) for t in (got, expected)]
                assert coordinates[0] == pytest.approx(coordinates[1], abs=1)


@every_lab
def test_first_frame_holds_the_whole_view_and_no_id(name):
    frame, parser, elements = first_frame(name), HTMLParser(), []
    parser.handle_starttag = lambda tag, attributes: elements.append(dict(attributes, tag=tag))
    parser.feed(frame)
    assert elements[0].items() >= {"tag": "section", "class": "v-lab", "data-lab": name}.items()
    parts = [element["data-part"] for element in elements if "data-part" in element]
    assert len(parts) == len(set(parts))
    for (part, kind), value in create(name).view().items():
        assert part in parts
        assert kind not in ("innerHTML", "textContent") or value in frame
    assert not any("id" in element for element in elements)
    assert all("disabled" in each for each in elements if each["tag"] in ("input", "button"))


def test_only_the_named_lab_is_imported():
    code = "import sys, valle.labs; valle.labs.create('bola'); print(*sys.modules)"
    modules = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    ours = {module.removeprefix("valle.") for module in modules if module.startswith("valle.")}
    assert "labs.ball" in ours
    assert not ours & {"labs.valley", "labs.slope", "labs.bells", "labs.budget", "labs.frame"}
    assert all(module.startswith("labs") for module in ours)


def test_an_unknown_lab_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match="'colina'.*bola, valle"):
        first_frame("colina")


@pytest.mark.parametrize(
    ("value", "decimals", "text"),
    [
        (-1.2, 2, "−1,20"),
        (-0.001, 2, "0,00"),
        (1.125, 2, "1,13"),
        (0.9996, 3, "1,000"),
        (1234.56, 2, "1235"),
        (-1234567.8, 3, "−1\u00a0234\u00a0568"),
    ],
)
def test_figures_are_written_in_spanish(value, decimals, text):
    assert spanish(value, decimals) == text
