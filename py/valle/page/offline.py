"""The page's side of the service worker: it reports the files in use, once Python has loaded."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js
from pyscript.ffi import create_proxy, to_js

from valle.page.dom import absolute, document, later, listen, window

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Message = dict[str, Any]

QUIET_MS = 1000
POLL_MS = 400
BUSY = '#v-status:not([hidden]), [data-cell][data-state="queued"]'


def obstacle() -> str:
    """Why this browser can have no service worker, if it cannot."""
    if not window.isSecureContext:
        return "insecure"
    return "" if js.Boolean(getattr(window.navigator, "serviceWorker", None)) else "blocked"


class Keeper:
    """Talks to web/offline/service-worker.js. `on_status` hears how the whole copy stands."""

    def __init__(self, root: str) -> None:
        self.root = root
        self.on_status: Callable[[Message], object] = lambda _: None
        self.registration: Any = None
        self.outbox: list[Message] = []
        self.poll = 0
        self.workers = window.navigator.serviceWorker
        self.workers.onmessage = create_proxy(lambda event: self._hear(json.loads(event.data)))
        listen(self.workers, "controllerchange", lambda _: self._deliver())

    def send(self, op: str, **details: object) -> None:
        self.outbox.append(dict(details, op=op))
        if self.registration is None:
            registering = self.workers.register(self.root + "sw.js")
            registering.then(create_proxy(self._registered), create_proxy(self._refused))
        else:
            self._deliver()

    def _registered(self, registration: Any = None) -> None:
        # Blockers answer with no registration at all.
        if not js.Boolean(registration):
            self.on_status({"state": "blocked"})
            return
        self.registration = registration
        self._deliver()

    def _refused(self, error: Any) -> None:
        self.outbox = []
        if error.name == "TypeError":
            self.on_status({"state": "absent", "failure": {"cause": "network", "file": "sw.js"}})
        else:
            self.on_status({"state": "blocked"})

    def _deliver(self) -> None:
        # Not the page's controller, which may belong to a copy in a parent folder.
        worker = None if self.registration is None else self.registration.active
        while worker is not None and self.outbox:
            worker.postMessage(json.dumps(self.outbox.pop(0)))

    def _hear(self, status: Message) -> None:
        window.clearInterval(self.poll)
        if status["state"] == "downloading":
            self.poll = window.setInterval(create_proxy(lambda: self.send("follow")), POLL_MS)
        self.on_status(status)


class Visit:
    """Gathers the addresses that the page and its worker fetch, and has their files saved."""

    def __init__(self, keeper: Keeper) -> None:
        self.keeper = keeper
        self.used: set[str] = set()
        self.timer = 0
        self.greeted = False
        self.channel = js.BroadcastChannel.new("el-valle used")
        listen(self.channel, "message", lambda event: self._note(event.data))
        self.channel.postMessage("?")
        self.observer = js.PerformanceObserver.new(create_proxy(self._observed))
        self.observer.observe(to_js({"type": "resource", "buffered": True}))
        listen(document, "visibilitychange", self._leaving)

    def _observed(self, entries: Any, *_: object) -> None:
        for entry in entries.getEntries():
            self._note(entry.name)

    def _note(self, address: str) -> None:
        if address.startswith(self.keeper.root):
            self.used.add(address.split("#")[0])
            self._wait()

    def _leaving(self, _: object) -> None:
        if document.hidden:
            self._report(False)

    def _wait(self) -> None:
        window.clearTimeout(self.timer)
        self.timer = later(QUIET_MS, self._settled)

    def _settled(self) -> None:
        from valle.page.python import saves_data

        if document.querySelector(BUSY) is not None:
            self._wait()
            return
        ahead = not self.greeted and not saves_data()
        if ahead:
            for tag in document.querySelectorAll('img[loading="lazy"], a[download]'):
                self.used.add(absolute(tag.getAttribute("src") or tag.href))
        self._report(ahead)
        if ahead:
            self.keeper.send("resume")
        self.greeted = True

    def _report(self, ahead: bool) -> None:
        self.keeper.send(
            "keep",
            page=window.location.href,
            revision=document.querySelector("[data-revision]").dataset.revision,
            used=list(self.used),
            ahead=ahead,
        )


def start(page: Message) -> None:
    reason = obstacle()
    keeper = None if reason else Keeper(absolute(page["root"]))
    if keeper:
        Visit(keeper)
    for element in document.querySelectorAll("[data-offline]"):
        from valle.page.offline_widget import Widget

        Widget(element, keeper).show({"state": reason or "absent"})
