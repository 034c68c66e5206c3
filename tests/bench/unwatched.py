"""A visit with no DevTools attached, as a reader makes it.

With Playwright attached, each JavaScript error records its stack, which slows Pyodide's linker.
So the host adds the driver to the page, and the page reports on its console.
"""

import json
import re
import subprocess
import threading
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch
from urllib.parse import urlsplit

from bench.arena import HERE, SETTLE_MS
from support.chromium import launch_options

FLAGS = [
    "--headless",
    "--no-sandbox",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-extensions",
    "--enable-logging=stderr",
    "--window-size=1280,800",
    # Keeps a headless browser open. Nothing connects to it.
    "--remote-debugging-port=0",
]
LIMIT_SECONDS = 300
DOOR = "/door.html"


@contextmanager
def driving(host, url, cell_ids):
    """While this lasts, the page at `url` runs its cells, and the door leads there after a wait."""
    address, file_at = urlsplit(url).path, host.file_at
    driver = (HERE / "driver.js").read_text()
    script = f"<script>{driver};runAndReport({json.dumps(cell_ids)})</script>"
    page = file_at(address).read_text(encoding="utf-8")
    texts = {
        address: re.sub("<meta charset.*?>", lambda meta: meta[0] + script, page, count=1),
        DOOR: f"<script>setTimeout(() => location.assign('{url}'), {SETTLE_MS})</script>",
    }
    with TemporaryDirectory() as folder:
        files = {name: Path(folder, f"{number}.html") for number, name in enumerate(texts)}
        for name, text in texts.items():
            files[name].write_text(text, encoding="utf-8")
        with patch.object(host, "file_at", lambda name: files.get(name) or file_at(name)):
            yield


def report_of_visit(arena, host, profile):
    """Starts a browser at the door, and gives what the driver reports."""
    options = launch_options()
    program = options["executable_path"] or arena.playwright.chromium.executable_path
    command = [program, *FLAGS, *options["args"], f"--user-data-dir={profile}", host.origin + DOOR]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as browser:
        limit = threading.Timer(LIMIT_SECONDS, browser.kill)
        limit.start()
        try:
            reports = (re.search("REPORT(.*)END", line) for line in browser.stderr)
            report = json.loads(next(filter(None, reports))[1])
        finally:
            limit.cancel()
            browser.terminate()
            browser.communicate()
    assert "error" not in report, report["error"]
    return report
