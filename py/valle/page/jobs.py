"""The things that wait their turn for Python."""

from __future__ import annotations

from typing import TYPE_CHECKING

from valle import texts

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from valle.page.cell import Cell

    Message = dict[str, Any]


class Job:
    """Its methods are called in the order they stand here. `cancel` can come at any point."""

    cell: Cell | None = None
    data: Any = None

    def begin(self) -> Message:
        """The request to send, now that Python is ready for it."""
        raise NotImplementedError

    def event(self, message: Message, answer: Callable[[str], object]) -> None:
        pass

    def end(self, result: Message, then: Callable[[], object]) -> None:
        then()

    def cancel(self) -> None:
        pass


class Run(Job):
    """`mode` is run, check, or slide for a run that a control asked for."""

    cell: Cell

    def __init__(self, cell: Cell, mode: str) -> None:
        self.cell = cell
        self.mode = mode
        self.source: str | None = None

    def begin(self) -> Message:
        cell = self.cell
        self.source = cell.source
        cell.notes.clear("run", "stale")
        cell.stale = False
        cell.mark_line(None)
        cell.root.removeAttribute("data-verdict")
        cell.output.begin(at_once=self.mode == "slide")
        cell.set_state("running")
        request = {"op": "run", "cell": cell.id, "source": cell.source, "isolated": cell.isolated}
        request["alts"] = cell.alts if self.mode == "slide" or cell.source == cell.original else []
        request["exercise"] = cell.exercise if self.mode == "check" else None
        return request

    def event(self, message: Message, answer: Callable[[str], object]) -> None:
        if message["type"] == "ask":
            self.cell.output.ask(message["prompt"], answer)
        else:
            self.cell.output.add(message["html"], message["png"])

    def end(self, result: Message, then: Callable[[], object]) -> None:
        def shown() -> None:
            cell = self.cell
            if cell.source == self.source:
                cell.mark_line(result.get("line"))
            if result.get("verdict"):
                cell.root.dataset.verdict = result["verdict"]
            cell.set_state(result["state"])
            then()

        self.cell.output.end(shown)

    def cancel(self) -> None:
        self.cell.set_state(self.cell.resting_state)


class Rebuild(Job):
    """Makes a cell's variables from its last good code, and leaves the cell as it looks."""

    cell: Cell

    def __init__(self, cell: Cell) -> None:
        self.cell = cell

    def begin(self) -> Message:
        return {"op": "run", "cell": self.cell.id, "source": self.cell.last_good, "isolated": False}

    def event(self, message: Message, answer: Callable[[str], object]) -> None:
        if message["type"] == "ask":
            answer("")

    def end(self, result: Message, then: Callable[[], object]) -> None:
        if result["state"] == "done":
            self.cell.in_python = self.cell.last_good
            self.cell.notes.show("rebuilt", texts.USED_GOOD_VERSION)
        then()


class TableCall(Job):
    """A call to kernel/tables/service.py. `data` is a Uint8Array, passed as its `data`."""

    def __init__(
        self,
        name: str,
        arguments: Message,
        data: Any = None,
        on_end: Callable[[Message], object] | None = None,
        on_progress: Callable[..., object] | None = None,
    ) -> None:
        self.request = {"op": "call", "name": name, "arguments": arguments}
        self.data = data
        self.on_end = on_end
        self.on_progress = on_progress

    def begin(self) -> Message:
        return self.request

    def event(self, message: Message, answer: Callable[[str], object]) -> None:
        if self.on_progress:
            self.on_progress(*message["details"])

    def end(self, result: Message, then: Callable[[], object]) -> None:
        if self.on_end:
            self.on_end(result)
        then()

    def cancel(self) -> None:
        self.end({"state": "stopped"}, lambda: None)
