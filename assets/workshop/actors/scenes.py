"""The pictures that only the story's scenes use: the night sky and its lights."""

from random import Random

import numpy as np

from ..toolkit.canvas import Canvas, Sprites, sketch
from ..toolkit.geometry import Point
from ..toolkit.palette import BLUE, CREAM, EARTH, FIRE, INK, STONE, VIOLET, WHITE, hazed, mix, mixes
from ..toolkit.scenery import draw_cloud, gradient_sky
from ..toolkit.sheets import named_by_function

_BRIGHT_STAR = "...y... ...z... ..zwz.. yzwwwzy ..zwz.. ...z... ...y..."
_SMALL_CROSS, _LARGE_CROSS = ".O. OwO .O.", "..N.. ..P.. NPwPN ..P.. ..N.."
_TWINKLES = "w", "w", "w", _SMALL_CROSS, _LARGE_CROSS, _SMALL_CROSS, "w", "P", "O", "P", "O"
_NIGHT = (*mixes(INK, BLUE[0], 0.12, 0.4), mix(BLUE[0], VIOLET[0], 0.35), mix(BLUE[1], VIOLET[1], 0.6))
# The constellation is a rabbit who sits and looks up to the right: his outline, his far ear and his haunch.
_RABBIT: tuple[tuple[Point, ...], ...] = (
    (
        (118, 62), (96, 34), (88, 6), (112, 22), (130, 56), (152, 62), (168, 82), (152, 98), (138, 104),
        (140, 130), (156, 152), (120, 152), (60, 152), (42, 136), (24, 140), (16, 124), (30, 112), (42, 118),
        (58, 94), (84, 84), (110, 88), (118, 62),
    ),
    ((130, 56), (128, 26), (138, 4), (147, 30), (141, 59)),
    ((120, 152), (102, 140), (104, 120), (84, 112)),
)  # fmt: skip


def _twinkle(rows: str) -> Canvas:
    light = sketch(rows)
    return Canvas(6, 6).paste(light, 2 - light.width // 2, 2 - light.height // 2)


def _glow(step: int) -> Canvas:
    canvas = Canvas(72, 72)
    for radius, alpha in ((33, 12), (25, 26), (17, 46)):
        canvas.paint(canvas.ellipse(36, 36, radius + step), FIRE[4], alpha=alpha)
    return canvas


def _gloom() -> Canvas:
    """Return darkness with a hole in it for a light."""
    canvas = Canvas(1280, 720, fill=INK, alpha=244)
    for radius, alpha in ((104, 224), (90, 184), (76, 130), (62, 70), (48, 0)):
        canvas.paint(canvas.ellipse(640, 360, radius), INK, alpha=alpha)
    return canvas


def _night() -> Canvas:
    """Return the night sky. It has no stars, because those are actors in the scenes."""
    canvas, rng = gradient_sky(*_NIGHT, top=20, bottom=600, steps=7, height=640), Random(4)
    for x, y, width in ((70, 470, 90), (560, 440, 70), (330, 505, 120)):
        sky = canvas.colour_at(0, y - 12)
        draw_cloud(canvas, rng, x, y, width, mixes(sky, STONE[3], 0.05, 0.11, 0.2))
    return canvas


def _moon() -> Canvas:
    canvas = Canvas(64, 64)
    for radius, alpha in ((31, 10), (23, 22)):
        canvas.paint(canvas.ellipse(32, 32, radius), BLUE[4], alpha=alpha)
    canvas.bevel(canvas.ellipse(32, 32, 15), (EARTH[5], CREAM, WHITE), 3)
    for x, y, size in ((27, 28, 3.4), (36, 37, 2.6), (37, 26, 1.7), (27, 38, 1.5)):
        canvas.paint(canvas.ellipse(x, y, size), mix(CREAM, EARTH[5], 0.6))
    return canvas


def _constellation(step: int) -> Canvas:
    canvas = Canvas(180, 160)
    for stroke in _RABBIT:
        canvas.paint(canvas.line(*stroke), BLUE[3], alpha=150)
    canvas.paint(canvas.polygon(*_RABBIT[0]) & ~canvas.solid, BLUE[2], alpha=26)
    for number, (x, y) in enumerate(dict.fromkeys(point for stroke in _RABBIT for point in stroke)):
        is_bright = (number + step) % 3 == 0
        light = sketch(_BRIGHT_STAR if is_bright else ".z. zwz .z.")
        canvas.paste(light, int(x) - light.width // 2, int(y) - light.height // 2)
    return canvas


def _skyworks() -> Canvas:
    """Return the Skyworks as it looks from the Summit at dusk."""
    canvas, haze = Canvas(120, 96), VIOLET[1]
    marble = hazed((STONE[2], STONE[4], WHITE), haze, 0.45)
    brass = hazed(FIRE[2:], haze, 0.25)
    keel = canvas.polygon((20, 66), (100, 66), (84, 80), (70, 83), (61, 94), (50, 82), (34, 78))
    canvas.bevel(keel, hazed(STONE[:3], haze, 0.4), 8)
    for x, top, width in ((26, 48, 12), (82, 42, 12), (40, 36, 11), (70, 32, 10), (52, 18, 16)):
        tower = canvas.rect(x, top, width, 66 - top)
        canvas.bevel(tower, marble, 4, outline=mix(STONE[1], haze, 0.4))
        dome = canvas.dome(x + width / 2, top, width / 2 + 1, width * 0.6)
        canvas.bevel(dome | canvas.rect(x + width // 2, top - width, 1, width), brass, 3)
        windows = (canvas.x == x + width // 2 - 1) & np.isin((canvas.y - top) % 10, (4, 5, 6))
        canvas.paint(tower & windows, FIRE[4])
    for seed, x in enumerate((24, 96)):
        draw_cloud(canvas, Random(seed), x, 72, 34, hazed((STONE[3], CREAM, WHITE), haze, 0.35))
    return canvas


def sprites() -> Sprites:
    for step, rows in enumerate(_TWINKLES):
        yield f"twinkle/{step}", _twinkle(rows)
    for step in range(2):
        yield f"glow/{step}", _glow(step)
    for step in range(3):
        yield f"constellation/{step}", _constellation(step)
    # This translucent sheet turns a map into night when it is laid over it.
    yield "dusk", Canvas(640, 640, fill=mix(INK, BLUE[0], 0.35), alpha=112)
    yield from named_by_function("", _gloom, _night, _moon, _skyworks)
