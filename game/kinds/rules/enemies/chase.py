"""Chasing: following the hero for as long as he is in sight, along the ground or through the air."""

from math import sqrt
from typing import NamedTuple

from game.kinds.rules.enemies.lane import Lane
from game.kinds.rules.enemies.movements import Movement, Values
from game.sim import tuning
from game.sim.map_entity import Placement
from game.sim.mover import approach
from game.sim.phases import CurrentPhase, Phase, PhaseTable
from game.sim.state import Body, Box, State
from game.sim.tracks import Offset

_STRIDE_TICKS = 12  # The enemy looks where the hero is once in this many ticks.
_PHASES = PhaseTable(Phase("alert", 30, events={0: "notice"}), Phase("run", _STRIDE_TICKS))
_DOZE_TICKS = 60  # After standing for this long, it gives a warning again before it runs.


class Stride(NamedTuple):
    began: int  # This is a tick of the movement's clock.
    warning_ticks: int
    start: Offset
    end: Offset

    @property
    def runs_from(self) -> int:
        return self.began + self.warning_ticks


class _Chasing(Movement[Stride]):
    reacts = True

    def __init__(self, placement: Placement, values: Values, body: Box) -> None:
        super().__init__(placement, values, body)
        self._step = max(round(values["speed"] * _STRIDE_TICKS * tuning.DT), 1)
        self._sight, self._reach = round(values["sight"]), round(values["range"])

    def _next_stop(self, state: State, here: Offset) -> Offset:
        """Return where a stride toward the hero would end, which is `here` if he is out of sight."""
        raise NotImplementedError

    def shift(self, move: Stride | None, clock: float) -> Offset:
        if move is None:
            return 0, 0
        share = min(max(clock - move.runs_from, 0) / _STRIDE_TICKS, 1)
        (x0, y0), (x1, y1) = move.start, move.end
        return x0 + round((x1 - x0) * share), y0 + round((y1 - y0) * share)

    def way(self, move: Stride | None, clock: int) -> int:
        return self._first_way if move is None else 1 if move.end[0] > move.start[0] else -1

    def phase(self, move: Stride | None, clock: int) -> CurrentPhase | None:
        return _PHASES.at(max(clock - move.began, 0), {"alert": move.warning_ticks}) if move else None

    def decide(self, state: State, last: Stride | None, clock: int) -> Stride | None:
        here = last.end if last else (0, 0)
        if (there := self._next_stop(state, here)) == here:
            return None
        is_awake = last is not None and clock - last.runs_from < _DOZE_TICKS
        return Stride(clock, 0 if is_awake else _PHASES["alert"].ticks, here, there)


class GroundChasing(_Chasing):
    """Only the x of a stride counts, since the ground gives the height."""

    def __init__(self, placement: Placement, values: Values, body: Box) -> None:
        super().__init__(placement, values, body)
        self._home_x = body.center[0]
        self._lane = Lane(placement.floors, body, self._home_x - self._reach, self._home_x + self._reach)
        self.extent = self._lane.watched_area(body, self._sight)

    def shift(self, move: Stride | None, clock: float) -> Offset:
        across = super().shift(move, clock)[0]
        return across, self._lane.floor(self._home_x + across) - self.body.bottom

    def _next_stop(self, state: State, here: Offset) -> Offset:
        x = self._home_x + here[0]
        if not self._lane.sees(state, x, self._sight):
            return here
        return self._lane.clamp(round(approach(x, state.middle_x, self._step))) - self._home_x, 0


class AirChasing(_Chasing):
    def __init__(self, placement: Placement, values: Values, body: Box) -> None:
        super().__init__(placement, values, body)
        self._floors = placement.floors
        self.extent = body.grown(self._reach + self._sight)

    def _next_stop(self, state: State, here: Offset) -> Offset:
        home_x, home_y = self.body.stance
        body = Body(home_x + here[0], home_y + here[1])
        distance = sqrt((state.x - body.x) ** 2 + (state.y - body.y) ** 2)
        if not 0 < distance <= self._sight:
            return here
        share = min(self._step / distance, 1)
        across, down = round((state.x - body.x) * share), round((state.y - body.y) * share)
        x, y = (min(max(side, -self._reach), self._reach) for side in (here[0] + across, here[1] + down))
        self._floors.space(body.x).shove(body, x - here[0], y - here[1])
        return body.x - home_x, body.y - home_y
