"""The outline of a foreign tile that has no collision shape, judged from its picture."""

from math import ceil, floor

import numpy as np

from atlas_core import SpriteFrame
from game.kinds.base.tiles import HAIR, rectangle
from game.sim.shapes import Outline


def trace_outline(picture: SpriteFrame) -> Outline:
    """Return a box or a straight slope, rounded to quarters of the tile so that grass and corners do not snag."""
    width, height = picture.source_size
    opaque = picture.read()[..., 3] >= 128
    rows, columns = np.flatnonzero(opaque.any(axis=1)), np.flatnonzero(opaque.any(axis=0))
    if not len(rows):
        return rectangle(0, 0, width, height)
    left, right = _round_outward(columns[0], columns[-1] + 1, width)
    top, bottom = _round_outward(rows[0], rows[-1] + 1, height)
    # The height of the surface in three columns tells a slope from a box.
    sampled = opaque[:, [width // 4, width // 2, width * 3 // 4]]
    first, middle, last = (sampled.argmax(axis=0) / height).tolist()
    is_straight = abs(first + last - 2 * middle) <= 1 / 8
    is_sloped = abs(last - first) >= 3 / 16
    if not (sampled.any(axis=0).all() and is_straight and is_sloped):
        return rectangle(left, top, right, bottom)
    ends = middle - (last - first), middle + (last - first)
    start, end = (min(max(round(share * 4) / 4, 0) * height, bottom) - HAIR for share in ends)
    return [(0, start), (width, end), (width, bottom), (0, bottom)]


def _round_outward(first: int, stop: int, side: int) -> tuple[float, float]:
    """Widen a span of pixels to whole quarters of the side."""
    return floor(4 * first / side) * side / 4, ceil(4 * stop / side) * side / 4
