#!/usr/bin/env python3
"""`iniciar.py --aula`, for a double click. The zip carries this file as iniciar-aula.py."""

import runpy
import sys
from pathlib import Path

if __name__ == "__main__":
    sys.argv.append("--aula")
    runpy.run_path(str(Path(__file__).with_name("iniciar.py")), run_name="__main__")
