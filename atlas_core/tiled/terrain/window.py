"""A block of a layer's cells that is being painted, and which of its cells are neighbours."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from atlas_core.tiled.terrain.sets import POSITIONS, Indices

# The steps in columns and rows to the cell beyond each position. A staggered map has two lists: for a cell whose row
# or column is not shifted, and for one whose is. As in Tiled, the top edge of such a cell is its upper right one.
_STEPS = {
    "": [[(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]],
    "x": [
        [(1, -1), (2, 0), (1, 0), (0, 1), (-1, 0), (-2, 0), (-1, -1), (0, -1)],
        [(1, 0), (2, 0), (1, 1), (0, 1), (-1, 1), (-2, 0), (-1, 0), (0, -1)],
    ],
    "y": [
        [(0, -1), (1, 0), (0, 1), (0, 2), (-1, 1), (-1, 0), (-1, -1), (0, -2)],
        [(1, -1), (1, 0), (1, 1), (0, 2), (0, 1), (-1, 0), (0, -1), (0, -2)],
    ],
}
# A point is an edge or a corner, which cells share. Each cell numbers three: its top, its left and the corner between.
POINTS_PER_CELL = 3
_SELF = 8
_CELL_OF_POINT = np.array([_SELF, 2, 2, 3, 4, 4, _SELF, _SELF])  # by position: the neighbour that numbers it
_NUMBER_IN_CELL = np.array([0, 2, 1, 2, 0, 2, 1, 2])

# Odd numbers with well-mixed bits, for hashing.
_PER_COLUMN, _PER_ROW, _PER_SEED = 0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F, 0xD6E8FEB86659FD93
_MIXER, _HALF = np.array(0xBF58476D1CE4E5B9, np.uint64), np.array(32, np.uint64)


class Window:
    """Cells are numbered row by row. No cell on the window's rim may be asked for its neighbours or its points."""

    def __init__(
        self,
        gids: NDArray[np.uint32],
        corner: tuple[int, int],
        in_layer: NDArray[np.bool_],
        stagger: tuple[str, str],
        seed: int,
    ) -> None:
        """`corner` is the first column and row. `stagger` is the map's axis, or "" if it has none, and its index."""
        self.gids, self.in_layer = gids.reshape(-1), in_layer.reshape(-1)
        self._width = gids.shape[1]
        self._axis, index = stagger
        left, top = corner
        self._first_shifted = ((left if self._axis == "x" else top) + (index == "even")) & 1
        self._hash_of_corner = np.array(
            (left * _PER_COLUMN + top * _PER_ROW + seed * _PER_SEED) % 2**64, np.uint64
        )

    def neighbours(self, cells: Indices) -> Indices:
        """Return a row for each cell, with the cell beyond each of its positions and then the cell itself."""
        return cells[:, None] + self._for_each(cells, _cell_steps(self._axis, self._width))

    def points(self, cells: Indices, kind: str) -> Indices:
        """Return a row for each cell, with the point at each position that a set of this kind uses."""
        steps = _point_steps(self._axis, self._width, kind)
        return (cells * POINTS_PER_CELL)[:, None] + self._for_each(cells, steps)

    def around(self, cells: Indices) -> NDArray[np.bool_]:
        """Return, for every cell of the window, whether it is one of these or touches one."""
        marks = np.zeros(len(self.gids), np.bool_)
        marks[self.neighbours(cells)] = True
        return marks

    def chances(self, cells: Indices) -> NDArray[np.float64]:
        """Return a number from 0 to below 1 for each cell, which depends only on the seed and on its place."""
        rows, columns = np.divmod(cells, self._width)
        bits = columns.view(np.uint64) * _PER_COLUMN + rows.view(np.uint64) * _PER_ROW + self._hash_of_corner
        for _ in range(2):
            bits ^= bits >> _HALF
            bits *= _MIXER
        return (bits >> _HALF) * 2.0**-32

    def _for_each(self, cells: Indices, steps: Indices) -> Indices:
        """Return the row of `steps` that suits each cell."""
        if not self._axis:
            return steps
        lines = cells % self._width if self._axis == "x" else cells // self._width
        is_shifted: Indices = (lines + self._first_shifted) & 1
        return steps.take(is_shifted, axis=0)


@lru_cache(maxsize=64)
def _cell_steps(axis: str, width: int) -> Indices:
    return np.array([[*(column + row * width for column, row in steps), 0] for steps in _STEPS[axis]])


@lru_cache(maxsize=64)
def _point_steps(axis: str, width: int, kind: str) -> Indices:
    steps = _cell_steps(axis, width)[:, _CELL_OF_POINT] * POINTS_PER_CELL + _NUMBER_IN_CELL
    return np.ascontiguousarray(steps[:, POSITIONS[kind]])
