"""Things that follow a track: platforms and enemies."""

from dataclasses import dataclass, field

from game.sim import tuning as t
from game.sim.hero import hurt, launch
from game.sim.mover import Space
from game.sim.state import Box, Event, State
from game.sim.things import Switch, Thing
from game.sim.tracks import STILL, Track


@dataclass(eq=False)
class Moving(Thing):
    track: Track = STILL

    @property
    def extent(self) -> Box:
        return Box(*(side + reach for side, reach in zip(self.box, self.track.extent, strict=True)))

    def clock(self, s: State) -> int:
        return s.tick

    def box_at(self, s: State, ticks_ago: int = 0) -> Box:
        return self.box.moved(*self.track.at(max(self.clock(s) - ticks_ago, 0)))


@dataclass(eq=False)
class Platform(Moving):
    """Carries and pushes the hero. If a switch is linked to it, it waits for that."""

    one_way: bool = False
    switches: list[Switch] = field(default_factory=list)

    def clock(self, s: State) -> int:
        return max(switch.age(s) or 0 for switch in self.switches) if self.switches else s.tick

    def prepare(self, s: State, space: Space, events: list[Event]) -> None:
        # Until all have moved, each stands where it was, so that none takes the hero into another.
        (space.ledges if self.one_way else space.solids).append(self.box_at(s, 1))

    def advance(self, s: State, space: Space) -> None:
        """After every thing is prepared: move, taking the hero along."""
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


class Enemy(Moving):
    """Kills on touch, unless landed on. A saw cannot be; a flyer comes back, as it may be a stepping stone."""

    def present(self, s: State) -> bool:
        age = self.age(s)
        return age is None or (self.kind == "flyer" and age >= t.RETURN_TICKS)

    def touch(self, s: State, last_y: int, events: list[Event]) -> None:
        box = self.box_at(s)
        if not box.meets(s.x, s.y) or not self.present(s):
            return
        standing = s.grounded and s.coyote > t.COYOTE_TICKS  # all this tick: being uphill of it is no stomp
        above = last_y + t.HEIGHT <= self.box_at(s, 1).top + t.STOMP_SLACK
        if above and not standing and self.kind != "saw":
            launch(s, t.STOMP_BOUNCE, t.JUMP_HOLD_TICKS)
            s.can_dash = True
            self._set_off(s)
            events.append(Event("stomp", *box.center))
        else:
            hurt(s, events)
