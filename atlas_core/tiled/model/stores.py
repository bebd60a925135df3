"""How a tile layer's cells are kept: one array, or chunks."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from functools import reduce
from itertools import product, repeat
from operator import or_
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from atlas_core.journal import Journal
from atlas_core.tiled.model.gids import GID_MASK, check_gid
from atlas_core.tiled.model.packing import Codes, Gids, Packing
from atlas_core.tiled.model.tiles import Tile, Tileset

Indices = NDArray[np.int64]
Block = tuple[int, int, Gids]  # the first column, the first row, and rows of gids
CHUNK = 16
_BLANK = -1  # the last slot is never given out, so it can stand for any chunk that is not kept
_ROWS_OF_A_CHUNK = np.arange(CHUNK)[:, None]
_EDITS_KEPT = 4096  # past this many, looking at a whole view again is quicker
_SORTED_AT_ONCE = 1 << 17  # cells; so few stay in the processor's cache


class CellBox(NamedTuple):
    """A rectangle of cells, given by its edges, as in `CellBox(left=2, top=0, right=5, bottom=4)`."""

    left: int
    """Its first column."""
    top: int
    """Its first row."""
    right: int
    """The column after its last."""
    bottom: int
    """The row after its last."""


@dataclass
class Geometry:
    """What decides which cells are neighbours. A map shares one with all its layers, and keeps it up to date."""

    orientation: str = "orthogonal"
    stagger_axis: str = "y"
    stagger_index: str = "odd"


def _distinct(values: Codes) -> Gids:
    """Return the distinct values in ascending order, without 0."""
    flat, step = values.reshape(-1), _SORTED_AT_ONCE
    parts = [_without_repeats(flat[start : start + step]) for start in range(0, len(flat) + 1, step)]
    found = _without_repeats(np.concatenate(parts))
    return found[1:] if len(found) and found[0] == 0 else found


def _without_repeats(values: Codes) -> Gids:
    # Sorting is several times faster than np.unique's hashing on long runs of few values.
    ordered = values.astype(np.uint32)  # most processors sort two-byte values far more slowly
    ordered.sort()
    return np.concatenate([ordered[:1], ordered[1:][ordered[1:] != ordered[:-1]]])


class CellStore(ABC):
    """The cells of one tile layer. A write that is refused changes nothing."""

    def __init__(self, shape: tuple[int, ...], blocks: Iterable[Block], bits: int) -> None:
        """Values that use only `bits` fit from the start. Any others widen the store when they come."""
        self._packing = Packing(bits)
        self._array: Codes = np.zeros(shape, self._packing.dtype)
        for left, top, gids in blocks:
            self._widen_for(int(np.bitwise_or.reduce(gids, axis=None)))
            self._write(left, top, self._packing.pack(gids))
        self.edits: Journal[tuple[int, int, int, int]] = Journal(_EDITS_KEPT)  # the sides of each CellBox
        self.tiles: Mapping[int, Tile] | None = None  # the map's tiles, to check what is written
        self.tilesets: Sequence[Tileset] = ()  # the map's list, for its terrain sets
        self.geometry = Geometry()
        self.gids_seen: list[int] = self.distinct().tolist() if blocks else []  # every gid that it has held
        self._seen = {0, *self.gids_seen}

    @property
    @abstractmethod
    def bounds(self) -> CellBox: ...

    @abstractmethod
    def occupied(self, box: CellBox) -> tuple[Indices, Indices, Gids]:
        """Return the columns, rows and gids of the non-empty cells in `box`."""

    @abstractmethod
    def get(self, column: int, row: int) -> int: ...

    @abstractmethod
    def read(self, box: CellBox) -> Gids:
        """Return a copy of the box's rows. Cells outside the layer are 0."""

    def may_hold(self, box: CellBox) -> bool:
        """Return False if no cell of the box is stored."""
        left, top, right, bottom = self.bounds
        return box.left < right and box.right > left and box.top < bottom and box.bottom > top

    @property
    def capacity(self) -> int:
        """The number of cells that are stored, empty ones included."""
        return self._array.size

    def bands(self) -> list[CellBox]:
        """Return the bounds cut into bands of rows, as listing a large layer's cells at once takes gigabytes."""
        left, top, right, bottom = self.bounds
        step = max((bottom - top) // 64, 16)
        return [CellBox(left, row, right, row + step) for row in range(top, bottom, step)]

    def count(self) -> int:
        """Return how many cells have a tile. Flip bits alone are an empty cell."""
        blanks = [self._packing.pack_one(gid) for gid in self.gids_seen if not gid & GID_MASK]
        blank_cells = sum(np.count_nonzero(self._array == code) for code in blanks)
        return int(np.count_nonzero(self._array) - blank_cells)

    def copy(self) -> Self:
        """Return a store with the same cells and tiles, in which nothing has been edited yet."""
        copied = copy(self)
        vars(copied).update({name: copy(value) for name, value in vars(self).items() if name != "tiles"})
        copied.edits = Journal(_EDITS_KEPT)
        return copied

    def distinct(self) -> Gids:
        return np.sort(self._packing.unpack(_distinct(self._array)))

    def set(self, column: int, row: int, gid: int) -> None:
        if gid not in self._seen:
            self._register_gids([gid])
        self._set(column, row, self._packing.pack_one(gid))
        self.edits.note((column, row, column + 1, row + 1))

    def write(self, left: int, top: int, gids: Gids) -> None:
        self._register_gids([gid for gid in _distinct(gids).tolist() if gid not in self._seen])
        self.write_unchecked(left, top, gids)

    def write_unchecked(self, left: int, top: int, values: Gids) -> None:
        """Write values that fit the store's bits, whether or not they are gids."""
        self._write(left, top, self._packing.pack(values))
        self.edits.note((left, top, left + values.shape[1], top + values.shape[0]))

    @abstractmethod
    def _set(self, column: int, row: int, code: int) -> None: ...

    @abstractmethod
    def _write(self, left: int, top: int, codes: Codes) -> None: ...

    def _register_gids(self, gids: list[int]) -> None:
        for gid in gids:
            check_gid(gid, self.tiles)
        self._widen_for(reduce(or_, gids, 0))
        self._seen.update(gids)
        self.gids_seen += gids

    def _widen_for(self, bits: int) -> None:
        """Change the packing, and if need be the array, so that gids with these bits fit."""
        if bits & ~self._packing.bits:
            wider = Packing(self._packing.bits | bits)
            if wider.dtype != self._array.dtype:
                self._array = self._packing.unpack(self._array)
            self._packing = wider


class DenseStore(CellStore):
    """A finite layer: one array."""

    def __init__(self, bounds: CellBox, blocks: Iterable[Block] = (), bits: int = 0) -> None:
        self._bounds = bounds
        super().__init__((bounds.bottom - bounds.top, bounds.right - bounds.left), blocks, bits)

    @property
    def bounds(self) -> CellBox:
        return self._bounds

    def _window(self, box: CellBox) -> tuple[Codes, int, int]:
        """Return a view of the part of `box` that is inside the layer, with its first column and row."""
        left, top, right, bottom = box
        x, y, _, _ = self._bounds
        # This runs while scrolling, where four calls of max() would take as long as the copy.
        left = left if left > x else x
        top = top if top > y else y
        right = right if right > x else x
        bottom = bottom if bottom > y else y
        return self._array[top - y : bottom - y, left - x : right - x], left, top

    def occupied(self, box: CellBox) -> tuple[Indices, Indices, Gids]:
        window, left, top = self._window(box)
        codes, width = window.reshape(-1), window.shape[1] or 1
        filled = np.flatnonzero(codes != 0)
        rows = filled // width
        return filled - rows * width + left, rows + top, self._packing.unpack(codes[filled])

    def get(self, column: int, row: int) -> int:
        left, top, right, bottom = self._bounds
        if left <= column < right and top <= row < bottom:
            return self._packing.unpack_one(self._array.item(row - top, column - left))
        return 0

    def read(self, box: CellBox) -> Gids:
        left, top, right, bottom = box
        window, column, row = self._window(box)
        height, width = window.shape
        if height == bottom - top and width == right - left:
            return self._packing.unpack(window)
        padded = np.zeros((bottom - top, right - left), np.uint32)
        x, y = column - left, row - top
        padded[y : y + height, x : x + width] = window
        return self._packing.unpack_in_place(padded)

    def _set(self, column: int, row: int, code: int) -> None:
        left, top, right, bottom = self._bounds
        if not (left <= column < right and top <= row < bottom):
            size = f"{right - left}×{bottom - top}"
            raise IndexError(f"cell {(column, row)} is outside the layer's {size} cells")
        self._array[row - top, column - left] = code

    def _write(self, left: int, top: int, codes: Codes) -> None:
        height, width = codes.shape
        window, _, _ = self._window(CellBox(left, top, left + width, top + height))
        if window.shape != codes.shape:
            size = f"{self._array.shape[1]}×{self._array.shape[0]}"
            block = f"{width}×{height} cells from {(left, top)}"
            raise IndexError(f"{block} reach outside the layer's {size} cells")
        window[...] = codes


class ChunkedStore(CellStore):
    """An infinite layer: only the 16×16 chunks that hold something are kept."""

    def __init__(self, blocks: Iterable[Block] = (), bits: int = 0) -> None:
        self._slots: dict[tuple[int, int], int] = {}  # each chunk's index in the array
        self._corners = np.zeros((1, 2), np.int64)  # the first column and row of each slot's chunk
        super().__init__((1, CHUNK, CHUNK), blocks, bits)

    @property
    def bounds(self) -> CellBox:
        corners = self._corners[: len(self._slots)]
        if not len(corners):
            return CellBox(0, 0, 0, 0)
        return CellBox(*corners.min(axis=0).tolist(), *(corners.max(axis=0) + CHUNK).tolist())

    def may_hold(self, box: CellBox) -> bool:
        return bool(len(self._slots_in(box)))

    def chunk_corners(self) -> list[tuple[int, int]]:
        """Return the first column and row of each chunk that is kept."""
        return [(column * CHUNK, row * CHUNK) for column, row in self._slots]

    def _slots_in(self, box: CellBox) -> Indices:
        x, y = self._corners[: len(self._slots)].T
        overlaps = (x > box.left - CHUNK) & (x < box.right) & (y > box.top - CHUNK) & (y < box.bottom)
        return np.flatnonzero(overlaps)

    def occupied(self, box: CellBox) -> tuple[Indices, Indices, Gids]:
        left, top, right, bottom = box
        near = self._slots_in(box)
        chunks, (x, y) = self._array[near], self._corners[near].T
        which, rows, columns = np.nonzero(chunks)
        codes = chunks[which, rows, columns]
        columns, rows = columns + x[which], rows + y[which]
        inside = (columns >= left) & (columns < right) & (rows >= top) & (rows < bottom)
        return columns[inside], rows[inside], self._packing.unpack(codes[inside])

    def get(self, column: int, row: int) -> int:
        slot = self._slots.get((column // CHUNK, row // CHUNK), _BLANK)
        return self._packing.unpack_one(self._array.item(slot, row % CHUNK, column % CHUNK))

    def read(self, box: CellBox) -> Gids:
        left, top, right, bottom = box
        across = range(left // CHUNK, -(-right // CHUNK))
        down = range(top // CHUNK, -(-bottom // CHUNK))
        slots = np.fromiter(map(self._slots.get, product(across, down), repeat(_BLANK)), np.int64)
        first_rows = slots.reshape(len(across), len(down)).T * CHUNK
        # Gathered a chunk's row at a time, the cells need no second copy to put them in order.
        rows = self._array.reshape(-1, CHUNK).take(first_rows[:, None] + _ROWS_OF_A_CHUNK, axis=0)
        whole = rows.reshape(len(down) * CHUNK, len(across) * CHUNK)
        x, y = left % CHUNK, top % CHUNK
        return self._packing.unpack(whole[y : y + bottom - top, x : x + right - left])

    def _set(self, column: int, row: int, code: int) -> None:
        if code or self.get(column, row):
            self._chunk(column, row)[row % CHUNK, column % CHUNK] = code
            if not code:
                self._free_if_empty(column, row)

    def _write(self, left: int, top: int, codes: Codes) -> None:
        for column, row, part in _split_at_chunks(left, top, codes):
            is_blank = not np.count_nonzero(part)
            if is_blank and (column // CHUNK, row // CHUNK) not in self._slots:
                continue
            corner = self._chunk(column, row)[row % CHUNK :, column % CHUNK :]
            corner[: part.shape[0], : part.shape[1]] = part
            if is_blank:
                self._free_if_empty(column, row)

    def _free_if_empty(self, column: int, row: int) -> None:
        """Drop a cell's chunk if nothing is left in it. The last chunk moves into its slot."""
        key = column // CHUNK, row // CHUNK
        slot, last = self._slots[key], len(self._slots) - 1
        if np.count_nonzero(self._array[slot]):
            return
        last_column, last_row = self._corners[last].tolist()
        self._array[slot], self._corners[slot] = self._array[last], self._corners[last]
        self._array[last] = 0
        self._slots[last_column // CHUNK, last_row // CHUNK] = slot
        del self._slots[key]
        if len(self._slots) < len(self._array) // 4:
            kept = len(self._array) // 2
            self._array, self._corners = self._array[:kept].copy(), self._corners[:kept].copy()
            self._slots = dict(self._slots)  # A dict keeps the room of what is deleted from it.

    def _chunk(self, column: int, row: int) -> Codes:
        key = column // CHUNK, row // CHUNK
        if (slot := self._slots.get(key)) is None:
            slot = len(self._slots)
            if slot == len(self._array) - 1:  # only the blank slot is left
                self._array = np.concatenate([self._array, np.zeros_like(self._array[: slot // 2 + 1])])
                self._corners = np.resize(self._corners, (len(self._array), 2))
            self._corners[slot] = key[0] * CHUNK, key[1] * CHUNK
            self._slots[key] = slot
        chunk: Codes = self._array[slot]
        return chunk


def _split_at_chunks(left: int, top: int, codes: Codes) -> Iterator[tuple[int, int, Codes]]:
    for y in range(-(top % CHUNK), codes.shape[0], CHUNK):
        for x in range(-(left % CHUNK), codes.shape[1], CHUNK):
            yield left + max(x, 0), top + max(y, 0), codes[max(y, 0) : y + CHUNK, max(x, 0) : x + CHUNK]
