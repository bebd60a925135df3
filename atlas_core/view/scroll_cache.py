"""ScrollCache: for machines with no GPU, where filling pixels is nearly the whole frame."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from atlas_core import llvmpipe
from atlas_core.gpu import current_context
from atlas_core.surface import Surface, Viewport, blit, store
from atlas_core.tiled.model import Layer
from atlas_core.tiled.tilemap import TileMap
from atlas_core.view import ring
from atlas_core.view.blend_modes import MIXES
from atlas_core.view.camera_frame import Aim
from atlas_core.view.change_tracker import ChangeTracker
from atlas_core.view.layer_batch import LayerBatch
from atlas_core.view.map_renderer import MapRenderer
from atlas_core.view.map_view import MapView, renderer_of
from atlas_core.view.pixel_grid import PixelGrid
from atlas_core.view.strip_painter import StripPainter, can_go_fast

if TYPE_CHECKING:
    from arcade import ArcadeContext, gl
    from arcade.camera import Projector

_AHEAD = 256  # pixels drawn beyond the view; a wide strip now and then costs less than a thin one each frame


class _LastFrame(NamedTuple):
    conditions: object  # everything that its pixels depended on, but for the view's place
    seen: Viewport


class ScrollCache:
    """Draws what clearing to `background` and then `view.draw` would, mostly by copying.

    The lowest layers that scroll together are kept in a wrap-around framebuffer, where only newly exposed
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
        self._painter, self._ring = StripPainter(), Surface()
        self._held: Viewport | None = None  # the part of the plane that the ring shows
        self._last: _LastFrame | None = None
        self._changes = ChangeTracker()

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
        self._ring.release()
        self._held = None

    @property
    def _renderer(self) -> MapRenderer:
        return renderer_of(self.view)

    def _copy(self, ctx: ArcadeContext, aim: Aim, layers: dict[Layer, LayerBatch]) -> bool:
        """Fill the viewport with these layers by a copy, unless drawing them there would be quicker."""
        (target, viewport, _, camera_frame), lowest = aim, next(iter(layers))
        x, y = self._renderer.shift(lowest, camera_frame)
        placed = PixelGrid.under(camera_frame, (x - lowest.offset[0], y - lowest.offset[1]), viewport[2:])
        if placed is None:
            self._last = None
            return False
        grid, seen = placed
        size = seen[2] + _AHEAD, seen[3] + _AHEAD
        # Mesa keeps a window blue first and top row first, and copies rows only between buffers that agree.
        as_window = target.is_default and llvmpipe.in_use(ctx)
        if self._follows_on((ctx, as_window), layers, grid, seen):
            held, stale = self._advance(layers, grid, seen, size)
        elif can_go_fast(ctx, layers, grid):  # nothing is worth keeping, but painting there pays
            self._held, held, stale = None, (*seen[:2], *size), [seen]
        else:
            return False
        kept = self._ring.framebuffer(ctx, size, fast=as_window)
        if stale:
            painted = self._painter.paint(ctx, self._renderer, layers, self.background, grid, held, stale)
            pieces = (piece for rect in stale for piece in ring.pieces(rect, size))
            strips = [(ring.within(part, held), place[:2]) for part, place in pieces]
            store(ctx, painted, kept, strips, as_window)
        left, bottom = viewport[0] - seen[0], viewport[1] - seen[1]
        parts = [(source, (at[0] + left, at[1] + bottom)) for at, source in ring.pieces(seen, size)]
        blit(ctx, kept, target, parts, as_window)
        return True

    def _follows_on(
        self, target: object, layers: dict[Layer, LayerBatch], grid: PixelGrid, seen: Viewport
    ) -> bool:
        """Whether this frame is so like the last that keeping pixels pays."""
        looks = [(batch, it.opacity, it.tint, it.offset, it.blend_mode) for it, batch in layers.items()]
        conditions = target, grid, seen[2:], self.background, looks
        last, self._last = self._last, _LastFrame(conditions, seen)
        if last is None or last.conditions != conditions:
            self._held = None
            return False
        return 2 * ring.area(ring.overlap(last.seen, seen)) > ring.area(seen)

    def _advance(
        self, layers: dict[Layer, LayerBatch], grid: PixelGrid, seen: Viewport, size: ring.Size
    ) -> tuple[Viewport, list[Viewport]]:
        """Move the ring to hold the view. Returns what it holds now, and which of that must be painted."""
        old = self._held
        held = ring.follow(old, seen) if old else (seen[0] - _AHEAD // 2, seen[1] - _AHEAD // 2, *size)
        self._held, changed = held, self._changes.take(layers, self._renderer.milliseconds, grid, held)
        if old is None or changed is None:
            return held, [held]
        return held, changed if held == old or held in changed else ring.exposed(old, held) + changed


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
    return plain and max(viewport[2:]) + _AHEAD <= ctx.info.MAX_TEXTURE_SIZE
