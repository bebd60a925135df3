"""Icicles, which fall when the hero comes near."""

from game.sim import tuning
from game.sim.map_entity import MapEntity, Placement
from game.sim.mover import Space, probe
from game.sim.phases import CurrentPhase, Phase, PhaseTable
from game.sim.state import Box, Event, State
from game.sim.tracks import Floors, Offset
from game.sim.verbs import hurt

SHIVER_TICKS = 32
_PHASES = PhaseTable(Phase("shiver", SHIVER_TICKS), Phase("fall"))
_FIRST_DROP = tuning.GRAVITY * tuning.DT * tuning.DT / 2  # It falls this many pixels in its first tick.
_TOP_SPEED = 9  # pixels a tick
_LONGEST_FALL = 640  # pixels
_SIGHT = 176  # It notices the hero up to this many pixels below its point, so that he has it in view.
_DRIVEN_IN = 8  # One that sticks goes this many pixels into the ground.


class Icicle(MapEntity):
    """An icicle is triggered when it notices the hero, and is harmless once its phases are over."""

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        left, top, right, bottom = self.box
        room = self._room_below(placement.floors)
        self._sticks: bool = placement.values["sticks"] and room < _LONGEST_FALL
        self.depth = room + _DRIVEN_IN if self._sticks else room
        self._drops = _drop_at_each_age(self.depth)
        self._landing_age = len(self._drops) - 1
        self._lengths = {"fall": self._landing_age - SHIVER_TICKS}
        x, notice = self.box.center[0], round(placement.values["notice"])
        self._watched = Box(x - notice, top, x + notice + 1, bottom + min(room + tuning.HEIGHT, _SIGHT))
        graze = self.box.width // 3
        self._deadly = Box(left + graze, top, right - graze, bottom - self.box.height // 8)

    def _room_below(self, floors: Floors) -> int:
        """Return the pixels from the icicle's point down to anything solid."""
        x, y = self.box.stance
        first = max(self.box.top - y, 0)  # The probe starts below whatever the icicle hangs from.
        room = probe(floors.space(x).blocked, (x, y + 1), (0, 1), range(first, _LONGEST_FALL))
        return _LONGEST_FALL if room is None else room

    @property
    def extent(self) -> Box:
        # The hero may be well past it by the time that it lands, and should still hear that.
        aside = self._watched.right - self.box.center[0] + _SIGHT
        return self.box.swept(Box(-aside, 0, aside, self.depth + tuning.HEIGHT))

    def phase(self, state: State) -> CurrentPhase | None:
        age = self.age(state)
        return None if age is None else _PHASES.at(age, self._lengths)

    def shift(self, state: State, ticks_ago: int = 0) -> Offset:
        age = max((self.age(state) or 0) - ticks_ago, 0)
        return 0, self._drops[min(age, self._landing_age)]

    def has_landed(self, state: State, ticks_ago: int = 0) -> bool:
        return (self.age(state) or 0) - ticks_ago >= self._landing_age

    def present(self, state: State) -> bool:
        return self._sticks or not self.has_landed(state)

    def prepare(self, state: State, space: Space, events: list[Event]) -> None:
        if self._sticks and self.has_landed(state):
            space.ledges.append(self.box_at(state))

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        if self.age(state) is None and state.touches(self._watched):
            self.trigger(state)
            events.append(Event("icicle_cracks", self.box.center[0], self.box.top))
        age = self.age(state) or 0
        if age < self._landing_age:
            if self._deadly.meets(state.x, state.y - self._drops[age]):
                hurt(state, events)
        elif age == self._landing_age:
            event = "icicle_sticks" if self._sticks else "icicle_shatters"
            events.append(Event(event, self.box.center[0], self.box.bottom + self.depth - _DRIVEN_IN))


def _drop_at_each_age(depth: int) -> list[int]:
    drops = [0] * (SHIVER_TICKS + 1)
    while drops[-1] < depth:
        ticks = len(drops) - SHIVER_TICKS
        drops.append(min(round(_FIRST_DROP * ticks * ticks), drops[-1] + _TOP_SPEED, depth))
    return drops
