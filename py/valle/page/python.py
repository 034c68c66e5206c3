"""The page's side of its conversation with the Pyodide worker."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js
from pyscript import PyWorker
from pyscript.ffi import create_proxy, to_js

from valle import texts
from valle.page.dom import absolute, later, listen, window
from valle.page.notices import show_status

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Message = dict[str, Any]

ENTRY = "/lib/valle/worker/entry.py"
SILENCE_LIMIT_MS = 30_000
READY_SHOWN_MS = 1500


def blob_address(text: str) -> str:
    return js.URL.createObjectURL(js.Blob.new(js.Array.of(text)))


def saves_data() -> bool:
    return bool(getattr(getattr(window.navigator, "connection", None), "saveData", False))


class Python:
    """`on_trouble` gets each message of type failed, missing or died."""

    def __init__(self, page: Message) -> None:
        self.page = page
        self.on_trouble: Callable[[Message], object] = print
        self.worker: Any = None
        self.started = False
        self.percent = 0
        self.jobs = 0
        self.waiting: dict[int, Callable[[Message], object]] = {}
        self.watchdog = 0

    def start(self) -> None:
        if self.worker is not None:
            return
        page = self.page
        runtime = dict(page["runtime"], base=absolute(page["root"] + "runtime/"))
        address = absolute(page["interpreter"]) + "#" + js.encodeURIComponent(json.dumps(runtime))
        with open(ENTRY) as entry:
            # PyWorker takes the interpreter's address as its version.
            self.worker = PyWorker(blob_address(entry.read()), type="pyodide", version=address)
        self.worker.onerror = create_proxy(self._script_failed)
        self.watchdog = later(SILENCE_LIMIT_MS, lambda: self._never_began("stalled"))
        listen(self.worker, "message", self._receive)
        show_status(texts.DOWNLOADING.format(0), 0)
        self.send({"op": "plan", "steps": page["plan"], "ahead": not saves_data()})

    def end(self) -> None:
        if self.worker is not None:
            self.worker.terminate()
        window.clearTimeout(self.watchdog)
        self.worker, self.started, self.waiting = None, False, {}
        show_status("")

    def send(self, request: Message, data: Any = None) -> None:
        envelope = to_js({"valle": json.dumps(request)})
        envelope.bytes = data
        self.worker.postMessage(envelope)

    def request(
        self, request: Message, on_message: Callable[[Message], object], data: Any = None
    ) -> None:
        """`on_message` gets the request's events, and last its reply."""
        self.start()
        self.jobs += 1
        self.waiting[self.jobs] = on_message
        self.send(dict(request, job=self.jobs), data)

    def _script_failed(self, _: object) -> None:
        # One failure raises several errors, and only the first knows what was waiting.
        self.worker.onerror = create_proxy(lambda _: None)
        fault = window.valleFaultOf(absolute(self.page["interpreter"]))
        fault.then(create_proxy(lambda cause: self._never_began(cause or "damaged")))

    def _never_began(self, cause: str) -> None:
        file = self.page["interpreter"].split("/")[-1]
        self.on_trouble({"type": "failed", "cause": cause, "file": file})

    def _receive(self, event: Any) -> None:
        if not hasattr(event.data, "valle"):
            return
        message = json.loads(event.data.valle)
        kind = message["type"]
        if "job" in message:
            message["png"] = getattr(event.data, "png", None)
            handler = (self.waiting.pop if kind == "reply" else self.waiting.get)(
                message["job"], None
            )
            if handler:
                handler(message)
        elif kind == "download":
            window.clearTimeout(self.watchdog)
            self.percent = message["percent"]
            self._show_progress()
        elif kind == "started":
            self.started = True
            self._show_progress()
        else:
            self.on_trouble(message)

    def _show_progress(self) -> None:
        if self.percent < 100:
            show_status(texts.DOWNLOADING.format(self.percent), self.percent)
        elif not self.started:
            show_status(texts.STARTING)
        elif self.waiting:
            show_status(texts.IMPORTING)
        else:
            show_status(texts.READY, milliseconds=READY_SHOWN_MS)
