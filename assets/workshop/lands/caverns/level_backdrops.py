"""The backdrops of the hall, the locks and the chimney. The mine uses the Caverns' usual one."""

from collections.abc import Callable
from functools import partial
from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.geometry import Mask, grow, shift
from ...toolkit.palette import BLUE, CREAM, EARTH, FIRE, INK, LEAF, STONE, Colour, hazed, mix
from ...toolkit.patterns import brick_cells, cell_edges, cell_joints, voronoi_cells
from ...toolkit.scenery import WIDTH, gradient_sky, new_layer, paint_gradient, skyline
from ...toolkit.sheets import prefixed
from .backdrop import draw_lit_rock, dripstone
from .shapes import ORCHID, draw_crystal

Tone = Callable[[float], Colour]  # gives a level's colour for an amount of light, from 0 to about 1


def _air(tone: Tone, top: float, bottom: float) -> Canvas:
    return gradient_sky(tone(top), tone((top + bottom) / 2), tone(bottom), top=20, bottom=280, steps=5)


def _draw_roof(canvas: Canvas, rng: Random, tone: Tone, *rows: tuple[float, int]) -> None:
    for amount, level in rows:
        roof = canvas.y < skyline(rng, level, {2: 7, 5: 4, 17: 2})
        for x in range(0, WIDTH, 40):
            length = rng.randint(16, 40 + level)
            column = x + rng.randint(-14, 14)
            roof |= dripstone(canvas, rng, column, tip=level + length, base=level - 14, half=9 + length * 0.2)
        draw_lit_rock(canvas, roof, tone(amount), tone(amount + 0.07), 2)


def _pointed_arches(canvas: Canvas, spacing: int, half: int, spring: int, foot: int) -> Mask:
    """Return a row of openings, whose sides start to curve at the row `spring` and end at the row `foot`."""
    dx, up = abs(canvas.x % spacing - spacing / 2 + 0.5), np.maximum(spring - canvas.y, 0)
    return np.asarray((np.hypot(dx + half * 0.5, up) < half * 1.5) & (canvas.y < foot))


def _draw_masonry(canvas: Canvas, mask: Mask, tone: Tone, amount: float, width: int) -> None:
    blocks = brick_cells(canvas, Random(width), width, cell_height=width // 2)
    canvas.paint(mask, tone(amount))
    canvas.paint(mask & (blocks > 0.6), tone(amount + 0.035))
    canvas.paint(mask & cell_joints(blocks), tone(amount - 0.045))
    canvas.paint(mask & ~np.roll(mask, 3, 1), tone(amount + 0.13))


def _rubble(rng: Random, tone: Tone, level: int) -> Canvas:
    canvas = new_layer()
    stones = voronoi_cells(canvas, rng, across=20, down=20)
    heap = canvas.y >= skyline(rng, level, {3: 9, 8: 5, 23: 2})
    draw_lit_rock(canvas, heap, tone(0.1), tone(0.24))
    canvas.paint(heap & shift(heap, 0, 2) & (stones > 0.5), tone(0.15))
    canvas.paint(heap & cell_edges(stones, 0, -1), tone(0.2))
    return canvas


def _hall() -> Sprites:
    rng = Random(1)
    tone = partial(mix, mix(INK, LEAF[0], 0.25), mix(LEAF[1], BLUE[2], 0.2))
    sky = _air(tone, 0.42, 0.85)
    windows = _pointed_arches(sky, 80, 15, 120, 215)
    sky.paint(grow(windows, 2), tone(0.5))
    paint_gradient(sky, windows, (tone(0.75), mix(tone(1.1), LEAF[4], 0.16)), top=90, bottom=200)
    leads = ((sky.x + sky.y) % 10 == 0) | ((sky.x - sky.y) % 10 == 0) | (abs(sky.x % 80 - 39.5) < 1)
    sky.paint(windows & leads, tone(0.7))
    _draw_roof(sky, rng, tone, (0.3, 34))
    yield "sky", sky
    far = new_layer()
    arcade = (far.y > 218) & ~_pointed_arches(far, 40, 13, 254, 360)
    _draw_masonry(far, arcade | ((far.y > 208) & (far.y < 220) & (far.x % 8 < 3)), tone, 0.58, 16)
    far.paint(far.rect(0, 207, WIDTH, 2), tone(0.64))
    yield "far", far
    mid = new_layer()
    piers = ~_pointed_arches(mid, 160, 68, 128, 360) & (mid.y > skyline(rng, 8, {5: 4, 13: 3}))
    # The vault's crown has fallen in, which leaves ribs that spring from each pier.
    piers &= _pointed_arches(mid, 160, 82, 128, 360)
    _draw_masonry(mid, piers, tone, 0.34, 20)
    dx = abs((mid.x + 80) % 160 - 79.5)
    draw_lit_rock(mid, (dx < 17 - (mid.y - 128) // 3) & (mid.y >= 128) & (mid.y < 140), tone(0.4), tone(0.5))
    flag = (dx < 9) & (mid.y >= 146) & (mid.y < 204 + dx) & ((mid.x + 80) // 160 % 2 == 0)
    mid.paint(flag, mix(tone(0.3), FIRE[0], 0.4))
    mid.paint(flag & (abs(dx + abs(mid.y - 170) / 2 - 4) < 1), mix(tone(0.4), EARTH[4], 0.35))
    yield "mid", mid
    near = _rubble(rng, tone, 312)
    for x, top in ((60, 262), (250, 284), (420, 250), (560, 290)):
        broken_top = (x, top), (x + 9, top + 7), (x + 14, top + 3), (x + 24, top + 14)
        stump = near.polygon((x, 320), *broken_top, (x + 24, 320))
        draw_lit_rock(near, stump, tone(0.16), tone(0.28))
        near.paint(stump & ((near.x - x) % 6 == 5), tone(0.08))
    yield "near", near


def _draw_basalt(canvas: Canvas, rng: Random, tone: Tone, amount: float, level: int, width: int) -> None:
    tops = skyline(rng, level, {2: 26, 5: 18})
    for x in range(0, WIDTH, width):
        top = round(tops[x]) + rng.randint(-9, 9)
        column = canvas.rect(x, 0, width, 360) & (canvas.y >= top + abs(canvas.x - x - width / 3) / 3)
        own = amount + rng.choice((-0.03, 0, 0.03))
        draw_lit_rock(canvas, column, tone(own), tone(own + 0.09), width // 4)
        canvas.paint(column & ((canvas.y - top + canvas.x // 4) % 43 == 42), tone(own - 0.07))


def _locks() -> Sprites:
    rng = Random(2)
    tone = partial(mix, mix(INK, EARTH[0], 0.4), mix(FIRE[0], FIRE[2], 0.25))
    sky = _air(tone, 0.22, 0.9)
    _draw_roof(sky, rng, tone, (0.36, 56), (0.2, 32), (0.02, 10))
    yield "sky", sky
    far = new_layer()
    _draw_basalt(far, rng, tone, 0.55, 178, 10)
    for x in (95, 300, 505):
        top = int(np.argmax(far.solid[:, x])) + 12
        fall = (abs(far.x - x) < 3 + (far.y - top) / 30) & (far.y > top)
        far.paint(grow(fall, 3), tone(0.82))
        far.paint(fall, mix(tone(1), FIRE[2], 0.3))
        far.paint(fall & ((far.y + far.x**2 * 7) % 29 < 11) & (far.x % 2 == 0), mix(tone(1), FIRE[3], 0.35))
    lake, floes = far.y >= skyline(rng, 262, {7: 2, 19: 1}), voronoi_cells(far, rng, across=14, down=60)
    paint_gradient(far, lake, (tone(0.95), tone(0.6)), top=256, bottom=320)
    far.paint(lake & (floes > 0.35) & ~cell_edges(floes, 0, 1) & ~cell_edges(floes, 3, 0), tone(0.55))
    yield "far", far
    mid = new_layer()
    works = (mid.y > 222) & ~_pointed_arches(mid, 64, 23, 274, 360) & (mid.x > 128) & (mid.x < 448)
    for x, top in ((108, 150), (432, 126)):
        works |= mid.rect(x, top, 40, 240) | (mid.rect(x - 4, top - 12, 48, 18) & ((mid.x - x + 4) % 14 < 7))
        works |= mid.rect(x - 4, top - 5, 48, 11)
    _draw_masonry(mid, works, tone, 0.3, 16)
    for x, y, radius in ((230, 212, 28), (273, 218, 15), (384, 216, 21)):
        angle = np.arctan2(mid.y - y, mid.x - x)
        teeth = mid.ellipse(x, y, radius + 1) & (np.sin(angle * (radius // 2)) > 0)
        cog = mid.ellipse(x, y, radius - 3) | teeth
        cog &= ~mid.ellipse(x, y, radius - 8) | (np.sin(angle * 6) > 0.6) | mid.ellipse(x, y, 5)
        draw_lit_rock(mid, cog & ~works, tone(0.33), tone(0.46), 1)
    for x, y in ((125, 172), (449, 148), (449, 186)):
        mid.paint(mid.rect(x, y, 6, 12) | mid.ellipse(x + 3, y, 3), mix(tone(0.9), FIRE[2], 0.3))
    yield "mid", mid
    near = new_layer()
    _draw_basalt(near, rng, tone, 0.13, 310, 16)
    yield "near", near


def _chimney() -> Sprites:
    rng = Random(5)
    tone = partial(mix, mix(INK, BLUE[0], 0.1), mix(STONE[2], mix(BLUE[2], LEAF[1], 0.5), 0.45))
    sky = _air(tone, 0.95, 0.45)
    for x, half in ((190, 26), (262, 9), (440, 34), (520, 12)):
        for spread in (1, 0.6):
            beam = abs(sky.x + sky.y * 0.3 - x) < (half + sky.y / 22) * spread
            light = (np.array(CREAM) - sky.pixels[..., :3]) * (0.07 * (1 - sky.y // 30 / 12))[..., None]
            sky.pixels[beam, :3] += light[beam].astype(np.uint8)
    yield "sky", sky
    for name, amount, half, places in (("far", 0.58, 30, (60, 215, 330, 540)), ("mid", 0.38, 44, (5, 420))):
        canvas = new_layer()
        for x in places:
            waist = rng.randint(130, 210)
            column = dripstone(canvas, rng, x, tip=waist - 45, base=350, half=half * 1.3)
            column |= dripstone(canvas, rng, x, waist + 45, 0, half)
            column |= dripstone(canvas, rng, x + half, tip=waist + 50, base=350, half=half * 0.7)
            column |= dripstone(canvas, rng, x - half * 2 // 3, tip=waist - 60, base=0, half=half * 0.5)
            draw_lit_rock(canvas, column, tone(amount), tone(amount + 0.12), 4)
            drips = (canvas.y + 5 * np.abs(np.sin(canvas.x / 4)) + 8 * np.sin(canvas.x / 17)) % 34
            canvas.paint(column & (drips < 7) & canvas.where(tone(amount)), tone(amount - 0.05))
        if name == "mid":
            ramp = hazed(ORCHID, tone(0.36), 0.8)
            for x, size in ((150, 1), (300, 0.7), (560, 1)):
                for lean, length in ((-42, 70), (30, 92), (-12, 120), (58, 54), (8, 60)):
                    draw_crystal(canvas, (x + lean / 3, 325), lean, length * size, 10, ramp)
        # These layers sink as the hero climbs, so they go on upward, mirrored.
        taller = Canvas(WIDTH, canvas.height + 96).paste(canvas, 0, 96)
        taller.pixels[:96] = canvas.pixels[95::-1]
        yield name, taller
    yield "near", _rubble(rng, tone, 306)


def sprites() -> Sprites:
    for folder, layers in {"hall/": _hall(), "locks/": _locks(), "chimney/": _chimney()}.items():
        yield from prefixed(folder, layers)
