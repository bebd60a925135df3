"""Lines of hexagons, every other line shifted by half a cell.

The arithmetic is written for staggered rows: `along` runs with a line and `across` from line to line.
The two axes swap on a map with staggered columns.
"""

from math import floor
from typing import TypeVar

from atlas_core.frames.frame import Point
from atlas_core.tiled.model import CellBox, Indices
from atlas_core.tiled.tilemap import TileMap, tiled_version_of
from atlas_core.view.geometry.orientations.base import MAJOR, Coordinates, Orientation
from atlas_core.view.geometry.screen_box import ScreenBox

T = TypeVar("T")
_ODD_SIZES_SINCE = 1, 10, 1  # the first version of Tiled that allows cells of odd sizes


class Hexagonal(Orientation):
    turns_by_60 = True

    def __init__(self, tilemap: TileMap) -> None:
        super().__init__(tilemap)
        self._columns_stagger = tilemap.stagger_axis == "x"
        self._even = int(tilemap.stagger_index == "even")
        along, across = self._swap(self.width, self.height)
        side = tilemap.hex_side_length if self.turns_by_60 else 0
        # Tiled rounds a cell down: now to two equal tips and the side between, and formerly to even sizes.
        self._along = max(along & ~1, 2)
        if tiled_version_of(tilemap) >= _ODD_SIZES_SINCE:
            self._across = max(2 * int((across - side) / 2) + side, 2)
        else:
            self._across = max(across & ~1, 2)
        self.width, self.height = self._swap(self._along, self._across)
        self._tip = int((self._across - side) / 2)
        self._pitch = self._tip + side

    def _swap(self, a: T, b: T) -> tuple[T, T]:
        return (b, a) if self._columns_stagger else (a, b)

    @property
    def block(self) -> Point:
        return self._swap(self._along // 2, self._pitch)

    def anchors(self, columns: Indices, rows: Indices) -> tuple[Coordinates, Coordinates]:
        index, line = self._swap(columns, rows)
        along = index * self._along + ((line & 1) ^ self._even) * (self._along // 2)
        x, y = self._swap(along, line * self._pitch)
        return x, y + self.height

    def paint_keys(self, columns: Indices, rows: Indices) -> Indices:
        levels = 2 * rows + ((columns & 1) ^ self._even) if self._columns_stagger else rows
        return levels * MAJOR + columns

    def neighbours(self, column: int, row: int) -> list[tuple[int, int]]:
        index, line = self._swap(column, row)
        first = index - 1 + ((line & 1) ^ self._even)
        cells = [(beside, other) for other in (line - 1, line + 1) for beside in (first, first + 1)]
        if self._pitch > self._tip:  # Diamonds of one line meet only at their corners.
            cells += [(index - 1, line), (index + 1, line)]
        return sorted((self._swap(*cell) for cell in cells), key=lambda cell: cell[::-1])

    def screen_to_cell(self, x: float, y: float) -> tuple[int, int]:
        along, across = self._swap(x, y)
        line = floor(across / self._pitch)
        place = along / self._along - ((line & 1) ^ self._even) / 2
        # Beside a cell's tip lie the cells of the line before.
        if across - line * self._pitch < self._tip * abs(2 * (place % 1) - 1):
            line -= 1
            place = along / self._along - ((line & 1) ^ self._even) / 2
        return self._swap(floor(place), line)

    def cells_to_screen(self, cells: CellBox) -> ScreenBox:
        first, first_line = self._swap(cells.left, cells.top)
        count, lines = self._swap(cells.right - cells.left, cells.bottom - cells.top)
        left, top = self._swap(first * self._along, first_line * self._pitch)
        overhang = self._along // 2 if lines > 1 else 0
        width, height = self._swap(count * self._along + overhang, lines * self._pitch + self._tip)
        return ScreenBox(left, top, left + width, top + height)
