"""The lab `campanas`: the likelihood of a line with Gaussian noise."""

from __future__ import annotations

import math

from valle.labs.bowl import mse_bowl
from valle.labs.figures import clamp, spanish
from valle.labs.lab import Lab
from valle.labs.parts import RESET, Button, Group, Panel, Readout, Sentence, Slider
from valle.labs.plot import Plot, path

POINTS = ((1, 2.3), (2, 1.7), (3, 3.5), (4, 3.1), (5, 5.2), (6, 4.7))
BOWL = mse_bowl(POINTS)
PLOT = Plot((0.5, 7.0), (-1.0, 7.8), 0.62)
LEAST_SIGMA, GREATEST_SIGMA = 0.25, 2.5
DENSITY_WIDTH = 1.05  # how far along x a density of 1 reaches


def density(residual: float, sigma: float) -> float:
    return math.exp(-((residual / sigma) ** 2) / 2) / (sigma * math.sqrt(2 * math.pi))


def log_likelihood(mse: float, sigma: float) -> float:
    """The sum of the log densities, which depends on the line only through its MSE."""
    return -len(POINTS) / 2 * (math.log(2 * math.pi * sigma**2) + mse / sigma**2)


BEST = log_likelihood(BOWL.floor, math.sqrt(BOWL.floor))


class Bells(Lab):
    title = "Campanas sobre la recta"
    invitation = "Mueve la recta y cambia σ hasta que los datos sean lo más creíbles posible."
    layout = Group(
        "body",
        Panel(
            "data",
            "Una campana en cada x",
            "Seis puntos y una recta. En cada x hay una campana centrada en la recta, y una barra "
            "marca su densidad a la altura del punto.",
            legend=[("v-key-line v-coral", "densidad del dato")],
        ),
        Group(
            "readouts",
            Readout("likelihood", "Log-verosimilitud"),
            Readout("best", "La mejor posible"),
            Readout("mse", "MSE"),
        ),
        Group(
            "row",
            Group(
                "sliders",
                Slider("w", "Pendiente w", -0.5, 1.5),
                Slider("b", "Intercepto b", -1, 4),
                Slider("sigma", "Ruido σ", LEAST_SIGMA, GREATEST_SIGMA),
            ),
            Group(
                "buttons", Button("fit_line", "Mejor recta"), Button("fit_sigma", "Mejor σ"), RESET
            ),
        ),
        Sentence(),
    )

    def reset(self) -> None:
        self.w, self.b, self.sigma = 0.2, 2.2, 0.7
        self.plots = {"data": PLOT}
        self._axes = PLOT.axes("x", "y", range(1, 7), (0, 2, 4, 6))

    def mse(self) -> float:
        return BOWL.height(self.w, self.b)

    def fit_line(self) -> None:
        self.w, self.b = BOWL.centre

    def fit_sigma(self) -> None:
        self.sigma = self._best_sigma()

    def _best_sigma(self) -> float:
        return clamp(math.sqrt(self.mse()), LEAST_SIGMA, GREATEST_SIGMA)

    def layers(self) -> dict[str, str]:
        # One outline, drawn at the plot's top left corner, serves every point.
        offsets = [self.sigma * k / 5 for k in range(-16, 17)]
        outline = PLOT.trace(
            [(PLOT.left + DENSITY_WIDTH * density(r, self.sigma), PLOT.top + r) for r in offsets]
        )
        bells, marks = [], []
        for x, y in POINTS:
            centre = self.w * x + self.b
            bell = '<path class="v-bell" transform="translate(%s)" d="%sz"/>'
            bells.append(bell % (PLOT.pair(x, centre), outline))
            reach = x + DENSITY_WIDTH * density(y - centre, self.sigma)
            marks.append(PLOT.line("v-thin v-muted", (x, centre), (x, y)))
            marks.append(PLOT.line("v-bar v-coral", (x, y), (reach, y)))
            marks.append(path("v-datum", "M%sh0" % PLOT.pair(x, y)))
        line = PLOT.straight("v-stroke v-ink", self.w, self.b)
        return {"data-axes": self._axes, "data-art": "".join(bells) + line + "".join(marks)}

    def readings(self) -> dict[str, str]:
        return {
            "likelihood": spanish(log_likelihood(self.mse(), self.sigma)),
            "best": spanish(BEST),
            "mse": spanish(self.mse(), 3),
        }

    def sentence(self) -> str:
        good_line = BOWL.excess(self.w, self.b) < 0.005
        ratio = self.sigma / self._best_sigma()
        if ratio < 0.96:
            return (
                "Las campanas son demasiado estrechas para %s: algún dato queda en una cola, con "
                "muy poca densidad. Sube σ." % ("este ruido" if good_line else "esta recta")
            )
        if ratio > 1.04:
            return (
                "Las campanas son demasiado anchas: reparten tanto la densidad que a los datos les "
                "toca poca. Baja σ."
            )
        if good_line:
            return (
                "¡Máxima verosimilitud! La recta es la de menor MSE, y σ² = %s es prácticamente "
                "ese MSE." % spanish(self.sigma**2, 3)
            )
        return (
            "Con esta recta, σ ya da poco más de sí. Ahora mueve w y b: siempre que el MSE baja, "
            "la log-verosimilitud sube."
        )


LAB = Bells
