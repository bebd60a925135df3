"""The look of icicles."""

from game.anchors import MIDDLE
from game.kinds.looks.look import Look
from game.kinds.looks.pen import Pen
from game.kinds.looks.pose import Pose
from game.kinds.rules.hazards.icicle import SHIVER_TICKS, Icicle
from game.sim.state import State

ICE = 190, 236, 255
_TOP = 0.5, 1.0  # An icicle's picture is anchored here.
_LARGE_FROM = 24  # An icicle this many pixels wide has the larger picture.
_LARGE_SIZE = 32, 64
_GRAINS, _GRAIN_TICKS = 4, 16


class IcicleLook(Look[Icicle]):
    def pose(self, pen: Pen, state: State) -> Pose | None:
        icicle, age = self.entity, self.entity.age(state)
        if age is None or not icicle.present(state):
            return super().pose(pen, state)
        if age <= SHIVER_TICKS:
            return Pose("shiver", ((0, 1, 0, -1)[age % 4] * (1 + 2 * age // SHIVER_TICKS), 0))
        return Pose("stuck" if icicle.has_landed(state, ticks_ago=1) else "fall", pen.shift_of(icicle, state))

    def draw_body(self, pen: Pen, state: State, pose: Pose) -> None:
        box = self.entity.box
        name, size = ("icicle_large", _LARGE_SIZE) if box.width >= _LARGE_FROM else ("icicle", self.kind.size)
        if pose.name == "stuck":
            name += "_stuck"
        x, (aside, drop) = box.center[0], pose.shift
        scale = box.width / size[0], box.height / size[1]
        pen.draw(name, x + aside, box.top + drop, anchor=_TOP, scale=scale)
        if pose.name == "shiver":  # Grit trickles down the line that it will take.
            for grain in range(_GRAINS):
                share = (pen.clock / _GRAIN_TICKS + grain) / _GRAINS % 1
                y = box.bottom + share * self.entity.depth
                pen.draw("chip", x + grain % 3 - 1, y, anchor=MIDDLE, color=ICE)
