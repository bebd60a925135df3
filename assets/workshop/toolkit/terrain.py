"""Blob tiles, back walls and slopes for any land.

Each tile is cut from the middle of a 3x3 neighbourhood. All texture repeats every 16 px and depends only
on the distance to open air, so any two tiles that may touch agree along their seam.
"""

from dataclasses import dataclass
from itertools import pairwise
from random import Random

import numpy as np

from .canvas import Canvas, Field, Mask, Point, Sprites, grow, shift, shrink, sketch
from .palette import LETTERS, Colour, Ramp, mix

NEIGHBOURS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
MASKS = [
    mask
    for mask in range(256)
    if all(not mask >> bit & 1 or (mask >> bit - 1 & mask >> (bit + 1) % 8 & 1) for bit in (1, 3, 5, 7))
]
SLOPES = {"steep": (0, 16), "low": (0, 8), "high": (8, 16)}
CLODS: tuple[Point, ...] = ((1, 2), (9, 1), (7, 8), (14.5, 8.5), (3.5, 13), (11.5, 13.5))
Y, X = np.mgrid[:48, :48]


@dataclass(frozen=True)
class Style:
    """What tells one land's ground from another's."""

    rock: Ramp  # five colours: outline, interior, then the rim from dim to lit
    cap: Ramp  # five colours of grass, moss or snow: outline, then dark to light
    fringes: tuple[str, str, str]  # the cap's depth per column in each variant; keep their ends alike
    wall: Ramp  # three colours: joints, body, faint light
    buried: tuple[
        str, ...
    ]  # sketches of at most 14x14, one per fill variant; + and - are faint light and shade


def _neighbourhood(mask: int) -> Mask:
    cells = np.zeros((3, 3), bool)
    cells[1, 1] = True
    for bit, (dx, dy) in enumerate(NEIGHBOURS):
        cells[1 + dy, 1 + dx] = mask >> bit & 1
    solid = cells.repeat(16, 0).repeat(16, 1)
    # Shrinking and growing back rounds the outer corners.
    for _ in range(3):
        solid = shrink(solid)
    return grow(grow(grow(solid))) | _square_grow(grow(solid), 1) | _square_grow(solid, 2)


def _square_grow(mask: Mask, reach: int) -> Mask:
    for _ in range(reach):
        mask = mask | shift(mask, 1, 0) | shift(mask, -1, 0)
        mask = mask | shift(mask, 0, 1) | shift(mask, 0, -1)
    return mask


def _depth(solid: Mask) -> Field:
    """Distance to open air, 1 on the outline; alternating steps make it nearly round."""
    depth, air = np.zeros(solid.shape), ~solid
    for step in range(20):
        depth += ~air
        air = _square_grow(air, 1) if step % 2 else grow(air)
    return depth


def _clods(variant: int) -> list[tuple[Mask, int, int]]:
    """Rounded Voronoi cells and their centres. Variants move only the cell clear of the tile's edges."""
    points = list(CLODS)
    points[2] = ((7, 8), (8.5, 7), (6, 6.5))[variant]
    centres = [(x + i * 16, y + j * 16) for x, y in points for i in range(-1, 4) for j in range(-1, 4)]
    nearest = np.argmin([(X - x) ** 2 + 1.3 * (Y - y) ** 2 for x, y in centres], axis=0)
    clods = []
    for index, (x, y) in enumerate(centres):
        if 8 <= x < 40 and 8 <= y < 40:
            cell = nearest == index
            cell = cell & shift(cell, -1, 0) & shift(cell, 0, -1)
            clods.append((grow(shrink(cell)), int(x), int(y)))
    return clods


def _rock(solid: Mask, depth: Field, capped: Mask, style: Style, variant: int) -> Canvas:
    canvas, rock = Canvas(48, 48), style.rock
    canvas.paint(solid, rock[1])
    # Under the cap the lit rim reaches deeper, since the cap hides its first rows.
    canvas.paint(solid & (depth <= np.where(capped, 11, 7)), rock[2])
    for clod, x, y in _clods(variant):
        # Lighting whole clods rather than pixels gives the rim its ragged inner edge.
        clod, sunk = clod & solid & (depth < 17), depth[y, x] - 4 * capped[y, x]
        if sunk <= 5:
            canvas.bevel(clod, (rock[3], rock[3], rock[4]))
        elif sunk <= 10:
            canvas.bevel(clod, (rock[2], rock[2], rock[3] if sunk <= 8 else rock[2]))
        elif sunk <= 13:
            canvas.paint(clod, mix(rock[1], rock[2], 0.4))
    _dim(canvas, solid & ~shift(solid, 0, -4), rock)
    canvas.paint(solid & ~shrink(solid), rock[0])
    return canvas


def _dim(canvas: Canvas, mask: Mask, ramp: Ramp) -> None:
    for darker, colour in pairwise(ramp[1:]):
        canvas.paint(mask & canvas.where(colour), darker)


def _cap(canvas: Canvas, below: Field, style: Style, variant: int) -> None:
    """`below` counts rows under the walking surface, from 0."""
    solid, cap = canvas.solid, style.cap
    fringe = np.array([int(digit) for digit in style.fringes[variant]])[X % 16]
    turf = solid & (below < fringe)
    _dim(canvas, shift(turf, 0, 2) & solid, style.rock)
    canvas.paint(shift(turf, 0, 1) & solid, style.rock[0])
    canvas.paint(turf, cap[1])
    canvas.paint(turf & (below < fringe - 1), cap[2])
    canvas.paint(turf & (below < np.maximum(3, fringe - 3)), cap[3])
    canvas.paint(turf & (below < 2 + (np.roll(fringe, 2, 1) > 6)), cap[4])
    canvas.paint(turf & ~shrink(solid), cap[0])


def _roughen(solid: Mask) -> Mask:
    """Nick the sides and underside by a pixel. Tops stay level so that feet never hover."""
    sides = (~shift(solid, 1, 0) & np.isin(Y % 16, (9, 10, 11))) | (
        ~shift(solid, -1, 0) & np.isin(Y % 16, (8, 9, 12, 13))
    )
    return np.asarray(solid & ~sides & ~(~shift(solid, 0, -1) & np.isin(X % 16, (4, 5, 6, 11, 12))))


def _ground(mask: int, style: Style, variant: int = 0) -> Canvas:
    smooth = _neighbourhood(mask)
    depth = _depth(smooth)
    capped = (depth == Y - 15) & (mask & 1 == 0)
    canvas = _rock(_roughen(smooth), depth, capped, style, variant)
    below = np.full((48, 48), 99.0)
    if not mask & 1:
        below = Y - 16.0
        # The cap droops over an outer corner.
        for side, reach in ((64, X - 16), (4, 31 - X)):
            if not mask & side:
                below = below - ((reach < 3) & (below > 3))
    else:
        # Turf from a neighbouring floor tapers into the foot of the wall.
        for edge, corner, reach in ((64, 128, X - 16), (4, 2, 31 - X)):
            if mask & edge and not mask & corner:
                tuck = (Y >= 16) & (reach < 3) & (reach <= Y - 16)
                below = np.where(tuck, Y - 16.0 + reach, below)
    below[below < 0] = 99
    _cap(canvas, below, style, variant)
    return canvas.crop(16, 16, 16, 16)


def _slope(start: int, end: int, style: Style) -> tuple[Canvas, Canvas]:
    """The slope and the tile beneath it. Depth is measured straight down to match flat ground."""
    below = Y - (32 - np.ceil(start + (end - start) * (X - 15.5) / 16))
    tiles = []
    for drop in (0, 16):
        rows = below + drop
        canvas = _rock(rows >= 0, rows + 1, rows >= 0, style, 0)
        _cap(canvas, rows, style, 0)
        tiles.append(canvas.crop(16, 16, 16, 16))
    return tiles[0], tiles[1]


def _wall(mask: int, style: Style, variant: int = 0) -> Canvas:
    solid, canvas = _roughen(_neighbourhood(mask)), Canvas(48, 48)
    joint, body, light = style.wall
    canvas.paint(solid, joint)
    for clod, x, y in _clods(variant):
        lit: Colour = light if variant and (x, y) in ((24, 23), (22, 22)) else body
        canvas.bevel(clod & solid, (body, body, lit))
    canvas.paint(solid & ~shrink(solid), light)
    return canvas.crop(16, 16, 16, 16)


def sprites(style: Style) -> Sprites:
    rng = Random(1)
    for mask in MASKS:
        yield f"ground/{mask:03}", _ground(mask, style)
        yield f"wall/{mask:03}", _wall(mask, style)
    for variant in (1, 2):
        yield f"wall/255_{variant}", _wall(255, style, variant)
        for mask in (124, 199, 31, 241):
            yield f"ground/{mask:03}_{variant}", _ground(mask, style, variant)
    for variant, text in enumerate(style.buried, 1):
        find = sketch(
            text,
            {
                **LETTERS,
                "+": mix(style.rock[1], style.rock[2], 0.4),
                "-": mix(style.rock[1], style.rock[0], 0.6),
            },
        )
        x, y = rng.randint(1, 15 - find.width), rng.randint(1, 15 - find.height)
        yield f"ground/255_{variant}", _ground(255, style).paste(find, x, y)
    for name, (start, end) in SLOPES.items():
        slope, under = _slope(start, end, style)
        yield f"slope/{name}", slope
        yield f"slope/{name}_under", under
