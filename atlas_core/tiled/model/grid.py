"""CellGrid: what a program sees of a tile layer's cells."""

import operator
from typing import overload

import numpy as np
from numpy.typing import ArrayLike

from atlas_core.tiled.model.packing import Gids, as_gids
from atlas_core.tiled.model.stores import CellBox, CellStore, Indices

_Area = tuple[slice, slice] | tuple[int, slice] | tuple[slice, int]


class CellGrid:
    """The `cells` of a `TileLayer`, indexed as `cells[column, row]`. Each holds a gid with its flip bits, or 0.

    A slice, as in `cells[10:20, 5:8]`, takes no step. A negative number is a coordinate, and does not count from
    the end.
    """

    def __init__(self, store: CellStore) -> None:
        self._store = store

    @property
    def bounds(self) -> CellBox:
        """The whole of a finite layer, or on an infinite one the box around the 16×16 chunks that hold something."""
        return self._store.bounds

    def occupied(self, box: CellBox | None = None) -> tuple[Indices, Indices, Gids]:
        """Return the columns, rows and gids of the non-empty cells in `box`, or in the whole layer.

        A plain tuple is read as a `CellBox`: left, top, right and bottom. That differs from `TileLayer.read` and
        `TileLayer.mask`, which take a width and a height.
        """
        return self._store.occupied(CellBox(*box) if box else self.bounds)

    def distinct(self) -> Gids:
        """Return the gids in use, ascending, without 0."""
        return self._store.distinct()

    @overload
    def __getitem__(self, cell: tuple[int, int]) -> int: ...
    @overload
    def __getitem__(self, cell: _Area) -> Gids: ...
    def __getitem__(self, cell: tuple[int | slice, int | slice]) -> int | Gids:
        """Return a cell's gid, or for slices a new array of rows. A cell outside the layer is 0."""
        column, row = _as_pair(cell)
        if not (isinstance(column, slice) or isinstance(row, slice)):
            return self._store.get(column, row)
        rows = self._store.read(self._box(column, row))
        return rows if isinstance(column, slice) and isinstance(row, slice) else rows.reshape(-1)

    def __setitem__(self, cell: tuple[int | slice, int | slice], gids: ArrayLike) -> None:
        """Write one gid to a cell or a block, or an array of rows to a block.

        A gid that no tileset holds raises `ValueError`, and a cell outside a finite layer `IndexError`. Nothing
        changes in either case.
        """
        column, row = _as_pair(cell)
        if not (isinstance(column, slice) or isinstance(row, slice)):
            self._store.set(operator.index(column), operator.index(row), operator.index(gids))  # type: ignore[arg-type]
            return
        box = self._box(column, row)
        height, width = box.bottom - box.top, box.right - box.left
        shape = (height, width) if isinstance(column, slice) and isinstance(row, slice) else (height * width,)
        values = as_gids(gids)
        if values.ndim and values.shape != shape:
            raise ValueError(f"expected one gid or an array with the shape {shape}, not {values.shape}")
        if height and width:
            self._store.write(box.left, box.top, np.broadcast_to(values, shape).reshape(height, width))

    def _box(self, column: int | slice, row: int | slice) -> CellBox:
        bounds = self.bounds
        left, right = _span(column, bounds.left, bounds.right)
        top, bottom = _span(row, bounds.top, bounds.bottom)
        return CellBox(left, top, right, bottom)


def _as_pair(cell: tuple[int | slice, int | slice]) -> tuple[int | slice, int | slice]:
    if isinstance(cell, (int, slice)):
        raise TypeError("a grid is indexed as cells[column, row]")
    if isinstance(cell, np.ndarray) and cell.ndim > 1:
        raise TypeError("a grid takes no mask; write cells[:, :] = np.where(mask, gid, cells[:, :])")
    return cell


def _span(index: int | slice, first: int, end: int) -> tuple[int, int]:
    """Return the start and the stop of an index along one axis. An open end of a slice is the layer's edge."""
    if not isinstance(index, slice):
        return operator.index(index), operator.index(index) + 1
    if index.step not in (None, 1):
        raise ValueError(f"a slice of cells takes no step, but has {index.step}")
    start = first if index.start is None else operator.index(index.start)
    stop = end if index.stop is None else operator.index(index.stop)
    return start, max(stop, start)


def store_of(grid: CellGrid) -> CellStore:
    return grid._store
