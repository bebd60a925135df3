"""How far a place is from a thing, for a hero who could fly. It only guides the search, and proves nothing."""

from collections.abc import Callable

import numpy as np

from game.sim import tuning
from game.sim.level import Level
from game.sim.state import Box, State
from game.sim.terrain import HAZARD, HEADROOM, SOLID
from game.sim.things import Role, Thing

FAR = 1 << 20
_STEP = 8  # pixels; a wall one tile thick still closes a whole square
_MOST_SQUARES = 600_000
_BAND = 256
_DETOUR = 20_000  # added while the way is barred and something else must be fetched first
_PROGRESS = 300  # what a trigger is worth, in pixels

Distance = Callable[[int, int], int]


class Compass:
    def __init__(self, level: Level) -> None:
        left, top, right, bottom = level.terrain.bounds
        self._left, self._top = left, top - HEADROOM
        self._columns, self._rows = (
            -(-(right - left) // _STEP),
            -(-(bottom + tuning.FALL_OUT - self._top) // _STEP),
        )
        self._gates = level.with_role(Role.GATE)
        self.triggers = level.with_role(Role.TRIGGER)
        self._fields: dict[tuple[Thing, tuple[Thing, ...]], Distance] = {}
        self._open = None
        if self._columns * self._rows <= _MOST_SQUARES:
            width, height = self._columns * _STEP, self._rows * _STEP
            bands = (
                level.terrain.sensed(left, self._top + y, width, min(_BAND, height - y))
                for y in range(0, height, _BAND)
            )
            clear = [
                ((band & SOLID + HAZARD) == 0).reshape(-1, _STEP, self._columns, _STEP).any(axis=(1, 3))
                for band in bands
            ]
            self._open = np.vstack(clear)

    def estimate(self, goal: Thing, s: State) -> int:
        barred = tuple(gate for gate in self._gates if gate.bars(s))
        wanted = [trigger for trigger in self.triggers if not trigger.is_reached(s)]
        distance = self.field(goal, barred)(s.x, s.y)
        if distance == FAR:
            distance = _DETOUR + min((self.field(it, barred)(s.x, s.y) for it in wanted), default=_DETOUR)
        return distance + _PROGRESS * len(wanted)

    def field(self, goal: Thing, barred: tuple[Thing, ...] = ()) -> Distance:
        if (goal, barred) not in self._fields:
            self._fields[goal, barred] = self._flood(goal.box, barred)
        return self._fields[goal, barred]

    def _squares(self, box: Box, inward: int) -> tuple[slice, slice]:
        """Where a body touches the box. With `inward`, only the squares in which it always does."""
        left, top = box.left - tuning.WIDTH + 1 - self._left, box.top - tuning.HEIGHT + 1 - self._top
        right, bottom = box.right - self._left, box.bottom - self._top
        rows, columns = (
            slice(max((low + inward) // _STEP, 0), max((high + _STEP - 1 - inward) // _STEP, 0))
            for low, high in ((top, bottom), (left, right))
        )
        return rows, columns

    def _flood(self, target: Box, barred: tuple[Thing, ...]) -> Distance:
        if self._open is None:
            return lambda x, y: abs(x - target.left) + abs(y - target.top)
        free, start = self._open.copy(), np.zeros_like(self._open)
        for gate in barred:
            free[self._squares(gate.box.grown(3), _STEP - 1)] = False
        start[self._squares(target, 0)] = True
        stride, unseen = self._columns + 2, np.pad(free & ~start, 1).reshape(-1)
        distances = np.full(len(unseen), FAR)
        front, around, distance = (
            np.flatnonzero(np.pad(start & free, 1)),
            np.array([-1, 1, -stride, stride]),
            0,
        )
        while len(front):
            distances[front] = distance
            nearby = (front[:, None] + around).reshape(-1)
            front, distance = np.unique(nearby[unseen[nearby]]), distance + _STEP
            unseen[front] = False
        table: list[int] = distances.tolist()
        left, top, last = self._left - _STEP, self._top - _STEP, len(table) - 1
        return lambda x, y: table[min((y - top) // _STEP * stride + (x - left) // _STEP, last)]
