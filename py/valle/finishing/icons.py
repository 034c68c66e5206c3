"""The installed app's icon: the logo's coral ball in its valley, filling the whole square."""

from PIL import Image, ImageDraw

SKY, GROUND, CORAL = "#f4ead2", "#1b6a8f", "#e2553d"
# Pillow's shapes have hard edges, so they are drawn large and scaled down.
SIDE = 2048
# In fractions of the side. The ball is within the middle 80%, which a phone's mask leaves in view.
RIM, FLOOR, BALL_RADIUS = 0.27, 0.76, 0.145


def ground(x: float) -> float:
    return RIM + (FLOOR - RIM) * (1 - abs(2 * x - 1) ** 2.2) ** 2


def icon(size: int) -> Image.Image:
    image = Image.new("RGB", (SIDE, SIDE), SKY)
    draw = ImageDraw.Draw(image)
    slope = [(x, SIDE * ground(x / SIDE)) for x in range(0, SIDE + 1, 8)]
    draw.polygon([*slope, (SIDE, SIDE), (0, SIDE)], GROUND)
    draw.circle((SIDE / 2, SIDE * (FLOOR - 1.05 * BALL_RADIUS)), SIDE * BALL_RADIUS, CORAL)
    return image.resize((size, size), Image.Resampling.LANCZOS)
