"""The overworld's islands are made of overlapping discs, drawn one layer at a time, so they can take any shape."""

from collections.abc import Iterable
from math import tau
from random import Random
from typing import NamedTuple

import numpy as np

from ..toolkit.canvas import Canvas, Sprites
from ..toolkit.geometry import Mask, grow, shift, shrink, union
from ..toolkit.palette import BLUE, INK, WHITE, Colour, Ramp, mix
from ..toolkit.sheets import numbered

DEEP_WATER = mix(BLUE[1], BLUE[2], 0.35)
SURF = mix(WHITE, BLUE[3], 0.3)
_DISC_VARIANTS = 3
_CLIFF_HEIGHT = 15  # in pixels
_RISE = 104  # pixels from one land's height to the next, as in game/menus/overworld/layout.py


class IslandStyle(NamedTuple):
    top: Ramp  # edge, shade, body, light, highlight
    cliff: Ramp  # four colours, from dark to light
    road: Ramp  # verge, body, light


def blob(canvas: Canvas, seed: int, x: float, y: float, rx: float, ry: float, rough: float = 0.05) -> Mask:
    """Return an ellipse with a wandering edge."""
    rng, dx, dy = Random(seed), (canvas.x + 0.5 - x) / rx, (canvas.y + 0.5 - y) / ry
    angle = np.arctan2(dy, dx)
    waves = sum(np.sin(angle * n + rng.random() * tau) * size for n, size in ((3, 1), (5, 0.8), (11, 0.5)))
    return np.asarray(np.hypot(dx, dy) <= 1 + rough * waves)


def extruded(mask: Mask, height: int) -> Mask:
    """Return a shape together with everything up to `height` pixels beneath it."""
    return union(shift(mask, 0, down) for down in range(height + 1))


def widened(mask: Mask, pixels: int) -> Mask:
    """Return a mask grown by `pixels` to each side, and by half as many up and down."""
    for step in range(pixels):
        mask = grow(mask) if step % 2 == 0 else mask | shift(mask, 1, 0) | shift(mask, -1, 0)
    return mask


def draw_cliff(canvas: Canvas, top: Mask, height: int, ramp: Ramp, seed: int) -> None:
    """Draw buttresses of rock under a shape, each crossed by a seam."""
    rng, face = Random(seed), extruded(top, height)
    canvas.paint(grow(face), ramp[0])
    x = 0
    while x < canvas.width:
        width, seam = rng.randint(4, 9), rng.randint(4, height - 3)
        pillar = face & canvas.rect(x, 0, width, canvas.height)
        canvas.paint(pillar, ramp[1])
        lit = pillar & (canvas.x < x + width - 2) & extruded(top, height - rng.randint(1, 4))
        canvas.paint(lit, ramp[2])
        canvas.paint(lit & (canvas.x < x + 2) & (canvas.x < canvas.width * 0.7), ramp[3])
        canvas.paint(pillar & shift(top, 0, seam) & ~extruded(top, seam - 1), ramp[1])
        x += width
    canvas.paint(extruded(top, 4), ramp[0])


def undersides(rx: int, ry: int, ramp: Ramp) -> Sprites:
    """Yield the `wall` that holds an oval one land's height up, and the `keel` that hangs under one in the sky.

    The middle of the oval is at the middle of each picture.
    """
    for name in ("wall", "keel"):
        canvas, rng = Canvas(2 * rx + 8, 2 * (ry + _RISE + 16)), Random(rx)
        middle_x, middle_y = canvas.width // 2, canvas.height // 2
        top = canvas.ellipse(middle_x, middle_y, rx, ry)
        x = middle_x - rx
        while x < middle_x + rx:
            width, across = rng.randint(6, 12), (x + 4 - middle_x) / rx
            depth = (
                _RISE + 12
                if name == "wall"
                else round(14 + rx * 1.1 * (1 - abs(across)) * rng.uniform(0.7, 1))
            )
            column = canvas.rect(x, 0, width, canvas.height)
            pillar = extruded(top, depth) & column
            if name == "keel":
                pillar &= canvas.y < np.nonzero(pillar)[0].max() - 1.5 * abs(canvas.x - x - width / 2 + 0.5)
            # The light comes from the west, so the eastern pillars are a shade darker.
            shade, body, light = ramp[1:] if across < 0.35 else (mix(ramp[0], ramp[1], 0.5), *ramp[1:3])
            canvas.paint(pillar, shade)
            lit = pillar & (canvas.x < x + width - 2)
            canvas.paint(lit, mix(shade, body, rng.uniform(0.45, 1)))
            canvas.paint(lit & (canvas.x == x), mix(body, light, 0.5))
            for seam in range(rng.randint(16, 34), depth, rng.randint(22, 36)):
                ledge = pillar & shift(top, 0, seam) & ~extruded(top, seam - 2)
                canvas.paint(ledge, shade)
                canvas.paint(lit & shift(ledge, 0, 2) & ~shift(ledge, 0, 1), light)
            x += width
        canvas.outline(ramp[0]).erase(canvas.y < middle_y)
        yield name, canvas


def draw_rim(canvas: Canvas, top: Mask, ramp: Ramp) -> None:
    """Draw the outline and the overhanging fringe of an island's top."""
    fringe = extruded(top, 2) | extruded(top, 3) & (canvas.x % 5 < 3)
    canvas.paint(grow(top), ramp[0])
    canvas.paint(fringe, ramp[1])
    canvas.paint(top, ramp[4])


def _disc(number: int) -> tuple[Canvas, Mask]:
    canvas = Canvas(176, 160)
    return canvas, blob(canvas, number, 88, 80, 56, 42)


def _draw_flecks(canvas: Canvas, rng: Random, inside: Mask, ramp: Ramp, count: int) -> None:
    for _ in range(count):
        x, y = rng.randrange(canvas.width), rng.randrange(canvas.height)
        mark = canvas.rect(x, y, 2, 1) | canvas.rect(x + 2, y - 1, rng.randint(1, 2), 1)
        canvas.paint(mark & inside, rng.choice(ramp))


def _patch(number: int, style: IslandStyle) -> Canvas:
    canvas = Canvas(72, 44)
    _, shade, body, light, _ = style.top
    colour = (mix(body, shade, 0.5), mix(body, light, 0.6), mix(body, shade, 0.25), light)[number % 4]
    shape = blob(canvas, 40 + number, 36, 22, 27 - number % 4 * 3, 15 - number % 4 * 2, rough=0.11)
    canvas.paint(shrink(shape) | grow(shape) & canvas.checker, colour)
    _draw_flecks(canvas, Random(number), shape, (body,), 26)
    return canvas


def _dab(rx: float, ry: float, ramp: Ramp) -> Canvas:
    canvas = Canvas(14, 12)
    canvas.bevel(canvas.ellipse(7, 6, rx, ry), ramp)
    return canvas


def draw_shallows(canvas: Canvas, foot: Mask, reach: int, colour: Colour) -> Canvas:
    """Draw a band of water with a dithered edge round the foot of a cliff."""
    water = widened(foot, reach)
    canvas.paint(water | widened(water, 3) & canvas.checker, colour)
    return canvas


def sprites(style: IslandStyle) -> Sprites:
    for number in range(_DISC_VARIANTS):
        canvas, top = _disc(number)
        draw_cliff(canvas, top, _CLIFF_HEIGHT, style.cliff, number)
        yield f"cliff_{number}", canvas
        canvas, top = _disc(number)
        draw_rim(canvas, top, style.top)
        yield f"rim_{number}", canvas
        canvas, top = _disc(number)
        canvas.paint(shrink(top), style.top[3])
        yield f"verge_{number}", canvas
        canvas, top = _disc(number)
        inner = ~widened(~top, 5)
        canvas.paint(inner | grow(inner) & canvas.checker, style.top[2])
        _draw_flecks(canvas, Random(number), inner, (style.top[1], style.top[3]), 190)
        yield f"ground_{number}", canvas
    yield from undersides(53, 39, style.cliff)
    for number in range(8):
        yield f"patch_{number}", _patch(number, style)
    verge, body, light = style.road
    yield "road_edge", _dab(6, 5, (verge,) * 3)
    yield "road", _dab(5, 3.6, (body,) * 3)
    yield "grit", _dab(1.5, 1, (mix(body, verge, 0.45), light, light))
    yield "stepping_stone", _dab(2.6, 2, (mix(body, verge, 0.45), body, light)).outline(verge)


def shores() -> Sprites:
    """Yield the water round each disc, which is the same for every land."""
    for number in range(_DISC_VARIANTS):
        for name, reach, colour in (("deeps", 20, DEEP_WATER), ("shoal", 10, BLUE[2])):
            canvas, top = _disc(number)
            yield f"{name}_{number}", draw_shallows(canvas, extruded(top, _CLIFF_HEIGHT), reach, colour)
        for step in range(2):
            canvas, top = _disc(number)
            foot = extruded(top, _CLIFF_HEIGHT)
            ripple = widened(foot, 6 + 2 * step) & ~widened(foot, 5 + 2 * step)
            canvas.paint(ripple & ((canvas.x + 2 * canvas.y + 5 * step) % 17 < 11), BLUE[3])
            canvas.paint(widened(foot, 3 + step), SURF)
            yield f"surf{step}_{number}", canvas


def scenery(**groups: Iterable[Canvas]) -> Sprites:
    """Number the pictures of each group that the game places on an island, such as `prop` or `landmark`."""
    for name, pictures in groups.items():
        yield from numbered(name, pictures)


def with_shadow(picture: Canvas, reach: float = 0.42) -> Canvas:
    """Return the picture with a translucent shadow at its foot, which darkens whatever ground it stands on."""
    canvas = Canvas(picture.width + 4, picture.height + 2)
    shadow = canvas.ellipse(canvas.width / 2 + 1, canvas.height - 3, picture.width * reach, 3)
    canvas.paint(shadow, INK, alpha=60)
    return canvas.paste(picture, 2, 0)
