"""What belongs to the Magpie's nest: the thatch that he tears out, and the cage that holds the stars."""

from game.kinds.rules.switches import Switchable
from game.sim.entity import Remembering, Role
from game.sim.map_entity import MapEntity, Placement
from game.sim.mover import Space
from game.sim.state import Box, Event, State
from game.sim.verbs import throw

SHAKE_TICKS = 80  # Torn thatch shakes this long before it falls.
RATTLE_TICKS = 130  # A cage rattles this long before it bursts.
RATTLE_EVERY = 26  # ticks
STAR_SPREAD = 330  # Freed stars fly this many pixels to either side.
_EARSHOT = 320  # pixels
_STREAM_SPEED = 200  # pixels a second
_STREAM_BELOW = 128  # The stream of stars begins this many pixels under the cage.


class Thatch(MapEntity, Remembering[int]):
    """Thatch remembers the tick at which it was torn."""

    @property
    def extent(self) -> Box:
        return self.box.grown(_EARSHOT)

    def tear(self, state: State) -> None:
        self.remember(state, state.tick)

    def is_whole(self, state: State) -> bool:
        return self.recall(state) is None

    def torn_for(self, state: State) -> int:
        torn = self.recall(state)
        return 0 if torn is None else state.tick - torn

    def present(self, state: State) -> bool:
        return self.torn_for(state) < SHAKE_TICKS

    def prepare(self, state: State, space: Space, events: list[Event]) -> None:
        if self.present(state):
            space.ledges.append(self.box)
        elif self.torn_for(state) == SHAKE_TICKS:
            events.append(Event("thatch_fall", *self.box.center))


class StarCage(Switchable):
    """A cage is triggered once its switch is on. It rattles, bursts, and then lifts the hero in a stream of stars."""

    role = Role.GATE
    can_be_timed = False
    survives_death = True

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.stream = self.box.swept(Box(0, -placement.values["rise"], 0, _STREAM_BELOW))

    @property
    def extent(self) -> Box:
        return self.stream.grown(STAR_SPREAD)

    def open_for(self, state: State) -> int:
        """Return the ticks since the cage burst. Until then, this is negative."""
        return (self.age(state) or 0) - RATTLE_TICKS

    def bars(self, state: State) -> bool:
        return self.age(state) is None

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        open_for = self.open_for(state)
        if self.bars(state):
            if self.is_switched_on(state):
                self.trigger(state)
        elif open_for < 0:
            if open_for % RATTLE_EVERY == 0:
                events.append(Event("cage_rattle", *self.box.center))
        elif open_for == 0:
            events.append(Event("cage_burst", *self.box.center))
        elif state.touches(self.stream) and not state.dashing:
            throw(state, _STREAM_SPEED)
