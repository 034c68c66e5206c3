"""Which Chromium the tests and the benchmark start, and how."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]
# Stands for a classroom's server: plain HTTP, by a name that is not localhost.
CLASSROOM = "aula.test"


def installed():
    return os.environ.get("VALLE_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def launch_options():
    """Without a Chromium on PATH, Playwright's own is used. No name resolves but the test's."""
    rules = f"MAP {CLASSROOM} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    return {"executable_path": installed(), "args": [f"--host-resolver-rules={rules}"]}


def install():
    """Debian's Chromium where we may install packages, and Playwright's elsewhere."""
    if installed():
        return
    release = Path("/etc/os-release")
    if release.exists() and "\nID=debian" in release.read_text() and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-y", "-qq", "chromium"], check=True)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    install()
