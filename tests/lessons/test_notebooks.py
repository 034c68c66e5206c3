"""Each published notebook, run from top to bottom in a kernel that has none of our code."""

import copy
import os
import re

import nbformat
import pytest
from jupyter_client.manager import AsyncKernelManager
from jupyter_core.utils import run_sync
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

from support.lessons import PAGES, lesson

LESSONS = [name for name in PAGES if lesson(name).cells]

# One kernel serves every notebook, which spares importing the libraries each time.
FRESH_START = """\
%reset -f
import sys
sys.modules.update(valle=None, regresion=None)
get_ipython().magics_manager.magics["cell"].pop("aparte", None)
del sys
"""


@pytest.fixture(scope="module")
def execute(tmp_path_factory):
    manager = AsyncKernelManager()
    # A session in this process may have chosen the site's own backend and style.
    env = {k: v for k, v in os.environ.items() if k not in ("MPLBACKEND", "MATPLOTLIBRC")}
    run_sync(manager.start_kernel)(cwd=tmp_path_factory.mktemp("jupyter"), env=env)

    def run(cells):
        book = new_notebook(cells=[new_code_cell(FRESH_START), *copy.deepcopy(cells)])
        # Some editors ignore the tag that allows an error.
        client = NotebookClient(book, km=manager, timeout=300, force_raise_errors=True)
        try:
            return client.execute().cells[1:]
        finally:
            client.kc.stop_channels()

    yield run
    run_sync(manager.shutdown_kernel)(now=True)


def published(site, name):
    return nbformat.read(site / name / "cuaderno.ipynb", as_version=4)


def printed(cell, stream="stdout"):
    return "".join(output.text for output in cell.outputs if output.get("name") == stream)


def figures(cell):
    return sum("image/png" in output.get("data", {}) for output in cell.outputs)


def errors(cell):
    return [output.ename for output in cell.outputs if output.output_type == "error"]


@pytest.mark.parametrize("name", LESSONS)
def test_the_notebook_runs_and_gives_what_the_page_shows(site, execute, name):
    book = published(site, name)
    nbformat.validate(book)
    stored = {cell.id: cell for cell in book.cells}
    ran = {cell.id: cell for cell in execute(book.cells)}
    for cell in lesson(name).cells:
        before, after = stored[f"celda-{cell.id}"], ran[f"celda-{cell.id}"]
        assert errors(after) == ([cell.raises] if cell.raises else []), cell.id
        assert figures(after) == len(cell.alts), cell.id
        assert cell.warns or not printed(after, "stderr"), cell.id
        if not cell.exercise:
            assert figures(before) == len(cell.alts), cell.id
            # The last digits of an ill-conditioned fit depend on the machine.
            assert printed(after).count("\n") == printed(before).count("\n"), cell.id
            if name in ("regresion-lineal", "tus-datos"):
                assert printed(after) == printed(before), cell.id


@pytest.mark.parametrize("name", LESSONS)
def test_none_of_the_sites_own_syntax_is_left(site, name):
    cells = published(site, name).cells
    prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    assert re.findall(r"^ *(?:!!!|\?\?\?|:::).*|\{\{=|\{#|\.md[#)]|\]\(#", prose, re.M) == []
    assert prose.count("<details>") == prose.count("</details>")


def test_a_cell_apart_neither_changes_the_lesson_nor_stops_it(site, execute):
    setup = published(site, "regresion-lineal").cells[1]
    sources = [
        "import numpy as np\nx, w = np.arange(3), 1",
        "%%aparte\nx += 5\nw = nueva = 2\nplt.rcParams['lines.linewidth'] = 9\nx.tolist()",
        "%%aparte\nw = 3\n1 / 0",
        "print(x, w, 'nueva' in dir(), plt.rcParams['lines.linewidth'] == 9)",
    ]
    _, _, apart, failing, last = execute([setup, *map(new_code_cell, sources)])
    assert apart.outputs[0].data["text/plain"] == "[5, 6, 7]"
    assert errors(failing) == ["ZeroDivisionError"]
    assert printed(last) == "[0 1 2] 1 False False\n"


def test_the_kernel_cannot_reach_our_packages(execute):
    sources = [f"try: import {n}\nexcept ImportError: print('no')" for n in ("valle", "regresion")]
    assert list(map(printed, execute(list(map(new_code_cell, sources))))) == ["no\n", "no\n"]
