"""The interface of a map's grid. As in Tiled, "screen" space is the drawn map, and objects are in "pixel" space."""

from abc import ABC, abstractmethod
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from atlas_core.frames.frame import Point
from atlas_core.tiled.model import CellBox, Indices
from atlas_core.tiled.tilemap import TileMap
from atlas_core.view.geometry.screen_box import ScreenBox

Coordinates = NDArray[np.int64] | NDArray[np.float64]
Axis = TypeVar("Axis", float, NDArray[np.float64])  # one coordinate, or many
MAJOR = 1 << 32  # A paint key is major * MAJOR + minor.


class Orientation(ABC):
    rectangular = False  # whether cells are upright rectangles that do not overlap
    turns_by_60 = False  # whether a gid's flags turn a tile by 60° and 120°, as on a hexagonal map
    stands_on_bottom = False  # whether depth order goes by a cell's bottom edge, and not by its centre

    def __init__(self, tilemap: TileMap) -> None:
        self.tilemap = tilemap
        self.width, self.height = tilemap.tile_width, tilemap.tile_height

    @property
    @abstractmethod
    def block(self) -> Point:
        """The largest step across and down such that any two anchors are a whole number of steps apart."""

    @property
    def paint_direction(self) -> tuple[int, int]:
        """The direction in which tiles are painted, across and down: 1 for rightwards or downwards, else -1."""
        return 1, 1

    @abstractmethod
    def anchors(self, columns: Indices, rows: Indices) -> tuple[Coordinates, Coordinates]:
        """Return the screen points on which the cells' tiles put their bottom left corners."""

    @abstractmethod
    def paint_keys(self, columns: Indices, rows: Indices) -> Indices:
        """Return a distinct number for each cell. Tiled paints the cells in ascending order of these."""

    @abstractmethod
    def screen_to_cell(self, x: float, y: float) -> tuple[int, int]: ...

    @abstractmethod
    def cells_to_screen(self, cells: CellBox) -> ScreenBox:
        """Return the rectangle that Tiled gives a map of these cells."""

    def cell_center(self, column: int, row: int) -> Point:
        x, y = self.anchors(np.array([column]), np.array([row]))
        return float(x[0]) + self.width / 2, float(y[0]) - self.height / 2

    def neighbours(self, column: int, row: int) -> list[tuple[int, int]]:
        """Return the cells that share an edge with this one, row by row."""
        return [(column, row - 1), (column - 1, row), (column + 1, row), (column, row + 1)]

    def pixel_to_screen(self, x: Axis, y: Axis) -> tuple[Axis, Axis]:
        return x, y

    def cells_anchored_in(self, box: ScreenBox) -> CellBox:
        """Return a box of cells that includes all whose anchors lie inside `box`."""
        columns, rows = zip(*(self.screen_to_cell(x, y) for x, y in box.corners), strict=True)
        return CellBox(min(columns) - 2, min(rows) - 3, max(columns) + 3, max(rows) + 3)
