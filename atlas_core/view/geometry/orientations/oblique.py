"""An orthogonal grid, sheared: each row moves by `skewx` and each column by `skewy`. Tiles are not sheared."""

from math import ceil, floor, gcd

from atlas_core.frames.frame import Point
from atlas_core.tiled.model import CellBox, Indices
from atlas_core.view.geometry.orientations.base import Axis, Coordinates, Orientation
from atlas_core.view.geometry.orientations.orthogonal import Orthogonal
from atlas_core.view.geometry.screen_box import ScreenBox


class Oblique(Orthogonal):
    rectangular = False

    @property
    def block(self) -> Point:
        across, down = (1 if skew % 1 else int(skew) for skew in self.tilemap.skew)
        return gcd(self.width, across), gcd(self.height, down)

    def anchors(self, columns: Indices, rows: Indices) -> tuple[Coordinates, Coordinates]:
        skew_x, skew_y = self.tilemap.skew
        return columns * self.width + (rows + 1) * skew_x, (rows + 1) * self.height + columns * skew_y

    def pixel_to_screen(self, x: Axis, y: Axis) -> tuple[Axis, Axis]:
        skew_x, skew_y = self.tilemap.skew
        return x + y * skew_x / self.height, y + x * skew_y / self.width

    def cell_center(self, column: int, row: int) -> Point:
        return self.pixel_to_screen((column + 0.5) * self.width, (row + 0.5) * self.height)

    def screen_to_cell(self, x: float, y: float) -> tuple[int, int]:
        skew_x, skew_y = self.tilemap.skew
        area = self.width * self.height - skew_x * skew_y
        if abs(area) < 1e-6:  # The grid is sheared flat. Tiled then picks a cell as if it were not sheared.
            return super().screen_to_cell(x, y)
        return floor((x * self.height - y * skew_x) / area), floor((y * self.width - x * skew_y) / area)

    def cells_to_screen(self, cells: CellBox) -> ScreenBox:
        corners = super().cells_to_screen(cells).corners
        box = ScreenBox.bounding(self.pixel_to_screen(x, y) for x, y in corners)
        return ScreenBox(floor(box.left), floor(box.top), ceil(box.right), ceil(box.bottom))

    def cells_anchored_in(self, box: ScreenBox) -> CellBox:
        return Orientation.cells_anchored_in(self, box)
