"""Backdrops for the Meadow's other hours: orchards at dawn, a marsh in the rain, and isles at sunset."""

from math import cos, sin, tau
from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites, shift
from ...toolkit.foliage import crown
from ...toolkit.palette import (
    BLUE,
    CREAM,
    EARTH,
    FIRE,
    LEAF,
    PINK,
    STONE,
    VIOLET,
    WHITE,
    Colour,
    Ramp,
    hazed,
    mix,
)
from ...toolkit.scenery import HEIGHT, WIDTH, cloud, fade, layer, mountain, skyline

DAWN = mix(mix(PINK, CREAM, 0.68), STONE[4], 0.25)
RAIN = mix(mix(STONE[3], STONE[4], 0.3), LEAF[1], 0.12)
DUSK = mix(mix(PINK, FIRE[2], 0.45), CREAM, 0.2)


def _sun(canvas: Canvas, x: int, y: int, radius: int, colour: Colour) -> None:
    for reach in (3.2, 2.2, 1.5):
        halo = canvas.ellipse(x, y, radius * reach)
        canvas.pixels[halo, :3] = canvas.pixels[halo, :3] * 0.86 + np.array(colour) * 0.14
    canvas.paint(canvas.ellipse(x, y, radius), colour)


def _clouds(canvas: Canvas, rng: Random, lit: Colour, *places: tuple[int, int, int]) -> None:
    """Each takes its colour from the sky behind it: a thin, bright one would pass for a ledge."""
    for x, y, width in places:
        red, green, blue = map(int, canvas.pixels[y - 6, x, :3])
        cloud(canvas, rng, x, y, width, tuple(mix((red, green, blue), lit, it) for it in (0.16, 0.28, 0.44)))


def _bank(canvas: Canvas, rng: Random, level: int, size: float, ramp: Ramp, down: int = 1) -> None:
    """Cloud from `level` to the bottom, or with `down` -1 to the top, in (shadow, body, light)."""
    line = skyline(rng, level, {2: size * 0.4, 5: size * 0.3})
    canvas.paint((canvas.y - line) * down > 0, ramp[0])
    for x in sorted(range(0, WIDTH, int(size * 1.1)), key=lambda _: rng.random()):
        r, y = size * rng.uniform(0.6, 1.2), line[x] + rng.uniform(-3, 3)
        puff = canvas.ellipse(x, y, r * 1.4, r * 0.8)
        for side in (-1, 1):
            puff |= canvas.ellipse(x + side * r * 1.2, y + down * r * 0.2, r * 0.7, r * 0.45)
        canvas.paint(puff, ramp[2])
        canvas.paint(puff & shift(puff, -1, 2 * down), ramp[1])
        canvas.paint(puff & shift(puff, -3, int(r * 0.6) * down), ramp[0])


def _grove(canvas: Canvas, rng: Random, level: int, ramps: tuple[Ramp, ...]) -> None:
    line = skyline(rng, level, {2: 8, 5: 5})
    canvas.paint(canvas.y >= line + 2, ramps[0][0])
    for x in sorted(range(0, WIDTH, 20), key=lambda _: rng.random()):
        tree, r = Canvas(64, 64), rng.uniform(10, 16)
        lobes = (32, 30, r), (32 - r * 0.7, 38, r * 0.7), (32 + r * 0.7, 39, r * 0.7)
        crown(tree, rng, lobes, rng.choice(ramps))
        canvas.paste(tree, x - 32, int(line[x]) - 32 + rng.randint(-5, 4))


def _between(dark: Colour, light: Colour) -> Ramp:
    return tuple(mix(dark, light, step / 3) for step in range(4))


def _dawn() -> Sprites:
    sky, rng, lilac = layer(), Random(21), mix(VIOLET[1], BLUE[3], 0.55)
    fade(sky, ~sky.solid, (mix(lilac, BLUE[1], 0.3), lilac, mix(PINK, DAWN, 0.5), CREAM, FIRE[4]), 0, 250)
    _sun(sky, 168, 150, 20, mix(WHITE, FIRE[4], 0.3))
    _clouds(sky, rng, mix(PINK, CREAM, 0.6), (80, 66, 84), (320, 46, 50), (480, 96, 104), (250, 118, 44))
    yield "sky", sky

    far, shade = layer(), mix(VIOLET[0], BLUE[1], 0.35)
    for x, y, haze in ((20, 166, 0.76), (330, 160, 0.76), (560, 150, 0.76), (450, 124, 0.64)):
        rock = mix(shade, DAWN, haze), mix(mix(shade, PINK, 0.5), DAWN, haze + 0.1)
        mountain(far, rng, x, y, rock, (mix(lilac, DAWN, 0.6), mix(CREAM, WHITE, 0.4)))
    _bank(far, rng, 218, 11, (DAWN, mix(DAWN, CREAM, 0.5), CREAM))
    for x, y, r in ((80, 112, 13), (590, 78, 10)):
        silk = far.ellipse(x, y, r) | far.polygon(
            (x - r + 1, y + 2), (x + r - 2, y + 2), (x - 0.5, y + r * 1.5)
        )
        far.paint(silk, mix(VIOLET[1], DAWN, 0.5))
        far.paint(silk & far.ellipse(x, y + 1, r * 0.4, r * 1.4), DAWN)
        far.paint(far.rect(x - 1, int(y + r * 1.5) + 2, 2, 2), mix(EARTH[2], DAWN, 0.4))
    yield "far", far

    mid = layer()
    for level, haze in ((236, 0.74), (256, 0.64), (280, 0.55)):
        line, green = skyline(rng, level, {2: 9, 3: 6, 5: 2}), hazed(LEAF, DAWN, haze)
        depth = mid.y - line
        mid.paint(depth >= 0, mix(green[2], green[3], 0.3))
        mid.paint((depth >= 0) & (depth < skyline(rng, 11, {3: 5, 8: 2})), green[3])
        mid.paint((depth >= 0) & (depth < 1.5), green[4])
        for start in range(rng.randrange(60), WIDTH, 128):
            for row in range(3):
                for x in range(start + row * 5, start + 60, 11):
                    cy, size = line[x % WIDTH] + row * 7 - 3, 2.6 + (level - 236) / 30
                    mid.paint(mid.ellipse(x + 2, cy + size + 1, size, 1), green[1])
                    bloom = hazed((mix(PINK, VIOLET[1], 0.4), PINK, CREAM), DAWN, haze - 0.1)
                    mid.bevel(mid.ellipse(x, cy, size + 0.6, size), bloom, 2)
    yield "mid", mid

    near = layer()
    for level, haze in ((292, 0.56), (320, 0.46), (346, 0.38)):
        leaves = hazed(_between(mix(LEAF[0], shade, 0.4), LEAF[2]), mix(DAWN, lilac, 0.4), haze)
        blossom = hazed(_between(mix(shade, PINK, 0.3), PINK), mix(DAWN, lilac, 0.4), haze)
        _grove(near, rng, level, (leaves, leaves, blossom))
    yield "near", near


def willow(canvas: Canvas, rng: Random, x: int, y: int, size: int, ramp: Ramp) -> None:
    canvas.paint(canvas.limb(((x, y, size / 7), (x + 2, y - size, size / 12))), ramp[0])
    for dx, rise, r in ((0, 1.5, 0.6), (-0.5, 1.15, 0.5), (0.55, 1.1, 0.5)):
        cx, cy, reach = int(x + dx * size), y - rise * size, int(r * size)
        for column in range(-reach, reach, 2):
            top = int(cy - (reach**2 - column**2) ** 0.5 * 0.8)
            length = int(cy - top + size * rng.uniform(0.3, 0.85))
            canvas.paint(canvas.rect(cx + column, top, 2, length), ramp[rng.choice((0, 1, 1))])
            canvas.paint(canvas.rect(cx + column, top, 2, rng.randint(2, reach)), ramp[2 + (column < 0)])


def _rain() -> Sprites:
    sky, rng, slate = layer(), Random(33), mix(STONE[1], BLUE[0], 0.15)
    fade(sky, ~sky.solid, (mix(slate, RAIN, 0.55), RAIN, mix(RAIN, CREAM, 0.55)), 70, 230)
    sky.paint(~sky.solid, slate)
    for level, haze in ((96, 0.6), (68, 0.44), (40, 0.29), (10, 0.15)):
        _bank(sky, rng, level, 20, tuple(mix(slate, RAIN, haze + it) for it in (0, 0.05, 0.13)), -1)
    yield "sky", sky

    far, pine = layer(), mix(LEAF[0], STONE[1], 0.5)
    for level, haze in ((168, 0.84), (194, 0.73), (218, 0.62)):
        line, colour = skyline(rng, level, {2: 12, 3: 9, 7: 3}), mix(pine, RAIN, haze)
        far.paint(far.y >= line, colour)
        for x in range(0, WIDTH, 5):
            top = line[x] - rng.uniform(1, 11)
            far.paint((abs(far.x - x) < (far.y - top) / 3) & (far.y < line + 2), colour)
        for depth in (1, 2, 3):
            mist = far.y > line + skyline(rng, depth * 9, {4: 2, 11: 1.5})
            far.paint(mist, mix(colour, RAIN, depth * 0.2))
    yield "far", far

    mid, water = layer(), mix(RAIN, BLUE[1], 0.18)
    fade(mid, mid.y >= 246, (mix(RAIN, CREAM, 0.35), water, mix(water, slate, 0.4)), 246, 350)
    for x, y, size in ((60, 248, 15), (104, 248, 10), (330, 248, 12), (520, 248, 16), (220, 268, 21)):
        ramp = hazed(_between(pine, LEAF[1]), RAIN, 0.52 - (y - 248) / 200)
        for row in range(2, size + 8, 2):
            mid.paint(
                mid.ellipse(x + rng.uniform(-3, 3), y + row + 0.5, size - row / 2, 0.6),
                mix(ramp[0], water, 0.5),
            )
        mid.paint(mid.ellipse(x, y, size * 2.6, 4) & (mid.y <= y), ramp[1])
        willow(mid, rng, x, y, size, ramp)
    for _ in range(70):
        ripple = mid.ellipse(rng.randrange(WIDTH), rng.randrange(252, 340) + 0.5, rng.uniform(4, 16), 0.6)
        mid.paint(ripple & (mid.pixels[..., 2] > 165), mix(RAIN, WHITE, 0.2))
    yield "mid", mid

    near = layer()
    for x, size in ((90, 34), (410, 40), (480, 24)):
        willow(near, rng, x, 316, size, hazed(_between(pine, mix(LEAF[1], BLUE[1], 0.2)), RAIN, 0.34))
    for level, haze in ((312, 0.38), (330, 0.29), (348, 0.2)):
        line, colour = skyline(rng, level, {3: 5, 7: 2}), mix(pine, water, haze)
        near.paint(near.y >= line, colour)
        for x in range(2, WIDTH - 2, 2):
            tip = x + rng.randint(-2, 3), line[x] - rng.uniform(3, 17)
            near.paint(near.line((x, line[x] + 6), tip), mix(colour, RAIN, rng.choice((0, 0, 0.12))))
            if rng.random() < 0.08:
                near.paint(near.ellipse(*tip, 1.3, 3.5), mix(colour, EARTH[1], 0.3))
    yield "near", near


def _isle(canvas: Canvas, rng: Random, x: int, y: int, r: int, shade: Colour) -> None:
    lit = mix(shade, FIRE[3], 0.24)
    rock = canvas.ellipse(x, y + 1, r, r * 0.22)
    for along in np.linspace(-0.8, 0.8, 6):
        cx, drop = x + along * r, r * (1.1 - abs(along) * 0.8) * rng.uniform(0.7, 1.1)
        rock |= canvas.polygon(
            (cx - r * 0.24, y), (cx + r * 0.24, y), (cx + 2, y + drop * 0.8), (cx, y + drop)
        )
    rock |= canvas.ellipse(x - r * 0.5, y - r * 0.2, r * 0.2) | canvas.ellipse(x - r * 0.7, y - 2, r * 0.15)
    cx, hub, turn = x + r * 0.2, y - r * 0.75, rng.random()
    rock |= canvas.polygon((cx - r * 0.16, y), (cx - 2, hub - 1), (cx + 2, hub - 1), (cx + r * 0.16, y))
    for arm in range(4):
        dx, dy = cos(turn + arm * tau / 4) * r * 0.55, sin(turn + arm * tau / 4) * r * 0.55
        rock |= canvas.polygon((cx, hub), (cx + dx, hub + dy), (cx + dx - dy * 0.28, hub + dy + dx * 0.28))
    canvas.paint(rock, lit)
    canvas.paint(rock & shift(rock, -2, 1), shade)


def _sunset() -> Sprites:
    sky, rng, plum = layer(), Random(41), mix(VIOLET[0], BLUE[0], 0.3)
    rose = mix(VIOLET[1], FIRE[1], 0.45)
    mauve = mix(VIOLET[1], STONE[2], 0.4)
    fade(
        sky,
        ~sky.solid,
        (plum, mix(plum, mauve, 0.5), mauve, mix(mauve, PINK, 0.6), DUSK, mix(FIRE[4], CREAM, 0.4)),
        0,
        225,
    )
    for _ in range(26):
        sky.dot(rng.randrange(WIDTH), rng.randrange(52), mix(plum, CREAM, rng.uniform(0.3, 0.7)))
    _sun(sky, 452, 186, 30, mix(FIRE[4], WHITE, 0.35))
    _clouds(sky, rng, DUSK, (130, 84, 110), (390, 58, 60), (570, 112, 80), (290, 132, 54))
    yield "sky", sky

    def clouds(canvas: Canvas, level: int, size: float) -> None:
        shade = mix(mix(mix(PINK, CREAM, 0.4), mauve, 0.25), mix(plum, STONE[2], 0.4), (level - 205) / 150)
        _bank(
            canvas, rng, level, size, (shade, mix(shade, PINK, 0.22), mix(shade, mix(DUSK, CREAM, 0.4), 0.42))
        )

    far = layer()
    cloud(far, rng, 130, 218, 170, (mix(DUSK, rose, 0.2), mix(DUSK, CREAM, 0.15), mix(DUSK, CREAM, 0.5)))
    for x, y, r in ((40, 176, 19), (310, 184, 22)):
        _isle(far, rng, x, y, r, mix(DUSK, mauve, 0.2))
    clouds(far, 216, 7)
    clouds(far, 234, 9)
    yield "far", far

    mid = layer()
    clouds(mid, 254, 12)
    for x, y, r in ((170, 228, 36), (500, 244, 27)):
        _isle(mid, rng, x, y, r, mix(mix(mauve, STONE[2], 0.6), DUSK, 0.25))
    clouds(mid, 280, 15)
    yield "mid", mid

    near = layer()
    clouds(near, 308, 19)
    clouds(near, HEIGHT - 18, 23)
    yield "near", near


def sprites() -> Sprites:
    for hour, layers in (("dawn", _dawn()), ("rain", _rain()), ("sunset", _sunset())):
        for name, canvas in layers:
            yield f"{hour}/{name}", canvas
