"""The Skyworks' materials, and the shapes that its machines are made of."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, pi, sin, tau

import numpy as np

from ...toolkit.canvas import Canvas, Field, Mask, Point, grow, shift, shrink
from ...toolkit.palette import FIRE, WHITE, Colour, Ramp


def colours(codes: str) -> Ramp:
    return tuple((int(c[:2], 16), int(c[2:4], 16), int(c[4:], 16)) for c in codes.split())


MARBLE = colours("2e2b4f 5f5a8c 8a84b0 ada6c8 cfc7db ede4e4 fffdf4")
BRASS = colours("45283a 84512f bd8238 eab54e fff0a0")
VERDIGRIS = colours("1c4650 2a7478 46a89c 92dcc4")
IRON = colours("1e1833 2e2b4f 474a73 6a749b")
IVY = colours("1c4650 2b7560 4fa56a 98d67c")

# Brightness across something round that is lit from the left, from edge to edge.
_ROUND = (0.45, 0.8, 1.0, 0.8, 0.62, 0.5, 0.35, 0.15, 0.0, 0.15)


def noise(width: int, height: int, cell: int, seed: int, octaves: int = 3, squash: int = 1) -> Field:
    """Smooth noise from 0 to 1 that repeats both ways; `squash` flattens its lumps."""
    rng, total = np.random.default_rng(seed), np.zeros((height, width))
    for octave in range(octaves):
        across, down = max(1, (width << octave) // cell), max(1, (height * squash << octave) // cell)
        lattice = rng.random((down, across))
        for axis, (size, count) in enumerate(((height, down), (width, across))):
            at = np.arange(size) * count / size
            first, t = at.astype(int), np.expand_dims(at % 1, 1 - axis)
            t = t * t * (3 - 2 * t)
            lattice = lattice.take(first, axis) * (1 - t) + lattice.take((first + 1) % count, axis) * t
        total += lattice / 2**octave
    return np.asarray(total / (2 - 2.0 ** (1 - octaves)))


def tone(canvas: Canvas, mask: Mask, ramp: Sequence[Colour], light: Field, dither: float = 0) -> None:
    """Paint by brightness from 0 to 1, chequered over `dither` of a step where two colours meet."""
    level = light * (len(ramp) - 1) + ((canvas.x + canvas.y) % 2 - 0.5) * dither
    canvas.pixels[mask, :3] = np.array(ramp)[np.clip(np.round(level[mask]), 0, len(ramp) - 1).astype(int)]
    canvas.pixels[mask, 3] = 255


def tint(canvas: Canvas, mask: Mask, colour: Colour, amount: float | Field) -> None:
    """Move what is already painted toward a colour."""
    share = np.broadcast_to(amount, mask.shape)[mask][:, None]
    canvas.pixels[mask, :3] = np.round(canvas.pixels[mask, :3] * (1 - share) + np.array(colour) * share)


def turned(canvas: Canvas, mask: Mask, ramp: Sequence[Colour], *, lying: bool = False) -> None:
    """Shade a shape as if it were turned on a lathe: a column, a dome, or when `lying` a pipe."""
    axis = 0 if lying else 1
    across = (np.cumsum(mask, axis) - 0.5) / np.maximum(mask.sum(axis, keepdims=True), 1)
    tone(canvas, mask, ramp, np.interp(across, np.linspace(0, 1, len(_ROUND)), _ROUND))


def part(canvas: Canvas, mask: Mask, ramp: Ramp, *, lying: bool = False) -> None:
    """A turned shape, outlined in the ramp's first colour."""
    canvas.paint(grow(mask), ramp[0])
    turned(canvas, mask, ramp[1:], lying=lying)


def plate(canvas: Canvas, mask: Mask, ramp: Ramp) -> None:
    """A flat shape with a bevel, outlined in the ramp's first colour."""
    canvas.paint(grow(mask), ramp[0])
    canvas.bevel(mask, ramp[1:4])


def ball(canvas: Canvas, x: float, y: float, radius: float, ramp: Ramp) -> None:
    mask = canvas.ellipse(x, y, radius)
    canvas.paint(grow(mask), ramp[0])
    away = np.hypot(canvas.x + 0.5 - x + radius * 0.35, canvas.y + 0.5 - y + radius * 0.4)
    tone(canvas, mask, ramp[1:], 1.08 - away / (radius * 1.35))


def polar(canvas: Canvas, x: float, y: float) -> tuple[Field, Field]:
    """Each pixel's distance from a point, and its bearing in turns."""
    dx, dy = canvas.x + 0.5 - x, canvas.y + 0.5 - y
    if canvas.wrap:
        dx = (dx + canvas.width / 2) % canvas.width - canvas.width / 2
    return np.hypot(dx, dy), np.arctan2(dy, dx) / tau


def toward(x: float, y: float, reach: float, turns: float) -> Point:
    return x + reach * cos(turns * tau), y + reach * sin(turns * tau)


def ring(canvas: Canvas, x: float, y: float, radius: float, width: float) -> Mask:
    return canvas.ellipse(x, y, radius) & ~canvas.ellipse(x, y, radius - width)


def stroke(canvas: Canvas, radius: float, *points: Point) -> Mask:
    """A line of even thickness through the points."""
    mask = np.zeros((canvas.height, canvas.width), bool)
    for (ax, ay), (bx, by) in pairwise(points):
        px, py, dx, dy = canvas.x + 0.5 - ax, canvas.y + 0.5 - ay, bx - ax, by - ay
        along = np.clip((px * dx + py * dy) / (dx * dx + dy * dy or 1), 0, 1)
        mask |= (px - along * dx) ** 2 + (py - along * dy) ** 2 <= radius * radius
    return mask


def sag(a: Point, b: Point, drop: float) -> list[Point]:
    """The points of a rope that hangs between two others."""
    return [
        (a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t + drop * sin(t * pi))
        for t in np.linspace(0, 1, 13)
    ]


def arch(canvas: Canvas, x: float, top: float, radius: float, bottom: float) -> Mask:
    """A round-headed opening centred on `x`."""
    jambs = canvas.ellipse(x, top + radius, radius, 1e6) & (canvas.y >= top + radius)
    return np.asarray((canvas.ellipse(x, top + radius, radius) | jambs) & (canvas.y < bottom))


def gear(canvas: Canvas, x: float, y: float, radius: float, spokes: int = 6, turn: float = 0) -> Mask:
    """A cogwheel with square teeth. A `turn` of 1 brings each spoke to the next one's place."""
    away, bearing = polar(canvas, x, y)
    angle, tooth = bearing * spokes - turn, min(7.0, 1.6 + radius * 0.09)
    teeth = (angle * max(1, round(radius * tau / (tooth * 2.7) / spokes)) + 0.25) % 1 < 0.5
    wheel = away <= radius - tooth * ~teeth
    if radius < 10:
        return np.asarray(wheel & (away > radius * 0.25))
    off_spoke = abs((angle + 0.5) % 1 - 0.5) * tau / spokes * away > 0.7 + radius * 0.055
    return np.asarray(wheel & ~(off_spoke & (away > radius * 0.27) & (away < radius * 0.86 - tooth)))


def cog(
    canvas: Canvas, x: float, y: float, radius: float, ramp: Ramp, spokes: int = 6, turn: float = 0
) -> None:
    plate(canvas, gear(canvas, x, y, radius, spokes, turn), ramp)
    ball(canvas, x, y, max(1.5, radius * 0.13), ramp)


def star(canvas: Canvas, x: float, y: float, radius: float, turn: float = 0) -> Mask:
    points = (toward(x - 0.5, y - 0.5, radius * (1, 0.48)[i % 2], i / 10 - 0.25 + turn) for i in range(10))
    return canvas.polygon(*points)


def shining_star(canvas: Canvas, x: float, y: float, radius: float, turn: float = 0) -> None:
    shape = star(canvas, x, y, radius, turn)
    canvas.paint(shape, FIRE[3])
    canvas.paint(shape & shift(shape, 0, -1), FIRE[4])
    canvas.paint(shrink(shape) & canvas.ellipse(x, y, radius * 0.4), WHITE)


def cage(canvas: Canvas, x: float, top: float, radius: float, bottom: float, ramp: Ramp = BRASS) -> None:
    """A birdcage, drawn over whatever is in it."""
    dome = arch(canvas, x, top, radius, bottom)
    bars = dome & ~shrink(dome)
    inner = arch(canvas, x, top, radius * 0.45, bottom)
    canvas.paint(inner & ~shrink(inner), ramp[1])
    canvas.paint(bars, ramp[2])
    canvas.paint(bars & (canvas.x < x), ramp[3])
    part(canvas, canvas.rect(round(x - radius - 1), round(bottom - 1), round(2 * radius + 2), 2), ramp)
    ball(canvas, x, top - 1, 1.6, ramp)


def chain(canvas: Canvas, x: int, top: int, bottom: int, ramp: Ramp = BRASS) -> None:
    span = (canvas.y >= top) & (canvas.y < bottom)
    canvas.paint(span & (canvas.x == x) & (canvas.y % 4 != 1), ramp[1])
    canvas.paint(span & (abs(canvas.x - x) == 1) & (canvas.y % 4 < 3), ramp[2])


def bolt(start: Point, end: Point, seed: int, wander: float, joints: int = 8) -> list[Point]:
    """The points of a spark that jumps between two others."""
    path = np.linspace(start, end, joints + 1)
    path[1:-1] += np.random.default_rng(seed).uniform(-wander, wander, (joints - 1, 2))
    return [(x, y) for x, y in path]
