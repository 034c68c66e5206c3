"""Thirty first visits at once to the classroom's launcher, over loopback.

One real browser opens the first lesson and runs it all. Thirty clients then fetch every file that
it fetched, from a launcher that has just started, on six connections each as a browser does.
"""

import gzip
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from support.chromium import launch_options
from support.commands import running
from support.reader import Reader
from valle.classroom import launcher
from valle.commands.bundle import write_zip

PUPILS = 30
CONNECTIONS = 6
LESSON = "regresion-lineal/"


def first_visit(playwright, site):
    """The addresses that the server is asked for, by the page and its workers alike."""
    asked = []

    class Recorder(launcher.Handler):
        def log_request(self, *_):
            asked.append(self.path)

    server = launcher.Server(site, launcher.LOOPBACK, 0)
    server.RequestHandlerClass = Recorder
    with running(server) as port, playwright.chromium.launch(**launch_options()) as browser:
        reader = Reader(browser.new_page(), f"http://127.0.0.1:{port}/").open(LESSON)
        for figure in reader.page.locator("[data-output] img:visible").all():
            figure.scroll_into_view_if_needed()
        reader.run_all()
        assert reader.page.locator('[data-cell][data-state="done"]').count()
        assert not reader.page.locator('[data-cell][data-state="error"]').count()
        assert reader.unexpected() == []
    return list(dict.fromkeys(asked))


@contextmanager
def launched(site, scratch):
    with zipfile.ZipFile(scratch / "el-valle.zip", "w") as archive:
        write_zip(site, archive)
    shutil.unpack_archive(scratch / "el-valle.zip", scratch)
    command = [sys.executable, scratch / "el-valle/iniciar.py", "--puerto=0", "--sin-navegador"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            found = (re.search(rb"localhost:(\d+)", line) for line in process.stdout)
            yield int(next(filter(None, found))[1])
        finally:
            process.terminate()


def fetch(port, expected, bell):
    """One connection's share of a visit: when it ended, its bytes and its failures."""
    size, failures = 0, []
    bell.wait()
    with closing(HTTPConnection(launcher.LOOPBACK, port, timeout=120)) as connection:
        for address, content in expected:
            try:
                connection.request("GET", address, headers={"Accept-Encoding": "gzip"})
                response = connection.getresponse()
                body = response.read()
                size += len(body)
                body = gzip.decompress(body) if response.headers["Content-Encoding"] else body
                if response.status != 200 or body != content:
                    failures.append(f"{address}: status {response.status} or wrong bytes")
            except (OSError, HTTPException) as error:
                failures.append(f"{address}: {error!r}")
    return time.perf_counter(), size, failures


def measure(playwright, site, scratch):
    addresses = first_visit(playwright, site)
    expected = [(a, launcher.file_at(site, a.partition("?")[0]).read_bytes()) for a in addresses]
    shares = [expected[number::CONNECTIONS] for number in range(CONNECTIONS)] * PUPILS
    bell = threading.Barrier(len(shares) + 1)
    with launched(site, scratch) as port, ThreadPoolExecutor(len(shares)) as pool:
        pending = [pool.submit(fetch, port, share, bell) for share in shares]
        bell.wait()
        start = time.perf_counter()
        ends, sizes, failed = zip(*(each.result() for each in pending), strict=True)
    visits = [max(ends[n : n + CONNECTIONS]) - start for n in range(0, len(ends), CONNECTIONS)]
    failures = [failure for each in failed for failure in each]
    print(
        f"A first visit with a full run: {len(addresses)} files, {sum(sizes) / PUPILS / 1e6:.1f} MB"
    )
    print(f"{PUPILS} at once: {PUPILS * len(addresses)} requests, {len(failures)} failed")
    print(f"Median visit {statistics.median(visits):.1f} s, slowest {max(visits):.1f} s")
    return failures


def classroom(arena):
    print("\n### A classroom\n")
    with tempfile.TemporaryDirectory() as folder:
        failures = measure(arena.playwright, arena.site.resolve(), Path(folder))
    assert not failures, failures
