"""The islands of the map. They are made of overlapping discs, drawn a layer at a time, so they take any shape."""

from collections.abc import Sequence
from math import tau
from random import Random
from typing import NamedTuple

import numpy as np

from ..toolkit.canvas import Canvas, Mask, Sprites, grow, shift, shrink
from ..toolkit.palette import BLUE, INK, WHITE, Ramp, mix

_DISCS = 3
_CLIFF = 15  # pixels high


class Ground(NamedTuple):
    top: Ramp  # edge, shade, body, light, highlight
    cliff: Ramp  # four, dark to light
    road: Ramp  # verge, body, light


def blot(canvas: Canvas, seed: int, x: float, y: float, rx: float, ry: float, rough: float = 0.05) -> Mask:
    """An ellipse with a wandering edge."""
    rng, dx, dy = Random(seed), (canvas.x + 0.5 - x) / rx, (canvas.y + 0.5 - y) / ry
    angle = np.arctan2(dy, dx)
    waves = sum(np.sin(angle * n + rng.random() * tau) * size for n, size in ((3, 1), (5, 0.8), (11, 0.5)))
    return np.asarray(np.hypot(dx, dy) <= 1 + rough * waves)


def dropped(mask: Mask, height: int) -> Mask:
    return np.asarray(np.any([shift(mask, 0, down) for down in range(height + 1)], axis=0))


def spread(mask: Mask, pixels: int) -> Mask:
    for step in range(pixels):
        mask = grow(mask) if step % 2 == 0 else mask | shift(mask, 1, 0) | shift(mask, -1, 0)
    return mask


def cliff(canvas: Canvas, top: Mask, height: int, ramp: Ramp, seed: int) -> None:
    """Buttresses of rock under a shape, crossed by a seam."""
    rng, face = Random(seed), dropped(top, height)
    canvas.paint(grow(face), ramp[0])
    x = 0
    while x < canvas.width:
        width, seam = rng.randint(4, 9), rng.randint(4, height - 3)
        pillar = face & canvas.rect(x, 0, width, canvas.height)
        canvas.paint(pillar, ramp[1])
        lit = pillar & (canvas.x < x + width - 2) & dropped(top, height - rng.randint(1, 4))
        canvas.paint(lit, ramp[2])
        canvas.paint(lit & (canvas.x < x + 2) & (canvas.x < canvas.width * 0.7), ramp[3])
        canvas.paint(pillar & shift(top, 0, seam) & ~dropped(top, seam - 1), ramp[1])
        x += width
    canvas.paint(dropped(top, 4), ramp[0])


def rim(canvas: Canvas, top: Mask, ramp: Ramp) -> None:
    fringe = dropped(top, 2) | dropped(top, 3) & (canvas.x % 5 < 3)
    canvas.paint(grow(top), ramp[0])
    canvas.paint(fringe, ramp[1])
    canvas.paint(top, ramp[4])


def _disc(number: int) -> tuple[Canvas, Mask]:
    canvas = Canvas(176, 160)
    return canvas, blot(canvas, number, 88, 80, 56, 42)


def _fleck(canvas: Canvas, rng: Random, inside: Mask, ramp: Ramp, count: int) -> None:
    for _ in range(count):
        x, y = rng.randrange(canvas.width), rng.randrange(canvas.height)
        mark = canvas.rect(x, y, 2, 1) | canvas.rect(x + 2, y - 1, rng.randint(1, 2), 1)
        canvas.paint(mark & inside, rng.choice(ramp))


def _patch(number: int, ground: Ground) -> Canvas:
    canvas, (_, shade, body, light, _) = Canvas(72, 44), ground.top
    colour = (mix(body, shade, 0.5), mix(body, light, 0.6), mix(body, shade, 0.25), light)[number % 4]
    shape = blot(canvas, 40 + number, 36, 22, 27 - number % 4 * 3, 15 - number % 4 * 2, 0.11)
    canvas.paint(shrink(shape) | grow(shape) & ((canvas.x + canvas.y) % 2 == 0), colour)
    _fleck(canvas, Random(number), shape, (body,), 26)
    return canvas


def _dab(rx: float, ry: float, ramp: Ramp) -> Canvas:
    canvas = Canvas(14, 12)
    canvas.bevel(canvas.ellipse(7, 6, rx, ry), ramp)
    return canvas


def sprites(ground: Ground) -> Sprites:
    for number in range(_DISCS):
        canvas, top = _disc(number)
        cliff(canvas, top, _CLIFF, ground.cliff, number)
        yield f"cliff_{number}", canvas
        canvas, top = _disc(number)
        rim(canvas, top, ground.top)
        yield f"rim_{number}", canvas
        canvas, top = _disc(number)
        canvas.paint(shrink(top), ground.top[3])
        yield f"verge_{number}", canvas
        canvas, top = _disc(number)
        inner = ~spread(~top, 5)
        canvas.paint(inner | grow(inner) & ((canvas.x + canvas.y) % 2 == 0), ground.top[2])
        _fleck(canvas, Random(number), inner, (ground.top[1], ground.top[3]), 190)
        yield f"ground_{number}", canvas
    for number in range(8):
        yield f"patch_{number}", _patch(number, ground)
    verge, body, light = ground.road
    yield "road_edge", _dab(6, 5, (verge,) * 3)
    yield "road", _dab(5, 3.6, (body,) * 3)
    yield "grit", _dab(1.5, 1, (mix(body, verge, 0.45), light, light))
    yield "stepping_stone", _dab(2.6, 2, (mix(body, verge, 0.45), body, light)).outline(verge)


def shores() -> Sprites:
    """The water around a disc, which is the same for every land."""
    for number in range(_DISCS):
        for name, reach, colour in (("deeps", 20, mix(BLUE[1], BLUE[2], 0.35)), ("shoal", 10, BLUE[2])):
            canvas, top = _disc(number)
            water = spread(dropped(top, _CLIFF), reach)
            canvas.paint(water | spread(water, 3) & ((canvas.x + canvas.y) % 2 == 0), colour)
            yield f"{name}_{number}", canvas
        for step in range(2):
            canvas, top = _disc(number)
            foot = dropped(top, _CLIFF)
            ripple = spread(foot, 6 + 2 * step) & ~spread(foot, 5 + 2 * step)
            canvas.paint(ripple & ((canvas.x + 2 * canvas.y + 5 * step) % 17 < 11), BLUE[3])
            canvas.paint(spread(foot, 3 + step), mix(WHITE, BLUE[3], 0.3))
            yield f"surf{step}_{number}", canvas


def numbered(**groups: Sequence[Canvas]) -> Sprites:
    for name, group in groups.items():
        for number, canvas in enumerate(group):
            yield f"{name}_{number}", canvas


def grounded(thing: Canvas, reach: float = 0.42) -> Canvas:
    """With a shadow at its foot, which darkens whatever ground it stands on."""
    canvas = Canvas(thing.width + 4, thing.height + 2)
    shadow = canvas.ellipse(canvas.width / 2 + 1, canvas.height - 3, thing.width * reach, 3)
    canvas.pixels[shadow] = (*INK, 60)
    return canvas.paste(thing, 2, 0)
