"""Reliefs for the Skyworks' back walls. They are translucent, so they take the colour of any wall."""

import numpy as np

from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.geometry import Mask, polar_point, shift, shrink
from ...toolkit.palette import INK, Colour
from ...toolkit.sheets import named_by_function
from .materials import BRASS, MARBLE, VERDIGRIS
from .parts import gear_mask, rope_points


def _emboss(canvas: Canvas, shape: Mask, colour: Colour = BRASS[2]) -> Canvas:
    canvas.paint(shift(shape, 1, 2), INK, alpha=80)
    canvas.paint(shape, colour, alpha=46)
    canvas.paint(shape & ~shift(shape, 0, 1), colour, alpha=84)
    return canvas


def _gears(width: int, height: int, *wheels: tuple[int, int, int]) -> Canvas:
    canvas = Canvas(width, height)
    for x, y, radius in wheels:
        _emboss(canvas, gear_mask(canvas, x, y, radius, spokes=5 + radius // 14, turn=x / 9))
    return canvas


def _astrolabe() -> Canvas:
    canvas = Canvas(80, 80)
    away, bearing = canvas.polar(40, 39)
    scale = (away > 30) & (away < 36) & (abs(bearing * 24 % 1 - 0.5) < 0.1)
    rings = canvas.ring(40, 39, 37, 2) | canvas.ring(40, 39, 31, 1.3) | canvas.ring(40, 30, 20, 2)
    rule = canvas.stroke(1.2, polar_point(40, 39, 30, 0.4), polar_point(40, 39, 30, 0.9))
    return _emboss(canvas, scale | rings | rule | canvas.star(40, 39, 8) | canvas.star(52, 58, 4))


def _crest() -> Canvas:
    """Return a crown between two wings."""
    canvas = Canvas(96, 48)
    crown = canvas.polygon((39, 34), (36, 16), (43, 24), (47, 10), (52, 24), (59, 16), (56, 34))
    _emboss(canvas, crown | canvas.rect(39, 37, 18, 3))
    for side in (-1, 1):
        for feather in range(5):
            root = 48 + side * 15, 30 + feather * 2, 1
            tip = 48 + side * (43 - feather * 4), 9 + feather * 8, 2.6
            _emboss(canvas, canvas.limb((root, tip)), MARBLE[3])
    return canvas


def _shell() -> Canvas:
    """Return an alcove with a scallop for its head."""
    canvas = Canvas(48, 80)
    alcove = canvas.arch(24, 6, 18, 76)
    canvas.paint(alcove, INK, alpha=70)
    away, bearing = canvas.polar(24, 28)
    ribs = shrink(alcove) & (canvas.y < 28) & (bearing * 18 % 1 < 0.6) & (away > 4)
    jar = canvas.ellipse(24, 58, 9, 12) | canvas.rect(21, 42, 6, 33) | canvas.rect(18, 40, 12, 2)
    return _emboss(canvas, ribs | jar | canvas.arch(24, 3, 21, 76) & ~alcove, VERDIGRIS[3])


def _waves() -> Canvas:
    canvas = Canvas(112, 32)
    for x in range(12, 100, 22):
        curl = [polar_point(x + 6, 14, 10 * (1 - turn / 1.6), 0.4 + turn) for turn in np.linspace(0, 1.3, 20)]
        _emboss(canvas, canvas.stroke(1.3, (x - 10, 26), *curl), VERDIGRIS[3])
    return canvas


def _cables() -> Canvas:
    canvas = Canvas(112, 48)
    for drop in (12, 22, 34):
        _emboss(canvas, canvas.stroke(1, *rope_points((7, 7), (104, 7), drop)), VERDIGRIS[2])
    return _emboss(canvas, canvas.ellipse(7, 7, 5) | canvas.ellipse(104, 7, 5))


def sprites() -> Sprites:
    yield "relief/gears", _gears(112, 80, (36, 36, 34), (84, 56, 21))
    yield "relief/train", _gears(64, 96, (24, 24, 22), (46, 54, 16), (26, 77, 15))
    yield from named_by_function("relief/", _astrolabe, _crest, _shell, _waves, _cables)
