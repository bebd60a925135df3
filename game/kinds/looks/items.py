"""The looks of goals, pickups and small devices."""

from math import sin

from game.anchors import MIDDLE
from game.kinds.looks.look import Frames, Look
from game.kinds.looks.pen import Pen
from game.kinds.looks.pose import AT_REST, Pose
from game.kinds.looks.timer import draw_timer
from game.kinds.rules.doors import Key
from game.kinds.rules.goals import Checkpoint, Exit, Sign
from game.kinds.rules.pickups import Coin
from game.kinds.rules.platforms import Spring
from game.kinds.rules.switches import Switch
from game.sim.map_entity import MapEntity
from game.sim.state import State

_SIGN_REACH = 30  # A sign can be read from this many pixels away.
_SPRING_TICKS = 14
_SWITCH_WARNING_TICKS = 90  # A timed switch blinks this long before it goes off.


class ExitLook(Look[Exit]):
    animations = {"": Frames("exit", 9)}


class CheckpointLook(Look[Checkpoint]):
    animations = {"on": Frames("checkpoint_on", 8), "off": Frames("checkpoint_off")}

    def pose(self, pen: Pen, state: State) -> Pose:
        return Pose("on") if self.entity.is_reached(state) else Pose("off", opacity=150)


class SignLook(Look[Sign]):
    def speech(self, state: State) -> str:
        return self.entity.text if state.touches(self.entity.box.grown(_SIGN_REACH)) else ""


class CoinLook(Look[Coin]):
    def draw_body(self, pen: Pen, state: State, pose: Pose) -> None:
        x, y = self.position(pose)
        pen.draw("coin", x, y, pen.clock / 6 - x / 32 % 6 + 6, MIDDLE)  # A wave runs along a row of coins.


class PickupLook(Look[MapEntity]):
    """A pickup bobs in the air."""

    def draw_body(self, pen: Pen, state: State, pose: Pose) -> None:
        x, y = self.position(pose)
        bob = round(2 * sin(pen.clock / 16 + self.entity.index))
        pen.draw(self.frames, x, y + bob, pen.clock / 8, MIDDLE)


class KeyLook(PickupLook):
    entity: Key

    def shows_in_hud(self, state: State) -> bool:
        return self.entity.is_carried(state)


class DashRefillLook(PickupLook):
    def pose(self, pen: Pen, state: State) -> Pose:
        return AT_REST if self.entity.present(state) else Pose("empty", opacity=60)

    def draw_body(self, pen: Pen, state: State, pose: Pose) -> None:
        if pose.name == "empty":
            pen.draw("dash_refill_empty", *self.position(pose), anchor=MIDDLE)
        else:
            super().draw_body(pen, state, pose)


class SpringLook(Look[Spring]):
    def pose(self, pen: Pen, state: State) -> Pose:
        age = self.entity.age(state)
        return AT_REST if age is None or age >= _SPRING_TICKS else Pose("bounce", age=age, squash=(1, 1.3))

    def draw_body(self, pen: Pen, state: State, pose: Pose) -> None:
        step = 0
        if pose.age is not None:
            step = 1 if pose.age < 3 else 2
        pen.draw("spring", *self.position(pose), step, scale=self.entity.scale)


class SwitchLook(Look[Switch]):
    def pose(self, pen: Pen, state: State) -> Pose:
        switch = self.entity
        is_ending = switch.ticks and switch.ticks - (switch.age(state) or 0) < _SWITCH_WARNING_TICKS
        is_lit = switch.is_reached(state) and not (is_ending and pen.blinks(pen.clock, 6))
        return Pose("on", squash=(1, 0.6)) if is_lit else Pose("off")

    def draw_body(self, pen: Pen, state: State, pose: Pose) -> None:
        """Above the switch, an arrow asks for a touch, and then a stopwatch shows any time that it has left."""
        switch = self.entity
        x, y = self.position(pose)
        pen.draw(f"{'lever' if switch.toggles else 'switch'}_{pose.name}", x, y, scale=switch.scale)
        top = y - round(self.kind.size[1] * switch.scale.y)
        if switch.is_reached(state):
            draw_timer(pen, x, top - 8, switch.share_left(state))
        elif not switch.toggles:
            pen.draw("switch_arrow", x, top - 2 + round(2 * sin(pen.clock / 8)))
