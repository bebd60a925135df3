"""What the hero collects."""

from math import sin

from game.anchors import MIDDLE
from game.kinds.base.effects import Burst, Effect
from game.kinds.base.glow import Glow
from game.kinds.base.pen import Pen
from game.kinds.base.piece import Piece
from game.kinds.base.pose import AT_REST, Pose
from game.kinds.base.registry import placed
from game.palette import GOLD
from game.sim import tuning
from game.sim.entity import Role
from game.sim.state import Event, State


class Pickup(Piece):
    """Dying does not lose it. Its event and its frames have its name."""

    mount = "middle"

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        if self.box.meets(state.x, state.y) and self.present(state):
            self.finish(state, events, self.name)

    def draw(self, pen: Pen, state: State) -> None:
        if self.present(state):
            x, y = self.box.center
            bob = round(2 * sin(pen.clock / 16 + self.index))
            pen.draw(self.name, x, y + bob, pen.clock / 8, MIDDLE)


@placed
class Coin(Pickup):
    name = "coin"
    meaning = "Collected."
    role = Role.COIN
    icon = "coin_0"
    glow = Glow(GOLD, 0.8, size=40)
    effects = {"coin": Effect("coin", Burst("spark", 5, 55, 0.3, GOLD))}

    def draw(self, pen: Pen, state: State) -> None:
        if self.present(state):
            x, y = self.box.center
            pen.draw("coin", x, y, pen.clock / 6 - x / 32 % 6 + 6, MIDDLE)  # a wave runs along a row of them


@placed
class Gem(Pickup):
    name = "gem"
    meaning = "Collected, and remembered between runs."
    role = Role.GEM
    icon = "gem_0"
    glow = Glow((150, 220, 255), 1.3)
    effects = {"gem": Effect("gem", Burst("spark", 22, 120, 0.7, (150, 220, 255)), shake=4, stop=8, kick=3)}


@placed
class DashRefill(Pickup):
    name = "dash_refill"
    meaning = "Gives the dash back in the air; comes back."
    icon = "dash_refill_0"
    glow = Glow((170, 255, 150), size=64)
    poses = ("empty",)
    effects = {"refill": Effect("refill", Burst("spark", 10, 90, 0.35, (170, 255, 150)))}

    def present(self, state: State) -> bool:
        age = self.age(state)
        return age is None or age >= tuning.RETURN_TICKS

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        if not state.can_dash and self.box.meets(state.x, state.y) and self.present(state):
            state.can_dash, state.dash_rest = True, 0
            self.trigger(state)
            events.append(Event("refill", *self.box.center))

    def draw(self, pen: Pen, state: State) -> None:
        if self.present(state):
            super().draw(pen, state)
        else:
            pen.draw("dash_refill_empty", *self.box.center, anchor=MIDDLE)

    def pose(self, pen: Pen, state: State) -> Pose | None:
        return AT_REST if self.present(state) else Pose("empty", opacity=60)
