"""ScrollCache: for machines with no GPU, where filling pixels is nearly the whole frame."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from atlas_core import llvmpipe
from atlas_core.gpu import current_context
from atlas_core.surface import Viewport, clear_part, is_multisampled
from atlas_core.tiled.model import Layer
from atlas_core.tiled.tilemap import TileMap
from atlas_core.view.cache.cached_picture import KeptPicture
from atlas_core.view.cache.color_fill import ColorFill
from atlas_core.view.cache.pixel_grid import PixelGrid
from atlas_core.view.cache.repaint_scheduler import SLACK, Upkeep
from atlas_core.view.cache.strip_painter import StripPainter, Subject
from atlas_core.view.far.lattice import FAR
from atlas_core.view.geometry import pixel_rects as ring
from atlas_core.view.geometry.map_camera import Aim
from atlas_core.view.layers.layer_batch import LayerBatch
from atlas_core.view.map_view import MapView, renderer_of
from atlas_core.view.renderer.blend_modes import MIXES
from atlas_core.view.renderer.map_renderer import MapRenderer

if TYPE_CHECKING:
    from arcade import ArcadeContext, gl
    from arcade.camera import Projector


class _LastFrame(NamedTuple):
    conditions: object  # everything that its pixels depended on, but for the view's place
    extent: Viewport  # of the map, on the plane of pixels
    needed: Viewport  # the part of that which had to be held
    upkeep: Upkeep


class ScrollCache:
    """Draws what clearing to `background` and then `view.draw` would, mostly by copying.

    The lowest layers that scroll together are kept in a framebuffer, where only changed cells and the strips
    that the camera is heading for are drawn. The layers above them are drawn as usual. So is everything while the
    camera is turned, has a scissor, zooms by other than eighths or moves by fractions of a pixel, or its target
    is multisampled or scaled. A jump paints the whole view.
    """

    # So that a misspelt name is an error.
    __slots__ = ("__weakref__", "_kept", "_last", "_margins", "_painter", "background", "view")

    def __init__(
        self, view: MapView, background: tuple[int, int, int] | tuple[int, int, int, int] = (0, 0, 0)
    ) -> None:
        if isinstance(view, TileMap):
            raise TypeError("ScrollCache takes a view of the map: ScrollCache(MapView(tilemap))")
        self.view = view
        self.background = background
        self._painter, self._kept, self._margins = StripPainter(), KeptPicture(), ColorFill()
        self._last: _LastFrame | None = None

    def draw(self, camera: Projector | None, layers: Iterable[str | Layer] | None = None) -> None:
        """Replace the camera's viewport."""
        ctx, renderer = current_context(), renderer_of(self.view)
        rest, aim = renderer.visible_layers(layers), renderer.begin(ctx, camera)
        if aim is None:
            return
        target, viewport, scissor, _ = aim
        count = _scrolling_together(rest) if not scissor and _takes_copies(ctx, target, viewport) else 0
        kept_batches = partial(_batches, renderer, aim, rest[:count])
        if count and self._copy(ctx, aim, renderer.batches.on_current_pages(kept_batches)):
            rest = rest[count:]
        else:
            clear_part(target, self.background, ring.overlap(viewport, scissor or viewport))
        if rest:
            renderer.draw(ctx, aim, rest)

    def release(self) -> None:
        """Free the framebuffers now. Drawing makes them again."""
        self._painter.release()
        self._kept.release()
        self._margins.release()
        self._last = None

    def _copy(self, ctx: ArcadeContext, aim: Aim, layers: dict[Layer, LayerBatch]) -> bool:
        """Fill the viewport with these layers by a copy, unless drawing them there would be quicker."""
        (target, viewport, _, camera_frame), lowest = aim, next(iter(layers))
        renderer, kept = renderer_of(self.view), self._kept
        x, y = renderer.shift(lowest, camera_frame)
        placed = PixelGrid.under(camera_frame, (x - lowest.offset[0], y - lowest.offset[1]), viewport[2:])
        # From far away all is filtered, and two draws round alike only on sixteenths of a pixel.
        if placed is None or (placed[0].zoom < FAR and not placed[0].forgives_rounding(lowest.offset)):
            self._last = None
            return False
        grid, seen = placed
        # Mesa keeps a window blue first and top row first, and copies rows only between buffers that agree.
        as_window = target.is_default and llvmpipe.in_use(ctx)
        looks = [
            (batch, batch.extent, it.opacity, it.tint, it.offset, it.blend_mode)
            for it, batch in layers.items()
        ]
        conditions, last = (ctx, as_window, grid, seen[2:], self.background, looks), self._last
        self._last = None  # in case painting fails
        if last and last.conditions != conditions:
            last = None
        extent = last.extent if last else Subject(renderer, layers, self.background, grid).extent()
        x, width, room_width = _span_to_hold(seen[0], seen[2], extent[0], extent[2])
        y, height, room_height = _span_to_hold(seen[1], seen[3], extent[1], extent[3])
        needed = x, y, width, height
        if last and not self._has_jumped(last.needed, needed):
            upkeep = last.upkeep
            upkeep.follow(last.needed, needed)
        else:
            subject = Subject(renderer, layers, self.background, grid)
            kept.start_over((room_width, room_height), as_window)
            upkeep = Upkeep(ctx, subject, self._painter, kept)
            if subject.can_go_fast(ctx):  # then painting there pays even if nothing is used again
                upkeep.start(needed)
        self._last = _LastFrame(conditions, extent, needed, upkeep)
        if kept.held == ring.NOTHING:
            return False
        if needed == seen:
            kept.show(ctx, seen, target, viewport[:2])
        else:
            self._show_with_margins(ctx, aim, seen, ring.overlap(seen, extent), as_window)
        return True

    def _show_with_margins(
        self, ctx: ArcadeContext, aim: Aim, seen: Viewport, shown: Viewport, as_window: bool
    ) -> None:
        """Copy the part of the view that is on the map, and fill the rest with the background."""
        corner = aim.viewport[0] + shown[0] - seen[0], aim.viewport[1] + shown[1] - seen[1]
        if shown != seen:
            self._margins.fill(
                ctx, aim.target, aim.viewport, (*corner, *shown[2:]), self.background, as_window
            )
        if ring.area(shown):
            self._kept.show(ctx, shown, aim.target, corner)

    def _has_jumped(self, last: Viewport, seen: Viewport) -> bool:
        if ring.contains(self._kept.held, seen):
            return False
        return 2 * ring.area(ring.overlap(last, seen)) <= ring.area(seen)


def _span_to_hold(start: int, length: int, map_start: int, map_length: int) -> tuple[int, int, int]:
    """Along one axis, return the start and length of what must be held for a view, and the room to hold it in.

    Where the map is small that is the whole map, so scrolling paints nothing. Else it is the view, stopped at
    the map's edges.
    """
    if map_length <= length + SLACK:
        return map_start, map_length, map_length
    if not map_start <= start <= (last := map_start + map_length - length):
        start = map_start if start < map_start else last
    return start, length, length + SLACK


def _batches(renderer: MapRenderer, aim: Aim, layers: list[Layer]) -> dict[Layer, LayerBatch]:
    batches, zoom = renderer.batches, aim.frame.lens.zoom
    if zoom >= FAR:
        return dict(zip(layers, map(batches.of, layers), strict=True))
    view, now = aim.frame.visible(*renderer.shift(layers[0], aim.frame)), renderer.milliseconds
    return {layer: batches.seen_at(zoom, layer, view, now) for layer in layers}


def _scrolling_together(layers: list[Layer]) -> int:
    """How many of the lowest layers can be kept as one picture."""
    for count, layer in enumerate(layers):
        if layer.blend_mode in MIXES or layer.parallax != layers[0].parallax:
            return count
    return len(layers)


def _takes_copies(ctx: ArcadeContext, target: gl.Framebuffer, viewport: Viewport) -> bool:
    plain = not is_multisampled(target) and (not target.is_default or ctx.window.get_pixel_ratio() == 1)
    return plain and max(viewport[2:]) + SLACK + llvmpipe.SQUARE <= ctx.info.MAX_TEXTURE_SIZE
