"""Icicles that fall when the hero comes near."""

from collections.abc import Hashable

from game.anchors import MIDDLE
from game.kinds.base.effects import Burst, Effect
from game.kinds.base.glow import Glow
from game.kinds.base.pen import Pen
from game.kinds.base.piece import Piece, Placement
from game.kinds.base.pose import Pose
from game.kinds.base.properties import Property
from game.kinds.base.registry import placed
from game.sim import tuning
from game.sim.hero import hurt
from game.sim.mover import Space
from game.sim.state import Box, Event, State

_SHIVER_TICKS = 32
_PULL = tuning.GRAVITY * tuning.DT * tuning.DT / 2  # pixels fallen in the first tick
_FASTEST = 9  # pixels a tick
_LONGEST_FALL = 640  # pixels
_SIGHT = 176  # pixels below its point at which it still notices him, so that he has it in view
_DRIVEN_IN = 8  # pixels, of one that sticks
_LARGE = 24  # pixels wide, from which it has the larger picture
_LARGE_SIZE = 32, 64
_DRIPS, _DRIP_TICKS = 4, 16
_TOP = 0.5, 1.0
_ICE = 190, 236, 255
_SHARDS = Burst("chip", 12, 110, 0.5, _ICE, gravity=600, lift=90)


@placed
class Icicle(Piece):
    name = "icicle"
    meaning = (
        "Shivers for half a second when the hero comes near below it, then falls. It kills until it lands, "
        "and is back when he dies. Resize it freely."
    )
    properties = {
        "notice": Property("float", 48.0, "pixels to either side at which he sets it off", (0, 280)),
        "sticks": Property("bool", False, "it stands where it lands, as a ledge, and does not shatter"),
    }
    size = 16, 32
    icon = "icicle"
    mount = "box"
    poses = "shiver", "fall", "stuck"
    glow = Glow(_ICE, 0.9, size=72)
    effects = {
        "icicle_cracks": Effect("icicle_cracks", _SHARDS._replace(amount=4, speed=40, lift=0)),
        "icicle_shatters": Effect("icicle_shatters", _SHARDS),
        "icicle_sticks": Effect("icicle_sticks", _SHARDS._replace(amount=8), shake=8),
    }

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        left, top, right, bottom = self.box
        x, notice = self.box.center[0], round(placement.values["notice"])
        room = self._room_below(placement)
        self.sticks: bool = placement.values["sticks"] and room < _LONGEST_FALL
        self._drops = self._fall(room + _DRIVEN_IN * self.sticks)
        self._landing = len(self._drops) - 1  # its age then
        self._watched = Box(x - notice, top, x + notice + 1, bottom + min(room + tuning.HEIGHT, _SIGHT))
        graze = (right - left) // 3
        self._point = Box(left + graze, top, right - graze, bottom - (bottom - top) // 8)

    def _room_below(self, placement: Placement) -> int:
        """Pixels from its point down to anything solid."""
        x, y = self.box.stance
        space = placement.floors.space(x)
        # The body that probes for it starts below whatever it hangs from.
        first = max(self.box.top - y, 0)
        return next((it for it in range(first, _LONGEST_FALL) if space.blocked(x, y + it + 1)), _LONGEST_FALL)

    @staticmethod
    def _fall(depth: int) -> list[int]:
        """How far it has dropped at each age."""
        drops, ticks = [0] * (_SHIVER_TICKS + 1), 0
        while drops[-1] < depth:
            ticks += 1
            drops.append(min(round(_PULL * ticks * ticks), drops[-1] + _FASTEST, depth))
        return drops

    @property
    def extent(self) -> Box:
        # He may be well past it by the time that it lands, and should still hear that.
        aside = self._watched.right - self.box.center[0] + _SIGHT
        left, top, right, bottom = self.box
        return Box(left - aside, top, right + aside, bottom + self._drops[-1] + tuning.HEIGHT)

    def box_at(self, state: State) -> Box:
        return self.box.moved(0, self._drops[min(self.age(state) or 0, self._landing)])

    def present(self, state: State) -> bool:
        return self.sticks or (self.age(state) or 0) < self._landing

    def prepare(self, state: State, space: Space, events: list[Event]) -> None:
        if self.sticks and (self.age(state) or 0) >= self._landing:
            space.ledges.append(self.box_at(state))

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        age = self.age(state)
        if age is None:
            age = 0
            if self._watched.meets(state.x, state.y):
                self.trigger(state)
                events.append(Event("icicle_cracks", self.box.center[0], self.box.top))
        if age < self._landing:
            if self._point.meets(state.x, state.y - self._drops[age]):
                hurt(state, events)
        elif age == self._landing:
            event = "icicle_sticks" if self.sticks else "icicle_shatters"
            events.append(Event(event, self.box.center[0], self.box.bottom + self._drops[-1] - _DRIVEN_IN))

    def solver_key(self, state: State) -> Hashable:
        age = self.age(state)
        return None if age is None or age >= self._landing else age >> 4

    def _shown(self, pen: Pen, state: State) -> tuple[str, int, int]:
        """What it is doing, and how far it is from where it hung."""
        age = self.age(state)
        if age is None:
            return "", 0, 0
        if age > self._landing:
            return "stuck", 0, self._drops[-1]
        if age <= _SHIVER_TICKS:
            return "shiver", (0, 1, 0, -1)[age % 4] * (1 + 2 * age // _SHIVER_TICKS), 0
        before, now = self._drops[age - 1 : age + 1]
        return "fall", 0, round(before + (now - before) * pen.blend)

    def draw(self, pen: Pen, state: State) -> None:
        if not self.present(state):
            return
        doing, aside, drop = self._shown(pen, state)
        left, top, right, bottom = self.box
        x, is_large = self.box.center[0], right - left >= _LARGE
        name, (width, height) = ("icicle_large", _LARGE_SIZE) if is_large else ("icicle", self.size)
        name += "_stuck" if doing == "stuck" else ""
        pen.draw(
            name, x + aside, top + drop, anchor=_TOP, scale=((right - left) / width, (bottom - top) / height)
        )
        if doing == "shiver":  # grit trickles down the line that it will take
            for number in range(_DRIPS):
                share = (pen.clock / _DRIP_TICKS + number) / _DRIPS % 1
                pen.draw(
                    "chip", x + number % 3 - 1, bottom + share * self._drops[-1], anchor=MIDDLE, color=_ICE
                )

    def pose(self, pen: Pen, state: State) -> Pose | None:
        doing, aside, drop = self._shown(pen, state)
        return Pose(doing, (aside, drop)) if self.present(state) else None
