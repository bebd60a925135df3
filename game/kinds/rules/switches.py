"""Switches and triggers, and the link from one of them or from a boss to what it operates."""

from typing import ClassVar

from game.sim import tuning
from game.sim.conditions import Condition, Flag, joined
from game.sim.entity import Entity, Role
from game.sim.map_entity import MapEntity, Placement, Scale
from game.sim.state import Box, Event, State

_TOGGLE_REST_TICKS = 10  # The hero must be off a toggle for longer than this before it flips again.


class Switchable(MapEntity):
    """The base of what can be a `target`. That is short for setting a flag which only this entity reads."""

    can_be_timed: ClassVar[bool] = True  # If not, its switch stays on for good.

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.condition: Condition | None = None  # It is switched on while this holds.
        self._own_flag = Flag()

    @property
    def switches(self) -> list[Entity]:
        """The entities that have this one as their target."""
        return self._own_flag.setters

    def add_switch(self, switch: Entity) -> None:
        if not self.switches:
            self.condition = joined("or", self.condition, self._own_flag)
        self._own_flag.add(switch)
        switch.is_flag_setter = True

    def is_switched_on(self, state: State) -> bool:
        return self.condition is not None and self.condition.holds(state)

    def ticks_switched_on(self, state: State) -> int:
        return max((switch.age(state) or 0 for switch in self.switches), default=0)


def link_target(switch: MapEntity, placement: Placement) -> Switchable | None:
    """Make an entity operate the object that its `target` points at, and return that."""
    target = placement.entity("target")
    if not isinstance(target, Switchable):
        return None
    target.add_switch(switch)
    return target


class Activator(MapEntity):
    """The base of switches, triggers and the game's bosses, which are there to operate something."""

    role = Role.TRIGGER
    target: Switchable | None = None

    def link(self, placement: Placement) -> None:
        self.target = link_target(self, placement)
        if not (placement.values["target"] or placement.values["sets"]):
            remedy = "Set target to the door or other object that it operates, or name a flag in sets."
            placement.report("broken-reference", f"the {self.name} has no target", remedy)


class Trigger(Activator):
    """A trigger turns on when the hero touches it. It stays on for good or for a time, or else it toggles."""

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        seconds = placement.values["seconds"]
        self.toggles: bool = placement.values["toggles"]
        self.is_on_by_timer = not self.toggles
        # It stays on for this many ticks. At 0 it stays on for good.
        self.ticks = max(round(seconds * tuning.RATE), 2) if seconds and not self.toggles else 0
        if seconds and self.toggles:
            problem = f"the {self.name} both toggles and has a time"
            placement.report("wrong-type", problem, "Clear toggles, or set seconds to 0.")

    def link(self, placement: Placement) -> None:
        super().link(placement)
        if self.target and not self.target.can_be_timed:
            self.ticks = 0
            self.starts_motion = True
            if self.toggles:
                problem = f"the {self.name} toggles, but a {self.target.name} cannot be stopped once started"
                placement.report(
                    "broken-reference", problem, f"Clear toggles, or give the {self.target.name} a when."
                )
        self.survives_death = not (self.ticks or self.toggles)

    def is_reached(self, state: State) -> bool:
        if self.toggles:
            return bool(state.toggled >> self.index & 1)
        age = self.age(state)
        return age is not None and (not self.ticks or age < self.ticks)

    def share_left(self, state: State) -> float:
        """Return the share of its time that it has left, or 0 if it is not timed."""
        return 1 - (self.age(state) or 0) / self.ticks if self.ticks and self.is_reached(state) else 0

    def needs_his_place(self, state: State) -> bool:
        return False

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        if not state.touches(self.box):
            return
        if self.toggles:
            age = self.age(state)
            if age is None or age > _TOGGLE_REST_TICKS:
                state.toggled ^= 1 << self.index
                events.append(Event(self.name, *self.box.center))
            self.trigger(state)
        elif not self.is_reached(state):
            events.append(Event(self.name, *self.box.center))
            self.trigger(state)
        elif self.ticks:  # The time counts from when the hero steps off.
            self.trigger(state)


class Switch(Trigger):
    """A trigger that can be seen, and that has a small body on the floor."""

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.scale = Scale.of(placement, placement.rules.sized_kinds)
        self.box = Box.standing(*self.box.foot, *self.scale.size(14, 8))

    def needs_his_place(self, state: State) -> bool:
        return state.touches(self.box)
