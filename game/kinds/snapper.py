"""The snapper: a fish that notices the hero, gapes, and lunges at where he was."""

from collections.abc import Hashable, Mapping
from math import sqrt
from typing import NamedTuple, Self

from game.anchors import MIDDLE
from game.kinds.base.effects import Burst, Effect
from game.kinds.base.enemy import Enemy
from game.kinds.base.pen import Pen
from game.kinds.base.piece import Piece, Placement
from game.kinds.base.pose import Pose
from game.kinds.base.properties import Property
from game.kinds.base.registry import placed
from game.kinds.base.scale import scale_of
from game.kinds.path import path_properties, path_track
from game.kinds.water import Water
from game.palette import GOLD
from game.sim.box_index import BoxIndex
from game.sim.hero import hurt
from game.sim.state import Box, Event, State
from game.sim.terrain import SOLID
from game.sim.tracks import Offset

_WATCH_TICKS = 22  # in which it follows him with its eye
_GAPE_TICKS = 22  # after that, with its aim fixed
_TELL_TICKS = _WATCH_TICKS + _GAPE_TICKS
_LUNGE_TICKS = 26
_DAZE_TICKS = 80  # after it has struck a wall
_RETURN_TICKS = 44
_CALM_TICKS = 30  # before it looks again
_OVERSHOOT = 28  # pixels past him
_LOOK_EVERY = 4  # ticks
_STRIDE = 6  # pixels between the places at which a line is tried for ground
_REACH = 28  # of its picture beyond its box, even as it sinks
_BUBBLES = Burst("water_bubble", 6, 45, 0.5, gravity=-120)


class _Hunt(NamedTuple):
    began: int  # a tick
    start: Offset  # from where it was placed, not counting the water's own motion
    lunge: Offset  # from there
    hits_wall: bool

    @property
    def turns_back(self) -> int:
        """The age at which it does."""
        return _TELL_TICKS + _LUNGE_TICKS + _DAZE_TICKS * self.hits_wall


@placed
class Snapper(Enemy):
    name = "snapper"
    meaning = (
        "A fish, placed in water. When it sees the hero it gapes, then lunges at where he was, even out of the "
        "water. Striking a wall leaves it harmless for a moment. Can be stomped from the air, and comes back."
    )
    properties = path_properties(36.0, 0.4) | {
        "sight": Property("int", 104, "pixels within which it notices him, unless ground hides him", (0, 160))
    }
    size = 32, 24
    icon = "snapper_swim_0"
    mount, poses = "middle", ("walk", "warning", "attack", "dazed", "death")
    returns = True
    effects = {
        **Enemy.effects,
        "snapper_notice": Effect("snapper_notice", _BUBBLES._replace(amount=3)),
        "snap": Effect("snap", _BUBBLES),
        "snapper_bump": Effect("bump", Burst("spark", 8, 70, 0.35, GOLD), shake=4),
    }
    water: Water | None = None

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        x, y = placement.box.center
        self.scale = scale_of(placement, self.size, placement.rules.sized_kinds)
        self.box = self.scale.box(Box(-9, -6, 9, 6)).moved(x, y)  # a graze is forgiven
        self.track = path_track(placement)
        self.sight: int = placement.values["sight"]
        self._haunt = super().extent.grown(
            round(_REACH * max(*self.scale, 1))
        )  # where it may be seen while it is not hunting
        self._ground_at = placement.floors.space(x).at

    @classmethod
    def settle(cls, placements: Mapping[Self, Placement], everything: list[Piece]) -> None:
        waters = BoxIndex((it, it.box) for it in everything if isinstance(it, Water))
        for fish, placement in placements.items():
            if water := waters.first_at(*fish.box.center):
                fish._live_in(water)
            else:
                placement.report(
                    "misplaced", "the snapper is not in water", "Move it into a rectangle of water."
                )

    @property
    def extent(self) -> Box:
        return self._haunt.grown(self.sight + _OVERSHOOT - _REACH)

    def _live_in(self, water: Water) -> None:
        self.water = water
        left, top, right, bottom = (
            own + more for own, more in zip(self._haunt, water.track.extent, strict=True)
        )
        self._haunt = Box(left, top, right, bottom + max(-water.rise, 0))

    def _hunt(self, state: State) -> _Hunt | None:
        hunt: _Hunt | None = state.memory.get(self.index)
        return (
            hunt if hunt and state.tick - hunt.began < hunt.turns_back + _RETURN_TICKS + _CALM_TICKS else None
        )

    def _act(self, state: State) -> str:
        if (hunt := self._hunt(state)) is None:
            return "swim"
        age = state.tick - hunt.began
        if age < _TELL_TICKS:
            return "watch" if age < _WATCH_TICKS else "gape"
        if age < _TELL_TICKS + _LUNGE_TICKS:
            return "bite"
        return "dazed" if age < hunt.turns_back else "swim"

    def _resting(self, state: State, ticks_ago: int = 0) -> Offset:
        """On its path, but never above water that has drained."""
        x, y = self.offset_at(max(self.clock(state) - ticks_ago, 0))
        if self.water and self.water.rise < 0:
            pool = self.water.box
            y = max(y, min(pool.top - self.water.risen(state) - self.box.top, pool.bottom - self.box.bottom))
        return x, y

    def _offset(self, state: State, ticks_ago: int) -> Offset:
        if (hunt := self._hunt(state)) is None:
            return self._resting(state, ticks_ago)
        age = state.tick - ticks_ago - hunt.began
        left = 1 - min(max(age - _TELL_TICKS, 0) / _LUNGE_TICKS, 1)
        # It slows as a leap does, unless a wall is what stops it.
        gone = 1 - left if hunt.hits_wall else 1 - left * left
        x, y = hunt.start[0] + hunt.lunge[0] * gone, hunt.start[1] + hunt.lunge[1] * gone
        if age > hunt.turns_back:
            share = min((age - hunt.turns_back) / _RETURN_TICKS, 1)
            share *= share * (3 - 2 * share)
            home_x, home_y = self._resting(state, ticks_ago)
            x, y = x + (home_x - x) * share, y + (home_y - y) * share
        return round(x), round(y)

    def shift(self, state: State, ticks_ago: int = 0) -> Offset:
        x, y = self._offset(state, ticks_ago)
        if self.water and self.water.track.period > 1:
            drift_x, drift_y = self.water.offset_at(max(self.clock(state) - ticks_ago, 0))
            return x + drift_x, y + drift_y
        return x, y

    def box_at(self, state: State, ticks_ago: int = 0) -> Box:
        return self.box.moved(*self.shift(state, ticks_ago))

    def solver_key(self, state: State) -> Hashable:
        hunt = self._hunt(state)
        return hunt and ((state.tick - hunt.began) // _WATCH_TICKS, hunt.lunge[0] > 0, hunt.lunge[1] > 0)

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        if not self.present(state):
            return
        if hunt := self._hunt(state):
            self._go_on(state, hunt, events)
        elif not state.tick % _LOOK_EVERY:
            self._look(state, events)
        if hunt and self._act(state) == "dazed":
            return
        if not state.swimming:
            super().touch(state, last_y, events)
        elif self.box_at(state).meets(state.x, state.y):
            hurt(state, events)

    def _look(self, state: State, events: list[Event]) -> None:
        x, y = self.box_at(state).stance
        across, down = state.x - x, state.y - y
        if (
            across * across + down * down < self.sight * self.sight
            and self._clear_share(x, y, across, down) == 1
        ):
            self.note(state, self._aimed(state, _Hunt(state.tick, self._offset(state, 0), (0, 0), False)))
            events.append(Event("snapper_notice", *self.box_at(state).center))

    def _go_on(self, state: State, hunt: _Hunt, events: list[Event]) -> None:
        age = state.tick - hunt.began
        if age == _WATCH_TICKS:
            self.note(state, self._aimed(state, hunt))
        elif age == _TELL_TICKS:
            events.append(Event("snap", *self.box_at(state).center))
        elif age == _TELL_TICKS + _LUNGE_TICKS and hunt.hits_wall:
            events.append(Event("snapper_bump", *self.box_at(state).center))

    def _aimed(self, state: State, hunt: _Hunt) -> _Hunt:
        """At him and a little past, as far as it can see and ground allows."""
        x, y = self.box_at(state).stance
        distance = max(sqrt((state.x - x) * (state.x - x) + (state.y - y) * (state.y - y)), 1)
        stretch = (min(distance, self.sight) + _OVERSHOOT) / distance
        across, down = (state.x - x) * stretch, (state.y - y) * stretch
        share = self._clear_share(x, y, across, down)
        return hunt._replace(lunge=(round(across * share), round(down * share)), hits_wall=share < 1)

    def _clear_share(self, x: int, y: int, across: float, down: float) -> float:
        """How much of a line a body can follow before it meets ground."""
        strides = int(max(abs(across), abs(down))) // _STRIDE + 1
        for stride in range(1, strides + 1):
            if (
                self._ground_at(x + round(across * stride / strides), y + round(down * stride / strides))
                & SOLID
            ):
                return (stride - 1) / strides
        return 1

    def _facing(self, state: State, hunt: _Hunt | None, act: str) -> int:
        if act == "watch":
            across = state.x - self.box_at(state).stance[0]
        elif hunt and state.tick - hunt.began < hunt.turns_back + _RETURN_TICKS:
            across = -hunt.lunge[0] if act == "swim" else hunt.lunge[0]
        else:
            across = self.heading(state)[0]
        return 1 if across > 0 else -1

    def _shown(self, pen: Pen, state: State) -> Offset:
        """Its middle in this frame."""
        (x, y), (x0, y0), (x1, y1) = self.box.center, self.shift(state, 1), self.shift(state)
        return round(x + x0 + (x1 - x0) * pen.blend), round(y + y0 + (y1 - y0) * pen.blend)

    def draw(self, pen: Pen, state: State) -> None:
        hunt = self._hunt(state)
        if hunt is None and not self._haunt.overlaps(pen.view):
            return
        (x, y), act = self._shown(pen, state), self._act(state) if hunt else "swim"
        if not self.present(state):
            age = self.age(state) or 0
            if age < _GAPE_TICKS:
                self.scale.pen(pen, x, y).draw(
                    "snapper_dazed", x, y + age, 0, MIDDLE, (1, -1), opacity=255 * (1 - age / _GAPE_TICKS)
                )
            return
        if hunt and act == "gape":  # bubbles mark the line that it will take
            for share in (0.3, 0.5, 0.7, 0.9):
                mark = x + round(hunt.lunge[0] * share), y + round(hunt.lunge[1] * share)
                pen.draw("snapper_mark", *mark, anchor=MIDDLE)
            x += pen.clock // 2 % 2
        facing, pen = self._facing(state, hunt, act), self.scale.pen(pen, x, y)
        pen.draw(f"snapper_{act}", x, y, pen.clock / (8 if act == "swim" else 4), MIDDLE, (facing, 1))
        if act == "watch":
            pen.draw("alarm", x, y - 12)

    def pose(self, pen: Pen, state: State) -> Pose | None:
        if not self.present(state):
            pose = super().pose(pen, state)
            return pose and pose._replace(shift=self.shift(state))
        (x, y), (home_x, home_y), act = self._shown(pen, state), self.box.center, self._act(state)
        shift, facing = (x - home_x, y - home_y), self._facing(state, self._hunt(state), act)
        if act in ("watch", "gape"):
            return Pose("warning", shift, facing, squash=(0.8, 1.2 + pen.clock // 3 % 2 / 8))
        if act == "dazed":
            return Pose("dazed", shift, facing, opacity=140)
        return Pose("attack" if act == "bite" else "walk", shift, facing)
