"""ModelLink: ties a tile layer's sprite list to that layer in the program's TileMap."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from atlas_core.dropin.cell_sprites import Cell
from atlas_core.tiled.model import GID_MASK, CellBox, CellStore, Gids, Indices, TileLayer, store_of
from atlas_core.tiled.model.stores import CHUNK, ChunkedStore

_BAND_CELLS = 1 << 18  # the most cells that are compared at once
_FEW_CELLS = 64  # Up to this many are written one by one, so that only their own quads are rewritten.


class CellChanges(NamedTuple):
    """Cells that hold another gid than they did."""

    columns: Indices
    rows: Indices
    before: Gids
    gids: Gids
    is_scattered: bool  # whether they may lie too far apart to be written as one block

    @property
    def cells(self) -> Iterator[Cell]:
        return zip(self.rows.tolist(), self.columns.tolist(), strict=True)

    @property
    def tiles_gained(self) -> int:
        return int(np.count_nonzero(self.gids & GID_MASK) - np.count_nonzero(self.before & GID_MASK))

    def write_to(self, store: CellStore) -> None:
        if self.is_scattered or len(self.gids) <= _FEW_CELLS:
            for (row, column), gid in zip(self.cells, self.gids.tolist(), strict=True):
                store.set(column, row, gid)
            return
        left, top = int(self.columns.min()), int(self.rows.min())
        block = store.read(CellBox(left, top, int(self.columns.max()) + 1, int(self.rows.max()) + 1))
        block[self.rows - top, self.columns - left] = self.gids
        store.write(left, top, block)


class ModelLink:
    """The layer's journal says where the program has written, and a copy of the cells says what was there before."""

    def __init__(self, layer: TileLayer) -> None:
        self.layer, self._store = layer, store_of(layer.cells)
        self._known = self._store.copy()
        self._edits_seen = self._store.edits.count

    @property
    def is_behind(self) -> bool:
        return self._edits_seen != self._store.edits.count

    def take_changes(self) -> Iterator[CellChanges]:
        """Yield what has changed since the last call. A cell that was given the gid that it had is left out."""
        edits = self._store.edits
        written, self._edits_seen = edits.since(self._edits_seen), edits.count
        if written is None:
            boxes = _stored_boxes(self._store) | _stored_boxes(self._known)
        else:
            boxes = {CellBox(*sides) for sides in written}
        singles = {box for box in boxes if box.right - box.left == box.bottom - box.top == 1}
        for changes in self._compare(singles, boxes - singles):
            changes.write_to(self._known)
            yield changes

    def write(self, cell: Cell, gid: int) -> None:
        """Write a cell of the model, without that counting as a change to take."""
        row, column = cell
        self._store.set(column, row, gid)
        self._known.set(column, row, gid)

    def _compare(self, singles: Iterable[CellBox], blocks: Iterable[CellBox]) -> Iterator[CellChanges]:
        known, store = self._known, self._store
        cells = (
            (column, row, known.get(column, row), store.get(column, row)) for column, row, _, _ in singles
        )
        if changed := [(column, row, before, gid) for column, row, before, gid in cells if before != gid]:
            columns, rows, *values = np.array(changed).T
            before, gids = (part.astype(np.uint32) for part in values)
            yield CellChanges(columns, rows, before, gids, is_scattered=True)
        for band in (band for block in blocks for band in _bands(block)):
            before, gids = known.read(band), store.read(band)
            rows, columns = at = np.nonzero(before != gids)
            if len(rows):
                yield CellChanges(
                    columns + band.left, rows + band.top, before[at], gids[at], is_scattered=False
                )


def empty_layer(layer: TileLayer) -> None:
    store = store_of(layer.cells)
    for left, top, right, bottom in (band for box in _stored_boxes(store) for band in _bands(box)):
        store.write(left, top, np.zeros((bottom - top, right - left), np.uint32))


def _stored_boxes(store: CellStore) -> set[CellBox]:
    """Return boxes that cover every cell in use. An infinite layer's bounds may be almost all empty."""
    if isinstance(store, ChunkedStore):
        return {CellBox(left, top, left + CHUNK, top + CHUNK) for left, top in store.chunk_corners()}
    return {store.bounds}


def _bands(box: CellBox) -> Iterator[CellBox]:
    left, top, right, bottom = box
    step = max(_BAND_CELLS // max(right - left, 1), 1)
    return (CellBox(left, row, right, min(row + step, bottom)) for row in range(top, bottom, step))
