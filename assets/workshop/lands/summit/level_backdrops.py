"""The backdrops of one Summit level each: morning on the crags, an aurora over the glacier, snow on the quarry."""

from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.geometry import shift, wrapped
from ...toolkit.palette import (
    BLUE,
    CREAM,
    EARTH,
    FIRE,
    INK,
    LEAF,
    PINK,
    STONE,
    VIOLET,
    Colour,
    Ramp,
    hazed,
    mix,
    mixes,
)
from ...toolkit.scenery import WIDTH, draw_cloud, draw_glow, draw_mountains, gradient_sky, new_layer, skyline
from ...toolkit.sheets import prefixed
from .backdrop import draw_cloud_bank


def shadow_ramp(shadow: Colour, light: Colour) -> Ramp:
    return mixes(shadow, light, 0, 0.4, 0.75)


def draw_rock_spire(canvas: Canvas, x: int, top: int, width: float, air: Colour, haze: float) -> None:
    """Draw a leaning spire of rock, streaked with snow along its beds."""
    rng = Random(x)
    rows = np.clip(canvas.y - top, 0, canvas.height - 1)
    left, right, ridge = (np.repeat([rng.uniform(-2, 2) for _ in range(40)], 9)[rows] for _ in range(3))
    dx = wrapped(canvas.x - x, WIDTH) + rows * rng.uniform(-0.08, 0.08)
    half = width * (rows / 90) ** 0.62
    wear = np.minimum(rows / 25, 1)
    body = (rows > 0) & (dx > -half + left * wear) & (dx < half + right * wear)
    lit = dx < ridge - half * 0.1
    snow = (rows < 14 + left * 2) | ((rows + dx * 0.7 + ridge * 2) % 27 < 3 + 2.5 * np.sin(dx / 3 + rows / 9))
    colours = (mix(STONE[2], BLUE[0], 0.3), mix(STONE[2], EARTH[5], 0.35), mix(STONE[3], BLUE[2], 0.3), CREAM)
    for zone, tone in zip((body, body & lit, body & snow, body & snow & lit), colours, strict=True):
        canvas.paint(zone, mix(tone, air, haze))


def _morning() -> Sprites:
    far, mid, near = new_layer(), new_layer(), new_layer()
    rng, air = Random(1), mix(BLUE[3], STONE[3], 0.35)
    colours = mix(BLUE[1], BLUE[0], 0.3), BLUE[1], BLUE[2], air, mix(CREAM, air, 0.3)
    sky = gradient_sky(*colours, bottom=236, steps=5)
    draw_glow(sky, 118, 84, mix(FIRE[4], CREAM, 0.6), (44, 0.1), (30, 0.2), (20, 0.4), (15, 1))
    for x, y, width in ((262, 112, 74), (470, 70, 52), (590, 150, 86), (70, 170, 58)):
        draw_cloud(sky, rng, x, y, width, shadow_ramp(mix(BLUE[2], STONE[3], 0.4), BLUE[4]))
    for x, y in ((352, 62), (366, 55), (378, 66), (391, 59)):  # birds
        sky.paint(sky.line((x - 3, y - 1), (x - 1, y - 1), (x, y), (x + 1, y - 1), (x + 3, y - 2)), BLUE[0])
    spires = (30, 165, 26), (64, 188, 22), (200, 176, 28), (340, 190, 26), (410, 158, 26), (560, 182, 30)
    for x, top, width in spires:
        draw_rock_spire(far, x, top, width, air, haze=0.68)
    draw_cloud_bank(far, rng, 228, 7, shadow_ramp(air, CREAM))
    for x, top, width in ((150, 168, 24), (122, 128, 27), (476, 142, 30), (508, 186, 22)):
        draw_rock_spire(far, x, top, width, air, haze=0.45)
    draw_cloud_bank(far, rng, 242, 9, shadow_ramp(mix(air, BLUE[2], 0.25), mix(CREAM, BLUE[4], 0.5)))
    draw_cloud_bank(mid, rng, 260, 12, shadow_ramp(mix(STONE[3], BLUE[2], 0.45), BLUE[4]))
    for x, top, width in ((282, 196, 28), (252, 232, 22), (606, 216, 28)):
        draw_rock_spire(mid, x, top, width, air, haze=0.25)
    draw_cloud_bank(mid, rng, 282, 15, shadow_ramp(mix(STONE[3], BLUE[1], 0.3), mix(BLUE[4], STONE[4], 0.7)))
    ramp = shadow_ramp(mix(STONE[3], BLUE[1], 0.45), mix(STONE[4], BLUE[2], 0.2))
    draw_cloud_bank(near, rng, 302, 18, ramp)
    ramp = shadow_ramp(mix(STONE[2], BLUE[1], 0.45), mix(STONE[4], BLUE[1], 0.3))
    draw_cloud_bank(near, rng, 328, 21, ramp)
    yield from {"sky": sky, "far": far, "mid": mid, "near": near}.items()


def _draw_aurora(sky: Canvas, rng: Random, level: int, height: int, strength: float) -> None:
    """Draw a curtain with a bright hem, and rays that fade upward from green to violet."""
    hem = skyline(rng, level, {1: 24, 3: 13, 7: 4})
    rays = np.repeat([rng.uniform(0.8, 1.1) for _ in range(WIDTH // 4)], 4)
    rays *= skyline(rng, 1, {4: 0.25, 13: 0.15})
    up = (hem - sky.y) / (height * rays)
    green = mix(LEAF[3], BLUE[3], 0.42)
    # Each band is where it starts, as a share of the height, then its colour and its opacity.
    bands = (
        (-0.05, green, 0.2),
        (0, mix(green, BLUE[4], 0.2), 0.95),
        (0.06, green, 0.75),
        (0.24, mix(green, BLUE[1], 0.4), 0.58),
        (0.42, BLUE[1], 0.48),
        (0.62, VIOLET[1], 0.32),
        (0.84, VIOLET[1], 0.14),
    )
    undrawn = up < 1.1
    for start, colour, amount in reversed(bands):
        sky.tint(undrawn & (up >= start), colour, amount * strength, round_down=True)
        undrawn &= up < start


def _draw_ice_pinnacles(canvas: Canvas, rng: Random, level: int, size: int, ramp: Ramp) -> None:
    """Draw a row of ice pinnacles, which are pointed so that none looks like a place to land."""
    line = skyline(rng, level, {2: size * 0.3, 5: size * 0.25})
    canvas.paint(canvas.y > line + size * 0.8, ramp[0])
    columns = list(range(0, WIDTH, size))
    rng.shuffle(columns)
    for x in columns:
        top, half = line[x] + rng.uniform(-0.7, 0.4) * size, size * rng.uniform(0.7, 1.3)
        foot, lean = line[x] + size * 1.5, rng.uniform(-0.3, 0.3) * size
        for left in (x - WIDTH, x, x + WIDTH):
            tip, shoulder = (left + lean, top), (left - half * 0.6, top + size * 0.6)
            body = canvas.polygon(tip, shoulder, (left - half, foot), (left + half * 1.2, foot))
            canvas.paint(body, ramp[0])
            face_foot = (left - half * 0.9, foot - size * 0.3), (left, foot - size * 0.6)
            face = canvas.polygon(tip, shoulder, *face_foot)
            canvas.paint(face, ramp[1])
            canvas.paint(face & ~shift(face, 1, 2), ramp[2])


def _aurora() -> Sprites:
    far, mid, near = new_layer(), new_layer(), new_layer()
    rng, air = Random(8), mix(BLUE[0], LEAF[1], 0.35)
    colours = INK, mix(INK, BLUE[0], 0.4), mix(STONE[0], BLUE[0], 0.7), air, mix(air, BLUE[3], 0.4)
    sky = gradient_sky(*colours, bottom=240)
    for _ in range(130):
        sky.dot(rng.randrange(WIDTH), rng.randrange(190), mix(BLUE[0], BLUE[4], rng.uniform(0.2, 0.8)))
    _draw_aurora(sky, rng, 150, 52, 0.36)
    _draw_aurora(sky, rng, 96, 78, 0.9)
    rock = mix(air, STONE[1], 0.4), mix(air, STONE[2], 0.4)
    snow = mix(air, STONE[3], 0.3), mix(air, BLUE[4], 0.45)
    draw_mountains(far, Random(60), ((60, 120), (250, 132), (330, 112), (590, 126)), rock, snow, drop=60)
    rock = mix(STONE[0], BLUE[0], 0.45), mix(STONE[1], BLUE[0], 0.4)
    snow = mix(STONE[2], BLUE[0], 0.4), mix(STONE[3], BLUE[3], 0.3)
    draw_mountains(far, Random(50), ((150, 104), (200, 134), (470, 96)), rock, snow, drop=50)
    for canvas, level, size, dark in (
        (far, 238, 8, 0),
        (far, 248, 10, 0.12),
        (mid, 264, 16, 0.26),
        (mid, 284, 20, 0.4),
        (near, 306, 20, 0.52),
        (near, 330, 32, 0.64),
    ):
        shadow = mix(mix(BLUE[0], STONE[2], 0.4), mix(INK, BLUE[0], 0.3), dark)
        light = mix(mix(BLUE[2], STONE[3], 0.5), shadow, 0.3 + dark * 0.55)
        _draw_ice_pinnacles(canvas, rng, level, size, shadow_ramp(shadow, light))
    yield from {"sky": sky, "far": far, "mid": mid, "near": near}.items()


def draw_forest(canvas: Canvas, rng: Random, level: int, size: int, tone: Colour, snow: Colour) -> None:
    """Draw three rows of snowy pines, about `size` pixels tall, on a slope near the row `level`."""
    line = skyline(rng, level, {2: size * 0.35, 3: size * 0.25})
    canvas.paint(canvas.y > line, tone)
    for rank in range(3):
        shade = mix(tone, STONE[1], rank * 0.07)
        for start in range(0, WIDTH, size // 2):
            x, tall = (start + rng.randrange(size // 2)) % WIDTH, size * rng.uniform(0.8, 1.4)
            down = canvas.y[:, :1] - (line[x] + rank * size * 0.6 - tall)
            dx = wrapped(canvas.x[:1] - x, WIDTH)
            tier = down % (size / 3.5)
            tree = (down > 0) & (down < tall + 3) & (np.abs(dx) < down * 0.2 + tier * 0.45)
            canvas.paint(tree, shade)
            snowy = (dx < 1) & (tier < size / 7 - dx * 0.2) & (down < tall * 0.8)
            canvas.paint(tree & snowy, mix(shade, snow, 0.4))


def _snowfall() -> Sprites:
    far, mid, near = new_layer(), new_layer(), new_layer()
    rng, air = Random(6), mix(mix(EARTH[5], PINK, 0.25), STONE[3], 0.35)
    colours = STONE[2], mix(STONE[3], air, 0.4), air, mix(EARTH[5], FIRE[3], 0.25)
    sky = gradient_sky(*colours, top=40, bottom=230, steps=5)
    sky.paint(sky.ellipse(430, 142, 25), mix(air, CREAM, 0.3))
    sky.paint(sky.ellipse(430, 142, 17), mix(air, CREAM, 0.85))
    # A bank of cloud, turned over, is a low ceiling that the sun lights from beneath.
    ceiling = new_layer()
    for level, size, dark in ((250, 11, 0.1), (274, 15, 0.4), (302, 19, 0.7), (334, 22, 1)):
        shadow = mix(mix(STONE[3], air, 0.25), mix(STONE[1], STONE[2], 0.55), dark)
        draw_cloud_bank(ceiling, rng, level, size, shadow_ramp(shadow, mix(shadow, air, 0.6 - dark * 0.3)))
    sky.paste(ceiling.upside_down())
    rock = mixes(STONE[2], air, 0.55, 0.75)
    snow = hazed((STONE[3], CREAM), air, 0.4)
    draw_mountains(far, Random(52), ((90, 108), (160, 130), (310, 120), (560, 104)), rock, snow, drop=52)
    forests = (far, 240, 10, 0.62), (mid, 266, 16, 0.42), (mid, 292, 20, 0.27), (near, 324, 28, 0.12)
    for canvas, level, size, haze in forests:
        draw_forest(canvas, rng, level, size, tone=mix(mix(LEAF[0], STONE[2], 0.5), air, haze), snow=STONE[4])
    yield from {"sky": sky, "far": far, "mid": mid, "near": near}.items()


def sprites() -> Sprites:
    for folder, layers in {"morning/": _morning(), "aurora/": _aurora(), "snowfall/": _snowfall()}.items():
        yield from prefixed(folder, layers)
