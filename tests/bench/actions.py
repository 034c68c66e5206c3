"""What a reader waits for once the page is open."""

import statistics
import tempfile
import time
from contextlib import contextmanager, nullcontext

from bench.arena import LESSONS, SLOW, address, lesson_cells, print_table, timed_run
from bench.slowdown import at_both_speeds, renderers
from bench.startup import FLAGSHIP, WHO, time_row
from support.lessons import PAGES, lesson
from support.reader import Cell

HEAP = "import pyodide_js\nprint(pyodide_js._module.HEAPU8.length / 1e6)"


@contextmanager
def opened(arena, name, who="ours", **network):
    with (
        arena.host(**network) as host,
        tempfile.TemporaryDirectory() as profile,
        arena.browser(profile) as page,
    ):
        host.compress_all()
        page.goto(address(host, who, name))
        yield page


def patient(arena):
    """A reader who spends 20 s before the first cell and 10 s on each, at 10 Mbit/s."""
    waits = {}
    with opened(arena, FLAGSHIP, **SLOW) as page:
        page.wait_for_timeout(10_000)
        for cell in lesson_cells(FLAGSHIP):
            Cell(page, cell.id).root.scroll_into_view_if_needed()
            page.wait_for_timeout(10_000)
            waits[cell.id] = timed_run(page, cell.id), timed_run(page, cell.id)
    worst = sorted(waits.items(), key=lambda item: item[1][1] - item[1][0])[:5]
    rows = [[name, *(f"{s:.2f} s" for s in (a, b, a - b))] for name, (a, b) in worst]
    print_table(
        "A patient reader's five worst cells", ["Cell", "First run", "Again", "Extra"], rows
    )


def heap(page, who):
    if who == "peer":
        return float(page.evaluate("source => runSource({source})", HEAP))
    cell = Cell(page, "apartados")
    megabytes = float(cell.run(HEAP))
    cell.press("Restaurar")
    return megabytes


def reruns(arena):
    times, memory = {}, {}
    for who in WHO:
        with opened(arena, FLAGSHIP, who) as page:
            for cell in lesson_cells(FLAGSHIP):
                timed_run(page, cell.id)
            memory[who] = [heap(page, who)]
            resident = max(process.memory_info().rss for process in renderers()) / 1e6
            times[who] = [timed_run(page, "datos") for _ in range(200)]
            memory[who] += [heap(page, who), resident]
    labels = [
        "Python's heap after the lesson",
        "After 200 re-runs",
        "The whole tab after the lesson",
    ]
    rows = [time_row("Re-running a plot", *(statistics.median(times[who]) for who in WHO))]
    for label, ours, peer in zip(labels, *memory.values(), strict=True):
        rows.append([label, f"{ours:.0f} MB", f"{peer:.0f} MB", f"{ours / peer:.0%}"])
    print_table("Re-runs and memory", ["", "El Valle", "Peer", "Ratio"], rows)


def sliders(arena):
    rows = []
    for name in PAGES:
        cells = [cell for cell in lesson(name).cells if cell.controls]
        with opened(arena, name) if cells else nullcontext() as page:
            for cell in cells:
                root = Cell(page, cell.id).root
                root.scroll_into_view_if_needed()
                timed_run(page, cell.id)
                page.wait_for_timeout(4000)

                def slide(number, root=root):
                    return (
                        root.evaluate("(cell, share) => timeSlide(cell, share)", number / 6) / 1000
                    )

                rows.append(at_both_speeds(f"{name}: {cell.id}", slide, repeats=7))
    print_table("Slider cells, from a move to its picture", ["Cell", "Time", "Slowed 4×"], rows)


def checks(arena):
    """Every exercise's solution, once the lesson's own cells have run."""
    rows = []
    for name in LESSONS:
        with opened(arena, name) as page:
            timed_run(page, lesson_cells(name)[-1].id)
            for cell in (cell for cell in lesson(name).cells if cell.exercise):
                Cell(page, cell.id).write(cell.exercise["solution"])

                def check(_, cell=cell):
                    return timed_run(page, cell.id, "check")

                rows.append(at_both_speeds(f"{name}: {cell.id}", check, repeats=1))
    rows.sort(key=lambda row: int(row[1].split()[0]))
    label = f"Comprobar, from the quickest of {len(rows)} exercises"
    print_table(label, ["Exercise", "First check", "Again, slowed 4×"], rows)


def small_waits(arena):
    with opened(arena, FLAGSHIP) as page:
        cell = Cell(page, "residuos")
        timed_run(page, lesson_cells(FLAGSHIP)[-1].id)

        def complete(_):
            cell.write("np")
            return page.evaluate("timeTyping('.', '.cm-tooltip-autocomplete')") / 1000

        def stop(source):
            cell.write(f"print('ya')\n{source}").press("Ejecutar").wait("running")
            page.wait_for_timeout(330)
            return cell.root.evaluate("cell => timeStop(cell)") / 1000

        rows = [
            at_both_speeds("Completion after `np.`", complete),
            at_both_speeds("Detener, in a loop", lambda _: stop("while True: pass")),
            at_both_speeds("Detener, in native code", lambda _: stop("sum(iter(int, 1))"), 1),
        ]
        cell.press("Restaurar")
        following = page.url.replace(FLAGSHIP, "generalizacion")

        def search(number):
            page.goto(following.replace("generalizacion", "glosario") + f"?{number}")
            page.locator("html.v-live").wait_for(state="attached")
            page.get_by_role("button", name="Buscar").click()
            return page.evaluate("timeTyping('perdida', '#v-search li')") / 1000

        def next_lesson(_):
            page.goto(following, wait_until="commit")
            return page.evaluate("id => timeCell(id)", lesson_cells("generalizacion")[0].id) / 1000

        rows.append(at_both_speeds("Search, from opening it to results", search))
        rows.append(at_both_speeds("The next lesson, to its first result", next_lesson, 3))

        page.goto(page.url.replace("generalizacion/", ""))
        start = time.perf_counter()
        page.get_by_role("button", name="Descargar el curso").click()
        page.locator("[data-offline][data-state=whole]").wait_for(timeout=300_000)
        rows.append(["Descargar el curso", f"{time.perf_counter() - start:.1f} s", ""])
    print_table("Other waits", ["Action", "Time", "Slowed 4×"], rows)


def labs(arena):
    drags = [
        ("", "bola", "ball"),
        (FLAGSHIP, "valle", "ball"),
        (FLAGSHIP, "valle", "point-7"),
        ("derivadas", "pendiente", "point"),
        ("verosimilitud", "campanas", "sigma-slider"),
        ("lasso", "geometria", "optimum"),
    ]
    rows = []
    for name, lab, part in drags:
        with opened(arena, name or ".") as page:
            handle = page.locator(f'[data-lab={lab}][data-live] [data-part="{part}"]')
            handle.hover()
            page.wait_for_timeout(12_000 if name else 0)
            page.mouse.down()
            devtools = page.context.new_cdp_session(page)
            rows.append([f"{lab}: {part}"])
            for rate in (1, 4):
                devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})
                rows[-1].append(f"{handle.evaluate('handle => dragRate(handle)'):.0f}")
    print_table("Dragging, in frames a second", ["Lab", "Rate", "Slowed 4×"], rows)
