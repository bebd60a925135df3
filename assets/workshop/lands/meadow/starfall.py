"""Scenery for the first two levels: what the fallen star does to the Meadow, and the balloon fair."""

from math import sin, tau
from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.geometry import grow, polar_point, shift, shrink
from ...toolkit.palette import BLUE, CREAM, EARTH, FIRE, INK, LEAF, PINK, STONE, VIOLET, WHITE, Colour, mix
from ...toolkit.sheets import numbered, prefixed

BOULDER_FRAMES, SPOUT_FRAMES = 12, 4
# An avalanche kills behind the middle of its picture, so the boulder is drawn to the left of that.
_BOULDER_X, _BOULDER_Y = 100, 66
# Each fissure is a line of (distance from the middle, bearing in turns).
_FISSURES = (
    ((0, 0), (13, 0.03), (24, -0.02), (37, 0.03), (49, 0.0), (63, 0.025)),
    ((24, -0.02), (32, -0.08), (45, -0.09), (51, -0.13)),
    ((37, 0.03), (44, 0.08), (55, 0.09)),
)
_DENTS = ((27, 0.15, 8), (49, 0.155, 5), (54, 0.28, 3), (15, 0.24, 3))


def _boulder(turns: float) -> Canvas:
    """Return the boulder, turned clockwise. It repeats three times round, so a third of a turn is a loop."""
    canvas, x, y = Canvas(288, 132), _BOULDER_X, _BOULDER_Y
    distance, bearing = canvas.polar(x, y)
    dx, dy = canvas.offsets(x, y)
    angle = (bearing - turns) * tau
    body = distance < 62 + 1.4 * np.sin(angle * 6) + 0.9 * np.sin(angle * 15 + 1)
    bulge = np.sqrt(np.maximum(1 - (distance / 65) ** 2, 0))
    lumps = 0.07 * np.sin(angle * 9 + distance / 5) * np.sin(distance / 7 + np.sin(angle * 6))
    canvas.shade(body, STONE, 0.2 + 0.42 * bulge - (dx + dy * 1.3) / 270 + lumps, 0.25)
    for third in (turns, turns + 1 / 3, turns + 2 / 3):
        for reach, way, size in _DENTS:
            dent = canvas.ellipse(*polar_point(x, y, reach, third + way), size)
            canvas.tint(shift(dent, 1, 2) & ~dent & body, WHITE, 0.25)
            canvas.tint(dent, INK, 0.22)
            canvas.tint(dent & ~shift(dent, 2, 2), INK, 0.3)
    for radius, colour in ((2.8, FIRE[0]), (1.7, FIRE[2]), (0.8, FIRE[4])):
        for third in (turns, turns + 1 / 3, turns + 2 / 3):
            for number, fissure in enumerate(_FISSURES):
                points = [polar_point(x, y, reach, third + way) for reach, way in fissure]
                canvas.paint(canvas.stroke(radius * (0.7 if number else 1), *points) & body, colour)
    return canvas.outline(INK).outline(INK)


def _rolling_boulder(frame: int) -> Canvas:
    canvas = Canvas(288, 132)
    for puff in reversed(range(9)):
        age = (puff + frame / BOULDER_FRAMES * 3) % 9 / 9
        x, y = 76 - 64 * age, 122 - age * (22 + puff % 3 * 24)
        cloud = canvas.ellipse(x, y, 4 + 12 * sin(age * tau / 2))
        canvas.bevel(cloud, (EARTH[4], EARTH[5], CREAM), 3, outline=EARTH[3])
    return canvas.paste(_boulder(frame / BOULDER_FRAMES / 3))


def _crack(seed: int) -> Canvas:
    """Return a glowing crack that runs down into the ground."""
    canvas, rng = Canvas(64, 80), Random(seed)
    joints = [(32 + rng.uniform(-8, 8) * min(step, 1.5), step * 12.0, 2.0 - step * 0.25) for step in range(7)]
    crack = canvas.limb(joints)
    for side, (x, y, radius) in zip((1, -1, 1), joints[1:4], strict=True):
        crack |= canvas.limb(((x, y, radius), (x + side * 9, y + 4, 1), (x + side * 15, y + 16, 0.6)))
    canvas.paint(grow(crack, 4), FIRE[2], alpha=40)
    canvas.paint(grow(crack), FIRE[0])
    canvas.paint(crack, FIRE[2])
    canvas.paint(shrink(crack), FIRE[4])
    return canvas


def _starflowers(seed: int) -> Canvas:
    canvas, rng = Canvas(32, 32), Random(seed)
    for x in (7, 24, 15):
        top, lean = rng.randint(9, 22), rng.randint(-2, 2)
        canvas.paint(canvas.line((x, 31), (x, top + 6), (x + lean, top)), LEAF[2])
        canvas.paint(canvas.line((x - 3, 25), (x, 29), (x + 3, 26)), LEAF[3])
        petals = rng.choice((PINK, CREAM, mix(VIOLET[1], WHITE, 0.4)))
        canvas.bevel(canvas.star(x + lean + 0.5, top, 5), (mix(petals, VIOLET[0], 0.3), petals, WHITE))
        canvas.dot(x + lean, top, FIRE[3])
    return canvas


def _spout(frame: int) -> Canvas:
    """Return a length of a waterspout, which joins itself above and below."""
    canvas = Canvas(96, 64)
    phase = (canvas.y / 64 + frame / SPOUT_FRAMES) * tau
    aside = abs(canvas.x - 47.5) + 2.5 * np.sin(phase * 2 + (canvas.x > 47) * 2) + 1.5 * np.sin(phase)
    streaks = np.sin(phase + np.sin(canvas.x // 3 * 12.9) * 9)
    canvas.shade(aside < 42, BLUE[1:], 0.3 + (aside / 42) ** 3 * 0.5 + 0.3 * streaks**3)
    canvas.paint((aside >= 39) & (aside < 42), WHITE)
    return canvas


def _foam(frame: int) -> Canvas:
    canvas, rng = Canvas(128, 64), Random(4)
    for number in range(26):
        beat = sin((frame / SPOUT_FRAMES + rng.random()) * tau)
        x = 16 + number * 37 % 97
        y = 20 + number + ((x - 64) / 16) ** 2 - 3 * beat
        canvas.bevel(canvas.ellipse(x, y, rng.uniform(6, 10) + beat), (BLUE[3], BLUE[4], WHITE), 3)
    return canvas.outline(BLUE[2])


def _balloon(stripe: Colour, belt: Colour) -> Canvas:
    """Return a balloon with a deck for four springs along its top edge."""
    canvas = Canvas(96, 128)
    rows = canvas.y + 0.5
    half = np.where(rows < 62, np.sqrt(np.maximum(45**2 - (rows - 40) ** 2, 0.01)), 39.2 - (rows - 62) * 0.8)
    across = (canvas.x - 47.5) / np.maximum(half, 0.1)
    silk = (abs(across) < 1) & (rows > 3) & (rows < 98)
    turn = np.arcsin(np.clip(across, -1, 1))
    gore = np.floor(turn * 2.9 + 0.5) % 2 == 0
    band = abs(rows - 5 * np.cos(turn) - 46 - 3 * abs(np.cos(turn * 9.1))) < 4
    for cloth, colour in ((gore, stripe), (~gore, CREAM), (band, belt)):
        canvas.paint(silk & cloth, mix(colour, STONE[1], 0.3))
        canvas.paint(silk & cloth & canvas.ellipse(36, 34, 46, 56), colour)
        canvas.paint(silk & cloth & canvas.ellipse(28, 26, 13, 14), mix(colour, WHITE, 0.35))
    canvas.bevel(canvas.rect(37, 96, 22, 4), EARTH[2:5])
    basket = canvas.ellipse(48, 114, 10, 12) & (canvas.y >= 113)
    canvas.bevel(basket, EARTH[3:], 3)
    canvas.paint(shrink(basket) & (canvas.y % 3 == 0) & ((canvas.x + canvas.y) % 6 < 3), EARTH[3])
    canvas.outline(mix(EARTH[2], PINK, 0.25))
    for top, bottom in ((38, 38), (44, 44), (51, 51), (57, 57)):
        canvas.paint(canvas.line((top, 100), (bottom, 112)), EARTH[2])
    canvas.bevel(canvas.ellipse(48, 105, 2, 3), FIRE[2:])
    canvas.bevel(canvas.rect(16, 1, 64, 4), EARTH[2:5], outline=EARTH[0])
    return canvas


def _great_spring() -> Canvas:
    canvas = Canvas(80, 48)
    for y in (14, 23, 32):
        canvas.bevel(canvas.stroke(2, (62, y + 3), (18, y + 9)), STONE[:3], outline=INK)
    for y in (11, 20, 29, 38):
        canvas.bevel(canvas.stroke(2.6, (17, y), (40, y + 3), (63, y + 3)), (*STONE[3:], WHITE), outline=INK)
    canvas.bevel(canvas.rect(6, 42, 68, 5), EARTH[3:], 2, outline=INK)
    pad = canvas.stroke(5, (7, 6), (73, 6))
    canvas.bevel(pad, FIRE[:3], 2, outline=INK)
    for x in (16, 32, 48, 64):
        canvas.paint(canvas.star(x + 0.5, 6.5, 4) & pad, FIRE[4])
    return canvas


def _pictures() -> Sprites:
    yield "boulder", _boulder(0).crop(_BOULDER_X - 66, 0, 132, 132)
    yield from numbered("rolling", map(_rolling_boulder, range(BOULDER_FRAMES)))
    yield from numbered("crack", map(_crack, range(3)))
    yield from numbered("starflowers", map(_starflowers, range(3)))
    yield from numbered("spout", map(_spout, range(SPOUT_FRAMES)))
    yield from numbered("foam", map(_foam, range(SPOUT_FRAMES)))
    colours = (mix(FIRE[1], PINK, 0.3), BLUE[2]), (BLUE[1], PINK), (LEAF[2], FIRE[2]), (VIOLET[1], BLUE[3])
    yield from numbered("balloon", (_balloon(*pair) for pair in colours))
    yield "balloon_gold", _balloon(FIRE[3], FIRE[2]).recoloured({CREAM: FIRE[4]})
    yield "great_spring", _great_spring()


def sprites() -> Sprites:
    yield from prefixed("starfall/", _pictures())
