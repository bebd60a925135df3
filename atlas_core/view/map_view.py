"""MapView: draws a TileMap, one call per layer."""

from __future__ import annotations

import operator
from collections.abc import Iterable
from math import ceil
from typing import TYPE_CHECKING

from atlas_core.frames.frame import Point
from atlas_core.gpu import current_context
from atlas_core.textures.texture import Filter, checked_filter
from atlas_core.tiled.model import CellBox, Layer, MapObject, TileLayer
from atlas_core.tiled.model.values import as_finite, as_pair
from atlas_core.tiled.tilemap import TileMap
from atlas_core.view.depth.depth_sorter import DepthSorter
from atlas_core.view.geometry.collision_shapes import CollisionShape, ShapeFinder
from atlas_core.view.geometry.map_camera import MapPlacement, map_camera_of
from atlas_core.view.geometry.orientations.base import Orientation
from atlas_core.view.geometry.screen_box import ScreenBox
from atlas_core.view.layers.tile_pages import Smoothing
from atlas_core.view.renderer.map_renderer import MapRenderer

if TYPE_CHECKING:
    from arcade import BasicSprite, Camera2D
    from arcade.camera import Projector

    from atlas_core.batch.sprite import Sprite


class MapView:
    """Draws a map through an arcade camera. World space is pixels with y up, and the map is at `position`.

    The view keeps no copy of the map: whatever changes the map shows at the next draw.
    """

    # Slots make a misspelt attribute an error.
    __slots__ = ("__weakref__", "_renderer", "_shapes", "_sorter", "tilemap")

    def __init__(
        self, tilemap: TileMap, *, parallax: bool = True, filter: Filter = "nearest", mipmaps: bool = False
    ) -> None:
        if not isinstance(tilemap, TileMap):
            raise TypeError(f"MapView takes what atlas_core.load_map returns, not {tilemap!r}")
        self.tilemap: TileMap = tilemap
        """The map that it draws."""
        self._renderer = MapRenderer(tilemap, parallax)
        self._sorter = DepthSorter()
        self._shapes: ShapeFinder | None = None
        self.filter, self.mipmaps = filter, mipmaps

    @property
    def position(self) -> Point:
        """Where the map's bottom left lies in world space. It starts at (0, 0)."""
        return self._renderer.position

    @position.setter
    def position(self, value: Iterable[float]) -> None:
        x, y = map(float, as_pair(value))
        self._renderer.sync()
        self._renderer.move_to((x, y))

    @property
    def time(self) -> float:
        """The clock of tile animations, in seconds."""
        return self._renderer.time

    @time.setter
    def time(self, seconds: float) -> None:
        self._renderer.time = as_finite(seconds, "time")

    @property
    def parallax(self) -> bool:
        """Whether layers follow their parallax factors."""
        return self._renderer.parallax

    @parallax.setter
    def parallax(self, value: bool) -> None:
        self._renderer.parallax = value

    @property
    def filter(self) -> Filter:
        """The texture filter: "nearest" keeps pixels sharp, and "linear" blends between them."""
        return self._renderer.smoothing.filter

    @filter.setter
    def filter(self, value: Filter) -> None:
        self._renderer.smoothing = Smoothing(checked_filter(value), self.mipmaps)

    @property
    def mipmaps(self) -> bool:
        """Whether shrunken pictures are averaged."""
        return self._renderer.smoothing.mipmaps

    @mipmaps.setter
    def mipmaps(self, value: bool) -> None:
        self._renderer.smoothing = Smoothing(self.filter, bool(value))

    def update(self, seconds: float) -> None:
        """Advance tile animations by this many seconds."""
        self._renderer.time += as_finite(seconds, "seconds")

    def draw(
        self,
        camera: Projector | None = None,
        layers: Iterable[str | Layer] | None = None,
        *,
        sprites: Iterable[Sprite | BasicSprite] | None = None,
        among: Iterable[str | Layer] | Layer = (),
    ) -> None:
        """Draw the visible layers over what is on the target, through `camera` or else the camera in use.

        `layers` chooses some of them, and a group stands for the layers inside it. An unknown name raises
        `KeyError`. The map's `background_color` is not drawn.

        The tiles and objects of the layers `among` are sorted with `sprites`, so that whatever stands lower on the
        screen is in front. They are drawn in the place of the highest of those layers. Without `among`, the sprites
        are sorted with each other and drawn over all the layers.

        Both `layers` and `among` take a list of names or layers, or a single name.
        """
        ctx, renderer = current_context(), self._renderer
        chosen, render_pass = renderer.visible_layers(layers), renderer.begin(ctx, camera)
        if render_pass is None:
            return
        if sprites is None and among == ():
            renderer.draw(ctx, render_pass, chosen)
            return
        below, depth_sorted, above = renderer.split_for_depth(chosen, among)
        renderer.draw(ctx, render_pass, below)
        smoothing = renderer.batches.tile_pages.smoothing
        self._sorter.draw(
            ctx, render_pass, renderer.place, smoothing, {renderer: depth_sorted}, sprites or ()
        )
        renderer.draw(ctx, render_pass, above)

    def collision_shapes(
        self,
        left: float,
        bottom: float,
        width: float,
        height: float,
        layers: Iterable[str | Layer] | None = None,
    ) -> list[CollisionShape]:
        """Return the shapes of tiles and tile objects that overlap a rectangle of world space. No window is needed.

        Hidden layers and objects count, and so do layers' offsets, but parallax does not. A negative size raises
        `ValueError`.
        """
        if not (width >= 0 and height >= 0):
            raise ValueError(f"a rectangle cannot be {width}×{height}")
        orientation, place = self._orientation, self._place
        if self._shapes is None or self._shapes.orientation is not orientation:
            self._shapes = ShapeFinder(orientation)
        region = ScreenBox(left, -bottom - height, left + width, -bottom).moved(place.x, place.y)
        chosen = self._renderer.layers_among(layers)
        return [shape for layer in chosen for shape in self._shapes.find(layer, region, place)]

    def get_tile(self, layer: str | TileLayer, column: int, row: int) -> int:
        """Return a cell's gid with its flip bits, or 0 if the cell is empty or outside the map."""
        return self._tile_layer(layer).cells[column, row]

    def set_tile(self, layer: str | TileLayer, column: int, row: int, gid: int) -> None:
        """Put a gid, with any flip bits, in a cell. A gid of 0 empties it.

        Raises `ValueError` for a gid that no tileset holds, and `IndexError` for a cell outside a finite map.
        """
        self._tile_layer(layer).cells[column, row] = gid

    def cell_to_world(self, column: int, row: int) -> Point:
        """Return the centre of a cell, in world space."""
        return self.screen_to_world(*self._orientation.cell_center(column, row))

    def world_to_cell(self, x: float, y: float) -> tuple[int, int]:
        """Return the column and row under a point of world space. The cell may be outside the map."""
        place = self._place
        return self._orientation.screen_to_cell(x + place.x, place.y - y)

    def neighbours(self, column: int, row: int) -> list[tuple[int, int]]:
        """Return the cells that share an edge with a cell, row by row. Those outside a finite map are left out."""
        cells = self._orientation.neighbours(operator.index(column), operator.index(row))
        if self.tilemap.infinite:
            return cells
        width, height = self.tilemap.width, self.tilemap.height
        return [(x, y) for x, y in cells if 0 <= x < width and 0 <= y < height]

    def screen_to_world(self, x: float, y: float) -> Point:
        """Convert a point of the map as Tiled draws it (pixels, y down) to world space."""
        place = self._place
        return x - place.x, place.y - y

    def object_to_world(self, item: MapObject) -> Point:
        """Return an object's position in world space, without its layer's offset."""
        return self.screen_to_world(*self._orientation.pixel_to_screen(item.x, item.y))

    def layer_shift(self, layer: Layer, camera: Camera2D) -> Point:
        """Return how far its offset and parallax move a layer in world space, seen through this camera."""
        x, y = self._renderer.shift(layer, map_camera_of(camera, self._place))
        return x, -y

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """The left, bottom, width and height of the map in world space, with room for its layers' offsets."""
        self._renderer.sync()
        box, layers = self._renderer.area, self.tilemap.layers
        if self.tilemap.infinite:
            used = [layer.cells.bounds for layer in layers if isinstance(layer, TileLayer)]
            used = [cells for cells in used if cells.right > cells.left]
            corners = [corner for cells in used for corner in (cells[:2], cells[2:])] or [(0, 0), (1, 1)]
            box = self._orientation.cells_to_screen(CellBox(*map(int, ScreenBox.bounding(corners))))
        reach = ScreenBox.bounding([(0, 0), *(layer.offset for layer in layers)])
        left, bottom = self.screen_to_world(box.left - ceil(-reach.left), box.bottom + ceil(reach.bottom))
        width = box.width + ceil(-reach.left) + ceil(reach.right)
        return left, bottom, width, box.height + ceil(-reach.top) + ceil(reach.bottom)

    def refresh(self) -> None:
        """Read the whole map again. Only a change inside `tilemap.tiles` or to a tile's shape needs it."""
        self._renderer.reset()

    def release(self) -> None:
        """Free the map's GPU memory now, except pages that `load_cache` may hold. Drawing allocates it again."""
        self._renderer.release()
        self._sorter.release()

    @property
    def _orientation(self) -> Orientation:
        self._renderer.sync()
        return self._renderer.orientation

    @property
    def _place(self) -> MapPlacement:
        self._renderer.sync()
        return self._renderer.place

    def _tile_layer(self, layer: str | TileLayer) -> TileLayer:
        if isinstance(layer, str):
            return self.tilemap.tile_layer(layer)
        if not isinstance(layer, TileLayer):
            raise KeyError(f"{layer!r} is not a tile layer")
        return layer


def renderer_of(view: MapView) -> MapRenderer:
    """Return a view's renderer. This is a function, so that it is no part of MapView's public surface."""
    return view._renderer
