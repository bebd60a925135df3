"""The charger: a horned beetle that runs at the hero."""

from collections.abc import Hashable
from typing import NamedTuple

from game.kinds.base.beetle import (
    BEETLE_EFFECTS,
    BELLY_BOUNCE,
    Lane,
    Place,
    draw_stars,
    meet_shell,
    middle_of,
)
from game.kinds.base.effects import Burst, Effect
from game.kinds.base.enemy import SQUASH_TICKS, Enemy, bounce, comes_down_on
from game.kinds.base.pen import Pen
from game.kinds.base.piece import Placement, standing_in
from game.kinds.base.pose import Pose
from game.kinds.base.properties import Property, speed
from game.kinds.base.registry import placed
from game.sim import tuning
from game.sim.state import Box, Event, State
from game.sim.tracks import Offset

_TELL_TICKS = 40
_SKID_TICKS = 16  # in which it covers what it would run in half as many
_REST_TICKS = 30
_STUN_TICKS = 180
_STIR_TICKS = 40  # the last of those, in which it rocks to get up
_TUMBLE_TICKS, _TUMBLE_HEIGHT = 16, 12
_OVERSHOOT = 112  # pixels past where it saw him
_SEES_ABOVE, _SEES_BELOW = 40, 24  # how far his feet may be from its own
_SQUASHES = {"alert": (0.8, 1.3), "stunned": (1.2, 0.6)}  # of a designer's picture that lacks those poses


class Charge(NamedTuple):
    """All of one, from the tell to the rest after it, so that it plays out even if the hero leaves."""

    began: int  # a tick
    start: int
    end: int
    way: int
    running: int  # ticks
    crashes: bool


@placed
class Charger(Enemy):
    name = "charger"
    meaning = (
        "Sees the hero, paws the ground and charges. He glances off its shell, but a wall throws it on its back, "
        "and a stomp on its belly ends it and throws him six tiles up. It skids to a stop at an edge."
    )
    properties = {
        "speed": speed(210.0, least=60),
        "sight": Property("float", 144.0, "pixels to either side within which it sees him", (16, 288)),
        "range": Property("float", 320.0, "pixels from its start beyond which it never runs", (16, 1024)),
        "facing": Property("string", "left", "the way it looks at first", choices=("left", "right")),
    }
    size = 24, 16
    icon = "charger_idle_0"
    poses = "idle", "alert", "run", "skid", "stunned", "death"
    effects = {
        **Enemy.effects,
        **BEETLE_EFFECTS,
        "bump": Effect("bump", Burst("chip", 8, 90, 0.4, gravity=400, lift=60), shake=4),
    }

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        left, top, right, bottom = placement.box
        self._body = (
            max((right - left) * 3 // 8, 2) * 2,
            max((bottom - top) * 3 // 4, 4),
        )  # a graze is forgiven
        self._scale = max(round((right - left) / self.size[0] * 2) / 2, 0.5)
        self.box = standing_in(placement.box, *self._body)
        self._post, reach = self.box.center[0], round(placement.values["range"])
        self._lane = Lane(placement.floors, self.box, self._post - reach, self._post + reach)
        self._stride: float = placement.values["speed"] * tuning.DT
        self._sight = round(placement.values["sight"])
        self._facing = 1 if placement.values["facing"] == "right" else -1
        floors = [self._lane.floor(x) for x in range(self._lane.left, self._lane.right + 1)]
        beside = self._sight + self._body[0]
        above = _SEES_ABOVE + self._body[1]
        self._extent = Box(
            self._lane.left - beside, min(floors) - above, self._lane.right + beside, max(floors)
        )

    @property
    def extent(self) -> Box:
        return self._extent

    def _stage(self, state: State) -> tuple[str, int]:
        """One of its poses, and the ticks for which it has been in it."""
        charge: Charge | None = state.memory.get(self.index)
        if charge is None:
            return "idle", _REST_TICKS
        age = state.tick - charge.began
        ending = ("stunned", _STUN_TICKS) if charge.crashes else ("skid", _SKID_TICKS)
        for name, ticks in (("alert", _TELL_TICKS), ("run", charge.running), ending):
            if age < ticks:
                return name, age
            age -= ticks
        return "idle", age

    def _place(self, state: State, ticks_ago: float = 0) -> Place:
        x = self._post
        if charge := state.memory.get(self.index):
            age = state.triggered_at.get(self.index, state.tick) - ticks_ago - charge.began - _TELL_TICKS
            if charge.crashes:
                share = min(max(age / charge.running, 0), 1)
            else:
                slowing = min(max(age - charge.running, 0), _SKID_TICKS)
                covered = min(max(age, 0), charge.running) + slowing - slowing * slowing / (2 * _SKID_TICKS)
                share = covered / (charge.running + _SKID_TICKS / 2)
            x = charge.start + round((charge.end - charge.start) * share)
        return Place(x, self._lane.floor(x))

    def box_at(self, state: State, ticks_ago: int = 0) -> Box:
        return self._place(state, ticks_ago).box(*self._body)

    def shift(self, state: State) -> Offset:
        x, y = self._place(state)
        return x - self._post, y - self.box.bottom

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        if not self.present(state):
            return
        (stage, age), place = self._stage(state), self._place(state)
        if stage == "idle" and age >= _REST_TICKS:
            self._look(state, place, events)
        elif stage in ("stunned", "skid") and not age:
            events.append(Event("bump" if stage == "stunned" else "skid", *place))
        if not place.box(*self._body).meets(state.x, state.y):
            return
        top = self.box_at(state, 1).top
        if stage != "stunned":
            meet_shell(state, last_y, top, events)
        elif state.speed_y > 0 and comes_down_on(state, last_y, top):
            bounce(state, BELLY_BOUNCE)
            self.trigger(state)
            events.append(Event("stomp", *place))

    def _look(self, state: State, place: Place, events: list[Event]) -> None:
        away, below = middle_of(state) - place.x, state.y + tuning.HEIGHT - place.y
        way, lane = 1 if away > 0 else -1, self._lane
        if abs(away) > self._sight or not -_SEES_ABOVE <= below <= _SEES_BELOW or place.x == lane.end(way):
            return
        end = lane.within(middle_of(state) + way * _OVERSHOOT)
        crashes = end == lane.end(way) and way in lane.walls
        running = round(abs(end - place.x) / self._stride) - (0 if crashes else _SKID_TICKS // 2)
        self.note(state, Charge(state.tick, place.x, end, way, max(running, 1), crashes))
        events.append(Event("notice", *place))

    def solver_key(self, state: State) -> Hashable:
        stage, age = self._stage(state)
        return None if stage == "idle" or not self.present(state) else (stage, age // 16)

    def _way(self, state: State) -> int:
        charge: Charge | None = state.memory.get(self.index)
        return charge.way if charge else self._facing

    def draw(self, pen: Pen, state: State) -> None:
        (stage, age), way, size = self._stage(state), self._way(state), self._scale
        x, y = self._place(state, 1 - pen.blend)
        if (gone := self.age(state)) is not None:
            if gone < SQUASH_TICKS:
                opacity = 255 * (1 - gone / SQUASH_TICKS)
                pen.draw("charger_stunned", x, y, 0, scale=(1.4 * way * size, 0.4 * size), opacity=opacity)
            return
        top = y - self.size[1] * size
        if stage == "stunned":
            share = min(age / _TUMBLE_TICKS, 1)
            y -= round(4 * _TUMBLE_HEIGHT * share * (1 - share))
            if age < _STUN_TICKS - _STIR_TICKS:
                draw_stars(pen, x, top - 3, 9)
            else:
                x += pen.clock // 3 % 2 * 2 - 1
        elif stage == "alert":
            pen.draw("alarm", x, top - min(age, 4))
        if stage in ("alert", "run", "skid"):
            behind = way * size * (-12 if stage == "skid" else 12)
            pen.draw("puff", x - behind - way * (age % 12), y, age % 12 / 3)
        pen.draw(
            f"charger_{stage}", x, y, pen.clock / (24 if stage == "idle" else 4), scale=(way * size, size)
        )

    def pose(self, pen: Pen, state: State) -> Pose | None:
        (stage, _), way, (x, y) = self._stage(state), self._way(state), self._place(state, 1 - pen.blend)
        shift = x - self._post, y - self.box.bottom
        if (gone := self.age(state)) is None:
            return Pose(stage, shift, way, squash=_SQUASHES.get(stage, (1, 1)))
        fading = Pose("death", shift, way, gone, 255 * (1 - gone / SQUASH_TICKS), (1.4, 0.4))
        return fading if gone < SQUASH_TICKS else None
