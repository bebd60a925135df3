"""Turrets, which fire by the clock or aim at the hero."""

from collections.abc import Iterator
from typing import NamedTuple

from game.kinds.rules.shots import (
    BURST_TICKS,
    PROBE_GAP,
    Gun,
    Heading,
    Shot,
    bearing_of_hero,
    is_on_screen,
    point_along,
)
from game.sim import tuning
from game.sim.entity import Remembering
from game.sim.map_entity import Moving, Placement
from game.sim.mover import DIRECTIONS, Space
from game.sim.phases import CurrentPhase, Phase, PhaseTable
from game.sim.state import Box, Event, State
from game.sim.tracks import Cycle

TELL_TICKS = 36
_PHASES = PhaseTable(Phase("tell", TELL_TICKS), Phase("reload"))  # The shot leaves as the reload begins.
_LOOK_EVERY = 4  # ticks
_EARSHOT = 320  # pixels
_TILE = 16


class TurretMemory(NamedTuple):
    sighted: int | None = None  # An aiming turret began its last tell at this tick of its clock.
    shots: tuple[Shot, ...] = ()  # An aiming turret has fired these.
    stomped: tuple[int, ...] = ()  # Any other has lost the shots that it fired at these ticks.


_NOTHING = TurretMemory()


class Turret(Moving, Remembering[TurretMemory]):
    """A turret that does not aim fires by the clock, so its shots follow from the time, wherever the hero is."""

    turns_walkers = True

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        values = placement.values
        self.aims: bool = values["aims"]
        self.radius = max(self.box.width, self.box.height) // 2
        self._period: int = round(values["every"] * tuning.RATE)
        self._lengths = {"reload": self._period - TELL_TICKS}
        self._start: int = round(values["phase"] * self._period)
        self._facing: Heading = DIRECTIONS[values["facing"]]
        self.gun = Gun(placement.floors, self.radius, values["speed"], values["range"], solid=self.box)
        self._middle = self.box.center
        self._life = self.gun.fire(0, self._middle, self._facing).life
        if self.aims:
            self._extent = self.box.grown(self.gun.reach)
            return
        self.track = Cycle(self._period)
        flight = self._life * self.gun.pixels_a_tick
        across, down = (round(part * (flight + _TILE)) for part in self._facing)
        self._extent = self.box.union(self.box.moved(across, down))
        if flight < tuning.WIDTH:
            placement.report("misplaced", "the turret shoots into a wall", "Change its facing, or move it.")

    @property
    def extent(self) -> Box:
        return self._extent

    def _memory(self, state: State) -> TurretMemory:
        return self.recall(state) or _NOTHING

    def phase(self, state: State) -> CurrentPhase | None:
        if not self.aims:
            return _PHASES.at((self.clock(state) + self._start) % self._period, self._lengths)
        sighted = self._memory(state).sighted
        return None if sighted is None else _PHASES.at(self.clock(state) - sighted, self._lengths)

    def heading(self, state: State) -> Heading:
        """Return the way that the barrel points."""
        return bearing_of_hero(state, self._middle, self._facing)[0] if self.aims else self._facing

    def point_along(self, heading: Heading, distance: float) -> tuple[int, int]:
        return point_along(self._middle, heading, distance)

    def shots(self, state: State, with_bursts: bool = False) -> Iterator[Shot]:
        """Yield the shots in flight, and if asked those whose burst still shows."""
        now, memory = self.clock(state), self._memory(state)
        extra = BURST_TICKS - 1 if with_bursts else 0
        if self.aims:
            yield from (shot for shot in memory.shots if now - shot.fired <= shot.life + extra)
            return
        youngest = (now + self._start - TELL_TICKS) % self._period
        for age in range(youngest, self._life + extra + 1, self._period):
            if now - age not in memory.stomped:
                yield Shot(now - age, self._middle, self._facing, self._life)

    def prepare(self, state: State, space: Space, events: list[Event]) -> None:
        if state.touches(self.box.grown(2 * _TILE)):
            space.solids.append(self.box)

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        now, phase = self.clock(state), self.phase(state)
        if phase is None:
            self._look_for_hero(state, events)
        elif phase.name == "reload" and phase.age == 0:
            self._fire(state, events)
        for shot in self.shots(state):
            if self.gun.meet_hero(state, shot, now, last_y, events):
                self._remove(state, shot)

    def _look_for_hero(self, state: State, events: list[Event]) -> None:
        if self.clock(state) % _LOOK_EVERY or not is_on_screen(state, self._middle):
            return
        if self.gun.can_hit(state, self._middle):
            self.remember(state, self._memory(state)._replace(sighted=self.clock(state)))
            events.append(Event("sighted", *self._middle))

    def _fire(self, state: State, events: list[Event]) -> None:
        is_heard = is_on_screen(state, self._middle) if self.aims else state.touches(self.box.grown(_EARSHOT))
        if not is_heard:
            return
        heading = self.heading(state)
        if self.aims:
            shot = self.gun.fire(self.clock(state), self._middle, heading)
            self.remember(state, self._memory(state)._replace(shots=(*self.shots(state), shot)))
        events.append(Event("shot", *self.point_along(heading, self.radius + PROBE_GAP)))

    def _remove(self, state: State, shot: Shot) -> None:
        memory = self._memory(state)
        if self.aims:
            others = tuple(other for other in memory.shots if other != shot)
            self.remember(state, memory._replace(shots=others))
        else:
            oldest = self.clock(state) - self._life - BURST_TICKS
            recent = (fired for fired in memory.stomped if fired >= oldest)
            self.remember(state, TurretMemory(stomped=(*recent, shot.fired)))
