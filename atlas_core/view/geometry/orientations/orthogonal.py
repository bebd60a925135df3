"""Rows and columns of rectangles."""

from math import ceil, floor

from atlas_core.frames.frame import Point
from atlas_core.tiled.model import CellBox, Indices
from atlas_core.view.geometry.orientations.base import MAJOR, Coordinates, Orientation
from atlas_core.view.geometry.screen_box import ScreenBox


class Orthogonal(Orientation):
    rectangular = stands_on_bottom = True

    @property
    def block(self) -> Point:
        return self.width, self.height

    @property
    def paint_direction(self) -> tuple[int, int]:
        order = self.tilemap.render_order
        return 1 if "right" in order else -1, 1 if "down" in order else -1

    def anchors(self, columns: Indices, rows: Indices) -> tuple[Coordinates, Coordinates]:
        return columns * self.width, (rows + 1) * self.height

    def paint_keys(self, columns: Indices, rows: Indices) -> Indices:
        right, down = self.paint_direction
        return rows * (down * MAJOR) + columns * right

    def screen_to_cell(self, x: float, y: float) -> tuple[int, int]:
        return floor(x / self.width), floor(y / self.height)

    def cells_to_screen(self, cells: CellBox) -> ScreenBox:
        left, top, right, bottom = cells
        return ScreenBox(left * self.width, top * self.height, right * self.width, bottom * self.height)

    def cells_anchored_in(self, box: ScreenBox) -> CellBox:
        left, top = floor(box.left / self.width) + 1, floor(box.top / self.height)
        return CellBox(left, top, ceil(box.right / self.width), ceil(box.bottom / self.height) - 1)
