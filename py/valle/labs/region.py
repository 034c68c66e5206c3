"""The weights that a penalty allows, in two dimensions, and where a loss first touches them."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from valle.labs.bowl import Bowl
    from valle.labs.plot import Point

EDGE_POINTS = 64
AXES = ((1, 0), (0, 1), (-1, 0), (0, -1))
GOLDEN = (math.sqrt(5) - 1) / 2


class Region:
    """Where mix·‖w‖₁ + (1 − mix)·‖w‖² is at most what it is at (reach, 0)."""

    def __init__(self, mix: float, reach: float) -> None:
        self.mix = mix
        self.reach = reach
        self.budget = self.penalty(reach, 0)
        self.outline = [self.edge(2 * math.pi * k / EDGE_POINTS) for k in range(EDGE_POINTS)]
        self.tips = [(reach * x, reach * y) for x, y in AXES]

    def penalty(self, x: float, y: float) -> float:
        return self.mix * (abs(x) + abs(y)) + (1 - self.mix) * (x * x + y * y)

    def holds(self, x: float, y: float) -> bool:
        return self.penalty(x, y) <= self.budget + 1e-12

    def edge(self, angle: float) -> Point:
        """The boundary in this direction: the root of a quadratic in the distance."""
        x, y = math.cos(angle), math.sin(angle)
        linear = self.mix * (abs(x) + abs(y))
        root = math.sqrt(linear * linear + 4 * (1 - self.mix) * self.budget)
        distance = 2 * self.budget / (linear + root)
        return distance * x, distance * y

    def normals(self, tip: Point) -> tuple[Point, Point]:
        """The outward normals of the two sides that meet at a tip."""
        x, y = tip[0] / self.reach, tip[1] / self.reach
        out, aside = self.mix + 2 * (1 - self.mix) * self.reach, self.mix
        first = out * x - aside * y, out * y + aside * x
        return first, (out * x + aside * y, out * y - aside * x)

    def touch(self, bowl: Bowl) -> Point:
        """The allowed point of least loss. At a tip, its other weight is exactly zero."""
        if self.holds(*bowl.centre):
            return bowl.centre
        for tip in self.tips:
            # A tip wins when downhill lies between the normals of its two sides.
            (ax, ay), (bx, by) = self.normals(tip)
            gx, gy = bowl.gradient(*tip)
            outward = gx * tip[0] + gy * tip[1] < 0
            if outward and gy * bx - gx * by <= 1e-12 and gx * ay - gy * ax <= 1e-12:
                return tip
        return self._touch_side(bowl)

    def _touch_side(self, bowl: Bowl) -> Point:
        """Golden-section search along the edge, around the best point of the outline."""
        losses = [bowl.excess(x, y) for x, y in self.outline]
        spacing = 2 * math.pi / EDGE_POINTS
        low = (losses.index(min(losses)) - 1) * spacing
        high = low + 2 * spacing
        for _ in range(22):
            span = GOLDEN * (high - low)
            if bowl.excess(*self.edge(high - span)) < bowl.excess(*self.edge(low + span)):
                high = low + span
            else:
                low = high - span
        return self.edge((low + high) / 2)
