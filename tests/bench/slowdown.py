"""A processor four times slower, for workers too."""

import statistics
import threading
import time
from contextlib import contextmanager, nullcontext

import psutil


def renderers():
    children = psutil.Process().children(recursive=True)
    alive = (child for child in children if child.status() != psutil.STATUS_ZOMBIE)
    return [child for child in alive if "--type=renderer" in " ".join(child.cmdline())]


@contextmanager
def slowed():
    """Lets our browser's pages run a quarter of the time. DevTools' throttle misses workers."""
    processes, done = renderers(), threading.Event()

    def throttle():
        while not done.is_set():
            for signal, seconds in (("suspend", 0.006), ("resume", 0.002)):
                for process in processes:
                    if process.is_running():
                        getattr(process, signal)()
                time.sleep(seconds)

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def at_both_speeds(label, measure, repeats=5):
    """A row of medians in milliseconds. `measure` takes the repeat's number and gives seconds."""
    row = [label]
    for speed in (nullcontext, slowed):
        with speed():
            row.append(f"{statistics.median(map(measure, range(repeats))) * 1000:.0f} ms")
    return row
