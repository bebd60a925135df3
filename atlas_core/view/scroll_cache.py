"""ScrollCache: for machines with no GPU, where filling pixels is nearly the whole frame."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import takewhile
from math import ceil, floor
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from atlas_core.batch.draw_state import DrawState
from atlas_core.frames.frame import Point
from atlas_core.gpu import current_context
from atlas_core.tiled.model import Layer
from atlas_core.view import ring
from atlas_core.view.blend_modes import MIXES
from atlas_core.view.box import Box
from atlas_core.view.layer_batch import LookBatch
from atlas_core.view.looks import Looks, Moment
from atlas_core.view.map_view import MapView
from atlas_core.view.shot import Shot, Viewport, camera_target, drawing_on
from atlas_core.view.surface import Surface, blit

if TYPE_CHECKING:
    from arcade import ArcadeContext, Camera2D, gl

_AHEAD = 256  # pixels drawn beyond the view; a wide strip now and then costs less than a thin one each frame
_PATCHES_A_VIEW = 16  # setting up this many small draws takes about as long as filling the view
_SUBPIXELS = 4096


class _Grid(NamedTuple):
    """How the cached layers lie on the plane of pixels, whose y is up."""

    zoom: float
    phase: Point  # the fraction of a pixel at which the view stands

    def shot(self, rect: Viewport) -> Shot:
        x, y, width, height = rect
        center = (x + self.phase[0] + width / 2) / self.zoom, -(y + self.phase[1] + height / 2) / self.zoom
        return Shot(center, (2 * self.zoom / width, 0, 0, -2 * self.zoom / height), (width, height))

    def pixels(self, box: Box) -> Viewport:
        x, y = floor(box.left * self.zoom) - 1, floor(-box.bottom * self.zoom) - 1
        return x, y, ceil(box.right * self.zoom) + 1 - x, ceil(-box.top * self.zoom) + 1 - y


class ScrollCache:
    """Draws what clearing to `background` and then `view.draw` would, mostly by copying.

    The lowest layers that scroll together are kept in a wrap-around framebuffer, where only newly exposed
    strips and changed cells are drawn. The layers above them are drawn as usual. So is everything while the
    camera is turned, has a scissor, zooms by other than eighths, jumps or moves by fractions of a pixel, or its
    target is multisampled or scaled.
    """

    def __init__(
        self, view: MapView, background: tuple[int, int, int] | tuple[int, int, int, int] = (0, 0, 0)
    ) -> None:
        self.view = view
        self.background = background
        self._surface = Surface()
        self._held: Viewport | None = None  # the part of the plane that the buffer shows
        self._last: tuple[object, Viewport] | None = None  # the last frame's conditions and view
        self._edits_seen = 0
        self._moments: dict[Layer, tuple[Looks, Moment]] = {}

    def draw(self, camera: Camera2D, layers: Iterable[str | Layer] | None = None) -> None:
        """Replace the camera's viewport."""
        ctx, view = current_context(), self.view
        target, viewport, scissor = camera_target(ctx, camera)
        if min(viewport[2:]) < 1:
            return
        chosen = view._chosen(layers)
        cached = list(
            takewhile(lambda it: it.blend_mode not in MIXES and it.parallax == chosen[0].parallax, chosen)
        )
        plan = (
            cached
            and not scissor
            and _takes_copies(ctx, target, viewport)
            and self._plan(ctx, camera, cached)
        )
        if plan:
            buffer = self._bring_up_to_date(ctx, cached, *plan)
            x, y = viewport[0] - plan[1][0], viewport[1] - plan[1][1]
            parts = [(source, (at[0] + x, at[1] + y)) for at, source in ring.pieces(plan[1], buffer.size)]
            blit(ctx, buffer, target, parts)
        else:
            cached = []
            target.clear(color=self.background, viewport=ring.overlap(viewport, scissor or viewport))
        if len(cached) < len(chosen):
            view.draw(camera, chosen[len(cached) :])

    def release(self) -> None:
        """Free the framebuffer now. Drawing makes it again."""
        self._surface.release()
        self._held = None

    def _plan(
        self, ctx: ArcadeContext, camera: Camera2D, layers: list[Layer]
    ) -> tuple[_Grid, Viewport] | None:
        """The grid and the view on it, if this frame is like the last so that keeping pixels pays."""
        shot = self.view._shot(camera)
        (across, turn, _, down), (width, height) = shot.matrix, camera.viewport.lbwh_int[2:]
        zoom = round(across * width * 4) / 8
        # At other zooms a texel's edge can fall so near a pixel's centre that two draws round it differently.
        if turn or zoom <= 0 or abs(across * width - 2 * zoom) + abs(down * height + 2 * zoom) > 1e-9:
            self._last = None
            return None
        shift, offset = self.view._shift(layers[0], shot), layers[0].offset
        left = (shot.center[0] - shift[0] + offset[0]) * zoom - width / 2
        bottom = -(shot.center[1] - shift[1] + offset[1]) * zoom - height / 2
        (x, phase_x), (y, phase_y) = (divmod(round(side * _SUBPIXELS), _SUBPIXELS) for side in (left, bottom))
        grid, seen = _Grid(zoom, (phase_x / _SUBPIXELS, phase_y / _SUBPIXELS)), (x, y, width, height)
        looks = [(it, self.view._batch(it), it.opacity, it.tint, it.offset, it.blend_mode) for it in layers]
        conditions = ctx, grid, width, height, self.background, looks
        last, self._last = self._last, (conditions, seen)
        if last is None or last[0] != conditions:
            self._held = None
            return None
        return (grid, seen) if 2 * ring.area(ring.overlap(last[1], seen)) > ring.area(seen) else None

    def _bring_up_to_date(
        self, ctx: ArcadeContext, layers: list[Layer], grid: _Grid, seen: Viewport
    ) -> gl.Framebuffer:
        size = seen[2] + _AHEAD, seen[3] + _AHEAD
        buffer, old = self._surface.framebuffer(ctx, size), self._held
        held = ring.follow(old, seen) if old else (seen[0] - _AHEAD // 2, seen[1] - _AHEAD // 2, *size)
        changed = self._changed(layers, grid, held)
        if old is None or changed is None:
            stale = [held]
        else:
            stale = changed if held == old or held in changed else ring.exposed(old, held) + changed
        self._held = held
        if stale:
            self._paint(
                ctx, buffer, layers, grid, [piece for rect in stale for piece in ring.pieces(rect, size)]
            )
        return buffer

    def _paint(
        self,
        ctx: ArcadeContext,
        buffer: gl.Framebuffer,
        layers: list[Layer],
        grid: _Grid,
        pieces: list[tuple[Viewport, Viewport]],
    ) -> None:
        # The buffer stays bound throughout: software OpenGL wakes its threads at each change of target.
        with drawing_on(ctx, buffer, pieces[0][1]):
            for on_plane, buffer.viewport in pieces:
                buffer.clear(color=self.background)
                shot = grid.shot(on_plane)
                with DrawState(ctx) as state:
                    for layer in layers:
                        self.view._draw_layer(
                            state, layer, shot, layer.offset, self.view._milliseconds, margin=False
                        )

    def _changed(self, layers: list[Layer], grid: _Grid, held: Viewport) -> list[Viewport] | None:
        """What edits and animations have altered since the last time; None if that is not known."""
        view, boxes, known = self.view, [], True
        if missed := view._edit_count - self._edits_seen:
            known, self._edits_seen = missed <= len(view._edits), view._edit_count
            boxes = [
                box.moved(*layer.offset) for layer, box in list(view._edits)[-missed:] if layer in layers
            ]
        now = view._milliseconds
        for layer in layers:
            batch = view._batch(layer)
            if not isinstance(batch, LookBatch) or not batch.looks.animated:
                continue
            looks, then = self._moments.get(layer, (None, None))
            if looks is batch.looks and then is not None and then.since <= now <= then.until:
                continue
            moment = batch.looks.at(now)
            self._moments[layer] = batch.looks, moment
            if looks is not batch.looks or then is None:
                known = False
            elif known:
                batch.show(grid.shot(held).visible(*layer.offset), now, margin=False)
                areas = batch.areas(moment.rows != then.rows) + np.array(layer.offset * 2)
                if len(areas) > _PATCHES_A_VIEW:
                    areas = np.hstack([areas[:, :2].min(axis=0), areas[:, 2:].max(axis=0)])[None]
                boxes += [Box(*sides) for sides in areas.tolist()]
        if not known:
            return None
        rects = [rect for box in boxes if ring.area(rect := ring.overlap(grid.pixels(box), held))]
        if len(rects) > 1:
            left, bottom, right, top = map(
                int, Box.around(p for x, y, w, h in rects for p in ((x, y), (x + w, y + h)))
            )
            whole = left, bottom, right - left, top - bottom
            if len(rects) - 1 > _PATCHES_A_VIEW * (ring.area(whole) - sum(map(ring.area, rects))) / ring.area(
                held
            ):
                return [whole]
        return rects


def _takes_copies(ctx: ArcadeContext, target: gl.Framebuffer, viewport: Viewport) -> bool:
    if target.is_default:
        plain = not getattr(ctx.window.config, "samples", 0) and ctx.window.get_pixel_ratio() == 1
    else:
        plain = not target.samples
    return plain and max(viewport[2:]) + _AHEAD <= ctx.info.MAX_TEXTURE_SIZE
