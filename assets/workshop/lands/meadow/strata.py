"""The Meadow's deep ground: a wide repeat of strata, and the overlays that join it to the rim and darken it."""

from math import tau
from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Field, Mask, Sprites, grow, shift, shrink
from ...toolkit.palette import EARTH, INK, STONE, VIOLET, Colour, mix

WIDTH, HEIGHT = 384, 192
LOAM = mix(EARTH[1], EARTH[2], 0.3)
CLAY = mix(EARTH[1], EARTH[2], 0.68)
SAND = mix(EARTH[2], EARTH[3], 0.14)
SLATE = mix(mix(EARTH[1], EARTH[2], 0.3), STONE[1], 0.36)
MARL = mix(LOAM, VIOLET[0], 0.08)
# From the top down: thickness, colour, and what the bed is made of.
BEDS = (
    (24, CLAY, "layers"),
    (6, SAND, "layers"),
    (22, LOAM, "gravel"),
    (15, CLAY, "layers"),
    (29, SLATE, "slabs"),
    (20, MARL, "layers"),
    (7, SAND, "layers"),
    (19, CLAY, "gravel"),
    (27, LOAM, "layers"),
    (23, EARTH[1], "gravel"),
)
SHADES = (0, 34, 66, 98)  # opacity at each step of depth


def tiles(name: str, picture: Canvas) -> Sprites:
    """Cut a repeat into tiles, named by row and column."""
    for row in range(picture.height // 16):
        for column in range(picture.width // 16):
            yield f"{name}/{row:02}_{column:02}", picture.crop(column * 16, row * 16, 16, 16)


def tones(colour: Colour, contrast: float = 1) -> tuple[Colour, Colour, Colour]:
    return mix(colour, INK, 0.2 * contrast), colour, mix(colour, EARTH[4], 0.11 * contrast)


def _wave(rng: Random, waves: dict[int, float]) -> Field:
    x = np.arange(WIDTH) * tau / WIDTH
    return np.asarray(np.sum([size * np.sin(x * n + rng.random() * tau) for n, size in waves.items()], 0))


def _pebble(canvas: Canvas, rng: Random, x: float, y: float, size: float, bed: Colour) -> None:
    stone = canvas.ellipse(x, y, size * rng.uniform(1.1, 1.5), size)
    stone |= canvas.ellipse(x + rng.uniform(-1, 1) * size, y + size * 0.3, size, size * 0.7)
    canvas.paint(shift(grow(stone), 0, 1), mix(bed, INK, 0.24))
    canvas.bevel(stone, tones(mix(bed, rng.choice((STONE[2], EARTH[3], EARTH[3])), 0.2)), int(size / 2) + 1)


def _slabs(canvas: Canvas, rng: Random, bed: Mask, down: Field, colour: Colour) -> None:
    canvas.paint(bed, mix(colour, INK, 0.24))
    for course in (down < 11, (down >= 12) & (down < 21), down >= 22):
        start, left = rng.randrange(WIDTH), 0
        along = (canvas.x + start + down // 3) % WIDTH
        while left < WIDTH:
            length = rng.randint(16, 44) if left < WIDTH - 56 else WIDTH - left
            slab = grow(shrink(bed & course & (along > left) & (along < left + length)))
            canvas.bevel(slab, tones(mix(colour, CLAY, rng.choice((0, 0.2, 0.4))), 0.6))
            left += length


def _strata() -> Canvas:
    # Three repeats high, so that the middle one runs on across its top and bottom.
    canvas, fold = Canvas(WIDTH, HEIGHT * 3, wrap=True), _wave(Random(2), {1: 11, 2: 5, 5: 1.5})
    for top in (0, HEIGHT, HEIGHT * 2):
        rng = Random(8)
        for thickness, colour, kind in BEDS:
            line = top + fold + _wave(rng, {2: 2.5, 3: 2.2, 7: 1.2, 19: 0.6})
            down = canvas.y - np.round(line)
            bed = down >= 0
            canvas.paint(bed, colour)
            if kind == "slabs":
                _slabs(canvas, rng, bed & (down < 50), down, colour)
            else:
                canvas.paint(bed & (down < 2 + _wave(rng, {5: 1.5, 13: 1})), tones(colour, 0.7)[2])
                for depth in range(7, thickness, 5):
                    streak = (down >= depth) & (down < depth + _wave(rng, {4: 1, 9: 1, 14: 0.6}))
                    canvas.paint(streak, tones(colour, 0.5)[depth % 2 * 2])
            canvas.paint(down == 0, tones(colour)[0])
            for _ in range({"gravel": 30, "layers": thickness // 7, "slabs": 0}[kind]):
                x, size = rng.randrange(WIDTH), rng.choice((1.4, 1.4, 2, 2, 2.8, 4))
                _pebble(canvas, rng, x, line[x] + rng.uniform(6, thickness - 6), size, colour)
            top += thickness
    return canvas.crop(0, HEIGHT, WIDTH, HEIGHT)


def _inward(canvas: Canvas, corners: int) -> Field:
    """1 at the corners whose bits are set and 0 at the others: top left, top right, bottom left, bottom right."""
    u, v = (canvas.x + 0.5) / 16, (canvas.y + 0.5) / 16
    weights = (1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v
    return np.asarray(np.sum([weight * (corners >> bit & 1) for bit, weight in enumerate(weights)], 0))


def _topsoil(corners: int, variant: int) -> Canvas:
    """The rim's own colour, crumbling away toward the set corners. Variants agree at the tile's edges."""
    canvas, rng = Canvas(16, 16), Random(corners * 3 + variant)
    u, v = (canvas.x + 0.5) * tau / 16, (canvas.y + 0.5) * tau / 16
    lumps = np.sin(u / 2) * np.sin(v / 2) * np.sin(u * (0.8 + variant / 2) + v * 0.9 + rng.random() * tau)
    inward = _inward(canvas, corners) - 0.3 * lumps
    canvas.pixels[inward < 0.56] = (*EARTH[1], 120)
    canvas.paint(inward < 0.3, EARTH[1])
    x, y = rng.uniform(4, 12), rng.uniform(3, 12)
    if inward[int(y), int(x)] < 0.5:
        canvas.bevel(canvas.ellipse(x, y, 2.6, 1.8), tones(LOAM))
    return canvas


def _shade(step: int, corners: int) -> Canvas:
    """One step darker toward the set corners."""
    canvas = Canvas(16, 16)
    inward = np.round(_inward(canvas, corners) * 3) / 3
    canvas.pixels[..., :3] = INK
    canvas.pixels[..., 3] = SHADES[step] + (SHADES[step + 1] - SHADES[step]) * inward
    canvas.erase(~canvas.solid)
    return canvas


def sprites() -> Sprites:
    yield from tiles("strata", _strata())
    for corners in range(15):
        for variant in range(3):
            yield f"topsoil/{corners:02}_{variant}", _topsoil(corners, variant)
        for step in range(len(SHADES) - 1):
            yield f"shade/{step}_{corners + 1:02}", _shade(step, corners + 1)
