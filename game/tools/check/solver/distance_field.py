"""Distances to a target around the walls, for a hero who could fly. They guide the search, and prove nothing.

The level is cut into squares, and a breadth-first flood from the targets gives each square its distance. Positions
are those of the top left of the hero's body.
"""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from itertools import product
from math import ceil

import numpy as np
from numpy.typing import NDArray

from game.sim import tuning
from game.sim.state import Box
from game.sim.terrain import HAZARD, HEADROOM, SOLID, Terrain
from game.tools.check.solver.budget import Budget

UNREACHABLE = 1 << 28
SQUARE = 8  # pixels a side; a wall one tile thick still closes a whole square
_MOST_SQUARES = 600_000  # a larger level is not flooded
_CACHED_SQUARES = 4_000_000  # in all cached floods together, at four bytes each
_PATCH = 64  # the terrain is read in patches of this many squares a side

Distance = Callable[[int, int], int]  # gives the pixels from a position to the nearest target
Target = tuple[Box, int]  # a box, and the distance in squares that is still to go from there


class DistanceField:
    def __init__(self, terrain: Terrain) -> None:
        left, top, right, bottom = terrain.bounds
        self._terrain = terrain
        # A border of closed squares keeps a flood inside.
        self._left, self._top = left - SQUARE, top - HEADROOM - SQUARE
        self._columns = ceil((right - self._left) / SQUARE) + 1
        self._rows = ceil((bottom + tuning.FALL_OUT - self._top) / SQUARE) + 1
        self._open: NDArray[np.bool_] | None = None
        self._floods: OrderedDict[tuple[tuple[Target, ...], tuple[Box, ...]], Distance] = OrderedDict()

    def to(self, targets: Sequence[Target], blocked: Sequence[Box], budget: Budget) -> Distance:
        """Return the distance to the targets, which is UNREACHABLE where walls or `blocked` boxes cut them off.

        In a level too large to flood, distances ignore all walls.
        """
        squares = self._columns * self._rows
        if squares > _MOST_SQUARES:
            return _ignoring_walls(targets)
        key = tuple(targets), tuple(blocked)
        if key not in self._floods:
            self._floods[key] = self._flood(targets, blocked, budget)
            if len(self._floods) > min(_CACHED_SQUARES // squares, 64):
                self._floods.popitem(last=False)
        self._floods.move_to_end(key)
        return self._floods[key]

    def _open_squares(self, budget: Budget) -> NDArray[np.bool_]:
        """Return which squares have some position at which the hero touches no wall or hazard."""
        if self._open is None:
            is_open = np.zeros((self._rows, self._columns), bool)
            inside = is_open[1:-1, 1:-1]
            for row, column in product(*(range(0, side, _PATCH) for side in inside.shape)):
                budget.check_deadline()
                patch = inside[row : row + _PATCH, column : column + _PATCH]
                rows, columns = patch.shape
                left, top = self._left + (column + 1) * SQUARE, self._top + (row + 1) * SQUARE
                flags = self._terrain.sensed(left, top, columns * SQUARE, rows * SQUARE)
                is_free = flags & (SOLID | HAZARD) == 0
                patch[:] = is_free.reshape(rows, SQUARE, -1).any(1).reshape(rows, columns, SQUARE).any(2)
            self._open = is_open
        return self._open

    def _squares_touching(self, box: Box, always: bool = False) -> tuple[slice, slice]:
        """Return the rows and columns of the squares in which the hero can touch the box, or `always` does."""
        inset = SQUARE - 1 if always else 0

        def span(low: int, high: int) -> slice:
            return slice(max((low + inset) // SQUARE, 0), max((high + SQUARE - 1 - inset) // SQUARE, 0))

        left, top, right, bottom = box.moved(-self._left, -self._top)
        return span(top - tuning.HEIGHT + 1, bottom), span(left - tuning.WIDTH + 1, right)

    def _flood(self, targets: Sequence[Target], blocked: Sequence[Box], budget: Budget) -> Distance:
        is_open = self._open_squares(budget).copy()
        for box in blocked:
            is_open[self._squares_touching(box.grown(3), always=True)] = False
        # From here on, a square is known by its index in the flattened grid.
        indices = np.arange(is_open.size).reshape(is_open.shape)
        seeds: dict[int, list[NDArray[np.intp]]] = {}  # the targets' squares, by the wave that they join
        for box, wave in targets:
            seeds.setdefault(wave, []).append(indices[self._squares_touching(box)].reshape(-1))
        is_unvisited = is_open.reshape(-1)
        distances = np.full(is_open.size, UNREACHABLE, np.int32)
        to_neighbours = np.array([[-1], [1], [-self._columns], [self._columns]])
        front, wave = np.empty(0, np.intp), 0
        while len(front) or seeds:
            budget.check_deadline()
            nearby = (front + to_neighbours).reshape(-1)
            if wave in seeds:
                nearby = np.concatenate([nearby, *seeds.pop(wave)])
            nearby = nearby[is_unvisited[nearby]]
            # Drop repeats without sorting: each copy of a square writes a number, and only one reads its own back.
            distances[nearby] = numbers = np.arange(len(nearby))
            front = nearby[distances[nearby] == numbers]
            distances[front], is_unvisited[front] = wave * SQUARE, False
            wave += 1
        table, last = distances.data, is_open.size - 1
        left, top, columns = self._left, self._top, self._columns
        return lambda x, y: table[max(min((y - top) // SQUARE * columns + (x - left) // SQUARE, last), 0)]


def _ignoring_walls(targets: Sequence[Target]) -> Distance:
    if not targets:
        return lambda x, y: UNREACHABLE
    xs, ys, remaining = np.array([(*box.stance, squares * SQUARE) for box, squares in targets]).T
    return lambda x, y: int((abs(xs - x) + abs(ys - y) + remaining).min())
