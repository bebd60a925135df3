"""How the body and the picture of a kind follow the size that a designer gave it."""

from __future__ import annotations

from typing import NamedTuple

from game.anchors import FEET, Pair
from game.kinds.base.pen import Pen
from game.kinds.base.piece import Placement
from game.palette import WHITE, Color
from game.sim.state import Box


class Scale(NamedTuple):
    """An object's size as a multiple of its kind's."""

    x: float = 1
    y: float = 1

    def size(self, width: int, height: int) -> tuple[int, int]:
        """Return a body's size. Its width stays even, so that it has a middle."""
        return max(round(width * self.x / 2), 1) * 2, max(round(height * self.y), 2)

    def box(self, box: Box) -> Box:
        """Scale a box that is given from a body's middle."""
        return Box(*(round(side * factor) for side, factor in zip(box, self * 2, strict=True)))

    def pen(self, pen: Pen, x: float, y: float) -> Pen:
        """Return a pen that scales all that it draws about a point of the level."""
        return pen if self == UNSCALED else _ScaledPen(pen, self, x, y)


UNSCALED = Scale()


def scale_of(placement: Placement, usual: tuple[int, int], is_sized: bool) -> Scale:
    """`is_sized` is the column of the rules from which this kind follows its size."""
    left, top, right, bottom = placement.box
    return Scale(max(right - left, 1) / usual[0], max(bottom - top, 1) / usual[1]) if is_sized else UNSCALED


class _ScaledPen:
    def __init__(self, pen: Pen, by: Scale, x: float, y: float) -> None:
        self._pen, self._by, self._x, self._y = pen, by, x, y
        self.clock, self.blend, self.view = pen.clock, pen.blend, pen.view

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
        across, down = self._by
        x, y = self._x + (x - self._x) * across, self._y + (y - self._y) * down
        self._pen.draw(name, x, y, step, anchor, (scale[0] * across, scale[1] * down), color, opacity)

    def ease(self, subject: object, goal: float, ticks: int) -> float:
        return self._pen.ease(subject, goal, ticks)
