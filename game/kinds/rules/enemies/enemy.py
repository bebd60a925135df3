"""The bases of enemies: those that keep to a track, and those that react to the hero."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from game.kinds.rules.enemies.movements import LOOK_AHEAD
from game.sim import tuning
from game.sim.entity import Remembering
from game.sim.map_entity import Moving, Placement, Scale
from game.sim.phases import Contact, CurrentPhase, Phase, PhaseTable
from game.sim.state import Box, Event, State
from game.sim.verbs import collide

_ROOM_TO_APPEAR = 16  # An enemy with a condition appears only if the hero is this many pixels away.


class Enemy(Moving):
    """An enemy follows its `track`, and a stomp that hits it beats it. Its `age` counts from that stomp."""

    contact: ClassVar[Contact] = Contact.STOMPABLE
    comes_back = False  # If not, a beaten enemy stays away until the hero dies.

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        # An enemy that sets a flag stays beaten even then, so that a death never shuts a way that was won.
        self.survives_death = bool(placement.values.get("sets"))

    def fit_body(self, placement: Placement, is_resizable: bool = True) -> None:
        """Scale the picture with the object, and make the body three quarters of it, so a graze is forgiven."""
        self.scale = Scale.of(placement, is_resizable)
        width, height = (self.box.width, self.box.height) if is_resizable else placement.usual_size
        self.box = Box.standing(*self.box.foot, max(width * 3 // 4, 4), max(height * 3 // 4, 4))

    def present(self, state: State) -> bool:
        age = self.age(state)
        return age is None or (self.comes_back and not self.survives_death and age >= tuning.RETURN_TICKS)

    def needs_his_place(self, state: State) -> bool:
        return state.touches(self.box_at(state).grown(_ROOM_TO_APPEAR))

    def heading(self, state: State) -> tuple[int, int]:
        """Return which way the track is going, in pixels over a few ticks."""
        clock = self.clock(state)
        (x0, y0), (x1, y1) = self.offset_at(max(clock - 1, 0)), self.offset_at(clock + LOOK_AHEAD)
        return x1 - x0, y1 - y0

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        if state.touches(self.box_at(state)) and self.present(state):
            self.meet_hero(state, self.contact, last_y, events)

    def meet_hero(self, state: State, contact: Contact, last_y: int, events: list[Event]) -> None:
        if collide(state, contact, last_y, self.box_at(state, ticks_ago=1).top, events):
            self.beat(state, events)

    def beat(self, state: State, events: list[Event], event: str = "stomp") -> None:
        self.trigger(state)
        if self.survives_death:
            state.consumed |= 1 << self.index
        events.append(Event(event, *self.event_position(state)))

    def event_position(self, state: State) -> tuple[int, int]:
        """Return where the enemy's particles come from."""
        return self.box_at(state).center


@dataclass(frozen=True)
class Reaction:
    """One run through an enemy's phases. A subclass adds what the enemy decided as it began, such as its aim."""

    began: int  # This is a tick.

    @property
    def lengths(self) -> Mapping[str, int]:
        """The ticks of those phases whose length differs from one reaction to the next."""
        return {}


AnyReaction = TypeVar("AnyReaction", bound=Reaction)


class ReactingEnemy(Enemy, Remembering[AnyReaction]):
    """An enemy that runs through its `phases` once each time that it notices the hero.

    The phase follows from the time alone, so a reaction plays out even if the hero has left.
    """

    phases: ClassVar[PhaseTable[Phase]]

    def notice(self, state: State) -> AnyReaction | None:
        """Return a new reaction if the enemy notices the hero. This is called in each tick at rest."""
        raise NotImplementedError

    def phase(self, state: State, ticks_ago: int = 0) -> CurrentPhase | None:
        reaction = self.recall(state)
        if reaction is None:
            return None
        return self.phases.at(max(state.tick - ticks_ago - reaction.began, 0), reaction.lengths)

    def contact_in(self, state: State, phase: CurrentPhase | None) -> Contact:
        return phase.row.contact if phase else self.contact

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        if not self.present(state):
            return
        phase = self.phase(state)
        if phase is None and (reaction := self.notice(state)):
            self.remember(state, reaction)
            phase = self.phase(state)
        if phase and phase.event:
            events.append(Event(phase.event, *self.event_position(state)))
        if state.touches(self.box_at(state)):
            self.meet_hero(state, self.contact_in(state, phase), last_y, events)
