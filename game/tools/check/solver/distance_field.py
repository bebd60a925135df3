"""How far a place is from a target, for a hero who could fly. It only guides the search, and proves nothing."""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from itertools import product

import numpy as np
from numpy.typing import NDArray

from game.sim import tuning
from game.sim.state import Box
from game.sim.terrain import HAZARD, HEADROOM, SOLID, Terrain
from game.tools.check.solver.budget import Budget

FAR = 1 << 28
STEP = 8  # pixels; a wall one tile thick still closes a whole square
_MOST_SQUARES = 600_000
_KEPT_SQUARES = 4_000_000  # of all remembered fields together, at four bytes each
_PATCH = 64  # squares a side that are sensed at once

Distance = Callable[[int, int], int]
Target = tuple[Box, int]  # and the steps that are still to go from there


class DistanceField:
    """On a map too large to flood, distances are straight lines and nothing seems shut in."""

    def __init__(self, terrain: Terrain) -> None:
        left, top, right, bottom = terrain.bounds
        self._terrain = terrain
        # One closed square all round keeps a flood inside.
        self._left, self._top = left - STEP, top - HEADROOM - STEP
        self._columns = -(-(right - self._left) // STEP) + 1
        self._rows = -(-(bottom + tuning.FALL_OUT - self._top) // STEP) + 1
        self._open: NDArray[np.bool_] | None = None
        self._fields: OrderedDict[tuple[tuple[Target, ...], tuple[Box, ...]], Distance] = OrderedDict()

    def field(self, targets: Sequence[Target], barred: Sequence[Box], budget: Budget) -> Distance:
        """Pixels to the nearest target, or FAR where none can be reached without passing what is barred."""
        squares = self._columns * self._rows
        if squares > _MOST_SQUARES:
            return _straight(targets)
        key = tuple(targets), tuple(barred)
        if key not in self._fields:
            self._fields[key] = self._flood(targets, barred, budget)
            if len(self._fields) > min(_KEPT_SQUARES // squares, 64):
                self._fields.popitem(last=False)
        self._fields.move_to_end(key)
        return self._fields[key]

    def _open_squares(self, budget: Budget) -> NDArray[np.bool_]:
        if self._open is None:
            clear = np.zeros((self._rows, self._columns), bool)
            inside = clear[1:-1, 1:-1]
            for row, column in product(*(range(0, side, _PATCH) for side in inside.shape)):
                budget.look_at_clock()
                patch = inside[row : row + _PATCH, column : column + _PATCH]
                rows, columns = patch.shape
                left, top = self._left + (column + 1) * STEP, self._top + (row + 1) * STEP
                free = self._terrain.sensed(left, top, columns * STEP, rows * STEP) & SOLID + HAZARD == 0
                patch[:] = free.reshape(rows, STEP, -1).any(1).reshape(rows, columns, STEP).any(2)
            self._open = clear
        return self._open

    def _squares(self, box: Box, inward: int) -> tuple[slice, slice]:
        """Where a body touches the box. With `inward`, only the squares in which it always does."""
        left, top = box.left - tuning.WIDTH + 1 - self._left, box.top - tuning.HEIGHT + 1 - self._top
        right, bottom = box.right - self._left, box.bottom - self._top
        rows, columns = (
            slice(max((low + inward) // STEP, 0), max((high + STEP - 1 - inward) // STEP, 0))
            for low, high in ((top, bottom), (left, right))
        )
        return rows, columns

    def _flood(self, targets: Sequence[Target], barred: Sequence[Box], budget: Budget) -> Distance:
        free = self._open_squares(budget).copy()
        for box in barred:
            free[self._squares(box.grown(3), STEP - 1)] = False
        numbers = np.arange(free.size).reshape(free.shape)
        springs: dict[int, list[NDArray[np.intp]]] = {}  # squares, by the step at which they join the flood
        for box, steps in targets:
            springs.setdefault(steps, []).append(numbers[self._squares(box, 0)].reshape(-1))
        unseen, distances = free.reshape(-1), np.full(free.size, FAR, np.int32)
        stride, steps = self._columns, 0
        front, around = np.empty(0, np.intp), np.array([[-1], [1], [-stride], [stride]])
        while len(front) or springs:
            budget.look_at_clock()
            nearby = (front + around).reshape(-1)
            if steps in springs:
                nearby = np.concatenate([nearby, *springs.pop(steps)])
            nearby = nearby[unseen[nearby]]
            # Of the copies of a square, one is left: that whose number stuck.
            distances[nearby] = order = np.arange(len(nearby))
            front = nearby[distances[nearby] == order]
            distances[front], unseen[front] = steps * STEP, False
            steps += 1
        table, left, top, last = distances.data, self._left, self._top, free.size - 1
        return lambda x, y: table[max(min((y - top) // STEP * stride + (x - left) // STEP, last), 0)]


def _straight(targets: Sequence[Target]) -> Distance:
    if not targets:
        return lambda x, y: FAR
    xs, ys, rest = np.array([(*box.stance, steps * STEP) for box, steps in targets]).T
    return lambda x, y: int((abs(xs - x) + abs(ys - y) + rest).min())
