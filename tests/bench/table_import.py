"""Reading and fitting the reader's table, by size."""

from bench.actions import HEAP, opened
from bench.arena import print_table, seconds
from bench.slowdown import slowed
from support.reader import Reader
from support.table_box import TableBox
from support.tables import flats

SIZES = (1_000, 10_000, 100_000, 200_000)


def measure(box, rows):
    data = flats(rows)
    reading, fitting = seconds(lambda: box.give(data)), seconds(box.fit)
    # WebAssembly memory never shrinks, so its size is the peak so far.
    heap = float(box.reader.cell("datos").run(HEAP))
    box.reader.cell("datos").press("Restaurar")
    with slowed():
        slow = seconds(lambda: box.give(data))
    return [rows, f"{len(data) / 1e6:.1f} MB", reading, slow, fitting, f"{heap:.0f} MB"]


def tables(arena):
    with opened(arena, "tus-datos") as page:
        box = TableBox(Reader(page, page.url).alive())
        measure(box, 100)  # Loads the libraries.
        rows = [measure(box, size) for size in SIZES]
    header = ["Rows", "File", "Reading", "Slowed 4×", "All cells", "Python's heap"]
    print_table("The reader's table, ten columns", header, rows)
