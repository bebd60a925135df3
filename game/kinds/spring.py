"""Springs."""

from math import sqrt

from game.kinds.base.effects import DUST, Effect
from game.kinds.base.pen import Pen
from game.kinds.base.piece import Piece, Placement, standing_in
from game.kinds.base.pose import AT_REST, Pose
from game.kinds.base.properties import Property
from game.kinds.base.registry import placed
from game.kinds.base.scale import scale_of
from game.sim import tuning
from game.sim.hero import launch
from game.sim.state import Event, State

_BOUNCE_TICKS = 14


@placed
class Spring(Piece):
    name = "spring"
    meaning = "Throws the hero up."
    properties = {"height": Property("float", 112.0, "pixels", (16, 256))}
    icon = "spring_0"
    poses = ("bounce",)
    effects = {"spring": Effect("spring", DUST._replace(amount=8, lift=70), stretch=0.45)}

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.scale = scale_of(placement, self.size, placement.rules.sized_kinds)
        self.box = standing_in(placement.box, *self.scale.size(14, 6))
        self.height: float = placement.values["height"]

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        if state.speed_y >= 0 and self.box.meets(state.x, state.y):
            launch(state, sqrt(2 * tuning.GRAVITY * self.height) + tuning.GRAVITY * tuning.DT / 2)
            state.can_dash = True
            self.trigger(state)
            events.append(state.event("spring"))

    def draw(self, pen: Pen, state: State) -> None:
        age = self.age(state)
        step = 0 if age is None or age >= _BOUNCE_TICKS else 1 if age < 3 else 2
        pen.draw("spring", self.box.center[0], self.box.bottom, step, scale=self.scale)

    def pose(self, pen: Pen, state: State) -> Pose | None:
        age = self.age(state)
        return AT_REST if age is None or age >= _BOUNCE_TICKS else Pose("bounce", age=age, squash=(1, 1.3))
