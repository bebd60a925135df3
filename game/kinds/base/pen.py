"""What a kind draws itself with."""

from functools import lru_cache
from typing import Protocol

from game.anchors import CORNER, FEET, Pair
from game.palette import WHITE, Color
from game.sim.entity import Moving
from game.sim.state import Box, State

PART = 16  # pixels a side of the frames that doors and platforms are built from
_REACH = 128  # pixels from its anchor, within which even a large frame lies


class Pen(Protocol):
    clock: int  # ticks on the stage; unlike the simulation's it goes on after the exit
    blend: float  # how far this frame is from the last tick to the present one
    view: Box  # the part of the level that is on screen

    def draw(
        self,
        name: str,
        x: float,
        y: float,
        step: float | None = None,
        anchor: Pair = FEET,
        scale: Pair = (1, 1),
        color: Color = WHITE,
        opacity: float = 255,
    ) -> None:
        """The frame NAME at a point of the level, or with `step` one of NAME_0, NAME_1 and so on, in a loop."""

    def ease(self, subject: object, goal: float, ticks: int) -> float:
        """A value of the subject's that follows `goal`, by 1 in so many ticks. It is only for show."""


def is_near_view(pen: Pen, x: float, y: float, margin: int = _REACH) -> bool:
    """Whether a picture that reaches `margin` pixels from this point may show."""
    left, top, right, bottom = pen.view
    return left - margin < x < right + margin and top - margin < y < bottom + margin


def shown_shift(pen: Pen, entity: Moving, state: State) -> tuple[int, int]:
    """How far a moving thing is from where it was placed, in this frame between two ticks."""
    clock = entity.clock(state)
    (x0, y0), (x1, y1) = entity.offset_at(max(clock - 1, 0)), entity.offset_at(clock)
    # Rounded as the hero is, so that he does not shiver on a platform.
    return round(x0 + (x1 - x0) * pen.blend + 1e-6), round(y0 + (y1 - y0) * pen.blend + 1e-6)


def shown_box(pen: Pen, entity: Moving, state: State) -> Box:
    return entity.box.moved(*shown_shift(pen, entity, state))


@lru_cache(maxsize=256)
def parts_in(length: int) -> int:
    return min(max(round(length / PART), 1), 64)


def draw_row(pen: Pen, names: list[str], box: Box) -> None:
    """Frames side by side, stretched to fill the box."""
    step = (box.right - box.left) / len(names)
    scale = step / PART, (box.bottom - box.top) / PART
    for number, name in enumerate(names):
        pen.draw(name, box.left + number * step, box.top, anchor=CORNER, scale=scale)


def draw_column(pen: Pen, names: list[str], box: Box) -> None:
    """Frames from the top down, stretched to fill the box."""
    step = (box.bottom - box.top) / len(names)
    scale = (box.right - box.left) / PART, step / PART
    for number, name in enumerate(names):
        pen.draw(name, box.left, box.top + number * step, anchor=CORNER, scale=scale)


class Parts:
    """A length divided evenly among frames, along one axis."""

    def __init__(self, start: int, end: int) -> None:
        self.start, self._end = start, end
        self.count = max(round((end - start) / PART), 1)
        self.step = max(end - start, 1) / self.count
        self.scale = self.step / PART

    def between(self, first: int, last: int) -> range:
        """The numbers of those that show."""
        if first <= self.start and self._end <= last:
            return range(self.count)
        skipped, reached = int((first - self.start) / self.step), int((last - self.start) / self.step)
        return range(max(skipped, 0), min(reached + 1, self.count))
