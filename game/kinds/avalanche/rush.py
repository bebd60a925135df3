"""A wall of snow that chases the hero down a piste."""

from collections.abc import Hashable
from typing import NamedTuple

from game.kinds.avalanche.billows import BODY, BROW, draw_billows, share_of_height
from game.kinds.avalanche.culprit import draw_flying, draw_perched
from game.kinds.avalanche.piste import PISTE, Piste
from game.kinds.base.effects import Burst, Effect
from game.kinds.base.pen import Pen, is_near_view
from game.kinds.base.piece import OVER_HERO, Piece, Placement
from game.kinds.base.pose import AT_REST, Pose
from game.kinds.base.properties import Property, speed
from game.kinds.base.registry import placed
from game.sim import tuning
from game.sim.hero import hurt
from game.sim.state import Box, Event, State

_WARNING_TICKS = 54  # for which the heap trembles
_ROAR_TICKS = 24  # from one to the next
_GATHERING = 0.07  # pixels a tick, by which its pace may rise in a tick
_SLACKENING = 0.2  # and fall
_LEASH = 150  # pixels of lead, beyond which it hurries so as to stay in view
_HURRY = 0.04  # pixels a tick, for each pixel more
_ABOVE, _BELOW = 240, 96  # pixels from the piste within which the hero is on it
_VIEW_AHEAD, _VIEW_UP = 190, 56  # of the view's middle from its foot
_VIEW_BACK, _HANDOVER = 40, 400  # from a hero who is shoved past its end; pixels over which it gets there
_SPRAY = Burst("puff", 7, 110, 0.6, gravity=200, lift=110)


class Rush(NamedTuple):
    """How it is moving. It is noted again only when its pace changes."""

    woke: int  # a tick
    tick: int
    reach: float = 0  # of its foot along the piste, at that tick
    pace: float = 0  # pixels a tick
    last_pace: float = 0  # up to that tick

    def reach_at(self, tick: float) -> float:
        return self.reach + (self.pace if tick >= self.tick else self.last_pace) * (tick - self.tick)


class Shove(NamedTuple):
    """The stretch of its piste over which it drives something before it."""

    start: float
    end: float
    pace: float


@placed
class Avalanche(Piece):
    name = "avalanche"
    meaning = (
        "A heap of snow that breaks loose once the hero is past it, and rolls along its path, through anything. "
        "It kills, hurries to stay in view, shoves sledges, and starts over when he dies."
    )
    properties = {
        "path": PISTE,
        "speed": speed(140.0, least=30),
        "notice": Property("float", 128.0, "pixels along its path at which he sets it off", (48, 280)),
        "height": Property("float", 160.0, "pixels, at its full size", (64, 240)),
        "magpie": Property(
            "string",
            "none",
            "whether the Magpie kicks it loose, and what he does then",
            choices=("none", "leaves", "follows"),
        ),
    }
    size = 112, 48
    icon = "avalanche_heap"
    depth = OVER_HERO
    poses = ("rush",)
    effects = {
        "snow_cracks": Effect("snow_cracks", _SPRAY._replace(amount=14), shake=12),
        "snow_roars": Effect("snow_roars", _SPRAY, shake=4),
    }

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.piste = Piste(placement, self.name)
        self.pace: float = placement.values["speed"] * tuning.DT
        self.notice: float = placement.values["notice"]
        self.height: float = placement.values["height"]
        self.magpie: str = placement.values["magpie"]
        self.shoves: list[Shove] = []
        self._extent = self.piste.extent.grown(_ABOVE + BROW)
        if 0 < self.piste.length <= self.notice:
            placement.report(
                "wrong-type", "its path ends before its notice", "Lengthen the path, or lower notice."
            )

    @property
    def extent(self) -> Box:
        return self._extent

    def take_on(self, shove: Shove, extent: Box) -> None:
        """What it shoves may run on beyond its own end."""
        self.shoves.append(shove)
        lefts, tops, rights, bottoms = zip(self._extent, extent, strict=True)
        self._extent = Box(min(lefts), min(tops), max(rights), max(bottoms))

    def reach(self, state: State, ticks_ago: float = 0) -> float:
        """Of its foot along the piste. It goes on growing while the snow pours off the end."""
        rush = state.memory.get(self.index)
        return max(rush.reach_at(state.tick - ticks_ago), 0) if rush else 0

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        distance = self.piste.distance_of(state.x + tuning.WIDTH // 2)
        rise = self.piste.y_at(distance) - state.y - tuning.HEIGHT
        is_on_piste = 0 <= distance <= self.piste.length and -_BELOW < rise < _ABOVE
        rush: Rush | None = state.memory.get(self.index)
        if rush is None:
            if is_on_piste and distance >= self.notice:
                self.note(state, Rush(state.tick, state.tick))
                events.append(Event("snow_cracks", *self.box.center))
            return
        if state.tick - rush.woke < _WARNING_TICKS:
            return
        reach = rush.reach_at(state.tick)
        pace = self._next_pace(rush.pace, reach, distance - reach if is_on_piste else 0)
        if pace != rush.pace:
            self.note(state, Rush(rush.woke, state.tick, reach, pace, rush.pace))
        if (state.tick - rush.woke - _WARNING_TICKS) % _ROAR_TICKS == 0 and reach < self.piste.length:
            events.append(Event("snow_roars", round(self.piste.x_at(reach)), round(self.piste.y_at(reach))))
        if is_on_piste and self._buries(reach, reach - distance, rise):
            hurt(state, events)

    def _next_pace(self, pace: float, reach: float, lead: float) -> float:
        wanted = self.pace + max(lead - _LEASH, 0) * _HURRY
        for shove in self.shoves:
            if reach - pace < shove.end <= reach:
                return 0  # the wreck checks it, which gives him a start
            if shove.start <= reach < shove.end:
                wanted = shove.pace
        return min(max(wanted, pace - _SLACKENING), pace + _GATHERING)

    def _buries(self, reach: float, behind: float, rise: float) -> bool:
        return 0 < behind < BODY and rise < self.height * share_of_height(reach, behind)

    def solver_key(self, state: State) -> Hashable:
        rush = state.memory.get(self.index)
        if rush is None or (reach := rush.reach_at(state.tick)) > self._last_stop():
            return None
        return min(state.tick - rush.woke, _WARNING_TICKS + _ROAR_TICKS) // _ROAR_TICKS, int(reach) >> 5

    def _last_stop(self) -> float:
        return max([self.piste.length, *(it.end for it in self.shoves)])

    def focus(self, state: State) -> tuple[float, float] | None:
        if self.index not in state.memory or (reach := self.reach(state)) >= self._last_stop():
            return None
        ahead = reach + _VIEW_AHEAD
        # Past its end the piste says nothing of the ground, so the view falls back to look down past the hero.
        overshoot = min(ahead + BROW, self._last_stop()) - self.piste.length
        beyond = min(max(overshoot, 0) / _HANDOVER, 1)
        x, y = self.piste.x_at(ahead), self.piste.y_at(min(ahead, self.piste.length - BROW)) - _VIEW_UP
        return x + (state.x - self.piste.way * _VIEW_BACK - x) * beyond, y + (state.y + _VIEW_UP - y) * beyond

    def draw(self, pen: Pen, state: State) -> None:
        rush, reach = state.memory.get(self.index), self.reach(state, 1 - pen.blend)
        if reach < BROW and is_near_view(pen, self.piste.x, self.box.bottom):
            tremble = pen.clock // 2 % 3 - 1 if rush else 0
            scale = self.piste.way, 1 - reach / BROW
            pen.draw(self.icon, self.piste.x + tremble, self.box.bottom, scale=scale)
        if reach:
            draw_billows(pen, self.piste, reach, self.height)
        if self.magpie != "none":
            self._draw_magpie(pen, state.tick - rush.woke - 1 + pen.blend if rush else None, reach)

    def _draw_magpie(self, pen: Pen, age: float | None, reach: float) -> None:
        if age is None:
            draw_perched(pen, self.piste, "perch")
        elif age < _WARNING_TICKS:
            draw_perched(pen, self.piste, "laugh" if age < _WARNING_TICKS * 2 / 3 else "rear")
        else:
            draw_flying(pen, self.piste, reach, self.height, age - _WARNING_TICKS, self.magpie == "follows")

    def pose(self, pen: Pen, state: State) -> Pose | None:
        reach = self.reach(state, 1 - pen.blend)
        if not reach:
            return AT_REST._replace(facing=self.piste.way)
        shift = round(self.piste.way * reach), round(self.piste.y_at(reach)) - self.box.bottom
        return Pose("rush", shift, self.piste.way) if reach < self.piste.length else None
