"""ScrollCache: draws a map mostly by copying, for machines with no GPU, where filling pixels is most of a frame."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from atlas_core import llvmpipe
from atlas_core.gpu import current_context
from atlas_core.surface import Viewport, clear_part, is_multisampled
from atlas_core.tiled.model import Layer
from atlas_core.view.cache.cached_picture import CachedPicture
from atlas_core.view.cache.color_fill import Color, ColorFill
from atlas_core.view.cache.pixel_grid import PixelGrid
from atlas_core.view.cache.repaint_scheduler import EXTRA_ROOM, RepaintScheduler
from atlas_core.view.cache.strip_painter import CachedLayers, StripPainter
from atlas_core.view.far.lattice import FAR_ZOOM
from atlas_core.view.geometry.map_camera import MapCamera, RenderPass
from atlas_core.view.geometry.pixel_rects import EMPTY_RECT, area, contains, intersection
from atlas_core.view.layers.layer_batch import LayerBatch
from atlas_core.view.map_view import MapView, renderer_of
from atlas_core.view.renderer.blend_modes import MIXES
from atlas_core.view.renderer.map_renderer import MapRenderer

if TYPE_CHECKING:
    from arcade import ArcadeContext, gl
    from arcade.camera import Projector


class _LastFrame(NamedTuple):
    conditions: object  # everything that the pixels depended on, except the view's position
    extent: Viewport  # where the map lies on the plane of pixels
    needed: Viewport  # the part of the map that had to be cached
    scheduler: RepaintScheduler


class ScrollCache:
    """Draws what clearing to `background` and then `view.draw` would, mostly by copying.

    The lowest layers that scroll together are kept in a framebuffer, where only changed cells and the strips
    that the camera is heading for are drawn. The layers above them are drawn as usual. Everything is drawn as usual
    while the camera is turned, has a scissor, zooms by other than eighths or moves by fractions of a pixel, or its
    target is multisampled or scaled. A jump paints the whole view.
    """

    # Slots make a misspelt attribute an error.
    __slots__ = ("__weakref__", "_last", "_margins", "_painter", "_picture", "background", "view")

    def __init__(self, view: MapView, background: Color = (0, 0, 0)) -> None:
        if not isinstance(view, MapView):
            kind = type(view).__name__
            raise TypeError(
                f"ScrollCache takes a view of one map, not a {kind}: ScrollCache(MapView(tilemap))"
            )
        self.view: MapView = view
        """The view whose map it draws."""
        self.background: Color = background
        """The red, green and blue behind the map, from 0 to 255."""
        self._painter, self._picture, self._margins = StripPainter(), CachedPicture(), ColorFill()
        self._last: _LastFrame | None = None

    def draw(self, camera: Projector | None, layers: Iterable[str | Layer] | None = None) -> None:
        """Replace the pixels of the camera's viewport with the map.

        `camera` and `layers` mean what they do in `MapView.draw`. It takes no sprites, so draw those afterwards.
        """
        ctx, renderer = current_context(), renderer_of(self.view)
        rest, render_pass = renderer.visible_layers(layers), renderer.begin(ctx, camera)
        if render_pass is None:
            return
        target, viewport, scissor, map_camera = render_pass
        count = _scrolling_together(rest) if not scissor and _takes_copies(ctx, target, viewport) else 0
        cached_batches = partial(_batches, renderer, map_camera, rest[:count])
        if count and self._copy(ctx, render_pass, renderer.batches.with_current_pages(cached_batches)):
            rest = rest[count:]
        else:
            clear_part(target, self.background, intersection(viewport, scissor or viewport))
        if rest:
            renderer.draw(ctx, render_pass, rest)

    def release(self) -> None:
        """Free the framebuffers now. Drawing makes them again."""
        self._painter.release()
        self._picture.release()
        self._margins.release()
        self._last = None

    def _copy(self, ctx: ArcadeContext, render_pass: RenderPass, layers: dict[Layer, LayerBatch]) -> bool:
        """Fill the viewport with these layers by a copy. Return False if they must be drawn there instead."""
        target, viewport, _, map_camera = render_pass
        renderer, picture = renderer_of(self.view), self._picture
        lowest = next(iter(layers))
        x, y = renderer.shift(lowest, map_camera)
        placed = PixelGrid.under(map_camera, (x - lowest.offset[0], y - lowest.offset[1]), viewport[2:])
        # From far away everything is filtered, and two draws round alike only on sixteenths of a pixel.
        if placed is None or (placed[0].zoom < FAR_ZOOM and not placed[0].forgives_rounding(lowest.offset)):
            self._last = None
            return False
        grid, seen = placed
        # Mesa keeps a window blue first and top row first, and copies rows only between buffers that agree.
        as_window = target.is_default and llvmpipe.in_use(ctx)
        settings = [
            (batch, batch.extent, layer.opacity, layer.tint, layer.offset, layer.blend_mode)
            for layer, batch in layers.items()
        ]
        conditions = ctx, as_window, grid, seen[2:], self.background, settings
        last, self._last = self._last, None  # A failed paint must leave no last frame.
        if last and last.conditions != conditions:
            last = None
        extent = last.extent if last else CachedLayers(renderer, layers, self.background, grid).extent()
        x, width, room_width = _span_to_cache(seen[0], seen[2], extent[0], extent[2])
        y, height, room_height = _span_to_cache(seen[1], seen[3], extent[1], extent[3])
        needed = x, y, width, height
        if last and not self._has_jumped(last.needed, needed):
            scheduler = last.scheduler
            scheduler.follow_view(last.needed, needed)
        else:
            cached = CachedLayers(renderer, layers, self.background, grid)
            picture.reset((room_width, room_height), as_window)
            scheduler = RepaintScheduler(ctx, cached, self._painter, picture)
            if cached.can_go_fast(ctx):  # Caching then pays even if nothing is used again.
                scheduler.start(needed)
        self._last = _LastFrame(conditions, extent, needed, scheduler)
        if picture.valid == EMPTY_RECT:
            return False
        if needed == seen:
            picture.copy_to(ctx, seen, target, viewport[:2])
        else:
            self._show_with_margins(ctx, render_pass, seen, intersection(seen, extent), as_window)
        return True

    def _show_with_margins(
        self, ctx: ArcadeContext, render_pass: RenderPass, seen: Viewport, shown: Viewport, as_window: bool
    ) -> None:
        """Copy the part of the view that is on the map, and fill the rest with the background."""
        target, viewport, _, _ = render_pass
        corner = viewport[0] + shown[0] - seen[0], viewport[1] + shown[1] - seen[1]
        if shown != seen:
            self._margins.fill(ctx, render_pass, (*corner, *shown[2:]), self.background, as_window)
        if area(shown):
            self._picture.copy_to(ctx, shown, target, corner)

    def _has_jumped(self, last: Viewport, seen: Viewport) -> bool:
        if contains(self._picture.valid, seen):
            return False
        return 2 * area(intersection(last, seen)) <= area(seen)


def _span_to_cache(start: int, length: int, map_start: int, map_length: int) -> tuple[int, int, int]:
    """Return, along one axis, the start and length of what must be cached for a view, and the room to cache it in.

    A small map is cached whole, so scrolling paints nothing. Otherwise it is the view, stopped at the map's edges.
    """
    if map_length <= length + EXTRA_ROOM:
        return map_start, map_length, map_length
    last_start = map_start + map_length - length
    if not map_start <= start <= last_start:
        start = map_start if start < map_start else last_start
    return start, length, length + EXTRA_ROOM


def _batches(renderer: MapRenderer, map_camera: MapCamera, layers: list[Layer]) -> dict[Layer, LayerBatch]:
    batches, zoom = renderer.batches, map_camera.projection.zoom
    if zoom >= FAR_ZOOM:
        return dict(zip(layers, map(batches.batch_for, layers), strict=True))
    view, now = map_camera.visible(*renderer.shift(layers[0], map_camera)), renderer.milliseconds
    return {layer: batches.batch_at_zoom(zoom, layer, view, now) for layer in layers}


def _scrolling_together(layers: list[Layer]) -> int:
    """Return how many of the lowest layers can be cached as one picture."""
    for count, layer in enumerate(layers):
        if layer.blend_mode in MIXES or layer.parallax != layers[0].parallax:
            return count
    return len(layers)


def _takes_copies(ctx: ArcadeContext, target: gl.Framebuffer, viewport: Viewport) -> bool:
    plain = not is_multisampled(target) and (not target.is_default or ctx.window.get_pixel_ratio() == 1)
    return plain and max(viewport[2:]) + EXTRA_ROOM + llvmpipe.SQUARE <= ctx.info.MAX_TEXTURE_SIZE
