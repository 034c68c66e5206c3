"""A quadratic loss of two parameters, whose contours are exact ellipses."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence

    from valle.labs.plot import Plot, Point

# Below this curvature the bowl is a trough, and its ellipses are drawn long, not endless.
FLAT = 1e-7


class Bowl:
    """floor + uu·u² + 2·uv·u·v + vv·v², where (u, v) is measured from the centre."""

    def __init__(self, centre: Point, uu: float, uv: float, vv: float, floor: float = 0) -> None:
        self.centre = centre
        self.uu, self.uv, self.vv = uu, uv, vv
        self.floor = floor
        spread = math.sqrt((uu - vv) ** 2 / 4 + uv * uv)
        self.steep = (uu + vv) / 2 + spread
        self.gentle = max((uu + vv) / 2 - spread, FLAT)

    def excess(self, x: float, y: float) -> float:
        """The height above the floor."""
        u, v = x - self.centre[0], y - self.centre[1]
        return max(0.0, self.uu * u * u + 2 * self.uv * u * v + self.vv * v * v)

    def height(self, x: float, y: float) -> float:
        return self.floor + self.excess(x, y)

    def gradient(self, x: float, y: float) -> Point:
        u, v = x - self.centre[0], y - self.centre[1]
        return 2 * (self.uu * u + self.uv * v), 2 * (self.uv * u + self.vv * v)

    def contours(self, plot: Plot, style: str, excesses: Sequence[float]) -> str:
        """The ellipses at these heights above the floor, on a plot with one scale."""
        across, down = plot.pixel(*self.centre)
        turn = -math.degrees(math.atan2(2 * self.uv, self.uu - self.vv)) / 2
        short, long = plot.x_scale / math.sqrt(self.steep), plot.x_scale / math.sqrt(self.gentle)
        rings = [
            '<ellipse rx="%d" ry="%d"/>' % (short * size, long * size)
            for size in map(math.sqrt, excesses)
        ]
        group = '<g class="%s" transform="translate(%d %d) rotate(%.2f)">%s</g>'
        return group % (style, across, down, turn, "".join(rings))

    def relief(self, plot: Plot, spacing: float, count: int = 8) -> str:
        """Evenly spaced contours, whose tints add up towards the bottom."""
        return self.contours(plot, "v-relief", [(spacing * k) ** 2 for k in range(count, 0, -1)])


def mse_bowl(points: Sequence[Point]) -> Bowl:
    """The mean squared error of the line w·x + b on these points, over (w, b)."""
    count = len(points)
    mean_x = sum([x for x, _ in points]) / count
    mean_y = sum([y for _, y in points]) / count
    xx = xy = yy = 0.0
    for x, y in points:
        dx, dy = x - mean_x, y - mean_y
        xx += dx * dx / count
        xy += dx * dy / count
        yy += dy * dy / count
    # With every point on one vertical, any slope is as good as any other.
    slope = xy / xx if xx > 1e-18 else 0.0
    centre = (slope, mean_y - slope * mean_x)
    return Bowl(centre, xx + mean_x * mean_x, mean_x, 1.0, max(0.0, yy - slope * xy))
