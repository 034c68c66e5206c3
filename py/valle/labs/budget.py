"""The lab `geometria`: why the corners of the L1 penalty set weights to exactly zero."""

from __future__ import annotations

from typing import TYPE_CHECKING

from valle.labs.bowl import Bowl
from valle.labs.figures import snap, spanish
from valle.labs.lab import Lab
from valle.labs.parts import RESET, Choice, Group, Handle, Panel, Readout, Sentence, Slider
from valle.labs.plot import Plot, path
from valle.labs.region import Region

if TYPE_CHECKING:
    from valle.labs.plot import Point

PLOT = Plot((-3.4, 3.4), (-2.6, 2.6))
MIXES = (1.0, 0.0, 0.5)  # the share of L1 in each option of `shape`


class Budget(Lab):
    title = "La geometría de las penalizaciones"
    invitation = "Arrastra el óptimo de mínimos cuadrados y mira dónde toca la elipse a la figura."
    layout = Group(
        "body",
        Group(
            "lead",
            Panel(
                "plane",
                "Pesos",
                "Elipses de igual error alrededor del óptimo de mínimos cuadrados, la figura de "
                "los pesos permitidos y el punto donde se tocan.",
                [Handle("optimum", "Óptimo de mínimos cuadrados", "v-ball v-blue", ("w₁", "w₂"))],
                [
                    ("v-key-disc v-blue", "óptimo"),
                    ("v-key-disc v-coral", "solución"),
                    ("v-key-area v-green", "presupuesto"),
                    ("v-key-area v-ochre", "anula un peso"),
                ],
            ),
            Group(
                "side",
                Choice("shape", "Penalización", ("Lasso", "Ridge", "Elastic Net")),
                Group("readouts", Readout("w1", "Peso w₁"), Readout("w2", "Peso w₂")),
                Group(
                    "sliders",
                    Slider("reach", "Presupuesto", 0.2, 2.4, 0.05),
                    Slider("correlation", "Correlación", -0.9, 0.9, 0.05),
                ),
                Group("buttons", RESET),
            ),
        ),
        Sentence(),
    )

    def reset(self) -> None:
        self.shape = 0
        self.reach = 1.0
        self.correlation = 0.3
        self.optimum = (2.0, 0.5)
        self.plots = {"plane": PLOT}
        self._axes = PLOT.axes("w₁", "w₂", range(-2, 3), range(-2, 3))
        self._shape_region()

    def _shape_region(self) -> None:
        self.region = Region(MIXES[self.shape], self.reach)
        self._backdrop = self._zero_zones() + path(
            "v-region", PLOT.trace(self.region.outline) + "z"
        )
        self._solve()

    def _solve(self) -> None:
        # The MSE of two standardised features with this correlation.
        self.bowl = Bowl(self.optimum, 1, self.correlation, 1)
        self.weights = self.region.touch(self.bowl)

    def adjust(self, name: str, value: float) -> None:
        super().adjust(name, value)
        self._shape_region()

    def position(self, handle: str) -> Point:
        return self.optimum

    def move(self, handle: str, x: float, y: float) -> None:
        self.optimum = snap(x, -3, 3), snap(y, -2.4, 2.4)
        self._solve()

    def _zero_zones(self) -> str:
        """The wedges from which an optimum's ellipse touches a tip. The circle has none."""
        if not self.region.mix:
            return ""
        rho, far, wedges = self.correlation, 100, ""
        for x, y in self.region.tips:
            # Each normal, through the inverse of the loss's matrix, up to a positive factor.
            first, second = [
                (x + far * (u - rho * v), y + far * (v - rho * u))
                for u, v in self.region.normals((x, y))
            ]
            wedges += PLOT.trace([first, (x, y), second]) + "z"
        return path("v-zones", wedges)

    def layers(self) -> dict[str, str]:
        touching = self.bowl.excess(*self.weights)
        art = self.bowl.contours(PLOT, "v-relief", [touching * k * k / 16 for k in (4, 3, 2, 1)])
        art += self.bowl.contours(PLOT, "v-stroke v-blue", [touching])
        zero = self._zero_weight()
        if zero:
            art += PLOT.dot("v-stroke v-coral", *self.weights, radius=115)
        art += PLOT.dot("v-solution", *self.weights, radius=62)
        x, y = self.weights
        label = PLOT.note("v-alert", x, y + (0.4 if y > 0 else -0.62), zero + " = 0")
        return {
            "plane-axes": self._axes,
            "plane-back": self._backdrop,
            "plane-art": art,
            "plane-notes": label if zero else "",
        }

    def _zero_weight(self) -> str:
        """The name of the weight that the penalty has set to zero, if any."""
        if self.region.holds(*self.optimum):
            return ""
        return "w₁" if self.weights[0] == 0 else "w₂" if self.weights[1] == 0 else ""

    def readings(self) -> dict[str, str]:
        w1, w2 = [spanish(w, 3) if w else "0 exacto" for w in self.weights]
        return {"w1": w1, "w2": w2}

    def sentence(self) -> str:
        zero = self._zero_weight()
        if self.region.holds(*self.optimum):
            return "El óptimo cabe en el presupuesto, así que la penalización no cambia nada."
        if not self.region.mix and zero:
            return "%s vale cero de casualidad: mueve un poco el óptimo y dejará de valerlo." % zero
        if not self.region.mix:
            return (
                "El círculo no tiene esquinas: la elipse lo toca en cualquier sitio, y un peso "
                "solo vale cero de casualidad."
            )
        if zero:
            return (
                "La elipse toca una esquina, y %s vale exactamente cero. Ocurre siempre que el "
                "óptimo está en una de las zonas ocres." % zero
            )
        return (
            "La elipse toca un lado, así que quedan los dos pesos. Lleva el óptimo a una zona ocre "
            "y uno de ellos se anulará."
        )


LAB = Budget
