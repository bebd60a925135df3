"""The cage of stolen stars, and the stream in which they go home."""

from math import cos, sin

from game.anchors import MIDDLE
from game.kinds.base.effects import Burst, Effect
from game.kinds.base.glow import Glow
from game.kinds.base.opener import Switched
from game.kinds.base.pen import PART, Pen, is_near_view
from game.kinds.base.piece import Placement
from game.kinds.base.pose import AT_REST, Pose
from game.kinds.base.properties import Property
from game.kinds.base.registry import placed
from game.palette import GOLD
from game.sim.entity import Role
from game.sim.hero import launch
from game.sim.state import Box, Event, State

_RATTLE_TICKS = 130
_RATTLE_EVERY = 26
_SHAKE = 4  # pixels to either side
_FLARE_TICKS = 50  # of the burst
_LIFT = 200  # pixels a second
_BELOW = 128  # pixels under the cage at which the stream begins
_SPREAD = 330  # to either side, of the stars that have gone home
_CAGED, _FLYING, _HOME = 22, 48, 90  # stars; those at home are for each 360 pixels of the stream
_GOLDEN_ANGLE, _GOLDEN_SHARE = 2.39996, 0.61803  # multiples of either never bunch


@placed
class StarCage(Switched):
    name = "star_cage"
    meaning = (
        "Bursts for good when a boss or a switch that points at it is done. "
        "Its stars then stream upward from 128 pixels under it, and carry the hero with them."
    )
    properties = {
        "rise": Property("int", 320, "pixels of its chain, to the top of which he is carried", (0, 2048))
    }
    role = Role.GATE
    size = 112, 128
    icon = "star_cage_icon"
    poses = ("open",)
    glow = Glow(GOLD, 1.2, 0.1, size=480)
    can_be_timed = False
    survives_death = True
    effects = {
        "cage_rattle": Effect("crack", Burst("spark", 10, 160, 0.5, GOLD), shake=5),
        "cage_burst": Effect("star_cage", Burst("freed_star_small", 70, 420, 1.3), shake=36, stop=10),
    }

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        box = self.box
        self.stream = Box(box.left, box.top - placement.values["rise"], box.right, box.bottom + _BELOW)

    @property
    def extent(self) -> Box:
        return self.stream.grown(_SPREAD)

    def _open_for(self, state: State) -> int:
        """Ticks, which are negative until it bursts."""
        return (self.age(state) or 0) - _RATTLE_TICKS

    def bars(self, state: State) -> bool:
        return self.age(state) is None

    def solver_key(self, state: State) -> int | None:
        return (
            self._open_for(state) // _RATTLE_EVERY
            if not self.bars(state) and self._open_for(state) < 0
            else None
        )

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        open_for = self._open_for(state)
        if self.bars(state):
            if any(switch.is_reached(state) for switch in self.switches):
                self.trigger(state)
        elif open_for < 0:
            if open_for % _RATTLE_EVERY == 0:
                events.append(Event("cage_rattle", *self.box.center))
        elif open_for == 0:
            events.append(Event("cage_burst", *self.box.center))
        elif self.stream.meets(state.x, state.y) and not state.dashing:
            launch(state, _LIFT)
            state.can_dash = True

    def draw(self, pen: Pen, state: State) -> None:
        (x, y), open_for = self.box.center, self._open_for(state)
        size = (
            (self.box.right - self.box.left) / self.size[0],
            (self.box.bottom - self.box.top) / self.size[1],
        )
        for link in range(self.box.top, max(self.stream.top, pen.view.top), -PART):
            if link - PART < pen.view.bottom:
                pen.draw("star_cage_chain", x, link + 3)
        if open_for >= 0:
            pen.draw("star_cage_cap", x, y, None, MIDDLE, size)
            if open_for < _FLARE_TICKS:
                drop, opacity = open_for * open_for // 9, 255 * min(4 - 4 * open_for / _FLARE_TICKS, 1)
                pen.draw("star_cage_floor", x, y + drop, None, MIDDLE, size, opacity=opacity)
            self._draw_freed(pen, open_for)
            return
        if not is_near_view(pen, x, y, max(self.box.right - x, self.box.bottom - y) + _SHAKE):
            return
        frenzy = 1 + open_for / _RATTLE_TICKS
        x += round(_SHAKE * frenzy * sin(pen.clock * 1.3))
        pen.draw("star_cage_back", x, y, None, MIDDLE, size)
        for star in range(_CAGED):
            angle = (
                star * _GOLDEN_ANGLE
                + pen.clock / (50 + star * 3) * (1 if star % 2 else -1)
                + frenzy * frenzy * 24
            )
            across, down = cos(angle) * (16 + star * 7 % 20), star * 3 - 22 + 4 * sin(angle * 2)
            _draw_star(pen, star, x + across * size[0], y + down * size[1])
        pen.draw("star_cage_front", x, y, None, MIDDLE, size)

    def pose(self, pen: Pen, state: State) -> Pose | None:
        if (open_for := self._open_for(state)) < 0:
            return AT_REST
        self._draw_freed(pen, open_for)
        return Pose("open", opacity=90)

    def _draw_freed(self, pen: Pen, open_for: int) -> None:
        left, top, right, bottom = self.stream
        (x, y), view, height = self.box.center, pen.view, bottom - top
        # They fly out to their places in the sky, the nearest first.
        for star in range(_HOME * height // 360):
            home_x, home_y = (
                x + (star * _GOLDEN_SHARE % 1 * 2 - 1) * _SPREAD,
                y + 40 - star * 4 - star * star % 37,
            )
            flight = _FLARE_TICKS + star
            left_to_go = (1 - open_for / flight) ** 3 if open_for < flight else 0
            at_y = home_y + (y - home_y) * left_to_go
            if view.top < at_y < view.bottom:
                name = "freed_star_small" if star % 2 == 0 or left_to_go else "freed_star_far"
                at_x = round(home_x + (x - home_x) * left_to_go)
                pen.draw(name, at_x, round(at_y), pen.clock / 14 + star * 1.7, MIDDLE)
        # Two ribbons of them wind up the stream, which grows both ways from the cage.
        count = _FLYING * height // 360
        for star in range(count):
            up = (star * height / count + pen.clock * 2.2) % height
            if view.top - 8 < bottom - up < view.bottom + 8 and abs(bottom - up - y) < open_for * 8:
                across = sin(up / 46 + pen.clock / 40) * (right - left) * (0.5 - star % 5 * 0.03)
                opacity = min(up, height - up, 32) * 255 / 32
                _draw_star(pen, star, x + across * (1 if star % 2 else -1), bottom - up, opacity)


def _draw_star(pen: Pen, star: int, x: float, y: float, opacity: float = 255) -> None:
    name = "freed_star" if star % 3 == 0 else "freed_star_small"
    pen.draw(name, round(x), round(y), pen.clock / 8 + star, MIDDLE, opacity=opacity)
