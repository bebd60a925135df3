"""MapRenderer: what a MapView and its ScrollCaches share, which is the batches, the clock and the drawing."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from atlas_core.batch.draw_state import BLEND_NORMAL, BlendFunc, DrawState
from atlas_core.batch.shader import Tint, Uniforms
from atlas_core.batch.single_draw import try_single_draw
from atlas_core.batch.texture_atlas import render_quads
from atlas_core.frames.frame import Point
from atlas_core.gpu import current_context
from atlas_core.surface import Surface, drawing_on
from atlas_core.tiled.model import CellBox, ImageLayer, Layer
from atlas_core.tiled.tilemap import TileMap, geometry_journal_of
from atlas_core.view.far.lattice import FAR_ZOOM
from atlas_core.view.geometry.map_camera import ActiveCamera, MapCamera, MapPlacement, RenderPass
from atlas_core.view.geometry.orientations import orientation_of
from atlas_core.view.layers.layer_batch import LayerBatch, premultiplied_tint
from atlas_core.view.layers.tile_pages import SHARP, Smoothing
from atlas_core.view.renderer.blend_modes import BLEND_FUNCS, MIXES, bind_backdrop
from atlas_core.view.renderer.layer_batches import LayerBatches

if TYPE_CHECKING:
    from arcade import ArcadeContext
    from arcade.camera import Projector

_WHITE = 1.0, 1.0, 1.0, 1.0
_MAX_LOOK_AHEAD = 24  # pixels; if the view goes further between a layer's turns, its margin would not last
_active_camera = ActiveCamera()


class MapRenderer:
    """Call `sync` before reading `orientation`, `place` or `area`, and `begin` before reading `batches`."""

    tints_as_tiled = True  # If this is false, a tint only multiplies.
    far_zoom = FAR_ZOOM  # Below this zoom, `draw_placed` averages cells.
    is_one_of_many = False  # If this is true, layers out of sight are skipped, and small ones are held whole.

    def __init__(self, tilemap: TileMap, parallax: bool = True) -> None:
        self.tilemap = tilemap
        self.parallax = parallax
        self.time = 0.0  # seconds
        self.smoothing = SHARP
        self.position: Point = (0, 0)  # of the map's bottom left, in the world; `move_to` changes it
        self._geometry_changes = geometry_journal_of(tilemap)
        self._by_smoothing: dict[Smoothing, LayerBatches] = {}
        self._backdrop = Surface()
        self._turns, self._last_center = 0, (0.0, 0.0)
        self.reset()

    def __getstate__(self) -> dict[str, object]:
        """Make a copy build its own batches, because batches know objects by their `id()`."""
        return vars(self) | {"_by_smoothing": {}, "batches": None, "_geometry_seen": -1}

    @property
    def milliseconds(self) -> float:
        return (self.time * 1e9 + 0.5) // 1 / 1e6  # Rounding makes a sum of sixtieths end a step on time.

    def sync(self) -> None:
        if self._geometry_seen != self._geometry_changes.count:
            self.reset()

    def reset(self) -> None:
        for batches in self._by_smoothing.values():
            batches.discard()
        self._by_smoothing.clear()
        self._geometry_seen = self._geometry_changes.count
        self.orientation = orientation_of(self.tilemap)
        self.area = self.orientation.cells_to_screen(CellBox(0, 0, self.tilemap.width, self.tilemap.height))
        self.move_to(self.position)

    def move_to(self, position: Point) -> None:
        """Put the map's bottom left at a point of the world. Batches are in screen space, so they stay valid."""
        x, y = self.position = position
        self.place = MapPlacement(self.area.left - x, self.area.bottom + y)

    def begin(self, ctx: ArcadeContext, camera: Projector | None) -> RenderPass | None:
        """Start a draw: catch up with the map, and return what the camera sees."""
        self._catch_up()
        return RenderPass.of(ctx, camera, self.place)

    def join(self, shared: RenderPass) -> RenderPass:
        """Start a draw as `begin` does, from a pass whose screen space has its origin at the world's."""
        self._catch_up()
        target, viewport, scissor, map_camera = shared
        return RenderPass(target, viewport, scissor, map_camera.moved(self.place.x, self.place.y))

    def _catch_up(self) -> None:
        self.sync()
        batches = self._by_smoothing.get(self.smoothing)
        if batches is None:
            batches = self._by_smoothing[self.smoothing] = LayerBatches(self.orientation, self.smoothing)
        self.batches = batches

    def layers_among(self, layers: Iterable[str | Layer] | str | Layer | None) -> list[Layer]:
        """Return these layers in the map's order. A group, or its name, stands for the layers inside it."""
        if layers is None:
            return self.tilemap.layers
        wanted: set[str | Layer] = {layers} if isinstance(layers, str | Layer) else set(layers)
        for item in wanted.difference(self.tilemap.layers):
            if isinstance(item, str):
                wanted.update(self.tilemap.layers_named(item))
        return [
            layer
            for layer in self.tilemap.layers
            if layer in wanted or (layer.groups and not wanted.isdisjoint(layer.groups))
        ]

    def visible_layers(self, layers: Iterable[str | Layer] | None) -> list[Layer]:
        return [layer for layer in self.layers_among(layers) if layer.visible and layer.opacity > 0]

    def split_for_depth(
        self, layers: list[Layer], among: Iterable[str | Layer] | Layer
    ) -> tuple[list[Layer], list[Layer], list[Layer]]:
        """Return those of the layers that go below the depth order, those that go in it, and those above it."""
        named = [layer for layer in self.layers_among(among) if not isinstance(layer, ImageLayer)]
        above = self.tilemap.layers[self.tilemap.layers.index(named[-1]) + 1 :] if named else []
        below = [layer for layer in layers if layer not in named and layer not in above]
        return (
            below,
            [layer for layer in layers if layer in named],
            [layer for layer in layers if layer in above],
        )

    def shift(self, layer: Layer, map_camera: MapCamera) -> Point:
        if not self.parallax or layer.parallax == (1.0, 1.0):
            return layer.offset
        (x, y), (origin_x, origin_y) = map_camera.center, self.tilemap.parallax_origin
        (offset_x, offset_y), (factor_x, factor_y) = layer.offset, layer.parallax
        return offset_x + (x - origin_x) * (1 - factor_x), offset_y + (y - origin_y) * (1 - factor_y)

    def draw(self, ctx: ArcadeContext, render_pass: RenderPass, layers: list[Layer]) -> None:
        target, viewport, scissor, map_camera = render_pass
        ready = self.fill(render_pass, layers)
        with drawing_on(ctx, target, viewport, scissor), DrawState(ctx) as state:
            for layer, batch, shift in ready:
                self.draw_batch(state, layer, batch, map_camera, shift)

    def fill(self, render_pass: RenderPass, layers: list[Layer]) -> list[tuple[Layer, LayerBatch, Point]]:
        """Make the layers' batches hold what the pass sees. Return each layer with its batch and its shift."""
        map_camera = render_pass.map_camera
        now, zoom = self.milliseconds, map_camera.real_zoom(render_pass.target)
        turn, ahead = self._next_turn(map_camera.center, layers)

        def fill_batches() -> list[tuple[Layer, LayerBatch, Point]]:
            filled = []
            for layer in layers:
                shift = self.shift(layer, map_camera)
                view = map_camera.visible(*shift)
                batch = self.batches.batch_at_zoom(zoom, layer, view, now)
                if self.is_one_of_many and not batch.extent.intersects(view):
                    continue
                if self.is_one_of_many and batch.extent.area <= view.area:
                    batch.prepare(batch.extent, now, margin=False)  # Scrolling then writes nothing.
                else:
                    batch.prepare(view, now, ahead=ahead if layer is turn else None)
                filled.append((layer, batch, shift))
            return filled

        return self.batches.with_current_pages(fill_batches)

    def _next_turn(self, center: Point, layers: list[Layer]) -> tuple[Layer | None, Point | None]:
        """Pick the layer that looks ahead in this draw, and how far. Taking turns spreads refills over frames."""
        (x, y), (last_x, last_y) = center, self._last_center
        self._last_center = center
        count = len(layers)
        ahead = (x - last_x) * count, (y - last_y) * count
        if not layers or abs(ahead[0]) > _MAX_LOOK_AHEAD or abs(ahead[1]) > _MAX_LOOK_AHEAD:
            return None, None
        self._turns += 1
        return layers[self._turns % count], ahead

    def draw_placed(
        self, layer: Layer, place: MapPlacement, color: Tint, blend_func: BlendFunc | None
    ) -> None:
        """Draw one layer, visible or not, through the camera in use, with the map at this place in the world."""
        ctx = current_context()
        if (map_camera := _active_camera.map_camera(ctx, place)) is None:
            return
        self._catch_up()
        shift, now = self.shift(layer, map_camera), self.milliseconds
        view, far = map_camera.visible(*shift), self.far_zoom * abs(place.scale)
        # Art that is only scaled down is drawn as arcade draws it, until the camera too is far.
        if map_camera.projection.zoom < far and (zoom := map_camera.real_zoom(ctx.active_framebuffer)) < far:
            batch = self.batches.batch_at_zoom(zoom, layer, view, now)
        else:
            batch = self.batches.batch_for(layer)
        batch.prepare_widely(view, now)
        if not batch.atlas.total_quads:
            return
        if blend_func is None and _is_plain(layer, batch, color):
            uniforms = map_camera.plain_uniforms(batch.origin[0] + shift[0], batch.origin[1] + shift[1])
            if try_single_draw(ctx, batch.atlas, uniforms, batch.smoothing.filter == "linear"):
                return
        with DrawState(ctx) as state:
            self.draw_batch(state, layer, batch, map_camera, shift, color, blend_func)

    def draw_batch(
        self,
        state: DrawState,
        layer: Layer,
        batch: LayerBatch,
        map_camera: MapCamera,
        shift: Point,
        color: Tint = _WHITE,
        blend_func: BlendFunc | None = None,
    ) -> None:
        if not (count := batch.atlas.total_quads):
            return
        x, y = batch.origin[0] + shift[0], batch.origin[1] + shift[1]
        if _is_plain(layer, batch, color):
            state.blend(blend_func or BLEND_NORMAL)
            uniforms = map_camera.plain_uniforms(x, y)
        else:
            if mix := MIXES.get(layer.blend_mode, ""):
                bind_backdrop(state, self._backdrop)
            state.blend(blend_func or BLEND_FUNCS.get(layer.blend_mode, BLEND_NORMAL))
            tinted = self.tints_as_tiled and min(layer.tint[:3]) < 1 and not batch.averaged
            uniforms = Uniforms(map_camera.transform(x, y), premultiplied_tint(layer, color), tinted, mix)
        state.filter_linearly(batch.smoothing.filter == "linear")
        render_quads(batch.atlas, state, uniforms, count)

    def release(self) -> None:
        for batches in self._by_smoothing.values():
            batches.release()
        self._backdrop.release()


def _is_plain(layer: Layer, batch: LayerBatch, color: Tint) -> bool:
    """Return whether the layer's texels are blended normally, with their own colours."""
    return layer.blend_mode == "normal" and color == _WHITE and batch.keeps_colors(layer)
