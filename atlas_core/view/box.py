"""Rectangles of Tiled's screen space: pixels, y down."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[tuple[float, float]]) -> Box:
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

    def moved(self, x: float, y: float) -> Box:
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def grown(self, by: float) -> Box:
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, other: Box, within: float) -> bool:
        """Whether it covers `other`, with no side further out than `within`."""
        return (
            0 <= other[0] - self[0] <= within
            and 0 <= other[1] - self[1] <= within
            and 0 <= self[2] - other[2] <= within
            and 0 <= self[3] - other[3] <= within
        )

    def meets(self, other: Box) -> bool:
        left, top, right, bottom = other
        return self.left < right and self.top < bottom and self.right > left and self.bottom > top
