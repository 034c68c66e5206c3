"""The way out for everything that a run shows: in order, paced and capped."""

from __future__ import annotations

import io
import time

from . import limits
from .wording import count

TYPE_CHECKING = False  # importing typing would slow the start
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Output = dict[str, Any]

# A token bucket: ordinary printing leaves at once, and a flood leaves in batches.
BURST = 60
EMITS_PER_SECOND = 20

TOO_MUCH_TEXT = (
    f"La salida es demasiado larga y se ha cortado: caben {count(limits.TEXT_LINES, 'línea')} "
    f"o {count(limits.TEXT_CHARACTERS, 'carácter', 'caracteres')}. "
    "Si el código sigue en marcha y no termina, pulsa Detener."
)
TOO_MANY_BLOCKS = f"Hay demasiados resultados: solo se muestran los primeros {limits.BLOCKS}."


class Channel:
    """Carries the outputs of one run at a time to `emit`."""

    # matplotlib calls its backend with no context, so the backend finds the channel here.
    active: Channel | None = None

    def __init__(self, emit: Callable[[Output], object]) -> None:
        self._emit = emit
        self.stdout = Stream(self, "stdout")
        self.stderr = Stream(self, "stderr")
        self.muted = False
        self.muted_writes = 0
        self.reset()

    def reset(self) -> None:
        self.figures: list[object] = []
        self.shown: list[str] = []
        self.warnings: dict[str, str] = {}  # each kind said, and its category
        self._notices: set[str] = set()
        self._pending: list[str] = []
        self._stream = "stdout"
        self._characters_left = limits.TEXT_CHARACTERS
        self._lines_left = limits.TEXT_LINES
        self._blocks_left = limits.BLOCKS
        self._text_cut = False
        self._tokens = float(BURST)
        self._refilled = time.monotonic()

    def write(self, stream: str, text: str) -> None:
        if self.muted:
            self.muted_writes += 1
            return
        if self._text_cut or not text:
            return
        if stream != self._stream:
            if not self._take_block():
                self._text_cut = True
                return
            self.flush()
            self._stream = stream
        kept = self._fit(text)
        if kept:
            self._pending.append(kept)
        if self._text_cut:
            self.notice(TOO_MUCH_TEXT)
        elif self._take_token():
            self.flush()

    def flush(self) -> None:
        # Swapped before it is emitted, because the worker may call this between any two bytecodes.
        pending, self._pending = self._pending, []
        if pending:
            self._emit({"kind": "text", "stream": self._stream, "text": "".join(pending)})

    def value(self, text: str) -> None:
        if self.muted:
            return
        kept = self._fit(text)
        if kept:
            self.block({"kind": "value", "text": kept})
        if self._text_cut:
            self.notice(TOO_MUCH_TEXT)

    def block(self, output: Output) -> None:
        """Send an output that counts towards the cap."""
        if not self.muted and self._take_block():
            self.send(output)

    def notice(self, text: str) -> None:
        if not self.muted and text not in self._notices:
            self._notices.add(text)
            self.send({"kind": "notice", "text": text})

    def send(self, output: Output) -> None:
        """Send an output that the reader must see, whatever came before."""
        if not self.muted:
            self.flush()
            self._emit(output)

    def _fit(self, text: str) -> str:
        kept = text[: self._characters_left] if self._lines_left else ""
        if kept.count("\n") >= self._lines_left:
            kept = kept[: len(kept) - len(kept.split("\n", self._lines_left)[-1])]
        if kept:
            self.shown.append(kept)
        self._characters_left -= len(kept)
        self._lines_left -= kept.count("\n")
        self._text_cut |= len(kept) < len(text)
        return kept

    def _take_block(self) -> bool:
        self._blocks_left -= 1
        if self._blocks_left < 0:
            self.notice(TOO_MANY_BLOCKS)
        return self._blocks_left >= 0

    def _take_token(self) -> bool:
        now = time.monotonic()
        self._tokens = min(BURST, self._tokens + (now - self._refilled) * EMITS_PER_SECOND)
        self._refilled = now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True


class Stream(io.TextIOBase):
    """Stands in for sys.stdout or sys.stderr."""

    encoding = "utf-8"

    def __init__(self, channel: Channel, name: str) -> None:
        self._channel = channel
        self._name = name

    def writable(self) -> bool:
        return True

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self._channel.write(self._name, text)
        return len(text)

    def close(self) -> None:
        """Stay open: later runs print here too."""
