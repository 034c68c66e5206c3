"""A module with deferred imports behaves as it did, and loads less."""

import ast
import sys
import textwrap
from types import ModuleType

import pytest

from valle.runtime import deferral

HEAVY = "colorsys"


@pytest.fixture
def load(monkeypatch):
    monkeypatch.setitem(deferral.DEFERRABLE, "library", {HEAVY})
    monkeypatch.delitem(sys.modules, HEAVY, raising=False)

    def load(source):
        module = ModuleType("library")
        monkeypatch.setitem(sys.modules, "library", module)
        tree = deferral.defer_imports(ast.parse(textwrap.dedent(source)), "library", set())
        exec(compile(tree, "library.py", "exec"), vars(module))
        return module

    return load


def test_an_import_waits_for_the_first_use_of_its_name(load):
    library = load("""
        "Its docstring."
        from colorsys import rgb_to_hsv as convert
        def grey(): return convert(0, 0, 0)
    """)
    assert HEAVY not in sys.modules
    assert "convert" in dir(library) and library.__doc__ == "Its docstring."
    assert library.grey() == (0, 0, 0)
    assert library.convert is sys.modules[HEAVY].rgb_to_hsv


def test_a_deferred_name_can_be_patched_exported_and_missed(load):
    library = load("from colorsys import ONE_THIRD\ndef third(): return ONE_THIRD")
    star = {}
    exec("from library import *", star)
    assert star["ONE_THIRD"] == 1 / 3
    library.ONE_THIRD = 0.3
    assert library.third() == 0.3
    with pytest.raises(AttributeError, match="no attribute 'absent'"):
        _ = library.absent


def test_a_modules_own_getattr_may_use_a_deferred_name(load):
    library = load("from colorsys import ONE_THIRD\ndef __getattr__(key): return key, ONE_THIRD")
    assert library.anything == ("anything", 1 / 3)


@pytest.mark.parametrize(
    "source",
    [
        "import colorsys",
        "import colorsys\nTHIRD = colorsys.ONE_THIRD",
        "import colorsys\ndef f(third=colorsys.ONE_THIRD): return colorsys",
        "import colorsys\nclass A:\n    third = colorsys.ONE_THIRD",
        "import colorsys\ndef f(colorsys): return colorsys",
        "import colorsys\ndef f(): return colorsys, globals()['colorsys']",
        "import colorsys\ndef f(): return colorsys\n__all__ = dir()",
        "from math import *\nimport colorsys\ndef f(): return colorsys",
    ],
)
def test_an_import_stays_when_the_module_could_tell(load, source):
    assert "colorsys" in vars(load(source))


@pytest.mark.parametrize(
    ("use", "deferred"), [("def f(pd): return pd", True), ("def f(): return pd", False)]
)
def test_optional_pandas_waits_only_when_its_name_is_never_read(load, use, deferred):
    library = load(f"{deferral.OPTIONAL_PANDAS}\n{use}")
    assert ("pd" not in vars(library)) == deferred
    assert library.pd is sys.modules["pandas"]
