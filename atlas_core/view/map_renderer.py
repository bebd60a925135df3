"""What a MapView and its ScrollCaches share: the layers' batches, the clock and the latest edits."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from typing import TYPE_CHECKING

from atlas_core.batch.draw_state import BLEND_NORMAL, DrawState
from atlas_core.batch.shader import Paint
from atlas_core.batch.texture_atlas import render_quads
from atlas_core.frames.frame import Point
from atlas_core.gpu import current_context
from atlas_core.surface import Surface, drawing_on
from atlas_core.textures.page_stack import PageStack
from atlas_core.tiled.grid import CellBox
from atlas_core.tiled.model import ImageLayer, Layer, ObjectLayer, TileLayer, TileMap
from atlas_core.view.blend_modes import BLEND_FUNCS, MIXES, bind_backdrop
from atlas_core.view.camera_frame import CameraFrame, camera_target
from atlas_core.view.image_batch import ImageBatch
from atlas_core.view.layer_batch import LayerBatch
from atlas_core.view.object_batch import ObjectBatch
from atlas_core.view.orientations import orientation_of
from atlas_core.view.screen_box import ScreenBox
from atlas_core.view.tile_batch import TileBatch

if TYPE_CHECKING:
    from arcade import Camera2D


class MapRenderer:
    def __init__(self, tilemap: TileMap, parallax: bool) -> None:
        self.tilemap = tilemap
        self.parallax = parallax
        self.time = 0.0  # seconds
        self.orientation = orientation_of(tilemap)
        self.area = self.orientation.cells_to_screen(CellBox(0, 0, tilemap.width, tilemap.height))
        self.edit_count = 0
        self._edits: deque[tuple[Layer, ScreenBox]] = deque(maxlen=256)
        self._stack = PageStack(
            frame.texture
            for tile in tilemap.tiles.values()
            for frame in (tile.frame, *(step for step, _ in tile.animation))
        )
        self._batches: dict[Layer, LayerBatch | None] = {}
        self._backdrop = Surface()

    @property
    def milliseconds(self) -> float:
        return (self.time * 1e9 + 0.5) // 1 / 1e6  # rounded, so that a sum of sixtieths ends a step on time

    def visible_layers(self, layers: Iterable[str | Layer] | None) -> list[Layer]:
        everything = self.tilemap.layers
        if layers is not None:
            wanted: set[str | Layer] = {layers} if isinstance(layers, str) else set(layers)
            for name in [item for item in wanted if isinstance(item, str)]:
                wanted.update(self.tilemap.layers_named(name))
            everything = [layer for layer in everything if layer in wanted]
        return [layer for layer in everything if layer.visible and layer.opacity > 0]

    def batch(self, layer: Layer) -> LayerBatch | None:
        if layer not in self._batches:
            batch: LayerBatch | None = None
            if isinstance(layer, TileLayer):
                batch = TileBatch(layer, self.orientation, self._stack)
            elif isinstance(layer, ObjectLayer) and any(item.tile and item.visible for item in layer.objects):
                batch = ObjectBatch(layer, self.orientation, self._stack)
            elif isinstance(layer, ImageLayer) and layer.frame is not None:
                batch = ImageBatch(layer.frame, layer.repeat)
            self._batches[layer] = batch
        return self._batches[layer]

    def camera_frame(self, camera: Camera2D) -> CameraFrame:
        return CameraFrame.of(camera, self.area.left, self.area.bottom)

    def shift(self, layer: Layer, camera_frame: CameraFrame) -> Point:
        if not self.parallax or layer.parallax == (1, 1):
            return layer.offset
        (x, y), (origin_x, origin_y) = camera_frame.center, self.tilemap.parallax_origin
        return (
            layer.offset[0] + (x - origin_x) * (1 - layer.parallax[0]),
            layer.offset[1] + (y - origin_y) * (1 - layer.parallax[1]),
        )

    def draw_layer(
        self,
        state: DrawState,
        layer: Layer,
        camera_frame: CameraFrame,
        shift: Point,
        milliseconds: float,
        margin: bool = True,
    ) -> None:
        batch = self.batch(layer)
        if batch is None:
            return
        batch.show(camera_frame.visible(*shift), milliseconds, margin)
        if not (count := batch.atlas.total_quads):
            return
        transform = camera_frame.transform(batch.origin[0] + shift[0], batch.origin[1] + shift[1])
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
        render_quads(batch.atlas, state, paint, count)

    def draw(self, camera: Camera2D, layers: list[Layer]) -> None:
        ctx = current_context()
        target, viewport, scissor = camera_target(ctx, camera)
        if viewport[2] < 1 or viewport[3] < 1:
            return
        camera_frame, now = self.camera_frame(camera), self.milliseconds
        with drawing_on(ctx, target, viewport, scissor), DrawState(ctx) as state:
            for layer in layers:
                self.draw_layer(state, layer, camera_frame, self.shift(layer, camera_frame), now)

    def set_cell(self, layer: TileLayer, column: int, row: int, gid: int) -> None:
        batch = self.batch(layer)
        assert isinstance(batch, TileBatch)
        self._edits.append((layer, batch.set_cell(column, row, gid)))
        self.edit_count += 1

    def edits_since(self, edit_count: int) -> list[tuple[Layer, ScreenBox]] | None:
        """The layer and area of each later edit; None if there were too many to keep."""
        missed = self.edit_count - edit_count
        if missed > len(self._edits):
            return None
        return list(self._edits)[-missed:] if missed else []

    def refresh(self) -> None:
        for batch in self._batches.values():
            if batch is not None:
                batch.atlas.release()
        self._batches.clear()

    def release(self) -> None:
        for batch in self._batches.values():
            if batch is not None:
                batch.release()
        self._backdrop.release()
