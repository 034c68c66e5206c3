"""«Descargar el curso»: shows how the whole copy stands, and passes on the reader's presses."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyscript.ffi import create_proxy

from valle.page.dom import listen, rescue_focus, window
from valle.texts import LOAD_FAILURES
from valle.texts import offline as words

if TYPE_CHECKING:
    from typing import Any

    from valle.page.offline import Keeper, Message

MAIN_LABELS = {
    "absent": words.DOWNLOAD,
    "downloading": words.PAUSE,
    "paused": words.CONTINUE,
    "outdated": words.UPDATE,
}


def megabytes(size: int) -> int:
    return round(size / 1_000_000)


def failure_text(failure: Message) -> str:
    cause = failure["cause"]
    if cause in LOAD_FAILURES:
        return LOAD_FAILURES[cause].format(failure["file"])
    return words.NO_ROOM if cause == "quota" else words.UNAVAILABLE["blocked"]


class Widget:
    def __init__(self, root: Any, keeper: Keeper | None) -> None:
        self.root = root
        self.main, self.remove, self.message, self.progress = [
            root.querySelector('[data-part="%s"]' % name)
            for name in ("main", "remove", "message", "progress")
        ]
        self.status: Message = {}
        self.last_press = ""
        self.persistent = False
        if keeper:
            keeper.on_status = self.show
            self.main.disabled = False
            listen(self.main, "click", lambda _: self._press_main(keeper))
            listen(self.remove, "click", lambda _: self._press(keeper, "remove"))
            listen(window, "online", lambda _: self._reconnected(keeper))
            self._ask_storage("persisted")
            if keeper.workers.controller is not None:
                keeper.send("status")

    def show(self, status: Message) -> None:
        self.status = status
        state = status["state"]
        if state == "absent" and self.last_press == "pause":
            state = "paused"
        self.root.dataset.state = state
        self.root.toggleAttribute("data-failed", bool(status.get("failure")))
        text = self._text(state, status.get("failure"))
        if self.message.textContent != text:
            self.message.textContent = text
        self._offer(self.main, state in MAIN_LABELS)
        self.main.textContent = MAIN_LABELS.get(state, "")
        self._offer(self.remove, state in ("paused", "outdated", "whole"))
        self.progress.hidden = state not in ("downloading", "paused")
        if not self.progress.hidden:
            saved, total = status["saved"], status["total"]
            self.progress.firstElementChild.value = saved / (total or 1)
            figures = words.PROGRESS.format(megabytes(saved), megabytes(total))
            self.progress.lastElementChild.textContent = figures

    def _offer(self, button: Any, offered: bool) -> None:
        if not offered:
            rescue_focus(button, self.message)
        button.hidden = not offered

    def _text(self, state: str, failure: Message | None) -> str:
        if state in words.UNAVAILABLE:
            return words.UNAVAILABLE[state]
        if failure:
            kept = "" if state == "absent" else " " + words.STATES[state]
            return failure_text(failure) + kept
        if state == "absent" and self.last_press == "remove":
            return words.REMOVED
        if state == "whole" and not self.persistent:
            return words.STATES[state] + " " + words.MAY_BE_EVICTED
        return words.STATES[state]

    def _press(self, keeper: Keeper, op: str) -> None:
        self.last_press = op
        keeper.send(op)

    def _press_main(self, keeper: Keeper) -> None:
        if self.status["state"] == "downloading":
            self._press(keeper, "pause")
            return
        self._ask_storage("persist")
        self._press(keeper, "download")

    def _reconnected(self, keeper: Keeper) -> None:
        if self.status.get("failure"):
            keeper.send("resume")

    def _ask_storage(self, question: str) -> None:
        def answered(persistent: bool) -> None:
            self.persistent = persistent

        # Some builds of WebKit have service workers but no storage manager.
        if hasattr(window.navigator, "storage"):
            getattr(window.navigator.storage, question)().then(create_proxy(answered))
