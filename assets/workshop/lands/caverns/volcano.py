"""The volcano's throat: the ribs of the dragon that lies in it, its skull, and the dawn outside."""

from math import sin
from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites, grow, shift
from ...toolkit.palette import BLUE, CREAM, EARTH, FIRE, INK, PINK, STONE, VIOLET, WHITE, Colour, hazed, mix
from ...toolkit.patterns import mosaic, rim, swell
from ...toolkit.scenery import WIDTH, cloud, fade, layer, mountain
from .backdrop import stone
from .sights import carve

_RIB_PITCH = 112
_DAWN_HIGH = 640


def _tone(amount: float) -> Colour:
    return mix(mix(INK, EARTH[0], 0.3), mix(FIRE[0], FIRE[2], 0.22), amount)


def _columns() -> Canvas:
    """Basalt with fire in its joints. It repeats both ways."""
    canvas, rng = Canvas(320, 320), Random(7)
    columns, heat = mosaic(canvas, rng, 16, 3), swell(canvas, rng, (1, 1, 1), (2, -1, 0.7), (1, 3, 0.4))
    for least, amount in ((0, 0.2), (0.25, 0.25), (0.55, 0.29), (0.8, 0.34)):
        canvas.paint(columns >= least, _tone(amount))
    canvas.paint(rim(columns, -2, 0) & (columns > 0.4), _tone(0.39))
    joints = rim(columns, 1, 0) | rim(columns, 0, 1)
    canvas.paint(joints, _tone(0.1))
    canvas.paint(grow(joints) & (heat > 0.9), _tone(0.45))
    canvas.paint(joints & (heat > 0.6), _tone(0.6))
    canvas.paint(joints & (heat > 1.2), _tone(0.95))
    return canvas


def _ribs() -> Canvas:
    """Two vertebrae and their ribs, which repeat upward. They hang steeply, so none looks like a ledge."""
    high = 2 * _RIB_PITCH
    canvas, middle = Canvas(WIDTH, 3 * high), WIDTH // 2
    bone = hazed((INK, STONE[0], STONE[2], STONE[3], CREAM), _tone(0.3), 0.8)
    for number in range(-2, 5):
        y = number * _RIB_PITCH + 40
        for side in (-1, 1):
            joints = [
                (middle + side * (20 + 235 * sin(t * 1.75)), y + 150 * t + 110 * t**2.6, 10 - 8.5 * t**2)
                for t in np.linspace(0, 0.8 if (number + (side > 0)) % 2 else 1, 14)
            ]
            carve(canvas, canvas.limb(joints), bone, 4)
    for y in range(3 * high + 12, -_RIB_PITCH, -_RIB_PITCH // 2):
        body = canvas.ellipse(middle, y + 12, 27, 13) | canvas.ellipse(middle, y + 42, 24, 12)
        for side in (-1, 1):
            body |= canvas.limb([(middle + side * 14, y + 26, 9), (middle + side * 42, y + 4, 2)])
        carve(canvas, body | canvas.rect(middle - 18, y + 12, 36, 30), bone, 4)
        carve(canvas, canvas.limb([(middle, y + 14, 8), (middle, y + 50, 2)]), bone, 2)
    return canvas.crop(0, high, WIDTH, high)


def _skull() -> Canvas:
    """It gapes at the sky, with the crater for its gullet."""
    canvas = Canvas(320, 288)
    bone = hazed(
        (EARTH[1], mix(EARTH[3], STONE[2], 0.5), mix(EARTH[5], STONE[3], 0.45), CREAM, WHITE), PINK, 0.12
    )
    horn = hazed((INK, *STONE[:4]), VIOLET[0], 0.2)
    carve(canvas, canvas.limb([(70, 196, 15), (36, 196, 11), (14, 176, 7), (6, 148, 4), (12, 124, 1)]), horn)
    carve(canvas, canvas.limb([(76, 222, 12), (46, 230, 8), (22, 222, 1.5)]), horn)
    for step in range(7):
        t, length = step / 6, 34 if step == 1 else 22 - step % 2 * 7
        for x, y, way in ((96 + 26 * t, 24 + 140 * t, 1), (262 - 58 * t, 52 + 126 * t, -1)):
            fang = [(x, y, 7), (x + way * length * 0.7, y - 3, 4), (x + way * (length + 6), y + 2, 0.7)]
            carve(canvas, canvas.limb(fang), (*bone[:2], *bone[3:], WHITE), 2)
    carve(
        canvas,
        canvas.limb([(268, 44, 10), (252, 92, 13), (224, 160, 17), (210, 222, 24), (224, 288, 12)]),
        bone,
        6,
    )
    snout = canvas.limb(
        [(82, 26, 19), (86, 70, 20), (92, 120, 27), (96, 180, 42), (102, 222, 36), (96, 288, 14)]
    )
    for x, y, reach in ((68, 40, 20), (68, 84, 13), (62, 134, 24), (58, 160, 20)):
        snout |= canvas.limb([(x + 6, y, 9), (x - reach, y + reach * 0.7, 1)])
    carve(canvas, snout, bone, 7)
    eye = canvas.polygon((84, 136), (100, 160), (100, 184), (86, 194), (72, 182), (72, 160))
    holes = eye | canvas.ellipse(78, 30, 4, 9) | canvas.limb([(88, 84, 2), (92, 116, 6)])
    holes |= canvas.limb([(228, 158, 2), (216, 188, 5)]) | canvas.ellipse(112, 214, 7, 12)
    canvas.paint(grow(grow(holes)) | shift(holes, 3, 2), bone[1])
    canvas.paint(holes, mix(INK, FIRE[0], 0.3))
    for size, colour in ((12, FIRE[0]), (8, FIRE[1]), (5, FIRE[3])):
        canvas.paint(eye & canvas.ellipse(87, 172, size, size * 1.3), colour)
    cracks = canvas.line((104, 128), (110, 140), (106, 150), (116, 162)) | canvas.line(
        (246, 90), (252, 100), (246, 112)
    )
    canvas.paint(cracks, bone[1])
    return canvas


def _dawn() -> Canvas:
    canvas, rng = Canvas(WIDTH, _DAWN_HIGH, wrap=True), Random(9)
    sky = (mix(BLUE[0], VIOLET[0], 0.4), mix(BLUE[1], VIOLET[1], 0.5), PINK, mix(FIRE[4], PINK, 0.3))
    canvas.paint(~canvas.solid, sky[0])
    fade(canvas, canvas.solid, sky, 20, 440, 7)
    for _ in range(50):
        canvas.dot(rng.randrange(WIDTH), round(220 * rng.random() ** 1.6), mix(sky[1], WHITE, rng.random()))
    for x, y, width in ((90, 250, 70), (430, 205, 46), (560, 320, 90), (270, 345, 56)):
        cloud(canvas, rng, x, y, width, (mix(PINK, VIOLET[1], 0.4), PINK, mix(PINK, CREAM, 0.6)))
    peaks = layer()
    for haze, tops in (
        (0.55, ((30, 112), (200, 96), (370, 120), (520, 104))),
        (0.2, ((110, 122), (450, 128))),
    ):
        rock = hazed((mix(STONE[1], VIOLET[0], 0.4), mix(STONE[2], VIOLET[1], 0.4)), PINK, haze)
        for x, y in tops:
            mountain(peaks, rng, x, y, rock, hazed((mix(STONE[3], VIOLET[1], 0.4), CREAM), PINK, haze * 0.7))
    mist = peaks.y > 226 + 5 * np.abs(np.sin(peaks.x * np.pi / 40)) + 6 * np.sin(peaks.x * np.pi / 160)
    stone(peaks, mist, mix(PINK, CREAM, 0.45), CREAM)
    return canvas.paste(peaks, 0, _DAWN_HIGH - peaks.height)


def sprites() -> Sprites:
    yield "throat/columns", _columns()
    yield "throat/ribs", _ribs()
    yield "throat/skull", _skull()
    yield "throat/dawn", _dawn()
