"""The code that gives ordinary Jupyter what the site gives a lesson's cells."""

import textwrap

from valle.kernel.tables.sample import sample_file
from valle.lesson.model import Lesson
from valle.lesson.taught import taught_functions
from valle.runtime.cache import PACKAGE

# The site's figures are transparent, for its dark theme, and drawn for dense screens.
ON_PAPER = {"figure.facecolor": "white", "axes.facecolor": "white", "figure.dpi": "110"}

SETUP = '''\
# Preparación del cuaderno: ejecútala una vez, antes que las demás.
import matplotlib.pyplot as plt
from IPython import get_ipython
from IPython.core.magic import register_cell_magic

plt.rcParams.update({{
{style}
}})


@register_cell_magic
def aparte(linea, celda):
    """Ejecuta la celda en una copia de las variables. Si falla, el cuaderno sigue."""
    import contextlib
    import copy
    import re

    variables = get_ipython().user_ns
    originales = {{n: v for n, v in variables.items() if not n.startswith("_")}}
    copias = {{}}
    for nombre in originales.keys() & re.findall(r"\\w+", celda):
        if not type(variables[nombre]).__module__.startswith("matplotlib"):
            with contextlib.suppress(Exception):  # un módulo no se puede copiar
                variables[nombre] = copy.deepcopy(variables[nombre], copias)
    try:
        with plt.rc_context():
            get_ipython().run_cell(celda)
    finally:
        for nombre in variables.keys() - originales.keys():
            if not nombre.startswith("_"):
                del variables[nombre]
        variables.update(originales)'''

REGRESION = '''


def crear_regresion():
    """Las funciones del curso, para que `from regresion import ...` las encuentre."""
    import sys
    import types

    import numpy as np

{functions}

    sys.modules["regresion"] = types.ModuleType("regresion")
    vars(sys.modules["regresion"]).update(locals())


crear_regresion()'''

SAMPLE_TABLE = '''\
import io

import pandas as pd

ejemplo = """\\
{rows}
"""
datos = pd.read_csv(io.StringIO(ejemplo), sep=";", decimal=",")

# Para usar tu tabla, quita el # de una de estas líneas y pon el nombre de tu archivo.
# datos = pd.read_csv("mi_tabla.csv")
# datos = pd.read_csv("mi_tabla.csv", sep=";", decimal=",")
# datos = pd.read_excel("mi_tabla.xlsx")  # necesita openpyxl'''


def figure_style() -> dict[str, str]:
    lines = (PACKAGE / "kernel/matplotlibrc").read_text(encoding="utf-8").splitlines()
    settings = (line.partition(": ") for line in lines if line and not line.startswith("#"))
    return {name: value for name, _, value in settings} | ON_PAPER


def setup_source(lesson: Lesson) -> str:
    style = "\n".join(f"    {name!r}: {value!r}," for name, value in figure_style().items())
    source = SETUP.format(style=style)
    if any("regresion" in f"{cell.source} {cell.exercise}" for cell in lesson.cells):
        # All of it, since the reader's edits may import more than the lesson does.
        functions = "\n\n".join(taught_functions().values())
        source += REGRESION.format(functions=textwrap.indent(functions, "    "))
    return source


def sample_table_source() -> str:
    _title, *rows = sample_file().decode("utf-8-sig").replace(" %", "").splitlines()
    return SAMPLE_TABLE.format(rows="\n".join(rows))
