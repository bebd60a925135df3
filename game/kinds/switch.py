"""Switches."""

from game.kinds.base.effects import Burst, Effect
from game.kinds.base.opener import TARGET, Opener
from game.kinds.base.pen import Pen
from game.kinds.base.piece import Placement, standing_in
from game.kinds.base.pose import Pose
from game.kinds.base.properties import Property
from game.kinds.base.registry import placed
from game.kinds.base.scale import scale_of
from game.sim import tuning
from game.sim.state import Event, State

_WARNING_TICKS = 90  # for which it blinks before it goes off


@placed
class Switch(Opener):
    name = "switch"
    meaning = "Touched to open a door, start a platform or wind, reverse a belt, or raise water."
    properties = {
        "target": TARGET,
        "seconds": Property("float", 0.0, "how long a door stays open; 0 for good", (0, 600)),
    }
    icon = "switch_off"
    poses = "off", "on"
    effects = {"switch": Effect("switch", Burst("spark", 6, 50, 0.3, lift=30))}

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.scale = scale_of(placement, self.size, placement.rules.sized_kinds)
        self.box = standing_in(placement.box, *self.scale.size(14, 8))
        seconds = placement.values["seconds"]
        self.ticks = (
            max(round(seconds * tuning.RATE), 2) if seconds else 0
        )  # how long it stays on; 0 is for good

    def link(self, placement: Placement) -> None:
        super().link(placement)
        if self.target and not self.target.can_be_timed:
            self.ticks, self.starts_motion = 0, True
        self.survives_death = not self.ticks

    def is_reached(self, state: State) -> bool:
        age = self.age(state)
        return age is not None and (not self.ticks or age < self.ticks)

    def share_left(self, state: State) -> float:
        return 1 - (self.age(state) or 0) / self.ticks if self.ticks and self.is_reached(state) else 0

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        if self.box.meets(state.x, state.y):
            if not self.is_reached(state):
                events.append(Event("switch", *self.box.center))
            if self.ticks or not self.is_reached(state):
                self.trigger(state)

    def progress(self, state: State) -> int:
        if not self.is_reached(state):
            return 0
        return 1 + ((self.age(state) or 0) >> 5 if self.ticks else 0)

    def _is_lit(self, pen: Pen, state: State) -> bool:
        ending = self.ticks and self.ticks - (self.age(state) or 0) < _WARNING_TICKS
        return self.is_reached(state) and not (ending and pen.clock // 6 % 2)

    def draw(self, pen: Pen, state: State) -> None:
        name = "switch_on" if self._is_lit(pen, state) else "switch_off"
        pen.draw(name, self.box.center[0], self.box.bottom, scale=self.scale)

    def pose(self, pen: Pen, state: State) -> Pose | None:
        return Pose("on", squash=(1, 0.6)) if self._is_lit(pen, state) else Pose("off")
