"""The grid of blocks on whose corners every tile of a map stands, and the texels that they get."""

from math import ceil, floor, log2
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from atlas_core.frames.frame import Point
from atlas_core.tiled.model import CellBox, Indices
from atlas_core.view.geometry.orientations.base import Orientation
from atlas_core.view.geometry.screen_box import ScreenBox

FAR = 0.5 - 1e-6  # the zoom below which a layer is a picture
_LEAST_TEXELS = 0.95  # to a pixel of the target, along an axis; the most is twice this
_COARSEST = -8  # a texel is at most 2⁸ blocks wide

Density = tuple[float, float]  # texels to a block, across and down: powers of two


class Lattice(NamedTuple):
    """A block is a cell on an orthogonal map, and a quarter of its box on an isometric one."""

    left: float
    top: float
    width: float
    height: float

    @classmethod
    def of(cls, orientation: Orientation) -> "Lattice":
        x, y = orientation.anchors(np.zeros(1, np.int64), np.zeros(1, np.int64))
        return cls(float(x[0]), float(y[0]) - orientation.height, *orientation.block)

    def density(self, zoom: float) -> Density:
        across, down = (
            2.0 ** max(ceil(log2(side * zoom * _LEAST_TEXELS)), _COARSEST)
            for side in (self.width, self.height)
        )
        return across, down

    def least_zoom(self, density: Density) -> float:
        """The furthest at which it has this one."""
        return max(density[0] / self.width, density[1] / self.height) / (2 * _LEAST_TEXELS)

    def divided(self, density: Point) -> "Lattice":
        """The grid with so many squares to each of its own."""
        return Lattice(self.left, self.top, self.width / density[0], self.height / density[1])

    def covering(self, box: ScreenBox) -> CellBox:
        left, top, width, height = self
        return CellBox(
            floor((box.left - left) / width),
            floor((box.top - top) / height),
            ceil((box.right - left) / width),
            ceil((box.bottom - top) / height),
        )

    def covering_each(self, sides: NDArray[np.float64]) -> Indices:
        """For a row of sides each."""
        squares = (sides - self[:2] * 2) / (self[2:] * 2)
        return np.hstack([np.floor(squares[:, :2]), np.ceil(squares[:, 2:])]).astype(np.int64)

    def to_screen(self, squares: CellBox) -> ScreenBox:
        left, top, width, height = self
        return ScreenBox(
            left + squares.left * width,
            top + squares.top * height,
            left + squares.right * width,
            top + squares.bottom * height,
        )


def common(a: CellBox, b: CellBox) -> CellBox | None:
    box = CellBox(max(a.left, b.left), max(a.top, b.top), min(a.right, b.right), min(a.bottom, b.bottom))
    return box if box.left < box.right and box.top < box.bottom else None


def scaled(box: CellBox, by: tuple[int, int]) -> CellBox:
    return CellBox(box.left * by[0], box.top * by[1], box.right * by[0], box.bottom * by[1])


def widened(box: CellBox, across: int, down: int) -> CellBox:
    return CellBox(box.left - across, box.top - down, box.right + across, box.bottom + down)


def part(box: CellBox, of: CellBox) -> tuple[slice, slice]:
    """Where a box is in an array that covers a larger one."""
    return slice(box.top - of.top, box.bottom - of.top), slice(box.left - of.left, box.right - of.left)


def shape_of(box: CellBox) -> tuple[int, int]:
    return box.bottom - box.top, box.right - box.left
