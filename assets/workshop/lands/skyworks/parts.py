"""The parts that the Skyworks' machines and buildings are made of: cylinders, balls, gears, cages and chains."""

from collections.abc import Sequence
from math import pi, sin, tau

import numpy as np

from ...toolkit.canvas import Canvas
from ...toolkit.geometry import Mask, Point, grow, shift, shrink
from ...toolkit.palette import FIRE, WHITE, Colour, Ramp
from .materials import BRASS, MARBLE, PALE_MARBLE

# This is the brightness from edge to edge of something round that is lit from the left.
_CYLINDER_LIGHT = (0.45, 0.8, 1.0, 0.8, 0.62, 0.5, 0.35, 0.15, 0.0, 0.15)


def shade_cylinder(canvas: Canvas, mask: Mask, ramp: Sequence[Colour], *, lying: bool = False) -> None:
    """Shade a shape as if it were turned on a lathe: upright like a column, or `lying` like a pipe."""
    axis = 0 if lying else 1
    across = (np.cumsum(mask, axis) - 0.5) / np.maximum(mask.sum(axis, keepdims=True), 1)
    canvas.shade(mask, ramp, np.interp(across, np.linspace(0, 1, len(_CYLINDER_LIGHT)), _CYLINDER_LIGHT))


def draw_cylinder(canvas: Canvas, mask: Mask, ramp: Ramp, *, lying: bool = False) -> None:
    """Draw a shape with round shading, outlined in the ramp's first colour."""
    canvas.paint(grow(mask), ramp[0])
    shade_cylinder(canvas, mask, ramp[1:], lying=lying)


def draw_plate(canvas: Canvas, mask: Mask, ramp: Ramp) -> None:
    """Draw a flat shape with a bevel, outlined in the ramp's first colour."""
    canvas.bevel(mask, ramp[1:4], outline=ramp[0])


def draw_ball(canvas: Canvas, x: float, y: float, radius: float, ramp: Ramp) -> None:
    mask = canvas.ellipse(x, y, radius)
    canvas.paint(grow(mask), ramp[0])
    away = np.hypot(canvas.x + 0.5 - x + radius * 0.35, canvas.y + 0.5 - y + radius * 0.4)
    canvas.shade(mask, ramp[1:], 1.08 - away / (radius * 1.35))


def rope_points(start: Point, end: Point, drop: float) -> list[Point]:
    """Return the points of a rope whose middle hangs `drop` pixels below the straight line."""
    x, y = start
    dx, dy = end[0] - start[0], end[1] - start[1]
    return [(x + dx * along, y + dy * along + drop * sin(along * pi)) for along in np.linspace(0, 1, 13)]


def gear_mask(canvas: Canvas, x: float, y: float, radius: float, spokes: int = 6, turn: float = 0) -> Mask:
    """Return a gear with square teeth. A `turn` of 1 brings each spoke to the next one's place."""
    away, bearing = canvas.polar(x, y)
    angle, tooth = bearing * spokes - turn, min(7.0, 1.6 + radius * 0.09)
    teeth = (angle * max(1, round(radius * tau / (tooth * 2.7) / spokes)) + 0.25) % 1 < 0.5
    wheel = away <= np.where(teeth, radius, radius - tooth)
    if radius < 10:
        return np.asarray(wheel & (away > radius * 0.25))
    off_spoke = abs((angle + 0.5) % 1 - 0.5) * tau / spokes * away > 0.7 + radius * 0.055
    return np.asarray(wheel & ~(off_spoke & (away > radius * 0.27) & (away < radius * 0.86 - tooth)))


def draw_gear(
    canvas: Canvas, x: float, y: float, radius: float, ramp: Ramp, spokes: int = 6, turn: float = 0
) -> None:
    draw_plate(canvas, gear_mask(canvas, x, y, radius, spokes, turn), ramp)
    draw_ball(canvas, x, y, max(1.5, radius * 0.13), ramp)


def draw_star(canvas: Canvas, x: float, y: float, radius: float, turn: float = 0) -> None:
    shape = canvas.star(x, y, radius, turn)
    canvas.paint(shape, FIRE[3])
    canvas.paint(shape & shift(shape, 0, -1), FIRE[4])
    canvas.paint(shrink(shape) & canvas.ellipse(x, y, radius * 0.4), WHITE)


def draw_cage(canvas: Canvas, x: float, top: float, radius: float, bottom: float, ramp: Ramp = BRASS) -> None:
    """Draw a birdcage over whatever is in it."""
    dome = canvas.arch(x, top, radius, bottom)
    bars = dome & ~shrink(dome)
    inner = canvas.arch(x, top, radius * 0.45, bottom)
    canvas.paint(inner & ~shrink(inner), ramp[1])
    canvas.paint(bars, ramp[2])
    canvas.paint(bars & (canvas.x < x), ramp[3])
    floor = canvas.rect(round(x - radius - 1), round(bottom - 1), round(2 * radius + 2), 2)
    draw_cylinder(canvas, floor, ramp)
    draw_ball(canvas, x, top - 1, 1.6, ramp)


def draw_chain(canvas: Canvas, x: int, top: int, bottom: int, ramp: Ramp = BRASS) -> None:
    span = (canvas.y >= top) & (canvas.y < bottom)
    canvas.paint(span & (canvas.x == x) & (canvas.y % 4 != 1), ramp[1])
    canvas.paint(span & (abs(canvas.x - x) == 1) & (canvas.y % 4 < 3), ramp[2])


def spark_points(start: Point, end: Point, seed: int, wander: float, joints: int = 8) -> list[Point]:
    """Return the points of a spark that jumps from `start` to `end`, straying by up to `wander` pixels."""
    path = np.linspace(start, end, joints + 1)
    path[1:-1] += np.random.default_rng(seed).uniform(-wander, wander, (joints - 1, 2))
    return [(x, y) for x, y in path]


def draw_plinth(canvas: Canvas, x: int, half: int, height: int) -> None:
    """Draw a plinth on the canvas's bottom edge. `half` is half its width."""
    top = canvas.height - height
    draw_cylinder(canvas, canvas.rect(x - half + 1, top, 2 * half - 2, height), PALE_MARBLE)
    for y in (top, canvas.height - 2):
        draw_cylinder(canvas, canvas.rect(x - half, y, 2 * half, 2), PALE_MARBLE)


def draw_column(canvas: Canvas, x: int, top: int, half: int) -> None:
    shaft = canvas.rect(x - half, top, 2 * half, canvas.height)
    draw_cylinder(canvas, shaft, PALE_MARBLE)
    canvas.tint(shrink(shaft) & ((canvas.x - x) % 3 == 1), MARBLE[1], 0.22)
    draw_cylinder(canvas, canvas.rect(x - half - 2, canvas.height - 3, 2 * half + 4, 3), PALE_MARBLE)


def meridian(canvas: Canvas, x: float, y: float, rx: float, ry: float, width: float = 1) -> Mask:
    """Return a pair of ribs that run from pole to pole of a dome or a globe, `rx` each side of its middle."""
    return canvas.ellipse(x, y, rx, ry) & ~canvas.ellipse(x, y, rx - width, ry + 1)
