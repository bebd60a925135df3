"""Moving platforms, conveyor belts and springs."""

from math import sqrt

from game.kinds.rules.markers import path_track
from game.kinds.rules.switches import Switchable
from game.sim import tuning
from game.sim.entity import Remembering, Role
from game.sim.map_entity import MapEntity, Moving, Placement, Scale
from game.sim.mover import Space
from game.sim.state import Box, Event, State
from game.sim.verbs import throw


class Platform(Switchable, Moving):
    """A platform that a switch points at waits for that switch, and then keeps going."""

    role = Role.CARRIER
    can_be_timed = False

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.track = path_track(placement)
        self.one_way: bool = placement.values["one_way"]

    def clock(self, state: State) -> int:
        return self.ticks_switched_on(state) if self.switches else state.tick - state.lag

    def prepare(self, state: State, space: Space, events: list[Event]) -> None:
        # Each platform stands where it was until its turn to move, so that none takes the hero into another.
        boxes = space.ledges if self.one_way else space.solids
        boxes.append(self.box_at(state, ticks_ago=1))

    def advance(self, state: State, space: Space) -> None:
        old, new = self.box_at(state, ticks_ago=1), self.box_at(state)
        if old == new:
            return
        boxes = space.ledges if self.one_way else space.solids
        boxes.remove(old)
        if state.speed_y >= 0 and old.carries(state.x, state.y):
            # Standing on two platforms does not carry him twice as far.
            space.shove(state, 0 if space.carried else new.left - old.left, new.top - old.top)
            space.carried |= new.left != old.left
        elif not self.one_way:
            _push(state, space, old, new)
        elif state.touches(new) and state.feet <= old.top:  # The platform has risen past his feet.
            space.shove(state, 0, new.top - state.feet)
        boxes.append(new)


def _push(state: State, space: Space, old: Box, new: Box) -> None:
    """Push the hero out of a box's way. It moves one axis at a time, or it could cut across his corner."""
    moved_aside = old.moved(new.left - old.left, 0)
    if state.touches(moved_aside):
        x = new.right if new.left > old.left else new.left - tuning.WIDTH
        space.shove(state, x - state.x, 0)
    if state.touches(new) and not state.touches(moved_aside):
        y = new.bottom if new.top > old.top else new.top - tuning.HEIGHT
        space.shove(state, 0, y - state.y)


class Belt(Switchable, Remembering[bool]):
    """A belt remembers whether the hero rides it, to add its speed to his as he leaves."""

    turns_walkers = True

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self._speed: float = placement.values["speed"]
        self._way = 1 if placement.values["facing"] == "right" else -1

    def way(self, state: State) -> int:
        return -self._way if self.is_switched_on(state) else self._way

    def travel(self, tick: float) -> int:
        """Return how many pixels the belt's top has run by this tick."""
        return int(tick * self._speed / tuning.RATE)

    def prepare(self, state: State, space: Space, events: list[Event]) -> None:
        space.solids.append(self.box)

    def advance(self, state: State, space: Space) -> None:
        if state.speed_y >= 0 and not space.carried and self.box.carries(state.x, state.y):
            space.carried = True
            space.shove(state, self.way(state) * (self.travel(state.tick) - self.travel(state.tick - 1)), 0)
            if not self.recall(state):
                self.remember(state, True)

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        if self.recall(state) and not self.box.carries(state.x, state.y):
            self.remember(state, False)
            if not (state.grounded or state.dashing or state.climbing):
                state.speed_x += self.way(state) * self._speed


class Spring(MapEntity):
    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.scale = Scale.of(placement, placement.rules.sized_kinds)
        self.box = Box.standing(*self.box.foot, *self.scale.size(14, 6))
        self.height: float = placement.values["height"]

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        if state.speed_y >= 0 and state.touches(self.box):
            # Half a tick of gravity makes up for what stepping in whole ticks takes off the height.
            throw(state, sqrt(2 * tuning.GRAVITY * self.height) + tuning.GRAVITY * tuning.DT / 2)
            self.trigger(state)
            events.append(state.event("spring"))
