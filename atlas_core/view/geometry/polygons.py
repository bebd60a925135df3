"""Cutting polygons and lines by straight edges."""

from collections.abc import Sequence
from itertools import pairwise

from atlas_core.frames.frame import Point


def clipped(points: Sequence[Point], per_x: float, per_y: float, constant: float) -> list[Point]:
    """Return the part of a polygon, or of a line of two points, where per_x × x + per_y × y + constant ≥ 0."""
    kept = []
    for (x0, y0), (x1, y1) in pairwise([*points, *points[:1]]):
        here, there = per_x * x0 + per_y * y0 + constant, per_x * x1 + per_y * y1 + constant
        if here >= 0:
            kept.append((x0, y0))
        if (here >= 0) != (there >= 0):
            share = here / (here - there)
            kept.append((x0 + (x1 - x0) * share, y0 + (y1 - y0) * share))
    return kept


def encloses(points: Sequence[Point], x: float, y: float) -> bool:
    """Return whether a point is inside a polygon, by the even-odd rule."""
    inside = False
    for (x0, y0), (x1, y1) in pairwise([*points, *points[:1]]):
        if (y0 > y) != (y1 > y) and x0 + (x1 - x0) * (y - y0) / (y1 - y0) > x:
            inside = not inside
    return inside
