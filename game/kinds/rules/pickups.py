"""What the hero collects."""

from game.sim import abilities, tuning
from game.sim.entity import Remembering, Role
from game.sim.map_entity import MapEntity, Placement
from game.sim.state import Box, Event, State
from game.sim.verbs import refill_dash

FALL_TICKS = 50  # A star takes this long to fall.
_SEEN_FROM_ABOVE = 200  # It falls only if the hero is within this many pixels above or below it.


class Pickup(MapEntity):
    """A pickup stays collected when the hero dies. Taking one reports an event with its kind's name."""

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        if state.touches(self.box) and self.present(state):
            self.consume(state, events, self.name)


class Coin(Pickup):
    role = Role.COIN


class Gem(Pickup):
    role = Role.GEM


class Ability(Pickup):
    role = Role.TRIGGER

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.grants: str = placement.values["grants"]

    def consume(self, state: State, events: list[Event], event: str) -> None:
        super().consume(state, events, event)
        self.trigger(state)
        state.abilities |= abilities.BY_NAME.get(self.grants, 0)  # `check --without` leaves the name empty.


class FallenStar(Ability, Remembering[int]):
    """It remembers the tick at which it began to fall, and cannot be taken until it has landed."""

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        notice = placement.values["notice"]
        self._watched = self.box.swept(Box(-notice, -_SEEN_FROM_ABOVE, notice, _SEEN_FROM_ABOVE))

    @property
    def extent(self) -> Box:
        return self._watched

    def falling_for(self, state: State) -> int | None:
        """Return the ticks since it began to fall, or None while it is still in the sky."""
        began = self.recall(state)
        return None if began is None else state.tick - began

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        if not self.present(state):
            return
        age = self.falling_for(state)
        if age is None and state.touches(self._watched):
            self.remember(state, state.tick)
            events.append(Event("star_falls", *self.box.center))
        elif age == FALL_TICKS:
            events.append(Event("star_lands", *self.box.foot))
        elif age is not None and age > FALL_TICKS:
            super().touch(state, last_y, events)


class DashRefill(MapEntity):
    def present(self, state: State) -> bool:
        age = self.age(state)
        return age is None or age >= tuning.RETURN_TICKS

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        if not state.can_dash and state.touches(self.box) and self.present(state):
            refill_dash(state)
            self.trigger(state)
            events.append(Event("refill", *self.box.center))
