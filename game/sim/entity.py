"""What the rules and the solver know of anything in a level. `game.kinds` has the things themselves."""

from collections.abc import Callable, Hashable, Iterable
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import ClassVar

from game.sim.mover import Space
from game.sim.state import Box, Event, State
from game.sim.tracks import STILL, Offset, Track

_TICKS_KEPT = 16


class Role(Enum):
    """What a thing is for, so that the loader, the HUD and the solver need not know its kind."""

    NONE = auto()
    START = auto()  # where a run begins
    CHECKPOINT = auto()  # where it goes on after a death
    EXIT = auto()  # reaching any one wins
    GEM = auto()  # remembered between runs; `check` proves each
    COIN = auto()  # counted, and picked up by the solver where it lies on the way
    TRIGGER = auto()  # may open a way elsewhere, so the solver goes to fetch it
    GATE = auto()  # may bar the way until a trigger is reached
    BREAKABLE = auto()  # can be cleared for good
    CARRIER = auto()  # carries the hero, so the solver waits for it


class Entity:
    """It holds no state of its own: it reads and writes the State."""

    name: ClassVar[str]  # its class in Tiled
    role: ClassVar[Role] = Role.NONE
    pushes: ClassVar[bool] = False  # whether it has an `advance`
    needs_replay_proof: ClassVar[bool] = (
        False  # where the solver fails at it, a stored replay may be the proof
    )
    survives_death = False  # whether it stays set off when the hero dies
    starts_motion = False  # whether something moves by the time since it was set off

    def __init__(self, box: Box, object_id: int = 0) -> None:
        self.box = box
        self.object_id = object_id
        self.index = 0  # its bit of State.consumed and its key in State.triggered_at

    @property
    def extent(self) -> Box:
        """Everywhere that it can be."""
        return self.box

    def box_at(self, state: State) -> Box:
        return self.box

    def shift(self, state: State) -> Offset:
        """How far it is from where it was placed."""
        box = self.box_at(state)
        return box.left - self.box.left, box.top - self.box.top

    def present(self, state: State) -> bool:
        return not state.consumed >> self.index & 1

    def prepare(self, state: State, space: Space, events: list[Event]) -> None:
        """Before the hero moves: add whatever of it is solid."""

    def advance(self, state: State, space: Space) -> None:
        """After every thing is prepared: move, taking the hero along."""

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        """After he has moved from `last_y`."""

    def is_reached(self, state: State) -> bool:
        """Whether the hero has done what there is to do with an exit, a checkpoint, a prize or a trigger."""
        return not self.present(state)

    def bars(self, state: State) -> bool:
        """Whether a gate would stop him."""
        return self.present(state)

    def progress(self, state: State) -> int:
        """Where a trigger stands, coarsely. The solver takes states that differ in it as different places."""
        return 0

    def hits(self, state: State) -> int:
        """How often a trigger has been struck in this life. The solver values each as it does a key."""
        return 0

    def solver_key(self, state: State) -> Hashable:
        """What it is up to, coarsely, if the hero's doings decide that; None at rest.

        Near it, the solver keeps states apart that differ in this, and tries waiting.
        """
        return None

    def age(self, state: State) -> int | None:
        """Ticks since it was set off."""
        start = state.triggered_at.get(self.index)
        return None if start is None else state.tick - start

    def trigger(self, state: State) -> None:
        state.triggered_at = {**state.triggered_at, self.index: state.tick}

    def note(self, state: State, value: Hashable) -> None:
        """Remember it in `s.memory`, under its index."""
        state.memory = {**state.memory, self.index: value}

    def finish(self, state: State, events: list[Event], event: str) -> None:
        """Be gone for the rest of the run, deaths included."""
        state.consumed |= 1 << self.index
        events.append(Event(event, *self.box_at(state).center))


class Moving(Entity):
    """A thing that follows a track."""

    track: Track = STILL

    @cached_property
    def offset_at(self) -> Callable[[int], Offset]:
        """`track.at`, remembered: the rules, the picture and the light all ask for the same few ticks."""
        return lru_cache(_TICKS_KEPT)(self.track.at)

    @property
    def extent(self) -> Box:
        return Box(*(side + reach for side, reach in zip(self.box, self.track.extent, strict=True)))

    def clock(self, state: State) -> int:
        return state.tick - state.lag

    def shift(self, state: State) -> Offset:
        return self.offset_at(self.clock(state))

    def box_at(self, state: State, ticks_ago: int = 0) -> Box:
        return self.box.moved(*self.offset_at(max(self.clock(state) - ticks_ago, 0)))


def bits_of(entities: Iterable[Entity]) -> int:
    """Their bits of State.consumed."""
    return sum(1 << entity.index for entity in entities)
