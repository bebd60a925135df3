"""The base of bosses. A boss fights in three forms, and each form is an object of its own in the map."""

from typing import NamedTuple

from game.kinds.rules.switches import Activator
from game.sim.entity import Remembering
from game.sim.map_entity import Moving, Placement, Scale
from game.sim.phases import CurrentPhase, Phase, PhaseTable
from game.sim.state import Box, Event, State


class Position(NamedTuple):
    x: int
    y: int


class Action(NamedTuple):
    """The phase that a boss is in, with all that he decided as it began."""

    name: str  # This is a row of his table of phases.
    began: int  # This is a tick.
    start: Position
    target: Position
    ticks: int = 0
    way: int = 1  # He faces left at -1 and right at 1.
    hits: int = 0  # He has taken this many so far.
    turn: int = 0  # This counts the attacks of the present round.


def inward(arena: Box, x: int) -> int:
    """Return the way from an x to the middle of an arena."""
    return 1 if x < arena.center[0] else -1


class Boss(Activator, Remembering[Action]):
    """A boss wakes when the hero enters his arena, and starts over when the hero dies."""

    phases: PhaseTable[Phase]

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.scale = Scale.of(placement, placement.rules.sized_kinds)
        self.form: int = placement.values["phase"]  # Designers know a form as a phase.
        self.health: int = placement.values["blows"]
        self.arena = placement.shape("arena").box
        if not placement.values["arena"]:
            remedy = "Set it to a camera rectangle."
            placement.report("broken-reference", f"the {self.name} has no arena", remedy)
        elif not self.arena.holds(*self.box.center):
            remedy = "Move it into that rectangle."
            placement.report("misplaced", f"the {self.name} is outside its arena", remedy)

    def link(self, placement: Placement) -> None:
        super().link(placement)
        # A platform or water moves by the time since it was started, which the earlier rules did not note.
        self.survives_death = placement.rules.logic and isinstance(self.target, Moving)

    @property
    def extent(self) -> Box:
        return self.arena

    def phase(self, state: State) -> CurrentPhase | None:
        """Return None until the boss wakes. Once he is beaten, he stays in his last phase."""
        action = self.recall(state)
        return CurrentPhase(self.phases[action.name], state.tick - action.began) if action else None

    def hits(self, state: State) -> int:
        if not self.present(state):
            return self.health
        action = self.recall(state)
        return action.hits if action else 0

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        if not self.present(state):
            return
        if action := self.recall(state):
            self.fight(state, action, last_y, events)
        elif state.touches(self.arena):
            self.wake(state, events)

    def wake(self, state: State, events: list[Event]) -> None:
        """Remember the first action."""
        raise NotImplementedError

    def fight(self, state: State, action: Action, last_y: int, events: list[Event]) -> None:
        """Meet the hero, and remember the next action once this one is over."""
        raise NotImplementedError

    def take_hit(self, state: State, reeling: Action, events: list[Event]) -> None:
        """Count one hit, start reeling, and finish the boss on the last hit."""
        self.remember(state, reeling._replace(hits=reeling.hits + 1))
        if reeling.hits + 1 < self.health:
            events.append(Event("blow", *self.box_at(state).center))
        else:
            self.consume(state, events, "beaten")
            if self.survives_death:
                self.trigger(state)
