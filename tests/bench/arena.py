"""Our site and the peer on one kind of host, and fresh browsers to visit them with."""

import json
import shutil
import statistics
import time
import zipfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from support.chromium import launch_options
from support.host import Host
from support.lessons import PAGES, ROOT, lesson
from valle.kernel.figures import DPI
from valle.runtime.node import node_modules
from valle.runtime.wheels import official_wheels

HERE = Path(__file__).parent
# The browser's own start-up is nobody's cost.
SETTLE_MS = 1500
SLOW = {"bits_per_second": 10_000_000, "latency": 0.04}
# The peer has no table import, so it cannot run that page.
LESSONS = [name for name in PAGES if lesson(name).cells and "table" not in lesson(name).widgets]


def lesson_cells(name):
    return [cell for cell in lesson(name).cells if not cell.exercise and not cell.raises]


def build_peer(folder):
    shutil.copytree(node_modules() / "pyodide", folder)
    shutil.copytree(official_wheels(), folder, dirs_exist_ok=True)
    for name in ("peer-worker.js", "peer_kernel.py"):
        shutil.copy(HERE / name, folder)
    for name in LESSONS:
        cells = {c.id: {"source": c.source, "isolated": c.isolated} for c in lesson_cells(name)}
        (folder / f"{name}.json").write_text(json.dumps(cells))
        page = (HERE / "peer.html").read_text().replace("cells.json", f"{name}.json")
        (folder / f"{name}.html").write_text(page)
    # The same style and resolution, so that both draw the same picture.
    style = (ROOT / "py/valle/kernel/matplotlibrc").read_text(encoding="utf-8")
    (folder / "matplotlibrc").write_text(f"{style}\nsavefig.dpi: {DPI}\n", encoding="utf-8")
    with zipfile.ZipFile(folder / "regresion.zip", "w") as archive:
        for path in (ROOT / "py/regresion").glob("*.py"):
            archive.write(path, f"regresion/{path.name}")
    return folder


@dataclass
class Arena:
    playwright: object
    site: Path
    peer: Path
    rounds: int

    def host(self, **network):
        return Host({"/curso/": self.site, "/peer/": self.peer}, **network)

    @contextmanager
    def browser(self, profile):
        """A page in a browser that has just started. Its profile outlives it."""
        options = launch_options() | {"viewport": {"width": 1280, "height": 800}}
        with self.playwright.chromium.launch_persistent_context(profile, **options) as context:
            context.add_init_script(path=HERE / "driver.js")
            page = context.pages[0]
            page.wait_for_timeout(SETTLE_MS)
            yield page


def address(host, who, name):
    return host.origin + (f"/peer/{name}.html" if who == "peer" else f"/curso/{name}/")


def timed_run(page, cell_id, action="run"):
    script = """async ([id, action]) => {
        const start = performance.now();
        return (await timeCell(id, action)) - start;
    }"""
    return page.evaluate(script, [cell_id, action]) / 1000


def seconds(action):
    start = time.perf_counter()
    action()
    return f"{time.perf_counter() - start:.1f} s"


def medians(samples):
    return {key: statistics.median(sample[key] for sample in samples) for key in samples[0]}


def print_table(title, header, rows):
    print(f"\n### {title}\n")
    for row in [header, ["---"] * len(header), *rows]:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
