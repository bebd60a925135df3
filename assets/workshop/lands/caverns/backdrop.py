"""The Caverns' usual backdrop: a roof of stalactites, pillars over a lake, an old trestle and mushrooms."""

from functools import partial
from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.geometry import Mask, shift, wrapped
from ...toolkit.palette import BLUE, INK, LEAF, Colour, hazed, mix
from ...toolkit.scenery import HEIGHT, WIDTH, gradient_sky, new_layer, paint_gradient, skyline
from ...toolkit.sheets import named_by_function
from .shapes import AZURE, ORCHID, draw_crystal, draw_mushroom

DUSK = mix(INK, BLUE[0], 0.16)
MIST = mix(mix(LEAF[0], BLUE[0], 0.42), BLUE[2], 0.2)


_tone = partial(mix, DUSK, MIST)


def dripstone(canvas: Canvas, rng: Random, x: int, tip: int, base: int, half: float) -> Mask:
    """Return a stalagmite that swells in uneven rings from `tip` to `base`, or a stalactite if `base` is higher."""
    along = (np.arange(HEIGHT) - tip) / (base - tip)
    share = np.clip(along, 0, 1)
    dx = wrapped(canvas.x - x, WIDTH)
    mask = (along >= 0)[canvas.y]
    for side in (-1, 1):
        rings = np.repeat([rng.uniform(0.88, 1.12) for _ in range(HEIGHT)], rng.randint(6, 11))[:HEIGHT]
        mask = mask & (dx * side <= (half * (0.35 * share**0.45 + 0.65 * share**2.6) * rings)[canvas.y])
    return np.asarray(mask)


def draw_lit_rock(canvas: Canvas, mask: Mask, body: Colour, light: Colour, reach: int = 3) -> None:
    """Paint a shape with a lit band along its top and left. The band is `reach` pixels wide."""
    canvas.paint(mask, body)
    canvas.paint(mask & ~np.roll(shift(mask, 0, 1), reach, 1), light)


def _sky() -> Canvas:
    rng = Random(4)
    canvas = gradient_sky(_tone(0.3), _tone(0.6), MIST, top=20, bottom=230)
    for tone, level, drop, count in ((0.36, 50, 105, 15), (0.17, 30, 70, 17), (-0.05, 11, 44, 19)):
        roof = canvas.y < skyline(rng, level, {2: 7, 5: 4, 17: 2})
        for i in range(count):
            x, length = i * WIDTH // count + rng.randint(-14, 14), round(drop * rng.uniform(0.3, 1))
            roof |= dripstone(canvas, rng, x, tip=level + length, base=level - 14, half=9 + length * 0.2)
        draw_lit_rock(canvas, roof, _tone(tone), _tone(tone + 0.07), 2)
    for x in (70, 215, 390, 540):
        # Colonies of glow-worms stand in for stars.
        for _ in range(14):
            glow = mix(MIST, BLUE[3], rng.choice((0, 0.15, 0.45)))
            canvas.dot(round(rng.gauss(x, 24)), round(rng.gauss(42, 15)), glow)
    return canvas


def _far() -> Canvas:
    canvas, rng = new_layer(), Random(7)
    for tone, tips, count in ((0.8, (120, 205), 15), (0.62, (95, 200), 8)):
        for i in range(count):
            x, tip = i * WIDTH // count + rng.randint(-22, 22), rng.randint(*tips)
            peak = dripstone(canvas, rng, x, tip, base=256, half=16 + (256 - tip) * 0.2)
            peak |= dripstone(canvas, rng, x + rng.choice((-17, 17)), tip=(tip + 250) // 2, base=256, half=22)
            draw_lit_rock(canvas, peak, _tone(tone), _tone(tone + 0.13), 4)
    for x, colours in ((110, AZURE), (330, ORCHID), (520, AZURE)):
        for lean, length in ((-52, 28), (14, 58), (-20, 46), (44, 36), (-4, 24)):
            draw_crystal(canvas, (x + lean / 4, 250), lean, length, half=5, ramp=hazed(colours, MIST, 0.82))
    paint_gradient(canvas, canvas.y >= 246, (_tone(1.15), _tone(0.7)), top=246, bottom=320)
    for _ in range(46):
        ripple = canvas.ellipse(rng.randrange(WIDTH), rng.randint(247, 285) + 0.5, rng.randint(4, 16), 0.5)
        canvas.paint(ripple, _tone(1.35))
    return canvas


def _mid() -> Canvas:
    canvas, rng = new_layer(), Random(3)
    wood = canvas.rect(130, 214, 300, 3) | canvas.rect(130, 248, 300, 2)
    for x in range(130, 430, 30):
        wood |= canvas.rect(x, 205, 1, 9) | canvas.rect(x - 1, 214, 3, 100)
        wood |= canvas.line((x, 217), (x + 30, 248), (x, 282))
        wood |= canvas.line((x + 30, 217), (x, 248), (x + 30, 282))
        wood |= canvas.line((x, 206), (x + 15, 209), (x + 30, 206))
    for x in (262, 283):  # mine carts
        wood |= canvas.polygon((x - 9, 201), (x + 9, 201), (x + 7, 209), (x - 7, 209))
        wood |= canvas.ellipse(x, 201, 7, 3)
        wood |= canvas.ellipse(x - 4, 212, 2.5) | canvas.ellipse(x + 5, 212, 2.5)
    canvas.paint(wood, _tone(0.52))
    left_pier = (120, 150, 50), (152, 186, 40), (88, 205, 34)
    right_pier = (425, 168, 54), (398, 198, 34), (462, 222, 36)
    for x, tip, half in (*left_pier, *right_pier, (590, 210, 38)):
        draw_lit_rock(canvas, dripstone(canvas, rng, x, tip, 305, half), _tone(0.36), _tone(0.5), 4)
    for x, y, radius, colours in ((20, 232, 20, ORCHID), (524, 216, 26, AZURE), (553, 252, 14, AZURE)):
        draw_mushroom(canvas, (x + 7, 300), x, y, radius, hazed(colours, _tone(0.45), 0.8))
    draw_lit_rock(canvas, canvas.y >= skyline(rng, 288, {3: 7, 8: 4, 21: 1.5}), _tone(0.36), _tone(0.5))
    return canvas


def _near() -> Canvas:
    canvas, rng = new_layer(), Random(12)
    for i in range(11):
        x = i * WIDTH // 11 + rng.randint(-18, 18)
        stalagmite = dripstone(canvas, rng, x, tip=rng.randint(252, 296), base=330, half=27)
        draw_lit_rock(canvas, stalagmite, _tone(0.12), _tone(0.25))
        if i % 2:
            ramp = hazed(rng.choice((AZURE, ORCHID)), _tone(0.12), 0.76)
            draw_mushroom(canvas, (x + 24, 326), x + 27, rng.randint(285, 300), rng.randint(8, 12), ramp)
    draw_lit_rock(canvas, canvas.y >= skyline(rng, 319, {4: 5, 11: 3, 27: 1}), _tone(0.12), _tone(0.25))
    return canvas


def sprites() -> Sprites:
    yield from named_by_function("", _sky, _far, _mid, _near)
