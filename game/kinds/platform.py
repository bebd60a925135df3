"""Moving platforms."""

from game.kinds.base.opener import Switched
from game.kinds.base.pen import PART, Pen, draw_row, parts_in, shown_box, shown_shift
from game.kinds.base.piece import Placement
from game.kinds.base.pose import Pose
from game.kinds.base.properties import Property
from game.kinds.base.registry import placed
from game.kinds.path import path_properties, path_track
from game.sim import tuning
from game.sim.entity import Moving, Role
from game.sim.mover import Space
from game.sim.state import Box, Event, State


@placed
class Platform(Switched, Moving):
    """If a switch is linked to it, it waits for that."""

    name = "platform"
    meaning = "Carries the hero along a path, and can crush him. Resize it freely."
    role = Role.CARRIER
    properties = path_properties(48.0, 0.5) | {
        "one_way": Property("bool", False, "can be jumped through from below")
    }
    size = 48, 16
    icon = "platform"
    mount = "box"
    pushes = True
    can_be_timed = False  # once started, it keeps going

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.track = path_track(placement)
        self.one_way: bool = placement.values["one_way"]
        ends = ["left", *["middle"] * (parts_in(self.box.right - self.box.left) - 2), "right"]
        self._parts = [f"{'raft' if self.one_way else 'platform'}_{part}" for part in ends]

    def clock(self, state: State) -> int:
        return (
            max(switch.age(state) or 0 for switch in self.switches)
            if self.switches
            else state.tick - state.lag
        )

    def prepare(self, state: State, space: Space, events: list[Event]) -> None:
        # Until all have moved, each stands where it was, so that none takes the hero into another.
        (space.ledges if self.one_way else space.solids).append(self.box_at(state, 1))

    def advance(self, state: State, space: Space) -> None:
        old, new = self.box_at(state, 1), self.box_at(state)
        if old == new:
            return
        boxes = space.ledges if self.one_way else space.solids
        boxes.remove(old)
        if state.speed_y >= 0 and old.carries(state.x, state.y):
            # Standing on two platforms does not carry him twice as far.
            space.shove(state, 0 if space.carried else new.left - old.left, new.top - old.top)
            space.carried |= new.left != old.left
        elif self.one_way:
            if new.meets(state.x, state.y) and state.y + tuning.HEIGHT <= old.top:  # it rose past his feet
                space.shove(state, 0, new.top - tuning.HEIGHT - state.y)
        else:
            # One axis at a time, or a fast platform could cut across a corner of him.
            if old.moved(new.left - old.left, 0).meets(state.x, state.y):
                space.shove(
                    state,
                    new.right - state.x if new.left > old.left else new.left - tuning.WIDTH - state.x,
                    0,
                )
            if new.meets(state.x, state.y) and not old.moved(new.left - old.left, 0).meets(state.x, state.y):
                space.shove(
                    state, 0, new.bottom - state.y if new.top > old.top else new.top - tuning.HEIGHT - state.y
                )
        boxes.append(new)

    def draw(self, pen: Pen, state: State) -> None:
        box = shown_box(pen, self, state)
        draw_row(pen, self._parts, Box(*box[:3], box.top + PART) if self.one_way else box)

    def pose(self, pen: Pen, state: State) -> Pose | None:
        return Pose(shift=shown_shift(pen, self, state))
