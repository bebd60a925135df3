"""Translucent tiles that lie over the ground: the dark of depth, the blend into edge tiles, the rim of ice.

In a row of shade or blend, the bits of a tile's column are its covered corners: 1 NW, 2 NE, 4 SW and 8 SE.
"""

import numpy as np

from ...toolkit.canvas import Canvas, Field, Sprites
from ...toolkit.palette import BLUE, INK, STONE, Colour, mix
from .strata import ROCKS

DEPTHS = 4
_STEP = 34  # of alpha, from one depth to the next


def _cover(tile: Canvas, corners: int) -> Field:
    x, y = (tile.x + 0.5) / 16, (tile.y + 0.5) / 16
    weights = ((1 - x) * (1 - y), x * (1 - y), (1 - x) * y, x * y)
    return np.asarray(np.sum([it * (corners >> bit & 1) for bit, it in enumerate(weights)], 0))


def _wash(tile: Canvas, colour: Colour, alpha: Field) -> Canvas:
    tile.pixels[alpha > 0, :3] = colour
    tile.pixels[..., 3] = alpha
    return tile


def _shade(corners: int, depth: int) -> Canvas:
    tile = Canvas(16, 16)
    return _wash(tile, mix(INK, STONE[0], 0.1), (depth + np.round(_cover(tile, corners) * 3) / 3) * _STEP)


def _blend(corners: int, colour: Colour, variant: int) -> Canvas:
    tile = Canvas(16, 16)
    # The swell dies away at the tile's corners, so that the variants meet.
    swell = np.sin(tile.x * np.pi / 8) + np.sin(tile.y * np.pi / 8)
    cover = _cover(tile, corners)
    cover += swell * cover * (1 - cover) * (0.35, -0.35)[variant]
    return _wash(tile, colour, np.select([cover > 0.88, cover > 0.68, cover > 0.45], [255.0, 175.0, 85.0]))


def _ice(sides: int, depth: int) -> Canvas:
    """`sides` are those open to the air: 1 left, 2 right and 4 below. 8 adds a crack and bubbles."""
    tile = Canvas(16, 16)
    _wash(
        tile,
        BLUE[0],
        np.minimum(depth * 2 + (tile.y + 3 * np.sin(tile.x * np.pi / 8)) // 8 - 1, 5).clip(0) * 24,
    )
    if sides & 8:
        crack = tile.line((3, 2), (6, 6), (5, 9), (9, 13)) | tile.line((6, 6), (10, 7))
        bubbles = tile.ellipse(10, 6, 2.6) & ~tile.ellipse(10, 6, 1.5) | tile.ellipse(5, 11, 1.2)
        tile.paint(bubbles if depth % 2 else crack, mix(BLUE[3], BLUE[1], depth * 0.18))
    edges = ((1, tile.x, BLUE[3]), (2, 15 - tile.x, BLUE[1]), (4, 15 - tile.y, mix(BLUE[1], BLUE[0], 0.5)))
    for bit, inward, colour in edges:
        tile.paint((inward == 1) & bool(sides & bit), colour)
    for bit, inward, _ in edges:
        tile.paint((inward == 0) & bool(sides & bit), STONE[0])
    return tile


def sprites() -> Sprites:
    rows = [[_shade(corners, depth) for corners in range(16)] for depth in range(DEPTHS)]
    for name in ("crag", "loam", "cave"):
        rows += [[_blend(corners, ROCKS[name].body, variant) for corners in range(16)] for variant in (0, 1)]
    rows += [[_ice(sides, depth) for sides in range(16)] for depth in range(4)]
    sheet = Canvas(256, 16 * len(rows))
    for y, row in enumerate(rows):
        for x, tile in enumerate(row):
            sheet.paste(tile, x * 16, y * 16)
    yield "sheets/shade", sheet
