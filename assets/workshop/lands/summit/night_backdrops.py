"""The Summit by night: a full moon over the pine slopes, and an aurora seen from beneath its crown."""

from math import cos, sin, tau
from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Field, Sprites, sketch
from ...toolkit.palette import BLUE, CREAM, INK, PINK, STONE, VIOLET, Colour, mix
from ...toolkit.scenery import HEIGHT, WIDTH, cloud, fade, layer
from .backdrop import bank
from .level_backdrops import forest, needle, peaks, tones

_MOON = 410, 118, 66


def _tint(canvas: Canvas, colour: Colour, share: Field) -> None:
    canvas.pixels[..., :3] = (
        canvas.pixels[..., :3] * (1 - share[..., None]) + np.array(colour) * share[..., None]
    )


def _stars(sky: Canvas, rng: Random, count: int) -> None:
    for _ in range(count):
        sky.dot(rng.randrange(WIDTH), rng.randrange(210), mix(BLUE[0], BLUE[4], rng.uniform(0.2, 0.8)))
    star = sketch("..-.. ..+.. -+w+- ..+.. ..-..", {"-": BLUE[0], "+": STONE[3], "w": CREAM})
    for _ in range(count // 20):
        sky.paste(star, rng.randrange(WIDTH), rng.randrange(150))


def _moon(sky: Canvas, rng: Random) -> None:
    """No brighter than old ivory, since white belongs to the snow and the hero."""
    x, y, radius = _MOON
    beyond = np.hypot(sky.x - x, sky.y - y) - radius
    _tint(
        sky, BLUE[3], np.select([beyond < 7, beyond < 20, beyond < 42, beyond < 76], [0.3, 0.17, 0.09, 0.04])
    )
    disc, face = sky.ellipse(x, y, radius), mix(CREAM, STONE[3], 0.3)
    sky.paint(disc, mix(face, STONE[3], 0.45))
    lit = disc & sky.ellipse(x - 6, y - 5, radius - 2)
    sky.paint(lit, face)
    # The seas make the hare that people have always seen in it.
    hare = (
        sky.ellipse(x + 8, y + 16, 25, 19)
        | sky.ellipse(x - 19, y - 4, 14, 11)
        | sky.ellipse(x + 35, y + 22, 7)
    )
    hare |= sky.limb(((x - 16, y - 10, 4), (x - 7, y - 28, 6), (x + 3, y - 42, 2.5)))
    hare |= sky.limb(((x - 12, y - 8, 4), (x + 6, y - 19, 5.5), (x + 22, y - 26, 2.5)))
    hare |= sky.limb(((x - 8, y + 16, 6), (x - 21, y + 31, 4))) | sky.ellipse(x + 6, y + 35, 17, 4.5)
    ragged = np.roll(hare, 1, 1) & (np.sin(sky.y * 0.9) + np.sin(sky.x * 0.7) > 0)
    sky.paint(lit & (hare | ragged), mix(face, STONE[3], 0.3))
    for number in range(14):
        angle, away, size = number * tau * 0.382, rng.uniform(44, 60), rng.uniform(2, 5.5)
        across, down = x + away * cos(angle), y + away * sin(angle)
        crater = disc & sky.ellipse(across, down, size)
        sky.paint(crater, mix(face, STONE[3], 0.55))
        sky.paint(crater & sky.ellipse(across + 1, down + 1, size - 0.5), mix(face, STONE[3], 0.25))


def _moonlit() -> Sprites:
    sky, far, near = (layer() for _ in range(3))
    rng, air = Random(35), mix(BLUE[1], STONE[3], 0.45)
    fade(sky, ~sky.solid, (mix(INK, BLUE[0], 0.35), mix(STONE[0], BLUE[0], 0.7), BLUE[0], air), 0, 250, 6)
    _stars(sky, rng, 140)
    _moon(sky, rng)
    for x, y, width in ((478, 172, 84), (120, 112, 70), (262, 160, 48)):
        cloud(sky, rng, x, y, width, tones(mix(BLUE[0], STONE[2], 0.45), mix(air, STONE[4], 0.4)))
    for summits, drop, haze in (
        (((40, 124), (230, 130), (420, 136), (560, 120)), 72, 0.6),
        (((130, 100), (180, 132), (330, 126), (610, 134)), 66, 0.25),
    ):
        rock = mix(mix(STONE[0], BLUE[0], 0.6), air, haze), mix(mix(STONE[1], BLUE[0], 0.5), air, haze)
        snow = mix(mix(STONE[2], BLUE[1], 0.4), air, haze), mix(mix(STONE[4], BLUE[2], 0.3), air, haze)
        peaks(far, summits, drop, rock, snow)
    bank(far, rng, 248, 9, tones(mix(air, BLUE[0], 0.25), mix(air, STONE[4], 0.55)))
    forest(far, rng, 272, 12, mix(BLUE[0], air, 0.42), air)
    forest(near, rng, 298, 18, mix(BLUE[0], STONE[1], 0.45), air)
    forest(near, rng, 334, 28, mix(mix(BLUE[0], STONE[1], 0.4), INK, 0.28), air)
    yield from zip(("sky", "far", "near"), (sky, far, near), strict=True)


def _crown(sky: Canvas, rng: Random) -> None:
    """Rings of rays, all pointing at one spot overhead. None is green, which is the colour of a refill."""
    across, down = sky.x - 330, (sky.y + 26) * 1.55
    angle, away = np.arctan2(across, down), np.hypot(across, down)
    rays = np.array([rng.uniform(0.7, 1.15) for _ in range(160)])[(angle * 44 + 80).astype(int)]
    for hem, length, strength in ((372, 110, 0.36), (268, 130, 0.66), (140, 90, 0.48)):
        folds = sum(
            size * np.sin(angle * n + rng.random() * tau) for n, size in ((4, 0.09), (9, 0.05), (21, 0.015))
        )
        up = (hem * (1 + folds) - away) / (length * rays)
        for start, end, colour, share in (
            (-0.04, 0, BLUE[2], 0.25),
            (0, 0.05, BLUE[3], 0.95),
            (0.05, 0.2, BLUE[2], 0.8),
            (0.2, 0.4, mix(BLUE[2], VIOLET[1], 0.55), 0.72),
            (0.4, 0.62, VIOLET[1], 0.62),
            (0.62, 0.84, mix(VIOLET[1], PINK, 0.4), 0.36),
            (0.84, 1.1, VIOLET[1], 0.16),
        ):
            _tint(sky, colour, ((up >= start) & (up < end)) * share * strength)


def _corona() -> Sprites:
    sky, far, near = (layer() for _ in range(3))
    rng, air = Random(36), mix(VIOLET[0], BLUE[1], 0.35)
    fade(
        sky,
        ~sky.solid,
        (INK, mix(INK, VIOLET[0], 0.35), mix(STONE[0], VIOLET[0], 0.6), air),
        0,
        HEIGHT - 70,
        6,
    )
    _stars(sky, rng, 200)
    _crown(sky, rng)
    for x, top, width in ((50, 226, 26), (84, 246, 20), (250, 238, 26), (430, 218, 28), (560, 244, 26)):
        needle(far, x, top, width, air, 0.78)
    bank(far, rng, 282, 8, tones(air, mix(air, BLUE[3], 0.4)))
    bank(far, rng, 298, 11, tones(mix(air, INK, 0.15), mix(air, BLUE[2], 0.4)))
    bank(near, rng, 318, 15, tones(mix(air, INK, 0.3), mix(air, VIOLET[1], 0.5)))
    bank(near, rng, 340, 19, tones(mix(air, INK, 0.45), air))
    yield from zip(("sky", "far", "near"), (sky, far, near), strict=True)


def sprites() -> Sprites:
    for hour, layers in (("moonlit", _moonlit()), ("corona", _corona())):
        for name, canvas in layers:
            yield f"{hour}/{name}", canvas
