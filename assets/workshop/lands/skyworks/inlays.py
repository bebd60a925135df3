"""The niches, gears and pipes that are set into the Skyworks' deep ground, and the rocks under its islands."""

from itertools import pairwise
from math import ceil

from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.geometry import Mask, Point, grow, polar_point, shift, shrink
from ...toolkit.palette import BLUE, FIRE, INK, Ramp, hazed, mix
from .buildings import draw_crag
from .materials import BRASS, IRON, MARBLE, VERDIGRIS
from .parts import draw_ball, draw_cage, draw_cylinder, draw_gear, draw_plate, draw_star

FRAMES = 4
_DUSK = 70, 66, 130
_BRASS, _GREEN, _STONE = (hazed(ramp, _DUSK, 0.36) for ramp in (BRASS, VERDIGRIS, MARBLE[:5]))
_PIPES: dict[str, tuple[tuple[Point, ...], Ramp]] = {
    "a": (((9, 9), (60, 9), (60, 38), (118, 38)), _BRASS),
    "b": (((9, 9), (9, 44), (54, 44), (54, 70)), _GREEN),
    "c": (((9, 22), (40, 22), (40, 9), (86, 9)), _GREEN),
    "d": (((22, 9), (22, 40), (9, 40), (9, 86)), _BRASS),
    "e": (((9, 8), (86, 8)), _BRASS),
}
_KEEL_DEPTHS = {2: 2, 3: 3, 4: 3, 6: 4, 8: 5}  # maps a width to a depth, both in tiles


def _draw_recess(canvas: Canvas, opening: Mask) -> None:
    draw_plate(canvas, grow(opening, 3), _STONE)
    canvas.paint(opening, mix(INK, _DUSK, 0.2))
    canvas.paint(opening & shift(opening, 2, 3), mix(INK, _DUSK, 0.5))


def _niche(frame: int) -> Canvas:
    canvas = Canvas(32, 48)
    opening = canvas.arch(16, 5, 11, 43)
    _draw_recess(canvas, opening)
    for radius in (15, 11, 8):
        canvas.tint(opening & canvas.ellipse(16, 28, radius + frame % 2), FIRE[3], 0.14)
    draw_star(canvas, 16, 28 + (0, -1, 0, 1)[frame], 6)
    draw_cage(canvas, 16, top=14, radius=8, bottom=41, ramp=_BRASS)
    return canvas


def _gear_window(frame: int, width: int, height: int, *wheels: tuple[int, int, int]) -> Canvas:
    """Return gears that turn behind an opening. A wheel is (x, y, radius)."""
    canvas, inside = Canvas(width, height), Canvas(width, height)
    opening = canvas.stroke(height / 2 - 5, (height / 2, height / 2), (width - height / 2, height / 2))
    _draw_recess(canvas, opening)
    for index, (x, y, radius) in enumerate(wheels):
        draw_gear(inside, x, y, radius, (_BRASS, _GREEN)[index % 2], 6, frame / FRAMES * (-1) ** index)
    inside.tint(~shift(opening, 2, 3), INK, 0.45)
    inside.erase(~opening)
    return canvas.paste(inside)


def _draw_gauge(canvas: Canvas, x: float, y: float) -> None:
    draw_plate(canvas, canvas.ellipse(x, y, 7), _BRASS)
    canvas.paint(canvas.ellipse(x, y, 5), _STONE[4])
    canvas.paint(canvas.line((x, y), (x + 2, y - 3)), FIRE[0])


def _pipe(points: tuple[Point, ...], ramp: Ramp) -> Canvas:
    width, height = (ceil((max(side) + 8) / 16) * 16 for side in zip(*points, strict=True))
    canvas = Canvas(width, height)
    pipe = canvas.stroke(3, *points)
    canvas.paint(shift(grow(pipe), 1, 2), INK, alpha=70)
    draw_plate(canvas, pipe, ramp)
    for (ax, ay), (bx, by) in pairwise(points):
        x, y = round((ax + bx) / 2), round((ay + by) / 2)
        is_level = ay == by
        collar = canvas.rect(x - 1, y - 4, 3, 8) if is_level else canvas.rect(x - 4, y - 1, 8, 3)
        draw_cylinder(canvas, collar, _BRASS, lying=is_level)
    _draw_gauge(canvas, *points[0])
    draw_plate(canvas, canvas.ellipse(*points[-1], 6), _BRASS)
    draw_ball(canvas, *points[-1], 2.5, ramp)
    return canvas


def _medallion(*, moon: bool) -> Canvas:
    canvas = Canvas(32, 32)
    away, bearing = canvas.polar(16, 16)
    draw_plate(canvas, away < 14, _STONE)
    canvas.paint(away < 11.5, mix(BLUE[0], _DUSK, 0.6))
    crescent = (away < 9) & ~canvas.ellipse(20, 13, 7) | canvas.star(20, 13, 3)
    sun = away < 5 + 11 * abs(bearing * 8 % 1 - 0.5)
    canvas.bevel(crescent if moon else sun, _BRASS[2:])
    if not moon:
        canvas.paint(canvas.ring(16, 16, 5, 1), _BRASS[2])
    return canvas


def _chart() -> Canvas:
    """Return a constellation in brass wire."""
    canvas = Canvas(80, 48)
    points = (6, 14), (22, 7), (35, 15), (46, 25), (72, 21), (68, 40), (50, 41), (46, 25)
    canvas.paint(shift(canvas.line(*points), 0, 1), INK, alpha=70)
    canvas.paint(canvas.line(*points), _BRASS[2])
    for x, y in points:
        draw_plate(canvas, canvas.star(x + 0.5, y + 0.5, 4), _BRASS[1:])
    return canvas


def _keel(width: int) -> Canvas:
    """Return the rock that hangs under an island `width` tiles wide."""
    canvas = Canvas(width * 16, _KEEL_DEPTHS[width] * 16)
    ramp = hazed(MARBLE[:4], MARBLE[2], 0.4)
    rock = draw_crag(canvas, width * 8, 0, width * 8 - 2, canvas.height - 2, seed=width, ramp=ramp)
    canvas.tint(rock & (canvas.y < 3), MARBLE[0], 0.35)
    for turns in (0.16, 0.3, 0.39)[: width // 2]:
        x, y = polar_point(width * 8, 0, width * 4.5, turns)
        vein = canvas.line((x, y - 5), (x + 2, y - 1), (x, y + 2), (x + 1, y + 6))
        canvas.paint(shrink(rock) & vein, _BRASS[4])
    return canvas


def _propeller(frame: int) -> Canvas:
    """Return the propeller that keeps a small island up."""
    canvas, brass = Canvas(32, 32), hazed(BRASS, MARBLE[2], 0.35)
    canvas.paint(canvas.rect(15, 0, 2, 15), IRON[2])
    draw_cylinder(canvas, canvas.ellipse(16, 0, 7, 7), brass)
    canvas.paint(canvas.ellipse(16, 14, 14, 2), MARBLE[5], alpha=70)
    reach = (13, 9, 3, 9)[frame] / 2
    for side in (-1, 1):
        is_lit = side * (frame - 2) > 0
        canvas.paint(canvas.ellipse(16 + side * reach, 14, reach, 1.6), brass[3 if is_lit else 2])
    draw_ball(canvas, 16, 15, 1.6, brass)
    return canvas


def sprites() -> Sprites:
    for frame in range(FRAMES):
        yield f"inlay/star_{frame}", _niche(frame)
        yield f"inlay/gears_{frame}", _gear_window(frame, 96, 48, (26, 28, 21), (55, 15, 14), (78, 32, 17))
        yield f"inlay/wheel_{frame}", _gear_window(frame, 48, 48, (20, 21, 17), (39, 36, 10))
        yield f"keel/screw_{frame}", _propeller(frame)
    for name, (points, ramp) in _PIPES.items():
        yield f"inlay/pipe_{name}", _pipe(points, ramp)
    yield "inlay/sun", _medallion(moon=False)
    yield "inlay/moon", _medallion(moon=True)
    yield "inlay/chart", _chart()
    for width in _KEEL_DEPTHS:
        yield f"keel/rock{width}", _keel(width)
