"""What a ScrollCache paints, and in which frame, to keep its picture true and under the view."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from atlas_core.surface import Viewport
from atlas_core.view.cache.cached_picture import KeptPicture
from atlas_core.view.cache.change_tracker import ChangeTracker
from atlas_core.view.cache.strip_painter import StripPainter, Subject
from atlas_core.view.geometry import pixel_rects as ring
from atlas_core.view.layers.layer_batch import TemplateBatch

if TYPE_CHECKING:
    from arcade import ArcadeContext

# In pixels beyond the view:
_AHEAD = 144  # painted where it is heading: a narrower strip costs more in all, a wider one delays a frame
_BEHIND = 96  # kept where it has been, for a camera that shakes
_SPARE = 320  # room for two more strips, so that only every third takes a slide
SLACK = _AHEAD + _BEHIND + _SPARE

_NOTICE = 6  # frames from starting on a strip to needing it
_FORESIGHT = 32  # pixels that the view is expected to move in those, at the most

_Steps = Iterator[None]  # work that pauses after each frame's share


class Upkeep:
    """Of one subject. A strip is painted over several frames before it shows, or at once if it comes too soon."""

    def __init__(
        self, ctx: ArcadeContext, subject: Subject, painter: StripPainter, kept: KeptPicture
    ) -> None:
        self._ctx, self._subject, self._painter, self._kept = ctx, subject, painter, kept
        self._changes = ChangeTracker({}, 0)
        # These note an animation's step only when they are shown, and only in what they hold.
        untimed = {layer: it for layer, it in subject.batches.items() if not isinstance(it, TemplateBatch)}
        self._untimed = subject._replace(batches=untimed)
        self._steps: _Steps | None = None  # what is left of a strip
        self._calm = 0  # frames since anything changed

    def start(self, held: Viewport) -> None:
        """Hold this, with none of the old pixels."""
        self._changes = ChangeTracker(self._subject.batches, self._subject.renderer.milliseconds)
        self._steps, self._calm = None, 0
        self._kept.forget()
        _finish(self._extend(held))

    def follow(self, last: Viewport, seen: Viewport) -> None:
        """Hold the view, which was at `last` a frame ago."""
        kept, coming = self._kept, _coming_view(last, seen)
        if kept.held == ring.NOTHING or not self._refresh(coming):
            self.start(ring.around([seen, coming]))
        elif not ring.contains(kept.held, seen):
            self._catch_up(seen)

    def _refresh(self, coming: Viewport) -> bool:
        """Repaint what has changed, or if nothing has, work ahead. False if all must be painted."""
        now = self._subject.renderer.milliseconds
        self._show_untimed()
        if not self._changes.is_behind(now):
            self._work_ahead(coming)
            return True
        self._steps, self._calm = None, 0  # a strip under way may be out of date
        changed = self._changes.take(now, self._subject.grid, self._kept.held)
        if changed:
            _finish(self._paint(changed))
        return changed is not None

    def _show_untimed(self) -> None:
        if self._untimed.batches:
            self._untimed.show(self._kept.room)

    def _work_ahead(self, coming: Viewport) -> None:
        self._calm += 1
        if self._steps is None:
            held = self._kept.held
            # While things keep changing, the work would be thrown away.
            if self._calm < _NOTICE or ring.contains(held, coming):
                return
            self._steps = self._extend(_moved_on(held, coming))
        try:
            next(self._steps)
        except StopIteration:
            self._steps = None

    def _catch_up(self, seen: Viewport) -> None:
        """The view has left what is held."""
        steps, self._steps = self._steps, None
        if steps is not None:
            _finish(steps)
        if not ring.contains(self._kept.held, seen):
            _finish(self._extend(_moved_on(self._kept.held, seen)))

    def _extend(self, held: Viewport) -> _Steps:
        """Slide; then for each new strip, make its quads, draw them and store the pixels."""
        self._kept.make_room(self._ctx, held)
        self._show_untimed()
        for strip in ring.exposed(self._kept.held, held):
            yield
            self._subject.show(strip)
            yield
            yield from self._paint([strip])
        self._kept.held = held

    def _paint(self, rects: list[Viewport]) -> _Steps:
        painted, place = self._painter.paint(self._ctx, self._subject, self._kept.room[2:], rects)
        yield
        self._kept.store(self._ctx, painted, place, rects)


def _finish(steps: _Steps) -> None:
    for _ in steps:
        pass


def _coming_view(last: Viewport, seen: Viewport) -> Viewport:
    """If the camera goes on as it is going."""
    if seen == last:
        return seen
    across = min(max((seen[0] - last[0]) * _NOTICE, -_FORESIGHT), _FORESIGHT)
    up = min(max((seen[1] - last[1]) * _NOTICE, -_FORESIGHT), _FORESIGHT)
    return seen[0] + across, seen[1] + up, seen[2], seen[3]


def _moved_on(held: Viewport, seen: Viewport) -> Viewport:
    """What to hold once the view has left `held`. It reaches ahead on each axis where that happened."""

    def span(axis: int) -> tuple[int, int]:
        start, stop = held[axis], held[axis] + held[axis + 2]
        first, last = seen[axis], seen[axis] + seen[axis + 2]
        if last > stop:
            return max(start, first - _BEHIND), last + _AHEAD
        if first < start:
            return first - _AHEAD, min(stop, last + _BEHIND)
        return start, stop

    (left, right), (bottom, top) = span(0), span(1)
    return left, bottom, right - left, top - bottom
