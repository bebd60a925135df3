"""What an orientation knows. As in Tiled, "screen" is the drawn map and "pixel" is where objects are saved."""

from abc import ABC, abstractmethod
from math import floor
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from atlas_core.frames.frame import Point
from atlas_core.tiled.model import CellBox, Indices
from atlas_core.tiled.tilemap import TileMap
from atlas_core.view.geometry.screen_box import ScreenBox

Coordinates = NDArray[np.int64] | NDArray[np.float64]
Axis = TypeVar("Axis", float, NDArray[np.float64])  # one coordinate, or many
MAJOR = 1 << 32  # a paint key is major * MAJOR + minor


class Orientation(ABC):
    rectangular = False  # the cells of a screen box are exactly a box of cells, and do not overlap
    turns_by_60 = False
    stands_on_bottom = False  # in depth order a tile stands at its cell's bottom edge, not at its centre

    def __init__(self, tilemap: TileMap) -> None:
        self.tilemap = tilemap
        self.width, self.height = tilemap.tile_width, tilemap.tile_height

    @property
    @abstractmethod
    def block(self) -> Point:
        """The largest steps across and down, of which any two anchors are a whole number apart."""

    @property
    def paint_direction(self) -> tuple[int, int]:
        """1 if tiles are painted rightwards, else -1; and the same for downwards."""
        return 1, 1

    @abstractmethod
    def anchors(self, columns: Indices, rows: Indices) -> tuple[Coordinates, Coordinates]:
        """The screen points that the cells' tiles put their bottom left corner on."""

    @abstractmethod
    def paint_keys(self, columns: Indices, rows: Indices) -> Indices:
        """A distinct number for each cell; Tiled paints them in ascending order."""

    @abstractmethod
    def screen_to_cell(self, x: float, y: float) -> tuple[int, int]: ...

    @abstractmethod
    def cells_to_screen(self, cells: CellBox) -> ScreenBox:
        """The rectangle that Tiled gives a map of these cells."""

    def cell_center(self, column: int, row: int) -> Point:
        x, y = self.anchors(np.array([column]), np.array([row]))
        return float(x[0]) + self.width / 2, float(y[0]) - self.height / 2

    def pixel_to_screen(self, x: Axis, y: Axis) -> tuple[Axis, Axis]:
        return x, y

    def cells_anchored_in(self, box: ScreenBox) -> CellBox:
        """At least the cells whose anchors lie inside `box`."""
        columns, rows = zip(*(self.screen_to_cell(x, y) for x, y in box.corners), strict=True)
        return CellBox(min(columns) - 2, min(rows) - 3, max(columns) + 3, max(rows) + 3)


def floored(x: float, y: float) -> tuple[int, int]:
    return floor(x), floor(y)
