"""Runs MkDocs on the course, wherever the course is."""

import os
import subprocess
import sys
from pathlib import Path

from valle.errors import BuildError
from valle.runtime.cache import PACKAGE
from valle.runtime.node import node


def course_config() -> Path:
    """The wheel carries the course inside the package; a checkout has it at its root."""
    carried = PACKAGE / "course/mkdocs.yml"
    return carried if carried.is_file() else PACKAGE.parents[1] / "mkdocs.yml"


def generate(folder: Path) -> None:
    """MkDocs empties the folder first, so it must be one made for this."""
    node()
    # -P: a teacher's own markdown.py or random.py in the current folder must not be imported.
    command = [sys.executable, "-P", "-m", "mkdocs", "build"]
    command += ["--config-file", str(course_config()), "--site-dir", str(folder.resolve())]
    if subprocess.run(command, env=os.environ | {"NO_MKDOCS_2_WARNING": "1"}).returncode:
        raise BuildError("The course was not built. The cause is above.")
