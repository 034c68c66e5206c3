"""The spelling check sees the prose, and only the prose."""

import re
import shutil
import subprocess

import pytest

from support.site import ROOT

CSPELL = shutil.which("cspell", path=ROOT / "node_modules/.bin")
PAGE = """# La regresion

Con `funcion`, $\\mathrm{media} + sqrt$ y {{= perdida:.2f }}, la perdida [baja](mas-alla.md).

```python
#| id: grafico
#| alt: Una parabola.
numero = prediccion
```

Despues, *overfitting*{lang=en}.
"""


@pytest.mark.skipif(not CSPELL, reason="`npm ci` installs cspell")
def test_a_missing_accent_is_caught_outside_code_and_formulas():
    command = [CSPELL, "--no-progress", "stdin://site/ejemplo.md"]
    done = subprocess.run(command, input=PAGE, cwd=ROOT, capture_output=True, encoding="utf-8")
    found = re.findall(r"word \((\w+)\)", done.stdout)
    assert (done.returncode, found) == (1, ["regresion", "perdida", "parabola", "Despues"])
