"""The lab `valle`: a line on its points, beside the valley of its mean squared error."""

from __future__ import annotations

from typing import TYPE_CHECKING

from valle.labs import valley_drawing as drawing
from valle.labs.bowl import mse_bowl
from valle.labs.descent import BUTTONS, Descent
from valle.labs.figures import snap, spanish
from valle.labs.parts import Group, Handle, Panel, Readout, Sentence, Slider
from valle.labs.valley_drawing import MAP

if TYPE_CHECKING:
    from valle.labs.plot import Point

XS = (-1.5, -1.125, -0.75, -0.375, 0.0, 0.375, 0.75, 1.125, 1.5)
YS = (-0.968, -1.292, -0.234, -0.558, 0.895, 1.439, 1.116, 2.134, 1.968)
POINT_NAMES = ["point-%d" % number for number in range(1, len(XS) + 1)]

GOOD_FIT = 0.05  # MSE above the least
FAR = 2.0  # a point's residual from the best line through the others
WELL_SHIFTED = 1.5

POINT_NEWS = {
    "point": "Otros datos, otro valle.",
    "outlier": "Un solo punto lejano basta para mudar el fondo del valle.",
}

DATA_PANEL = Panel(
    "data",
    "Los datos y tu recta",
    "Nueve puntos, una recta y, entre cada punto y la recta, un cuadrado cuyo lado es el residuo.",
    [
        Handle(name, "Punto %d" % (index + 1), "v-point", ("x", "y"))
        for index, name in enumerate(POINT_NAMES)
    ],
    [("v-key-area v-coral", "residuo²")],
)
MAP_PANEL = Panel(
    "map",
    "El valle del error",
    "Curvas de nivel del MSE según w y b. La bola es tu recta y la cruz marca el fondo.",
    [Handle("ball", "Bola: tu recta", "v-ball", ("w", "b"))],
    [("v-key-dots", "próximo paso")],
)
CURVE_PANEL = Panel(
    "curve",
    "El MSE, paso a paso",
    "El MSE tras cada paso: baja hacia el mínimo si el descenso converge y sube si diverge.",
    legend=[("v-key-dashes", "mínimo")],
)


class Valley(Descent):
    title = "El valle del error"
    invitation = "Arrastra la bola o los puntos. Cada lugar del mapa es una recta."
    layout = Group(
        "body",
        Group(
            "pair",
            Group(
                "stack",
                DATA_PANEL,
                Group(
                    "sliders",
                    Slider("shift", "Puntos a la derecha", 0, 2, 0.05),
                    Slider("w", "Pendiente w", MAP.left, MAP.right),
                    Slider("b", "Intercepto b", MAP.bottom, MAP.top),
                ),
            ),
            Group("stack", MAP_PANEL, BUTTONS, Slider("rate", "Tasa η", 0.01, 1.2)),
        ),
        Group(
            "pair",
            Group(
                "stack",
                Group(
                    "readouts",
                    Readout("w", "w"),
                    Readout("b", "b"),
                    Readout("mse", "MSE"),
                    Readout("least", "MSE mínimo"),
                    Readout("steps", "Pasos"),
                ),
                Sentence(),
            ),
            CURVE_PANEL,
        ),
    )
    tries = (
        ("ajustar", "Ajusta la recta a mano, con la bola o con w y b, hasta rozar el MSE mínimo."),
        ("paso", "Reinicia y pulsa «Dar un paso». Sigue pulsando: ¿son todos igual de largos?"),
        (
            "divergir",
            "Reinicia, sube η a 0,80 y da pasos: la bola rebota. Después sube η por encima de 1 y "
            "sigue: diverge.",
        ),
        ("atipico", "Arrastra un punto muy lejos de los demás y mira cómo se muda el fondo."),
        ("desplazar", "Lleva todos los puntos a la derecha y mira cómo se estrecha el valle."),
    )
    has_bounced = False  # Kept through Reiniciar, which a reader may press halfway through the try.

    def reset(self) -> None:
        self.rate = 0.1
        self.shift = 0.0
        self.points = list(zip(XS, YS))
        self.w, self.b = 0.0, -1.2
        self.plots = {"map": MAP}
        self._frame_data()
        self._refit()
        self.last_input = ""

    def _frame_data(self) -> None:
        self.plots["data"], self._data_axes = drawing.data_plot(self.shift)

    def _refit(self) -> None:
        self.bowl = mse_bowl(self.points)
        self.least_loss = self.bowl.floor
        self._relief = drawing.relief(self.bowl)
        self.place(self.w, self.b)

    def loss_at(self, w: float, b: float) -> float:
        return self.bowl.height(w, b)

    def gradient_at(self, w: float, b: float) -> Point:
        return self.bowl.gradient(w, b)

    def critical_rate(self) -> float:
        """2 over the greatest curvature: above it, descent diverges."""
        return 1 / self.bowl.steep

    def position(self, handle: str) -> Point:
        return (self.w, self.b) if handle == "ball" else self.points[POINT_NAMES.index(handle)]

    def spot(self, handle: str) -> Point:
        done = self.progress()
        if handle != "ball" or done == 1:
            return self.position(handle)
        w, b = self.trail[-2]
        return w + (self.w - w) * done, b + (self.b - b) * done

    def move(self, handle: str, x: float, y: float) -> None:
        if handle == "ball":
            self._aim(snap(x, MAP.left, MAP.right), snap(y, MAP.bottom, MAP.top))
        else:
            self._move_point(POINT_NAMES.index(handle), x, y)

    def _aim(self, w: float, b: float) -> None:
        # Nudging a ball that descent brought to the bottom is not fitting by hand.
        if self.bowl.excess(w, b) <= GOOD_FIT < self.bowl.excess(self.w, self.b):
            self.achieved.add("ajustar")
        self.place(w, b)
        self.last_input = "line"

    def _move_point(self, index: int, x: float, y: float) -> None:
        plot = self.plots["data"]
        # These bounds stay in view however far the points are shifted afterwards.
        x = snap(x, self.shift - 1.8, self.shift + 1.8)
        y = snap(y, plot.bottom + 0.2, plot.top - 0.2)
        self.points[index] = (x, y)
        self._refit()
        w, b = mse_bowl(self.points[:index] + self.points[index + 1 :]).centre
        self.last_input = "point"
        if abs(y - w * x - b) >= FAR:
            self.achieved.add("atipico")
            self.last_input = "outlier"

    def adjust(self, name: str, value: float) -> None:
        w, b, shift = self.w, self.b, self.shift
        super().adjust(name, value)
        if name == "shift":
            self.points = [(x + self.shift - shift, y) for x, y in self.points]
            self._frame_data()
            self._refit()
            if self.shift >= WELL_SHIFTED:
                self.achieved.add("desplazar")
        elif name != "rate":
            chosen = self.w, self.b
            self.w, self.b = w, b
            self._aim(*chosen)
        self.last_input = name

    def descend(self) -> None:
        super().descend()
        self.last_input = "step"
        self.achieved.add("paso")
        if self.climbed() and self.has_bounced:
            self.achieved.add("divergir")
        if self.bounced and not self.climbed():
            self.has_bounced = True

    def layers(self) -> dict[str, str]:
        ball = self.spot("ball")
        self.plots["curve"], curve_axes = drawing.loss_plot(self.losses)
        landing = self.landing() if self.progress() == 1 else None
        best = self.plots["data"].straight("v-dashes v-ink", *self.bowl.centre)
        return {
            "data-axes": self._data_axes,
            "data-back": best if self.last_input in POINT_NEWS else "",
            "data-art": drawing.squares(self.plots["data"], self.points, *ball),
            "map-axes": drawing.MAP_AXES,
            "map-back": self._relief,
            "map-art": drawing.journey(self.trail[:-1], ball, landing),
            "map-notes": "" if MAP.holds(*ball) else drawing.OFF_THE_MAP,
            "curve-axes": curve_axes,
            "curve-art": drawing.loss_curve(self.plots["curve"], self.losses, self.least_loss),
        }

    def readings(self) -> dict[str, str]:
        return {
            "w": spanish(self.w),
            "b": spanish(self.b),
            "mse": spanish(self.losses[-1], 3),
            "least": spanish(self.least_loss, 3),
            "steps": str(self.steps()),
        }

    def sentence(self) -> str:
        limit = spanish(self.critical_rate())
        if self.runaway():
            return (
                "El descenso diverge: cada paso cae más arriba que el anterior, así que lo paramos "
                "aquí. Baja η a menos de %s o pulsa «Reiniciar»." % limit
            )
        if self.last_input == "shift":
            return (
                "Ahora el valle mide de largo %s veces su ancho, y el descenso diverge si η pasa "
                "de %s." % (spanish((self.bowl.steep / self.bowl.gentle) ** 0.5, 1), limit)
            )
        if self.last_input in POINT_NEWS:
            w, b = map(spanish, self.bowl.centre)
            news = POINT_NEWS[self.last_input]
            return "%s La mejor recta, a trazos, tiene ahora w = %s y b = %s." % (news, w, b)
        if self.settled():
            return (
                "La bola está en el fondo: ninguna recta tiene menos error. Arrástrala lejos o "
                "pulsa «Reiniciar» para probar otra tasa."
            )
        if self.last_input == "rate":
            return self._forecast()
        if self.last_input == "step":
            return self._last_step(limit)
        gap = self.losses[-1] - self.least_loss
        if gap <= GOOD_FIT:
            return "¡Muy cerca del fondo! Los cuadrados ya casi no pueden encoger más."
        return (
            "El MSE es el área media de los cuadrados: %s. Lleva la bola hacia el fondo y verás "
            "cómo encogen." % spanish(self.losses[-1], 3)
        )

    def _forecast(self) -> str:
        ratio = self.rate / self.critical_rate()
        if abs(ratio - 1) < 1e-9:
            outcome = "rebotará sin fin de una ladera a la otra"
        elif ratio > 1:
            outcome = "acabará saltando cada vez más arriba"
        elif ratio > 0.5 + 1e-9:
            outcome = "se pasará de largo y rebotará, pero llegará al fondo"
        else:
            outcome = "bajará sin pasarse del fondo"
        return "Con η = %s, la bola %s." % (spanish(self.rate), outcome)

    def _last_step(self, limit: str) -> str:
        change = "de %s a %s" % (spanish(self.losses[-2], 3), spanish(self.losses[-1], 3))
        if self.climbed():
            return (
                "¡Diverge! El paso cruza el valle y cae más arriba: el MSE sube %s. Este valle "
                "pide una η menor que %s." % (change, limit)
            )
        if abs(self.rate / self.critical_rate() - 1) < 1e-9:
            return "Justo en el límite: la bola rebota de ladera en ladera y no llega al fondo."
        if self.bounced:
            return "La bola rebota: se pasa del fondo, pero el MSE aún baja %s." % change
        return "La bola da un paso cuesta abajo y el MSE baja %s." % change


LAB = Valley
