"""MapView: draws a TileMap, one call per layer."""

from __future__ import annotations

import operator
from collections.abc import Iterable
from math import ceil
from typing import TYPE_CHECKING

from atlas_core.frames.frame import Point
from atlas_core.tiled.grid import CellBox
from atlas_core.tiled.model import GID_MASK, Layer, MapObject, TileLayer, TileMap
from atlas_core.view.map_renderer import MapRenderer
from atlas_core.view.screen_box import ScreenBox

if TYPE_CHECKING:
    from arcade import Camera2D


class MapView:
    """Draws a map through an arcade.Camera2D. World space is pixels, y up, from the map's bottom left.

    A layer's `visible`, `opacity`, `tint`, `offset` and `parallax` may change between draws. Cells change
    through `set_tile`. Objects are read when their layer is first drawn, and again after `refresh`.
    """

    def __init__(self, tilemap: TileMap, *, parallax: bool = True) -> None:
        self.tilemap = tilemap
        self._renderer = MapRenderer(tilemap, parallax)
        self._orientation, self._area = self._renderer.orientation, self._renderer.area

    @property
    def time(self) -> float:
        """Seconds, for tile animations."""
        return self._renderer.time

    @time.setter
    def time(self, seconds: float) -> None:
        self._renderer.time = seconds

    @property
    def parallax(self) -> bool:
        """Whether layers follow their parallax factors."""
        return self._renderer.parallax

    @parallax.setter
    def parallax(self, value: bool) -> None:
        self._renderer.parallax = value

    def update(self, seconds: float) -> None:
        """Advance tile animations."""
        self._renderer.time += seconds

    def draw(self, camera: Camera2D, layers: Iterable[str | Layer] | None = None) -> None:
        """Blend the visible layers, or those of them named (a group names its layers), onto the target.

        The background colour is left to the caller: it is `tilemap.background_color`.
        """
        self._renderer.draw(camera, self._renderer.visible_layers(layers))

    def get_tile(self, layer: str | TileLayer, column: int, row: int) -> int:
        """A cell's gid with its flip bits; 0 if it is empty or outside the map."""
        return self._tile_layer(layer).cells[column, row]

    def set_tile(self, layer: str | TileLayer, column: int, row: int, gid: int) -> None:
        """Put a gid, with any flip bits, in a cell; 0 empties it."""
        found, gid = self._tile_layer(layer), operator.index(gid)
        if gid and (gid >> 32 or gid & GID_MASK not in self.tilemap.tiles):
            raise ValueError(f"no tileset of {self.tilemap.path.name} holds tile id {gid}")
        self._renderer.set_cell(found, operator.index(column), operator.index(row), gid)

    def cell_to_world(self, column: int, row: int) -> Point:
        """The centre of a cell."""
        return self.screen_to_world(*self._orientation.cell_center(column, row))

    def world_to_cell(self, x: float, y: float) -> tuple[int, int]:
        """The cell under a point, which may be outside the map."""
        return self._orientation.screen_to_cell(x + self._area.left, self._area.bottom - y)

    def screen_to_world(self, x: float, y: float) -> Point:
        """A point of the map as Tiled draws it (pixels, y down), in world space."""
        return x - self._area.left, self._area.bottom - y

    def object_to_world(self, item: MapObject) -> Point:
        """An object's position, before its layer's offset."""
        return self.screen_to_world(*self._orientation.pixel_to_screen(item.x, item.y))

    def layer_shift(self, layer: Layer, camera: Camera2D) -> Point:
        """How far its offset and parallax move a layer in world space, seen through this camera."""
        x, y = self._renderer.shift(layer, self._renderer.camera_frame(camera))
        return x, -y

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, bottom, width and height, in world space, of the canvas that tmxrasterizer would draw."""
        box, layers = self._area, self.tilemap.layers
        if self.tilemap.infinite:
            used = [layer.cells.bounds for layer in layers if isinstance(layer, TileLayer)]
            corners = [
                corner for cells in used if cells.right > cells.left for corner in (cells[:2], cells[2:])
            ]
            box = self._orientation.cells_to_screen(
                CellBox(*map(int, ScreenBox.around(corners or [(0, 0), (1, 1)])))
            )
        reach = ScreenBox.around([(0, 0), *(layer.offset for layer in layers)])
        left, bottom = self.screen_to_world(box.left - ceil(-reach.left), box.bottom + ceil(reach.bottom))
        width = box.width + ceil(-reach.left) + ceil(reach.right)
        return left, bottom, width, box.height + ceil(-reach.top) + ceil(reach.bottom)

    def refresh(self) -> None:
        """Read the map's objects and cells again, after changing them directly."""
        self._renderer.refresh()

    def release(self) -> None:
        """Free the map's GPU memory now. Drawing takes it again."""
        self._renderer.release()

    def _tile_layer(self, layer: str | TileLayer) -> TileLayer:
        for found in self.tilemap.layers_named(layer) if isinstance(layer, str) else [layer]:
            if isinstance(found, TileLayer) and layer in (found, found.name):
                return found
        raise KeyError(f"{layer!r} is not a tile layer")


def renderer_of(view: MapView) -> MapRenderer:
    """For the rest of this package. A function, so that it is no part of MapView's public surface."""
    return view._renderer
