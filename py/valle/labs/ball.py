"""The lab `bola`: gradient descent with one parameter, in a lopsided valley."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from valle.labs.descent import BUTTONS, Descent
from valle.labs.figures import clamp, snap, spanish
from valle.labs.parts import Group, Handle, Panel, Readout, Sentence, Slider
from valle.labs.plot import WIDTH, Plot, path

if TYPE_CHECKING:
    from valle.labs.plot import Point

BOTTOM = 3.0
SCENE = Plot((-0.4, 8.4), (-3.2, 17.0), 0.6)
RADIUS = 84  # The style sheet gives the ball this same share of the width.
REMEMBERED_HOPS = 8


def error(w: float) -> float:
    """A smooth valley whose curvature goes from 3 on the left to 1 on the right."""
    u = w - BOTTOM
    root = math.sqrt(1 + u * u)
    return 1 + u * u - (u * root - math.log(u + root)) / 2


def slope(w: float) -> float:
    u = w - BOTTOM
    return 2 * u - u * u / math.sqrt(1 + u * u)


def _resting(w: float) -> Point:
    """The centre of a ball that touches the ground at w."""
    rise = slope(w) * SCENE.y_scale / SCENE.x_scale
    reach = RADIUS / math.sqrt(1 + rise * rise)
    return w - reach * rise / SCENE.x_scale, error(w) + reach / SCENE.y_scale


def _arc(start: float, end: float) -> tuple[Point, Point, Point]:
    """A hop as a quadratic curve: its start, control point and end."""
    (x0, y0), (x1, y1) = _resting(start), _resting(end)
    return (x0, y0), ((x0 + x1) / 2, max(y0, y1) + min(3.0, 1.6 * abs(x1 - x0))), (x1, y1)


def _hop(style: str, start: float, end: float) -> str:
    # Clamped, since a far-off hop would be thousands of dots that nobody sees.
    arc = _arc(clamp(start, -3, 13), clamp(end, -3, 13))
    return path(style, "M%sQ%s %s" % tuple([SCENE.pair(*point) for point in arc]))


def _landscape() -> str:
    """Distant ridges, the ground as strata, and a flag at the valley's lowest point."""
    close = "L%d %dH0z" % (WIDTH, SCENE.height)

    def stratum(depth: int) -> str:
        return SCENE.graph(lambda w: 1 + (error(w) - 1) * (1 - 0.17 * depth) - 0.78 * depth)

    def ridge(phase: float, height: float) -> str:
        return SCENE.graph(
            lambda w: height + 1.1 * math.sin(0.9 * w + phase) + 0.35 * math.sin(2.3 * w - phase)
        )

    flag = "M%sv-330l150 55l-150 55" % SCENE.pair(BOTTOM, error(BOTTOM))
    return (
        path("v-ridge", ridge(3.6, 9.2) + close)
        + path("v-ridge", ridge(0.9, 6.4) + close)
        + path("v-ground", stratum(0) + close)
        + "".join([path("v-stratum", stratum(depth) + close) for depth in range(5)])
        + path("v-flag", flag)
        + path("v-bold v-blue", SCENE.graph(error))
    )


class Ball(Descent):
    title = "Una bola en un valle"
    invitation = "Suelta la bola en una ladera y ayúdala a llegar al fondo."
    layout = Group(
        "body",
        Panel(
            "scene",
            "El error según w",
            "Un valle con la ladera izquierda más empinada, una bandera en el fondo y una bola.",
            [Handle("ball", "Bola", "v-ball v-rolling", ("w",))],
            [("v-key-dots", "próximo paso")],
        ),
        Group("row", BUTTONS, Slider("rate", "Tasa η", 0.01, 1.6)),
        Group(
            "readouts",
            Readout("w", "w"),
            Readout("error", "Error"),
            Readout("slope", "Pendiente"),
            Readout("steps", "Pasos"),
        ),
        Sentence(),
    )
    least_loss = error(BOTTOM)

    def reset(self) -> None:
        self.rate = 0.25
        self.plots = {"scene": SCENE}
        self._landscape = _landscape()
        self.place(7.4, 0)

    def loss_at(self, w: float, b: float) -> float:
        return error(w)

    def gradient_at(self, w: float, b: float) -> Point:
        return slope(w), 0

    def position(self, handle: str) -> Point:
        return self.w, 0

    def move(self, handle: str, x: float, y: float) -> None:
        self.place(snap(x, 0, 8), 0)

    def spot(self, handle: str) -> Point:
        t = self.progress()
        if t == 1:
            return _resting(self.w)
        (x0, y0), (x1, y1), (x2, y2) = _arc(self.trail[-2][0], self.w)
        a, b, c = (1 - t) ** 2, 2 * t * (1 - t), t * t
        return a * x0 + b * x1 + c * x2, a * y0 + b * y1 + c * y2

    def layers(self) -> dict[str, str]:
        landed = self.progress() == 1
        stops = [w for w, _ in self.trail[-REMEMBERED_HOPS - 1 :]]
        hops = list(zip(stops, stops[1:]))
        art = [_hop("v-hop", start, end) for start, end in (hops if landed else hops[:-1])]
        art += [SCENE.dot("v-footprint", *_resting(w), radius=26) for w in stops[:-1]]
        in_view = SCENE.holds(*self.spot("ball"))
        if landed and in_view and not self.settled():
            landing = self.landing()[0]
            art += [self._tangent(), _hop("v-dots", self.w, landing)]
            art.append(SCENE.dot("v-ghost", *_resting(landing), radius=RADIUS))
        alert = SCENE.note("v-alert", 4, 15, "La bola se ha salido del valle")
        return {
            "scene-back": self._landscape,
            "scene-art": "".join(art),
            "scene-notes": "" if in_view else alert,
        }

    def _tangent(self) -> str:
        w, height, tilt = self.w, error(self.w), slope(self.w)
        half = 330 / math.sqrt(SCENE.x_scale**2 + (tilt * SCENE.y_scale) ** 2)
        ends = (w - half, height - tilt * half), (w + half, height + tilt * half)
        return SCENE.line("v-stroke v-ink", *ends)

    def readings(self) -> dict[str, str]:
        return {
            "w": spanish(self.w),
            "error": spanish(self.losses[-1]),
            "slope": spanish(slope(self.w)),
            "steps": str(self.steps()),
        }

    def sentence(self) -> str:
        if self.runaway():
            return (
                "Con pasos tan largos, la bola cae cada vez más arriba: el descenso diverge. "
                "Baja la tasa o pulsa «Reiniciar»."
            )
        if self.settled():
            return (
                "¡En el fondo! Aquí el suelo es llano y el error, mínimo. Sube la bola a una "
                "ladera y prueba con una tasa mayor."
            )
        if self.climbed():
            return (
                "El paso fue tan largo que la bola cruzó el valle y cayó más arriba. Con una tasa "
                "menor volverá a bajar."
            )
        if self.bounced:
            return "La bola se pasó del fondo y rebota en la otra ladera, más abajo que antes."
        side = "izquierda" if slope(self.w) > 0 else "derecha"
        return (
            "La bola solo nota la pendiente: el suelo baja hacia la %s, y hacia allí dará un "
            "paso de %s." % (side, spanish(abs(self.rate * slope(self.w))))
        )


LAB = Ball
