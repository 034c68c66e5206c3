"""Plays a reader's inputs on a lab. Runs in CPython and in MicroPython."""

from valle.labs import create


def replay(name, inputs):
    """The view at the start and after each input, keyed by `<part> <property>`."""
    lab = create(name)
    views = [lab.view()]
    for method, arguments in inputs:
        getattr(lab, method)(*arguments)
        views.append(lab.view())
    return [{" ".join(key): value for key, value in view.items()} for view in views]
