"""The charger: a horned beetle that runs at the hero, and is stunned if it hits a wall."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.kinds.rules.enemies.enemy import ReactingEnemy, Reaction
from game.kinds.rules.enemies.lane import Lane
from game.sim import tuning
from game.sim.map_entity import Placement
from game.sim.phases import Contact, Phase, PhaseTable
from game.sim.state import Box, State
from game.sim.tracks import Offset

_ALERT_TICKS = 40
_SKID_TICKS = 16  # A skid covers what a run would in half as many ticks.
_OVERSHOOT = 112  # A charge aims this many pixels past the hero.
# The charger sees the hero if his feet are this near the height of its own.
_SEES_ABOVE, _SEES_BELOW = 40, 24


@dataclass(frozen=True)
class Charge(Reaction):
    start_x: int
    end_x: int
    way: int
    run_ticks: int
    hits_wall: bool

    @property
    def lengths(self) -> Mapping[str, int]:
        skipped = "skid" if self.hits_wall else "stunned"
        return {"run": self.run_ticks, skipped: 0}

    def x_at(self, tick: float) -> int:
        running = max(tick - self.began - _ALERT_TICKS, 0)
        if self.hits_wall:
            share = min(running / self.run_ticks, 1)
        else:
            skidding = min(max(running - self.run_ticks, 0), _SKID_TICKS)
            covered = min(running, self.run_ticks) + skidding - skidding * skidding / (2 * _SKID_TICKS)
            share = covered / (self.run_ticks + _SKID_TICKS / 2)
        return self.start_x + round((self.end_x - self.start_x) * share)


class Charger(ReactingEnemy[Charge]):
    contact = Contact.ARMOURED
    phases = PhaseTable(
        Phase("alert", _ALERT_TICKS, Contact.ARMOURED, {0: "notice"}),
        Phase("run", contact=Contact.ARMOURED),
        Phase("skid", _SKID_TICKS, Contact.ARMOURED, {0: "skid"}),
        Phase("stunned", 180, Contact.EXPOSED, {0: "bump"}),
        Phase("idle", 30, Contact.ARMOURED),
    )

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.fit_body(placement)
        self._home_x = self.box.center[0]
        reach = round(placement.values["range"])
        self._lane = lane = Lane(placement.floors, self.box, self._home_x - reach, self._home_x + reach)
        self._pixels_a_tick: float = placement.values["speed"] * tuning.DT
        self._sight = round(placement.values["sight"])
        self._first_way = 1 if placement.values["facing"] == "right" else -1
        floors = [lane.floor(x) for x in range(lane.left, lane.right + 1)]
        beside = self._sight + self.box.width
        top = min(floors) - _SEES_ABOVE - self.box.height
        self._extent = Box(lane.left - beside, top, lane.right + beside, max(floors))

    @property
    def extent(self) -> Box:
        return self._extent

    def way(self, state: State) -> int:
        charge = self.recall(state)
        return charge.way if charge else self._first_way

    def shift(self, state: State, ticks_ago: float = 0) -> Offset:
        x = self._home_x
        if charge := self.recall(state):
            stopped_for = self.age(state) or 0  # A beaten charger stays where it was stomped.
            x = charge.x_at(state.tick - stopped_for - ticks_ago)
        return x - self._home_x, self._lane.floor(x) - self.box.bottom

    def event_position(self, state: State) -> tuple[int, int]:
        return self.box_at(state).foot

    def notice(self, state: State) -> Charge | None:
        x, y = self.box_at(state).foot
        way = 1 if state.middle_x > x else -1
        is_in_sight = abs(state.middle_x - x) <= self._sight and -_SEES_ABOVE <= state.feet - y <= _SEES_BELOW
        if not is_in_sight or x == self._lane.end(way):
            return None
        end_x = self._lane.clamp(state.middle_x + way * _OVERSHOOT)
        hits_wall = end_x == self._lane.end(way) and way in self._lane.walls
        run_ticks = round(abs(end_x - x) / self._pixels_a_tick)
        if not hits_wall:
            run_ticks -= _SKID_TICKS // 2
        return Charge(state.tick, x, end_x, way, run_ticks=max(run_ticks, 1), hits_wall=hits_wall)
