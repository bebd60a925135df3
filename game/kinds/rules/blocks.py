"""Ground that comes and goes: crumbling and breakable tiles, and blocks that swap at each dash."""

from game.sim import tuning
from game.sim.box_index import BoxIndex
from game.sim.entity import Entity, Role
from game.sim.map_entity import MapEntity, Placement
from game.sim.mover import Space
from game.sim.state import Box, Event, State

SWAP_SETS = "sun", "moon"  # Suns are solid after an even number of dashes, and moons after an odd number.
_CRUMBLE_CYCLE = tuning.CRUMBLE_TICKS + tuning.RETURN_TICKS


class LooseTile(Entity):
    """A painted cell with a rule of its own. The stage takes its tile off the map while it is not present."""

    # The cells of a layer with a condition appear together, or they would wall the hero in.
    companions: BoxIndex[Box] | None = None

    def needs_his_place(self, state: State) -> bool:
        return bool(self.companions.overlapping(state.body)) if self.companions else state.touches(self.box)


class Crumble(LooseTile):
    name = "crumble"

    def present(self, state: State) -> bool:
        age = self.age(state)
        if age is None or age < tuning.CRUMBLE_TICKS:
            return True
        return age >= _CRUMBLE_CYCLE and not state.touches(self.box)

    def prepare(self, state: State, space: Space, events: list[Event]) -> None:
        if self.present(state):
            space.solids.append(self.box)

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        if state.grounded and self.box.carries(state.x, state.y):
            age = self.age(state)
            if age is None or age >= _CRUMBLE_CYCLE:
                self.trigger(state)
                events.append(Event("crack", *self.box.center))


class Breakable(LooseTile):
    name = "breakable"
    role = Role.BREAKABLE

    def prepare(self, state: State, space: Space, events: list[Event]) -> None:
        if not self.present(state):
            return
        if state.dashing and self._is_in_the_way(state):
            self.consume(state, events, "break")
        else:
            space.solids.append(self.box)

    def _is_in_the_way(self, state: State) -> bool:
        next_x = state.x + round(state.speed_x * tuning.DT)
        next_y = state.y + round(state.speed_y * tuning.DT)
        return self.box.meets(next_x, next_y)


class SwapBlock(MapEntity):
    tallied_events = ("dash",)

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.set: str = placement.values["set"]

    def solid_set(self, state: State) -> str:
        return SWAP_SETS[state.tallies.get("dash", 0) % 2]

    def present(self, state: State) -> bool:
        return self.solid_set(state) == self.set and not state.touches(self.box)

    def prepare(self, state: State, space: Space, events: list[Event]) -> None:
        if self.present(state):
            space.solids.append(self.box)

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        has_just_dashed = state.dash_rest == tuning.DASH_REST_TICKS
        if has_just_dashed and not any(event.kind == "swap" for event in events):
            events.append(state.event("swap"))
