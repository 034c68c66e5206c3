"""What no lesson uses is still there, fetched on first use."""

import pytest

USES = {
    "from sklearn.ensemble import RandomForestRegressor as R\n"
    "R(3, random_state=0).fit([[0], [1]], [5, 5]).predict([[0]]).tolist()": "[5.0]",
    "from scipy import stats\nprint(f'{stats.norm.cdf(1.96):.3f}')": "0.975",
    "from sklearn.datasets import load_iris\nload_iris().data.shape": "(150, 4)",
    "plt.figure().add_subplot(projection='3d').plot([0, 1], [0, 1], [0, 1]);": "Guardar",
    r"plt.title(r'$\sum_i \sqrt{\hat{y}_i}$', weight='bold');": "Guardar",
    "with plt.style.context('ggplot'): plt.plot([1, 2])\nplt.style.use('default')": "Guardar",
    "import io\nplt.imshow([[1]]).figure.savefig(png := io.BytesIO())\npng.getvalue()[:4]": "PNG",
    "import decimal\nprint(decimal.Decimal(1) / 8)": "0.125",
    "import sqlite3\nsqlite3.connect(':memory:').execute('select 6 * 7').fetchone()": "(42,)",
    "help(np.mean)": "Compute the arithmetic mean",
    "help(plt.Axes.set)": "xlim: (left: float, right: float)",
    "from numpy.f2py import run_main\nrun_main.__module__": "numpy.f2py.f2py2e",
    "import inspect\nprint(inspect.getsource(np.mean)[-200:])": "_mean(",
    "import sklearn.metrics\nsklearn.metrics.pairwise.cosine_similarity([[2]]).tolist()": "[[1.0]]",
}
EVERYTHING = """
import importlib, pickle, scipy
from sklearn.utils import all_estimators
from valle.worker.deferred import pending

for name in scipy.submodules:
    if name != "odr":
        importlib.import_module("scipy." + name)
estimators = [estimator for _, estimator in all_estimators()]
assert pickle.loads(pickle.dumps(estimators)) == estimators
resolved = set()
while modules := pending.keys() - resolved:
    for module in modules:
        for name in pending[module]:
            getattr(importlib.import_module(module), name)
    resolved |= modules
len(estimators) > 200, len(resolved) > 200
"""


@pytest.fixture(scope="module")
def cell(lasting_reader):
    cell = lasting_reader.open("regresion-lineal/").cell("datos")
    cell.run()
    return cell


@pytest.mark.parametrize(("source", "expected"), USES.items())
def test_an_unplanned_use_works(cell, source, expected):
    assert expected in cell.run(source)
    assert cell.output.locator(".v-warning").count() == 0


def test_every_deferred_import_resolves(cell):
    assert cell.run(EVERYTHING).endswith("(True, True)")
