"""What a MapView and its ScrollCaches share: the layers' batches, the clock, and drawing one layer."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from atlas_core.batch.draw_state import BLEND_NORMAL, BlendFunc, DrawState
from atlas_core.batch.shader import Paint
from atlas_core.batch.single_draw import draw_alone
from atlas_core.batch.texture_atlas import render_quads
from atlas_core.frames.frame import Point
from atlas_core.gpu import current_context
from atlas_core.surface import Surface, drawing_on
from atlas_core.tiled.model import CellBox, Layer
from atlas_core.tiled.tilemap import TileMap, redesigns_of
from atlas_core.view.far.lattice import FAR
from atlas_core.view.geometry.map_camera import Aim, CameraFrame, CameraInUse, WorldPlace, aim_of, real_zoom
from atlas_core.view.geometry.orientations import orientation_of
from atlas_core.view.layers.layer_batch import LayerBatch, premultiplied_tint
from atlas_core.view.layers.tile_pages import SHARP, Smoothing
from atlas_core.view.renderer.blend_modes import BLEND_FUNCS, MIXES, bind_backdrop
from atlas_core.view.renderer.layer_batches import LayerBatches

if TYPE_CHECKING:
    from arcade import ArcadeContext
    from arcade.camera import Projector

_WHITE = 1.0, 1.0, 1.0, 1.0
_AHEAD = 24  # pixels; if the view goes further between a layer's turns, its margin would not last
_camera_in_use = CameraInUse()


class MapRenderer:
    """Whatever reads `orientation`, `area` or `batches` calls `follow_map` first."""

    tints_as_tiled = True  # else a tint only multiplies
    far_zoom = FAR  # below which `draw_placed` averages cells

    def __init__(self, tilemap: TileMap, parallax: bool = True) -> None:
        self.tilemap = tilemap
        self.parallax = parallax
        self.time = 0.0  # seconds
        self.smoothing = SHARP
        self._redesigns = redesigns_of(tilemap)
        self._by_smoothing: dict[Smoothing, LayerBatches] = {}
        self._backdrop = Surface()
        self._turns, self._last_center = 0, (0.0, 0.0)
        self.start_over()

    def __getstate__(self) -> dict[str, object]:
        """A copy makes its own batches: they know objects by their place in memory."""
        return vars(self) | {"_by_smoothing": {}, "batches": None, "_redesigns_seen": -1}

    @property
    def milliseconds(self) -> float:
        return (self.time * 1e9 + 0.5) // 1 / 1e6  # rounded, so that a sum of sixtieths ends a step on time

    def follow_map(self) -> None:
        if self._redesigns_seen != self._redesigns.count:
            self.start_over()

    def start_over(self) -> None:
        for batches in self._by_smoothing.values():
            batches.discard()
        self._by_smoothing.clear()
        self._redesigns_seen = self._redesigns.count
        self.orientation = orientation_of(self.tilemap)
        self.area = self.orientation.cells_to_screen(CellBox(0, 0, self.tilemap.width, self.tilemap.height))
        self._place = WorldPlace(self.area.left, self.area.bottom)

    def begin(self, ctx: ArcadeContext, camera: Projector | None) -> Aim | None:
        """The start of a draw: catch up with the map, and find what the camera sees."""
        self._catch_up()
        return aim_of(ctx, camera, self._place)

    def _catch_up(self) -> None:
        self.follow_map()
        batches = self._by_smoothing.get(self.smoothing)
        if batches is None:
            batches = self._by_smoothing[self.smoothing] = LayerBatches(self.orientation, self.smoothing)
        self.batches = batches

    def layers_among(self, layers: Iterable[str | Layer] | str | Layer | None) -> list[Layer]:
        """In the map's order. A group, or its name, stands for the layers inside it."""
        if layers is None:
            return self.tilemap.layers
        wanted: set[str | Layer] = {layers} if isinstance(layers, str | Layer) else set(layers)
        for item in wanted.difference(self.tilemap.layers):
            if isinstance(item, str):
                wanted.update(self.tilemap.layers_named(item))
        return [
            it
            for it in self.tilemap.layers
            if it in wanted or (it.groups and not wanted.isdisjoint(it.groups))
        ]

    def visible_layers(self, layers: Iterable[str | Layer] | None) -> list[Layer]:
        return [layer for layer in self.layers_among(layers) if layer.visible and layer.opacity > 0]

    def shift(self, layer: Layer, camera_frame: CameraFrame) -> Point:
        if not self.parallax or layer.parallax == (1.0, 1.0):
            return layer.offset
        (x, y), (origin_x, origin_y) = camera_frame.center, self.tilemap.parallax_origin
        return (
            layer.offset[0] + (x - origin_x) * (1 - layer.parallax[0]),
            layer.offset[1] + (y - origin_y) * (1 - layer.parallax[1]),
        )

    def draw(self, ctx: ArcadeContext, aim: Aim, layers: list[Layer]) -> None:
        frame, now, zoom = aim.frame, self.milliseconds, aim.zoom
        turn, ahead = self._whose_turn(frame.center, layers)

        def fill_batches() -> list[tuple[Layer, LayerBatch, Point]]:
            filled = []
            for layer in layers:
                shift = self.shift(layer, frame)
                view = frame.visible(*shift)
                batch = self.batches.seen_at(zoom, layer, view, now)
                batch.show(view, now, True, ahead if layer is turn else None)
                filled.append((layer, batch, shift))
            return filled

        ready = self.batches.on_current_pages(fill_batches)
        with drawing_on(ctx, aim.target, aim.viewport, aim.scissor), DrawState(ctx) as state:
            for layer, batch, shift in ready:
                self.draw_batch(state, layer, batch, frame, shift)

    def _whose_turn(self, center: Point, layers: list[Layer]) -> tuple[Layer | None, Point | None]:
        """One layer in each draw looks ahead to its next turn, so that they do not all refill in one frame."""
        (x, y), (last_x, last_y), count = center, self._last_center, len(layers)
        self._last_center, ahead = center, ((x - last_x) * count, (y - last_y) * count)
        if not layers or abs(ahead[0]) > _AHEAD or abs(ahead[1]) > _AHEAD:
            return None, None
        self._turns += 1
        return layers[self._turns % count], ahead

    def draw_placed(
        self,
        layer: Layer,
        place: WorldPlace,
        color: tuple[float, float, float, float],
        blend_func: BlendFunc | None,
    ) -> None:
        """Draw one layer, visible or not, through the camera in use, with the map at this place in the world."""
        ctx = current_context()
        if (frame := _camera_in_use.frame(ctx, place)) is None:
            return
        self._catch_up()
        shift, now = self.shift(layer, frame), self.milliseconds
        view, far = frame.visible(*shift), self.far_zoom * abs(place.scale)
        # Art that is only scaled down is drawn as arcade draws it, until the camera too is far.
        if frame.lens.zoom < far and (zoom := real_zoom(frame, ctx.active_framebuffer)) < far:
            batch = self.batches.seen_at(zoom, layer, view, now)
        else:
            batch = self.batches.of(layer)
        batch.show_amply(view, now)
        if not batch.atlas.total_quads:
            return
        if blend_func is None and _is_plain(layer, batch, color):
            paint = frame.plain_paint(batch.origin[0] + shift[0], batch.origin[1] + shift[1])
            if draw_alone(ctx, batch.atlas, paint, batch.smoothing.filter == "linear"):
                return
        with DrawState(ctx) as state:
            self.draw_batch(state, layer, batch, frame, shift, color, blend_func)

    def draw_batch(
        self,
        state: DrawState,
        layer: Layer,
        batch: LayerBatch,
        camera_frame: CameraFrame,
        shift: Point,
        color: tuple[float, float, float, float] = _WHITE,
        blend_func: BlendFunc | None = None,
    ) -> None:
        """What the batch holds now."""
        if not (count := batch.atlas.total_quads):
            return
        x, y = batch.origin[0] + shift[0], batch.origin[1] + shift[1]
        if _is_plain(layer, batch, color):
            state.blend(blend_func or BLEND_NORMAL)
            paint = camera_frame.plain_paint(x, y)
        else:
            if mix := MIXES.get(layer.blend_mode, ""):
                bind_backdrop(state, self._backdrop)
            state.blend(blend_func or BLEND_FUNCS.get(layer.blend_mode, BLEND_NORMAL))
            tint, tinted = premultiplied_tint(layer, color), min(layer.tint[:3]) < 1 and not batch.averaged
            paint = Paint(camera_frame.transform(x, y), tint, tinted and self.tints_as_tiled, mix)
        state.filter_linearly(batch.smoothing.filter == "linear")
        render_quads(batch.atlas, state, paint, count)

    def release(self) -> None:
        for batches in self._by_smoothing.values():
            batches.release()
        self._backdrop.release()


def _is_plain(layer: Layer, batch: LayerBatch, color: tuple[float, float, float, float]) -> bool:
    """Whether the layer's texels are blended normally, with their own colours."""
    return layer.blend_mode == "normal" and color == _WHITE and batch.keeps_colors(layer)
