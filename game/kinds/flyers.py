"""Enemies that follow a path through the air. They can be resized."""

from game.anchors import MIDDLE
from game.kinds.base.enemy import Enemy
from game.kinds.base.pen import Pen
from game.kinds.base.piece import Placement
from game.kinds.base.registry import placed
from game.kinds.path import path_properties, path_track
from game.sim.state import Box, State


class Airborne(Enemy):
    mount = "middle"

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        left, top, right, bottom = placement.box
        self.box = placement.box.grown(-min(right - left, bottom - top) // 6)  # a graze is forgiven
        self.track = path_track(placement)

    def enlargement(self, usual_width: int) -> float:
        """Of its picture, in halves so that its pixels stay even."""
        return max(round((self.box.right - self.box.left) / usual_width * 2) / 2, 0.5)


@placed
class Flyer(Airborne):
    name = "flyer"
    meaning = "Follows a path, or hovers. Can be stomped, and comes back."
    properties = path_properties(40.0, 0.0)
    icon = "flyer_0"
    returns = True  # as it may be a stepping stone

    def draw_alive(self, pen: Pen, state: State, box: Box) -> None:
        size, facing = self.enlargement(10), 1 if self.heading(state)[0] > 0 else -1
        pen.draw("flyer", *box.center, pen.clock / 6, MIDDLE, (size * facing, size))


@placed
class Saw(Airborne):
    name = "saw"
    meaning = "Follows a path, or spins in place. Kills from every side."
    properties = path_properties(64.0, 0.25)
    size = 32, 32
    icon = "saw_0"
    stompable = False
    poses = ()
    depth = -1  # it is often half buried in something

    def draw_alive(self, pen: Pen, state: State, box: Box) -> None:
        size = self.enlargement(20)
        pen.draw("saw", *box.center, pen.clock / 2, MIDDLE, (size, size))
