"""Fetches and imports what a page's cells will need, a step at a time."""

import asyncio
import gc
from typing import Any

from valle.worker.warm_ups import warm_up
from valle.worker.workbench import Workbench

# A pause between steps, in which a reader's run can get in.
GIVE_WAY_SECONDS = 0.005
# After a run, the next one is likely to follow at once: a slider, or Shift+Enter again.
REST_SECONDS = 0.3


class Warming:
    """`steps` is the build's plan; `host` is the JavaScript that holds the packs."""

    def __init__(self, bench: Workbench, host: Any) -> None:
        self.bench = bench
        self.host = host
        self.steps: list[dict[str, Any]] = []
        self.ahead: asyncio.Task[None] | None = None

    def packs(self, cell: str | None = None) -> list[int]:
        return [n for step in self.steps if cell in (None, step["cell"]) for n in step["packs"]]

    async def take(self, step: dict[str, Any], ahead: bool) -> bool:
        if not await self.host.ensure(step["packs"], ahead):
            return False
        if step in self.steps:
            self.steps.remove(step)
            self.bench.import_ahead(step.get("module"))
            # Libraries are never garbage, and leaving them out makes each collection quick.
            gc.freeze()
            # A reader who is already waiting gains nothing from a warm-up.
            if ahead and "warm_up" in step:
                warm_up(step["warm_up"])
        return True

    async def prepare(self, cell: str) -> bool:
        """Whether the cell's libraries could be made ready."""
        self.host.show_progress(self.packs(cell))
        self.host.prefetch(self.packs(cell))
        for step in [step for step in self.steps if step["cell"] == cell]:
            if not await self.take(step, ahead=False):
                return False
        return True

    def hold(self) -> None:
        if self.ahead:
            self.ahead.cancel()

    def go_ahead(self, rest: float = REST_SECONDS) -> None:
        self.hold()
        self.ahead = asyncio.create_task(self.work_ahead(rest))

    async def work_ahead(self, rest: float) -> None:
        await asyncio.sleep(rest)
        while self.steps and await self.take(self.steps[0], ahead=True):
            await asyncio.sleep(GIVE_WAY_SECONDS)
