"""Turrets, and their shots, which the hero can use as stepping stones."""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from game.sim import tuning
from game.sim.entity import Remembering
from game.sim.map_entity import Moving, Placement
from game.sim.mover import DIRECTIONS, Space, probe
from game.sim.phases import CurrentPhase, Phase, PhaseTable
from game.sim.state import Box, Event, State
from game.sim.tracks import Cycle
from game.sim.verbs import bounce, comes_down_on, hurt

Heading = tuple[float, float]  # A heading has length 1.

TELL_TICKS = 36
BURST_TICKS = 12  # A shot's burst shows for this long.
_PHASES = PhaseTable(Phase("tell", TELL_TICKS), Phase("reload"))  # The shot leaves as the reload begins.
# Both boxes are around a shot's middle. A shot is far easier to land on than to be killed by.
_SHOT_STEP = Box(-11, -8, 11, 6)
_SHOT_CORE = Box(-5, -4, 5, 5)
_SIGHT = 256, 136  # A turret that is this near the hero, across and down, is on screen.
_LOOK_EVERY = 4  # ticks
_PROBE_GAP = 4  # A line of fire is tested for ground once in this many pixels.
_EARSHOT = 320  # pixels
_TILE = 16


class Shot(NamedTuple):
    fired: int  # This is a tick of the turret's clock.
    heading: Heading
    life: int  # The shot bursts after this many ticks.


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
        self._pixels_a_tick: float = values["speed"] / tuning.RATE
        self._floors = placement.floors
        self._middle = self.box.center
        self._range = round(values["range"]) + self.radius
        self._life = self._life_along(self._facing)
        if self.aims:
            self._extent = self.box.grown(self._range)
            return
        self.track = Cycle(self._period)
        flight = self._life * self._pixels_a_tick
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
        return self._bearing_of_hero(state)[0] if self.aims else self._facing

    def point_along(self, heading: Heading, distance: float) -> tuple[int, int]:
        return self._middle[0] + round(heading[0] * distance), self._middle[1] + round(heading[1] * distance)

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
                yield Shot(now - age, self._facing, self._life)

    def position_of(self, shot: Shot, clock: float) -> tuple[int, int]:
        return self.point_along(shot.heading, self.radius + (clock - shot.fired) * self._pixels_a_tick)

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
            x, y = self.position_of(shot, now)
            if not _SHOT_STEP.meets(state.x - x, state.y - y):
                continue
            if comes_down_on(state, last_y, self.position_of(shot, now - 1)[1] + _SHOT_STEP.top):
                bounce(state)
                self._remove(state, shot)
                events.append(Event("stomp", x, y))
            elif _SHOT_CORE.meets(state.x - x, state.y - y):
                hurt(state, events)

    def _look_for_hero(self, state: State, events: list[Event]) -> None:
        if self.clock(state) % _LOOK_EVERY or not self._is_on_screen(state):
            return
        heading, distance = self._bearing_of_hero(state)
        if distance <= self._range and self._clear_distance(heading, distance) == distance:
            self.remember(state, self._memory(state)._replace(sighted=self.clock(state)))
            events.append(Event("sighted", *self._middle))

    def _fire(self, state: State, events: list[Event]) -> None:
        is_heard = self._is_on_screen(state) if self.aims else state.touches(self.box.grown(_EARSHOT))
        if not is_heard:
            return
        heading = self.heading(state)
        if self.aims:
            shot = Shot(self.clock(state), heading, self._life_along(heading))
            self.remember(state, self._memory(state)._replace(shots=(*self.shots(state), shot)))
        events.append(Event("shot", *self.point_along(heading, self.radius + _PROBE_GAP)))

    def _remove(self, state: State, shot: Shot) -> None:
        memory = self._memory(state)
        if self.aims:
            others = tuple(other for other in memory.shots if other != shot)
            self.remember(state, memory._replace(shots=others))
        else:
            oldest = self.clock(state) - self._life - BURST_TICKS
            recent = (fired for fired in memory.stomped if fired >= oldest)
            self.remember(state, TurretMemory(stomped=(*recent, shot.fired)))

    def _is_on_screen(self, state: State) -> bool:
        return abs(state.x - self._middle[0]) <= _SIGHT[0] and abs(state.y - self._middle[1]) <= _SIGHT[1]

    def _bearing_of_hero(self, state: State) -> tuple[Heading, int]:
        """Return the heading to the hero, and the distance."""
        x, y = state.middle_x - self._middle[0], state.middle_y - self._middle[1]
        distance = sqrt(x * x + y * y)
        return (x / distance, y / distance) if distance else self._facing, int(distance)

    def _life_along(self, heading: Heading) -> int:
        return int((self._clear_distance(heading, self._range) - self.radius) / self._pixels_a_tick)

    def _clear_distance(self, heading: Heading, most: int) -> int:
        """Return how far from the turret's middle a shot gets. A shot needs as much room as the hero does."""
        start = self._middle[0] - tuning.WIDTH // 2, self._middle[1] - tuning.HEIGHT // 2
        distance = probe(self._stops_shot, start, heading, range(self.radius, most, _PROBE_GAP))
        return most if distance is None else distance

    def _stops_shot(self, x: int, y: int) -> bool:
        return not self.box.meets(x, y) and self._floors.space(x).blocked(x, y)
