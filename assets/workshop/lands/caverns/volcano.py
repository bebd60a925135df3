"""The level in the volcano's throat: basalt columns, a dragon's ribs and skull, and the dawn outside."""

from functools import partial
from math import sin
from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.geometry import grow, shift
from ...toolkit.palette import BLUE, CREAM, EARTH, FIRE, INK, PINK, STONE, VIOLET, WHITE, hazed, mix
from ...toolkit.patterns import cell_edges, cell_joints, voronoi_cells, wave_field
from ...toolkit.scenery import WIDTH, draw_cloud, draw_mountains, gradient_sky, new_layer
from ...toolkit.sheets import named_by_function
from .backdrop import draw_lit_rock
from .shapes import draw_carving

_RIB_SPACING = 112
_DAWN_HEIGHT = 640


_tone = partial(mix, mix(INK, EARTH[0], 0.3), mix(FIRE[0], FIRE[2], 0.22))


def _columns() -> Canvas:
    """Return basalt with fire in its joints, which repeats both ways."""
    canvas, rng = Canvas(320, 320), Random(7)
    columns = voronoi_cells(canvas, rng, across=16, down=3)
    heat = wave_field(canvas, rng, (1, 1, 1), (2, -1, 0.7), (1, 3, 0.4))
    for least, amount in ((0, 0.2), (0.25, 0.25), (0.55, 0.29), (0.8, 0.34)):
        canvas.paint(columns >= least, _tone(amount))
    canvas.paint(cell_edges(columns, -2, 0) & (columns > 0.4), _tone(0.39))
    joints = cell_joints(columns)
    canvas.paint(joints, _tone(0.1))
    canvas.paint(grow(joints) & (heat > 0.9), _tone(0.45))
    canvas.paint(joints & (heat > 0.6), _tone(0.6))
    canvas.paint(joints & (heat > 1.2), _tone(0.95))
    return canvas


def _ribs() -> Canvas:
    """Return two vertebrae and their ribs, which repeat upward. Ribs hang steeply, so none looks like a ledge."""
    height = 2 * _RIB_SPACING
    canvas, middle = Canvas(WIDTH, 3 * height), WIDTH // 2
    bone = hazed((INK, STONE[0], STONE[2], STONE[3], CREAM), _tone(0.3), 0.8)
    for number in range(-2, 5):
        y = number * _RIB_SPACING + 40
        for side in (-1, 1):
            is_broken = number % 2 == (0 if side > 0 else 1)
            joints = [
                (middle + side * (20 + 235 * sin(u * 1.75)), y + 150 * u + 110 * u**2.6, 10 - 8.5 * u**2)
                for u in np.linspace(0, 0.8 if is_broken else 1, 14)
            ]
            draw_carving(canvas, canvas.limb(joints), bone, 4)
    for y in range(3 * height + 12, -_RIB_SPACING, -_RIB_SPACING // 2):
        body = canvas.ellipse(middle, y + 12, 27, 13) | canvas.ellipse(middle, y + 42, 24, 12)
        for side in (-1, 1):
            body |= canvas.limb([(middle + side * 14, y + 26, 9), (middle + side * 42, y + 4, 2)])
        draw_carving(canvas, body | canvas.rect(middle - 18, y + 12, 36, 30), bone, 4)
        draw_carving(canvas, canvas.limb([(middle, y + 14, 8), (middle, y + 50, 2)]), bone, 2)
    return canvas.crop(0, height, WIDTH, height)


def _skull() -> Canvas:
    """Return the dragon's skull, which gapes at the sky with the crater for its gullet."""
    canvas = Canvas(320, 288)
    ivory = EARTH[1], mix(EARTH[3], STONE[2], 0.5), mix(EARTH[5], STONE[3], 0.45), CREAM, WHITE
    bone = hazed(ivory, PINK, 0.12)
    horn = hazed((INK, *STONE[:4]), VIOLET[0], 0.2)
    long_horn = canvas.limb([(70, 196, 15), (36, 196, 11), (14, 176, 7), (6, 148, 4), (12, 124, 1)])
    draw_carving(canvas, long_horn, horn)
    draw_carving(canvas, canvas.limb([(76, 222, 12), (46, 230, 8), (22, 222, 1.5)]), horn)
    for step, length in enumerate((22, 34, 22, 15, 22, 15, 22)):
        along = step / 6
        for x, y, way in ((96 + 26 * along, 24 + 140 * along, 1), (262 - 58 * along, 52 + 126 * along, -1)):
            fang = [(x, y, 7), (x + way * length * 0.7, y - 3, 4), (x + way * (length + 6), y + 2, 0.7)]
            draw_carving(canvas, canvas.limb(fang), (*bone[:2], *bone[3:], WHITE), 2)
    jaw = canvas.limb([(268, 44, 10), (252, 92, 13), (224, 160, 17), (210, 222, 24), (224, 288, 12)])
    draw_carving(canvas, jaw, bone, 6)
    snout = canvas.limb([(82, 26, 19), (86, 70, 20), (92, 120, 27), (96, 180, 42)])
    snout |= canvas.limb([(96, 180, 42), (102, 222, 36), (96, 288, 14)])
    for x, y, reach in ((68, 40, 20), (68, 84, 13), (62, 134, 24), (58, 160, 20)):
        snout |= canvas.limb([(x + 6, y, 9), (x - reach, y + reach * 0.7, 1)])
    draw_carving(canvas, snout, bone, 7)
    eye = canvas.polygon((84, 136), (100, 160), (100, 184), (86, 194), (72, 182), (72, 160))
    holes = eye | canvas.ellipse(78, 30, 4, 9) | canvas.limb([(88, 84, 2), (92, 116, 6)])
    holes |= canvas.limb([(228, 158, 2), (216, 188, 5)]) | canvas.ellipse(112, 214, 7, 12)
    canvas.paint(grow(holes, 2) | shift(holes, 3, 2), bone[1])
    canvas.paint(holes, mix(INK, FIRE[0], 0.3))
    for size, colour in ((12, FIRE[0]), (8, FIRE[1]), (5, FIRE[3])):
        canvas.paint(eye & canvas.ellipse(87, 172, size, size * 1.3), colour)
    canvas.paint(canvas.line((104, 128), (110, 140), (106, 150), (116, 162)), bone[1])
    canvas.paint(canvas.line((246, 90), (252, 100), (246, 112)), bone[1])
    return canvas


def _dawn() -> Canvas:
    rng = Random(9)
    sky = (mix(BLUE[0], VIOLET[0], 0.4), mix(BLUE[1], VIOLET[1], 0.5), PINK, mix(FIRE[4], PINK, 0.3))
    canvas = gradient_sky(*sky, top=20, bottom=440, steps=7, height=_DAWN_HEIGHT)
    for _ in range(50):
        canvas.dot(rng.randrange(WIDTH), round(220 * rng.random() ** 1.6), mix(sky[1], WHITE, rng.random()))
    for x, y, width in ((90, 250, 70), (430, 205, 46), (560, 320, 90), (270, 345, 56)):
        draw_cloud(canvas, rng, x, y, width, (mix(PINK, VIOLET[1], 0.4), PINK, mix(PINK, CREAM, 0.6)))
    peaks = new_layer()
    far, near = ((30, 112), (200, 96), (370, 120), (520, 104)), ((110, 122), (450, 128))
    for haze, summits in ((0.55, far), (0.2, near)):
        rock = hazed((mix(STONE[1], VIOLET[0], 0.4), mix(STONE[2], VIOLET[1], 0.4)), PINK, haze)
        snow = hazed((mix(STONE[3], VIOLET[1], 0.4), CREAM), PINK, haze * 0.7)
        draw_mountains(peaks, rng, summits, rock, snow)
    mist = peaks.y > 226 + 5 * np.abs(np.sin(peaks.x * np.pi / 40)) + 6 * np.sin(peaks.x * np.pi / 160)
    draw_lit_rock(peaks, mist, mix(PINK, CREAM, 0.45), CREAM)
    return canvas.paste(peaks, 0, _DAWN_HEIGHT - peaks.height)


def sprites() -> Sprites:
    yield from named_by_function("throat/", _columns, _ribs, _skull, _dawn)
