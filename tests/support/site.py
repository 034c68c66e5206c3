"""Builds of the site for tests."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def mkdocs_build(folder, config=ROOT / "mkdocs.yml"):
    command = [sys.executable, "-m", "mkdocs", "build", "-f", config, "-d", folder]
    environment = os.environ | {"NO_MKDOCS_2_WARNING": "1"}
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=environment)


def build_site(folder, config=ROOT / "mkdocs.yml"):
    done = mkdocs_build(folder, config)
    assert done.returncode == 0, done.stdout + done.stderr
    return folder
