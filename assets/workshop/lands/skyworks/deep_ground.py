"""Deep ground: a sheet of veined ashlar, and the translucent shade that lies over it.

In a row of shade, the bits of a tile's column are its deeper corners: 1 NW, 2 NE, 4 SW and 8 SE.
"""

from collections.abc import Iterator
from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Mask, Sprites
from ...toolkit.palette import Colour, mix
from .ground import JOINT
from .parts import BRASS, MARBLE, colours, noise

WIDTH, HEIGHT = 512, 256
SHADES = dict(
    zip(
        ("morning", "rain", "sunset", "storm", "night", "dawn"),
        colours("3f4a94 444c84 58244e 2c2460 221e50 24305e"),
        strict=True,
    )
)
_ALPHAS = (0, 84, 134, 166, 186)  # by depth in tiles


def ashlar(rng: Random, width: int, height: int, unit: int) -> Iterator[tuple[int, int, int, int]]:
    """Stones of mixed sizes that fill a sheet and continue across its edges, as (x, y, width, height)."""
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


def contour(field: Mask) -> Mask:
    return np.asarray((field != np.roll(field, 1, 0)) | (field != np.roll(field, 1, 1)))


def _stone(rng: Random, width: int, height: int) -> Canvas:
    stone = Canvas(width, height)
    body = mix(
        MARBLE[4],
        rng.choice((MARBLE[3], MARBLE[3], MARBLE[5], (222, 196, 204))),
        rng.choice((0.15, 0.5, 0.9)),
    )
    stone.paint(~stone.solid, JOINT)
    face = stone.rect(0, 0, width - 1, height - 1)
    stone.paint(face, body)
    stone.paint(face & ((stone.y == 0) | (stone.x == 0)), mix(body, MARBLE[6], 0.35))
    if height > 8:
        grain = noise(width, height, 16, rng.randrange(999)) + (stone.x * rng.choice((-1, 1)) + stone.y) / 70
        veins = contour(grain % 0.6 < 0.3) & stone.rect(1, 1, width - 2, height - 2)
        stone.paint(veins, mix(body, MARBLE[rng.choice((2, 6))], 0.32))
        corner = stone.x + stone.y > width + height - rng.choice((5, 5, 6, 9))
        stone.paint(corner, JOINT)
    return stone


def _deep() -> Canvas:
    rng, sheet = Random(4), Canvas(WIDTH, HEIGHT, wrap=True)
    for x, y, width, height in ashlar(rng, WIDTH, HEIGHT, 8):
        sheet.paste(_stone(rng, width, height), x, y)
    gold = contour(noise(WIDTH, HEIGHT, 128, 7, 5) < 0.5) & (noise(WIDTH, HEIGHT, 64, 3) > 0.5)
    sheet.paint(np.roll(gold, 1, 0), mix(BRASS[2], MARBLE[3], 0.3))
    sheet.paint(gold, BRASS[4])
    return sheet


def _shade(corners: int, depth: int, colour: Colour) -> Canvas:
    tile = Canvas(16, 16)
    x, y = (tile.x + 0.5) / 16, (tile.y + 0.5) / 16
    weights = ((1 - x) * (1 - y), x * (1 - y), (1 - x) * y, x * y)
    cover = np.sum([it * (corners >> bit & 1) for bit, it in enumerate(weights)], 0)
    steps = np.round(cover * 4 + ((tile.x + tile.y) % 2 - 0.5) * 0.4) / 4
    alpha = np.round(np.interp(depth + steps, range(len(_ALPHAS)), _ALPHAS))
    tile.pixels[alpha > 0, :3] = colour
    tile.pixels[..., 3] = alpha
    return tile


def sprites() -> Sprites:
    yield "sheets/deep", _deep()
    rows = [(colour, depth) for colour in SHADES.values() for depth in range(len(_ALPHAS) - 1)]
    sheet = Canvas(256, 16 * len(rows))
    for row, (colour, depth) in enumerate(rows):
        for corners in range(16):
            sheet.paste(_shade(corners, depth, colour), corners * 16, row * 16)
    yield "sheets/shade", sheet
