"""Fans, bellows and streaks of air, the ring under a double jump, and the chevrons of a gravity zone.

What blows is drawn blowing up, then rotated to blow right.
"""

from math import cos, sin, tau

import numpy as np

from ...toolkit.canvas import Canvas, Sprites, sketch, translucent
from ...toolkit.geometry import grow, shift
from ...toolkit.palette import BLUE, EARTH, FIRE, INK, STONE, WHITE, mix

BRASS = EARTH[3], FIRE[3], FIRE[4]
LEATHER = FIRE[:3]
# A frame of a streak is its length, and how much of a turn its head curls.
STREAKS = ((12, 0), (20, 0), (28, 0), (28, 0), (24, 0.35), (19, 0.7), (12, 0.95), (6, 0.95))


def _draw_foot(canvas: Canvas) -> None:
    canvas.bevel(canvas.rect(2, 28, 28, 4), (EARTH[2], EARTH[4], FIRE[3]))
    for x in (4, 11, 20, 27):
        canvas.dot(x, 30, EARTH[1])


def _fan(step: int) -> Canvas:
    canvas = Canvas(32, 32)
    _draw_foot(canvas)
    canvas.bevel(canvas.polygon((10, 27), (13, 23), (18, 23), (21, 27)), STONE[1:4])
    canvas.paint(canvas.rect(15, 18, 2, 6), STONE[3])
    angles = [tau * (step / 12 + number / 3) + 0.2 for number in range(3)]
    blades = sorted((sin(angle), cos(angle)) for angle in angles)
    for nearness, reach in blades:
        tip = 16 + 11.5 * reach, 19 + 1.6 * nearness, 2.6
        blade = canvas.limb(((16, 19, 1), ((16 + tip[0]) / 2, 19 + nearness, 1.8), tip))
        canvas.bevel(blade, (BLUE[2], BLUE[4], WHITE) if nearness > 0 else BLUE[0:3])
    canvas.bevel(canvas.ellipse(16, 18, 3, 3.4), BRASS)
    return canvas.outline(INK)


def _bellows(step: int) -> Canvas:
    canvas = Canvas(32, 32)
    top = 23 - 3 * step
    pleats = (canvas.y - top) / (28 - top) * 3 % 1
    reach = 9.5 + step * 0.5 + 3 * (1 - abs(2 * pleats - 1))
    bag = canvas.rect(0, top, 32, 28 - top) & (abs(canvas.x - 15.5) < reach)
    canvas.paint(bag, LEATHER[1])
    canvas.paint(bag & (pleats > 0.55), LEATHER[0])
    canvas.paint(bag & (pleats < 0.5) & (canvas.x < 13) & (canvas.x > 6), LEATHER[2])
    _draw_foot(canvas)
    canvas.bevel(canvas.rect(4, top - 3, 24, 3), BRASS)
    canvas.bevel(canvas.polygon((13, top - 4), (11, top - 8), (20, top - 8), (18, top - 4)), BRASS)
    canvas.paint(canvas.rect(13, top - 8, 6, 1), EARTH[1])
    return canvas.outline(INK)


def _streak(length: int, curl: float) -> Canvas:
    canvas = Canvas(12, 32)
    head = [(6.5 - 3.2 * cos(turn), 6 - 3.2 * sin(turn)) for turn in np.linspace(0, tau * curl * 0.8, 12)]
    line = canvas.line((3, 5 + min(length, 26)), (3, 6), *(head if curl else [(3, 3)]))
    tail = canvas.y > 5 + length * 0.6
    line |= shift(line, -1, 0) & ~tail
    # A dark edge keeps it in sight against cloud.
    canvas.paint(grow(line), mix(BLUE[0], INK, 0.4), alpha=190)
    canvas.paint(line, WHITE)
    canvas.pixels[tail, 3] = canvas.pixels[tail, 3] * 0.6
    return canvas


def _wisp(step: int) -> Canvas:
    """Return a speck that tumbles ahead of a gust."""
    canvas = Canvas(12, 32)
    x = 5 + round(2 * sin(tau * step / len(STREAKS)))
    canvas.paint(canvas.rect(x + 1, 14, 1, 5), BLUE[1], alpha=215)
    canvas.paint(canvas.rect(x, 13, 1, 3) | canvas.rect(x, 17, 1, 1 + step % 2), WHITE)
    return canvas


def _haze() -> Canvas:
    """Return the picture that is stretched over a whole stream. It is pale and striped, unlike water."""
    y, x = np.mgrid[:32, :32]
    strength = (np.minimum(y + 1, 3) * 12 + y) * np.where((x - 3) % 6 < 2, 1.0, 0.6)
    canvas = translucent(BLUE[4], strength * np.where(abs(x - 15.5) > 14, 2.4, 1))
    # Its dark sides show against cloud.
    canvas.pixels[abs(x - 15.5) > 15, :3] = BLUE[1]
    return canvas


def _air_ring(frame: int) -> Canvas:
    """Return a ring that widens, thins and breaks up. Its dark underside shows against snow and cloud."""
    canvas = Canvas(20, 8)
    rx, ry, width = ((5.5, 2.4, 2.4), (7.5, 2.8, 2.6), (9.4, 3.4, 1.8), (10, 3.6, 1.2))[frame]
    ring = canvas.ellipse(10, 3.5, rx, ry) & ~canvas.ellipse(10, 3.3, rx - width, ry - 1.1)
    if frame == 3:
        ring &= abs(canvas.x - 9.5) % 4 < 2
    canvas.paint(shift(ring, 0, 1), BLUE[1])
    canvas.paint(ring, WHITE)
    return canvas


def sprites() -> Sprites:
    strips = {
        "fan": [_fan(step) for step in range(4)],
        "bellows": [_bellows(step) for step in range(5)],
        "wind_streak": [_streak(*shape) for shape in STREAKS],
        "wind_wisp": [_wisp(step) for step in range(len(STREAKS))],
    }
    for name, frames in strips.items():
        for step, frame in enumerate(frames):
            yield f"{name}_up_{step}", frame
            yield f"{name}_side_{step}", frame.rotated(1)
    yield "wind_haze_up", _haze()
    yield "wind_haze_side", _haze().rotated(1)
    yield "gravity_up", sketch("...w... ..wPw.. .wP1Pw. wP1.1Pw 11...11")
    yield "gravity_down", sketch("wP...Pw 1wP.Pw1 .1wPw1. ..1w1.. ...1...")
    for step in range(4):
        yield f"air_ring_{step}", _air_ring(step)
