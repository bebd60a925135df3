"""What the hero collects."""

from game.sim import abilities, tuning
from game.sim.entity import Role
from game.sim.map_entity import MapEntity, Placement
from game.sim.state import Event, State
from game.sim.verbs import refill_dash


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


class DashRefill(MapEntity):
    def present(self, state: State) -> bool:
        age = self.age(state)
        return age is None or age >= tuning.RETURN_TICKS

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        if not state.can_dash and state.touches(self.box) and self.present(state):
            refill_dash(state)
            self.trigger(state)
            events.append(Event("refill", *self.box.center))
