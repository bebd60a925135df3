"""Rising magma and its eruption, the floes on it, and the geysers that it drives."""

from math import cos, sin, tau
from random import Random

import numpy as np

from ...lands.caverns.lava import draw_crust, lava_lake
from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.geometry import shift
from ...toolkit.palette import BLUE, EARTH, FIRE, INK, STONE, WHITE, Ramp, mix
from ...toolkit.patterns import cell_joints, voronoi_cells
from ...toolkit.sheets import cut_strips, numbered, sprite_sheet

_STEAM = (mix(BLUE[3], STONE[3], 0.5), BLUE[4], WHITE)
_PUMICE = (mix(STONE[1], EARTH[1], 0.4), mix(STONE[3], EARTH[4], 0.25), mix(STONE[4], EARTH[5], 0.4))


def _depths(frame: int) -> Canvas:
    """Return the plates of the lava lake going on downward, with a pulse along their cracks."""
    body = mix(FIRE[1], FIRE[0], 0.45)
    canvas = Canvas(96, 64, fill=body)
    plates = voronoi_cells(canvas, Random(2), across=5, down=7)
    cracks = cell_joints(plates)
    draw_crust(canvas, canvas.solid, plates, body)
    canvas.paint(cracks, mix(FIRE[2], FIRE[1], 0.5))
    canvas.paint(cracks & (np.sin((canvas.y / 64 + canvas.x / 96 + frame / 4) * tau) > 0.6), FIRE[2])
    return canvas


def _spurt(frame: int) -> Canvas:
    canvas, height = Canvas(16, 24), (4, 9, 13, 10, 5, 0, 0)[frame]
    if height:
        canvas.bevel(canvas.limb([(8, 24, 5), (8, 24 - height / 2, 2.2), (8, 24 - height, 1.6)]), FIRE[2:])
    if frame > 1:
        for side in (-1, 1):
            y = (8, 3, 4, 9, 17)[frame - 2] + side
            canvas.paint(canvas.ellipse(8 + side * frame, y, 1.3), FIRE[4 if frame < 5 else 3])
    return canvas


def _bomb(frame: int) -> Canvas:
    """Return a lump of lava that cools as it flies. It has no outline, since it does no harm."""
    canvas = Canvas(10, 10)
    heat = (EARTH[0], *FIRE, WHITE)[4 - frame : 7 - frame]
    canvas.bevel(canvas.ellipse(5, 5, 4.6 - frame * 0.7), heat, 2)
    return canvas


def _draw_billow(canvas: Canvas, x: float, y: float, radius: float, turn: float, ramp: Ramp) -> None:
    for lobe in (0, 1, 2, 5, 3, 4):
        angle = (lobe / 6 + turn) * tau
        cx, cy = x + cos(angle) * radius * 0.5, y - sin(angle) * radius * 0.36
        size = radius * (0.4 + lobe % 2 * 0.08)
        canvas.paint(canvas.ellipse(cx, cy, size), ramp[0])
        canvas.paint(canvas.ellipse(cx - size * 0.1, cy - size * 0.14, size * 0.84), ramp[1])
        canvas.paint(canvas.ellipse(cx - size * 0.25, cy - size * 0.35, size * 0.5), ramp[2])


def _ash(frame: int) -> Canvas:
    canvas = Canvas(72, 64)
    heat = (0.85, 0.4, 0.12, 0)[frame]
    ramp = tuple(mix(cold, hot, heat) for cold, hot in zip(STONE[:3], FIRE[1:4], strict=True))
    _draw_billow(canvas, 36, 32, 20 + frame * 5, frame / 17, ramp)
    return canvas


def _floe() -> Canvas:
    """Return a pale, flat slab of pumice with a glowing underside."""
    canvas, rng = Canvas(64, 16), Random(3)
    keel = 12.5 + 1.6 * np.sin(canvas.x * tau / 16 + 1) - np.maximum(abs(canvas.x - 31.5) - 25, 0) * 1.1
    slab = (canvas.y > 0) & (canvas.y < keel) & (canvas.x > 0) & (canvas.x < 63)
    canvas.bevel(slab, _PUMICE)
    canvas.paint(slab & (canvas.y < 3), _PUMICE[2])
    canvas.paint(slab & (canvas.y > 6 + canvas.x // 5 % 2), _PUMICE[0])
    for x in range(5, 60, 5):
        canvas.paint(canvas.rect(x, rng.randint(3, 6), rng.randint(1, 2), 1), _PUMICE[0])
    canvas.paint(slab & ~shift(slab, 0, -4), FIRE[0])
    canvas.paint(slab & ~shift(slab, 0, -2), FIRE[2])
    return canvas.outline(INK)


def _vent() -> Canvas:
    canvas = Canvas(32, 16)
    cone = canvas.polygon((1, 15), (6, 11), (8, 6), (23, 6), (25, 11), (30, 15))
    canvas.bevel(cone, (EARTH[3], EARTH[4], FIRE[4]), 3)
    for x, length in ((10, 5), (15, 7), (20, 4)):
        canvas.paint(canvas.rect(x, 8, 2, length), EARTH[5])
    canvas.paint(canvas.ellipse(16, 7, 9, 3), FIRE[4])
    canvas.paint(canvas.ellipse(16, 7, 7, 1.8), BLUE[1])
    canvas.paint(canvas.rect(12, 7, 6, 1), BLUE[3])
    return canvas.outline(INK)


def _jet(frame: int) -> Canvas:
    canvas = Canvas(32, 32)
    along, aside = (canvas.y + frame * 8) * tau / 32, canvas.x - 15.5
    half = 12 + 3 * abs(np.sin(along / 2 + np.where(aside > 0, 1.3, 0)))
    canvas.paint(abs(aside) < half, _STEAM[0], alpha=170)
    canvas.paint(abs(aside) < half - 4, mix(_STEAM[0], _STEAM[1], 0.5), alpha=190)
    streaks = (canvas.x % 5 < 2) & (np.sin(along + (canvas.x // 5) ** 2 * 2.1) > 0.1)
    canvas.paint(streaks & (abs(aside) < half - 2), WHITE, alpha=235)
    return canvas


def _head(frame: int) -> Canvas:
    canvas = Canvas(48, 32)
    for x, y, radius in ((13, 19, 11), (35, 19, 11), (24, 15, 15)):
        _draw_billow(canvas, x, y, radius, frame / 12 * (1 if x < 24 else -1), _STEAM)
    return canvas


def _wisp(frame: int) -> Canvas:
    canvas = Canvas(20, 32)
    for puff in range(3):
        life = (puff + frame / 4) / 3
        shape = canvas.ellipse(10 + 3 * sin(life * 7), 30 - life * 26, 2 + 3 * sin(life * 3))
        canvas.bevel(shape, _STEAM)
    return canvas


def sprites() -> Sprites:
    for name, draw, frames in (("top", lava_lake, 8), ("deep", _depths, 4)):
        for frame in range(frames):
            for part, strip in enumerate(cut_strips(draw(frame), 32)):
                yield f"magma_{name}{part}_{frame}", strip
    yield from numbered("magma_spurt", map(_spurt, range(7)))
    for frame in range(4):
        yield f"magma_bomb_{frame}", _bomb(frame)
        yield f"magma_ash_{frame}", _ash(frame)
        yield f"geyser_jet_{frame}", _jet(frame)
        yield f"geyser_head_{frame}", _head(frame)
        yield f"geyser_wisp_{frame}", _wisp(frame)
    floe = cut_strips(_floe())
    yield from zip(("floe_left", "floe_middle0", "floe_middle1", "floe_right"), floe, strict=True)
    yield "floe", sprite_sheet((floe[0], floe[1], floe[3]), 3)
    yield "geyser", _vent()
