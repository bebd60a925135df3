"""ScrollCache: for machines with no GPU, where filling pixels is nearly the whole frame."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from atlas_core import llvmpipe
from atlas_core.gpu import current_context
from atlas_core.surface import Viewport
from atlas_core.tiled.model import Layer
from atlas_core.tiled.tilemap import TileMap
from atlas_core.view import ring
from atlas_core.view.blend_modes import MIXES
from atlas_core.view.camera_frame import Aim
from atlas_core.view.change_tracker import ChangeTracker
from atlas_core.view.kept_picture import KeptPicture
from atlas_core.view.layer_batch import LayerBatch
from atlas_core.view.map_renderer import MapRenderer
from atlas_core.view.map_view import MapView, renderer_of
from atlas_core.view.pixel_grid import PixelGrid
from atlas_core.view.strip_painter import StripPainter, can_go_fast

if TYPE_CHECKING:
    from arcade import ArcadeContext, gl
    from arcade.camera import Projector

# In pixels beyond the view:
_AHEAD = 80  # painted where it is heading. Narrower strips cost more in all, and wider ones make a frame late
_AROUND = 32  # kept behind it, for a camera that shakes, and painted on each side when all is painted
_SLACK = 256  # of a framebuffer, across or up: at least those two and a square of llvmpipe's

_Stale = list[list[Viewport]]  # rectangles to paint, in groups that are painted together


class _LastFrame(NamedTuple):
    conditions: object  # everything that its pixels depended on, but for the view's place
    seen: Viewport


class ScrollCache:
    """Draws what clearing to `background` and then `view.draw` would, mostly by copying.

    The lowest layers that scroll together are kept in a framebuffer, where only newly exposed
    strips and changed cells are drawn. The layers above them are drawn as usual. So is everything while the
    camera is turned, has a scissor, zooms by other than eighths or moves by fractions of a pixel, or its target
    is multisampled or scaled. A jump paints the whole view.
    """

    def __init__(
        self, view: MapView, background: tuple[int, int, int] | tuple[int, int, int, int] = (0, 0, 0)
    ) -> None:
        if isinstance(view, TileMap):
            raise TypeError("ScrollCache takes a view of the map: ScrollCache(MapView(tilemap))")
        self.view = view
        self.background = background
        self._painter, self._kept = StripPainter(), KeptPicture()
        self._last: _LastFrame | None = None
        self._changes = ChangeTracker({}, 0)

    def draw(self, camera: Projector | None, layers: Iterable[str | Layer] | None = None) -> None:
        """Replace the camera's viewport."""
        ctx, renderer = current_context(), self._renderer
        rest, aim = renderer.visible_layers(layers), renderer.begin(ctx, camera)
        if aim is None:
            return
        target, viewport, scissor, _ = aim
        count = _scrolling_together(rest) if not scissor and _takes_copies(ctx, target, viewport) else 0
        if count and self._copy(ctx, aim, {layer: renderer.batches.of(layer) for layer in rest[:count]}):
            rest = rest[count:]
        else:
            target.clear(color=self.background, viewport=ring.overlap(viewport, scissor or viewport))
        if rest:
            renderer.draw(ctx, aim, rest)

    def release(self) -> None:
        """Free the framebuffers now. Drawing makes them again."""
        self._painter.release()
        self._kept.release()

    @property
    def _renderer(self) -> MapRenderer:
        return renderer_of(self.view)

    def _copy(self, ctx: ArcadeContext, aim: Aim, layers: dict[Layer, LayerBatch]) -> bool:
        """Fill the viewport with these layers by a copy, unless drawing them there would be quicker."""
        (target, viewport, _, camera_frame), lowest = aim, next(iter(layers))
        renderer, kept = self._renderer, self._kept
        x, y = renderer.shift(lowest, camera_frame)
        placed = PixelGrid.under(camera_frame, (x - lowest.offset[0], y - lowest.offset[1]), viewport[2:])
        if placed is None:
            self._last = None
            return False
        grid, seen = placed
        size = seen[2] + _SLACK, seen[3] + _SLACK
        # Mesa keeps a window blue first and top row first, and copies rows only between buffers that agree.
        as_window = target.is_default and llvmpipe.in_use(ctx)
        # Everything that the pixels depend on, but for the view's place.
        looks = [(batch, it.opacity, it.tint, it.offset, it.blend_mode) for it, batch in layers.items()]
        conditions = ctx, as_window, grid, size, self.background, looks
        last, self._last = self._last, _LastFrame(conditions, seen)
        if last and last.conditions == conditions and not self._has_jumped(last.seen, seen):
            stale, coming = self._advance(ctx, layers, grid, seen), _next_view(last.seen, seen)
        else:
            kept.start_over(size, as_window)
            if not can_go_fast(ctx, layers, grid):  # else painting pays even if nothing is used again
                return False
            stale, coming = self._start(ctx, layers, seen), seen
        for rects in stale:
            painted, place = self._painter.paint(ctx, renderer, layers, self.background, grid, size, rects)
            kept.store(ctx, painted, place, rects)
        kept.show(ctx, seen, target, viewport[:2])
        if not ring.contains(kept.held, coming):  # so that no frame both slides and paints
            kept.make_room(ctx, _moved_on(kept.held, coming))
        return True

    def _has_jumped(self, last: Viewport, seen: Viewport) -> bool:
        if ring.contains(self._kept.held, seen):
            return False
        return 2 * ring.area(ring.overlap(last, seen)) <= ring.area(seen)

    def _start(self, ctx: ArcadeContext, layers: dict[Layer, LayerBatch], held: Viewport) -> _Stale:
        """Hold this, with none of the old pixels."""
        self._changes = ChangeTracker(layers, self._renderer.milliseconds)
        self._kept.forget()
        return [self._kept.hold(ctx, held)]

    def _advance(
        self, ctx: ArcadeContext, layers: dict[Layer, LayerBatch], grid: PixelGrid, seen: Viewport
    ) -> _Stale:
        """Hold the view, with as many of the old pixels as are of use."""
        old = self._kept.held
        changed = self._changes.take(self._renderer.milliseconds, grid, old) if ring.area(old) else None
        if changed is None:
            return self._start(ctx, layers, ring.grown(seen, _AROUND))
        if ring.contains(old, seen):
            return [changed] if changed else []
        held = _moved_on(old, seen)
        strips = [[strip] for strip in self._kept.hold(ctx, held)]
        changed = [part for rect in changed if ring.area(part := ring.overlap(rect, held))]
        return [*strips, changed] if changed else strips


def _next_view(last: Viewport, seen: Viewport) -> Viewport:
    """If the camera goes on as it is going."""
    return 2 * seen[0] - last[0], 2 * seen[1] - last[1], seen[2], seen[3]


def _moved_on(held: Viewport, seen: Viewport) -> Viewport:
    """What to hold once the view has left `held`. It reaches ahead on each axis where that happened."""

    def span(axis: int) -> tuple[int, int]:
        start, stop = held[axis], held[axis] + held[axis + 2]
        first, last = seen[axis], seen[axis] + seen[axis + 2]
        if last > stop:
            return max(start, first - _AROUND), last + _AHEAD
        if first < start:
            return first - _AHEAD, min(stop, last + _AROUND)
        return start, stop

    (left, right), (bottom, top) = span(0), span(1)
    return left, bottom, right - left, top - bottom


def _scrolling_together(layers: list[Layer]) -> int:
    """How many of the lowest layers can be kept as one picture."""
    for count, layer in enumerate(layers):
        if layer.blend_mode in MIXES or layer.parallax != layers[0].parallax:
            return count
    return len(layers)


def _takes_copies(ctx: ArcadeContext, target: gl.Framebuffer, viewport: Viewport) -> bool:
    if target.is_default:
        plain = not getattr(ctx.window.config, "samples", 0) and ctx.window.get_pixel_ratio() == 1
    else:
        plain = not target.samples
    return plain and max(viewport[2:]) + _SLACK <= ctx.info.MAX_TEXTURE_SIZE
