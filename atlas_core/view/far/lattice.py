"""The grid of equal blocks on whose corners all of a map's tiles stand, and arithmetic on boxes of a grid."""

from math import ceil, floor, log2
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from atlas_core.frames.frame import Point
from atlas_core.tiled.model import CellBox, Indices
from atlas_core.view.geometry.orientations.base import Orientation
from atlas_core.view.geometry.screen_box import ScreenBox

FAR_ZOOM = 0.5 - 1e-6  # Below this zoom, a tile layer is drawn as a picture.
_MIN_TEXELS = 0.95  # A pixel of the target gets from this many texels to twice as many, along each axis.
_COARSEST = -8  # A texel is at most 2⁸ blocks wide.

Density = tuple[float, float]  # texels per block, across and down; each is a power of two


class Lattice(NamedTuple):
    """A grid in screen space. A map's block is a cell if it is orthogonal, and a quarter of one if isometric."""

    left: float
    top: float
    width: float
    height: float

    @classmethod
    def of(cls, orientation: Orientation) -> "Lattice":
        x, y = orientation.anchors(np.zeros(1, np.int64), np.zeros(1, np.int64))
        return cls(float(x[0]), float(y[0]) - orientation.height, *orientation.block)

    def density(self, zoom: float) -> Density:
        sides = self.width, self.height
        across, down = (2.0 ** max(ceil(log2(side * zoom * _MIN_TEXELS)), _COARSEST) for side in sides)
        return across, down

    def least_zoom(self, density: Density) -> float:
        """Return the smallest zoom that has this density."""
        return max(density[0] / self.width, density[1] / self.height) / (2 * _MIN_TEXELS)

    def divided(self, density: Point) -> "Lattice":
        """Return the grid that has `density` squares to each of this grid's."""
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
        """Return `covering` for many boxes. Each row is a left, top, right and bottom."""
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


def intersection(a: CellBox, b: CellBox) -> CellBox | None:
    box = CellBox(max(a.left, b.left), max(a.top, b.top), min(a.right, b.right), min(a.bottom, b.bottom))
    return box if box.left < box.right and box.top < box.bottom else None


def scaled(box: CellBox, by: tuple[int, int]) -> CellBox:
    return CellBox(box.left * by[0], box.top * by[1], box.right * by[0], box.bottom * by[1])


def widened(box: CellBox, across: int, down: int) -> CellBox:
    return CellBox(box.left - across, box.top - down, box.right + across, box.bottom + down)


def slices_in(outer: CellBox, box: CellBox) -> tuple[slice, slice]:
    """Return the rows and columns that `box` takes in an array that covers `outer`."""
    left, top, _, _ = outer
    return slice(box.top - top, box.bottom - top), slice(box.left - left, box.right - left)


def shape_of(box: CellBox) -> tuple[int, int]:
    return box.bottom - box.top, box.right - box.left
