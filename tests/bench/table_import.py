"""Times reading and fitting a table in the browser, by size.

PYTHONPATH=tests python tests/bench/table_import.py public
"""

import sys
import time

from playwright.sync_api import sync_playwright

from support.chromium import launch_options
from support.host import Host
from support.reader import Reader
from support.table_box import TableBox
from support.tables import flats

SIZES = (1_000, 10_000, 100_000, 200_000)
# WebAssembly memory never shrinks, so its size is the peak so far.
HEAP = "import pyodide_js\nprint(pyodide_js._module.HEAPU8.length / 2**20)"


def timed(browser, action):
    """Seconds on the clock and of the page's CPU, which a busy machine disturbs less."""
    session = browser.new_browser_cdp_session()

    def cpu():
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return sum(process["cpuTime"] for process in processes if process["type"] == "renderer")

    cpu_before, before = cpu(), time.perf_counter()
    action()
    return f"{time.perf_counter() - before:.1f} ({cpu() - cpu_before:.1f})"


def measure(browser, box, rows):
    data = flats(rows)
    reading = timed(browser, lambda: box.give(data))
    fitting = timed(browser, box.fit)
    heap = float(box.reader.cell("datos").run(HEAP))
    box.reader.cell("datos").press("Restaurar")
    return f"| {rows} | {len(data) / 2**20:.2f} | {reading} | {fitting} | {heap:.0f} |"


def main(site):
    with Host({"/": site}) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        box = TableBox(Reader(browser.new_page(), host.url).open("tus-datos/"))
        measure(browser, box, 100)  # Loads the libraries.
        print("| Rows | File, MB | Read, s (CPU) | All cells, s (CPU) | Python's heap, MB |")
        for rows in SIZES:
            print(measure(browser, box, rows), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
