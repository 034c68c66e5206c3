"""The built-ins that talk to the reader: input, display, help, exit and sleep."""

from __future__ import annotations

import time

from . import values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .outputs import Channel

SLEEP_SLICE = 0.05
NO_INPUT = (
    "Aquí no se puede pedir un dato con input(). "
    'Escribe el valor en el código, por ejemplo: respuesta = "5".'
)
HELP_ON_HELP = "Escribe entre los paréntesis lo que quieres consultar, por ejemplo: help(len)."


class Console:
    def __init__(
        self, channel: Channel, ask: Callable[[str], str] | None, pause: Callable[[], object] | None
    ) -> None:
        self._channel = channel
        self._ask = ask
        self._pause = pause
        self._sleep = time.sleep

    def input(self, prompt: object = "") -> str:
        if self._channel.muted:
            raise EOFError(
                "Al comprobar no se puede usar input(): los datos llegan en los parámetros."
            )
        if self._ask is None:
            raise EOFError(NO_INPUT)
        self._channel.write("stdout", str(prompt))
        self._channel.flush()
        answer = str(self._ask(str(prompt)))
        self._channel.write("stdout", answer + "\n")
        return answer

    def display(self, *shown: object) -> None:
        for value in shown:
            values.show(value, self._channel)

    def help(self, subject: Any = None) -> None:
        """pydoc is not used: it is large, pages its output and reads source files."""
        import contextlib
        import inspect

        if subject is None:
            print(HELP_ON_HELP)
            return
        title = getattr(subject, "__name__", type(subject).__name__)
        with contextlib.suppress(TypeError, ValueError):
            title += str(inspect.signature(subject))
        print(title, inspect.getdoc(subject) or "No tiene documentación.", sep="\n\n")

    def exit(self, code: object = None) -> None:
        raise SystemExit(code)

    def sleep(self, seconds: float) -> None:
        self._channel.flush()
        end = time.monotonic() + seconds
        left = seconds
        while True:
            self._sleep(min(left, SLEEP_SLICE))
            if self._pause:
                self._pause()
            left = end - time.monotonic()
            if left <= 0:
                return
