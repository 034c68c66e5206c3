"""Imports run one way, as docs/architecture.md says."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[2] / "py"
BROWSER = ("js", "jsffi", "polyscript", "pyodide", "pyodide_js", "pyscript", "valle_host")


def within(module, *packages):
    return any(f"{module}.".startswith(f"{package}.") for package in packages)


def imports_of(path):
    package = ".".join(path.relative_to(SOURCE).parts[:-1])
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{base}.{alias.name}" for alias in node.names)


IMPORTS = [
    (".".join(path.relative_to(SOURCE).with_suffix("").parts), imported)
    for path in SOURCE.rglob("*.py")
    for imported in imports_of(path)
]
OWN = [pair for pair in IMPORTS if within(pair[1], "valle", "regresion")]


@pytest.mark.parametrize("part", ["valle.kernel", "valle.labs", "regresion", "valle.classroom"])
def test_a_part_that_stands_alone_imports_nothing_from_the_rest(part):
    assert [(a, b) for a, b in OWN if within(a, part) and not within(b, part)] == []


@pytest.mark.parametrize(
    ("libraries", "users"),
    [
        (BROWSER, ("valle.page", "valle.worker.entry", "valle.worker.browser")),
        (("mkdocs",), ("valle.plugin",)),
    ],
)
def test_the_browser_and_mkdocs_are_known_only_at_the_edges(libraries, users):
    importers = {a for a, b in IMPORTS if within(b, *libraries)}
    assert importers and [a for a in importers if not within(a, *users)] == []


def test_no_two_parts_import_each_other_even_through_others():
    graph = TopologicalSorter()
    for pair in OWN:
        importer, imported = (name.removeprefix("valle.").split(".")[0] for name in pair)
        if importer != imported:
            graph.add(importer, imported)
    order = list(graph.static_order())
    assert order.index("kernel") < order.index("lesson") < order.index("plugin")
