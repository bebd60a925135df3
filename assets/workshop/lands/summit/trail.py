"""The set pieces of the Summit's first four levels: the ferry balloon, vents, the great saw and signs of the Magpie."""

from math import tau

import numpy as np

from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.palette import BLUE, CREAM, EARTH, FIRE, INK, PINK, STONE, VIOLET, WHITE, mix
from ...toolkit.sheets import named_by_function, numbered
from .snow import SNOW, draw_snowdrift

_SAW_FRAMES, _SAW_TEETH = 4, 14


def _ferry(frame: int) -> Canvas:
    """Return a balloon with a deck on top. Its ropes end at the bottom edge, where the basket hangs."""
    canvas = Canvas(96, 144)
    for x, foot in ((28, 3), (40, 16), (55, 79), (67, 92)):
        canvas.paint(canvas.line((x, 82), (foot, 143)), EARTH[2])
    for x in (6, 20, 75, 89):
        canvas.bevel(canvas.rect(x - 1, 4, 3, 30), EARTH[1:4])
    with canvas.outlined(mix(FIRE[0], STONE[1], 0.6)) as bag:
        down = bag.y - 5
        half = np.where(
            down < 64, 46 * np.sqrt(np.maximum(1 - ((down - 39) / 40) ** 2, 0)), 36 - (down - 64) * 0.95
        )
        across = (bag.x - 47.5) / np.maximum(half, 0.1)
        cloth, gore = (np.abs(across) < 1) & (down < 90), np.arcsin(across.clip(-1, 1)) * 2.9 + 0.5
        belt = np.abs(down - 50 - 4 * np.sqrt(1 - across.clip(-1, 1) ** 2) + np.abs(gore % 1 - 0.5) * 8) < 4
        # Red is the colour of the burrs that it flies through, so its stripes are blue.
        for part, colour in (
            (cloth, CREAM),
            (gore % 2 < 1, BLUE[1]),
            (belt, FIRE[3]),
            (down > 84, EARTH[2]),
        ):
            bag.paint(cloth & part, colour)
            bag.paint(cloth & part & bag.ellipse(31, 30, 14, 15), mix(colour, FIRE[4], 0.3))
            bag.paint(cloth & part & ~bag.ellipse(36, 40, 47, 50), mix(colour, VIOLET[0], 0.3))
    canvas.bevel(canvas.ellipse(48, 100, 3, 4 + frame * 2), FIRE[2:])
    canvas.bevel(canvas.rect(44, 105, 8, 4), STONE[1:4], outline=INK)
    canvas.paint(canvas.line((19, 105), (44, 107)) | canvas.line((52, 107), (76, 105)), EARTH[2])
    canvas.bevel(canvas.rect(1, 1, 94, 5), EARTH[2:5], outline=INK)
    canvas.paint(canvas.rect(1, 2, 94, 4) & (canvas.x % 16 == 0), EARTH[1])
    return canvas


def _basket() -> Canvas:
    canvas = Canvas(96, 16)
    wicker = canvas.polygon((2, 2), (93, 2), (86, 14), (9, 14))
    canvas.paint(wicker, EARTH[2])
    canvas.paint(wicker & ((canvas.x // 3 + canvas.y // 2) % 2 == 0), EARTH[3])
    canvas.bevel(canvas.rect(1, 1, 94, 4), EARTH[2:5])
    for x in (16, 48, 79):
        canvas.bevel(canvas.ellipse(x, 10, 3.5, 4), (EARTH[3], EARTH[4], CREAM), outline=EARTH[1])
    return canvas.outline(INK)


def _vent(frame: int) -> Canvas:
    """Return a ring of stones round a warm hole, with a wisp of steam."""
    canvas = Canvas(48, 32)
    for wisp, x in enumerate((19, 29, 24)):
        rise = (frame * 2 + wisp * 8) % 24
        canvas.paint(canvas.ellipse(x + rise % 3, 24 - rise * 0.8, 2 + rise / 9), WHITE, 190 - rise * 7)
    canvas.paint(canvas.ellipse(24, 31, 17, 6), FIRE[2])
    canvas.paint(canvas.ellipse(24, 31, 11, 4), FIRE[4])
    for x, radius in ((10, 7), (38, 7), (4, 3.5), (44, 3.5), (18, 3), (30, 3), (24, 2)):
        canvas.bevel(canvas.ellipse(x, 31, radius * 0.9, radius), STONE[1:4], outline=STONE[0])
    return canvas


def _great_saw(frame: int) -> Canvas:
    canvas = Canvas(80, 80)
    dx, dy = canvas.x - 39.5, canvas.y - 39.5
    radius, turn = np.hypot(dx, dy), np.arctan2(dy, dx) / tau - frame / _SAW_FRAMES / _SAW_TEETH
    tooth = turn * _SAW_TEETH % 1
    blade = radius < 30 + 9 * tooth
    canvas.bevel(blade, (STONE[2], STONE[4], WHITE), 2)
    canvas.paint(blade & (radius > 33), PINK)
    canvas.paint(blade & (radius > 35), FIRE[1])
    canvas.paint((radius < 27) & (radius > 12), STONE[3])
    canvas.paint((radius < 25) & (radius > 16) & ((tooth + radius / 18) % 1 < 0.3), STONE[1])
    canvas.bevel(radius < 11, FIRE[:3], 2, outline=INK)
    canvas.bevel(radius < 4, STONE[2:5], outline=INK)
    return canvas.outline(INK)


def _quill() -> Canvas:
    """Return one of the Magpie's feathers, stuck in the snow."""
    canvas = Canvas(16, 32)
    vane = canvas.limb(((6, 24, 1.5), (8, 14, 3.5), (12, 3, 1)))
    canvas.bevel(vane, (INK, mix(INK, BLUE[0], 0.5), BLUE[1]))
    canvas.paint(vane & (canvas.y < 10), SNOW[2])
    canvas.paint(canvas.line((5, 31), (7, 18), (10, 8)), STONE[3])
    canvas.outline(INK)
    draw_snowdrift(canvas, 6, width=12, height=3)
    return canvas


def _watcher(frame: int) -> Canvas:
    """Return the Magpie from afar, dark against the sky, with a glint on its crown."""
    canvas, dark, beat = Canvas(48, 40), mix(INK, VIOLET[0], 0.35), (-17, -7, 12, 2)[frame]
    canvas.paint(canvas.limb(((2, 27, 1), (17, 22, 2.5), (26, 21, 5), (35, 17, 3.6))), dark)
    canvas.paint(canvas.polygon((37, 15), (45, 18), (37, 19)), dark)
    canvas.paint(canvas.ellipse(28, 24, 4, 2), mix(dark, WHITE, 0.5))
    tips = [(24 - i * 2.5, 20 + beat * (1 - i * 0.08 - i % 2 * 0.16)) for i in range(6)]
    canvas.paint(canvas.polygon((31, 20), (31, 20 + beat * 0.55), *tips, (20, 21)), dark)
    canvas.paint(canvas.polygon((32, 13), (32, 9), (34, 11), (35, 8), (36, 11), (38, 9), (38, 13)), FIRE[3])
    canvas.dot(36, 16, FIRE[4])
    return canvas


def sprites() -> Sprites:
    yield from numbered("sights/ferry", map(_ferry, range(2)))
    yield from numbered("sights/vent", map(_vent, range(4)))
    yield from numbered("sights/great_saw", map(_great_saw, range(_SAW_FRAMES)))
    yield from numbered("sights/watcher", map(_watcher, range(4)))
    yield from named_by_function("sights/", _basket, _quill)
