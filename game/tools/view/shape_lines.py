"""A map's shapes as straight lines. A point is x + iy in the map's world space, before its layer's shift."""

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
_PATCH_CELLS = 12  # a side
_PATCHES_KEPT = 2048  # of a layer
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
    """Outlines as arrays, so that those in view are found without a loop."""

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

    def meeting(self, area: Area) -> NDArray[np.bool_]:
        across = (self.right >= area.left) & (self.left <= area.right)
        meets: NDArray[np.bool_] = across & (self.top >= area.bottom) & (self.bottom <= area.top)
        return meets

    def lines_of(self, chosen: NDArray[np.bool_]) -> Points:
        return self.lines[np.repeat(chosen, self.line_counts)]

    def middles_of(self, chosen: NDArray[np.bool_]) -> Points:
        x, y = self.left[chosen] + self.right[chosen], self.bottom[chosen] + self.top[chosen]
        return np.asarray((x + 1j * y) / 2, complex)


def drawn_shapes(view: MapView, layer: ObjectLayer) -> Shapes:
    """The layer's visible objects, but for tiles and texts."""
    items = [it for it in layer.objects if it.visible and it.shape not in ("tile", "text")]
    if not items:
        return Shapes([])
    # Every orientation places objects linearly, so three points tell how.
    origin, right, down = (
        complex(*view.object_to_world(replace(items[0], x=x, y=y))) for x, y in ((0, 0), (1, 0), (0, 1))
    )
    right, down = right - origin, down - origin

    def placed(item: MapObject) -> Outline:
        pivot, turn = origin + item.x * right + item.y * down, rect(1, -radians(item.rotation))
        points = [pivot + (it.real * right + it.imag * down) * turn for it in _own_points(item)]
        return Outline(points, item.shape != "polyline", item.name or item.class_name)

    return Shapes(map(placed, items))


def _own_points(item: MapObject) -> list[complex]:
    """From its position, in Tiled's pixels."""
    return [complex(*point) for point in outline_of(item)] if has_outline(item) else [0j]


def collision_shapes(view: MapView, layer: Layer, area: Area | None = None) -> Shapes:
    """Those of the layer's tiles or tile objects that reach into an area, or all."""
    left, bottom, right, top = area or (-_EVERYWHERE, -_EVERYWHERE, _EVERYWHERE, _EVERYWHERE)
    offset = complex(layer.offset[0], -layer.offset[1])
    found = view.collision_shapes(
        left + offset.real, bottom + offset.imag, right - left, top - bottom, [layer]
    )
    return Shapes(
        Outline([complex(*point) - offset for point in it.points], it.source.shape != "polyline")
        for it in found
        if it.object is None or it.object.visible
    )


@dataclass
class Allowance:
    """What is left of a frame's time for reading."""

    seconds: float


class CellShapes:
    """The collision shapes of a tile layer, read a patch at a time as they come into view."""

    def __init__(self, view: MapView, layer: TileLayer) -> None:
        self._view, self._layer, tilemap = view, layer, view.tilemap
        self._patch_size = _PATCH_CELLS * tilemap.tile_width, _PATCH_CELLS * tilemap.tile_height
        self._patches: dict[tuple[int, int], Shapes] = {}
        tiles = (tilemap.tile(gid) for gid in layer.cells.distinct().tolist())
        sides = [max(tile.frame.source_size) for tile in tiles if tile and tile.shapes]
        self.any = bool(sides)
        left, bottom, width, height = view.bounds
        reach = max(sides, default=0) + max(self._patch_size)  # a tile and its shapes may overhang the map
        self._bounds = Area(left - reach, bottom - reach, left + width + reach, bottom + height + reach)

    def near(self, area: Area, allowance: Allowance) -> Iterator[Shapes]:
        """Once the allowance is spent, unread patches wait for another call."""
        width, height = self._patch_size
        left, bottom = max(area.left, self._bounds.left), max(area.bottom, self._bounds.bottom)
        right, top = min(area.right, self._bounds.right), min(area.top, self._bounds.top)
        columns = range(floor(left / width), floor(right / width) + 1)
        rows = range(floor(bottom / height), floor(top / height) + 1)
        if len(self._patches) > max(_PATCHES_KEPT, 2 * len(columns) * len(rows)):
            self._patches = {it: self._patches[it] for it in product(columns, rows) if it in self._patches}
        for column, row in product(columns, rows):
            if (column, row) not in self._patches and allowance.seconds > 0:
                started = perf_counter()
                # A pixel more, or a line that lies between two patches would be in neither.
                patch = Area(column * width - 1, row * height - 1, (column + 1) * width, (row + 1) * height)
                self._patches[column, row] = collision_shapes(self._view, self._layer, patch)
                allowance.seconds -= perf_counter() - started
            if (shapes := self._patches.get((column, row))) and len(shapes.lines):
                yield shapes
