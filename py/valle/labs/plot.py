"""The drawing layer: from a plot's own coordinates to SVG.

Shapes go in a view box that scales with the page. Text is placed by percentages in an SVG with no
view box, so it keeps its size on a phone.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from valle.labs.figures import clamp, spanish

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    Point = tuple[float, float]

# Wide enough for whole-number coordinates, which MicroPython formats far faster than floats.
WIDTH = 3000


class Plot:
    """A window on the plane. With no `aspect` (height over width), both axes share one scale."""

    def __init__(self, xs: Point, ys: Point, aspect: float = 0) -> None:
        self.left, self.right = xs
        self.bottom, self.top = ys
        self.x_scale = WIDTH / (self.right - self.left)
        self.height = round(aspect * WIDTH or (self.top - self.bottom) * self.x_scale)
        self.y_scale = self.height / (self.top - self.bottom)

    def pixel(self, x: float, y: float) -> Point:
        return (x - self.left) * self.x_scale, (self.top - y) * self.y_scale

    def point_at(self, across: float, down: float) -> Point:
        """The point at these fractions of the width and the height."""
        return (
            self.left + across * (self.right - self.left),
            self.top - down * (self.top - self.bottom),
        )

    def percent(self, x: float, y: float) -> Point:
        """Where a point falls, held at the edge when it is outside."""
        across, down = self.pixel(x, y)
        return clamp(across * 100 / WIDTH, 0, 100), clamp(down * 100 / self.height, 0, 100)

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.bottom <= y <= self.top

    def pair(self, x: float, y: float) -> str:
        return "%d %d" % ((x - self.left) * self.x_scale, (self.top - y) * self.y_scale)

    def trace(self, points: Sequence[Point]) -> str:
        """Path data that joins the points."""
        return "M" + " ".join([self.pair(x, y) for x, y in points])

    def graph(self, function: Callable[[float], float], pieces: int = 48) -> str:
        """Path data for a function across the whole window."""
        step = (self.right - self.left) / pieces
        xs = [self.left + step * piece for piece in range(pieces + 1)]
        return self.trace([(x, function(x)) for x in xs])

    def line(self, style: str, start: Point, end: Point) -> str:
        return path(style, "M" + self.pair(*start) + " " + self.pair(*end))

    def straight(self, style: str, slope: float, intercept: float) -> str:
        """The line y = slope·x + intercept across the whole window."""
        return path(style, self.graph(lambda x: slope * x + intercept, 1))

    def dot(self, style: str, x: float, y: float, radius: int = 40) -> str:
        across, down = self.pixel(x, y)
        return '<circle class="%s" cx="%d" cy="%d" r="%d"/>' % (style, across, down, radius)

    def arrow(self, style: str, start: Point, end: Point) -> str:
        (x0, y0), (x1, y1) = self.pixel(*start), self.pixel(*end)
        length = math.sqrt((x1 - x0) ** 2 + (y1 - y0) ** 2)
        if length < 1:
            return ""
        head = min(0.5, 90 / length)
        dx, dy = (x1 - x0) * head, (y1 - y0) * head
        barbs = (x1 - dx - dy / 2, y1 - dy + dx / 2, x1 - dx + dy / 2, y1 - dy - dx / 2)
        shaft = "M%d %d %d %d" % (x0, y0, x1, y1)
        return path(style, shaft + "M%d %d %d %d %d %d" % (barbs[:2] + (x1, y1) + barbs[2:]))

    def note(self, style: str, x: float, y: float, text: str) -> str:
        """Text for the `axes` and `notes` layers."""
        across, down = self.percent(x, y)
        return '<text class="%s" x="%.1f%%" y="%.1f%%">%s</text>' % (style, across, down, text)

    def axes(self, x_name: str, y_name: str, xs: Sequence[float], ys: Sequence[float]) -> str:
        """Grid lines and figures at the given ticks, and each axis's name at its far end."""
        rule = '<line class="%s" x1="%.1f%%" y1="%.1f%%" x2="%.1f%%" y2="%.1f%%"/>'
        parts = []
        for x in xs:
            if self.left <= x <= self.right:
                across = self.percent(x, 0)[0]
                parts.append(rule % ("v-grid" if x else "v-zero", across, 0, across, 100))
                parts.append(self.note("v-x-tick", x, self.bottom, _tick(x)))
        for y in ys:
            down = self.percent(0, y)[1]
            parts.append(rule % ("v-grid" if y else "v-zero", 0, down, 100, down))
            parts.append(self.note("v-y-tick", self.left, y, _tick(y)))
        parts.append(self.note("v-x-name", self.right, self.bottom, x_name))
        parts.append(self.note("v-y-name", self.left, self.top, y_name))
        return "".join(parts)


def path(style: str, data: str) -> str:
    return '<path class="%s" d="%s"/>' % (style, data)


def _tick(value: float) -> str:
    return spanish(value, 0 if value == int(value) else 1)
