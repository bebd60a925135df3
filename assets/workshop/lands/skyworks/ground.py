"""The edge tiles of the Skyworks' ground: marble under a brass rail, with corner stones and a beaded underside.

Variants differ only away from a tile's seams, so any two that may touch agree along them.
"""

from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.geometry import Field, shrink
from ...toolkit.palette import mix
from ...toolkit.terrain import EAST, FLAT_SIDES, NEIGHBOURHOODS, NORTH, SIDES_OF_CORNER, SLOPES, SOUTH, WEST
from .materials import BRASS, JOINT, MARBLE, MATERIAL_LETTERS

THIN_RUNS = (EAST | WEST, NORTH | SOUTH)  # the neighbourhoods of a beam and of a pillar
VARIANTS = 5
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
    tile = Canvas(16, 16, fill=MARBLE[4])
    tile.paint(tile.y % 8 == 0, mix(MARBLE[4], MARBLE[5], 0.5))
    joint = np.where(tile.y < 8, 15, (7, 5, 9, 6, 8)[variant])
    tile.paint((tile.y % 8 == 7) | (tile.x == joint), JOINT)
    return tile


def _draw_corner_stones(tile: Canvas, inward: Field, variant: int, *, lit: bool) -> None:
    rng = Random(variant)
    for top, length in ((0, 15 - variant % 2 * 2), (8, rng.randint(8, 10))):
        course = (tile.y >= top) & (tile.y < top + 8)
        tile.paint(course & (inward <= length), JOINT)
        stone = course & (inward < length) & (tile.y < top + 7)
        tile.paint(stone, MARBLE[5])
        tile.paint(stone & (tile.y == top), MARBLE[6])
        tile.paint(stone & (inward <= (1 if lit else 2)), MARBLE[6] if lit else MARBLE[3])
        if variant and rng.random() < 0.6:
            x = rng.randint(3, 6)
            tile.paint(stone & ((inward - x) // 2 == tile.y - top - 2), MARBLE[4])


def _draw_cornice(tile: Canvas, below: Field, variant: int) -> None:
    """Draw the brass rail and the moulding under it. `below` counts rows under the walking surface, from 0."""
    for row, letter in enumerate(_RAIL):
        tile.paint(below == row, MATERIAL_LETTERS[letter])
    tile.paint((below == 2) & (tile.x % 8 == 3), BRASS[1])
    tile.paint((below == 2) & (tile.x % 8 == 2), BRASS[4])
    dentils = (below >= 12) & (below < 16)
    tile.paint(dentils, MARBLE[2])
    tile.paint(dentils & (below < 15) & (tile.x % 4 < 3), MARBLE[4])
    tile.paint((below == 13) & (tile.x % 4 < 2), MARBLE[5])
    tile.paste(sketch(_ORNAMENTS[variant], MATERIAL_LETTERS), 4, 4 if variant == 3 else 6)


def _draw_underside(tile: Canvas) -> None:
    tile.tint(tile.y >= 11, MARBLE[2], 0.45)
    tile.paste(sketch("BBBB CDCB BCBA 0000", MATERIAL_LETTERS), 0, 12)
    tile.pixels[12:, 4:] = np.tile(tile.pixels[12:, :4], (1, 3, 1))


def _ground(neighbours: int, variant: int = 0) -> Canvas:
    tile = _masonry(variant)
    inward_from = {WEST: tile.x, EAST: 15 - tile.x}
    sides = [(side, inward) for side, inward in inward_from.items() if not neighbours & side]
    for side, inward in sides:
        _draw_corner_stones(tile, inward, variant, lit=side == WEST)
    if len(sides) == 2:  # a pillar is fluted, and has no room for corner stones
        for x, letter in enumerate("0665365535424320"):
            tile.paint(tile.x == x, MATERIAL_LETTERS[letter])
        if variant % 2:
            tile.tint(tile.y == 7, MARBLE[2], 0.6)
    if not neighbours & NORTH:
        _draw_cornice(tile, tile.y, variant)
    if not neighbours & SOUTH:
        _draw_underside(tile)
    for side, inward in sides:
        if not neighbours & NORTH:
            bracket = Canvas(16, 16).paste(sketch(_BRACKET, MATERIAL_LETTERS), 1, 4)
            tile.paste(bracket if side == WEST else bracket.mirrored())
        tile.paint(inward == 0, MARBLE[0])
        for edge, row, next_row in ((NORTH, 0, 1), (SOUTH, 15, 14)):
            if not neighbours & edge:
                tile.erase((inward == 0) & (tile.y == row))
                tile.paint((inward == 1) & (tile.y == next_row), BRASS[1])
    # Where a floor or a ceiling meets a wall, its trim ends in a brass boss.
    for corner, beside in SIDES_OF_CORNER.items():
        if neighbours & beside == beside and not neighbours & corner:
            boss = tile.rect(11 if beside & EAST else 0, 11 if beside & SOUTH else 0, 5, 5)
            tile.paint(boss, BRASS[1])
            tile.bevel(shrink(boss), BRASS[2:])
    return tile


def _slope(start: int, end: int, drop: int) -> Canvas:
    tile = _masonry(0)
    below = tile.y + drop - (16 - np.ceil(start + (end - start) * (tile.x + 0.5) / 16))
    _draw_cornice(tile, below, 0)
    tile.erase(below < 0)
    return tile


def sprites() -> Sprites:
    for neighbours in NEIGHBOURHOODS:
        yield f"ground/{neighbours:03}", _ground(neighbours)
    for neighbours in (*FLAT_SIDES, *THIN_RUNS, 255):
        for variant in range(1, VARIANTS):
            yield f"ground/{neighbours:03}_{variant}", _ground(neighbours, variant)
    for name, (start, end) in SLOPES.items():
        yield f"slope/{name}", _slope(start, end, 0)
        yield f"slope/{name}_under", _slope(start, end, 16)
