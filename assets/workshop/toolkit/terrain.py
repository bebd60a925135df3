"""Ground tiles, back walls and slopes, in the style of any land.

A tile's `neighbours` has a bit set for each of the eight cells round it that is also ground. Each tile is cut
from the middle of those 3x3 cells. All texture repeats every 16 pixels and depends only on the distance to open
air, so any two tiles that may touch agree along their seam.
"""

from dataclasses import dataclass
from itertools import pairwise
from random import Random

import numpy as np

from .canvas import Canvas, Sprites, sketch
from .geometry import Field, Mask, Point, grow, round_corners, shift, shrink
from .palette import LETTERS, Colour, Ramp, mix

NORTH, NORTH_EAST, EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, WEST, NORTH_WEST = (1 << bit for bit in range(8))
_OFFSETS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))  # in the order of the bits
SIDES_OF_CORNER = {
    NORTH_WEST: NORTH | WEST,
    NORTH_EAST: NORTH | EAST,
    SOUTH_WEST: SOUTH | WEST,
    SOUTH_EAST: SOUTH | EAST,
}
# A corner counts only if both sides beside it are ground too, which leaves 47 different tiles.
NEIGHBOURHOODS = [
    bits
    for bits in range(256)
    if all(bits & sides == sides for corner, sides in SIDES_OF_CORNER.items() if bits & corner)
]
# A floor, a ceiling, a left face and a right face each have ground all round, except on one side.
_OPEN_SIDES = (
    NORTH_WEST | NORTH | NORTH_EAST,
    SOUTH_WEST | SOUTH | SOUTH_EAST,
    NORTH_WEST | WEST | SOUTH_WEST,
    NORTH_EAST | EAST | SOUTH_EAST,
)
FLAT_SIDES = tuple(255 ^ side for side in _OPEN_SIDES)
SLOPES = {"steep": (0, 16), "low": (0, 8), "high": (8, 16)}  # heights at the left and right edges
CLODS: tuple[Point, ...] = ((1, 2), (9, 1), (7, 8), (14.5, 8.5), (3.5, 13), (11.5, 13.5))
Y, X = np.mgrid[:48, :48]


@dataclass(frozen=True)
class TerrainStyle:
    """The colours and details that tell one land's ground from another's."""

    rock: Ramp  # five colours: outline, interior, then the rim from dim to lit
    cap: Ramp  # five colours of grass, moss or snow: outline, then dark to light
    fringes: tuple[str, str, str]  # for each variant, the cap's depth in each of 16 columns, with ends alike
    wall: Ramp  # three colours: joints, body, faint light
    buried: tuple[str, ...]  # a sketch of at most 14x14 for each inner variant; + is light and - is shade


def _neighbourhood(neighbours: int) -> Mask:
    """Return the ground in the 3x3 cells, with its outer corners rounded."""
    cells = np.zeros((3, 3), bool)
    cells[1, 1] = True
    for bit, (dx, dy) in enumerate(_OFFSETS):
        cells[1 + dy, 1 + dx] = neighbours >> bit & 1
    core = shrink(cells.repeat(16, 0).repeat(16, 1), 3)
    # Growing by a diamond, a square and a mix of the two makes a round corner.
    return grow(core, 3) | _square_grow(grow(core)) | _square_grow(_square_grow(core))


def _square_grow(mask: Mask) -> Mask:
    wider = mask | shift(mask, 1, 0) | shift(mask, -1, 0)
    return wider | shift(wider, 0, 1) | shift(wider, 0, -1)


def _depth(solid: Mask) -> Field:
    """Return the distance to open air, which is 1 on the outline. Alternating the steps makes it nearly round."""
    depth, air = np.zeros(solid.shape), ~solid
    for step in range(20):
        depth += ~air
        air = _square_grow(air) if step % 2 else grow(air)
    return depth


def _clods(variant: int) -> list[tuple[Mask, int, int]]:
    """Return rounded Voronoi cells and their centres. Variants move only the cell clear of the tile's edges."""
    points = list(CLODS)
    points[2] = ((7, 8), (8.5, 7), (6, 6.5))[variant]
    centres = [(x + i * 16, y + j * 16) for x, y in points for i in range(-1, 4) for j in range(-1, 4)]
    nearest = np.argmin([(X - x) ** 2 + 1.3 * (Y - y) ** 2 for x, y in centres], axis=0)
    clods = []
    for index, (x, y) in enumerate(centres):
        if 8 <= x < 40 and 8 <= y < 40:
            cell = nearest == index
            cell = cell & shift(cell, -1, 0) & shift(cell, 0, -1)
            clods.append((round_corners(cell), int(x), int(y)))
    return clods


def _rock(solid: Mask, depth: Field, capped: Mask, style: TerrainStyle, variant: int) -> Canvas:
    canvas, rock = Canvas(48, 48), style.rock
    canvas.paint(solid, rock[1])
    # Under the cap the lit rim reaches deeper, since the cap hides its first rows.
    canvas.paint(solid & (depth <= np.where(capped, 11, 7)), rock[2])
    for clod, x, y in _clods(variant):
        # Lighting whole clods rather than pixels gives the rim its ragged inner edge.
        clod &= solid & (depth < 17)
        sunk = depth[y, x] - (4 if capped[y, x] else 0)
        if sunk <= 5:
            canvas.bevel(clod, (rock[3], rock[3], rock[4]))
        elif sunk <= 10:
            canvas.bevel(clod, (rock[2], rock[2], rock[3] if sunk <= 8 else rock[2]))
        elif sunk <= 13:
            canvas.paint(clod, mix(rock[1], rock[2], 0.4))
    _darken(canvas, solid & ~shift(solid, 0, -4), rock)
    canvas.paint(solid & ~shrink(solid), rock[0])
    return canvas


def _darken(canvas: Canvas, mask: Mask, ramp: Ramp) -> None:
    for darker, colour in pairwise(ramp[1:]):
        canvas.paint(mask & canvas.where(colour), darker)


def _draw_cap(canvas: Canvas, below: Field, style: TerrainStyle, variant: int) -> None:
    """Draw the grass, moss or snow. `below` counts rows under the walking surface, from 0."""
    solid, cap = canvas.solid, style.cap
    fringe = np.array([int(digit) for digit in style.fringes[variant]])[X % 16]
    turf = solid & (below < fringe)
    _darken(canvas, shift(turf, 0, 2) & solid, style.rock)
    canvas.paint(shift(turf, 0, 1) & solid, style.rock[0])
    canvas.paint(turf, cap[1])
    canvas.paint(turf & (below < fringe - 1), cap[2])
    canvas.paint(turf & (below < np.maximum(3, fringe - 3)), cap[3])
    canvas.paint(turf & (below < np.where(np.roll(fringe, 2, 1) > 6, 3, 2)), cap[4])
    canvas.paint(turf & ~shrink(solid), cap[0])


def _roughen(solid: Mask) -> Mask:
    """Nick the sides and underside by a pixel. Tops stay level so that feet never hover."""
    left = ~shift(solid, 1, 0) & np.isin(Y % 16, (9, 10, 11))
    right = ~shift(solid, -1, 0) & np.isin(Y % 16, (8, 9, 12, 13))
    underside = ~shift(solid, 0, -1) & np.isin(X % 16, (4, 5, 6, 11, 12))
    return solid & ~(left | right | underside)


def _ground(neighbours: int, style: TerrainStyle, variant: int = 0) -> Canvas:
    smooth = _neighbourhood(neighbours)
    depth = _depth(smooth)
    capped = (depth == Y - 15) & (neighbours & NORTH == 0)  # The nearest air is straight above.
    canvas = _rock(_roughen(smooth), depth, capped, style, variant)
    below = np.full((48, 48), 99.0)  # rows under the walking surface; 99 is too deep for the cap
    if not neighbours & NORTH:
        below = Y - 16.0
        # The cap droops over an outer corner.
        for side, reach in ((WEST, X - 16), (EAST, 31 - X)):
            if not neighbours & side:
                below[(reach < 3) & (below > 3)] -= 1
    else:
        # Turf from a neighbouring floor tapers into the foot of the wall.
        for edge, corner, reach in ((WEST, NORTH_WEST, X - 16), (EAST, NORTH_EAST, 31 - X)):
            if neighbours & edge and not neighbours & corner:
                tuck = (Y >= 16) & (reach < 3) & (reach <= Y - 16)
                below = np.where(tuck, Y - 16.0 + reach, below)
    below[below < 0] = 99
    _draw_cap(canvas, below, style, variant)
    return canvas.crop(16, 16, 16, 16)


def _slope(start: int, end: int, style: TerrainStyle) -> tuple[Canvas, Canvas]:
    """Return the slope and the tile beneath it. Depth is measured straight down, to match flat ground."""
    below = Y - (32 - np.ceil(start + (end - start) * (X - 15.5) / 16))
    tiles = []
    for drop in (0, 16):
        rows = below + drop
        canvas = _rock(rows >= 0, rows + 1, rows >= 0, style, 0)
        _draw_cap(canvas, rows, style, 0)
        tiles.append(canvas.crop(16, 16, 16, 16))
    return tiles[0], tiles[1]


def _wall(neighbours: int, style: TerrainStyle, variant: int = 0) -> Canvas:
    solid, canvas = _roughen(_neighbourhood(neighbours)), Canvas(48, 48)
    joint, body, light = style.wall
    canvas.paint(solid, joint)
    for clod, x, y in _clods(variant):
        # These are the centres of the clod that `_clods` moves in variants 1 and 2, in the middle cell.
        lit: Colour = light if variant and (x, y) in ((24, 23), (22, 22)) else body
        canvas.bevel(clod & solid, (body, body, lit))
    canvas.paint(solid & ~shrink(solid), light)
    return canvas.crop(16, 16, 16, 16)


def sprites(style: TerrainStyle) -> Sprites:
    rng = Random(1)
    for neighbours in NEIGHBOURHOODS:
        yield f"ground/{neighbours:03}", _ground(neighbours, style)
        yield f"wall/{neighbours:03}", _wall(neighbours, style)
    for variant in (1, 2):
        yield f"wall/255_{variant}", _wall(255, style, variant)
        for neighbours in FLAT_SIDES:
            yield f"ground/{neighbours:03}_{variant}", _ground(neighbours, style, variant)
    light, shade = mix(style.rock[1], style.rock[2], 0.4), mix(style.rock[1], style.rock[0], 0.6)
    for variant, text in enumerate(style.buried, 1):
        buried = sketch(text, LETTERS | {"+": light, "-": shade})
        x, y = rng.randint(1, 15 - buried.width), rng.randint(1, 15 - buried.height)
        yield f"ground/255_{variant}", _ground(255, style).paste(buried, x, y)
    for name, (start, end) in SLOPES.items():
        slope, under = _slope(start, end, style)
        yield f"slope/{name}", slope
        yield f"slope/{name}_under", under
