"""The Summit's usual backdrop: a dusk sky, distant peaks and a sea of clouds.

All of it keeps to middle tones, because white belongs to snow and the hero, and darkness to solid rock.
"""

from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.geometry import shift
from ...toolkit.palette import BLUE, CREAM, FIRE, PINK, STONE, VIOLET, Ramp, mix, mixes
from ...toolkit.scenery import HEIGHT, WIDTH, draw_mountains, gradient_sky, new_layer, skyline
from ...toolkit.sheets import named_by_function

DUSK = mix(mix(BLUE[1], VIOLET[1], 0.6), STONE[2], 0.35)
MAUVE = mix(mix(VIOLET[1], STONE[3], 0.5), PINK, 0.25)
GOLD = mix(FIRE[3], CREAM, 0.4)
PEACH = mix(PINK, GOLD, 0.5)


def _sky() -> Canvas:
    rng = Random(3)
    blues = mix(BLUE[0], STONE[0], 0.15), mix(BLUE[0], DUSK, 0.45)
    canvas = gradient_sky(*blues, DUSK, MAUVE, PINK, PEACH, GOLD, bottom=232)
    for _ in range(60):
        y = int(3 + 105 * rng.random() ** 1.5)
        canvas.dot(rng.randrange(WIDTH), y, mix(DUSK, BLUE[4], rng.uniform(0.25, 0.8) * (1 - y / 220)))
    star = sketch("..-.. ..+.. -+w+- ..+.. ..-..", {"-": DUSK, "+": STONE[3], "w": CREAM})
    for x, y in ((52, 24), (231, 47), (338, 14), (472, 38), (603, 20)):
        canvas.paste(star, x, y)
    moon = canvas.ellipse(142, 52, 13) & ~canvas.ellipse(136, 47, 12)
    canvas.paint(moon, mix(CREAM, MAUVE, 0.35))
    canvas.paint(moon & shift(moon, 2, 1), CREAM)
    canvas.paint(canvas.ellipse(352, 216, 31) & (canvas.y < 212), mix(GOLD, PEACH, 0.3))
    canvas.paint(canvas.ellipse(352, 216, 24), mix(GOLD, FIRE[4], 0.5))
    canvas.paint(canvas.ellipse(352, 216, 21), mix(FIRE[4], CREAM, 0.6))
    for x, y, width in ((60, 132, 62), (285, 118, 44), (400, 156, 70), (565, 112, 52), (240, 176, 50)):
        streak = canvas.ellipse(x, y, width, 2) | canvas.ellipse(x - 9, y - 2, width * 0.55, 3.5)
        streak |= canvas.ellipse(x + width * 0.6, y + 5, width * 0.6, 1.6)
        warmth = (y - 100) / 80
        canvas.paint(streak, mix(mix(MAUVE, PINK, 0.6), GOLD, warmth))
        canvas.paint(streak & shift(streak, 0, -1), mix(MAUVE, PEACH, warmth * 0.9 + 0.1))
    return canvas


def draw_cloud_bank(canvas: Canvas, rng: Random, level: int, size: float, ramp: Ramp) -> None:
    """Draw one roll of the cloud sea, and fill everything beneath it. The ramp is (shadow, body, light)."""
    line = skyline(rng, level, {2: size * 0.3, 5: size * 0.35})
    roll = canvas.y >= line + size * 0.6
    body, light = np.zeros_like(roll), np.zeros_like(roll)
    x = 0.0
    # Puffs merge into one shape before it is lit; shading each on its own looks like cobbles.
    while x < WIDTH:
        radius = size * rng.choice((0.5, 0.7, 0.9, 1.25))
        y = line[int(x)] + size * rng.uniform(0.35, 0.6)
        roll |= canvas.ellipse(x, y, radius * 1.15, radius)
        body |= canvas.ellipse(x - radius * 0.1, y - radius * 0.3, radius * 1.2, radius * 0.85)
        light |= canvas.ellipse(x - radius * 0.22, y - radius * 0.62, radius * 0.85, radius * 0.5)
        x += radius * rng.uniform(1.25, 1.7)
    canvas.paint(roll, ramp[0])
    canvas.paint(roll & body, ramp[1])
    canvas.paint(roll & light, ramp[2])


def _cloud_ramp(nearness: float) -> Ramp:
    shadow = mix(mix(PINK, MAUVE, 0.35), mix(DUSK, STONE[2], 0.4), nearness)
    light = mix(mix(PINK, CREAM, 0.8), mix(mix(PINK, VIOLET[1], 0.45), STONE[4], 0.3), nearness)
    return mixes(shadow, light, 0, 0.38, 0.72)


def _draw_peaks(
    canvas: Canvas, rng: Random, summits: tuple[tuple[int, int], ...], drop: int, haze: float
) -> None:
    air = mix(MAUVE, PINK, 0.5)
    rock = (mix(mix(DUSK, STONE[2], 0.5), air, haze), mix(mix(DUSK, MAUVE, 0.7), air, haze))
    snow = (mix(mix(STONE[3], VIOLET[1], 0.25), air, haze), mix(mix(PINK, CREAM, 0.72), air, haze * 0.7))
    draw_mountains(canvas, rng, summits, rock, snow, drop)


def _far() -> Canvas:
    canvas, rng = new_layer(), Random(7)
    _draw_peaks(canvas, rng, ((20, 128), (215, 130), (438, 134), (590, 122)), drop=62, haze=0.55)
    draw_cloud_bank(canvas, rng, 226, 7, _cloud_ramp(0))
    _draw_peaks(canvas, rng, ((165, 132), (108, 98), (520, 112)), drop=42, haze=0.2)
    draw_cloud_bank(canvas, rng, 238, 9, _cloud_ramp(0.14))
    return canvas


def _mid() -> Canvas:
    canvas, rng = new_layer(), Random(12)
    draw_cloud_bank(canvas, rng, 256, 12, _cloud_ramp(0.32))
    _draw_peaks(canvas, rng, ((296, 140), (262, 126), (612, 128)), drop=108, haze=0.05)
    draw_cloud_bank(canvas, rng, 278, 15, _cloud_ramp(0.52))
    return canvas


def _near() -> Canvas:
    canvas, rng = new_layer(), Random(5)
    draw_cloud_bank(canvas, rng, 300, 18, _cloud_ramp(0.75))
    draw_cloud_bank(canvas, rng, 326, 21, _cloud_ramp(1))
    canvas.paint(canvas.y >= HEIGHT - 1, _cloud_ramp(1)[0])
    return canvas


def sprites() -> Sprites:
    yield from named_by_function("", _sky, _far, _mid, _near)
