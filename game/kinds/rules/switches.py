"""Switches, and the link from a switch or a boss to what it operates."""

from __future__ import annotations

from typing import ClassVar

from game.sim import tuning
from game.sim.entity import Role
from game.sim.map_entity import MapEntity, Placement, Scale
from game.sim.state import Box, Event, State


class Switchable(MapEntity):
    """The base of what a switch or a boss can have as its `target`."""

    can_be_timed: ClassVar[bool] = True  # If not, its switch stays on for good.

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.switches: list[Activator] = []

    def is_switched_on(self, state: State) -> bool:
        return any(switch.is_reached(state) for switch in self.switches)

    def ticks_switched_on(self, state: State) -> int:
        return max((switch.age(state) or 0 for switch in self.switches), default=0)


class Activator(MapEntity):
    """The base of switches and bosses. The object that `target` points at is on while this one is reached."""

    role = Role.TRIGGER
    target: Switchable | None = None

    def link(self, placement: Placement) -> None:
        target = placement.entity("target")
        if isinstance(target, Switchable):
            self.target = target
            target.switches.append(self)
        elif not placement.values["target"]:
            remedy = "Set target to the door or other object that it operates."
            placement.report("broken-reference", f"the {self.name} has no target", remedy)

    def share_left(self, state: State) -> float:
        """Return the share of its time that a timed switch has left. Anything else has 0."""
        return 0


class Switch(Activator):
    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.scale = Scale.of(placement, placement.rules.sized_kinds)
        self.box = Box.standing(*self.box.foot, *self.scale.size(14, 8))
        seconds = placement.values["seconds"]
        # The switch stays on for this many ticks. At 0 it stays on for good.
        self.ticks = max(round(seconds * tuning.RATE), 2) if seconds else 0

    def link(self, placement: Placement) -> None:
        super().link(placement)
        if self.target and not self.target.can_be_timed:
            self.ticks = 0
            self.starts_motion = True
        self.survives_death = not self.ticks

    def is_reached(self, state: State) -> bool:
        age = self.age(state)
        return age is not None and (not self.ticks or age < self.ticks)

    def share_left(self, state: State) -> float:
        return 1 - (self.age(state) or 0) / self.ticks if self.ticks and self.is_reached(state) else 0

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        if not state.touches(self.box):
            return
        if not self.is_reached(state):
            events.append(Event("switch", *self.box.center))
            self.trigger(state)
        elif self.ticks:  # The time counts from when the hero steps off.
            self.trigger(state)
