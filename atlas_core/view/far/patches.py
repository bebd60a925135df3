"""PatchPage: the square patches of a far picture that are near the view, in a wrap-around texture."""

from collections.abc import Callable
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from atlas_core.batch.quad import Quads, make_quads
from atlas_core.textures.pixels import Pixels
from atlas_core.textures.wrapping_page import WrappingPage
from atlas_core.tiled.model import CellBox, Indices
from atlas_core.view.far.lattice import Lattice, scaled, shape_of
from atlas_core.view.geometry.pixel_rects import EMPTY_RECT, difference, wrapped_parts
from atlas_core.view.geometry.screen_box import ScreenBox

Picture = Callable[[CellBox], Pixels]  # returns the pixels of any box of texels
_PATCHES_PER_PASS = 32  # This keeps the arrays small.
_QUAD_X, _QUAD_Y = np.array([0, 0, 1, 1]), np.array([0, 1, 0, 1])


class PatchPage:
    def __init__(self, texels: Lattice, side: int) -> None:
        self.side, self.lattice = side, texels.divided((1 / side, 1 / side))
        self.page = WrappingPage()
        self.window: CellBox | None = None  # the patches that the page holds
        self._filled = np.zeros((0, 0), bool)  # whether each place of the page shows anything

    def reserve(self, rows: int, columns: int) -> None:
        """Make a page of at least this many patches. The old page's contents are lost."""
        rows, columns = max(rows, self._filled.shape[0]), max(columns, self._filled.shape[1])
        self._filled, self.window = np.zeros((rows, columns), bool), None
        self.page.resize((columns * self.side, rows * self.side))

    def has_room_for(self, patches: CellBox) -> bool:
        return all(need <= room for need, room in zip(shape_of(patches), self._filled.shape, strict=True))

    def hold(self, needed: CellBox, picture: Picture) -> CellBox:
        """Move and widen the window just enough to cover `needed`, paint what is new in it, and return it."""
        old = self.window
        left, right = _span_covering(needed[::2], (old or needed)[::2])
        top, bottom = _span_covering(needed[1::2], (old or needed)[1::2])
        window = self.window = CellBox(left, top, right, bottom)
        for x, y, width, height in difference(_as_rect(window), _as_rect(old) if old else EMPTY_RECT):
            self.repaint(CellBox(x, y, x + width, y + height), picture)
        return window

    def repaint(self, patches: CellBox, picture: Picture) -> None:
        self._filled[self._places(patches)] = False
        step = _PATCHES_PER_PASS // (patches.right - patches.left) + 1
        for row in range(patches.top, patches.bottom, step):
            band = patches._replace(top=row, bottom=min(row + step, patches.bottom))
            self.paint_texels(scaled(band, (self.side, self.side)), picture)

    def paint_texels(self, texels: CellBox, picture: Picture) -> None:
        """Paint a box of texels anywhere in the window."""
        side = self.side
        for (left, top, width, height), (x, y, _, _) in wrapped_parts(_as_rect(texels), self.page.size):
            pixels = picture(CellBox(left, top, left + width, top + height))
            self.page.write(pixels, x, y)
            rows = np.arange(-(y % side), height, side).clip(0)
            columns = np.arange(-(x % side), width, side).clip(0)
            row_maxima = np.maximum.reduceat(pixels.view(np.uint32)[..., 0], columns, axis=1)
            shows_anything = np.maximum.reduceat(row_maxima, rows) != 0
            self._filled[y // side :, x // side :][: len(rows), : len(columns)] |= shows_anything

    def under(self, areas: NDArray[np.float64]) -> list[CellBox]:
        """Return the patches of the window that any of these areas meets, joined into runs along each row."""
        assert self.window is not None
        left, top, _, _ = self.window
        stale = _covered(self.lattice.covering_each(areas) - (left, top, left, top), *shape_of(self.window))
        runs = []
        for row, line in enumerate(stale.tolist(), top):
            for wanted, run in groupby(range(len(line)), line.__getitem__):
                if wanted:
                    columns = list(run)
                    runs.append(CellBox(left + columns[0], row, left + columns[-1] + 1, row + 1))
        return runs

    @property
    def filled_places(self) -> bytes:
        """Which patches show anything. The quads stay the same while this and the window do."""
        return self._filled.tobytes()

    def quads(self, within: ScreenBox, origin: complex) -> Quads:
        """Return a quad for each patch that shows anything, trimmed to `within`."""
        assert self.window is not None
        (rows, columns), (left, top, width, height) = self._filled.shape, self.lattice
        row, column = (axis[:, None] for axis in np.nonzero(self._filled[self._places(self.window)]))
        row, column = row + self.window.top, column + self.window.left
        x = (left + (column + _QUAD_X) * width).clip(within.left, within.right)
        y = (top + (row + _QUAD_Y) * height).clip(within.top, within.bottom)
        u = ((x - left) / width - column + column % columns) / columns
        v = ((y - top) / height - row + row % rows) / rows
        has_area = (x[:, 0] < x[:, 3]) & (y[:, 0] < y[:, 3])
        return make_quads((x + 1j * y - origin)[has_area], (u + 1j * v)[has_area])

    def _places(self, patches: CellBox) -> tuple[Indices, Indices]:
        """Return the index into `_filled` of these patches, which wrap around the page."""
        rows = np.arange(patches.top, patches.bottom) % self._filled.shape[0]
        columns = np.arange(patches.left, patches.right) % self._filled.shape[1]
        return rows[:, None], columns


def _span_covering(needed: tuple[int, ...], old: tuple[int, ...]) -> tuple[int, int]:
    """Return the start and stop, along one axis, of the old span moved and widened to cover the needed one."""
    length = max(needed[1] - needed[0], old[1] - old[0])
    start = min(max(old[0], needed[1] - length), needed[0])
    return start, start + length


def _as_rect(box: CellBox) -> tuple[int, int, int, int]:
    return box.left, box.top, box.right - box.left, box.bottom - box.top


def _covered(boxes: Indices, rows: int, columns: int) -> NDArray[np.bool_]:
    """Return which squares of a grid are in any of the boxes."""
    left, top, right, bottom = boxes.clip(0, (columns, rows) * 2).T
    steps = np.zeros((rows + 1, columns + 1), np.int64)
    for y, x, step in ((top, left, 1), (top, right, -1), (bottom, left, -1), (bottom, right, 1)):
        np.add.at(steps, (y, x), step)
    covered: NDArray[np.bool_] = steps.cumsum(0).cumsum(1)[:rows, :columns] > 0
    return covered
