"""The wheel, unpacked far from the checkout, builds the whole course."""

import os
import shutil
import subprocess
import sys

from support.site import ROOT
from valle.runtime.cache import files_under


def stamps(folder):
    return {name: path.stat().st_mtime_ns for name, path in files_under(folder).items()}


def pages(folder):
    return [name for name in files_under(folder) if name.endswith((".html", ".ipynb"))]


def test_the_wheel_builds_the_course_and_writes_nothing_into_itself(tmp_path, site):
    subprocess.run([sys.executable, "-m", "build", "--wheel", "-o", tmp_path, ROOT], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    installed = tmp_path / "installed"
    shutil.unpack_archive(wheel, installed, "zip")
    before = stamps(installed)
    (tmp_path / "markdown.py").write_text("raise SystemExit('a file of the teacher')")

    program = "from valle import cli; print(cli.__file__); cli.main()"
    done = subprocess.run(
        [sys.executable, "-P", "-c", program, "build", "curso"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(installed), "PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True,
        text=True,
    )

    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith(str(installed))
    assert "MkDocs 2" not in done.stderr
    assert stamps(installed) == before
    assert pages(tmp_path / "curso") == pages(site)
