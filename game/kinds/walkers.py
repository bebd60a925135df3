"""Enemies that keep to the ground."""

from game.kinds.base.enemy import Enemy
from game.kinds.base.pen import Pen
from game.kinds.base.piece import Placement, standing_in
from game.kinds.base.pose import Pose
from game.kinds.base.properties import Property, speed
from game.kinds.base.registry import placed
from game.kinds.base.scale import scale_of
from game.sim import tuning
from game.sim.state import Box, State
from game.sim.tracks import Floors, Hops, Offset, Patrol

_PATROL = {
    "facing": Property("string", "left", "the way it sets out", choices=("left", "right")),
    "range": Property("float", 0.0, "pixels from its start at which it turns; 0 for no limit", (0, 4096)),
}


def _body(placement: Placement) -> Box:
    """Three quarters of its object, so that a graze is forgiven."""
    left, top, right, bottom = placement.box
    width, height = (right - left, bottom - top) if placement.rules.sized_bodies else Enemy.size
    return standing_in(placement.box, max(width * 3 // 4, 4), max(height * 3 // 4, 4))


def _walk(placement: Placement, body: Box) -> tuple[Floors, Offset, int, float, float]:
    way = 1 if placement.values["facing"] == "right" else -1
    return placement.floors, body.stance, way, placement.values["speed"], placement.values["range"]


@placed
class Walker(Enemy):
    name = "walker"
    meaning = "Walks to and fro, turning at edges. Can be stomped."
    properties = {"speed": speed(36.0)} | _PATROL
    icon = "walker_0"

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.box, self.scale = _body(placement), scale_of(placement, self.size, placement.rules.sized_bodies)
        self.track = Patrol(*_walk(placement, self.box))

    def draw_alive(self, pen: Pen, state: State, box: Box) -> None:
        facing = 1 if self.heading(state)[0] > 0 else -1
        pen.draw(
            "walker", box.center[0], box.bottom, pen.clock / 7, scale=(facing * self.scale.x, self.scale.y)
        )


@placed
class Hopper(Enemy):
    name = "hopper"
    meaning = "Hops along, turning at edges. Can be stomped."
    properties = {
        "speed": speed(48.0, least=0),
        "height": Property("float", 48.0, "of a hop, in pixels", (8, 128)),
        "wait": Property("float", 0.8, "seconds between hops", (0, 60)),
    } | _PATROL
    icon = "hopper_0"
    poses = "rise", "fall", "death"

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.box, self.scale = _body(placement), scale_of(placement, self.size, placement.rules.sized_bodies)
        self.track = Hops(
            *_walk(placement, self.box),
            placement.values["height"],
            round(placement.values["wait"] * tuning.RATE),
        )

    def draw_alive(self, pen: Pen, state: State, box: Box) -> None:
        x, (across, down) = box.center[0], self.heading(state)
        facing = 1 if (across or state.x - x) > 0 else -1  # at rest it watches the hero
        step = 1 if down < 0 else 2 if down > 0 else 0
        pen.draw("hopper", x, box.bottom, step, scale=(facing * self.scale.x, self.scale.y))

    def pose(self, pen: Pen, state: State) -> Pose | None:
        pose, (across, down) = super().pose(pen, state), self.heading(state)
        if pose is None or not self.present(state):
            return pose
        facing = 1 if (across or state.x - self.box_at(state).center[0]) > 0 else -1
        return Pose("rise" if down < 0 else "fall" if down > 0 else "", pose.shift, facing)
