"""Rectangles of Tiled's screen space: pixels, y down."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class ScreenBox(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[tuple[float, float]]) -> ScreenBox:
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def corners(self) -> list[tuple[float, float]]:
        return [(x, y) for x in (self.left, self.right) for y in (self.top, self.bottom)]

    def moved(self, x: float, y: float) -> ScreenBox:
        return ScreenBox(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def grown(self, by: float) -> ScreenBox:
        return ScreenBox(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def joined(self, other: ScreenBox) -> ScreenBox:
        """Return the smallest box that covers both."""
        return ScreenBox(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def holds(self, other: ScreenBox, within: float, ahead: tuple[float, float] | None = None) -> bool:
        """Whether it covers `other`, with no side further out than `within`, and would with that moved `ahead`."""
        (left, top, right, bottom), (inner_left, inner_top, inner_right, inner_bottom) = self, other
        left, top, right, bottom = (
            inner_left - left,
            inner_top - top,
            right - inner_right,
            bottom - inner_bottom,
        )
        if ahead and not (-left <= ahead[0] <= right and -top <= ahead[1] <= bottom):
            return False
        return 0 <= left <= within and 0 <= top <= within and 0 <= right <= within and 0 <= bottom <= within

    def less(self, reach: ScreenBox) -> ScreenBox:
        """Where an anchor must be for what has this reach around it to meet this box."""
        return ScreenBox(
            self.left - reach.right, self.top - reach.bottom, self.right - reach.left, self.bottom - reach.top
        )

    def meets_each(self, sides: NDArray[np.float64]) -> NDArray[np.bool_]:
        """For many boxes, as four rows: their lefts, tops, rights and bottoms."""
        left, top, right, bottom = sides
        meeting: NDArray[np.bool_] = (left < self.right) & (right > self.left)
        meeting &= (top < self.bottom) & (bottom > self.top)
        return meeting

    def meets(self, other: ScreenBox) -> bool:
        left, top, right, bottom = other
        return self.left < right and self.top < bottom and self.right > left and self.bottom > top


_FAR_OFF = float(1 << 40)
EVERYWHERE = ScreenBox(-_FAR_OFF, -_FAR_OFF, _FAR_OFF, _FAR_OFF)
NO_AREA = ScreenBox(_FAR_OFF, _FAR_OFF, -_FAR_OFF, -_FAR_OFF)  # joined to a box, it gives that box
