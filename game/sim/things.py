"""What a designer places, less what moves. A thing holds no state: it reads and writes the State."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from math import sqrt

from game.sim import tuning as t
from game.sim.hero import launch
from game.sim.mover import Space
from game.sim.state import Box, Event, State


@dataclass(eq=False)
class Thing:
    kind: str  # its class in Tiled
    box: Box
    object_id: int = 0
    index: int = 0  # its bit of State.done and its key in State.since

    @property
    def extent(self) -> Box:
        """Everywhere that it can be."""
        return self.box

    def box_at(self, s: State) -> Box:
        return self.box

    def present(self, s: State) -> bool:
        return not s.done >> self.index & 1

    def prepare(self, s: State, space: Space, events: list[Event]) -> None:
        """Before the hero moves: add whatever of it is solid."""

    def touch(self, s: State, last_y: int, events: list[Event]) -> None:
        """After he has moved from `last_y`."""

    def age(self, s: State) -> int | None:
        """Ticks since it was set off."""
        start = s.since.get(self.index)
        return None if start is None else s.tick - start

    def _set_off(self, s: State) -> None:
        s.since = {**s.since, self.index: s.tick}

    def _finish(self, s: State, events: list[Event], event: str) -> None:
        s.done |= 1 << self.index
        events.append(Event(event, *self.box_at(s).center))


def bits_of(things: Iterable[Thing]) -> int:
    """Their bits of State.done."""
    return sum(1 << thing.index for thing in things)


class Pickup(Thing):
    """A coin, gem or key. Dying does not lose it."""

    def touch(self, s: State, last_y: int, events: list[Event]) -> None:
        if self.box.meets(s.x, s.y) and self.present(s):
            self._finish(s, events, self.kind)


class Exit(Thing):
    def touch(self, s: State, last_y: int, events: list[Event]) -> None:
        if self.box.meets(s.x, s.y) and not s.finished:
            s.finished = True
            events.append(Event("exit", *self.box.center))


class Checkpoint(Thing):
    REACH = 64  # above it, so that jumping over it counts

    @property
    def extent(self) -> Box:
        return self.box._replace(top=self.box.top - self.REACH)

    def touch(self, s: State, last_y: int, events: list[Event]) -> None:
        if s.home != self.box.stance and self.extent.meets(s.x, s.y):
            s.home = self.box.stance
            events.append(Event("checkpoint", *self.box.center))


@dataclass(eq=False)
class Sign(Thing):
    text: str = ""


@dataclass(eq=False)
class Spring(Thing):
    height: float = 0

    def touch(self, s: State, last_y: int, events: list[Event]) -> None:
        if s.speed_y >= 0 and self.box.meets(s.x, s.y):
            launch(s, sqrt(2 * t.GRAVITY * self.height) + t.GRAVITY * t.DT / 2)
            s.can_dash = True
            self._set_off(s)
            events.append(s.event("spring"))


class DashRefill(Thing):
    def present(self, s: State) -> bool:
        age = self.age(s)
        return age is None or age >= t.RETURN_TICKS

    def touch(self, s: State, last_y: int, events: list[Event]) -> None:
        if not s.can_dash and self.box.meets(s.x, s.y) and self.present(s):
            s.can_dash, s.dash_rest = True, 0
            self._set_off(s)
            events.append(Event("refill", *self.box.center))


@dataclass(eq=False)
class Switch(Thing):
    ticks: int = 0  # how long it stays on; 0 is for good

    def is_on(self, s: State) -> bool:
        age = self.age(s)
        return age is not None and (not self.ticks or age < self.ticks)

    def touch(self, s: State, last_y: int, events: list[Event]) -> None:
        if self.box.meets(s.x, s.y):
            if not self.is_on(s):
                events.append(Event("switch", *self.box.center))
            if self.ticks or not self.is_on(s):
                self._set_off(s)


@dataclass(eq=False)
class Door(Thing):
    """Opened by its switches, by its own key, or with neither by using up any spare key."""

    switches: list[Switch] = field(default_factory=list)
    keys: int = 0  # bits of State.done
    rivals: int = 0  # the doors that share those keys, one key to a door

    def unlocks(self, s: State) -> bool:
        """Whether the hero carries a key for it."""
        return (s.done & self.keys).bit_count() > (s.done & self.rivals).bit_count()

    def present(self, s: State) -> bool:
        # It never shuts on the hero.
        switched = any(switch.is_on(s) for switch in self.switches) or self.box.meets(s.x, s.y)
        return not switched and super().present(s)

    def prepare(self, s: State, space: Space, events: list[Event]) -> None:
        if not self.present(s):
            return
        if self.unlocks(s) and self.box.grown(8).meets(s.x, s.y):
            self._finish(s, events, "door")
        else:
            space.solids.append(self.box)


class Crumble(Thing):
    """A tile that gives way soon after it is stood on, and comes back."""

    def present(self, s: State) -> bool:
        age = self.age(s)
        if age is None or age < t.CRUMBLE_TICKS:
            return True
        return age >= t.CRUMBLE_TICKS + t.RETURN_TICKS and not self.box.meets(s.x, s.y)

    def prepare(self, s: State, space: Space, events: list[Event]) -> None:
        if self.present(s):
            space.solids.append(self.box)

    def touch(self, s: State, last_y: int, events: list[Event]) -> None:
        if s.grounded and self.box.carries(s.x, s.y):
            age = self.age(s)
            if age is None or age >= t.CRUMBLE_TICKS + t.RETURN_TICKS:
                self._set_off(s)
                events.append(Event("crack", *self.box.center))


class Breakable(Thing):
    """A tile that a dash goes through."""

    def prepare(self, s: State, space: Space, events: list[Event]) -> None:
        if not self.present(s):
            return
        if s.dashing and self.box.meets(s.x + round(s.speed_x * t.DT), s.y + round(s.speed_y * t.DT)):
            self._finish(s, events, "break")
        else:
            space.solids.append(self.box)
