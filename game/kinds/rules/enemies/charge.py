"""Charging: a run at the hero along the ground, which stuns the enemy if it ends at a wall."""

from collections.abc import Mapping
from typing import NamedTuple

from game.kinds.rules.enemies.lane import Lane
from game.kinds.rules.enemies.movements import Movement, Values
from game.sim import tuning
from game.sim.map_entity import Placement
from game.sim.phases import CurrentPhase, Phase, PhaseTable
from game.sim.state import Box, State
from game.sim.tracks import Offset

_ALERT_TICKS = 40
_SKID_TICKS = 16  # A skid covers what a run would in half as many ticks.
_OVERSHOOT = 112  # A charge aims this many pixels past the hero.
_PHASES = PhaseTable(
    Phase("alert", _ALERT_TICKS, events={0: "notice"}),
    Phase("run"),
    Phase("skid", _SKID_TICKS, events={0: "skid"}),
    Phase("stunned", 180, events={0: "bump"}),
    Phase("idle", 30),
)


class Charge(NamedTuple):
    began: int  # This is a tick of the movement's clock.
    start_x: int
    end_x: int
    way: int
    run_ticks: int
    hits_wall: bool

    @property
    def lengths(self) -> Mapping[str, int]:
        skipped = "skid" if self.hits_wall else "stunned"
        return {"run": self.run_ticks, skipped: 0}

    def x_at(self, clock: float) -> int:
        running = max(clock - self.began - _ALERT_TICKS, 0)
        if self.hits_wall:
            share = min(running / self.run_ticks, 1)
        else:
            skidding = min(max(running - self.run_ticks, 0), _SKID_TICKS)
            covered = min(running, self.run_ticks) + skidding - skidding * skidding / (2 * _SKID_TICKS)
            share = covered / (self.run_ticks + _SKID_TICKS / 2)
        return self.start_x + round((self.end_x - self.start_x) * share)


class Charging(Movement[Charge]):
    reacts = True

    def __init__(self, placement: Placement, values: Values, body: Box) -> None:
        super().__init__(placement, values, body)
        self._home_x = body.center[0]
        reach = round(values["range"])
        self._lane = Lane(placement.floors, body, self._home_x - reach, self._home_x + reach)
        self.can_stun = bool(self._lane.walls)
        self._pixels_a_tick: float = values["speed"] * tuning.DT
        self._sight = round(values["sight"])
        self.extent = self._lane.watched_area(body, self._sight)

    def shift(self, move: Charge | None, clock: float) -> Offset:
        x = move.x_at(clock) if move else self._home_x
        return x - self._home_x, self._lane.floor(x) - self.body.bottom

    def way(self, move: Charge | None, clock: int) -> int:
        return move.way if move else self._first_way

    def phase(self, move: Charge | None, clock: int) -> CurrentPhase | None:
        return _PHASES.at(max(clock - move.began, 0), move.lengths) if move else None

    def decide(self, state: State, last: Charge | None, clock: int) -> Charge | None:
        x = self._home_x + self.shift(last, clock)[0]
        way = 1 if state.middle_x > x else -1
        if not self._lane.sees(state, x, self._sight) or x == self._lane.end(way):
            return None
        end_x = self._lane.clamp(state.middle_x + way * _OVERSHOOT)
        hits_wall = end_x == self._lane.end(way) and way in self._lane.walls
        run_ticks = round(abs(end_x - x) / self._pixels_a_tick)
        if not hits_wall:
            run_ticks -= _SKID_TICKS // 2
        return Charge(clock, x, end_x, way, run_ticks=max(run_ticks, 1), hits_wall=hits_wall)

    def ticks_until_stunned(self, move: Charge | None, clock: int) -> int | None:
        ticks = move.began + _ALERT_TICKS + move.run_ticks - clock if move and move.hits_wall else 0
        return ticks if ticks > 0 else None

    def after_hit(self, move: Charge | None, clock: int) -> Charge | None:
        """A hit ends a stun, so that each charge allows one hit."""
        phase = self.phase(move, clock)
        if move and phase and phase.name == "stunned":
            return move._replace(began=move.began - (phase.row.ticks - phase.age))
        return move
