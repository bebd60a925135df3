"""The Skyworks' deep ground is a sheet of veined marble blocks, with a translucent shade that lies over it.

In a row of shade, a tile's column says which corners are deeper, in the bits of `corner_blend`.
"""

from collections.abc import Iterator
from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites, translucent
from ...toolkit.geometry import Mask
from ...toolkit.palette import Colour, hex_ramp, mix
from ...toolkit.patterns import cell_edges, corner_blend, noise
from ...toolkit.sheets import sprite_sheet
from .materials import BRASS, JOINT, MARBLE

WIDTH, HEIGHT = 512, 256
SHADES = hex_ramp("3f4a94 444c84 58244e 2c2460 221e50 24305e")  # morning, rain, sunset, storm, night, dawn
_ALPHAS = (0, 84, 134, 166, 186)  # by depth in tiles


def stone_layout(rng: Random, width: int, height: int, unit: int) -> Iterator[tuple[int, int, int, int]]:
    """Yield (x, y, width, height) for stones of mixed sizes that fill a sheet and continue across its edges."""
    columns, rows = width // unit, height // unit
    free = np.ones((rows, columns), bool)
    for row in range(rows):
        start = rng.randrange(columns)
        for column in range(start, start + columns):
            tall = min(rng.choice((1, 2, 2, 2, 3)), rows - row)
            longest, wide = rng.randint(tall + 1, tall + 4), 0
            while wide < longest and free[row, (column + wide) % columns]:
                wide += 1
            if wide:
                tall = min(tall, wide)
                free[row : row + tall, np.arange(column, column + wide) % columns] = False
                yield column % columns * unit, row * unit, wide * unit, tall * unit


def _contour(mask: Mask) -> Mask:
    return cell_edges(mask, -1, 0) | cell_edges(mask, 0, -1)


def _stone(rng: Random, width: int, height: int) -> Canvas:
    stone = Canvas(width, height, fill=JOINT)
    tint = rng.choice((MARBLE[3], MARBLE[3], MARBLE[5], (222, 196, 204)))
    body = mix(MARBLE[4], tint, rng.choice((0.15, 0.5, 0.9)))
    face = stone.rect(0, 0, width - 1, height - 1)
    stone.paint(face, body)
    stone.paint(face & ((stone.y == 0) | (stone.x == 0)), mix(body, MARBLE[6], 0.35))
    if height > 8:
        grain = noise(width, height, 16, rng.randrange(999)) + (stone.x * rng.choice((-1, 1)) + stone.y) / 70
        veins = _contour(grain % 0.6 < 0.3) & stone.rect(1, 1, width - 2, height - 2)
        stone.paint(veins, mix(body, MARBLE[rng.choice((2, 6))], 0.32))
        corner = stone.x + stone.y > width + height - rng.choice((5, 5, 6, 9))
        stone.paint(corner, JOINT)
    return stone


def _marble_sheet() -> Canvas:
    rng, sheet = Random(4), Canvas(WIDTH, HEIGHT, wrap=True)
    for x, y, width, height in stone_layout(rng, WIDTH, HEIGHT, 8):
        sheet.paste(_stone(rng, width, height), x, y)
    gold = _contour(noise(WIDTH, HEIGHT, 128, 7, 5) < 0.5) & (noise(WIDTH, HEIGHT, 64, 3) > 0.5)
    sheet.paint(np.roll(gold, 1, 0), mix(BRASS[2], MARBLE[3], 0.3))
    sheet.paint(gold, BRASS[4])
    return sheet


def _shade(corners: int, depth: int, colour: Colour) -> Canvas:
    tile = Canvas(16, 16)
    steps = np.round(corner_blend(tile, corners) * 4 + np.where(tile.checker, -0.2, 0.2)) / 4
    return translucent(colour, np.round(np.interp(depth + steps, range(len(_ALPHAS)), _ALPHAS)))


def sprites() -> Sprites:
    yield "sheets/deep", _marble_sheet()
    depths = range(len(_ALPHAS) - 1)
    tiles = [_shade(corners, depth, colour) for colour in SHADES for depth in depths for corners in range(16)]
    yield "sheets/shade", sprite_sheet(tiles, 16)
