"""The Summit's other hours: morning on the crags, an aurora over the glacier, and snowfall on the quarry."""

from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites, shift
from ...toolkit.palette import BLUE, CREAM, EARTH, FIRE, INK, LEAF, PINK, STONE, VIOLET, Colour, Ramp, mix
from ...toolkit.scenery import HEIGHT, WIDTH, cloud, fade, layer, mountain, skyline
from .backdrop import bank


def tones(shadow: Colour, light: Colour) -> Ramp:
    return shadow, mix(shadow, light, 0.4), mix(shadow, light, 0.75)


def peaks(canvas: Canvas, summits: tuple[tuple[int, int], ...], drop: int, rock: Ramp, snow: Ramp) -> None:
    high, rng = layer(), Random(drop)
    for x, y in summits:
        mountain(high, rng, x, y, rock, snow)
    canvas.paste(high, 0, drop)


def needle(canvas: Canvas, x: int, top: int, width: float, air: Colour, haze: float) -> None:
    """A leaning spire of rock, streaked with snow along its beds."""
    rng = Random(x)
    rows = np.clip(canvas.y - top, 0, HEIGHT - 1)
    left, right, ridge = (np.repeat([rng.uniform(-2, 2) for _ in range(40)], 9)[rows] for _ in range(3))
    dx = (canvas.x - x + WIDTH // 2) % WIDTH - WIDTH // 2 + rows * rng.uniform(-0.08, 0.08)
    half = width * (rows / 90) ** 0.62
    wear = np.minimum(rows / 25, 1)
    body = (rows > 0) & (dx > -half + left * wear) & (dx < half + right * wear)
    lit = dx < ridge - half * 0.1
    snow = (rows < 14 + left * 2) | ((rows + dx * 0.7 + ridge * 2) % 27 < 3 + 2.5 * np.sin(dx / 3 + rows / 9))
    tones = (mix(STONE[2], BLUE[0], 0.3), mix(STONE[2], EARTH[5], 0.35), mix(STONE[3], BLUE[2], 0.3), CREAM)
    for zone, tone in zip((body, body & lit, body & snow, body & snow & lit), tones, strict=True):
        canvas.paint(zone, mix(tone, air, haze))


def _morning() -> Sprites:
    sky, far, mid, near = (layer() for _ in range(4))
    rng, air = Random(1), mix(BLUE[3], STONE[3], 0.35)
    fade(
        sky, ~sky.solid, (mix(BLUE[1], BLUE[0], 0.3), BLUE[1], BLUE[2], air, mix(CREAM, air, 0.3)), 0, 236, 5
    )
    for radius, strength in ((44, 0.1), (30, 0.2), (20, 0.4), (15, 1)):
        halo = sky.ellipse(118, 84, radius)
        glare = np.array(mix(FIRE[4], CREAM, 0.6))
        sky.pixels[halo, :3] = sky.pixels[halo, :3] * (1 - strength) + glare * strength
    for x, y, width in ((262, 112, 74), (470, 70, 52), (590, 150, 86), (70, 170, 58)):
        cloud(sky, rng, x, y, width, tones(mix(BLUE[2], STONE[3], 0.4), BLUE[4]))
    for x, y in ((352, 62), (366, 55), (378, 66), (391, 59)):
        sky.paint(sky.line((x - 3, y - 1), (x - 1, y - 1), (x, y), (x + 1, y - 1), (x + 3, y - 2)), BLUE[0])
    for x, top, width in (
        (30, 165, 26),
        (64, 188, 22),
        (200, 176, 28),
        (340, 190, 26),
        (410, 158, 26),
        (560, 182, 30),
    ):
        needle(far, x, top, width, air, 0.68)
    bank(far, rng, 228, 7, tones(air, CREAM))
    for x, top, width in ((150, 168, 24), (122, 128, 27), (476, 142, 30), (508, 186, 22)):
        needle(far, x, top, width, air, 0.45)
    bank(far, rng, 242, 9, tones(mix(air, BLUE[2], 0.25), mix(CREAM, BLUE[4], 0.5)))
    bank(mid, rng, 260, 12, tones(mix(STONE[3], BLUE[2], 0.45), BLUE[4]))
    for x, top, width in ((282, 196, 28), (252, 232, 22), (606, 216, 28)):
        needle(mid, x, top, width, air, 0.25)
    bank(mid, rng, 282, 15, tones(mix(STONE[3], BLUE[1], 0.3), mix(BLUE[4], STONE[4], 0.7)))
    bank(near, rng, 302, 18, tones(mix(STONE[3], BLUE[1], 0.45), mix(STONE[4], BLUE[2], 0.2)))
    bank(near, rng, 328, 21, tones(mix(STONE[2], BLUE[1], 0.45), mix(STONE[4], BLUE[1], 0.3)))
    yield from zip(("sky", "far", "mid", "near"), (sky, far, mid, near), strict=True)


def _curtain(sky: Canvas, rng: Random, level: int, height: int, strength: float) -> None:
    """An aurora: a bright hem, and rays that fade upward from green to violet."""
    hem = skyline(rng, level, {1: 24, 3: 13, 7: 4})
    rays = np.repeat([rng.uniform(0.8, 1.1) for _ in range(WIDTH // 4)], 4) * skyline(
        rng, 1, {4: 0.25, 13: 0.15}
    )
    up = (hem - sky.y) / (height * rays)
    green = mix(LEAF[3], BLUE[3], 0.42)
    bands = (
        (-0.05, green, 0.2),
        (0, mix(green, BLUE[4], 0.2), 0.95),
        (0.06, green, 0.75),
        (0.24, mix(green, BLUE[1], 0.4), 0.58),
    )
    bands_above = ((0.42, BLUE[1], 0.48), (0.62, VIOLET[1], 0.32), (0.84, VIOLET[1], 0.14))
    behind = sky.pixels[..., :3].copy()
    for start, colour, amount in (*bands, *bands_above):
        zone, share = (up >= start) & (up < 1.1), amount * strength
        sky.pixels[zone, :3] = behind[zone] * (1 - share) + np.array(colour) * share


def _seracs(canvas: Canvas, rng: Random, level: int, size: int, ramp: Ramp) -> None:
    """A rank of ice pinnacles, pointed so that none looks like a place to land."""
    line = skyline(rng, level, {2: size * 0.3, 5: size * 0.25})
    canvas.paint(canvas.y > line + size * 0.8, ramp[0])
    columns = list(range(0, WIDTH, size))
    rng.shuffle(columns)
    for x in columns:
        top, w = line[x] + rng.uniform(-0.7, 0.4) * size, size * rng.uniform(0.7, 1.3)
        foot, lean = line[x] + size * 1.5, rng.uniform(-0.3, 0.3) * size
        for left in (x - WIDTH, x, x + WIDTH):
            tip, shoulder = (left + lean, top), (left - w * 0.6, top + size * 0.6)
            canvas.paint(canvas.polygon(tip, shoulder, (left - w, foot), (left + w * 1.2, foot)), ramp[0])
            face = canvas.polygon(
                tip, shoulder, (left - w * 0.9, foot - size * 0.3), (left, foot - size * 0.6)
            )
            canvas.paint(face, ramp[1])
            canvas.paint(face & ~shift(face, 1, 2), ramp[2])


def _aurora() -> Sprites:
    sky, far, mid, near = (layer() for _ in range(4))
    rng, air = Random(8), mix(BLUE[0], LEAF[1], 0.35)
    fade(
        sky,
        ~sky.solid,
        (INK, mix(INK, BLUE[0], 0.4), mix(STONE[0], BLUE[0], 0.7), air, mix(air, BLUE[3], 0.4)),
        0,
        240,
    )
    for _ in range(130):
        sky.dot(rng.randrange(WIDTH), rng.randrange(190), mix(BLUE[0], BLUE[4], rng.uniform(0.2, 0.8)))
    _curtain(sky, rng, 150, 52, 0.36)
    _curtain(sky, rng, 96, 78, 0.9)
    rock, snow = (
        (mix(air, STONE[1], 0.4), mix(air, STONE[2], 0.4)),
        (mix(air, STONE[3], 0.3), mix(air, BLUE[4], 0.45)),
    )
    peaks(far, ((60, 120), (250, 132), (330, 112), (590, 126)), 60, rock, snow)
    rock, snow = (
        (mix(STONE[0], BLUE[0], 0.45), mix(STONE[1], BLUE[0], 0.4)),
        (mix(STONE[2], BLUE[0], 0.4), mix(STONE[3], BLUE[3], 0.3)),
    )
    peaks(far, ((150, 104), (200, 134), (470, 96)), 50, rock, snow)
    for canvas, level, size, dark in (
        (far, 238, 8, 0),
        (far, 248, 10, 0.12),
        (mid, 264, 16, 0.26),
        (mid, 284, 20, 0.4),
        (near, 306, 20, 0.52),
        (near, 330, 32, 0.64),
    ):
        shadow = mix(mix(BLUE[0], STONE[2], 0.4), mix(INK, BLUE[0], 0.3), dark)
        _seracs(
            canvas,
            rng,
            level,
            size,
            tones(shadow, mix(mix(BLUE[2], STONE[3], 0.5), shadow, 0.3 + dark * 0.55)),
        )
    yield from zip(("sky", "far", "mid", "near"), (sky, far, mid, near), strict=True)


def forest(canvas: Canvas, rng: Random, level: int, size: int, tone: Colour, snow: Colour) -> None:
    line = skyline(rng, level, {2: size * 0.35, 3: size * 0.25})
    canvas.paint(canvas.y > line, tone)
    for rank in range(3):
        shade = mix(tone, STONE[1], rank * 0.07)
        for start in range(0, WIDTH, size // 2):
            x, tall = (start + rng.randrange(size // 2)) % WIDTH, size * rng.uniform(0.8, 1.4)
            down = canvas.y[:, :1] - (line[x] + rank * size * 0.6 - tall)
            dx, tier = (canvas.x[:1] - x + WIDTH // 2) % WIDTH - WIDTH // 2, down % (size / 3.5)
            tree = (down > 0) & (down < tall + 3) & (np.abs(dx) < down * 0.2 + tier * 0.45)
            canvas.paint(tree, shade)
            canvas.paint(
                tree & (dx < 1) & (tier < size / 7 - dx * 0.2) & (down < tall * 0.8), mix(shade, snow, 0.4)
            )


def _snowfall() -> Sprites:
    sky, far, mid, near = (layer() for _ in range(4))
    rng, air = Random(6), mix(mix(EARTH[5], PINK, 0.25), STONE[3], 0.35)
    fade(sky, ~sky.solid, (STONE[2], mix(STONE[3], air, 0.4), air, mix(EARTH[5], FIRE[3], 0.25)), 40, 230, 5)
    sky.paint(sky.ellipse(430, 142, 25), mix(air, CREAM, 0.3))
    sky.paint(sky.ellipse(430, 142, 17), mix(air, CREAM, 0.85))
    # A bank of cloud, turned over, is a low ceiling that the sun lights from beneath.
    ceiling = layer()
    for level, size, dark in ((250, 11, 0.1), (274, 15, 0.4), (302, 19, 0.7), (334, 22, 1)):
        shadow = mix(mix(STONE[3], air, 0.25), mix(STONE[1], STONE[2], 0.55), dark)
        bank(ceiling, rng, level, size, tones(shadow, mix(shadow, air, 0.6 - dark * 0.3)))
    ceiling.pixels[:] = ceiling.pixels[::-1].copy()
    sky.paste(ceiling)
    rock, snow = (
        (mix(STONE[2], air, 0.55), mix(STONE[2], air, 0.75)),
        (mix(STONE[3], air, 0.4), mix(CREAM, air, 0.4)),
    )
    peaks(far, ((90, 108), (160, 130), (310, 120), (560, 104)), 52, rock, snow)
    for canvas, level, size, haze in (
        (far, 240, 10, 0.62),
        (mid, 266, 16, 0.42),
        (mid, 292, 20, 0.27),
        (near, 324, 28, 0.12),
    ):
        forest(canvas, rng, level, size, mix(mix(LEAF[0], STONE[2], 0.5), air, haze), STONE[4])
    yield from zip(("sky", "far", "mid", "near"), (sky, far, mid, near), strict=True)


def sprites() -> Sprites:
    for hour, layers in (("morning", _morning()), ("aurora", _aurora()), ("snowfall", _snowfall())):
        for name, canvas in layers:
            yield f"{hour}/{name}", canvas
