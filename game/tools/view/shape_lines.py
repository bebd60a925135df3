"""Turning a map's shapes into straight lines.

A point is the complex number x + iy in the map's world space, before its layer's shift.
"""

from cmath import rect
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import floor, radians
from time import perf_counter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from atlas_core import Layer, MapObject, MapView, ObjectLayer, TileLayer
from game.campaigns.level.ground.outlines import has_outline, outline_of

Points = NDArray[np.complex128]
_PATCH_CELLS = 12  # a patch is a square of cells whose shapes are read together
_MAX_CACHED_PATCHES = 2048  # for each layer
_EVERYWHERE = 1e12


class Area(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float


class Outline(NamedTuple):
    points: Sequence[complex]
    closed: bool
    caption: str = ""


class Shapes:
    """Outlines as arrays, so that those in view are found without a loop. `extent` is each one's longer side."""

    def __init__(self, outlines: Iterable[Outline]) -> None:
        self.captions, counts = [], []
        corners: list[complex] = []
        for points, closed, caption in outlines:
            path = [*points, points[0]] if closed or len(points) == 1 else points
            self.captions.append(caption)
            counts.append(len(path))
            corners += path
        flat, lengths = np.array(corners, np.complex128), np.array(counts, np.int64)
        ends = np.cumsum(lengths)
        firsts = np.delete(np.arange(len(flat)), ends - 1)
        self.lines: Points = np.stack([flat[firsts], flat[firsts + 1]], axis=1)
        self.line_counts = lengths - 1
        self.has_caption = np.array(list(map(bool, self.captions)), bool)
        self.left, self.bottom, self.right, self.top = (
            pick.reduceat(axis, ends - lengths)
            for pick in (np.minimum, np.maximum)
            for axis in (flat.real, flat.imag)
        )
        self.extent = np.maximum(self.right - self.left, self.top - self.bottom)

    def overlapping(self, area: Area) -> NDArray[np.bool_]:
        across = (self.right >= area.left) & (self.left <= area.right)
        meets: NDArray[np.bool_] = across & (self.top >= area.bottom) & (self.bottom <= area.top)
        return meets

    def lines_of(self, chosen: NDArray[np.bool_]) -> Points:
        return self.lines[np.repeat(chosen, self.line_counts)]

    def centers_of(self, chosen: NDArray[np.bool_]) -> Points:
        x, y = self.left[chosen] + self.right[chosen], self.bottom[chosen] + self.top[chosen]
        return np.asarray((x + 1j * y) / 2, complex)


def drawn_shapes(view: MapView, layer: ObjectLayer) -> Shapes:
    """Return the outlines of the layer's visible objects, except tiles and texts."""
    items = [item for item in layer.objects if item.visible and item.shape not in ("tile", "text")]
    if not items:
        return Shapes([])
    # Every orientation places objects linearly, so three points tell how.
    origin, right, down = (
        complex(*view.object_to_world(replace(items[0], x=x, y=y))) for x, y in ((0, 0), (1, 0), (0, 1))
    )
    right, down = right - origin, down - origin

    def placed(item: MapObject) -> Outline:
        pivot = origin + item.x * right + item.y * down
        turn = rect(1, -radians(item.rotation))
        from_pivot = outline_of(item) if has_outline(item) else [(0, 0)]
        points = [pivot + (x * right + y * down) * turn for x, y in from_pivot]
        return Outline(points, item.shape != "polyline", item.name or item.class_name)

    return Shapes(map(placed, items))


def collision_shapes(view: MapView, layer: Layer, area: Area | None = None) -> Shapes:
    """Return the collision shapes of the layer's tiles or tile objects: all, or those that reach an area."""
    left, bottom, right, top = area or (-_EVERYWHERE, -_EVERYWHERE, _EVERYWHERE, _EVERYWHERE)
    offset = complex(layer.offset[0], -layer.offset[1])
    x, y = left + offset.real, bottom + offset.imag
    found = view.collision_shapes(x, y, right - left, top - bottom, [layer])
    return Shapes(
        Outline([complex(*point) - offset for point in shape.points], shape.source.shape != "polyline")
        for shape in found
        if shape.object is None or shape.object.visible
    )


@dataclass
class TimeBudget:
    """The seconds that are left in this frame for reading shapes."""

    seconds: float


class CellShapes:
    """The collision shapes of a tile layer, read a patch at a time as they come into view."""

    def __init__(self, view: MapView, layer: TileLayer) -> None:
        self._view, self._layer = view, layer
        tilemap = view.tilemap
        self._patch_size = _PATCH_CELLS * tilemap.tile_width, _PATCH_CELLS * tilemap.tile_height
        self._patches: dict[tuple[int, int], Shapes] = {}
        tiles = (tilemap.tile(gid) for gid in layer.cells.distinct().tolist())
        sides = [max(tile.frame.source_size) for tile in tiles if tile and tile.shapes]
        self.has_shapes = bool(sides)
        left, bottom, width, height = view.bounds
        reach = max(sides, default=0) + max(self._patch_size)  # a tile and its shapes may overhang the map
        self._bounds = Area(left - reach, bottom - reach, left + width + reach, bottom + height + reach)

    def near(self, area: Area, budget: TimeBudget) -> Iterator[Shapes]:
        """Yield the patches that touch the area. Once the budget is spent, unread ones wait for another call."""
        width, height = self._patch_size
        left, bottom = max(area.left, self._bounds.left), max(area.bottom, self._bounds.bottom)
        right, top = min(area.right, self._bounds.right), min(area.top, self._bounds.top)
        columns = range(floor(left / width), floor(right / width) + 1)
        rows = range(floor(bottom / height), floor(top / height) + 1)
        if len(self._patches) > max(_MAX_CACHED_PATCHES, 2 * len(columns) * len(rows)):
            self._patches = {
                key: self._patches[key] for key in product(columns, rows) if key in self._patches
            }
        for column, row in product(columns, rows):
            if (column, row) not in self._patches and budget.seconds > 0:
                started = perf_counter()
                # The patch is a pixel larger, or a line that lies between two patches would be in neither.
                patch = Area(column * width - 1, row * height - 1, (column + 1) * width, (row + 1) * height)
                self._patches[column, row] = collision_shapes(self._view, self._layer, patch)
                budget.seconds -= perf_counter() - started
            if (shapes := self._patches.get((column, row))) and len(shapes.lines):
                yield shapes
