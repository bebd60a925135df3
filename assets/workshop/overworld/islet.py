"""The crag on which a side level stands, and the stepping stones that lead to it."""

from ..toolkit.canvas import Canvas, Sprites
from ..toolkit.geometry import Mask, grow, shrink
from ..toolkit.palette import BLUE, FIRE, INK, STONE, WHITE, Ramp, mix
from .islands import (
    DEEP_WATER,
    SURF,
    blob,
    draw_cliff,
    draw_rim,
    draw_shallows,
    extruded,
    undersides,
    widened,
)

_CLIFF_HEIGHT = 10  # in pixels
_ROCK = (INK, STONE[0], STONE[1], STONE[2])
_TOP = (INK, STONE[1], STONE[2], STONE[3], STONE[4])
# Each crystal is the x and y of its foot, its height, and how far its tip leans.
_CRYSTALS = ((39, 55, 13, -4), (46, 50, 19, -2), (80, 50, 22, 2), (87, 55, 14, 4), (74, 47, 11, -1))


def _shape() -> tuple[Canvas, Mask]:
    """Return an empty canvas and the islet's top. The level's marker goes at the middle of the picture."""
    canvas = Canvas(128, 116)
    return canvas, blob(canvas, 7, 64, 58, 30, 16, rough=0.07)


def _rock(crystal: Ramp) -> Canvas:
    canvas, top = _shape()
    draw_cliff(canvas, top, _CLIFF_HEIGHT, _ROCK, seed=3)
    draw_rim(canvas, top, _TOP)
    canvas.paint(shrink(top), _TOP[3])
    canvas.paint(blob(canvas, 8, 65, 59, 23, 11, rough=0.12), _TOP[2])
    for x, y, height, lean in _CRYSTALS:
        tip = x + lean, y - height
        shoulders = (tip[0] + 3, tip[1] + 5), tip, (tip[0] - 3, tip[1] + 5)
        with canvas.outlined(crystal[0]) as shard:
            shard.paint(shard.polygon((x - 2, y), (x + 2, y), *shoulders), crystal[2])
            shard.paint(shard.polygon((x - 2, y), (x, y), *shoulders[1:]), crystal[3])
            shard.paint(shard.line(*shoulders[1:]), WHITE)
    return canvas


def _waters() -> Sprites:
    for name, reach, colour in (("deeps", 18, DEEP_WATER), ("shoal", 9, BLUE[2])):
        canvas, top = _shape()
        yield name, draw_shallows(canvas, extruded(top, _CLIFF_HEIGHT), reach, colour)
    for step in range(2):
        canvas, top = _shape()
        canvas.paint(widened(extruded(top, _CLIFF_HEIGHT), 3 + step), SURF)
        yield f"surf{step}", canvas


def _stone(in_sea: bool) -> Canvas:
    canvas = Canvas(14, 14)
    body = canvas.ellipse(7, 7, 3.6, 2.6) | canvas.ellipse(7, 8.5, 3.6, 2.6)
    if in_sea:
        canvas.paint(grow(body, 2) & (canvas.y > 7), BLUE[4])
    else:
        body |= canvas.polygon((4, 9), (9, 9), (7, 12))
    canvas.paint(grow(body), STONE[0])
    canvas.paint(body, STONE[1])
    canvas.bevel(canvas.ellipse(7, 7, 3.6, 2.6), STONE[2:])
    return canvas


def sprites() -> Sprites:
    yield from _waters()
    yield from undersides(28, 14, _ROCK)
    yield "rock", _rock(BLUE)
    yield "secret_rock", _rock(FIRE)
    yield "stone", _stone(in_sea=True)
    yield "hovering_stone", _stone(in_sea=False)
    sunken = Canvas(14, 14)
    sunken.paint(sunken.ellipse(7, 8, 3.2, 2.2), mix(BLUE[0], BLUE[1], 0.45))
    yield "sunken", sunken
