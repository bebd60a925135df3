"""Entity: the base of everything in a level besides the hero and the fixed ground.

A subclass is the rule of a kind: what that kind does in each tick. The subclasses are in `game.kinds.rules`.
"""

from collections.abc import Callable, Hashable, Iterable
from enum import Enum, auto
from typing import ClassVar, Generic, TypeVar, cast

from game.sim.conditions import Condition
from game.sim.mover import Space
from game.sim.phases import CurrentPhase
from game.sim.state import Box, Event, State
from game.sim.tracks import Offset

Memory = TypeVar("Memory", bound=Hashable)


class Role(Enum):
    """What an entity is for, so that the loader, the HUD and the solver need not know its kind."""

    NONE = auto()
    START = auto()  # A run begins here.
    CHECKPOINT = auto()  # A run goes on from here after a death.
    EXIT = auto()  # Reaching any exit wins the level.
    GEM = auto()  # The save remembers each gem, and `check` proves that it can be taken.
    COIN = auto()  # Coins are counted. The solver picks up those that lie on its way.
    TRIGGER = auto()  # A trigger may open a way elsewhere, so the solver goes to fetch it.
    GATE = auto()  # A gate may bar the way until a trigger is reached.
    BREAKABLE = auto()  # The hero can clear it away for good.
    PORTAL = auto()  # A portal takes the hero to its `destination`.
    CARRIER = auto()  # A carrier moves the hero, so the solver waits for it.


class Entity:
    """An entity never changes once its level is built. All that changes is in the `State`.

    Each tick calls `prepare`, then `advance`, then moves the hero, and then calls `touch`.
    Only the entities that exist, and whose `extent` is near the hero, are called.
    """

    name: str  # This is its class in Tiled.
    role: ClassVar[Role] = Role.NONE
    tallied_events: ClassVar[tuple[str, ...]] = ()  # `State.tallies` counts these, wherever they happen.
    survives_death = False  # If so, it stays triggered when the hero dies.
    starts_motion = False  # If so, something moves by the time since this entity was triggered.
    is_on_by_timer = False  # If so, it counts toward a flag by `is_reached`, and not by a bit of the state.
    is_flag_setter = False  # If so, some condition reads a flag that it sets.
    when: Condition | None = None  # It exists only while this holds.
    destination: tuple[int, int] | None = None  # A portal puts the hero's top left here.

    def __init__(self, box: Box, object_id: int = 0) -> None:
        self.box = box  # This is its body, where the designer placed it.
        self.object_id = object_id
        self.index = 0  # This is its bit of `State.consumed`, and its key in the state's mappings.

    @property
    def extent(self) -> Box:
        """The area in which the entity can be, or can affect the hero."""
        return self.box

    def shift(self, state: State, ticks_ago: int = 0) -> Offset:
        """Return how far the entity is from where it was placed."""
        return 0, 0

    def box_at(self, state: State, ticks_ago: int = 0) -> Box:
        """Return where the entity's body is."""
        return self.box.moved(*self.shift(state, ticks_ago))

    def exists(self, state: State) -> bool:
        """Return whether the entity's condition lets it be there. One that appears waits for the hero to make room."""
        if self.when is None:
            return True
        return self.when.holds(state) and not (state.absent >> self.index & 1 and self.needs_his_place(state))

    def needs_his_place(self, state: State) -> bool:
        """Return whether the hero is where the entity would appear."""
        return state.touches(self.box_at(state))

    def present(self, state: State) -> bool:
        """Return False while the entity is collected, open, broken or beaten."""
        return not state.consumed >> self.index & 1

    def phase(self, state: State) -> CurrentPhase | None:
        """Return the timed phase that the entity is in, or None while it is at rest."""
        return None

    def prepare(self, state: State, space: Space, events: list[Event]) -> None:
        """Add the entity's solid parts, ledges and currents to the space that the hero will move through."""

    def advance(self, state: State, space: Space) -> None:
        """Carry or push the hero. Every entity has been prepared by now."""

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        """Respond to where the hero is now. His top was at `last_y` before he moved."""

    def is_reached(self, state: State) -> bool:
        """Return whether the hero has done what there is to do with an exit, checkpoint, gem or trigger."""
        return not self.present(state)

    def answers_up(self, state: State) -> bool:
        """Return whether pressing up here and now would use the entity."""
        return False

    def bars(self, state: State) -> bool:
        """Return whether a gate would stop the hero."""
        return self.present(state)

    def trigger(self, state: State) -> None:
        """Start the timer that `age` reads."""
        state.triggered_at = {**state.triggered_at, self.index: state.tick}

    def age(self, state: State) -> int | None:
        """Return the ticks since the entity was last triggered, or None if it has not been."""
        start = state.triggered_at.get(self.index)
        return None if start is None else state.tick - start

    def consume(self, state: State, events: list[Event], event: str) -> None:
        """Remove the entity for the rest of the run, deaths included, and report an event where it was."""
        state.consumed |= 1 << self.index
        events.append(Event(event, *self.box_at(state).center))


class Remembering(Entity, Generic[Memory]):
    """An entity that keeps one immutable value in the state, until the hero dies."""

    def recall(self, state: State) -> Memory | None:
        return cast("Memory | None", state.memory.get(self.index))

    def remember(self, state: State, memory: Memory) -> None:
        state.memory = {**state.memory, self.index: memory}


def overrides(instance: object, hook: Callable[..., object]) -> bool:
    """Return whether an object's class replaces a base class's method, so that calling it is worth the time."""
    return getattr(type(instance), hook.__name__) is not hook


def bits_of(entities: Iterable[Entity]) -> int:
    """Return a mask of these entities' bits in `State.consumed`."""
    return sum(1 << entity.index for entity in entities)
