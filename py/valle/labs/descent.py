"""Gradient descent that can be stepped, run and watched, for labs with a ball."""

from __future__ import annotations

from typing import TYPE_CHECKING

from valle.labs.lab import Lab
from valle.labs.parts import RESET, Button, Group

if TYPE_CHECKING:
    from valle.labs.lab import View
    from valle.labs.plot import Point

RUN = Button("toggle", "Descender")
BUTTONS = Group("buttons", Button("step", "Dar un paso", primary=True), RUN, RESET)

RUNAWAY_LOSS = 1e4  # Past this the ball goes no higher, so every number stays readable.
SETTLED = 1e-5  # This near the least loss, the ball is at the bottom.
LONGEST_RUN = 500  # steps
FIRST_PACE = 0.45  # Seconds a step. A run speeds up, so that a slow descent is not a long wait.
FASTEST_PACE = 0.04


class Descent(Lab):
    """The ball is at (w, b). A lab with one parameter leaves b alone."""

    rate: float
    least_loss: float
    glide = False  # Whether steps are shown as movement, or as jumps.

    def loss_at(self, w: float, b: float) -> float:
        raise NotImplementedError

    def gradient_at(self, w: float, b: float) -> Point:
        raise NotImplementedError

    def place(self, w: float, b: float) -> None:
        """Put the ball down, as the start of a new descent."""
        self.w, self.b = w, b
        self.trail = [(w, b)]
        self.losses = [self.loss_at(w, b)]
        self.running = False
        self.bounced = False
        self.flight = 1.0  # How much of the last step has been shown.
        self._pace = FIRST_PACE

    def landing(self) -> Point:
        dw, db = self.gradient_at(self.w, self.b)
        return self.w - self.rate * dw, self.b - self.rate * db

    def steps(self) -> int:
        return len(self.losses) - 1

    def settled(self) -> bool:
        return self.losses[-1] - self.least_loss < SETTLED

    def climbed(self) -> bool:
        return self.steps() > 0 and self.losses[-1] > self.losses[-2] + 1e-9

    def runaway(self) -> bool:
        """Whether the ball is far up and still heading out. A lower rate brings it back."""
        return RUNAWAY_LOSS < self.losses[-1] <= self.loss_at(*self.landing())

    def step(self) -> None:
        self.running = False
        self._pace = FIRST_PACE
        self.descend()

    def toggle(self) -> None:
        self.running = not self.running
        if self.running:
            self._pace = FIRST_PACE
            self._run_on()

    def descend(self) -> None:
        if self.runaway():
            return
        before = self.gradient_at(self.w, self.b)
        self.w, self.b = self.landing()
        after = self.gradient_at(self.w, self.b)
        self.bounced = before[0] * after[0] + before[1] * after[1] < -1e-9
        self.trail.append((self.w, self.b))
        self.losses.append(self.loss_at(self.w, self.b))
        self.flight = 0.0

    def _run_on(self) -> None:
        self.descend()
        if self.settled() or self.runaway() or self.steps() % LONGEST_RUN == 0:
            self.running = False

    def advance(self, seconds: float, glide: bool) -> bool:
        self.glide = glide
        self.flight = min(1.0, self.flight + seconds / self._pace)
        if self.running and self.flight == 1:
            self._pace = max(FASTEST_PACE, self._pace * 0.93)
            self._run_on()
        return self.running or self.flight < 1

    def progress(self) -> float:
        """How far along its last step to draw the ball, from 0 to 1."""
        t = self.flight if self.glide else 1.0
        return t * t * (3 - 2 * t)

    def text(self) -> View:
        view = super().text()
        view["toggle", "textContent"] = "Pausar" if self.running else RUN.label
        return view
