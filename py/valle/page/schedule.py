"""Decides what must run before what, and which outputs have gone out of date."""

from __future__ import annotations

from typing import TYPE_CHECKING

from valle import texts
from valle.page.dom import later
from valle.page.jobs import Rebuild, Run, TableCall
from valle.page.notices import announce
from valle.page.runner import Runner

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from valle.page.cell import Cell
    from valle.page.jobs import Job
    from valle.page.python import Python

# After this long, a screen reader hears that the press was taken.
SILENT_WAIT_MS = 1000


class Schedule:
    def __init__(
        self, python: Python, cells: list[Cell], on_pass: Callable[[Cell], object]
    ) -> None:
        self.cells = cells
        self.on_pass = on_pass
        self.runner = Runner(python, self)
        # Gives a new Python what the cells take for granted: on its page, the reader's table.
        self.groundwork: TableCall | None = None
        self.grounded = False

    def run(self, cell: Cell, mode: str = "run") -> None:
        self._run_together([cell], mode)

    def run_all(self) -> None:
        """Leaves out imported code, whose variables are rebuilt from the last good code."""
        self._run_together([cell for cell in self.cells if not cell.imported])

    def call(self, job: TableCall) -> None:
        self._lay_groundwork()
        self.runner.add(job)

    def stop(self, cell: Cell) -> None:
        self.runner.stop()
        if cell.state != "running":
            cell.set_state("stopped")
            announce(texts.STATES["stopped"])

    def outdate(self, cells: list[Cell]) -> None:
        for cell in cells:
            if not cell.stale and (cell.output.area.hasChildNodes() or not cell.isolated):
                cell.stale = True
                cell.notes.show("stale", texts.STALE, (texts.REFRESH, self.refresh))

    def refresh(self) -> None:
        stale = [cell for cell in self.cells if cell.stale]
        self._run_together([cell for cell in stale if cell.source != cell.harmful])

    def retry(self, jobs: list[Job]) -> None:
        for job in jobs:
            if isinstance(job, Run):
                self.run(job.cell, job.mode)
            elif isinstance(job, TableCall) and job is not self.groundwork:
                self.call(job)

    def forget(self) -> None:
        self.grounded = False
        for cell in self.cells:
            cell.in_python = None

    def ended(self, job: Job, result: dict[str, Any]) -> None:
        done = result["state"] == "done"
        if job is self.groundwork:
            self.grounded = done
        elif isinstance(job, Run):
            self._learn(job, result)
        elif isinstance(job, Rebuild) and "lost" in result:
            job.cell.last_good = job.cell.original
        if job.cell and not job.cell.isolated and result["state"] == "error":
            self._abandon_after(job.cell)
        for waiting in self.runner.waiting():
            if isinstance(waiting, Run) and waiting.cell is job.cell:
                waiting.cell.set_state("queued")
        # Of many runs in a row, a screen reader hears the verdicts and the last.
        if isinstance(job, Run) and (job.mode == "check" or not self.runner.waiting()):
            job.cell.announce_result()

    def _run_together(self, wanted: list[Cell], mode: str = "run") -> None:
        """`wanted` is in the page's order. Each comes after the cells whose variables it sees."""
        if not wanted:
            return
        last = wanted[-1]
        self._lay_groundwork()
        for cell in self.cells[: self.cells.index(last) + 1]:
            if cell in wanted:
                self._enqueue(cell, mode)
            elif not cell.isolated:
                self._require(cell)
        if mode != "slide":
            later(SILENT_WAIT_MS, lambda: announce(texts.STATES["running"]) if last.busy else None)

    def _learn(self, job: Run, result: dict[str, Any]) -> None:
        cell, source = job.cell, str(job.source)
        if result.get("verdict") == "pass":
            self.on_pass(cell)
        if result["state"] == "done":
            cell.in_python = cell.last_good = source
            cell.harmful = None
            cell.notes.clear("rebuilt")
        elif "lost" in result or source != cell.last_good:
            cell.harmful = source
        else:
            cell.in_python = None
        if "lost" in result or result["state"] == "stopped":
            cell.notes.show("run", result.get("lost", texts.STOPPED_KEPT))
        if not cell.isolated and source != cell.behind_later_outputs and result["state"] == "done":
            cell.behind_later_outputs = source
            self.outdate(self.cells[self.cells.index(cell) + 1 :])

    def _abandon_after(self, failed: Cell) -> None:
        cancelled = [job.cell for job in self.runner.cancel_waiting() if job.cell]
        if cancelled and cancelled[-1] is not failed:
            cancelled[-1].notes.show("run", texts.EARLIER_FAILED, (texts.GO_TO_CELL, failed.focus))
            announce(texts.EARLIER_FAILED)

    def _jobs(self) -> list[Job]:
        current = self.runner.current
        return ([current] if current else []) + self.runner.queue

    def _lay_groundwork(self) -> None:
        job = self.groundwork
        if job and not self.grounded and job not in self._jobs():
            self.runner.add(job)

    def _is_coming(self, cell: Cell) -> bool:
        return any(job.cell is cell for job in self._jobs())

    def _require(self, cell: Cell) -> None:
        if self._is_coming(cell):
            return
        if cell.source != cell.harmful:
            if cell.stale or cell.in_python != cell.source:
                self._enqueue(cell, "run")
        elif cell.in_python is None and cell.last_good != cell.harmful:
            self.runner.add(Rebuild(cell))

    def _enqueue(self, cell: Cell, mode: str) -> None:
        """A cell waits at most once, and runs the code that it has when its turn comes."""
        for job in self.runner.waiting():
            if isinstance(job, Run) and job.cell is cell:
                job.mode = mode
                return
        running = self.runner.current
        if isinstance(running, Run) and running.cell is cell:
            if (running.source, running.mode) == (cell.source, mode):
                return
        else:
            cell.set_state("queued")
        self.runner.add(Run(cell, mode))
