"""Wisps."""

from game.anchors import MIDDLE
from game.kinds.base.enemy import Enemy
from game.kinds.base.pen import Pen
from game.kinds.base.piece import Placement
from game.kinds.base.properties import Property, speed
from game.kinds.base.registry import placed
from game.sim.state import Box, State
from game.sim.tracks import PathTrack


@placed
class Wisp(Enemy):
    name = "wisp"
    meaning = "Rises and sinks. Kills from every side."
    properties = {"rise": Property("float", 48.0, "pixels", (0, 256)), "speed": speed(30.0)}
    icon = "flyer_0"
    stompable = False

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        points = [(0, 0), (0, -placement.values["rise"])]
        self.track = PathTrack(points, closed=False, speed=placement.values["speed"], wait=0, phase=0)

    def draw_alive(self, pen: Pen, state: State, box: Box) -> None:
        pen.draw("flyer", *box.center, pen.clock / 6, MIDDLE, color=(0, 255, 0))
