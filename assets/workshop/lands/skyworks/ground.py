"""The edges of the Skyworks' ground: marble under a brass rail, with quoins and a beaded underside.

Variants differ only away from a tile's seams, so any two that may touch agree along them.
"""

from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Field, Mask, Sprites, shrink, sketch
from ...toolkit.palette import mix
from ...toolkit.terrain import MASKS, SLOPES
from .parts import BRASS, IVY, MARBLE, VERDIGRIS, tint

NORTH, EAST, SOUTH, WEST = 1, 4, 16, 64
STRAIGHT = (124, 199, 31, 241, 68, 17)  # the masks that come in long runs
VARIANTS = 5
JOINT = mix(MARBLE[2], MARBLE[3], 0.45)
MATERIAL_LETTERS = {
    **dict(zip("0123456", MARBLE, strict=True)),
    **dict(zip("ABCDE", BRASS, strict=True)),
    **dict(zip("stuv", VERDIGRIS, strict=True)),
    **dict(zip("GHIJ", IVY, strict=True)),
}
_RAIL = "AEDCB4666554"  # from the walking surface down
_ORNAMENTS = (
    ".",
    "...B... ..BvB.. .BvutB. ..BtB.. ...B...",
    ". ...44.. .44..43 4......",
    "HIJIHIJH GHIHGIH. .GJI.HG. ..HG.IJ. .IJ..GH. .GH..... ..I.....",
    ". 4...... .34.... ...444.",
)
_BRACKET = "EDDDC DCCB. DCB.. DB... C...."


def _masonry(variant: int) -> Canvas:
    tile = Canvas(16, 16)
    tile.paint(~tile.solid, MARBLE[4])
    tile.paint(tile.y % 8 == 0, mix(MARBLE[4], MARBLE[5], 0.5))
    joint = np.where(tile.y < 8, 15, (7, 5, 9, 6, 8)[variant])
    tile.paint((tile.y % 8 == 7) | (tile.x == joint), JOINT)
    return tile


def _quoins(tile: Canvas, inward: Mask, variant: int, *, lit: bool) -> None:
    rng = Random(variant)
    for top, length in ((0, 15 - variant % 2 * 2), (8, rng.randint(8, 10))):
        course = (tile.y >= top) & (tile.y < top + 8)
        tile.paint(course & (inward <= length), JOINT)
        stone = course & (inward < length) & (tile.y < top + 7)
        tile.paint(stone, MARBLE[5])
        tile.paint(stone & (tile.y == top), MARBLE[6])
        tile.paint(stone & (inward <= 2 - lit), MARBLE[6] if lit else MARBLE[3])
        if variant and rng.random() < 0.6:
            x = rng.randint(3, 6)
            tile.paint(stone & ((inward - x) // 2 == tile.y - top - 2), MARBLE[4])


def _cornice(tile: Canvas, below: Field, variant: int) -> None:
    """`below` counts rows under the walking surface, from 0."""
    for row, letter in enumerate(_RAIL):
        tile.paint(below == row, MATERIAL_LETTERS[letter])
    tile.paint((below == 2) & (tile.x % 8 == 3), BRASS[1])
    tile.paint((below == 2) & (tile.x % 8 == 2), BRASS[4])
    dentils = (below >= 12) & (below < 16)
    tile.paint(dentils, MARBLE[2])
    tile.paint(dentils & (below < 15) & (tile.x % 4 < 3), MARBLE[4])
    tile.paint((below == 13) & (tile.x % 4 < 2), MARBLE[5])
    tile.paste(sketch(_ORNAMENTS[variant], MATERIAL_LETTERS), 4, 4 if variant == 3 else 6)


def _underside(tile: Canvas) -> None:
    tint(tile, tile.y >= 11, MARBLE[2], 0.45)
    tile.paste(sketch("BBBB CDCB BCBA 0000", MATERIAL_LETTERS), 0, 12)
    tile.pixels[12:, 4:] = np.tile(tile.pixels[12:, :4], (1, 3, 1))


def _ground(mask: int, variant: int = 0) -> Canvas:
    tile = _masonry(variant)
    sides = [(side, inward) for side, inward in ((WEST, tile.x), (EAST, 15 - tile.x)) if not mask & side]
    for side, inward in sides:
        _quoins(tile, inward, variant, lit=side == WEST)
    if len(sides) == 2:  # a pillar: fluted, with no room for quoins
        for x, letter in enumerate("0665365535424320"):
            tile.paint(tile.x == x, MATERIAL_LETTERS[letter])
        tint(tile, (tile.y == 7) & bool(variant % 2), MARBLE[2], 0.6)
    if not mask & NORTH:
        _cornice(tile, tile.y, variant)
    if not mask & SOUTH:
        _underside(tile)
    for side, inward in sides:
        if not mask & NORTH:
            bracket = Canvas(16, 16).paste(sketch(_BRACKET, MATERIAL_LETTERS), 1, 4)
            tile.paste(bracket if side == WEST else bracket.mirrored())
        tile.paint(inward == 0, MARBLE[0])
        for edge, row, next_row in ((NORTH, 0, 1), (SOUTH, 15, 14)):
            if not mask & edge:
                tile.erase((inward == 0) & (tile.y == row))
                tile.paint((inward == 1) & (tile.y == next_row), BRASS[1])
    # Where a floor or a ceiling meets a wall, its trim ends in a brass boss.
    for corner, edges, x, y in ((128, 65, 0, 0), (2, 5, 11, 0), (32, 80, 0, 11), (8, 20, 11, 11)):
        if mask & edges == edges and not mask & corner:
            boss = tile.rect(x, y, 5, 5)
            tile.paint(boss, BRASS[1])
            tile.bevel(shrink(boss), BRASS[2:])
    return tile


def _slope(start: int, end: int, drop: int) -> Canvas:
    tile = _masonry(0)
    below = tile.y + drop - (16 - np.ceil(start + (end - start) * (tile.x + 0.5) / 16))
    _cornice(tile, below, 0)
    tile.erase(below < 0)
    return tile


def sprites() -> Sprites:
    for mask in MASKS:
        yield f"ground/{mask:03}", _ground(mask)
    for mask in (*STRAIGHT, 255):
        for variant in range(1, VARIANTS):
            yield f"ground/{mask:03}_{variant}", _ground(mask, variant)
    for name, (start, end) in SLOPES.items():
        yield f"slope/{name}", _slope(start, end, 0)
        yield f"slope/{name}_under", _slope(start, end, 16)
