"""Takes jobs to Python one at a time, stops them, and starts Python again when it must."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from valle import texts
from valle.page.dom import later, window
from valle.page.notices import dismiss, notify, show_status
from valle.page.python import blob_address

if TYPE_CHECKING:
    from typing import Any

    from valle.page.jobs import Job
    from valle.page.python import Python
    from valle.page.schedule import Schedule

    Message = dict[str, Any]

STOP_GRACE_MS = 2000
REVOKE_AGAIN_MS = 100
# A shorter wait for libraries needs no words.
QUIET_WAIT_MS = 300


def death_text(reason: str) -> str:
    if "stack" in reason.lower() or "recursion" in reason.lower():
        return texts.DIED_STACK
    return texts.DIED_MEMORY if "memory" in reason.lower() else texts.DIED


class Runner:
    def __init__(self, python: Python, schedule: Schedule) -> None:
        self.python = python
        python.on_trouble = self._trouble
        self.schedule = schedule
        self.queue: list[Job] = []
        self.current: Job | None = None
        # While the current job runs: the address whose revoking stops it.
        self.token: str | None = None
        self.timer = 0

    def add(self, job: Job) -> None:
        self.queue.append(job)
        self.advance()

    def waiting(self) -> list[Job]:
        """The jobs that have not begun."""
        return ([self.current] if self.current and not self.token else []) + self.queue

    def advance(self) -> None:
        if self.current or not self.queue:
            return
        job = self.current = self.queue.pop(0)
        dismiss("python")
        if self.python.started:
            self.timer = later(QUIET_WAIT_MS, lambda: show_status(texts.IMPORTING))
        # Whatever is not a cell needs what the first cell does.
        cell = job.cell.id if job.cell else self.python.page["cells"][0]["id"]
        self.python.request({"op": "prepare", "cell": cell}, lambda reply: self._begin(job, reply))

    def cancel_waiting(self) -> list[Job]:
        cancelled, self.queue = self.waiting(), []
        if not self.token:
            self.current = None
            window.clearTimeout(self.timer)
        for job in cancelled:
            job.cancel()
        return cancelled

    def stop(self) -> None:
        self.cancel_waiting()
        if self.token:
            self._revoke(self.token)
            self.python.send({"op": "reply", "text": None})
            self.timer = self.timer or later(
                STOP_GRACE_MS, lambda: self.restart(texts.WOULD_NOT_STOP, "stopped")
            )
        else:
            self._rest()

    def restart(self, why: str, state: str) -> None:
        """`state` is how a job that was running ends."""
        self._abandon({"state": state, "lost": why})
        notify("restart", why)
        self.python.start()

    def _revoke(self, token: str) -> None:
        """Until the run ends: WebKit can lose a revocation that meets the worker's request."""
        if token == self.token:
            js.URL.revokeObjectURL(token)
            later(REVOKE_AGAIN_MS, lambda: self._revoke(token))

    def _abandon(self, result: Message) -> None:
        self.cancel_waiting()
        self.python.end()
        if self.current:
            self._end(self.current, result)
        self.schedule.forget()

    def _begin(self, job: Job, reply: Message) -> None:
        if job is not self.current:
            return
        window.clearTimeout(self.timer)
        self.timer = 0
        show_status("")
        if not reply["result"]:
            self.cancel_waiting()
            return

        def on_message(message: Message) -> None:
            if message["type"] == "reply":
                self._end(job, message["result"])
            else:
                job.event(message, lambda text: self.python.send({"op": "reply", "text": text}))

        self.token = blob_address("")
        self.python.request(dict(job.begin(), token=self.token), on_message, job.data)

    def _end(self, job: Job, result: Message) -> None:
        js.URL.revokeObjectURL(self.token)
        window.clearTimeout(self.timer)
        self.timer = 0

        def then() -> None:
            if job is self.current:
                self.current = self.token = None
                self.schedule.ended(job, result)
                self.advance()
                self._rest()

        job.end(result, then)

    def _rest(self) -> None:
        if not self.current and self.python.worker is not None:
            self.python.send({"op": "idle"})
            if self.python.started:
                show_status("")

    def _trouble(self, message: Message) -> None:
        if message["type"] == "died" and self.python.started:
            self.restart(death_text(message["reason"]), "error")
            return
        cause = message.get("cause", "start")
        wanted = ([self.current] if self.token and self.current else []) + self.cancel_waiting()
        show_status("")
        if message["type"] != "missing":
            self._abandon({"state": "error"})

        def retry() -> None:
            dismiss("python")
            self.python.start()
            self.schedule.retry(wanted)

        actions = [(texts.RETRY, retry)]
        if cause == "gone":
            actions.append((texts.RELOAD, lambda: window.location.reload()))
        text = texts.LOAD_FAILURES[cause].format(message.get("file") or message["reason"])
        notify("python", text, *actions)
