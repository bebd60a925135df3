"""Conveyor belts."""

from game.anchors import CORNER
from game.kinds.base.opener import Switched
from game.kinds.base.pen import PART, Parts, Pen
from game.kinds.base.piece import Placement, Preset
from game.kinds.base.pose import Pose
from game.kinds.base.properties import Property
from game.kinds.base.registry import placed
from game.sim import tuning
from game.sim.mover import Space
from game.sim.state import Event, State

_PARTS = {-1: "belt_tail", 0: "belt_middle", 1: "belt_head"}  # as it runs to the right


@placed
class Belt(Switched):
    """Its note says that the hero rides it."""

    name = "belt"
    meaning = (
        "Solid. Carries the hero along its top, and he keeps that speed as he leaves it."
        " It runs the other way while a switch that points at it is on. Resize it freely."
    )
    properties = {
        "facing": Property("string", "right", "the way its top runs", choices=("left", "right")),
        "speed": Property("float", 90.0, f"pixels a second; the hero runs at {tuning.RUN}", (1, 300)),
    }
    size = 48, 16
    icon = "belt"
    presets = {"belt_leftward": Preset("belt_leftward", {"facing": "left"})}
    mount = "box"
    pushes = turns_walkers = True

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.speed: float = placement.values["speed"]
        self._way = 1 if placement.values["facing"] == "right" else -1
        self._parts = Parts(self.box.left, self.box.right)

    def way(self, state: State) -> int:
        return -self._way if any(switch.is_reached(state) for switch in self.switches) else self._way

    def _travel(self, tick: float) -> int:
        return int(tick * self.speed / tuning.RATE)

    def prepare(self, state: State, space: Space, events: list[Event]) -> None:
        space.solids.append(self.box)

    def advance(self, state: State, space: Space) -> None:
        if state.speed_y >= 0 and not space.carried and self.box.carries(state.x, state.y):
            space.carried = True
            space.shove(state, self.way(state) * (self._travel(state.tick) - self._travel(state.tick - 1)), 0)
            if not state.memory.get(self.index):
                self.note(state, True)

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        if state.memory.get(self.index) and not self.box.carries(state.x, state.y):
            self.note(state, False)
            if not (state.grounded or state.dashing or state.climbing):
                state.speed_x += self.way(state) * self.speed

    def draw(self, pen: Pen, state: State) -> None:
        box, way, step = self.box, self.way(state), self._travel(pen.clock + pen.blend)
        parts = self._parts
        scale = way * parts.scale, (box.bottom - box.top) / PART
        for number in parts.between(pen.view.left, pen.view.right):
            end = (number == parts.count - 1) - (number == 0)
            x = parts.start + (number + (way < 0)) * parts.step
            pen.draw(_PARTS[end * way], x, box.top, step, CORNER, scale)

    def pose(self, pen: Pen, state: State) -> Pose | None:
        return Pose(facing=self.way(state))
