"""Pieces of ground, each of which paints its flags on the pixels that it covers."""

from collections.abc import Sequence
from functools import cached_property
from math import ceil, floor
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from game.sim.state import Box

Mask = NDArray[np.uint8]
Point = tuple[float, float]
Outline = Sequence[Point]
_LARGEST_KEPT = 96 * 96  # The mask of a shape with more pixels than this is made a part at a time.


class Ground(Protocol):
    box: Box

    def paint(self, flags: Mask, left: int, top: int) -> None:
        """Add this ground's flags to an array whose top left is at this point."""


class Shape:
    """A polygon that covers the pixels whose centres are inside it. With `only_top` it covers just its top edge."""

    def __init__(self, flags: int, outline: Outline, only_top: bool = False) -> None:
        self._flags, self._outline, self._only_top = flags, outline, only_top
        xs, ys = zip(*outline, strict=True)
        self.box = Box(floor(min(xs)), floor(min(ys)), ceil(max(xs)), ceil(max(ys)))
        self._is_small = self.box.width * self.box.height <= _LARGEST_KEPT

    def paint(self, flags: Mask, left: int, top: int) -> None:
        own_left, own_top, own_right, own_bottom = self.box
        x0, x1 = max(own_left, left), min(own_right, left + flags.shape[1])
        y0, y1 = max(own_top, top), min(own_bottom, top + flags.shape[0])
        if x0 >= x1 or y0 >= y1:
            return
        if self._is_small:
            mask = self._whole_mask[y0 - own_top : y1 - own_top, x0 - own_left : x1 - own_left]
        else:
            mask = self._mask(Box(x0, y0, x1, y1))
        flags[y0 - top : y1 - top, x0 - left : x1 - left] |= mask

    @cached_property
    def _whole_mask(self) -> Mask:
        return self._mask(self.box)

    def _mask(self, box: Box) -> Mask:
        covered = _inside(self._outline, box._replace(top=box.top - 1))
        marked = covered[1:] & ~covered[:-1] if self._only_top else covered[1:]
        return marked * np.uint8(self._flags)


def _inside(outline: Outline, box: Box) -> NDArray[np.bool_]:
    """Return which pixels are inside, by the even-odd rule: each edge that crosses a row flips the rest of it."""
    width = box.width
    x0, y0 = np.array(outline, float).T
    x1, y1 = np.roll(x0, 1), np.roll(y0, 1)
    ys = np.arange(box.top, box.bottom) + 0.5
    rows, edges = np.nonzero((y0 > ys[:, None]) != (y1 > ys[:, None]))
    crossings = x0[edges] + (x1 - x0)[edges] * (ys[rows] - y0[edges]) / (y1 - y0)[edges]
    turns = np.zeros((len(ys), width + 1), np.bool_)
    np.logical_xor.at(turns, (rows, np.clip(np.ceil(crossings - 0.5 - box.left), 0, width).astype(int)), True)
    return np.logical_xor.accumulate(turns, axis=1)[:, :width]


class TileGround:
    """A grid whose cells share a few sets of shapes. A shape may reach beyond its cell."""

    def __init__(
        self, cells: NDArray[np.uint32], shapes: Sequence[Sequence[Shape]], origin: Point, pitch: Point
    ) -> None:
        """`cells` are indices of `shapes`, whose first is empty. `pitch` is a cell's size, whole or not."""
        self._cells, self._shapes = cells, shapes
        self._lefts = np.floor(origin[0] + np.arange(cells.shape[1]) * pitch[0] + 0.5).astype(np.int64)
        self._tops = np.floor(origin[1] + np.arange(cells.shape[0]) * pitch[1] + 0.5).astype(np.int64)
        self._reach = reach = around([shape.box for group in shapes for shape in group])
        lefts, tops = self._lefts[cells.any(axis=0)].tolist(), self._tops[cells.any(axis=1)].tolist()
        self.box = Box(
            lefts[0] + reach.left, tops[0] + reach.top, lefts[-1] + reach.right, tops[-1] + reach.bottom
        )

    def paint(self, flags: Mask, left: int, top: int) -> None:
        (height, width), reach = flags.shape, self._reach
        columns = slice(*self._lefts.searchsorted([left - reach.right + 1, left + width - reach.left]))
        rows = slice(*self._tops.searchsorted([top - reach.bottom + 1, top + height - reach.top]))
        cells = self._cells[rows, columns]
        down, along = cells.nonzero()
        xs, ys = (left - self._lefts[columns][along]).tolist(), (top - self._tops[rows][down]).tolist()
        for number, x, y in zip(cells[down, along].tolist(), xs, ys, strict=True):
            for shape in self._shapes[number]:
                shape.paint(flags, x, y)


def around(boxes: Sequence[Box]) -> Box:
    """Return the smallest box that holds all of these."""
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))
