"""The fossils and crystals in the Summit's rock. Each is 64x48, and dim so that nobody tries to collect it."""

from math import tau

import numpy as np

from ...toolkit.canvas import Canvas
from ...toolkit.geometry import Mask, Point, grow, shift
from ...toolkit.palette import CREAM, INK, Colour, mix, mixes


def _ammonite(canvas: Canvas) -> Mask:
    dx, dy = canvas.x - 32, canvas.y - 24
    radius, turn = np.hypot(dx, dy) + 0.01, np.arctan2(dy, dx) / tau
    coil = np.log2(radius / 2.6) - turn
    shell = (coil < np.where(turn > 0, 2, 3) - 1e-9) & (coil % 1 < 0.84)
    return np.asarray(shell & ((turn * 22 % 1 < 0.75) | (radius < 6)))


def _fish(canvas: Canvas) -> Mask:
    spine = canvas.limb(((18, 24, 1.2), (34, 22, 1.2), (50, 26, 0.8)))
    head = canvas.polygon((5, 26), (11, 19), (18, 16), (20, 24), (18, 31), (9, 30), (14, 27))
    bones = spine | head & ~canvas.ellipse(14, 22, 1.8)
    for x, reach in zip(range(23, 47, 4), (9, 10, 9, 8, 6, 4), strict=True):
        bones |= canvas.line((x + 3, 23 - reach), (x, 20), (x, 26), (x + 3, 23 + reach))
    for tip in ((59, 17), (57, 21), (57, 31), (59, 35)):
        bones |= canvas.line((49, 26), tip)
    return bones


def _bird(canvas: Canvas) -> Mask:
    bones = canvas.limb(((16, 16, 1), (22, 25, 1), (36, 29, 1.4), (56, 37, 0.6)))
    skull = canvas.ellipse(15, 14, 4, 3) | canvas.polygon((13, 12), (4, 17), (14, 16))
    bones |= skull & ~canvas.ellipse(15, 14, 1.2)
    bones |= canvas.limb(((27, 26, 1), (29, 13, 1), (41, 5, 0.8)))
    for i in range(6):
        bones |= canvas.line((30 + i * 2, 19 - i * 2.6), (42 + i * 3, 24 - i * 3.3))
    for x in (25, 28, 31):
        bones |= canvas.line((x, 27), (x - 1, 31), (x, 34))
    return bones | canvas.line((36, 30), (34, 37), (39, 42), (35, 44)) | canvas.line((39, 42), (43, 44))


def _roots(canvas: Canvas) -> Mask:
    roots = canvas.limb(((12, 5, 1), (22, 12, 2.6), (34, 16, 2.4), (42, 27, 1.6), (57, 34, 0.6)))
    roots |= canvas.limb(((23, 13, 2), (22, 25, 1.4), (13, 33, 1), (14, 43, 0.6)))
    return roots | canvas.line((40, 25), (35, 34), (37, 43)) | canvas.line((34, 15), (46, 13), (54, 17))


def prism(canvas: Canvas, foot: Point, tip: Point, half: float, point: int) -> Mask:
    """Return a crystal that is `half` wide on each side, and narrows to its tip over the last `point` rows."""
    shoulders = (tip[0] - half, tip[1] + point), tip, (tip[0] + half, tip[1] + point)
    return canvas.polygon((foot[0] - half, foot[1]), *shoulders, (foot[0] + half, foot[1]))


def _draw_geode(canvas: Canvas, rock: Colour, crystal: Colour) -> None:
    """Draw a pocket with crystals on its floor only, since a ring of them would look like a saw."""
    hollow = canvas.polygon((8, 33), (14, 19), (27, 10), (41, 12), (52, 22), (56, 34), (42, 40), (22, 39))
    canvas.bevel(grow(hollow, 2), (mix(rock, CREAM, 0.14), mix(rock, CREAM, 0.08), mix(rock, INK, 0.4)))
    canvas.paint(hollow, mix(rock, INK, 0.7))
    prisms = (23, 17, 25, 3), (41, 48, 26, 3), (36, 40, 19, 3), (30, 28, 15, 4), (34, 35, 30, 2)
    for foot, x, y, half in prisms:
        shape = prism(canvas, (foot, 41), (x, y), half, point=3) & hollow
        canvas.bevel(shape, mixes(rock, crystal, 0.16, 0.3, 0.48), depth=3)


def buried_object(name: str, rock: Colour, crystal: Colour) -> Canvas:
    """Return "ammonite", "fish", "bird", "roots" or "geode", in the colours of the rock round it."""
    canvas = Canvas(64, 48)
    if name == "geode":
        _draw_geode(canvas, rock, crystal)
        return canvas
    shape = {"ammonite": _ammonite, "fish": _fish, "bird": _bird, "roots": _roots}[name](canvas)
    bone = mix(rock, crystal if name == "roots" else CREAM, 0.27)
    canvas.paint(grow(shape, 2), mix(rock, INK, 0.35))
    canvas.paint(shape, bone)
    canvas.paint(shape & ~shift(shape, 0, 1), mix(bone, CREAM, 0.12))
    return canvas
