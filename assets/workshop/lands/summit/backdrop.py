"""The Summit's dusk sky, distant peaks and sea of clouds.

All of it keeps to middle tones: white belongs to snow and the hero, and darkness to solid rock.
"""

from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites, shift, sketch
from ...toolkit.palette import BLUE, CREAM, FIRE, PINK, STONE, VIOLET, Ramp, mix
from ...toolkit.scenery import HEIGHT, WIDTH, fade, layer, mountain, skyline

DUSK = mix(mix(BLUE[1], VIOLET[1], 0.6), STONE[2], 0.35)
MAUVE = mix(mix(VIOLET[1], STONE[3], 0.5), PINK, 0.25)
GOLD = mix(FIRE[3], CREAM, 0.4)
PEACH = mix(PINK, GOLD, 0.5)


def _sky() -> Canvas:
    canvas, rng = layer(), Random(3)
    tones = (mix(BLUE[0], STONE[0], 0.15), mix(BLUE[0], DUSK, 0.45), DUSK, MAUVE, PINK, PEACH, GOLD)
    fade(canvas, ~canvas.solid, tones, 0, 232)
    for _ in range(60):
        y = int(3 + 105 * rng.random() ** 1.5)
        canvas.dot(rng.randrange(WIDTH), y, mix(DUSK, BLUE[4], rng.uniform(0.25, 0.8) * (1 - y / 220)))
    star = sketch("..-.. ..+.. -+w+- ..+.. ..-..", {"-": DUSK, "+": STONE[3], "w": CREAM})
    for x, y in ((52, 24), (231, 47), (338, 14), (472, 38), (603, 20)):
        canvas.paste(star, x, y)
    moon = canvas.ellipse(142, 52, 13) & ~canvas.ellipse(136, 47, 12)
    canvas.paint(moon, mix(CREAM, MAUVE, 0.35))
    canvas.paint(moon & shift(moon, 2, 1), CREAM)
    for radius, colour in ((31, mix(GOLD, PEACH, 0.3)), (24, mix(GOLD, FIRE[4], 0.5))):
        canvas.paint(canvas.ellipse(352, 216, radius) & (canvas.y < (212 if radius > 24 else HEIGHT)), colour)
    canvas.paint(canvas.ellipse(352, 216, 21), mix(FIRE[4], CREAM, 0.6))
    for x, y, width in ((60, 132, 62), (285, 118, 44), (400, 156, 70), (565, 112, 52), (240, 176, 50)):
        streak = canvas.ellipse(x, y, width, 2) | canvas.ellipse(x - 9, y - 2, width * 0.55, 3.5)
        streak |= canvas.ellipse(x + width * 0.6, y + 5, width * 0.6, 1.6)
        warmth = (y - 100) / 80
        canvas.paint(streak, mix(mix(MAUVE, PINK, 0.6), GOLD, warmth))
        canvas.paint(streak & shift(streak, 0, -1), mix(MAUVE, PEACH, warmth * 0.9 + 0.1))
    return canvas


def bank(canvas: Canvas, rng: Random, level: int, size: float, ramp: Ramp) -> None:
    """One roll of the cloud sea, in (shadow, body, light), filling everything beneath it."""
    line = skyline(rng, level, {2: size * 0.3, 5: size * 0.35})
    roll = canvas.y >= line + size * 0.6
    body, light = np.zeros_like(roll), np.zeros_like(roll)
    x = 0.0
    # Puffs merge into one shape before it is lit; shading each on its own looks like cobbles.
    while x < WIDTH:
        r = size * rng.choice((0.5, 0.7, 0.9, 1.25))
        y = line[int(x)] + size * rng.uniform(0.35, 0.6)
        roll |= canvas.ellipse(x, y, r * 1.15, r)
        body |= canvas.ellipse(x - r * 0.1, y - r * 0.3, r * 1.2, r * 0.85)
        light |= canvas.ellipse(x - r * 0.22, y - r * 0.62, r * 0.85, r * 0.5)
        x += r * rng.uniform(1.25, 1.7)
    canvas.paint(roll, ramp[0])
    canvas.paint(roll & body, ramp[1])
    canvas.paint(roll & light, ramp[2])


def _clouds(nearness: float) -> Ramp:
    shadow = mix(mix(PINK, MAUVE, 0.35), mix(DUSK, STONE[2], 0.4), nearness)
    light = mix(mix(PINK, CREAM, 0.8), mix(mix(PINK, VIOLET[1], 0.45), STONE[4], 0.3), nearness)
    return shadow, mix(shadow, light, 0.38), mix(shadow, light, 0.72)


def _peaks(canvas: Canvas, rng: Random, summits: tuple[tuple[int, int], ...], drop: int, haze: float) -> None:
    """`mountain` has a fixed snow line, so the range is drawn high and lowered by `drop`."""
    peaks, air = layer(), mix(MAUVE, PINK, 0.5)
    rock = (mix(mix(DUSK, STONE[2], 0.5), air, haze), mix(mix(DUSK, MAUVE, 0.7), air, haze))
    snow = (mix(mix(STONE[3], VIOLET[1], 0.25), air, haze), mix(mix(PINK, CREAM, 0.72), air, haze * 0.7))
    for x, y in summits:
        mountain(peaks, rng, x, y, rock, snow)
    canvas.paste(peaks, 0, drop)


def _far() -> Canvas:
    canvas, rng = layer(), Random(7)
    _peaks(canvas, rng, ((20, 128), (215, 130), (438, 134), (590, 122)), 62, 0.55)
    bank(canvas, rng, 226, 7, _clouds(0))
    _peaks(canvas, rng, ((165, 132), (108, 98), (520, 112)), 42, 0.2)
    bank(canvas, rng, 238, 9, _clouds(0.14))
    return canvas


def _mid() -> Canvas:
    canvas, rng = layer(), Random(12)
    bank(canvas, rng, 256, 12, _clouds(0.32))
    _peaks(canvas, rng, ((296, 140), (262, 126), (612, 128)), 108, 0.05)
    bank(canvas, rng, 278, 15, _clouds(0.52))
    return canvas


def _near() -> Canvas:
    canvas, rng = layer(), Random(5)
    bank(canvas, rng, 300, 18, _clouds(0.75))
    bank(canvas, rng, 326, 21, _clouds(1))
    canvas.paint(canvas.y >= HEIGHT - 1, _clouds(1)[0])
    return canvas


def sprites() -> Sprites:
    yield "sky", _sky()
    yield "far", _far()
    yield "mid", _mid()
    yield "near", _near()
