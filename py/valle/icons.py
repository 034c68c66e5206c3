"""The installed app's icon: a coral ball on its way down a valley."""

import math

from PIL import Image, ImageDraw

PAPER, INK, CORAL = "#fcfaf5", "#1f2d33", "#e2553d"
# Pillow's shapes have hard edges, so they are drawn large and scaled down.
SIDE = 2048
FLOOR, STEEPNESS = 0.72, 1.7
# Within the middle 80%, which a phone's mask leaves in view.
BALL_TOUCHES, BALL_RADIUS = 0.33, 0.125


def ground(x: float) -> float:
    return FLOOR - STEEPNESS * (x - 0.5) ** 2


def icon(size: int) -> Image.Image:
    image = Image.new("RGB", (SIDE, SIDE), PAPER)
    draw = ImageDraw.Draw(image)
    slope = [(x, SIDE * ground(x / SIDE)) for x in range(0, SIDE + 1, 8)]
    draw.polygon([*slope, (SIDE, SIDE), (0, SIDE)], INK)
    tilt = math.atan(2 * STEEPNESS * (0.5 - BALL_TOUCHES))
    x = BALL_TOUCHES + BALL_RADIUS * math.sin(tilt)
    y = ground(BALL_TOUCHES) - BALL_RADIUS * math.cos(tilt)
    draw.circle((SIDE * x, SIDE * y), SIDE * BALL_RADIUS, CORAL)
    return image.resize((size, size), Image.Resampling.LANCZOS)
