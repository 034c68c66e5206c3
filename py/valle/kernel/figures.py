"""The matplotlib backend: a figure leaves as one PNG output, drawn once."""

import struct
import zlib
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib._pylab_helpers import Gcf
from matplotlib.backend_bases import FigureManagerBase
from matplotlib.backends.backend_agg import FigureCanvasAgg, RendererAgg
from matplotlib.figure import Figure

from . import limits
from .outputs import Channel
from .wording import shorten

DPI = 165
CSS_PIXELS_PER_INCH = 110
LABEL_CHARACTERS = 200

TOO_MANY = f"Hay demasiadas figuras: solo se muestran las primeras {limits.FIGURES}."
REDUCED = "La figura es muy grande y se muestra con menos resolución. `figsize` va en pulgadas."
TOO_LARGE = (
    f"La figura no se muestra porque mide más de {limits.FIGURE_INCHES} pulgadas de lado. "
    "`figsize` va en pulgadas, no en píxeles: prueba `figsize=(6, 4)`."
)


class FigureManager(FigureManagerBase):
    def __init__(self, canvas: Any, num: int | str) -> None:
        super().__init__(canvas, num)
        if canvas.figure.get_constrained_layout():
            canvas.figure.tight_layout = _keep_layout

    def show(self) -> None:
        if Channel.active:
            show(self.canvas.figure, Channel.active)

    @classmethod
    def pyplot_show(cls, *, block: bool | None = None) -> None:
        show_open()


class FigureCanvas(FigureCanvasAgg):
    manager_class = FigureManager

    def get_renderer(self) -> RendererAgg:
        self.renderer = _renderer(*self.get_width_height(physical=True), self.figure.dpi)
        return self.renderer

    def draw_idle(self, *args: object, **kwargs: object) -> None:
        """Nothing is on screen until the figure is shown."""


def show_open() -> None:
    """Emit and close pyplot's figures."""
    for manager in sorted(Gcf.get_all_fig_managers(), key=lambda manager: manager.num):
        manager.show()
    Gcf.destroy_all()


def show(figure: Any, channel: Channel) -> None:
    if channel.muted or not (figure.axes or figure.get_children()[1:]):
        return
    if figure in channel.figures and not figure.stale:
        return
    width, height = map(float, figure.get_size_inches())
    if len(channel.figures) >= limits.FIGURES:
        channel.notice(TOO_MANY)
        return
    if max(width, height) > limits.FIGURE_INCHES:
        channel.notice(TOO_LARGE)
        return
    dpi = min(DPI, int((limits.FIGURE_PIXELS / (width * height)) ** 0.5))
    if dpi < DPI:
        channel.notice(REDUCED)
    png = _draw(figure, dpi)
    channel.figures.append(figure)
    channel.block(
        {
            "kind": "figure",
            "png": png,
            "width": round(width * CSS_PIXELS_PER_INCH),
            "height": round(height * CSS_PIXELS_PER_INCH),
            **_labels(figure),
        }
    )


def has_drawn() -> bool:
    return _renderer.cache_info().currsize > 0


def warm_up(title: str = "a") -> None:
    """Draw and discard a tiny figure, so that the reader's first one finds the caches full."""
    figure = Figure(figsize=(2, 1.5))
    axes = figure.subplots()
    axes.scatter([0, 1], [0, 1])
    axes.plot([0, 1], [0, 1])
    axes.set(title=title, xlabel="x", ylabel="y")
    _draw(figure, DPI)


def _keep_layout(*args: object, **kwargs: object) -> None:
    """Stands in for tight_layout, which would warn, or fail beside a colorbar."""


@lru_cache(maxsize=3)
def _renderer(width: int, height: int, dpi: float) -> RendererAgg:
    """Figures share a renderer: its megabytes would otherwise wait for the garbage collector,
    and matplotlib remembers the size of each text by renderer."""
    return RendererAgg(width, height, dpi)


def _draw(figure: Figure, dpi: int) -> bytes:
    canvas = figure.canvas if isinstance(figure.canvas, FigureCanvas) else FigureCanvas(figure)
    figure.set_dpi(dpi)
    try:
        canvas.draw()
    except BaseException:
        _renderer.cache_clear()  # it may have been left half way through a filter
        raise
    figure.stale = False
    return _png(np.asarray(canvas.buffer_rgba()))


def _png(pixels: Any) -> bytes:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    height, width, _ = pixels.shape
    rows = np.zeros((height, 1 + 4 * width), np.uint8)  # each starts with 0, "no filter"
    rows[:, 1:] = pixels.reshape(height, -1)
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    chunks = header, b"IDAT" + zlib.compress(rows.data, 1), b"IEND"
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, chunks))


def _labels(figure: Figure) -> dict[str, str]:
    titles = [axes.get_title() or axes.get_title("left") for axes in figure.axes]
    labels = {
        "title": figure.get_suptitle() or "; ".join(filter(None, titles)),
        "xlabel": figure.axes[0].get_xlabel() if figure.axes else "",
        "ylabel": figure.axes[0].get_ylabel() if figure.axes else "",
    }
    return {name: shorten(text, LABEL_CHARACTERS) for name, text in labels.items()}
