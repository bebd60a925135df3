"""The landforms and buildings that the overworld's lands have in common, each in its own colours."""

from random import Random

import numpy as np

from ..toolkit.canvas import Canvas, sketch
from ..toolkit.geometry import Field, grow, shift, shrink
from ..toolkit.palette import EARTH, FIRE, INK, Ramp
from .islands import IslandStyle, blob, draw_cliff, draw_rim, with_shadow


def peak(seed: int, width: int, height: int, rock: Ramp, cap: Ramp = ()) -> Canvas:
    """Return a mountain. `rock` is four colours, and `cap` is the (shade, light) of its snow, if it has any."""
    canvas, rng = Canvas(width, height), Random(seed)

    def wander(step: float) -> Field:
        steps = np.repeat([rng.uniform(-step, step) for _ in range(height // 4 + 1)], 4)
        return np.asarray(np.cumsum(steps)[canvas.y])

    across, down = canvas.x + 0.5 - width / 2, canvas.y - 1
    half = down * (width / 2 - 5) / (height - 12) + 1
    foot = canvas.y < height - 2 - 9 * (2 * across / width) ** 2 - abs((canvas.x + seed) % 14 - 7) * 0.6
    body = (down >= 0) & (across > -half - wander(0.4)) & (across < half + wander(0.4)) & foot
    body &= (canvas.x > 0) & (canvas.x < width - 1)
    lit = across < wander(0.8) + down * 0.1
    gully = np.zeros_like(lit)
    for slope in (-0.68, -0.32, 0.38, 0.7):
        line, start = half * slope + wander(0.45), rng.uniform(0.2, 0.5) * height
        gully |= (across > line) & (across < line + (down - start) * 0.16)
    for zone, colour in ((~lit, rock[1]), (~lit & gully, rock[2]), (lit, rock[3]), (lit & gully, rock[2])):
        canvas.paint(body & zone, colour)
    if cap:
        snow_line = height * 0.42 + abs((canvas.x + seed) % 10 - 5) * 1.3 + 3 * np.sin(canvas.x / 5)
        snowy = body & (down < snow_line)
        canvas.paint(snowy, cap[0])
        canvas.paint(snowy & lit & ~gully, cap[1])
    # The foot has no outline, so that the mountain grows out of the ground.
    canvas.paint(grow(body) & ~body & shift(foot, 0, -2), rock[0])
    return canvas


def mesa(seed: int, style: IslandStyle, *on_top: Canvas) -> Canvas:
    """Return a flat-topped hill, with up to three pictures standing on it."""
    canvas = Canvas(76, 72)
    top = blob(canvas, seed, 38, 37, 31, 14, rough=0.06)
    draw_cliff(canvas, top, 16, style.cliff, seed)
    draw_rim(canvas, top, style.top)
    canvas.paint(shrink(top), style.top[3])
    canvas.paint(blob(canvas, seed + 1, 40, 38, 21, 8, rough=0.12), style.top[2])
    for picture, (x, y) in zip(on_top, ((46, 36), (26, 41), (52, 45)), strict=False):
        opaque = picture.copy()
        opaque.erase(opaque.pixels[..., 3] < 255)
        canvas.paste(opaque, x - picture.width // 2, y - picture.height)
    return canvas


def pool(seed: int, bank: Ramp, water: Ramp) -> Canvas:
    """Return a pool. `bank` is (shade, light) and `water` is (deep, body, shallow, glint)."""
    canvas, rng = Canvas(48, 26), Random(seed)
    shape = blob(canvas, seed, 24, 13, 19, 9, rough=0.09)
    canvas.paint(grow(shape), bank[1])
    canvas.paint(shape, bank[0])
    surface = shape & shift(shape, 0, 3)
    canvas.paint(surface, water[2])
    canvas.paint(surface & shift(shrink(surface), 0, -1), water[1])
    canvas.paint(surface & ~shift(surface, 0, 1), water[0])
    for _ in range(7):
        canvas.paint(canvas.rect(rng.randint(10, 34), rng.randint(9, 19), 3, 1) & shrink(surface), water[3])
    return canvas


def boulder(ramp: Ramp) -> Canvas:
    canvas = Canvas(18, 13)
    canvas.bevel(canvas.polygon((2, 11), (2, 6), (6, 2), (10, 2), (13, 7), (12, 11)), ramp[1:], 3)
    canvas.bevel(canvas.ellipse(13.5, 9.5, 3.5, 2.6), ramp[1:])
    return with_shadow(canvas.outline(ramp[0]))


def house(walls: Ramp, roof: Ramp) -> Canvas:
    canvas = Canvas(32, 28)
    canvas.bevel(canvas.rect(4, 14, 24, 13), walls, 4)
    canvas.paint(canvas.rect(4, 14, 24, 13) & (canvas.y % 3 == 1) & (canvas.x % 9 > 1), walls[0])
    tiles = canvas.polygon((6, 5), (25, 5), (30, 15), (1, 15))
    canvas.bevel(tiles, roof, 2)
    canvas.paint(shrink(tiles) & (canvas.y % 3 == 2) & ((canvas.x + canvas.y) % 5 > 1), roof[0])
    canvas.paste(sketch("3333 .21. .21. .21. .21."), 19, 2)
    canvas.paste(sketch(".BBB. BDCCB BDCCB BDCyB BDCCB BDCCB BDCCB BDCCB"), 8, 19)
    canvas.paste(sketch("BBBBBBB BzzBzyB ByyByoB BBBBBBB"), 17, 19)
    return with_shadow(canvas.outline(EARTH[0]), reach=0.5)


def pennant(step: int) -> Canvas:
    canvas = Canvas(14, 18)
    wave = np.round(np.sin(canvas.x * 0.7 - step * np.pi / 2) * canvas.x / 9)
    cloth = (canvas.x >= 2) & (canvas.x < 12) & (abs(canvas.y - 5.5 - wave) < 4.2 - canvas.x * 0.28)
    canvas.bevel(cloth, FIRE[:3])
    canvas.paint(canvas.rect(1, 1, 1, 16), EARTH[5])
    return canvas.outline(INK)
