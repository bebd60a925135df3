"""Finding where the shapes from Tiled's Collision Editor lie in the world.

While a shape is being placed, its points are complex numbers x + yj, with y down.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import cos, sin, tau

import numpy as np

from atlas_core.frames.frame import Point
from atlas_core.tiled.model import GID_MASK, Layer, MapObject, ObjectLayer, Tile, TileLayer, store_of
from atlas_core.view.geometry.map_camera import MapPlacement
from atlas_core.view.geometry.orientations.base import Orientation
from atlas_core.view.geometry.polygons import clipped, encloses
from atlas_core.view.geometry.screen_box import ScreenBox
from atlas_core.view.geometry.tile_placement import TileLook, cell_look, placement, turn

_CURVE_POINTS = 16
_GRAZE = 1e-6  # pixels; a shape that only touches a rectangle does not overlap it
_Outlines = list[tuple[MapObject, list[complex]]]


@dataclass(frozen=True, kw_only=True)
class CollisionShape:
    """One shape of one tile, placed in the map, as `MapView.collision_shapes` returns it."""

    points: tuple[Point, ...]
    """Its outline in world space, with flips and offsets applied. An ellipse has 16 points, and a point has one."""
    source: MapObject
    """The object as it is drawn in Tiled's Collision Editor, with its `shape`, `name`, `class_name` and `properties`.
    """
    tile: Tile
    """The tile that has the shape."""
    layer: Layer
    """The layer that the tile is on."""
    cell: tuple[int, int] | None
    """The tile's column and row, if it is on a tile layer."""
    object: MapObject | None
    """The tile object, if it is on an object layer."""

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """The left, bottom, width and height of the outline."""
        box = ScreenBox.bounding(self.points)
        # World space has y up, so the box's `top`, its least y, is the bottom.
        return box.left, box.top, box.width, box.height


class ShapeFinder:
    """Finds the shapes in a region. Make a new one whenever the map's tiles or geometry change."""

    def __init__(self, orientation: Orientation) -> None:
        self.orientation = orientation
        self._by_gid: dict[int, _Outlines] = {}
        self._reach = ScreenBox(0, 0, 0, 0)  # what those outlines cover, relative to their anchors
        self._examined_count: dict[object, int] = {}  # how many gids of each layer have been examined

    def find(self, layer: Layer, region: ScreenBox, place: MapPlacement) -> Iterator[CollisionShape]:
        """Yield the shapes that overlap a region of screen space, for a map at this place in the world."""
        region = region.moved(-layer.offset[0], -layer.offset[1])
        to_world = complex(layer.offset[0] - place.x, layer.offset[1] - place.y)
        for tile, anchor, outlines, cell, item in self._candidates(layer, region):
            for source, outline in outlines:
                points = [point + anchor for point in outline]
                if _overlaps(points, source.shape != "polyline", region):
                    placed = (point + to_world for point in points)
                    world = tuple((point.real, -point.imag + 0.0) for point in placed)  # + 0.0 avoids -0.0
                    yield CollisionShape(
                        points=world, source=source, tile=tile, layer=layer, cell=cell, object=item
                    )

    def _candidates(
        self, layer: Layer, region: ScreenBox
    ) -> Iterator[tuple[Tile, complex, _Outlines, tuple[int, int] | None, MapObject | None]]:
        """Yield each tile that may reach the region, with its anchor, its outlines, and its cell or object."""
        orientation = self.orientation
        if isinstance(layer, ObjectLayer):
            for item in layer.objects:
                if item.tile and item.tile.shapes:
                    size = item.width, item.height
                    look = TileLook(item.tile, item.gid, size, item.alignment, item.rotation)
                    anchor = complex(*orientation.pixel_to_screen(item.x, item.y))
                    yield item.tile, anchor, _outlines(look, orientation.turns_by_60), None, item
        elif isinstance(layer, TileLayer):
            self._add_new_gids(layer)
            box = orientation.cells_anchored_in(region.anchors_reaching(self._reach.grown(1)))
            columns, rows, gids = store_of(layer.cells).occupied(box)
            x, y = orientation.anchors(columns, rows)
            cells = zip(columns.tolist(), rows.tolist(), strict=True)
            for cell, gid, anchor in zip(cells, gids.tolist(), (x + 1j * y).tolist(), strict=True):
                if outlines := self._by_gid.get(gid):
                    yield orientation.tilemap.tiles[gid & GID_MASK], anchor, outlines, cell, None

    def _add_new_gids(self, layer: TileLayer) -> None:
        store, tilemap = store_of(layer.cells), self.orientation.tilemap
        for gid in store.gids_seen[self._examined_count.get(store, 0) :]:
            if (tile := tilemap.tile(gid)) and tile.shapes and gid not in self._by_gid:
                outlines = _outlines(cell_look(tilemap, gid), self.orientation.turns_by_60)
                self._by_gid[gid] = outlines
                points = [(point.real, point.imag) for _, outline in outlines for point in outline]
                self._reach = ScreenBox.bounding([*self._reach.corners, *points])
        self._examined_count[store] = len(store.gids_seen)


def _outlines(look: TileLook, turns_by_60: bool) -> _Outlines:
    """Return a tile's outlines relative to its anchor, flipped, turned and stretched with its picture."""
    corner, right, down = placement(look, look.tile.frame, turns_by_60)
    return [
        (shape, [corner + point.real * right + point.imag * down for point in _on_tile(shape, look.tile)])
        for shape in look.tile.shapes
    ]


def _on_tile(shape: MapObject, tile: Tile) -> list[complex]:
    def projected(point: complex) -> complex:
        if (grid := tile.tileset.isometric_grid) is None:
            return point
        # The shape was drawn along a diamond at the picture's bottom, in units of that diamond's height.
        x, y = (point.real - point.imag) / grid[1] * grid[0] / 2, (point.real + point.imag) / 2
        return complex(x + grid[0] / 2, y + tile.frame.source_size[1] - grid[1])

    position = complex(shape.x, shape.y)
    pivot, turning = projected(position), turn(shape.rotation)
    return [pivot + (projected(position + point) - pivot) * turning for point in _outline(shape)]


def _outline(shape: MapObject) -> list[complex]:
    """Return a shape's points relative to its position."""
    width, height = shape.width, shape.height
    if shape.points:
        return [complex(*point) for point in shape.points]
    if shape.shape == "point" or not (width or height):
        return [0j]
    if shape.shape not in ("ellipse", "capsule"):
        return [0j, complex(width, 0), complex(width, height), complex(0, height)]
    # A capsule is a circle, with its halves pulled apart.
    across, down = (width, height) if shape.shape == "ellipse" else (min(width, height),) * 2
    start = 0.5 if shape.shape == "capsule" else 0
    angles = [(step + start) * tau / _CURVE_POINTS for step in range(_CURVE_POINTS)]
    xs = [(width + np.sign(x) * (width - across) + x * across) / 2 for x in map(cos, angles)]
    ys = [(height + np.sign(y) * (height - down) + y * down) / 2 for y in map(sin, angles)]
    return list(map(complex, xs, ys))


def _overlaps(outline: list[complex], closed: bool, region: ScreenBox) -> bool:
    points = [(point.real, point.imag) for point in outline]
    if not ScreenBox.bounding(points).grown(_GRAZE).intersects(region):
        return False
    if closed and encloses(points, region.left + region.width / 2, region.top + region.height / 2):
        return True
    left, top, right, bottom = region.grown(-_GRAZE)
    # A rectangle with no width is a line, which can still be crossed.
    left, right = min(left, right), max(left, right)
    top, bottom = min(top, bottom), max(top, bottom)
    if closed or len(points) == 1:
        points.append(points[0])
    for edge in pairwise(points):
        part = list(edge)
        for side in ((1, 0, -left), (-1, 0, right), (0, 1, -top), (0, -1, bottom)):  # ax + by + c >= 0
            part = clipped(part, *side)
        if part:
            return True
    return False
