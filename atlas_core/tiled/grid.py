"""The cells of a tile layer: gids as Tiled saves them, flip bits included."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Gids = NDArray[np.uint32]
Indices = NDArray[np.int64]
CHUNK = 16


class CellBox(NamedTuple):
    """Columns from `left` and rows from `top`, up to but without `right` and `bottom`."""

    left: int
    top: int
    right: int
    bottom: int


def _distinct(values: Gids) -> Gids:
    # Sorting is several times faster than np.unique's hashing on long runs of few values.
    ordered = np.sort(values, axis=None)
    return np.concatenate([ordered[:1], ordered[1:][ordered[1:] != ordered[:-1]]])


class CellGrid(ABC):
    """Index it as `grid[column, row]`; a cell outside it reads as 0."""

    _array: Gids

    @property
    @abstractmethod
    def bounds(self) -> CellBox: ...

    @abstractmethod
    def occupied(self, box: CellBox | None = None) -> tuple[Indices, Indices, Gids]:
        """Columns, rows and gids of the non-empty cells in `box`, or of all."""

    @abstractmethod
    def __getitem__(self, cell: tuple[int, int]) -> int: ...

    @abstractmethod
    def __setitem__(self, cell: tuple[int, int], gid: int) -> None: ...

    def distinct(self) -> Gids:
        """The gids in use, ascending, without 0."""
        flat, step = self._array.reshape(-1), 1 << 20
        found = _distinct(
            np.concatenate([_distinct(flat[i : i + step]) for i in range(0, len(flat) + 1, step)])
        )
        return found[int(len(found) > 0 and found[0] == 0) :]


class DenseGrid(CellGrid):
    """A finite layer: one array."""

    def __init__(self, gids: Gids, left: int = 0, top: int = 0) -> None:
        self._array = gids
        self._bounds = CellBox(left, top, left + gids.shape[1], top + gids.shape[0])

    @property
    def bounds(self) -> CellBox:
        return self._bounds

    def occupied(self, box: CellBox | None = None) -> tuple[Indices, Indices, Gids]:
        x, y = self._bounds[:2]
        box = box or self._bounds
        left, top = max(box.left - x, 0), max(box.top - y, 0)
        window = self._array[top : max(box.bottom - y, 0), left : max(box.right - x, 0)]
        gids, width = window.reshape(-1), window.shape[1] or 1
        filled = np.flatnonzero(gids != 0)
        rows = filled // width
        return filled - rows * width + (left + x), rows + (top + y), gids[filled]

    def _holds(self, column: int, row: int) -> bool:
        left, top, right, bottom = self._bounds
        return left <= column < right and top <= row < bottom

    def __getitem__(self, cell: tuple[int, int]) -> int:
        if not self._holds(*cell):
            return 0
        return int(self._array[cell[1] - self._bounds.top, cell[0] - self._bounds.left])

    def __setitem__(self, cell: tuple[int, int], gid: int) -> None:
        if not self._holds(*cell):
            height, width = self._array.shape
            raise IndexError(f"cell {cell} is outside the layer's {width}×{height} cells")
        self._array[cell[1] - self._bounds.top, cell[0] - self._bounds.left] = gid


class ChunkedGrid(CellGrid):
    """An infinite layer: only the 16×16 chunks that hold something are kept."""

    def __init__(self, blocks: Iterable[tuple[int, int, Gids]]) -> None:
        self._slots: dict[tuple[int, int], int] = {}
        self._array = np.zeros((1, CHUNK, CHUNK), np.uint32)
        self._corners = np.zeros((1, 2), np.int64)
        for left, top, gids in blocks:
            for y in range(-(top % CHUNK), gids.shape[0], CHUNK):
                for x in range(-(left % CHUNK), gids.shape[1], CHUNK):
                    part = gids[max(y, 0) : y + CHUNK, max(x, 0) : x + CHUNK]
                    if part.any():
                        corner = self._chunk(left + x, top + y)[max(-y, 0) :, max(-x, 0) :]
                        corner[: part.shape[0], : part.shape[1]] = part

    def _chunk(self, column: int, row: int) -> Gids:
        slot = self._slots.setdefault((column // CHUNK, row // CHUNK), len(self._slots))
        if slot == len(self._array):
            self._array = np.concatenate([self._array, np.zeros_like(self._array[: slot // 2 + 1])])
            self._corners = np.resize(self._corners, (len(self._array), 2))
        self._corners[slot] = column // CHUNK * CHUNK, row // CHUNK * CHUNK
        chunk: Gids = self._array[slot]
        return chunk

    @property
    def bounds(self) -> CellBox:
        corners = self._corners[: len(self._slots)]
        if not len(corners):
            return CellBox(0, 0, 0, 0)
        return CellBox(*corners.min(axis=0).tolist(), *(corners.max(axis=0) + CHUNK).tolist())

    def occupied(self, box: CellBox | None = None) -> tuple[Indices, Indices, Gids]:
        left, top, right, bottom = box or self.bounds
        x, y = self._corners[: len(self._slots)].T
        near = np.flatnonzero((x > left - CHUNK) & (x < right) & (y > top - CHUNK) & (y < bottom))
        chunks = self._array[near]
        which, rows, columns = np.nonzero(chunks)
        gids = chunks[which, rows, columns]
        columns, rows = columns + x[near][which], rows + y[near][which]
        inside = (columns >= left) & (columns < right) & (rows >= top) & (rows < bottom)
        return columns[inside], rows[inside], gids[inside]

    def __getitem__(self, cell: tuple[int, int]) -> int:
        slot = self._slots.get((cell[0] // CHUNK, cell[1] // CHUNK))
        return 0 if slot is None else int(self._array[slot, cell[1] % CHUNK, cell[0] % CHUNK])

    def __setitem__(self, cell: tuple[int, int], gid: int) -> None:
        self._chunk(*cell)[cell[1] % CHUNK, cell[0] % CHUNK] = gid
