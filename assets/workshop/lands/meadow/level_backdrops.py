"""The backdrops of single Meadow levels: orchards at dawn, a marsh in the rain, and floating islands at sunset."""

from math import cos, sin, tau
from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.foliage import draw_foliage
from ...toolkit.geometry import shift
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
    gradient,
    hazed,
    mix,
    mixes,
)
from ...toolkit.scenery import (
    HEIGHT,
    WIDTH,
    draw_cloud,
    draw_glow,
    draw_mountains,
    gradient_sky,
    new_layer,
    paint_gradient,
    shuffled_columns,
    skyline,
)
from ...toolkit.sheets import prefixed

DAWN = mix(mix(PINK, CREAM, 0.68), STONE[4], 0.25)
RAIN = mix(mix(STONE[3], STONE[4], 0.3), LEAF[1], 0.12)
DUSK = mix(mix(PINK, FIRE[2], 0.45), CREAM, 0.2)


def _draw_sun(canvas: Canvas, x: int, y: int, radius: int, colour: Colour) -> None:
    draw_glow(canvas, x, y, colour, *((radius * reach, 0.14) for reach in (3.2, 2.2, 1.5)))
    canvas.paint(canvas.ellipse(x, y, radius), colour)


def _draw_clouds(canvas: Canvas, rng: Random, lit: Colour, *places: tuple[int, int, int]) -> None:
    """Draw clouds that take their colour from the sky behind them. A thin, bright one would look like a ledge."""
    for x, y, width in places:
        draw_cloud(canvas, rng, x, y, width, mixes(canvas.colour_at(x, y - 6), lit, 0.16, 0.28, 0.44))


def _draw_cloud_bank(canvas: Canvas, rng: Random, level: int, size: float, ramp: Ramp, down: int = 1) -> None:
    """Draw cloud from `level` to the bottom, or to the top if `down` is -1. The ramp is (shadow, body, light)."""
    line = skyline(rng, level, {2: size * 0.4, 5: size * 0.3})
    canvas.paint((canvas.y - line) * down > 0, ramp[0])
    for x in shuffled_columns(rng, int(size * 1.1)):
        radius, y = size * rng.uniform(0.6, 1.2), line[x] + rng.uniform(-3, 3)
        puff = canvas.ellipse(x, y, radius * 1.4, radius * 0.8)
        for side in (-1, 1):
            centre = x + side * radius * 1.2, y + down * radius * 0.2
            puff |= canvas.ellipse(*centre, radius * 0.7, radius * 0.45)
        canvas.paint(puff, ramp[2])
        canvas.paint(puff & shift(puff, -1, 2 * down), ramp[1])
        canvas.paint(puff & shift(puff, -3, int(radius * 0.6) * down), ramp[0])


def _draw_grove(canvas: Canvas, rng: Random, level: int, ramps: tuple[Ramp, ...]) -> None:
    line = skyline(rng, level, {2: 8, 5: 5})
    canvas.paint(canvas.y >= line + 2, ramps[0][0])
    for x in shuffled_columns(rng, 20):
        tree, radius = Canvas(64, 64), rng.uniform(10, 16)
        side = radius * 0.7
        lobes = (32, 30, radius), (32 - side, 38, side), (32 + side, 39, side)
        draw_foliage(tree, rng, lobes, rng.choice(ramps))
        canvas.paste(tree, x - 32, int(line[x]) - 32 + rng.randint(-5, 4))


def _dawn() -> Sprites:
    far, mid, near = new_layer(), new_layer(), new_layer()
    rng, lilac = Random(21), mix(VIOLET[1], BLUE[3], 0.55)
    sky = gradient_sky(mix(lilac, BLUE[1], 0.3), lilac, mix(PINK, DAWN, 0.5), CREAM, FIRE[4], bottom=250)
    _draw_sun(sky, 168, 150, 20, mix(WHITE, FIRE[4], 0.3))
    clouds = (80, 66, 84), (320, 46, 50), (480, 96, 104), (250, 118, 44)
    _draw_clouds(sky, rng, mix(PINK, CREAM, 0.6), *clouds)

    shade = mix(VIOLET[0], BLUE[1], 0.35)
    for x, y, haze in ((20, 166, 0.76), (330, 160, 0.76), (560, 150, 0.76), (450, 124, 0.64)):
        rock = mix(shade, DAWN, haze), mix(mix(shade, PINK, 0.5), DAWN, haze + 0.1)
        draw_mountains(far, rng, [(x, y)], rock, (mix(lilac, DAWN, 0.6), mix(CREAM, WHITE, 0.4)))
    _draw_cloud_bank(far, rng, 218, 11, (DAWN, mix(DAWN, CREAM, 0.5), CREAM))
    for x, y, radius in ((80, 112, 13), (590, 78, 10)):  # balloons
        neck = far.polygon((x - radius + 1, y + 2), (x + radius - 2, y + 2), (x - 0.5, y + radius * 1.5))
        silk = far.ellipse(x, y, radius) | neck
        far.paint(silk, mix(VIOLET[1], DAWN, 0.5))
        far.paint(silk & far.ellipse(x, y + 1, radius * 0.4, radius * 1.4), DAWN)
        far.paint(far.rect(x - 1, int(y + radius * 1.5) + 2, 2, 2), mix(EARTH[2], DAWN, 0.4))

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

    for level, haze in ((292, 0.56), (320, 0.46), (346, 0.38)):
        leaves = hazed(gradient((mix(LEAF[0], shade, 0.4), LEAF[2]), 3), mix(DAWN, lilac, 0.4), haze)
        blossom = hazed(gradient((mix(shade, PINK, 0.3), PINK), 3), mix(DAWN, lilac, 0.4), haze)
        _draw_grove(near, rng, level, (leaves, leaves, blossom))
    yield from {"sky": sky, "far": far, "mid": mid, "near": near}.items()


def draw_willow(canvas: Canvas, rng: Random, x: int, y: int, size: int, ramp: Ramp) -> None:
    """Draw a distant willow whose foot is at (x, y), with a ramp of four colours."""
    canvas.paint(canvas.limb(((x, y, size / 7), (x + 2, y - size, size / 12))), ramp[0])
    for dx, rise, radius in ((0, 1.5, 0.6), (-0.5, 1.15, 0.5), (0.55, 1.1, 0.5)):
        cx, cy, reach = int(x + dx * size), y - rise * size, int(radius * size)
        for column in range(-reach, reach, 2):
            top = int(cy - (reach**2 - column**2) ** 0.5 * 0.8)
            length = int(cy - top + size * rng.uniform(0.3, 0.85))
            canvas.paint(canvas.rect(cx + column, top, 2, length), ramp[rng.choice((0, 1, 1))])
            lit_top = canvas.rect(cx + column, top, 2, rng.randint(2, reach))
            canvas.paint(lit_top, ramp[3] if column < 0 else ramp[2])


def _rain() -> Sprites:
    far, mid, near = new_layer(), new_layer(), new_layer()
    rng, slate = Random(33), mix(STONE[1], BLUE[0], 0.15)
    sky = gradient_sky(mix(slate, RAIN, 0.55), RAIN, mix(RAIN, CREAM, 0.55), top=70, bottom=230)
    for level, haze in ((96, 0.6), (68, 0.44), (40, 0.29), (10, 0.15)):
        _draw_cloud_bank(sky, rng, level, 20, mixes(slate, RAIN, haze, haze + 0.05, haze + 0.13), down=-1)

    pine = mix(LEAF[0], STONE[1], 0.5)
    for level, haze in ((168, 0.84), (194, 0.73), (218, 0.62)):
        line, colour = skyline(rng, level, {2: 12, 3: 9, 7: 3}), mix(pine, RAIN, haze)
        far.paint(far.y >= line, colour)
        for x in range(0, WIDTH, 5):
            top = line[x] - rng.uniform(1, 11)
            far.paint((abs(far.x - x) < (far.y - top) / 3) & (far.y < line + 2), colour)
        for depth in (1, 2, 3):
            mist = far.y > line + skyline(rng, depth * 9, {4: 2, 11: 1.5})
            far.paint(mist, mix(colour, RAIN, depth * 0.2))

    water = mix(RAIN, BLUE[1], 0.18)
    paint_gradient(mid, mid.y >= 246, (mix(RAIN, CREAM, 0.35), water, mix(water, slate, 0.4)), 246, 350)
    for x, y, size in ((60, 248, 15), (104, 248, 10), (330, 248, 12), (520, 248, 16), (220, 268, 21)):
        ramp = hazed(gradient((pine, LEAF[1]), 3), RAIN, 0.52 - (y - 248) / 200)
        for row in range(2, size + 8, 2):
            reflection = mid.ellipse(x + rng.uniform(-3, 3), y + row + 0.5, size - row / 2, 0.6)
            mid.paint(reflection, mix(ramp[0], water, 0.5))
        mid.paint(mid.ellipse(x, y, size * 2.6, 4) & (mid.y <= y), ramp[1])
        draw_willow(mid, rng, x, y, size, ramp)
    for _ in range(70):
        ripple = mid.ellipse(rng.randrange(WIDTH), rng.randrange(252, 340) + 0.5, rng.uniform(4, 16), 0.6)
        is_water = mid.pixels[..., 2] > 165  # nothing else on this layer is as blue
        mid.paint(ripple & is_water, mix(RAIN, WHITE, 0.2))

    leaves = hazed(gradient((pine, mix(LEAF[1], BLUE[1], 0.2)), 3), RAIN, 0.34)
    for x, size in ((90, 34), (410, 40), (480, 24)):
        draw_willow(near, rng, x, 316, size, leaves)
    for level, haze in ((312, 0.38), (330, 0.29), (348, 0.2)):
        line, colour = skyline(rng, level, {3: 5, 7: 2}), mix(pine, water, haze)
        near.paint(near.y >= line, colour)
        for x in range(2, WIDTH - 2, 2):
            tip = x + rng.randint(-2, 3), line[x] - rng.uniform(3, 17)
            near.paint(near.line((x, line[x] + 6), tip), mix(colour, RAIN, rng.choice((0, 0, 0.12))))
            if rng.random() < 0.08:
                near.paint(near.ellipse(*tip, 1.3, 3.5), mix(colour, EARTH[1], 0.3))
    yield from {"sky": sky, "far": far, "mid": mid, "near": near}.items()


def _draw_island(canvas: Canvas, rng: Random, x: int, y: int, size: int, shade: Colour) -> None:
    """Draw the silhouette of a floating rock with a windmill on it."""
    lit = mix(shade, FIRE[3], 0.24)
    rock = canvas.ellipse(x, y + 1, size, size * 0.22)
    for along in np.linspace(-0.8, 0.8, 6):
        cx, drop = x + along * size, size * (1.1 - abs(along) * 0.8) * rng.uniform(0.7, 1.1)
        half = size * 0.24
        rock |= canvas.polygon((cx - half, y), (cx + half, y), (cx + 2, y + drop * 0.8), (cx, y + drop))
    rock |= canvas.ellipse(x - size * 0.5, y - size * 0.2, size * 0.2)
    rock |= canvas.ellipse(x - size * 0.7, y - 2, size * 0.15)
    cx, hub, turn = x + size * 0.2, y - size * 0.75, rng.random()
    half = size * 0.16
    rock |= canvas.polygon((cx - half, y), (cx - 2, hub - 1), (cx + 2, hub - 1), (cx + half, y))
    for arm in range(4):
        dx, dy = cos(turn + arm * tau / 4) * size * 0.55, sin(turn + arm * tau / 4) * size * 0.55
        rock |= canvas.polygon((cx, hub), (cx + dx, hub + dy), (cx + dx - dy * 0.28, hub + dy + dx * 0.28))
    canvas.paint(rock, lit)
    canvas.paint(rock & shift(rock, -2, 1), shade)


def _sunset() -> Sprites:
    far, mid, near = new_layer(), new_layer(), new_layer()
    rng, plum = Random(41), mix(VIOLET[0], BLUE[0], 0.3)
    rose = mix(VIOLET[1], FIRE[1], 0.45)
    mauve = mix(VIOLET[1], STONE[2], 0.4)
    horizon = mix(mauve, PINK, 0.6), DUSK, mix(FIRE[4], CREAM, 0.4)
    sky = gradient_sky(plum, mix(plum, mauve, 0.5), mauve, *horizon, bottom=225)
    for _ in range(26):
        sky.dot(rng.randrange(WIDTH), rng.randrange(52), mix(plum, CREAM, rng.uniform(0.3, 0.7)))
    _draw_sun(sky, 452, 186, 30, mix(FIRE[4], WHITE, 0.35))
    _draw_clouds(sky, rng, DUSK, (130, 84, 110), (390, 58, 60), (570, 112, 80), (290, 132, 54))

    def draw_bank(canvas: Canvas, level: int, size: float) -> None:
        shade = mix(mix(mix(PINK, CREAM, 0.4), mauve, 0.25), mix(plum, STONE[2], 0.4), (level - 205) / 150)
        ramp = shade, mix(shade, PINK, 0.22), mix(shade, mix(DUSK, CREAM, 0.4), 0.42)
        _draw_cloud_bank(canvas, rng, level, size, ramp)

    draw_cloud(far, rng, 130, 218, 170, (mix(DUSK, rose, 0.2), *mixes(DUSK, CREAM, 0.15, 0.5)))
    for x, y, radius in ((40, 176, 19), (310, 184, 22)):
        _draw_island(far, rng, x, y, radius, mix(DUSK, mauve, 0.2))
    draw_bank(far, 216, 7)
    draw_bank(far, 234, 9)

    draw_bank(mid, 254, 12)
    for x, y, radius in ((170, 228, 36), (500, 244, 27)):
        _draw_island(mid, rng, x, y, radius, mix(mix(mauve, STONE[2], 0.6), DUSK, 0.25))
    draw_bank(mid, 280, 15)

    draw_bank(near, 308, 19)
    draw_bank(near, HEIGHT - 18, 23)
    yield from {"sky": sky, "far": far, "mid": mid, "near": near}.items()


def sprites() -> Sprites:
    for folder, layers in {"dawn/": _dawn(), "rain/": _rain(), "sunset/": _sunset()}.items():
        yield from prefixed(folder, layers)
