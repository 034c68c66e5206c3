"""The least that shows a cell's text and figures."""

import contextlib
import io
import os
import sys
import warnings

from pyodide.code import eval_code

os.environ["MPLBACKEND"] = "agg"
warnings.simplefilter("ignore")
variables = {}


def run(source, isolated=False):
    text = io.StringIO()
    with contextlib.redirect_stdout(text):
        value = eval_code(source, dict(variables) if isolated else variables)
        if value is not None:
            print(repr(value))
    figures = []
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        for number in pyplot.get_fignums():
            png = io.BytesIO()
            pyplot.figure(number).savefig(png, format="png")
            figures.append(png.getvalue())
        pyplot.close("all")
    return [text.getvalue(), *figures]
