"""Deep rock: a sheet of strata for each level, and the shade that is laid over it."""

from collections.abc import Callable
from itertools import pairwise
from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Mask, Sprites, grow, shift
from ...toolkit.palette import (
    BLUE,
    CREAM,
    EARTH,
    FIRE,
    INK,
    LEAF,
    PINK,
    STONE,
    VIOLET,
    Colour,
    Ramp,
    hazed,
    mix,
)
from ...toolkit.patterns import mosaic, rim, stacked, swell
from .shapes import AZURE, ORCHID, crystal

BASE = mix(STONE[0], VIOLET[0], 0.24)
WIDE, HIGH = 384, 192
_DARK = mix(BASE, INK, 0.6)
_BONE = hazed((EARTH[3], EARTH[5], CREAM), BASE, 0.55)
_BEDS = (0, 26, 37, 70, 88, 96, 128, 150, 163, HIGH)


def _strata(seed: int, tint: Colour, ore: Colour) -> Canvas:
    canvas, rng = Canvas(WIDE, HIGH, wrap=True), Random(seed)
    level = canvas.y + swell(canvas, rng, (1, 0, 13), (2, 0, 6), (3, 1, 3), (7, -2, 1.3), (19, 3, 0.6))
    level %= HIGH
    blocks, cobbles = mosaic(canvas, rng, 11, 9), mosaic(canvas, rng, 34, 24)
    gaps = swell(canvas, rng, (9, 23, 1), (5, -31, 1))
    bodies = (mix(BASE, tint, 0.12), mix(BASE, tint, 0.36), mix(BASE, INK, 0.2), mix(BASE, STONE[1], 0.35))
    for i, (top, bottom) in enumerate(pairwise(_BEDS)):
        bed, body = (level >= top) & (level < bottom), bodies[(0, 1, 2, 3, 1, 0, 2, 1, 3)[i]]
        light, dark = mix(body, STONE[2], 0.2), mix(body, INK, 0.32)
        canvas.paint(bed, body)
        if i in (0, 5, 8):
            canvas.paint(bed & (blocks > 0.6), mix(body, tint, 0.1))
            canvas.paint(bed & (blocks < 0.25), mix(body, INK, 0.12))
            canvas.paint(bed & rim(blocks, 0, -1) & (blocks > 0.35), light)
            canvas.paint(bed & (rim(blocks, 1, 0) | rim(blocks, 0, 1)), dark)
        elif i in (3, 6):
            stones = bed & (cobbles > 0.45) & ~(rim(cobbles, 1, 0) | rim(cobbles, 0, 1) | rim(cobbles, 1, 1))
            canvas.bevel(stones, (dark, mix(body, light, 0.45), light))
        else:
            leaves = bed & ((level - top) % 6 < 1) & (gaps > -0.3)
            canvas.paint(leaves, dark if i != 2 else mix(body, light, 0.6))
        canvas.paint(bed & (level < top + 1), light)
        canvas.paint(bed & (level >= bottom - 1.6), dark)
    for x, y, lean in ((30, 100, 1), (290, 14, -1)):
        _vein(canvas, rng, x, y, lean, ore)
    for x, y, r in ((20, 50, 9), (150, 100, 7), (163, 105, 4), (345, 120, 11), (215, 176, 8), (120, 12, 6)):
        stone = canvas.ellipse(x, y, r * 1.3, r * 0.8) | canvas.ellipse(x - 2, y - 2, r * 0.8)
        canvas.paint(grow(stone) | shift(stone, 1, 2), _DARK)
        canvas.bevel(stone, hazed(STONE[:3], BASE, 0.45), 3)
    return canvas


def _vein(canvas: Canvas, rng: Random, x: float, y: float, lean: int, ore: Colour) -> None:
    joints, twigs = [], np.zeros_like(canvas.solid)
    for girth in (0.6, 0.9, 1.5, 1, 2, 1.2, 1.6, 0.9, 0.6):
        joints.append((x, y, girth))
        if girth > 1.3:
            twigs |= canvas.line((x, y), (x - lean * 5, y + 6), (x - lean * rng.randint(5, 14), y + 13))
        x, y = x + lean * rng.uniform(1, 15), y + rng.uniform(3, 12)
    vein = canvas.limb(joints)
    canvas.paint(grow(vein | twigs), _DARK)
    canvas.paint(vein | twigs, mix(BASE, ore, 0.32))
    canvas.paint(vein & shift(vein, 1, 0) & shift(vein, -1, 0) & shift(vein, 0, -1), mix(BASE, ore, 0.6))


def ammonite(canvas: Canvas, x: float, y: float, r: float, ramp: Ramp) -> None:
    """A ribbed spiral shell; the ramp is (shadow, body, light)."""
    dx, dy = canvas.x + 0.5 - x, canvas.y + 0.5 - y
    angle = (np.arctan2(dy, dx) / np.pi / 2 - 0.2) % 1
    turns = np.log(np.maximum(np.hypot(dx, dy), 0.5) / r) / np.log(1.9) - angle + 1
    shell, across = turns < 0, turns % 1
    canvas.paint(grow(shell), mix(ramp[0], INK, 0.6))
    canvas.paint(shell, ramp[1])
    canvas.paint(shell & (abs(across - 0.58 + (dx + dy) / (np.hypot(dx, dy) + 1) * 0.12) < 0.17), ramp[2])
    canvas.paint(shell & ((angle * (10 + r // 3) + across**2 * 0.6) % 1 < 0.24), ramp[0])
    canvas.paint(shell & (across < 0.2), mix(ramp[0], INK, 0.45))


def _bury(canvas: Canvas, bones: Mask) -> None:
    canvas.paint(grow(bones) | shift(bones, 1, 2), _DARK)
    canvas.bevel(bones, _BONE)


def _shells(canvas: Canvas) -> None:
    ammonite(canvas, 36, 24, 21, _BONE)
    ammonite(canvas, 72, 33, 11, _BONE)


def _fish(canvas: Canvas) -> None:
    bones = canvas.limb([(14, 26, 1), (40, 22, 1.5), (68, 24, 1.8)]) | canvas.ellipse(76, 24, 12, 9)
    for x, reach in ((26, 6), (33, 9), (40, 12), (47, 14), (54, 14), (61, 12), (13, 12)):
        bones |= canvas.limb([(x - 6, 23 - reach, 0.7), (x, 23, 1.4), (x - 6, 24 + reach, 0.7)])
    _bury(canvas, bones & ~canvas.polygon((76, 27), (92, 23), (92, 31)))
    canvas.paint(canvas.ellipse(77, 21, 2.5) | canvas.line((70, 17), (68, 24), (70, 31)), _DARK)


def _skull(canvas: Canvas) -> None:
    bones = canvas.ellipse(44, 19, 15, 12) | canvas.limb([(48, 20, 9), (80, 23, 5.5)])
    bones |= canvas.limb([(36, 30, 4), (50, 38, 3), (78, 40, 2)])
    bones |= canvas.limb([(36, 12, 4), (24, 7, 2.5), (14, 9, 0.8)])
    for x in range(55, 84, 6):
        bones |= canvas.polygon((x - 2, 27), (x + 1, 27), (x, 33))
    for x, y in ((25, 25), (17, 29), (10, 35)):
        bones |= canvas.ellipse(x, y, 3, 4.5)
    _bury(canvas, bones)
    holes = canvas.ellipse(46, 17, 5, 4.5) | canvas.ellipse(61, 20, 5, 2) | canvas.ellipse(80, 21, 2, 1.3)
    canvas.paint(holes, _DARK)


def _cluster(ramp: Ramp) -> Callable[[Canvas], None]:
    def draw(canvas: Canvas) -> None:
        for x, y, lean, length, half in (
            (44, 42, -48, 30, 4),
            (52, 42, 36, 33, 5),
            (47, 42, -10, 38, 6),
            (56, 43, 70, 20, 3),
            (49, 43, 12, 17, 4),
            (16, 36, -20, 12, 3),
            (82, 26, 30, 11, 3),
        ):
            crystal(canvas, (x, y), lean, length, half, hazed(ramp, BASE, 0.66))
        canvas.outline(_DARK).bevel(canvas.ellipse(49, 43, 15, 4), hazed(STONE[:3], BASE, 0.5))

    return draw


def _finds(strata: Canvas, ramp: Ramp) -> Canvas:
    """The same strata with eight finds of 6 by 3 tiles, each of which can stand in for the plain rock."""
    canvas = Canvas(WIDE, HIGH).paste(strata)
    for i, draw in enumerate(
        (_shells, _cluster(ramp), _skull, _fish, _fish, _skull, _cluster(ramp), _shells)
    ):
        find = Canvas(96, 48)
        draw(find)
        canvas.paste(find.mirrored() if i > 3 else find, (i % 2 * 2 + i // 2 % 2) * 96, i // 2 * 48)
    return canvas


def _shade() -> Canvas:
    """A row for each step inward, of 2 by 2 tiles for each set of corners that lie deeper.

    The first step is the edge tiles' own colour, which crumbles away to show the strata.
    """
    tones = ((*BASE, 255), (0, 0, 0, 0), (*INK, 60), (*INK, 112), (*INK, 156))
    blocks = []
    for step, (outer, inner) in enumerate(pairwise(tones)):
        for corners in range(16):
            canvas = Canvas(32, 32)
            u, v = (canvas.x % 16 + 0.5) / 16, (canvas.y % 16 + 0.5) / 16
            weights = ((1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v)
            depth = sum(weight * (corners >> bit & 1) for bit, weight in enumerate(weights))
            stones = mosaic(canvas, Random(step), 4, 6)
            canvas.pixels[:] = outer
            if step:
                canvas.pixels[depth > 0.1 + stones * 0.4] = (*INK, (outer[3] + inner[3]) // 2)
                canvas.pixels[depth > 0.55 + stones * 0.4] = inner
            else:
                canvas.pixels[depth > 0.03 + stones * 0.3] = (*BASE, 128)
                canvas.pixels[depth > 0.25 + stones * 0.45] = inner
            blocks.append(canvas)
    return stacked(blocks, 16)


def sprites() -> Sprites:
    for seed, (place, tint, ore, gems) in enumerate(
        (
            ("mine", EARTH[3], FIRE[3], AZURE),
            ("hall", mix(LEAF[1], BLUE[1], 0.35), LEAF[3], LEAF),
            ("locks", FIRE[0], FIRE[2], FIRE),
            ("chimney", STONE[2], PINK, ORCHID),
        )
    ):
        strata = _strata(seed, tint, ore)
        yield f"{place}/rock", stacked((strata, _finds(strata, gems)))
    yield "shade", _shade()
