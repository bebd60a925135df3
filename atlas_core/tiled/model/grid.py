"""CellGrid: what a program sees of a tile layer's cells."""

import operator

from atlas_core.tiled.model.packing import Gids
from atlas_core.tiled.model.stores import CellBox, CellStore, Indices


class CellGrid:
    """The cells of a layer, as `grid[column, row]`. Each holds a gid with its flip bits; outside is 0."""

    def __init__(self, store: CellStore) -> None:
        self._store = store

    @property
    def bounds(self) -> CellBox:
        return self._store.bounds

    def occupied(self, box: CellBox | None = None) -> tuple[Indices, Indices, Gids]:
        """Return the columns, rows and gids of the non-empty cells in `box`, or in the whole layer."""
        return self._store.occupied(CellBox(*box) if box else self.bounds)

    def distinct(self) -> Gids:
        """Return the gids in use, ascending, without 0."""
        return self._store.distinct()

    def __getitem__(self, cell: tuple[int, int]) -> int:
        if isinstance(cell, int):
            raise TypeError("a grid is indexed as cells[column, row]")
        return self._store.get(*cell)

    def __setitem__(self, cell: tuple[int, int], gid: int) -> None:
        column, row = cell
        self._store.set(operator.index(column), operator.index(row), operator.index(gid))


def store_of(grid: CellGrid) -> CellStore:
    return grid._store
