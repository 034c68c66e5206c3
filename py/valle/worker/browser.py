"""The worker's side of its conversation with the page.

Each request is JSON with an `op`. One with a `job` number gets events, and last a `reply`.
"""

import asyncio
import gc
import json
import signal
from typing import Any

import js
import valle_host as host
from pyodide.ffi import run_sync

from valle.worker.warming import Warming
from valle.worker.workbench import Workbench

Message = dict[str, Any]

STOPPED = {"state": "stopped"}


def post(message: Message, png: bytes | None = None) -> None:
    host.post(json.dumps(message), png)


class Worker:
    def __init__(self) -> None:
        # input() must wait for the page in the middle of a run, which takes JSPI.
        ask = self.ask if hasattr(js.WebAssembly, "Suspending") else None
        self.bench = Workbench(self.emit, ask, self.pause)
        self.warming = Warming(self.bench, host)
        self.may_go_ahead = False
        self.running: Message = {}
        self.figures_shown = 0
        self.answer: asyncio.Future[str | None] | None = None
        signal.signal(signal.SIGUSR1, lambda *_: self.bench.session.flush())
        post({"type": "started"})

    def receive(self, event: Any) -> None:
        request = json.loads(event.data.valle)
        if request["op"] == "call" and event.data.bytes:
            request["arguments"]["data"] = event.data.bytes.to_bytes()
        asyncio.ensure_future(self.serve(request))

    async def serve(self, request: Message) -> None:
        try:
            result = await getattr(self, request["op"])(request)
        except Exception as error:
            post({"type": "died", "reason": repr(error)})
        else:
            if "job" in request:
                post({"type": "reply", "job": request["job"], "result": result})
            if request["op"] == "run":
                gc.collect()  # A figure is a web of cycles, best freed while nobody waits.

    async def plan(self, request: Message) -> None:
        self.warming.steps = request["steps"]
        self.may_go_ahead = request["ahead"]
        if self.may_go_ahead:
            host.prefetch(self.warming.packs())
            self.warming.go_ahead(rest=0)

    async def idle(self, request: Message) -> None:
        if self.may_go_ahead:
            self.warming.go_ahead()

    async def prepare(self, request: Message) -> bool:
        self.warming.hold()
        return await self.warming.prepare(request["cell"])

    async def run(self, request: Message) -> Message:
        session = self.bench.session
        cell, source, exercise = request["cell"], request["source"], request.get("exercise")
        if exercise:
            return self.stoppable(request, lambda: session.check(cell, source, exercise))
        return self.stoppable(request, lambda: session.run(cell, source, request["isolated"]))

    async def call(self, request: Message) -> Message:
        def progress(*details: object) -> None:
            post({"type": "progress", "job": request["job"], "details": details})

        def work() -> Message:
            value = self.bench.call_table(request["name"], request["arguments"], progress)
            return {"state": "done", "value": value}

        return self.stoppable(request, work)

    async def complete(self, request: Message) -> list[dict[str, str]]:
        return self.bench.session.complete(request["text"])

    async def reply(self, request: Message) -> None:
        if self.answer and not self.answer.done():
            self.answer.set_result(request["text"])

    def stoppable(self, request: Message, work: Any) -> Message:
        self.running, self.figures_shown = request, 0
        try:
            try:
                host.watch(request["token"])
                return work()
            finally:
                host.watch(None)
        except KeyboardInterrupt:
            host.watch(None)
            return STOPPED

    def emit(self, output: Message) -> None:
        alt = ""
        if output["kind"] == "figure":
            alt = "".join(self.running.get("alts", [])[self.figures_shown :][:1])
            self.figures_shown += 1
        html = self.bench.render(output, alt=alt)
        post({"type": "output", "job": self.running["job"], "html": html}, output.get("png"))

    def ask(self, prompt: str) -> str:
        self.answer = asyncio.get_running_loop().create_future()
        post({"type": "ask", "job": self.running["job"], "prompt": prompt})
        # The event loop runs while we wait, and an interrupt must not land in it.
        host.watch(None)
        text = run_sync(self.answer)
        host.watch(self.running["token"])
        if text is None:
            raise KeyboardInterrupt
        return text

    def pause(self) -> None:
        if host.was_stopped():
            raise KeyboardInterrupt
