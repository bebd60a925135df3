"""Moving platforms."""

from game.kinds.base.opener import Switched
from game.kinds.base.pen import PART, Pen, draw_row, parts_in, shown_box, shown_shift
from game.kinds.base.piece import Site
from game.kinds.base.pose import Pose
from game.kinds.base.properties import Property
from game.kinds.base.registry import placed
from game.kinds.path import path_properties, path_track
from game.sim import tuning as t
from game.sim.mover import Space
from game.sim.state import Box, Event, State
from game.sim.things import Moving, Role


@placed
class Platform(Switched, Moving):
    """If a switch is linked to it, it waits for that."""

    name = "platform"
    meaning = "Carries the hero along a path, and can crush him. Resize it freely."
    role = Role.FERRY
    properties = path_properties(48.0, 0.5) | {
        "one_way": Property("bool", False, "can be jumped through from below")
    }
    size = 48, 16
    icon = "platform"
    mount = "box"
    pushes = True
    can_be_timed = False  # once started, it keeps going

    def __init__(self, site: Site) -> None:
        super().__init__(site)
        self.track = path_track(site)
        self.one_way: bool = site.values["one_way"]
        ends = ["left", *["middle"] * (parts_in(self.box.right - self.box.left) - 2), "right"]
        self._parts = [f"{'raft' if self.one_way else 'platform'}_{part}" for part in ends]

    def clock(self, s: State) -> int:
        return max(switch.age(s) or 0 for switch in self.switches) if self.switches else s.tick - s.lag

    def prepare(self, s: State, space: Space, events: list[Event]) -> None:
        # Until all have moved, each stands where it was, so that none takes the hero into another.
        (space.ledges if self.one_way else space.solids).append(self.box_at(s, 1))

    def advance(self, s: State, space: Space) -> None:
        old, new = self.box_at(s, 1), self.box_at(s)
        if old == new:
            return
        boxes = space.ledges if self.one_way else space.solids
        boxes.remove(old)
        if s.speed_y >= 0 and old.carries(s.x, s.y):
            # Standing on two platforms does not carry him twice as far.
            space.shove(s, 0 if space.carried else new.left - old.left, new.top - old.top)
            space.carried |= new.left != old.left
        elif self.one_way:
            if new.meets(s.x, s.y) and s.y + t.HEIGHT <= old.top:  # it rose past his feet
                space.shove(s, 0, new.top - t.HEIGHT - s.y)
        else:
            # One axis at a time, or a fast platform could cut across a corner of him.
            if old.moved(new.left - old.left, 0).meets(s.x, s.y):
                space.shove(s, new.right - s.x if new.left > old.left else new.left - t.WIDTH - s.x, 0)
            if new.meets(s.x, s.y) and not old.moved(new.left - old.left, 0).meets(s.x, s.y):
                space.shove(s, 0, new.bottom - s.y if new.top > old.top else new.top - t.HEIGHT - s.y)
        boxes.append(new)

    def draw(self, pen: Pen, s: State) -> None:
        box = shown_box(pen, self, s)
        draw_row(pen, self._parts, Box(*box[:3], box.top + PART) if self.one_way else box)

    def pose(self, pen: Pen, s: State) -> Pose | None:
        return Pose(shift=shown_shift(pen, self, s))
