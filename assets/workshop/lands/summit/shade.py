"""Translucent tiles that lie over the ground: depth's shade, the blend into edge tiles, and the rim of ice.

In a row of shade or blend, a tile's column says which corners are covered, in the bits of `corner_blend`.
"""

import numpy as np

from ...toolkit.canvas import Canvas, Sprites, translucent
from ...toolkit.palette import BLUE, INK, STONE, Colour, mix
from ...toolkit.patterns import corner_blend
from ...toolkit.sheets import sprite_sheet
from .strata import ROCKS

DEPTHS = 4
_ALPHA_STEP = 34  # from one depth to the next


def _shade(corners: int, depth: int) -> Canvas:
    cover = np.round(corner_blend(Canvas(16, 16), corners) * 3) / 3
    return translucent(mix(INK, STONE[0], 0.1), (depth + cover) * _ALPHA_STEP)


def _blend(corners: int, colour: Colour, variant: int) -> Canvas:
    tile = Canvas(16, 16)
    # The swell dies away at the tile's corners, so that the variants meet.
    swell = np.sin(tile.x * np.pi / 8) + np.sin(tile.y * np.pi / 8)
    cover = corner_blend(tile, corners)
    cover += swell * cover * (1 - cover) * (0.35, -0.35)[variant]
    return translucent(colour, np.select([cover > 0.88, cover > 0.68, cover > 0.45], [255.0, 175.0, 85.0]))


def _ice(sides: int, depth: int) -> Canvas:
    """Return an overlay for ice. In `sides`, 1, 2 and 4 open the left, right and bottom, and 8 adds flaws."""
    y, x = np.mgrid[:16, :16]
    darkness = depth * 2 + (y + 3 * np.sin(x * np.pi / 8)) // 8 - 1
    tile = translucent(BLUE[0], darkness.clip(0, 5) * 24)
    if sides & 8:
        crack = tile.line((3, 2), (6, 6), (5, 9), (9, 13)) | tile.line((6, 6), (10, 7))
        bubbles = tile.ring(10, 6, 2.6, 1.1) | tile.ellipse(5, 11, 1.2)
        tile.paint(bubbles if depth % 2 else crack, mix(BLUE[3], BLUE[1], depth * 0.18))
    edges = {1: (x, BLUE[3]), 2: (15 - x, BLUE[1]), 4: (15 - y, mix(BLUE[1], BLUE[0], 0.5))}
    open_edges = [edge for bit, edge in edges.items() if sides & bit]
    for inward, colour in open_edges:
        tile.paint(inward == 1, colour)
    for inward, _ in open_edges:
        tile.paint(inward == 0, STONE[0])
    return tile


def sprites() -> Sprites:
    tiles = [_shade(corners, depth) for depth in range(DEPTHS) for corners in range(16)]
    for name in ("crag", "loam", "cave"):
        tiles += [_blend(corners, ROCKS[name].body, variant) for variant in (0, 1) for corners in range(16)]
    tiles += [_ice(sides, depth) for depth in range(DEPTHS) for sides in range(16)]
    yield "sheets/shade", sprite_sheet(tiles, 16)
