"""RepaintScheduler: decides what a ScrollCache paints in each frame, to keep its picture right and under the view."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from atlas_core.surface import Viewport
from atlas_core.view.cache.cached_picture import CachedPicture
from atlas_core.view.cache.change_tracker import ChangeTracker
from atlas_core.view.cache.strip_painter import CachedLayers, StripPainter
from atlas_core.view.geometry.pixel_rects import EMPTY_RECT, bounding_rect, contains, difference
from atlas_core.view.layers.layer_batch import TemplateBatch

if TYPE_CHECKING:
    from arcade import ArcadeContext

# The cached picture reaches this many pixels beyond the view.
_AHEAD = 144  # painted where the view is heading; narrower strips cost more in all, wider ones delay a frame
_BEHIND = 96  # kept where the view has been, for a camera that shakes
_SPARE = 320  # room for two more strips, so that only every third makes the picture slide
EXTRA_ROOM = _AHEAD + _BEHIND + _SPARE

_LEAD_FRAMES = 6  # A strip is started this many frames before it is needed.
_MAX_LEAD = 32  # The view is expected to move at most this many pixels in those frames.

_Steps = Iterator[None]  # work that pauses after each frame's share


class RepaintScheduler:
    """Paints each new strip over several frames before it shows, or at once if the view gets there too soon."""

    def __init__(
        self, ctx: ArcadeContext, cached: CachedLayers, painter: StripPainter, picture: CachedPicture
    ) -> None:
        self._ctx, self._cached, self._painter, self._picture = ctx, cached, painter, picture
        self._changes = ChangeTracker({}, 0)
        # A batch with no templates reports an animation's step only when it is prepared, and only in what it holds.
        untimed = {
            layer: batch for layer, batch in cached.batches.items() if not isinstance(batch, TemplateBatch)
        }
        self._untimed = cached._replace(batches=untimed)
        self._steps: _Steps | None = None  # the work that is left on a strip
        self._calm_frames = 0  # how many have passed since anything changed

    def start(self, valid: Viewport) -> None:
        """Discard the old pixels, and paint this rectangle."""
        self._changes = ChangeTracker(self._cached.batches, self._cached.renderer.milliseconds)
        self._steps, self._calm_frames = None, 0
        self._picture.invalidate()
        _finish(self._extend(valid))

    def follow_view(self, last: Viewport, seen: Viewport) -> None:
        """Keep the picture under the view, which is at `seen` and was at `last` a frame ago."""
        picture, predicted = self._picture, _predicted_view(last, seen)
        if picture.valid == EMPTY_RECT or not self._refresh(predicted):
            self.start(bounding_rect([seen, predicted]))
        elif not contains(picture.valid, seen):
            self._catch_up(seen)

    def _refresh(self, predicted: Viewport) -> bool:
        """Repaint what has changed, or work ahead if nothing has. Return False if everything must be painted."""
        now = self._cached.renderer.milliseconds
        self._prepare_untimed()
        if not self._changes.is_behind(now):
            self._work_ahead(predicted)
            return True
        self._steps, self._calm_frames = None, 0  # A strip under way may be out of date.
        changed = self._changes.take(now, self._cached.grid, self._picture.valid)
        if changed:
            _finish(self._paint(changed))
        return changed is not None

    def _prepare_untimed(self) -> None:
        if self._untimed.batches:
            self._untimed.prepare(self._picture.bounds)

    def _work_ahead(self, predicted: Viewport) -> None:
        self._calm_frames += 1
        if self._steps is None:
            valid = self._picture.valid
            # While things keep changing, the work would be thrown away.
            if self._calm_frames < _LEAD_FRAMES or contains(valid, predicted):
                return
            self._steps = self._extend(_next_valid_rect(valid, predicted))
        try:
            next(self._steps)
        except StopIteration:
            self._steps = None

    def _catch_up(self, seen: Viewport) -> None:
        """Paint at once what the view needs, because it has left the valid part of the picture."""
        steps, self._steps = self._steps, None
        if steps is not None:
            _finish(steps)
        if not contains(self._picture.valid, seen):
            _finish(self._extend(_next_valid_rect(self._picture.valid, seen)))

    def _extend(self, valid: Viewport) -> _Steps:
        """Slide the picture. Then make each new strip's quads, draw them and store the pixels, a step a frame."""
        self._picture.make_room(self._ctx, valid)
        self._prepare_untimed()
        for strip in difference(valid, self._picture.valid):
            yield
            self._cached.prepare(strip)
            yield
            yield from self._paint([strip])
        self._picture.valid = valid

    def _paint(self, rects: list[Viewport]) -> _Steps:
        painted, place = self._painter.paint(self._ctx, self._cached, self._picture.bounds[2:], rects)
        yield
        self._picture.store(self._ctx, painted, place, rects)


def _finish(steps: _Steps) -> None:
    for _ in steps:
        pass


def _predicted_view(last: Viewport, seen: Viewport) -> Viewport:
    """Return where the view will be if the camera keeps its speed."""
    if seen == last:
        return seen
    across = min(max((seen[0] - last[0]) * _LEAD_FRAMES, -_MAX_LEAD), _MAX_LEAD)
    up = min(max((seen[1] - last[1]) * _LEAD_FRAMES, -_MAX_LEAD), _MAX_LEAD)
    return seen[0] + across, seen[1] + up, seen[2], seen[3]


def _next_valid_rect(valid: Viewport, seen: Viewport) -> Viewport:
    """Return what to cache once the view has left `valid`, reaching ahead on each axis where it did."""

    def span(axis: int) -> tuple[int, int]:
        start, stop = valid[axis], valid[axis] + valid[axis + 2]
        first, last = seen[axis], seen[axis] + seen[axis + 2]
        if last > stop:
            return max(start, first - _BEHIND), last + _AHEAD
        if first < start:
            return first - _AHEAD, min(stop, last + _BEHIND)
        return start, stop

    (left, right), (bottom, top) = span(0), span(1)
    return left, bottom, right - left, top - bottom
