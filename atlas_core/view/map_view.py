"""MapView: draws a TileMap, one call per layer."""

from __future__ import annotations

import operator
from collections import deque
from collections.abc import Iterable
from math import ceil
from typing import TYPE_CHECKING

from atlas_core.batch.draw_state import BLEND_NORMAL, DrawState
from atlas_core.batch.shader import Paint
from atlas_core.frames.frame import Point
from atlas_core.gpu import current_context
from atlas_core.textures.page_stack import PageStack
from atlas_core.tiled.grid import CellBox
from atlas_core.tiled.model import GID_MASK, ImageLayer, Layer, MapObject, ObjectLayer, TileLayer, TileMap
from atlas_core.view.blend_modes import BLEND_FUNCS, MIXES, bind_backdrop
from atlas_core.view.box import Box
from atlas_core.view.image_batch import ImageBatch
from atlas_core.view.layer_batch import LayerBatch
from atlas_core.view.object_batch import ObjectBatch
from atlas_core.view.orientations import orientation_of
from atlas_core.view.shot import Shot, camera_target, drawing_on
from atlas_core.view.surface import Surface
from atlas_core.view.tile_batch import TileBatch

if TYPE_CHECKING:
    from arcade import Camera2D


class MapView:
    """Draws a map through an arcade.Camera2D. World space is pixels, y up, from the map's bottom left.

    A layer's `visible`, `opacity`, `tint`, `offset` and `parallax` may change between draws. Cells change
    through `set_tile`. Objects are read when their layer is first drawn, and again after `refresh`.
    """

    def __init__(self, tilemap: TileMap, *, parallax: bool = True) -> None:
        self.tilemap = tilemap
        self.parallax = parallax
        self.time = 0.0  # seconds, for tile animations
        self._orientation = orientation_of(tilemap)
        self._frame = self._orientation.cells_to_screen(CellBox(0, 0, tilemap.width, tilemap.height))
        self._stack = PageStack(
            frame.texture
            for tile in tilemap.tiles.values()
            for frame in (tile.frame, *(step for step, _ in tile.animation))
        )
        self._batches: dict[Layer, LayerBatch | None] = {}
        self._backdrop = Surface()
        self._edits: deque[tuple[Layer, Box]] = deque(maxlen=256)  # the latest, for a ScrollCache
        self._edit_count = 0

    def update(self, seconds: float) -> None:
        """Advance tile animations."""
        self.time += seconds

    def draw(self, camera: Camera2D, layers: Iterable[str | Layer] | None = None) -> None:
        """Blend the visible layers, or those of them named (a group names its layers), onto the target.

        The background colour is left to the caller: it is `tilemap.background_color`.
        """
        chosen = self._chosen(layers)
        if camera.viewport.width >= 1 and camera.viewport.height >= 1:
            ctx, shot, now = current_context(), self._shot(camera), self._milliseconds
            with drawing_on(ctx, *camera_target(ctx, camera)), DrawState(ctx) as state:
                for layer in chosen:
                    self._draw_layer(state, layer, shot, self._shift(layer, shot), now)

    def get_tile(self, layer: str | TileLayer, column: int, row: int) -> int:
        """A cell's gid with its flip bits; 0 if it is empty or outside the map."""
        return self._tile_layer(layer).cells[column, row]

    def set_tile(self, layer: str | TileLayer, column: int, row: int, gid: int) -> None:
        """Put a gid, with any flip bits, in a cell; 0 empties it."""
        found, gid = self._tile_layer(layer), operator.index(gid)
        if gid and (gid >> 32 or gid & GID_MASK not in self.tilemap.tiles):
            raise ValueError(f"no tileset of {self.tilemap.path.name} holds tile id {gid}")
        batch = self._batch(found)
        assert isinstance(batch, TileBatch)
        self._edits.append((found, batch.set_cell(operator.index(column), operator.index(row), gid)))
        self._edit_count += 1

    def cell_to_world(self, column: int, row: int) -> Point:
        """The centre of a cell."""
        return self.screen_to_world(*self._orientation.cell_center(column, row))

    def world_to_cell(self, x: float, y: float) -> tuple[int, int]:
        """The cell under a point, which may be outside the map."""
        return self._orientation.screen_to_cell(x + self._frame.left, self._frame.bottom - y)

    def screen_to_world(self, x: float, y: float) -> Point:
        """A point of the map as Tiled draws it (pixels, y down), in world space."""
        return x - self._frame.left, self._frame.bottom - y

    def object_to_world(self, item: MapObject) -> Point:
        """An object's position, before its layer's offset."""
        return self.screen_to_world(*self._orientation.pixel_to_screen(item.x, item.y))

    def layer_shift(self, layer: Layer, camera: Camera2D) -> Point:
        """How far its offset and parallax move a layer in world space, seen through this camera."""
        x, y = self._shift(layer, self._shot(camera))
        return x, -y

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, bottom, width and height, in world space, of the canvas that tmxrasterizer would draw."""
        box, layers = self._frame, self.tilemap.layers
        if self.tilemap.infinite:
            used = [layer.cells.bounds for layer in layers if isinstance(layer, TileLayer)]
            corners = [
                corner for cells in used if cells.right > cells.left for corner in (cells[:2], cells[2:])
            ]
            box = self._orientation.cells_to_screen(
                CellBox(*map(int, Box.around(corners or [(0, 0), (1, 1)])))
            )
        reach = Box.around([(0, 0), *(layer.offset for layer in layers)])
        left, bottom = self.screen_to_world(box.left - ceil(-reach.left), box.bottom + ceil(reach.bottom))
        width = box.width + ceil(-reach.left) + ceil(reach.right)
        return left, bottom, width, box.height + ceil(-reach.top) + ceil(reach.bottom)

    def refresh(self) -> None:
        """Read the map's objects and cells again, after changing them directly."""
        for batch in self._batches.values():
            if batch is not None:
                batch.atlas.release()
        self._batches.clear()

    def release(self) -> None:
        """Free the map's GPU memory now. Drawing takes it again."""
        for batch in self._batches.values():
            if batch is not None:
                batch.release()
        self._backdrop.release()

    @property
    def _milliseconds(self) -> float:
        return (self.time * 1e9 + 0.5) // 1 / 1e6  # rounded, so that a sum of sixtieths ends a step on time

    def _chosen(self, layers: Iterable[str | Layer] | None) -> list[Layer]:
        everything = self.tilemap.layers
        if layers is not None:
            wanted: set[Layer] = set()
            for item in [layers] if isinstance(layers, str) else layers:
                wanted.update(self.tilemap.layers_named(item) if isinstance(item, str) else [item])
            everything = [layer for layer in everything if layer in wanted]
        return [layer for layer in everything if layer.visible and layer.opacity > 0]

    def _tile_layer(self, layer: str | TileLayer) -> TileLayer:
        for found in self.tilemap.layers_named(layer) if isinstance(layer, str) else [layer]:
            if isinstance(found, TileLayer) and layer in (found, found.name):
                return found
        raise KeyError(f"{layer!r} is not a tile layer")

    def _batch(self, layer: Layer) -> LayerBatch | None:
        if layer not in self._batches:
            batch: LayerBatch | None = None
            if isinstance(layer, TileLayer):
                batch = TileBatch(layer, self._orientation, self._stack)
            elif isinstance(layer, ObjectLayer) and any(item.tile and item.visible for item in layer.objects):
                batch = ObjectBatch(layer, self._orientation, self._stack)
            elif isinstance(layer, ImageLayer) and layer.frame is not None:
                batch = ImageBatch(layer.frame, layer.repeat)
            self._batches[layer] = batch
        return self._batches[layer]

    def _shot(self, camera: Camera2D) -> Shot:
        return Shot.of(camera, self._frame.left, self._frame.bottom)

    def _shift(self, layer: Layer, shot: Shot) -> Point:
        if not self.parallax or layer.parallax == (1, 1):
            return layer.offset
        (x, y), (origin_x, origin_y) = shot.center, self.tilemap.parallax_origin
        return (
            layer.offset[0] + (x - origin_x) * (1 - layer.parallax[0]),
            layer.offset[1] + (y - origin_y) * (1 - layer.parallax[1]),
        )

    def _draw_layer(
        self,
        state: DrawState,
        layer: Layer,
        shot: Shot,
        shift: Point,
        milliseconds: float,
        margin: bool = True,
    ) -> None:
        batch = self._batch(layer)
        if batch is None:
            return
        batch.show(shot.visible(*shift), milliseconds, margin)
        if not (count := batch.atlas.total_quads):
            return
        transform = shot.transform(batch.origin[0] + shift[0], batch.origin[1] + shift[1])
        if layer.blend_mode == "normal" and batch.keeps_colors(layer):
            blend_func, paint = BLEND_NORMAL, Paint(transform, None)
        else:
            red, green, blue, alpha = layer.tint
            alpha *= layer.opacity
            mix, blend_func = MIXES.get(layer.blend_mode, ""), BLEND_FUNCS.get(layer.blend_mode, BLEND_NORMAL)
            if mix:
                bind_backdrop(state, self._backdrop)
            paint = Paint(
                transform, (red * alpha, green * alpha, blue * alpha, alpha), min(red, green, blue) < 1, mix
            )
        state.blend(blend_func)
        batch.atlas._render(state, paint, count)
