"""ScreenBox: a rectangle of Tiled's screen space, which is in pixels with y down."""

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
    def bounding(cls, points: Iterable[tuple[float, float]]) -> ScreenBox:
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def area(self) -> float:
        return self.width * self.height

    @property
    def corners(self) -> list[tuple[float, float]]:
        return [(x, y) for x in (self.left, self.right) for y in (self.top, self.bottom)]

    def moved(self, x: float, y: float) -> ScreenBox:
        return ScreenBox(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def grown(self, by: float) -> ScreenBox:
        return ScreenBox(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def union(self, other: ScreenBox) -> ScreenBox:
        return ScreenBox(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def covers(self, other: ScreenBox, within: float, ahead: tuple[float, float] | None = None) -> bool:
        """Return whether `other` is inside, with no gap wider than `within`, and still is if moved by `ahead`."""
        left, top = other[0] - self[0], other[1] - self[1]  # the gap on each side
        right, bottom = self[2] - other[2], self[3] - other[3]
        if ahead and not (-left <= ahead[0] <= right and -top <= ahead[1] <= bottom):
            return False
        return 0 <= left <= within and 0 <= top <= within and 0 <= right <= within and 0 <= bottom <= within

    def anchors_reaching(self, reach: ScreenBox) -> ScreenBox:
        """Return where an anchor must be for something that covers `reach` around it to meet this box."""
        left, top, right, bottom = self
        return ScreenBox(left - reach.right, top - reach.bottom, right - reach.left, bottom - reach.top)

    def intersects_each(self, sides: NDArray[np.float64]) -> NDArray[np.bool_]:
        """Test many boxes, which are given as four rows: their lefts, tops, rights and bottoms."""
        left, top, right, bottom = sides
        meeting: NDArray[np.bool_] = (left < self.right) & (right > self.left)
        meeting &= (top < self.bottom) & (bottom > self.top)
        return meeting

    def intersects(self, other: ScreenBox) -> bool:
        left, top, right, bottom = other
        return self.left < right and self.top < bottom and self.right > left and self.bottom > top


_FAR_OFF = float(1 << 40)
EVERYWHERE = ScreenBox(-_FAR_OFF, -_FAR_OFF, _FAR_OFF, _FAR_OFF)
EMPTY_BOX = ScreenBox(_FAR_OFF, _FAR_OFF, -_FAR_OFF, -_FAR_OFF)  # Its union with any box is that box.
