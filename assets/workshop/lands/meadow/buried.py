"""The fossils, stones and roots in the Meadow's ground. All are dim, so that none looks like a thing to collect."""

from math import cos, pi, sin
from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.geometry import Mask, grow, round_corners, shift, shrink
from ...toolkit.palette import EARTH, INK, STONE, VIOLET, Ramp, hazed, mix
from ...toolkit.sheets import named_by_function, numbered

SOCKET = mix(EARTH[0], INK, 0.2)
BONE = hazed((EARTH[3], EARTH[5], STONE[4]), EARTH[1], 0.66)
ROCK = hazed(STONE[:4], EARTH[1], 0.58)


def _bury(canvas: Canvas, mask: Mask, ramp: Ramp, depth: int = 1) -> None:
    """Draw a shape in a dark socket, so that it looks sunk into the earth."""
    canvas.paint(grow(mask) | shift(grow(mask), 0, 1), SOCKET)
    canvas.bevel(mask, ramp, depth)


def _ammonite() -> Canvas:
    canvas = Canvas(32, 32)
    dx, dy = canvas.x - 14.5, canvas.y - 16.5
    angle = np.arctan2(dy, dx) / (2 * pi)
    whorl = np.log2(np.hypot(dx, dy)) - angle
    shell = whorl < 3.4
    _bury(canvas, shell, BONE, 2)
    canvas.paint(shell & (whorl > 1.4) & (angle * 18 % 1 < 0.3), BONE[0])
    canvas.paint(shell & ((whorl - 0.4) % 1 * np.hypot(dx, dy) < 1.5), SOCKET)
    return canvas


def _fish() -> Canvas:
    canvas = Canvas(48, 32)
    bones = canvas.line((12, 16), (24, 14), (37, 16)) | canvas.line((12, 17), (24, 15), (37, 17))
    bones |= canvas.polygon((2, 17), (7, 11), (13, 9), (13, 23), (7, 21))
    bones |= canvas.polygon((36, 16), (45, 9), (42, 17), (44, 24))
    for x, reach in ((16, 7), (20, 8), (24, 7), (28, 5), (32, 3)):
        bones |= canvas.line((x + 2, 15 - reach), (x, 15), (x + 2, 16 + reach))
    _bury(canvas, bones, (BONE[1], BONE[1], BONE[2]))
    canvas.paint(canvas.rect(8, 14, 2, 2) | canvas.line((3, 18), (8, 19)), SOCKET)
    return canvas


def _saurian() -> Canvas:
    canvas = Canvas(112, 48)
    bones = canvas.ellipse(21, 16, 8, 6) | canvas.limb(((18, 16, 4), (6, 19, 3)))
    bones |= canvas.limb(((23, 23, 1.8), (8, 28, 1.2)))
    for x in range(6, 17, 3):
        bones |= canvas.rect(x, 20, 1, 4)
    for i, x in enumerate(range(31, 108, 5)):
        y = 21 - 9 * sin(i / 2.9 + 0.3)
        bones |= canvas.ellipse(x, y, 2.2, 3 - i / 9) | canvas.line((x, y), (x + 1, y - 6 + i / 3))
        if 1 <= i <= 6:
            reach = 19 - abs(i - 3) * 2
            bones |= canvas.limb(((x, y, 1), (x + 3, y + reach / 2, 1.1), (x, y + reach, 0.8)))
    bones |= canvas.limb(((72, 25, 2.4), (68, 34, 1.5), (75, 41, 1.2), (67, 43, 1)))
    _bury(canvas, bones, BONE)
    canvas.paint(canvas.ellipse(21, 15, 2.4) | canvas.rect(7, 17, 2, 1), SOCKET)
    return canvas


def _boulders(seed: int) -> Canvas:
    canvas, rng = Canvas(48, 32), Random(seed)
    for x, y, radius in ((21, 14, 12), (36, 21, 7), (9, 23, 5))[: 1 + seed]:
        angles = [(i + rng.uniform(-0.3, 0.3)) * pi / 4 for i in range(8)]
        corners = [(x + radius * 1.3 * cos(angle), y + radius * 0.9 * sin(angle)) for angle in angles]
        stone = round_corners(canvas.polygon(*corners))
        _bury(canvas, stone, ROCK[:3], 3)
        top = y - radius
        facet = canvas.polygon((x - radius * 2, y + 2), (x + 1, y - 2), (x + radius, top), (x - radius, top))
        canvas.bevel(stone & facet, (ROCK[2], ROCK[2], ROCK[3]))
        canvas.paint(stone & canvas.line((x + 1, y - 1), (x + 3, y + 4), (x + 1, y + radius)), ROCK[0])
    return canvas


def _vein(seed: int, ramp: Ramp) -> Canvas:
    """Return a crack with crystals grown along it."""
    canvas, rng = Canvas(80, 48), Random(seed)
    joints = [(4 + i * 9, 40 - i * 4 + rng.uniform(-4, 4)) for i in range(9)]
    crack, crystal = canvas.line(*joints), hazed(ramp, EARTH[1], 0.55)
    canvas.paint(crack | shift(crack, 0, 1), SOCKET)
    canvas.paint(shift(crack, 0, -1) & ~crack, crystal[0])
    for (x, y), size in zip(joints[1:8], (2, 4, 0, 6, 4, 0, 3), strict=True):
        for dx, dy, radius in ((-2, -2, size), (3, 1, size * 0.6)) if size else ():
            cx, cy = x + dx, y + dy
            corners = (-1, -1 / 2), (1 / 3, -1), (1, 1 / 3), (-1 / 3, 1)
            lump = canvas.polygon(*((cx + across * radius, cy + down * radius) for across, down in corners))
            _bury(canvas, lump, crystal, int(radius / 2) + 1)
    return canvas


def _urn() -> Canvas:
    canvas = Canvas(32, 32)
    urn = canvas.limb(((9, 24, 2.5), (14, 18, 7.5), (16, 16, 7), (22, 9, 2.5)))
    urn |= canvas.limb(((19, 5, 1.2), (26, 11, 1.2))) | canvas.ring(23, 15, 5, 2)
    _bury(canvas, urn, hazed(EARTH[2:5], EARTH[1], 0.42), 3)
    canvas.paint(shrink(urn) & np.isin(canvas.x - canvas.y, (1, -7)), EARTH[1])
    canvas.paint(canvas.line((9, 16), (13, 17), (14, 21), (17, 23)), SOCKET)
    return canvas


def _roots(seed: int, width: int, height: int) -> Canvas:
    canvas, rng = Canvas(width, height), Random(seed)

    def root(x: float, y: float, lean: float, girth: float) -> Mask:
        joints, forks = [(x, y, girth)], canvas.empty_mask()
        while girth > 0.6 and 8 < x < width - 8 and y < height - 8:
            lean = lean * 0.92 + rng.uniform(-0.5, 0.5)
            x, y, girth = x + 5 * sin(lean), y + 5 * abs(cos(lean)), girth - 0.2
            joints.append((x, y, max(girth, 0.65)))
            if girth > 1 and rng.random() < 0.3:
                forks |= root(x, y, lean + rng.choice((-1, 1)), girth * 0.7)
        return canvas.limb(joints) | forks

    for lean in (-1.1, 1.1, 0):
        wood = root(width / 2 + lean * 4, 13, lean, height / 27 - abs(lean) * 0.3)
        canvas.paint(shift(wood, 1, 1), EARTH[0])
        canvas.bevel(wood, (EARTH[2], mix(EARTH[2], EARTH[3], 0.55), EARTH[3]))
    return canvas


def sprites() -> Sprites:
    yield from named_by_function("buried/", _ammonite, _fish, _saurian, _urn)
    yield "buried/amber", _vein(1, EARTH[3:])
    yield "buried/quartz", _vein(4, (VIOLET[0], VIOLET[1], STONE[4]))
    yield from numbered("buried/boulders", map(_boulders, range(3)))
    for seed in range(2):
        yield f"buried/roots_{seed}", _roots(seed + 3, 80, 80)
        yield f"buried/rootlets_{seed}", _roots(seed + 7, 48, 48)
