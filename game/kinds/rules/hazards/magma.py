"""Magma, and the tremors that make it rise."""

from collections.abc import Mapping, Sequence
from math import sqrt
from typing import NamedTuple, Self

from game.sim import tuning
from game.sim.box_index import BoxIndex, point_box
from game.sim.entity import Remembering
from game.sim.map_entity import MapEntity, Placement, of_rule
from game.sim.mover import sign
from game.sim.state import Box, Event, State
from game.sim.verbs import hurt, launch, steer, throw

USUAL_SPEED = 32.0
USUAL_WAIT_TICKS = 120  # Magma rumbles this long before it first moves.
SKY = 320  # An eruption reaches this many pixels around the brim.
_TELL_TICKS = 45  # Magma rumbles this long before each later surge.
_SHUDDER_EVERY = 9  # ticks
_SEETHE_EVERY = 48  # ticks
_EARSHOT = 80  # pixels
_GRAZE = 5  # The hero's feet may dip this many pixels.
# A hero in the air counts as this much lower, so that a jump on the spot does not speed it up.
_JUMP_ROOM = 56
_CATCH_UP = 16  # Magma gains a pixel a tick for each this many pixels that it is too far behind.
_BUOYANCY = 480  # Magma throws an invincible hero out at this speed.
_BLAST_REACH = 128  # An eruption catches the hero up to this many pixels above the brim.


class Schedule(NamedTuple):
    """How magma rises, and to which y."""

    goal: int
    speed: float
    wait: int = USUAL_WAIT_TICKS
    stride: int = 0  # Each surge rises this many pixels. At 0 the rise is steady.
    pause: int = 0  # This many ticks lie between two surges.

    @property
    def period(self) -> int:
        """The ticks from one surge to the next."""
        return int(self.stride * tuning.RATE / self.speed) + 1 + self.pause

    def risen(self, age: int) -> int:
        """Return the pixels risen, this many ticks after the schedule began."""
        ticks = max(age - self.wait, 0)
        if not self.stride:
            return int(ticks * self.speed / tuning.RATE)
        surges, ticks = divmod(ticks, self.period)
        return surges * self.stride + min(int(ticks * self.speed / tuning.RATE), self.stride)

    def rumbled(self, age: int) -> int | None:
        """Return for how many ticks the coming surge has been announced, or None if it is not being announced."""
        if age < self.wait:
            return age
        ticks = (age - self.wait) % self.period - self.period + min(_TELL_TICKS, self.pause)
        return ticks if self.stride and ticks >= 0 else None


class Rise(NamedTuple):
    began: int  # This is a tick.
    start: int  # This is the surface at that tick, less what the magma has gained by catching up.
    schedule: Schedule


class Tremor(MapEntity, Remembering[bool]):
    """A tremor inside magma gives that magma a schedule. One outside rumbles once, and remembers that it has."""

    is_in_magma = False

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        values = placement.values
        wait, pause = round(values["wait"] * tuning.RATE), round(values["pause"] * tuning.RATE)
        self.schedule = Schedule(self.box.top, values["speed"], wait, values["stride"], pause)

    def needs_his_place(self, state: State) -> bool:
        return False

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        if not self.is_in_magma and not self.recall(state) and state.touches(self.box):
            self.remember(state, True)
            events.append(Event("rumble", *self.box.foot))


class Magma(MapEntity, Remembering[Rise]):
    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self._first_surface = max(self.box.bottom - placement.values["depth"], self.box.top)
        self._lead: int = placement.values["lead"]
        self._lean: int = placement.values["lean"]
        self.blast: int = placement.values["blast"]
        self.mouth = self.box  # An eruption throws the hero if he is in this box.
        # The hero starts a zone's schedule by entering the zone.
        self.zones: list[tuple[MapEntity, Schedule]] = [
            (self, Schedule(self.box.top, placement.values["speed"]))
        ]

    @classmethod
    def link_all(cls, placements: Mapping[Self, Placement], everything: Sequence[MapEntity]) -> None:
        index = BoxIndex((each, point_box(*each.box.center)) for each in of_rule(everything, Tremor))
        for magma in placements:
            brim = magma.box.top
            zones: list[tuple[MapEntity, Schedule]] = []
            for tremor in index.overlapping(magma.box):
                tremor.is_in_magma = True
                zones.append((tremor, tremor.schedule._replace(goal=max(tremor.box.top, brim))))
            magma.zones = zones or magma.zones
            highest = min((zone.box for zone, _ in magma.zones), key=lambda box: box.top)
            magma.mouth = highest._replace(top=brim - _BLAST_REACH, bottom=brim)

    @property
    def extent(self) -> Box:
        return self.box.swept(Box(-SKY, -SKY, SKY, 0)) if self.blast else self.box

    def box_at(self, state: State, ticks_ago: int = 0) -> Box:
        return self.box._replace(top=self.surface(state, ticks_ago))

    def surface(self, state: State, ticks_ago: int = 0) -> int:
        if rise := self.recall(state):
            risen = rise.schedule.risen(state.tick - ticks_ago - rise.began)
            return max(rise.start - risen, rise.schedule.goal)
        x, feet = state.home[0], state.home[1] + tuning.HEIGHT
        if self.box.holds(x, feet):  # After a death, it starts a little below the checkpoint.
            return min(self._first_surface, feet + self._lead)
        return self._first_surface

    def rising_for(self, state: State) -> int | None:
        """Return the ticks since the present schedule began, or None once the magma has reached its goal."""
        rise = self.recall(state)
        return state.tick - rise.began if rise and self.surface(state) > rise.schedule.goal else None

    def is_rumbling(self, state: State) -> bool:
        rise, age = self.recall(state), self.rising_for(state)
        return rise is not None and age is not None and rise.schedule.rumbled(age) is not None

    def has_erupted(self, state: State) -> bool:
        return bool(self.blast) and self.surface(state) == self.box.top < self._first_surface

    def x_nearest_hero(self, state: State) -> int:
        return min(max(state.x, self.box.left), self.box.right)

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        surface = self.surface(state)
        rise = self._update_rise(state, surface)
        if surface > rise.schedule.goal:
            self._make_noise(state, rise, surface, events)
            self._catch_up(state, rise, surface)
        elif self.blast and surface == self.box.top < self.surface(state, ticks_ago=1):
            self._erupt(state, events)
        if state.feet > surface + _GRAZE and state.touches(self.box):
            hurt(state, events)
            if not state.dying:
                throw(state, _BUOYANCY)

    def _update_rise(self, state: State, surface: int) -> Rise:
        """Return the present rise. A new one begins when the hero enters a zone with a higher goal."""
        known = self.recall(state)
        rise = known or Rise(state.tick, surface, Schedule(surface, USUAL_SPEED))
        for zone, schedule in self.zones:
            is_inside = zone.box.holds(state.middle_x, state.feet - 1)
            if schedule.goal < rise.schedule.goal and is_inside and zone.exists(state):
                rise = Rise(state.tick, surface, schedule)
        if rise is not known:
            self.remember(state, rise)
        return rise

    def _make_noise(self, state: State, rise: Rise, surface: int, events: list[Event]) -> None:
        age = state.tick - rise.began
        rumbled = rise.schedule.rumbled(age)
        if rumbled is None:
            if age % _SEETHE_EVERY == 0 and surface - state.y < _EARSHOT:
                events.append(Event("seethe", self.x_nearest_hero(state), surface))
        elif rumbled == 0:
            events.append(Event("rumble", self.x_nearest_hero(state), surface))
        elif rumbled % _SHUDDER_EVERY == 0:
            events.append(Event("shudder", state.x, state.y - 180))  # Grit falls from the top of the view.

    def _catch_up(self, state: State, rise: Rise, surface: int) -> None:
        allowed_gap = self._lead if state.grounded else self._lead + _JUMP_ROOM
        gain = (surface - state.feet - allowed_gap) // _CATCH_UP
        if 0 < gain < surface - rise.schedule.goal and state.tick - rise.began >= rise.schedule.wait:
            self.remember(state, rise._replace(start=rise.start - gain))

    def _erupt(self, state: State, events: list[Event]) -> None:
        events.append(Event("erupt", self.mouth.center[0], self.box.top))
        if state.touches(self.mouth):
            launch(state, sqrt(2 * tuning.GRAVITY * self.blast))
            if self._lean:
                steer(state, sign(self._lean), abs(self._lean) * tuning.RATE // tuning.RUN)
