"""The Summit's night backdrops: a full moon over the pine slopes, and an aurora seen from directly beneath."""

from math import tau
from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.geometry import polar_point
from ...toolkit.palette import BLUE, CREAM, INK, PINK, STONE, VIOLET, mix
from ...toolkit.scenery import HEIGHT, WIDTH, draw_cloud, draw_mountains, gradient_sky, new_layer
from ...toolkit.sheets import prefixed
from .backdrop import draw_cloud_bank
from .level_backdrops import draw_forest, draw_rock_spire, shadow_ramp

_MOON = 410, 118, 66  # x, y and radius


def _draw_stars(sky: Canvas, rng: Random, count: int) -> None:
    for _ in range(count):
        sky.dot(rng.randrange(WIDTH), rng.randrange(210), mix(BLUE[0], BLUE[4], rng.uniform(0.2, 0.8)))
    star = sketch("..-.. ..+.. -+w+- ..+.. ..-..", {"-": BLUE[0], "+": STONE[3], "w": CREAM})
    for _ in range(count // 20):
        sky.paste(star, rng.randrange(WIDTH), rng.randrange(150))


def _draw_moon(sky: Canvas, rng: Random) -> None:
    """Draw the moon no brighter than old ivory, since white belongs to the snow and the hero."""
    x, y, radius = _MOON
    beyond = np.hypot(sky.x - x, sky.y - y) - radius
    glow = np.select([beyond < 7, beyond < 20, beyond < 42, beyond < 76], [0.3, 0.17, 0.09, 0.04])
    sky.tint(sky.solid, BLUE[3], glow, round_down=True)
    disc, face = sky.ellipse(x, y, radius), mix(CREAM, STONE[3], 0.3)
    sky.paint(disc, mix(face, STONE[3], 0.45))
    lit = disc & sky.ellipse(x - 6, y - 5, radius - 2)
    sky.paint(lit, face)
    # The moon's seas make the hare that people see in it.
    hare = sky.ellipse(x + 8, y + 16, 25, 19) | sky.ellipse(x + 35, y + 22, 7)
    hare |= sky.ellipse(x - 19, y - 4, 14, 11)
    hare |= sky.limb(((x - 16, y - 10, 4), (x - 7, y - 28, 6), (x + 3, y - 42, 2.5)))
    hare |= sky.limb(((x - 12, y - 8, 4), (x + 6, y - 19, 5.5), (x + 22, y - 26, 2.5)))
    hare |= sky.limb(((x - 8, y + 16, 6), (x - 21, y + 31, 4))) | sky.ellipse(x + 6, y + 35, 17, 4.5)
    ragged = np.roll(hare, 1, 1) & (np.sin(sky.y * 0.9) + np.sin(sky.x * 0.7) > 0)
    sky.paint(lit & (hare | ragged), mix(face, STONE[3], 0.3))
    for number in range(14):
        across, down = polar_point(x, y, rng.uniform(44, 60), number * 0.382)
        size = rng.uniform(2, 5.5)
        crater = disc & sky.ellipse(across, down, size)
        sky.paint(crater, mix(face, STONE[3], 0.55))
        sky.paint(crater & sky.ellipse(across + 1, down + 1, size - 0.5), mix(face, STONE[3], 0.25))


def _moonlit() -> Sprites:
    far, near = new_layer(), new_layer()
    rng, air = Random(35), mix(BLUE[1], STONE[3], 0.45)
    colours = mix(INK, BLUE[0], 0.35), mix(STONE[0], BLUE[0], 0.7), BLUE[0], air
    sky = gradient_sky(*colours, bottom=250, steps=6)
    _draw_stars(sky, rng, 140)
    _draw_moon(sky, rng)
    for x, y, width in ((478, 172, 84), (120, 112, 70), (262, 160, 48)):
        draw_cloud(sky, rng, x, y, width, shadow_ramp(mix(BLUE[0], STONE[2], 0.45), mix(air, STONE[4], 0.4)))
    for summits, drop, haze in (
        (((40, 124), (230, 130), (420, 136), (560, 120)), 72, 0.6),
        (((130, 100), (180, 132), (330, 126), (610, 134)), 66, 0.25),
    ):
        rock = mix(mix(STONE[0], BLUE[0], 0.6), air, haze), mix(mix(STONE[1], BLUE[0], 0.5), air, haze)
        snow = mix(mix(STONE[2], BLUE[1], 0.4), air, haze), mix(mix(STONE[4], BLUE[2], 0.3), air, haze)
        draw_mountains(far, Random(drop), summits, rock, snow, drop)
    draw_cloud_bank(far, rng, 248, 9, shadow_ramp(mix(air, BLUE[0], 0.25), mix(air, STONE[4], 0.55)))
    draw_forest(far, rng, level=272, size=12, tone=mix(BLUE[0], air, 0.42), snow=air)
    draw_forest(near, rng, level=298, size=18, tone=mix(BLUE[0], STONE[1], 0.45), snow=air)
    draw_forest(near, rng, level=334, size=28, tone=mix(mix(BLUE[0], STONE[1], 0.4), INK, 0.28), snow=air)
    yield from {"sky": sky, "far": far, "near": near}.items()


def _draw_corona(sky: Canvas, rng: Random) -> None:
    """Draw rings of rays that point at one spot overhead. None is green, which is the colour of a dash refill."""
    across, down = sky.x - 330, (sky.y + 26) * 1.55
    angle, away = np.arctan2(across, down), np.hypot(across, down)
    rays = np.array([rng.uniform(0.7, 1.15) for _ in range(160)])[(angle * 44 + 80).astype(int)]
    for hem, length, strength in ((372, 110, 0.36), (268, 130, 0.66), (140, 90, 0.48)):
        waves = (4, 0.09), (9, 0.05), (21, 0.015)
        folds = sum(size * np.sin(angle * crests + rng.random() * tau) for crests, size in waves)
        up = (hem * (1 + folds) - away) / (length * rays)
        # Each band is where it starts and ends along a ray, then its colour and its opacity.
        for start, end, colour, share in (
            (-0.04, 0, BLUE[2], 0.25),
            (0, 0.05, BLUE[3], 0.95),
            (0.05, 0.2, BLUE[2], 0.8),
            (0.2, 0.4, mix(BLUE[2], VIOLET[1], 0.55), 0.72),
            (0.4, 0.62, VIOLET[1], 0.62),
            (0.62, 0.84, mix(VIOLET[1], PINK, 0.4), 0.36),
            (0.84, 1.1, VIOLET[1], 0.16),
        ):
            sky.tint((up >= start) & (up < end), colour, share * strength, round_down=True)


def _corona() -> Sprites:
    far, near = new_layer(), new_layer()
    rng, air = Random(36), mix(VIOLET[0], BLUE[1], 0.35)
    colours = INK, mix(INK, VIOLET[0], 0.35), mix(STONE[0], VIOLET[0], 0.6), air
    sky = gradient_sky(*colours, bottom=HEIGHT - 70, steps=6)
    _draw_stars(sky, rng, 200)
    _draw_corona(sky, rng)
    for x, top, width in ((50, 226, 26), (84, 246, 20), (250, 238, 26), (430, 218, 28), (560, 244, 26)):
        draw_rock_spire(far, x, top, width, air, haze=0.78)
    draw_cloud_bank(far, rng, 282, 8, shadow_ramp(air, mix(air, BLUE[3], 0.4)))
    draw_cloud_bank(far, rng, 298, 11, shadow_ramp(mix(air, INK, 0.15), mix(air, BLUE[2], 0.4)))
    draw_cloud_bank(near, rng, 318, 15, shadow_ramp(mix(air, INK, 0.3), mix(air, VIOLET[1], 0.5)))
    draw_cloud_bank(near, rng, 340, 19, shadow_ramp(mix(air, INK, 0.45), air))
    yield from {"sky": sky, "far": far, "near": near}.items()


def sprites() -> Sprites:
    yield from prefixed("moonlit/", _moonlit())
    yield from prefixed("corona/", _corona())
