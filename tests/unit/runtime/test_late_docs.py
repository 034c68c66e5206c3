"""An artist's `set` that is documented late works and reads like matplotlib's own."""

import inspect
import pickle

import pytest
from matplotlib.lines import Line2D

from valle.runtime.amendments import AMENDMENTS, amended
from valle.worker.late_docs import Set


class Late(Line2D):
    pass


class Usual(Line2D):
    pass


@pytest.fixture
def line(monkeypatch):
    def undocumented(self, **properties):
        return Line2D.set(self, **properties)

    undocumented.__name__ = "set"
    monkeypatch.setattr(Late, "set", undocumented)
    Late.set = Set(Late)
    return Late([], [])


def test_setting_writes_no_documentation(line):
    line.set(color="red", lw=3)
    assert (line.get_color(), line.get_linewidth()) == ("red", 3)
    assert Late.set.function.__doc__ is None


def test_the_documentation_is_matplotlibs(line):
    method = line.set
    assert inspect.getdoc(method) == inspect.getdoc(Usual.set)
    assert inspect.signature(method) == inspect.signature(Usual([], []).set)
    assert inspect.isfunction(Late.set)


def test_a_bound_set_can_be_pickled(line):
    copy = pickle.loads(pickle.dumps(line.set))
    copy(color="blue")
    assert copy.__self__.get_color() == "blue"


@pytest.mark.parametrize("path", AMENDMENTS)
def test_an_amendment_keeps_line_numbers_and_notices_a_changed_library(path):
    old, new = AMENDMENTS[path]
    assert old.count(b"\n") == new.count(b"\n")
    with pytest.raises(ValueError, match="has changed"):
        amended(path, b"something else")
