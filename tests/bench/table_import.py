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

SIZES = (1_000, 10_000, 100_000)
# WebAssembly memory never shrinks, so its size is the peak so far.
HEAP = "import pyodide_js\nprint(pyodide_js._module.HEAPU8.length / 2**20)"


def seconds(action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - start


def measure(box, rows):
    data = flats(rows)
    reading = seconds(box.give, data)
    fitting = seconds(box.fit)
    heap = float(box.reader.cell("datos").run(HEAP))
    box.reader.cell("datos").press("Restaurar")
    return f"| {rows} | {len(data) / 2**20:.2f} | {reading:.1f} | {fitting:.1f} | {heap:.0f} |"


def main(site):
    with Host({"/": site}) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        box = TableBox(Reader(browser.new_page(), host.url).open("tus-datos/"))
        measure(box, 100)  # Loads the libraries.
        print("| Rows | File, MB | Read, s | All cells, s | Python's heap, MB |")
        for rows in SIZES:
            print(measure(box, rows), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
