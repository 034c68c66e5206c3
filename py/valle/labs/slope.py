"""The lab `pendiente`: two partial derivatives and the gradient that they make."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from valle.labs.bowl import Bowl
from valle.labs.figures import snap, spanish
from valle.labs.lab import Lab
from valle.labs.parts import Group, Handle, Panel, Readout, Sentence, Slider
from valle.labs.plot import Plot, path

if TYPE_CHECKING:
    from valle.labs.plot import Point

BOWL = Bowl((0, 0), 1, 0.5, 1)
FORMULA = "f(w, b) = w² + w·b + b²".replace(" ", "\u00a0")
MAP = Plot((-3.75, 3.75), (-3.0, 3.0))
SLICE = Plot((-3.0, 3.0), (-1.5, 13.0), 0.62)
# The arrow is a quarter of the gradient, and from within these bounds it stays on the map.
ARROW_SCALE = 0.25
W_REACH, B_REACH = 2.2, 1.6


class Slope(Lab):
    title = "Pendientes y gradiente"
    invitation = "Arrastra el punto por el cuenco %s." % FORMULA
    layout = Group(
        "body",
        Group(
            "lead",
            Panel(
                "map",
                "Desde arriba",
                "Curvas de nivel del cuenco. Del punto sale el gradiente, en ángulo recto con la "
                "tangente a su curva de nivel.",
                [Handle("point", "Punto del mapa", "v-ball", ("w", "b"))],
                [("v-key-line v-coral", "gradiente ÷ 4"), ("v-key-line v-ink", "tangente")],
            ),
            Group(
                "slices",
                Panel(
                    "w",
                    "Corte con b fijo",
                    "La altura al mover solo w: una parábola con su tangente.",
                    [Handle("along-w", "Punto del corte con b fijo", "v-point v-green", ("w",))],
                ),
                Panel(
                    "b",
                    "Corte con w fijo",
                    "La altura al mover solo b: una parábola con su tangente.",
                    [Handle("along-b", "Punto del corte con w fijo", "v-point v-violet", ("b",))],
                ),
            ),
        ),
        Group("row", Slider("w", "w", -W_REACH, W_REACH), Slider("b", "b", -B_REACH, B_REACH)),
        Group(
            "readouts",
            Readout("height", "Altura f"),
            Readout("dw", '<i class="v-key-line v-green"></i>∂f/∂w'),
            Readout("db", '<i class="v-key-line v-violet"></i>∂f/∂b'),
            Readout("norm", "Pendiente máx."),
        ),
        Sentence(),
    )

    def reset(self) -> None:
        self.w, self.b = 1.5, 0.5
        self.plots = {"map": MAP, "w": SLICE, "b": SLICE}
        self._scenery = {
            "map-axes": MAP.axes("w", "b", (-2, 0, 2), (-2, 0, 2)),
            "map-back": BOWL.relief(MAP, 0.6),
            "w-axes": SLICE.axes("w", "f", (-2, 0, 2), (0, 5, 10)),
            "b-axes": SLICE.axes("b", "f", (-2, 0, 2), (0, 5, 10)),
        }

    def position(self, handle: str) -> Point:
        if handle == "point":
            return self.w, self.b
        return self.w if handle == "along-w" else self.b, BOWL.height(self.w, self.b)

    def move(self, handle: str, x: float, y: float) -> None:
        if handle != "along-b":
            self.w = snap(x, -W_REACH, W_REACH)
        if handle != "along-w":
            self.b = snap(y if handle == "point" else x, -B_REACH, B_REACH)

    def layers(self) -> dict[str, str]:
        w, b = self.w, self.b
        height, (dw, db) = BOWL.height(w, b), BOWL.gradient(w, b)
        layers = dict(self._scenery)
        layers["map-art"] = (
            MAP.straight("v-dashes v-green", 0, b)
            + MAP.line("v-dashes v-violet", (w, MAP.bottom), (w, MAP.top))
            + BOWL.contours(MAP, "v-stroke v-blue", [height])
            + _gradient(w, b, dw, db)
        )
        layers["w-art"] = _slice("v-green", w, height, dw, BOWL.uu)
        layers["b-art"] = _slice("v-violet", b, height, db, BOWL.vv)
        return layers

    def readings(self) -> dict[str, str]:
        dw, db = BOWL.gradient(self.w, self.b)
        return {
            "height": spanish(BOWL.height(self.w, self.b)),
            "dw": spanish(dw),
            "db": spanish(db),
            "norm": spanish(math.sqrt(dw * dw + db * db)),
        }

    def sentence(self) -> str:
        dw, db = BOWL.gradient(self.w, self.b)
        if not dw and not db:
            return "Estás en el fondo: los dos cortes son llanos aquí y el gradiente es cero."
        return (
            "Al aumentar w, la altura %s; al aumentar b, %s. El gradiente, (%s; %s), junta las dos "
            "pendientes y apunta cuesta arriba."
            % (_trend(dw), _trend(db), spanish(dw), spanish(db))
        )


def _trend(slope: float) -> str:
    return "casi no cambia" if abs(slope) < 0.05 else "sube" if slope > 0 else "baja"


def _gradient(w: float, b: float, dw: float, db: float) -> str:
    """The arrow, its two components, and the contour's tangent at a right angle to it."""
    norm = math.sqrt(dw * dw + db * db)
    if not norm:
        return ""
    u, v = dw / norm, db / norm
    tip = w + ARROW_SCALE * dw, b + ARROW_SCALE * db
    corner = [(w + 0.34 * x, b + 0.34 * y) for x, y in ((u, v), (u - v, v + u), (-v, u))]
    return (
        MAP.line("v-stroke v-ink", (w + 1.3 * v, b - 1.3 * u), (w - 1.3 * v, b + 1.3 * u))
        + path("v-thin v-ink", MAP.trace(corner))
        + MAP.line("v-bold v-green", (w, b), (tip[0], b))
        + MAP.line("v-bold v-violet", (tip[0], b), tip)
        + MAP.arrow("v-bold v-coral", (w, b), tip)
    )


def _slice(colour: str, at: float, height: float, slope: float, bend: float) -> str:
    """A cut through the bowl, and its tangent at the point."""
    curve = SLICE.graph(lambda x: height + slope * (x - at) + bend * (x - at) ** 2, 30)
    ends = (at - 1.3, height - 1.3 * slope), (at + 1.3, height + 1.3 * slope)
    return path("v-stroke v-blue", curve) + SLICE.line("v-bold " + colour, *ends)


LAB = Slope
