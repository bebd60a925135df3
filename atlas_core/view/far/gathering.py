"""Any part of a layer's picture, gathered from its pieces."""

from functools import lru_cache
from math import ceil

import numpy as np
from numpy.typing import NDArray

from atlas_core.textures.pixels import Pixels
from atlas_core.tiled.model import CellBox, Indices
from atlas_core.view.cell_looks import EMPTY
from atlas_core.view.far.lattice import Density, common, part, scaled, shape_of
from atlas_core.view.far.pieces import Pieces, averaged, reduced
from atlas_core.view.screen_box import ScreenBox

_MOST_BLOCKS, _MOST_TEXELS = 1 << 16, 1 << 19  # at a time, to keep the arrays small
_MIXING_TEXELS = 8  # a side; at fewer, what one tile hides of another would show


class Gatherer:
    """For a layer with these bounds and tiles, at these steps of its animations."""

    def __init__(self, pieces: Pieces, density: Density, steps: Indices) -> None:
        self._pieces, self._cells, self._tables = pieces, pieces.cells, pieces.tables(steps)
        self._texels = ceil(density[0]), ceil(density[1])  # of a block, if it has one or more
        self._blocks = ceil(1 / density[0]), ceil(1 / density[1])  # of a texel, if it has one or more
        # A unit is the least that is both whole blocks and whole texels.
        self._units = pieces.lattice.divided((1 / self._blocks[0], 1 / self._blocks[1]))
        self._reach = pieces.blocks_of(self._cells.reach)
        self.bounds = self._cells.store.bounds
        self.extent = ScreenBox(*self._cells.areas_of(np.array([self.bounds]))[0].tolist())
        self.form = self.bounds, self._cells.reach  # with another, any texel may differ
        left, top, right, bottom = self._units.covering(self.extent)
        self._painted = CellBox(
            left - 1, top - 1, right + 1, bottom + 1
        )  # a unit more, for filtering to read

    def whole_units(self, texels: CellBox) -> CellBox:
        across, down = self._texels
        left, top, right, bottom = texels
        return CellBox(
            left - left % across, top - top % down, right + -right % across, bottom + -bottom % down
        )

    def picture(self, texels: CellBox) -> Pixels:
        """Premultiplied. `texels` must be whole units."""
        across, down = self._texels
        pixels = np.zeros((*shape_of(texels), 4), np.uint8)
        units = CellBox(
            texels.left // across, texels.top // down, texels.right // across, texels.bottom // down
        )
        waiting = [inside] if self._tables and (inside := common(units, self._painted)) else []
        while waiting:
            units = waiting.pop()
            blocks, (rows, columns) = scaled(units, self._blocks), shape_of(units)
            if not self._cells.store.may_hold(self._cells_reaching(blocks)):
                continue
            most = min(_MOST_BLOCKS // (self._blocks[0] * self._blocks[1]), _MOST_TEXELS // (across * down))
            if rows * columns > max(most, 1):
                waiting += _halves(units)
            else:
                pixels[part(scaled(units, self._texels), texels)] = reduced(
                    self._gather(blocks), self._blocks
                )
        return pixels

    def _gather(self, blocks: CellBox) -> Pixels:
        looks, (rows, columns) = self._looks_around(blocks), shape_of(blocks)
        right, bottom = self._reach.right - 1, self._reach.bottom - 1
        layers = [
            (table, looks[bottom - y :, right - x :][:rows, :columns]) for (x, y), table in self._tables
        ]
        if len(layers) == 1:
            pictures, which = self._pieces.at(self._texels), layers[0][0].take(layers[0][1])
        else:
            pictures, which = self._mix(layers)
        # A row of a block's texels is moved as one item.
        lines = pictures.reshape(-1).view(np.dtype((np.void, 4 * self._texels[0]))).reshape(len(pictures), -1)
        gathered = np.ascontiguousarray(lines.take(which, axis=0).transpose(0, 2, 1))
        return gathered.view(np.uint8).reshape(rows * self._texels[1], -1, 4)

    def _mix(self, layers: list[tuple[Indices, Indices]]) -> tuple[Pixels, Indices]:
        """A picture for each set of pieces that meet in some block, and which each block has."""
        size = [
            min(max(it, _MIXING_TEXELS), most)
            for it, most in zip(self._texels, self._pieces.finest, strict=True)
        ]
        pieces = self._pieces.at((size[0], size[1]))
        marks = _marks(len(pieces))
        sums = np.zeros(layers[0][1].shape, np.uint64)
        for table, looks in layers:
            sums += marks[table].take(looks)
        distinct, which = np.unique(sums.reshape(-1), return_inverse=True)
        examples = np.empty(len(distinct), np.int64)
        examples[which] = np.arange(len(which))  # asking `unique` for these would take a slower sort
        places = np.unravel_index(examples, sums.shape)
        sets = np.array([table[looks[places]] for table, looks in layers])
        step = _MOST_TEXELS // 4 // (size[0] * size[1]) + 1  # four floats each
        pictures = [
            averaged(_stacked(pieces, sets[:, start : start + step]), self._texels)
            for start in range(0, len(distinct), step)
        ]
        return np.concatenate(pictures), which.reshape(sums.shape)

    def _corners_reaching(self, blocks: CellBox) -> CellBox:
        """The blocks from which a tile can reach these."""
        left, top, right, bottom = self._reach
        return CellBox(
            blocks.left - right + 1, blocks.top - bottom + 1, blocks.right - left, blocks.bottom - top
        )

    def _cells_reaching(self, blocks: CellBox) -> CellBox:
        orientation = self._cells.orientation
        corners = self._pieces.lattice.to_screen(self._corners_reaching(blocks))
        left, top, right, bottom = orientation.cells_anchored_in(
            corners.moved(0, orientation.height).grown(1)
        )
        across, down = self._blocks  # a unit more, as the layer's edge is repeated so far
        return CellBox(left - 2 * across, top - 2 * down, right + 2 * across, bottom + 2 * down)

    def _looks_around(self, blocks: CellBox) -> Indices:
        """The look whose cell has its corner at each of `_corners_reaching`."""
        cells, corners = self._cells, self._corners_reaching(blocks)
        if not cells.overlapping:
            return self._looks_with_edges(corners)
        if cells.orientation.rectangular:
            return cells.of(cells.store.read(corners))
        columns, rows, gids = cells.store.occupied(self._cells_reaching(blocks))
        (x, y), lattice = cells.orientation.anchors(columns, rows), self._pieces.lattice
        across = np.rint((x - lattice.left) / lattice.width).astype(np.int64) - corners.left
        down = (
            np.rint((y - lattice.top - cells.orientation.height) / lattice.height).astype(np.int64)
            - corners.top
        )
        looks = np.full(shape_of(corners), EMPTY)
        inside = (across >= 0) & (across < looks.shape[1]) & (down >= 0) & (down < looks.shape[0])
        looks[down[inside], across[inside]] = cells.of(gids[inside])
        return looks

    def _looks_with_edges(self, box: CellBox) -> Indices:
        """Outside the layer its edge is repeated, or it would fade there and the maps of a world would not join."""
        left, top, right, bottom = self.bounds
        columns = np.arange(box.left, box.right).clip(left, right - 1)
        rows = np.arange(box.top, box.bottom).clip(top, bottom - 1)
        inside = CellBox(columns.item(0), rows.item(0), columns.item(-1) + 1, rows.item(-1) + 1)
        gids = self._cells.store.read(inside)
        if gids.shape != shape_of(box):
            gids = gids.take(rows - inside.top, axis=0).take(columns - inside.left, axis=1)
        return self._cells.of(gids)


def _stacked(pieces: Pixels, sets: Indices) -> Pixels:
    """Each column of `sets` is pieces, front to back.

    A piece fills what those in front have left of a texel. Blending would leave a dark seam between two diamonds.
    """
    total = np.zeros((sets.shape[1], *pieces.shape[1:]), np.float32)
    for numbers in sets:
        some = np.flatnonzero(numbers)
        front, behind = total[some], pieces[numbers[some]].astype(np.float32)
        share = np.minimum((255 - front[..., 3]) / np.maximum(behind[..., 3], 1), 1)
        total[some] = front + behind * share[..., None]
    return (total + 0.5).astype(np.uint8)


@lru_cache(4)
def _marks(count: int) -> NDArray[np.uint64]:
    """A random number for each piece, so that their sum tells one set of pieces from another."""
    marks = np.random.default_rng(0).integers(1 << 63, size=count, dtype=np.uint64)
    marks[0] = 0
    return marks


def _halves(box: CellBox) -> list[CellBox]:
    left, top, right, bottom = box
    if right - left > bottom - top:
        return [box._replace(right=(left + right) // 2), box._replace(left=(left + right) // 2)]
    return [box._replace(bottom=(top + bottom) // 2), box._replace(top=(top + bottom) // 2)]
