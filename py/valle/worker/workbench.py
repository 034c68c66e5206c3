"""A kernel session as the build and the browser both set it up."""

import gc
import importlib
import sys
from collections.abc import Callable
from typing import Any

from valle.kernel import markup
from valle.kernel.session import Session

# Importing makes many objects and no garbage, so collections would only cost time.
gc.set_threshold(50_000)


class Workbench:
    render = staticmethod(markup.render)

    def __init__(
        self,
        emit: Callable[[dict[str, Any]], None],
        ask: Callable[[str], str] | None = None,
        pause: Callable[[], None] | None = None,
    ) -> None:
        self.session = Session(emit, ask, pause)

    def import_ahead(self, module: str | None) -> None:
        """A failure is left for the cell that needs the module, which can explain it."""
        if module is None or module in sys.modules:
            return
        try:
            importlib.import_module(module)
        except Exception:
            return

    def call_table(
        self, name: str, arguments: dict[str, Any], progress: Callable[..., None]
    ) -> object:
        service = importlib.import_module("valle.kernel.tables.service")
        return getattr(service, name)(self.session.variables, progress, **arguments)
