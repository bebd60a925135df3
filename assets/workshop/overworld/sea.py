"""The overworld's sea, and what floats on it, crosses it and drifts over it."""

from math import tau
from random import Random

import numpy as np

from ..toolkit.canvas import Canvas, Sprites, sketch
from ..toolkit.geometry import grow
from ..toolkit.palette import BLUE, CREAM, EARTH, FIRE, INK, STONE, WHITE, mix
from ..toolkit.scenery import draw_cloud
from ..toolkit.sheets import numbered
from .islands import shores

_WAVES = "..NN..... NN..NN.NN", "...OO.... .NO..ON.N", "....PP... ..OO..OO.", "......... ..N.OO.N."


def _sea() -> Canvas:
    """Return the open water, which repeats both ways."""
    canvas, rng = Canvas(320, 180, wrap=True), Random(1)
    u, v = canvas.x * tau / canvas.width, canvas.y * tau / canvas.height
    depth = np.sin(2 * v + 1.2 * np.sin(u)) + 0.7 * np.sin(3 * v - 2 * u + 1) + 0.4 * np.sin(5 * u + 4 * v)
    depth += 0.16 * np.sin(18 * u + 2 * np.sin(9 * v)) + (canvas.x + canvas.y) % 2 * 0.14
    for level, amount in ((-9, 0.45), (-0.8, 0.63), (0.05, 0.82), (0.9, 1)):
        canvas.paint(depth > level, mix(BLUE[0], BLUE[1], amount))
    ripple = sketch("..xx....xx.. xx..xxxx..xx", {"x": mix(BLUE[1], BLUE[2], 0.3)})
    for y in range(2, canvas.height - 2, 6):
        for x in range(0, canvas.width, 80):
            canvas.paste(ripple, x + rng.randrange(66), y)
    return canvas


def _stair() -> Canvas:
    """Return one wooden step with a post at its back and its front. The middle of its tread is the picture's."""
    canvas = Canvas(12, 40)
    canvas.bevel(canvas.rect(4, 5, 3, 9), EARTH[2:5])
    canvas.paint(canvas.rect(1, 26, 9, 7), EARTH[1])
    canvas.paint(canvas.rect(1, 26, 9, 3), EARTH[2])
    canvas.bevel(canvas.rect(1, 13, 9, 13), (EARTH[3], EARTH[4], EARTH[5]))
    canvas.paint(canvas.line((1, 9), (9, 4)), CREAM)
    return canvas.outline(EARTH[0])


def _boat() -> Canvas:
    canvas, boat = Canvas(28, 28), Canvas(28, 28)
    canvas.paint(canvas.ellipse(14, 25, 13, 2.5), BLUE[3])
    sail = boat.polygon((14, 2), (23, 17), (14, 17))
    boat.bevel(sail | boat.polygon((11, 6), (11, 17), (5, 17)), (STONE[4], WHITE, WHITE))
    boat.paint(sail & (boat.y // 3 == 4), FIRE[1])
    boat.paint(boat.rect(13, 1, 1, 19), EARTH[2])
    boat.bevel(boat.polygon((3, 20), (24, 20), (20, 24), (6, 24)), EARTH[2:5])
    return canvas.paste(boat.outline(INK))


def _reef() -> Canvas:
    canvas, rocks = Canvas(34, 22), Canvas(34, 22)
    canvas.paint(canvas.ellipse(17, 16, 17, 6), BLUE[2])
    for corners in (((6, 17), (9, 6), (13, 3), (17, 8), (19, 17)), ((19, 18), (22, 11), (25, 12), (27, 18))):
        rocks.bevel(rocks.polygon(*corners), STONE[1:4], 3)
    canvas.paint(grow(rocks.solid, 3) & (canvas.y > 15), BLUE[4])
    return canvas.paste(rocks.outline(STONE[0]))


def sprites() -> Sprites:
    yield from shores()
    yield "sea", _sea()
    yield "stair", _stair()
    yield from numbered("afloat", (_reef(), _boat(), _reef().mirrored()))
    yield from numbered("wave", map(sketch, _WAVES))
    for number, width in enumerate((64, 44)):
        canvas = Canvas(96, 32)
        draw_cloud(canvas, Random(number), 48, 30, width, (BLUE[3], BLUE[4], WHITE))
        yield f"cloud_{number}", canvas
