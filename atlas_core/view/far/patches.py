"""The patches of a picture that are near the view, in a wrap-around page, and a quad for each."""

from collections.abc import Callable
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from atlas_core.batch.quad import Quads, make_quads
from atlas_core.textures.pixels import Pixels
from atlas_core.textures.wrapping_page import WrappingPage
from atlas_core.tiled.model import CellBox, Indices
from atlas_core.view import ring
from atlas_core.view.far.lattice import Lattice, scaled, shape_of
from atlas_core.view.screen_box import ScreenBox

Picture = Callable[[CellBox], Pixels]  # gives the pixels of any texels
_GROWTH = 1.25  # of a page that a view has outgrown, as it may go on zooming out
_QUAD_X, _QUAD_Y = np.array([0, 0, 1, 1]), np.array([0, 1, 0, 1])


class Patches:
    def __init__(self, texels: Lattice, side: int) -> None:
        self.side, self.lattice = side, texels.divided((1 / side, 1 / side))
        self.page = WrappingPage()
        self.window: CellBox | None = None  # the patches that the page holds
        self._filled = np.zeros((0, 0), bool)  # whether each place of the page shows anything

    def hold(self, needed: CellBox, whole: CellBox, picture: Picture) -> CellBox:
        """Move the window no further than it must, and keep it within `whole`. Returns it."""
        if any(need > room for need, room in zip(shape_of(needed), self._filled.shape, strict=True)):
            self._grow(needed, whole)
        old, (rows, columns) = self.window, self._filled.shape
        start = old or needed
        left = min(
            max(start.left, needed.right - columns), needed.left, max(whole.right - columns, whole.left)
        )
        top = min(max(start.top, needed.bottom - rows), needed.top, max(whole.bottom - rows, whole.top))
        self.window, new = CellBox(left, top, left + columns, top + rows), (left, top, columns, rows)
        for x, y, width, height in ring.exposed((old.left, old.top, columns, rows), new) if old else [new]:
            self.repaint(CellBox(x, y, x + width, y + height), picture)
        return self.window

    def repaint(self, patches: CellBox, picture: Picture) -> None:
        rows = np.arange(patches.top, patches.bottom) % self._filled.shape[0]
        columns = np.arange(patches.left, patches.right) % self._filled.shape[1]
        self._filled[np.ix_(rows, columns)] = False
        self.touch_up(scaled(patches, (self.side, self.side)), picture)

    def touch_up(self, texels: CellBox, picture: Picture) -> None:
        """Any part of the window."""
        rect, side = (
            (texels.left, texels.top, texels.right - texels.left, texels.bottom - texels.top),
            self.side,
        )
        for (left, top, width, height), (x, y, _, _) in ring.pieces(rect, self.page.size):
            pixels = picture(CellBox(left, top, left + width, top + height))
            self.page.write(pixels, x, y)
            rows = np.arange(-(y % side), height, side).clip(0)
            columns = np.arange(-(x % side), width, side).clip(0)
            most = np.maximum.reduceat(
                np.maximum.reduceat(pixels.view(np.uint32)[..., 0], columns, axis=1), rows
            )
            self._filled[y // side :, x // side :][: len(rows), : len(columns)] |= most != 0

    def under(self, areas: NDArray[np.float64]) -> list[CellBox]:
        """The patches of the window that any of these meet, joined along each row."""
        assert self.window is not None
        left, top, _, _ = self.window
        stale = _covered(self.lattice.covering_each(areas) - (left, top, left, top), *self._filled.shape)
        runs = []
        for row, line in enumerate(stale.tolist(), top):
            for wanted, run in groupby(range(len(line)), line.__getitem__):
                if wanted:
                    columns = list(run)
                    runs.append(CellBox(left + columns[0], row, left + columns[-1] + 1, row + 1))
        return runs

    @property
    def filled_places(self) -> bytes:
        """While these and the window stay the same, so do the quads."""
        return self._filled.tobytes()

    def quads(self, within: ScreenBox, origin: complex) -> Quads:
        """Of those that show anything."""
        assert self.window is not None
        (rows, columns), (left, top, width, height) = self._filled.shape, self.lattice
        place_y, place_x = (it[:, None] for it in np.nonzero(self._filled))
        column = self.window.left + (place_x - self.window.left) % columns
        row = self.window.top + (place_y - self.window.top) % rows
        x = (left + (column + _QUAD_X) * width).clip(within.left, within.right)
        y = (top + (row + _QUAD_Y) * height).clip(within.top, within.bottom)
        u = ((x - left) / width - column + place_x) / columns
        v = ((y - top) / height - row + place_y) / rows
        has_area = (x[:, 0] < x[:, 3]) & (y[:, 0] < y[:, 3])
        return make_quads((x + 1j * y - origin)[has_area], (u + 1j * v)[has_area])

    def _grow(self, needed: CellBox, whole: CellBox) -> None:
        wanted = np.array(shape_of(needed)) * (_GROWTH if self._filled.size else 1) + 1
        rows, columns = (
            np.maximum(np.minimum(wanted, shape_of(whole)), self._filled.shape).astype(int).tolist()
        )
        self._filled, self.window = np.zeros((rows, columns), bool), None
        self.page.resize((columns * self.side, rows * self.side))


def _covered(boxes: Indices, rows: int, columns: int) -> NDArray[np.bool_]:
    """Which squares of a grid are in any of the boxes."""
    left, top, right, bottom = boxes.clip(0, (columns, rows) * 2).T
    steps = np.zeros((rows + 1, columns + 1), np.int64)
    for y, x, step in ((top, left, 1), (top, right, -1), (bottom, left, -1), (bottom, right, 1)):
        np.add.at(steps, (y, x), step)
    covered: NDArray[np.bool_] = steps.cumsum(0).cumsum(1)[:rows, :columns] > 0
    return covered
