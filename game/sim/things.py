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
    PRIZE = auto()  # remembered between runs; `check` proves each
    BONUS = auto()  # counted, and picked up by the solver where it lies on the way
    TRIGGER = auto()  # may open a way elsewhere, so the solver goes to fetch it
    GATE = auto()  # may bar the way until a trigger is reached
    RUBBLE = auto()  # can be cleared for good
    FERRY = auto()  # carries the hero, so the solver waits for it


class Thing:
    """It holds no state of its own: it reads and writes the State."""

    name: ClassVar[str]  # its class in Tiled
    role: ClassVar[Role] = Role.NONE
    pushes: ClassVar[bool] = False  # whether it has an `advance`
    defies_search: ClassVar[bool] = False  # where the solver fails at it, a stored replay may be the proof
    outlasts_death = False  # whether it stays set off when the hero dies
    starts_motion = False  # whether something moves by the time since it was set off

    def __init__(self, box: Box, object_id: int = 0) -> None:
        self.box = box
        self.object_id = object_id
        self.index = 0  # its bit of State.done and its key in State.since

    @property
    def extent(self) -> Box:
        """Everywhere that it can be."""
        return self.box

    def box_at(self, s: State) -> Box:
        return self.box

    def shift(self, s: State) -> Offset:
        """How far it is from where it was placed."""
        box = self.box_at(s)
        return box.left - self.box.left, box.top - self.box.top

    def present(self, s: State) -> bool:
        return not s.done >> self.index & 1

    def prepare(self, s: State, space: Space, events: list[Event]) -> None:
        """Before the hero moves: add whatever of it is solid."""

    def advance(self, s: State, space: Space) -> None:
        """After every thing is prepared: move, taking the hero along."""

    def touch(self, s: State, last_y: int, events: list[Event]) -> None:
        """After he has moved from `last_y`."""

    def is_reached(self, s: State) -> bool:
        """Whether the hero has done what there is to do with an exit, a checkpoint, a prize or a trigger."""
        return not self.present(s)

    def bars(self, s: State) -> bool:
        """Whether a gate would stop him."""
        return self.present(s)

    def progress(self, s: State) -> int:
        """Where a trigger stands, coarsely. The solver takes states that differ in it as different places."""
        return 0

    def blows(self, s: State) -> int:
        """How often a trigger has been struck in this life. The solver values each as it does a key."""
        return 0

    def situation(self, s: State) -> Hashable:
        """What it is up to, coarsely, if the hero's doings decide that; None at rest.

        Near it, the solver keeps states apart that differ in this, and tries waiting.
        """
        return None

    def age(self, s: State) -> int | None:
        """Ticks since it was set off."""
        start = s.since.get(self.index)
        return None if start is None else s.tick - start

    def set_off(self, s: State) -> None:
        s.since = {**s.since, self.index: s.tick}

    def note(self, s: State, value: Hashable) -> None:
        """Remember it in `s.notes`, under its index."""
        s.notes = {**s.notes, self.index: value}

    def finish(self, s: State, events: list[Event], event: str) -> None:
        """Be gone for the rest of the run, deaths included."""
        s.done |= 1 << self.index
        events.append(Event(event, *self.box_at(s).center))


class Moving(Thing):
    """A thing that follows a track."""

    track: Track = STILL

    @cached_property
    def offset_at(self) -> Callable[[int], Offset]:
        """`track.at`, remembered: the rules, the picture and the light all ask for the same few ticks."""
        return lru_cache(_TICKS_KEPT)(self.track.at)

    @property
    def extent(self) -> Box:
        return Box(*(side + reach for side, reach in zip(self.box, self.track.extent, strict=True)))

    def clock(self, s: State) -> int:
        return s.tick - s.lag

    def shift(self, s: State) -> Offset:
        return self.offset_at(self.clock(s))

    def box_at(self, s: State, ticks_ago: int = 0) -> Box:
        return self.box.moved(*self.offset_at(max(self.clock(s) - ticks_ago, 0)))


def bits_of(things: Iterable[Thing]) -> int:
    """Their bits of State.done."""
    return sum(1 << thing.index for thing in things)
