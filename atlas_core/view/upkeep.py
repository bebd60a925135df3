"""What a ScrollCache paints, and in which frame, to keep its picture true and under the view."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from atlas_core.surface import Viewport
from atlas_core.view import ring
from atlas_core.view.change_tracker import ChangeTracker
from atlas_core.view.kept_picture import KeptPicture
from atlas_core.view.layer_batch import TemplateBatch
from atlas_core.view.strip_painter import StripPainter, Subject

if TYPE_CHECKING:
    from arcade import ArcadeContext

# In pixels beyond the view:
_AHEAD = (
    144  # painted where it is heading. Narrower strips cost more in all, and wider ones make a frame late
)
_AROUND = 32  # kept behind it, for a camera that shakes, and painted on each side when all is painted
SLACK = 256  # of a framebuffer, across or up: at least those two and one of llvmpipe's squares

_NOTICE = 6  # frames from starting on a strip to needing it

_Steps = Iterator[None]  # work that pauses after each frame's share


class Upkeep:
    """Of one subject. A strip is painted over several frames before it shows, or at once if it comes too soon."""

    def __init__(
        self, ctx: ArcadeContext, subject: Subject, painter: StripPainter, kept: KeptPicture
    ) -> None:
        self._ctx, self._subject, self._painter, self._kept = ctx, subject, painter, kept
        self._changes = ChangeTracker(subject.batches, subject.renderer.milliseconds)
        # These tell of an animation's step only when they are shown, and only where they are.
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
        kept, now = self._kept, self._subject.renderer.milliseconds
        if kept.held == ring.NOTHING:
            self.start(ring.grown(seen, _AROUND))
            return
        self._show_untimed()
        if self._changes.is_behind(now):
            self._take_changes(now, seen)
        else:
            self._work_ahead(last, seen)
        if not ring.contains(kept.held, seen):
            self._catch_up(seen)

    def _show_untimed(self) -> None:
        if self._untimed.batches:
            self._untimed.show(self._kept.room)

    def _take_changes(self, now: float, seen: Viewport) -> None:
        self._steps, self._calm = None, 0  # what they have painted may be out of date
        changed = self._changes.take(now, self._subject.grid, self._kept.held)
        if changed is None:
            self.start(ring.grown(seen, _AROUND))
        elif changed:
            _finish(self._paint(changed))

    def _work_ahead(self, last: Viewport, seen: Viewport) -> None:
        self._calm += 1
        if self._steps is None:
            held, coming = self._kept.held, _coming_view(last, seen)
            # While things keep changing, the work would be thrown away.
            if self._calm < _NOTICE or ring.contains(held, coming):
                return
            self._steps = self._extend(_moved_on(held, coming))
        try:
            next(self._steps)
        except StopIteration:
            self._steps = None

    def _catch_up(self, seen: Viewport) -> None:
        steps, self._steps = self._steps, None
        if steps is not None:
            _finish(steps)
        if not ring.contains(self._kept.held, seen):
            _finish(self._extend(_moved_on(self._kept.held, seen)))

    def _extend(self, held: Viewport) -> _Steps:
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
    """If the camera goes on as it is going, but no further than what is kept behind it."""
    across = min(max((seen[0] - last[0]) * _NOTICE, -_AROUND), _AROUND)
    up = min(max((seen[1] - last[1]) * _NOTICE, -_AROUND), _AROUND)
    return seen[0] + across, seen[1] + up, seen[2], seen[3]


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
