"""Distances to a target around the walls, for a hero who could fly. They guide the search, and prove nothing.

The level is cut into squares, and a breadth-first flood from the targets gives each square its distance. Positions
are those of the top left of the hero's body.
"""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from itertools import product
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.kinds.rules.zones import ConditionalGround
from game.sim import tuning
from game.sim.entity import Entity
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


class Passages(NamedTuple):
    """What changes the ways through the fixed ground."""

    gates: tuple[Entity, ...] = ()  # These are closed.
    portals: tuple[Entity, ...] = ()  # These can be used.


class DistanceField:
    def __init__(self, terrain: Terrain) -> None:
        left, top, right, bottom = terrain.bounds
        self._terrain = terrain
        # A border of closed squares keeps a flood inside.
        self._left, self._top = left - SQUARE, top - HEADROOM - SQUARE
        self._columns = ceil((right - self._left) / SQUARE) + 1
        self._rows = ceil((bottom + tuning.FALL_OUT - self._top) / SQUARE) + 1
        self._open: NDArray[np.bool_] | None = None
        self._floods: OrderedDict[tuple[tuple[Target, ...], Passages], Distance] = OrderedDict()
        self._closed_by: dict[Entity, tuple[tuple[slice, slice], NDArray[np.bool_]]] = {}

    def to(self, targets: Sequence[Target], passages: Passages, budget: Budget) -> Distance:
        """Return the distance to the targets, which is UNREACHABLE where walls or closed gates cut them off.

        In a level too large to flood, distances ignore all walls.
        """
        squares = self._columns * self._rows
        if squares > _MOST_SQUARES:
            return _ignoring_walls(targets)
        key = tuple(targets), passages
        if key not in self._floods:
            self._floods[key] = self._flood(targets, passages, budget)
            if len(self._floods) > min(_CACHED_SQUARES // squares, 64):
                self._floods.popitem(last=False)
        self._floods.move_to_end(key)
        return self._floods[key]

    def _open_squares(self, budget: Budget) -> NDArray[np.bool_]:
        if self._open is None:
            is_open = np.zeros((self._rows, self._columns), bool)
            inside = slice(1, self._rows - 1), slice(1, self._columns - 1)
            is_open[inside] = self._free_squares(self._terrain, inside, budget)
            self._open = is_open
        return self._open

    def _free_of(
        self, ground: ConditionalGround, budget: Budget
    ) -> tuple[tuple[slice, slice], NDArray[np.bool_]]:
        """Return the squares around some ground with a condition, and which of them it leaves free."""
        if ground not in self._closed_by:
            squares = self._squares_touching(ground.box)
            self._closed_by[ground] = squares, self._free_squares(ground.terrain, squares, budget)
        return self._closed_by[ground]

    def _free_squares(
        self, terrain: Terrain, squares: tuple[slice, slice], budget: Budget
    ) -> NDArray[np.bool_]:
        """Return which of these squares have some position at which the hero touches no wall or hazard."""
        all_rows, all_columns = range(self._rows)[squares[0]], range(self._columns)[squares[1]]
        free = np.zeros((len(all_rows), len(all_columns)), bool)
        for row, column in product(*(range(0, side, _PATCH) for side in free.shape)):
            budget.check_deadline()
            patch = free[row : row + _PATCH, column : column + _PATCH]
            rows, columns = patch.shape
            left, top = self._left + all_columns[column] * SQUARE, self._top + all_rows[row] * SQUARE
            is_free = terrain.sensed(left, top, columns * SQUARE, rows * SQUARE) & (SOLID | HAZARD) == 0
            patch[:] = is_free.reshape(rows, SQUARE, -1).any(1).reshape(rows, columns, SQUARE).any(2)
        return free

    def _squares_touching(self, box: Box, always: bool = False) -> tuple[slice, slice]:
        """Return the rows and columns of the squares in which the hero can touch the box, or `always` does."""
        inset = SQUARE - 1 if always else 0

        def span(low: int, high: int) -> slice:
            return slice(max((low + inset) // SQUARE, 0), max((high + SQUARE - 1 - inset) // SQUARE, 0))

        left, top, right, bottom = box.moved(-self._left, -self._top)
        return span(top - tuning.HEIGHT + 1, bottom), span(left - tuning.WIDTH + 1, right)

    def _index_of(self, x: int, y: int) -> int:
        index = (y - self._top) // SQUARE * self._columns + (x - self._left) // SQUARE
        return max(min(index, self._columns * self._rows - 1), 0)

    def _flood(self, targets: Sequence[Target], passages: Passages, budget: Budget) -> Distance:
        is_open = self._open_squares(budget).copy()
        for gate in passages.gates:
            if isinstance(gate, ConditionalGround):
                squares, is_free = self._free_of(gate, budget)
                is_open[squares] &= is_free
            else:
                is_open[self._squares_touching(gate.box.grown(3), always=True)] = False
        # From here on, a square is known by its index in the flattened grid.
        indices = np.arange(is_open.size).reshape(is_open.shape)
        seeds: dict[int, list[NDArray[np.intp]]] = {}  # the targets' squares, by the wave that they join
        for box, wave in targets:
            seeds.setdefault(wave, []).append(indices[self._squares_touching(box)].reshape(-1))
        # The flood runs backward, so a portal's squares join it once the square that it leads to is reached.
        entrances = [indices[self._squares_touching(portal.box)].reshape(-1) for portal in passages.portals]
        arrivals = np.array(
            [self._index_of(*portal.destination or (0, 0)) for portal in passages.portals], np.intp
        )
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
            for number in np.flatnonzero(distances[arrivals] == wave * SQUARE) if entrances else ():
                seeds.setdefault(wave + 1, []).append(entrances[number])
            wave += 1
        table, last = distances.data, is_open.size - 1
        left, top, columns = self._left, self._top, self._columns
        return lambda x, y: table[max(min((y - top) // SQUARE * columns + (x - left) // SQUARE, last), 0)]


def _ignoring_walls(targets: Sequence[Target]) -> Distance:
    if not targets:
        return lambda x, y: UNREACHABLE
    xs, ys, remaining = np.array([(*box.stance, squares * SQUARE) for box, squares in targets]).T
    return lambda x, y: int((abs(xs - x) + abs(ys - y) + remaining).min())
