"""What the story's scenes show beyond the game's own frames: the little star, the night and its lights."""

from itertools import pairwise
from random import Random

import numpy as np

from ..toolkit.canvas import Canvas, Point, Sprites, grow, sketch
from ..toolkit.palette import BLUE, CREAM, EARTH, FIRE, INK, STONE, VIOLET, WHITE, mix
from ..toolkit.scenery import cloud, fade

_STAR = """
    .......z....... ......zzy...... ......zwy...... .....zzzyy..... zzzzzzzyyyyyyyy .zzwzyyyyyyyyo.
    ..zzyyyyyyyyo.. ...yyyyyyyyo... ...yyyyyyyyo... ...yyyyyyyyo... ..yyyyyyyyyyo.. ..yyyyo.oyyyo..
    .yyoo.....oooo. .oo.........oo.
"""
_FACES = {
    "idle": (*["..k...k.. ..k...k.. .p..q..p."] * 11, "......... .kk...kk. .p..q..p."),
    "dazed": (".k.....k. ..k...k.. .k.....k. ....q....",),
    "glad": ("..k...k.. .k.k.k.k. p...q...p ...qqq...",),
    "afraid": (
        "..wk.wk.. ..kk.kk.. .N....... ....qq... ....qq...",
        "..kw.kw.. ..kk.kk.. ......... .N..qq...",
    ),
}
_TWINKLES = (
    "w",
    "w",
    "w",
    ".O. OwO .O.",
    "..N.. ..P.. NPwPN ..P.. ..N..",
    ".O. OwO .O.",
    "w",
    "P",
    "O",
    "P",
    "O",
)
_NIGHT = (
    mix(INK, BLUE[0], 0.12),
    mix(INK, BLUE[0], 0.4),
    mix(BLUE[0], VIOLET[0], 0.35),
    mix(BLUE[1], VIOLET[1], 0.6),
)
# A rabbit who sits and looks up to the right: his outline, then his far ear.
_RABBIT: tuple[tuple[Point, ...], ...] = (
    (
        (118, 62), (96, 34), (88, 6), (112, 22), (130, 56), (152, 62), (168, 82), (152, 98), (138, 104),
        (140, 130), (156, 152), (120, 152), (60, 152), (42, 136), (24, 140), (16, 124), (30, 112), (42, 118),
        (58, 94), (84, 84), (110, 88), (118, 62),
    ),
    ((130, 56), (128, 26), (138, 4), (147, 30), (141, 59)),
    ((120, 152), (102, 140), (104, 120), (84, 112)),
)  # fmt: skip


def _star(face: str) -> Canvas:
    return Canvas(18, 18).paste(sketch(_STAR), 1, 2).paste(sketch(face), 4, 8).outline(FIRE[0])


def _twinkle(rows: str) -> Canvas:
    light = sketch(rows)
    return Canvas(6, 6).paste(light, 2 - light.width // 2, 2 - light.height // 2)


def _glow(step: int) -> Canvas:
    canvas = Canvas(72, 72)
    for radius, alpha in ((33, 12), (25, 26), (17, 46)):
        canvas.pixels[canvas.ellipse(36, 36, radius + step)] = (*FIRE[4], alpha)
    return canvas


def _gloom() -> Canvas:
    """Darkness, with a hole in it for a light."""
    canvas = Canvas(1280, 720)
    canvas.pixels[:] = (*INK, 244)
    for radius, alpha in ((104, 224), (90, 184), (76, 130), (62, 70), (48, 0)):
        canvas.pixels[canvas.ellipse(640, 360, radius)] = (*INK, alpha)
    return canvas


def _night() -> Canvas:
    """Without stars, which are the scenes' actors."""
    canvas, rng = Canvas(640, 640, wrap=True), Random(4)
    canvas.paint(canvas.y >= 0, _NIGHT[0])
    fade(canvas, canvas.y >= 0, _NIGHT, 20, 600, steps=7)
    for x, y, width in ((70, 470, 90), (560, 440, 70), (330, 505, 120)):
        sky = tuple(canvas.pixels[y - 12, 0, :3].tolist())
        cloud(canvas, rng, x, y, width, tuple(mix(sky, STONE[3], amount) for amount in (0.05, 0.11, 0.2)))
    return canvas


def _dusk() -> Canvas:
    """Laid over a map, it makes night of it."""
    canvas = Canvas(640, 640)
    canvas.pixels[:] = (*mix(INK, BLUE[0], 0.35), 112)
    return canvas


def _moon() -> Canvas:
    canvas = Canvas(64, 64)
    for radius, alpha in ((31, 10), (23, 22)):
        canvas.pixels[canvas.ellipse(32, 32, radius)] = (*BLUE[4], alpha)
    canvas.bevel(canvas.ellipse(32, 32, 15), (EARTH[5], CREAM, WHITE), 3)
    for x, y, size in ((27, 28, 3.4), (36, 37, 2.6), (37, 26, 1.7), (27, 38, 1.5)):
        canvas.paint(canvas.ellipse(x, y, size), mix(CREAM, EARTH[5], 0.6))
    return canvas


def _constellation(step: int) -> Canvas:
    canvas = Canvas(180, 160)
    for stroke in _RABBIT:
        for a, b in pairwise(stroke):
            canvas.pixels[canvas.line(a, b)] = (*BLUE[3], 150)
    canvas.pixels[canvas.polygon(*_RABBIT[0]) & ~canvas.solid] = (*BLUE[2], 26)
    for number, (x, y) in enumerate(dict.fromkeys(point for stroke in _RABBIT for point in stroke)):
        is_bright = (number + step) % 3 == 0
        light = sketch(
            "...y... ...z... ..zwz.. yzwwwzy ..zwz.. ...z... ...y..." if is_bright else ".z. zwz .z."
        )
        canvas.paste(light, int(x) - light.width // 2, int(y) - light.height // 2)
    return canvas


def _far_skyworks() -> Canvas:
    """As it looks from the Summit, at dusk."""
    canvas, haze = Canvas(120, 96), VIOLET[1]
    marble = [mix(it, haze, 0.45) for it in (STONE[2], STONE[4], WHITE)]
    brass = [mix(it, haze, 0.25) for it in FIRE[2:]]
    keel = canvas.polygon((20, 66), (100, 66), (84, 80), (70, 83), (61, 94), (50, 82), (34, 78))
    canvas.bevel(keel, [mix(it, haze, 0.4) for it in STONE[:3]], 8)
    for x, top, width in ((26, 48, 12), (82, 42, 12), (40, 36, 11), (70, 32, 10), (52, 18, 16)):
        tower = canvas.rect(x, top, width, 66 - top)
        canvas.paint(grow(tower), mix(STONE[1], haze, 0.4))
        canvas.bevel(tower, marble, 4)
        dome = canvas.ellipse(x + width / 2, top, width / 2 + 1, width * 0.6) & (canvas.y < top)
        canvas.bevel(dome | canvas.rect(x + width // 2, top - width, 1, width), brass, 3)
        canvas.paint(
            tower & (canvas.x == x + width // 2 - 1) & np.isin((canvas.y - top) % 10, (4, 5, 6)), FIRE[4]
        )
    for number, (x, width) in enumerate(((24, 34), (96, 34))):
        cloud(
            canvas,
            Random(number),
            x,
            72,
            width,
            tuple(mix(it, haze, 0.35) for it in (STONE[3], CREAM, WHITE)),
        )
    return canvas


def sprites() -> Sprites:
    for pose, faces in _FACES.items():
        for step, face in enumerate(faces):
            yield f"star/{pose}_{step}", _star(face)
    for step, rows in enumerate(_TWINKLES):
        yield f"twinkle/{step}", _twinkle(rows)
    for step in range(2):
        yield f"glow/{step}", _glow(step)
    for step in range(3):
        yield f"constellation/{step}", _constellation(step)
    yield "dusk", _dusk()
    yield from (("gloom", _gloom()), ("night", _night()), ("moon", _moon()), ("skyworks", _far_skyworks()))
