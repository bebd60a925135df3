"""The geometry of ground: Tiled's shapes and a tile's picture as polygons, and where that picture is drawn."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil, floor
from typing import NamedTuple

import numpy as np

from atlas_core import FLIP_DIAGONAL, FLIP_X, FLIP_Y, MapObject, SpriteFrame, Tile
from game.campaigns.level.maps import rotated
from game.kinds.tiles import HAIR, rectangle
from game.sim.shapes import Outline, Point

_CURVE_POINTS = 48


class TileTransform(NamedTuple):
    """How a tile's picture is stretched and flipped into a box."""

    size: tuple[int, int]  # of the picture
    scale: Point
    middle: Point  # where the picture's middle lands, from the top left of the box
    flips: int  # the flip bits of a gid

    def place(self, x: float, y: float) -> Point:
        """Return where a point of the picture lands, from the top left of the box."""
        x, y = (x - self.size[0] / 2) * self.scale[0], (y - self.size[1] / 2) * self.scale[1]
        if self.flips & FLIP_DIAGONAL:
            x, y = y, x
        x, y = -x if self.flips & FLIP_X else x, -y if self.flips & FLIP_Y else y
        return self.middle[0] + x, self.middle[1] + y


def as_drawn(tile: Tile, gid: int, width: float, height: float) -> TileTransform:
    """Return the transform with which Tiled draws a tile into a box of this size."""
    size, tileset = tile.frame.source_size, tile.tileset
    scale = width / size[0], height / size[1]
    if tileset.fill_mode == "preserve-aspect-fit":
        scale = min(scale), min(scale)
    shift = (height - width) / 2 if gid & FLIP_DIAGONAL else 0  # an oblong tile keeps its bottom left corner
    x, y = width / 2 + tileset.offset[0] * scale[0], height / 2 + tileset.offset[1] * scale[1]
    return TileTransform(size, scale, (x + shift, y + shift), gid)


def fitted_to_cell(gid: int, width: int, height: int) -> TileTransform:
    """Return the transform of a tile that fills exactly one cell, whatever the size of its picture."""
    flips = gid if width == height else gid & ~FLIP_DIAGONAL
    return TileTransform((width, height), (1, 1), (width / 2, height / 2), flips)


def has_outline(item: MapObject) -> bool:
    return item.text is None and item.shape != "point" and bool(item.points or item.width or item.height)


def outline_of(item: MapObject) -> Outline:
    """Return an object's polygon, measured from its position and before its rotation."""
    width, height = item.width, item.height
    if item.points:
        return item.points
    if item.shape not in ("ellipse", "capsule"):
        return rectangle(0, 0, width, height)
    # A capsule is a circle, with its halves drawn apart.
    across, down = (width, height) if item.shape == "ellipse" else (min(width, height),) * 2
    points = []
    for step in range(_CURVE_POINTS):
        x, y = rotated(0.5, 0, (step + 0.5) * 360 / _CURVE_POINTS)
        left, top = width - across if x > 0 else 0, height - down if y > 0 else 0
        points.append((left + (x + 0.5) * across, top + (y + 0.5) * down))
    return points


def solid_polygons(outline: Outline, is_line: bool) -> Iterator[Outline]:
    """Yield polygons that cover some pixels. A line or a very thin shape becomes strokes one pixel thick."""
    xs, ys = zip(*outline, strict=True)
    is_thin = min(max(xs) - min(xs), max(ys) - min(ys)) < 1
    if not is_line and not is_thin:
        yield outline
        return
    for (x0, y0), (x1, y1) in pairwise(outline):
        right, down = (0, 1) if abs(x1 - x0) >= abs(y1 - y0) else (1, 0)
        yield [(x0, y0), (x1, y1), (x1 + right, y1 + down), (x0 + right, y0 + down)]


def trace_outline(picture: SpriteFrame) -> Outline:
    """Guess a foreign tile's outline: a box or a slope, in quarters of the tile so that grass does not snag."""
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
