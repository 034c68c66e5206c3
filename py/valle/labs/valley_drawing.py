"""The three panels of the lab `valle`."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from valle.labs.plot import WIDTH, Plot, path

if TYPE_CHECKING:
    from collections.abc import Sequence

    from valle.labs.bowl import Bowl
    from valle.labs.plot import Point

MAP = Plot((-2.1, 4.5), (-2.25, 2.25))
MAP_AXES = MAP.axes("w", "b", (-2, 0, 2, 4), (-2, 0, 2))
OFF_THE_MAP = MAP.note("v-alert", 1.2, 1.7, "La bola se ha salido del mapa")

RECENT_STEPS = 24  # Drawn one by one, like the first few. Those in between are thinned out.

_loss_plots: dict[tuple[int, int], tuple[Plot, str]] = {}


def data_plot(shift: float) -> tuple[Plot, str]:
    """The window and its axes. It follows the points at one scale, always keeping x = 0."""
    plot = Plot((-1.9 + 0.8 * shift, 2.3 + 0.8 * shift), (-3.4, 4.4), MAP.height / WIDTH)
    return plot, plot.axes("x", "y", range(-1, 4), (-2, 0, 2, 4))


def squares(plot: Plot, points: Sequence[Point], w: float, b: float) -> str:
    """The line, and on each residual a square that opens away from it."""
    shapes, residuals = [], []
    for x, y in points:
        across, down = plot.pixel(x, y)
        gap = (y - w * x - b) * plot.y_scale
        side = abs(gap)
        left = across - side if (gap > 0) == (w >= 0) else across
        corner = (left, min(down, down + gap), side, side)
        shapes.append('<rect x="%d" y="%d" width="%d" height="%d"/>' % corner)
        residuals.append("M%d %dv%d" % (across, down, gap))
    return (
        '<g class="v-squares">%s</g>' % "".join(shapes)
        + path("v-thin v-coral", "".join(residuals))
        + plot.straight("v-bold v-coral", w, b)
    )


def relief(bowl: Bowl) -> str:
    cross = "M%sm-45 -45l90 90m0 -90l-90 90" % MAP.pair(*bowl.centre)
    return bowl.relief(MAP, 0.5) + path("v-stroke v-ink", cross)


def journey(trail: Sequence[Point], ball: Point, landing: Point | None) -> str:
    """Where the ball has been, and where its next step would take it."""
    stops = [MAP.pair(*trail[index]) for index in _thinned(len(trail))]
    drawing = ""
    if stops:
        drawing += path("v-trail", "M" + " ".join(stops) + " " + MAP.pair(*ball))
        drawing += path("v-stops", "M" + "h0M".join(stops) + "h0")
    # Far outside, a dotted line would be thousands of dots that nobody sees.
    if landing and MAP.holds(*ball):
        drawing += MAP.line("v-dots", ball, landing) + MAP.dot("v-ghost", *landing)
    return drawing


def loss_plot(losses: Sequence[float]) -> tuple[Plot, str]:
    """The window that holds every loss so far, and its axes."""
    last, top = _round_up(max(10, len(losses) - 1)), _round_up(max(1, max(losses)))
    if (last, top) not in _loss_plots:
        plot = Plot((-0.02 * last, last * 1.02), (0, top * 1.08), 0.3)
        _loss_plots[last, top] = plot, plot.axes("", "", (0, last / 2, last), (0, top))
    return _loss_plots[last, top]


def loss_curve(plot: Plot, losses: Sequence[float], least: float) -> str:
    points = [(step, losses[step]) for step in _thinned(len(losses))]
    return (
        plot.straight("v-dashes v-muted", 0, least)
        + path("v-stroke v-coral", plot.trace(points))
        + plot.dot("v-fill v-coral", *points[-1])
    )


def _thinned(count: int) -> list[int]:
    """Indices to draw: a bounded number, with an odd stride so that a zigzag stays one."""
    if count <= 3 * RECENT_STEPS:
        return list(range(count))
    recent = count - RECENT_STEPS
    stride = (count // RECENT_STEPS) | 1
    first = list(range(RECENT_STEPS))
    return first + list(range(RECENT_STEPS, recent, stride)) + list(range(recent, count))


def _round_up(value: float) -> int:
    """The next of 1, 2, 5, 10, 20…"""
    power = 10 ** (len(str(math.ceil(value))) - 1)
    return min([power * digit for digit in (1, 2, 5, 10) if power * digit >= value])
