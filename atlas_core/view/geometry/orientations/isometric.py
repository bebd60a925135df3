"""A diamond of diamonds: columns run down to the right, rows down to the left."""

from math import floor

from atlas_core.frames.frame import Point
from atlas_core.tiled.model import CellBox, Indices
from atlas_core.view.geometry.orientations.base import MAJOR, Axis, Coordinates, Orientation
from atlas_core.view.geometry.screen_box import ScreenBox


class Isometric(Orientation):
    @property
    def _origin_x(self) -> int:
        return self.tilemap.height * self.width // 2

    @property
    def block(self) -> Point:
        return self.width / 2, self.height / 2

    def anchors(self, columns: Indices, rows: Indices) -> tuple[Coordinates, Coordinates]:
        x = (columns - rows) * self.width // 2 + (self._origin_x - self.width // 2)
        return x, (columns + rows + 2) * (self.height / 2)

    def paint_keys(self, columns: Indices, rows: Indices) -> Indices:
        return (columns + rows) * MAJOR + columns

    def pixel_to_screen(self, x: Axis, y: Axis) -> tuple[Axis, Axis]:
        # Objects are saved along the two axes of the grid, in units of the tile's height.
        return (x - y) / self.height * self.width / 2 + self._origin_x, (x + y) / 2

    def cell_center(self, column: int, row: int) -> Point:
        return self.pixel_to_screen((column + 0.5) * self.height, (row + 0.5) * self.height)

    def screen_to_cell(self, x: float, y: float) -> tuple[int, int]:
        across, down = (x - self._origin_x) / self.width, y / self.height
        return floor(down + across), floor(down - across)

    def cells_to_screen(self, cells: CellBox) -> ScreenBox:
        left = int((cells.left - cells.bottom) * self.width / 2) + self._origin_x
        top = int((cells.left + cells.top) * self.height / 2)
        side = cells.right - cells.left + cells.bottom - cells.top
        return ScreenBox(left, top, left + side * self.width // 2, top + side * self.height // 2)
