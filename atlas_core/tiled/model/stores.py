"""How a tile layer's cells are kept: one array, or chunks."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from atlas_core.journal import Journal
from atlas_core.tiled.model.gids import check_gid

Gids = NDArray[np.uint32]
Indices = NDArray[np.int64]
CHUNK = 16
_EDITS_KEPT = 4096  # past this many, looking at a whole view again is quicker


class CellBox(NamedTuple):
    """Columns from `left` and rows from `top`, up to but without `right` and `bottom`."""

    left: int
    top: int
    right: int
    bottom: int


def _distinct(values: Gids) -> Gids:
    """Ascending, without 0."""
    flat, step = values.reshape(-1), 1 << 20
    parts = [_without_repeats(flat[start : start + step]) for start in range(0, len(flat) + 1, step)]
    found = _without_repeats(np.concatenate(parts))
    return found[1:] if len(found) and found[0] == 0 else found


def _without_repeats(values: Gids) -> Gids:
    # Sorting is several times faster than np.unique's hashing on long runs of few values.
    ordered = np.sort(values)
    return np.concatenate([ordered[:1], ordered[1:][ordered[1:] != ordered[:-1]]])


class CellStore(ABC):
    """A write that is refused changes nothing."""

    _array: Gids

    def __init__(self) -> None:
        self.edits: Journal[tuple[int, int, int, int]] = Journal(_EDITS_KEPT)  # the sides of each CellBox
        self.tiles: Container[int] | None = None  # of its map, to check what is written
        self.gids_seen: list[int] = self.distinct().tolist()  # all that it has ever held; it only grows
        self._seen = {0, *self.gids_seen}

    @property
    @abstractmethod
    def bounds(self) -> CellBox: ...

    @abstractmethod
    def occupied(self, box: CellBox) -> tuple[Indices, Indices, Gids]:
        """Columns, rows and gids of the non-empty cells in `box`."""

    @abstractmethod
    def get(self, column: int, row: int) -> int: ...

    @abstractmethod
    def read(self, box: CellBox) -> Gids:
        """A copy of its rows; what is outside the layer is 0."""

    def may_hold(self, box: CellBox) -> bool:
        """False if it keeps no cell of the box."""
        left, top, right, bottom = self.bounds
        return box.left < right and box.right > left and box.top < bottom and box.bottom > top

    def distinct(self) -> Gids:
        return _distinct(self._array)

    def set(self, column: int, row: int, gid: int) -> None:
        if gid not in self._seen:
            self._admit([gid])
        self._set(column, row, gid)
        self.edits.note((column, row, column + 1, row + 1))

    def write(self, left: int, top: int, gids: Gids) -> None:
        self._admit([gid for gid in _distinct(gids).tolist() if gid not in self._seen])
        self._write(left, top, gids)
        self.edits.note((left, top, left + gids.shape[1], top + gids.shape[0]))

    @abstractmethod
    def _set(self, column: int, row: int, gid: int) -> None: ...

    @abstractmethod
    def _write(self, left: int, top: int, gids: Gids) -> None: ...

    def _admit(self, gids: list[int]) -> None:
        for gid in gids:
            check_gid(gid, self.tiles)
        self._seen.update(gids)
        self.gids_seen += gids


class DenseStore(CellStore):
    """A finite layer: one array."""

    def __init__(self, gids: Gids, left: int = 0, top: int = 0) -> None:
        self._array = gids
        self._bounds = CellBox(left, top, left + gids.shape[1], top + gids.shape[0])
        super().__init__()

    @property
    def bounds(self) -> CellBox:
        return self._bounds

    def _window(self, box: CellBox) -> tuple[Gids, int, int]:
        """The live part of `box` that is inside the layer, with its first column and row."""
        x, y = self._bounds[:2]
        left, top = max(box.left - x, 0), max(box.top - y, 0)
        return self._array[top : max(box.bottom - y, 0), left : max(box.right - x, 0)], left + x, top + y

    def occupied(self, box: CellBox) -> tuple[Indices, Indices, Gids]:
        window, left, top = self._window(box)
        gids, width = window.reshape(-1), window.shape[1] or 1
        filled = np.flatnonzero(gids != 0)
        rows = filled // width
        return filled - rows * width + left, rows + top, gids[filled]

    def get(self, column: int, row: int) -> int:
        left, top, right, bottom = self._bounds
        return (
            self._array.item(row - top, column - left)
            if left <= column < right and top <= row < bottom
            else 0
        )

    def read(self, box: CellBox) -> Gids:
        gids = np.zeros((box.bottom - box.top, box.right - box.left), np.uint32)
        window, left, top = self._window(box)
        if window.size:
            gids[top - box.top :, left - box.left :][: window.shape[0], : window.shape[1]] = window
        return gids

    def _set(self, column: int, row: int, gid: int) -> None:
        left, top, right, bottom = self._bounds
        if not (left <= column < right and top <= row < bottom):
            raise IndexError(
                f"cell {(column, row)} is outside the layer's {right - left}×{bottom - top} cells"
            )
        self._array[row - top, column - left] = gid

    def _write(self, left: int, top: int, gids: Gids) -> None:
        height, width = gids.shape
        window, _, _ = self._window(CellBox(left, top, left + width, top + height))
        if window.shape != gids.shape:
            size = f"{self._array.shape[1]}×{self._array.shape[0]}"
            raise IndexError(
                f"{width}×{height} cells from {(left, top)} reach outside the layer's {size} cells"
            )
        window[...] = gids


class ChunkedStore(CellStore):
    """An infinite layer: only the 16×16 chunks that hold something are kept."""

    def __init__(self, blocks: Iterable[tuple[int, int, Gids]] = ()) -> None:
        self._slots: dict[tuple[int, int], int] = {}
        self._array = np.zeros((1, CHUNK, CHUNK), np.uint32)
        self._corners = np.zeros((1, 2), np.int64)
        for block in blocks:
            self._write(*block)
        super().__init__()

    @property
    def bounds(self) -> CellBox:
        corners = self._corners[: len(self._slots)]
        if not len(corners):
            return CellBox(0, 0, 0, 0)
        return CellBox(*corners.min(axis=0).tolist(), *(corners.max(axis=0) + CHUNK).tolist())

    def may_hold(self, box: CellBox) -> bool:
        return bool(len(self._slots_in(box)))

    def _slots_in(self, box: CellBox) -> Indices:
        x, y = self._corners[: len(self._slots)].T
        return np.flatnonzero(
            (x > box.left - CHUNK) & (x < box.right) & (y > box.top - CHUNK) & (y < box.bottom)
        )

    def _chunks_in(self, box: CellBox) -> tuple[Gids, Indices, Indices]:
        """With the first column and row of each."""
        near = self._slots_in(box)
        return self._array[near], self._corners[near, 0], self._corners[near, 1]

    def occupied(self, box: CellBox) -> tuple[Indices, Indices, Gids]:
        left, top, right, bottom = box
        chunks, x, y = self._chunks_in(box)
        which, rows, columns = np.nonzero(chunks)
        gids = chunks[which, rows, columns]
        columns, rows = columns + x[which], rows + y[which]
        inside = (columns >= left) & (columns < right) & (rows >= top) & (rows < bottom)
        return columns[inside], rows[inside], gids[inside]

    def get(self, column: int, row: int) -> int:
        slot = self._slots.get((column // CHUNK, row // CHUNK))
        return 0 if slot is None else self._array.item(slot, row % CHUNK, column % CHUNK)

    def read(self, box: CellBox) -> Gids:
        chunks, x, y = self._chunks_in(box)
        left, top = box.left // CHUNK, box.top // CHUNK  # in chunks
        across, down = -(-box.right // CHUNK) - left, -(-box.bottom // CHUNK) - top
        whole = np.zeros((down, CHUNK, across, CHUNK), np.uint32)
        whole[y // CHUNK - top, :, x // CHUNK - left] = chunks
        rows = whole.reshape(down * CHUNK, across * CHUNK)[box.top % CHUNK :, box.left % CHUNK :]
        return np.ascontiguousarray(rows[: box.bottom - box.top, : box.right - box.left])

    def _set(self, column: int, row: int, gid: int) -> None:
        if gid or self.get(column, row):
            self._chunk(column, row)[row % CHUNK, column % CHUNK] = gid

    def _write(self, left: int, top: int, gids: Gids) -> None:
        for column, row, part in _split_at_chunks(left, top, gids):
            if (column // CHUNK, row // CHUNK) in self._slots or part.any():
                corner = self._chunk(column, row)[row % CHUNK :, column % CHUNK :]
                corner[: part.shape[0], : part.shape[1]] = part

    def _chunk(self, column: int, row: int) -> Gids:
        key = column // CHUNK, row // CHUNK
        if (slot := self._slots.get(key)) is None:
            slot = len(self._slots)
            if slot == len(self._array):
                self._array = np.concatenate([self._array, np.zeros_like(self._array[: slot // 2 + 1])])
                self._corners = np.resize(self._corners, (len(self._array), 2))
            self._corners[slot] = key[0] * CHUNK, key[1] * CHUNK
            self._slots[key] = slot
        chunk: Gids = self._array[slot]
        return chunk


def _split_at_chunks(left: int, top: int, gids: Gids) -> Iterator[tuple[int, int, Gids]]:
    for y in range(-(top % CHUNK), gids.shape[0], CHUNK):
        for x in range(-(left % CHUNK), gids.shape[1], CHUNK):
            yield left + max(x, 0), top + max(y, 0), gids[max(y, 0) : y + CHUNK, max(x, 0) : x + CHUNK]
