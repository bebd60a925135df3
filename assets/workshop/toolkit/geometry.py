"""Points, offsets and masks. On a canvas y runs down, so a positive angle turns clockwise.

A mask is an array of booleans that says which pixels a shape covers. Combine masks with &, | and ~.
"""

from collections.abc import Iterable
from math import cos, sin, tau

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Field = NDArray[np.float64]  # a number for each pixel, or for each column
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


def union(masks: Iterable[Mask]) -> Mask:
    return np.asarray(np.any(list(masks), axis=0))


def shift(mask: Mask, dx: int, dy: int) -> Mask:
    """Move a mask right and down. Edges repeat, so a shape that runs off the canvas gets no rim there."""
    height, width = mask.shape
    rows = np.clip(np.arange(height) - dy, 0, height - 1)
    return mask[rows][:, np.clip(np.arange(width) - dx, 0, width - 1)]


def grow(mask: Mask, pixels: int = 1) -> Mask:
    """Extend a mask up, down, left and right, which leaves its corners cut."""
    for _ in range(pixels):
        mask = mask | shift(mask, 1, 0) | shift(mask, -1, 0) | shift(mask, 0, 1) | shift(mask, 0, -1)
    return mask


def shrink(mask: Mask, pixels: int = 1) -> Mask:
    return ~grow(~mask, pixels)


def round_corners(mask: Mask, pixels: int = 1) -> Mask:
    return grow(shrink(mask, pixels), pixels)
