"""Helpers for points and offsets. On a canvas y runs down, so a positive angle turns clockwise."""

from math import cos, sin, tau

from .masks import Field

Point = tuple[float, float]
Disc = tuple[float, float, float]  # x, y and radius


def polar_point(x: float, y: float, distance: float, turns: float) -> Point:
    """Return the point at a distance from (x, y), in a direction given in whole turns from the right."""
    return x + distance * cos(turns * tau), y + distance * sin(turns * tau)


def wrapped(offset: Field, period: int) -> Field:
    """Return the shortest offsets in a picture that repeats every `period` pixels."""
    return (offset + period / 2) % period - period / 2


def along_and_across(dx: Field, dy: Field, angle: float) -> tuple[Field, Field]:
    """Split offsets into their parts along and across a direction, which is in radians."""
    return dx * cos(angle) + dy * sin(angle), dy * cos(angle) - dx * sin(angle)
