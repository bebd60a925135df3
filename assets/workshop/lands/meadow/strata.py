"""The Meadow's deep ground: a wide repeat of strata, and overlays that join it to the edge tiles and darken it."""

from math import tau
from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites, translucent
from ...toolkit.geometry import Field, Mask, grow, round_corners, shift
from ...toolkit.palette import EARTH, INK, STONE, VIOLET, Colour, mix
from ...toolkit.patterns import corner_blend, wave_line
from ...toolkit.sheets import cut_tiles

WIDTH, HEIGHT = 384, 192
LOAM = mix(EARTH[1], EARTH[2], 0.3)
CLAY = mix(EARTH[1], EARTH[2], 0.68)
SAND = mix(EARTH[2], EARTH[3], 0.14)
SLATE = mix(mix(EARTH[1], EARTH[2], 0.3), STONE[1], 0.36)
MARL = mix(LOAM, VIOLET[0], 0.08)
# Each bed, from the top down, is its thickness, its colour and what it is made of.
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


def _bevel_ramp(colour: Colour, contrast: float = 1) -> tuple[Colour, Colour, Colour]:
    return mix(colour, INK, 0.2 * contrast), colour, mix(colour, EARTH[4], 0.11 * contrast)


def _draw_pebble(canvas: Canvas, rng: Random, x: float, y: float, size: float, bed: Colour) -> None:
    stone = canvas.ellipse(x, y, size * rng.uniform(1.1, 1.5), size)
    stone |= canvas.ellipse(x + rng.uniform(-1, 1) * size, y + size * 0.3, size, size * 0.7)
    canvas.paint(shift(grow(stone), 0, 1), mix(bed, INK, 0.24))
    body = mix(bed, rng.choice((STONE[2], EARTH[3], EARTH[3])), 0.2)
    canvas.bevel(stone, _bevel_ramp(body), int(size / 2) + 1)


def _draw_slabs(canvas: Canvas, rng: Random, bed: Mask, down: Field, colour: Colour) -> None:
    canvas.paint(bed, mix(colour, INK, 0.24))
    for course in (down < 11, (down >= 12) & (down < 21), down >= 22):
        start, left = rng.randrange(WIDTH), 0
        along = (canvas.x + start + down // 3) % WIDTH
        while left < WIDTH:
            length = rng.randint(16, 44) if left < WIDTH - 56 else WIDTH - left
            slab = round_corners(bed & course & (along > left) & (along < left + length))
            canvas.bevel(slab, _bevel_ramp(mix(colour, CLAY, rng.choice((0, 0.2, 0.4))), 0.6))
            left += length


def _strata() -> Canvas:
    # The canvas is three repeats high, so that the middle one runs on across its top and bottom.
    canvas = Canvas(WIDTH, HEIGHT * 3, wrap=True)
    fold = wave_line(Random(2), WIDTH, {1: 11, 2: 5, 5: 1.5})
    for top in (0, HEIGHT, HEIGHT * 2):
        rng = Random(8)
        for thickness, colour, kind in BEDS:
            line = top + fold + wave_line(rng, WIDTH, {2: 2.5, 3: 2.2, 7: 1.2, 19: 0.6})
            down = canvas.y - np.round(line)
            bed = down >= 0
            canvas.paint(bed, colour)
            if kind == "slabs":
                _draw_slabs(canvas, rng, bed & (down < 50), down, colour)
            else:
                lit = down < 2 + wave_line(rng, WIDTH, {5: 1.5, 13: 1})
                canvas.paint(bed & lit, _bevel_ramp(colour, 0.7)[2])
                for depth in range(7, thickness, 5):
                    streak = (down >= depth) & (down < depth + wave_line(rng, WIDTH, {4: 1, 9: 1, 14: 0.6}))
                    canvas.paint(streak, _bevel_ramp(colour, 0.5)[depth % 2 * 2])
            canvas.paint(down == 0, _bevel_ramp(colour)[0])
            for _ in range({"gravel": 30, "layers": thickness // 7, "slabs": 0}[kind]):
                x, size = rng.randrange(WIDTH), rng.choice((1.4, 1.4, 2, 2, 2.8, 4))
                _draw_pebble(canvas, rng, x, line[x] + rng.uniform(6, thickness - 6), size, colour)
            top += thickness
    return canvas.crop(0, HEIGHT, WIDTH, HEIGHT)


def _topsoil(corners: int, variant: int) -> Canvas:
    """Return the edge tiles' colour, crumbling away toward the set corners. Variants agree along their seams."""
    canvas, rng = Canvas(16, 16), Random(corners * 3 + variant)
    u, v = (canvas.x + 0.5) * tau / 16, (canvas.y + 0.5) * tau / 16
    lumps = np.sin(u / 2) * np.sin(v / 2) * np.sin(u * (0.8 + variant / 2) + v * 0.9 + rng.random() * tau)
    inward = corner_blend(canvas, corners) - 0.3 * lumps
    canvas.paint(inward < 0.56, EARTH[1], alpha=120)
    canvas.paint(inward < 0.3, EARTH[1])
    x, y = rng.uniform(4, 12), rng.uniform(3, 12)
    if inward[int(y), int(x)] < 0.5:
        canvas.bevel(canvas.ellipse(x, y, 2.6, 1.8), _bevel_ramp(LOAM))
    return canvas


def _shade(step: int, corners: int) -> Canvas:
    """Return a translucent tile that is one step darker toward the set corners."""
    inward = np.round(corner_blend(Canvas(16, 16), corners) * 3) / 3
    return translucent(INK, SHADES[step] + (SHADES[step + 1] - SHADES[step]) * inward)


def sprites() -> Sprites:
    yield from cut_tiles("strata", _strata())
    for corners in range(15):
        for variant in range(3):
            yield f"topsoil/{corners:02}_{variant}", _topsoil(corners, variant)
        for step in range(len(SHADES) - 1):
            yield f"shade/{step}_{corners + 1:02}", _shade(step, corners + 1)
