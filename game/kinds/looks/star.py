"""The look of the fallen star: it streaks down like a comet, bounces, and lies dazed in its own light."""

from math import cos, pi, sin, tau

from game.anchors import MIDDLE
from game.kinds.looks.logic import AbilityLook
from game.kinds.looks.pen import Pen
from game.kinds.looks.pose import Pose
from game.kinds.rules.pickups import FALL_TICKS, FallenStar
from game.palette import GOLD, WHITE
from game.sim.state import State

_SKY = -400, -240  # Its fall begins this far from where it lands, which is above the view.
_OUT_OF_SIGHT = 0, -4096
_BOUNCES = (22, 26), (12, 8)  # Each lasts this many ticks, and is this many pixels high.
_TAIL_TICKS, _TAIL_DISCS = 13, 26
# The tail is three streaks, one inside another. Each has a colour, a width and a share of the length.
_STREAKS = ((245, 128, 60), 1.25, 1), (GOLD, 0.9, 0.75), (WHITE, 0.55, 0.45)
_GLITTER_TICKS = 44  # What it sheds on the way hangs in the air this long.
_SHOCK_TICKS = 16


def _shift_at(age: float) -> tuple[int, int]:
    """Return how far the star is from its place, this many ticks after it began to fall."""
    if age < FALL_TICKS:
        share = age / FALL_TICKS
        return round(_SKY[0] * (1 - share)), round(_SKY[1] * (1 - 0.45 * share - 0.55 * share**2))
    age -= FALL_TICKS
    for ticks, height in _BOUNCES:
        if age < ticks:
            return 0, -round(height * sin(pi * age / ticks))
        age -= ticks
    return 0, 0


def draw_shock(pen: Pen, x: float, y: float, age: float) -> None:
    """Draw a ring of starlight that began to spread this many ticks ago."""
    if 0 <= age < _SHOCK_TICKS:
        pen.draw("starlight/shock", x, y, 4 * age / _SHOCK_TICKS, MIDDLE)


class FallenStarLook(AbilityLook):
    entity: FallenStar

    @property
    def frames(self) -> str:
        return "little_star/idle"

    def _age(self, pen: Pen, state: State) -> float | None:
        """Return the ticks since it began to fall, or None if it is still in the sky or has been taken."""
        age = self.entity.falling_for(state)
        return None if age is None or not self.entity.present(state) else max(age - pen.ticks_ago, 0)

    def pose(self, pen: Pen, state: State) -> Pose | None:
        if (age := self._age(pen, state)) is None:
            return None
        return Pose("fall" if age < FALL_TICKS else "dazed", _shift_at(age))

    def light_shift(self, state: State) -> tuple[int, int]:
        age = self.entity.falling_for(state)
        return _OUT_OF_SIGHT if age is None else _shift_at(age)

    def draw_behind(self, pen: Pen, state: State) -> None:
        x, y = self.entity.box.center
        if (taken_for := self.entity.age(state)) is not None:
            draw_shock(pen, x, y, taken_for)
        if (age := self._age(pen, state)) is None:
            return
        if age < FALL_TICKS + _GLITTER_TICKS:
            self._draw_glitter(pen, age)
        if age < FALL_TICKS + _TAIL_TICKS:
            self._draw_tail(pen, age)
        across, down = _shift_at(age)
        # The light flares as it lands, and then breathes.
        flare = max(1 - (age - FALL_TICKS) / 30, 0) if age >= FALL_TICKS and not pen.calm else 0
        size = 1 + 2 * flare**2 + 0.1 * sin(pen.clock / 14)
        pen.draw("starlight/rays", x + across, y + down, pen.clock / 5, MIDDLE, (size, size))
        pen.draw("starlight/halo", x + across, y + down, None, MIDDLE, (size, size))
        draw_shock(pen, x, y, age - FALL_TICKS)

    def _draw_tail(self, pen: Pen, age: float) -> None:
        x, y = self.entity.box.center
        for color, width, length in _STREAKS:
            for disc in range(_TAIL_DISCS):
                behind = disc / _TAIL_DISCS
                if 0 <= (then := age - behind * length * _TAIL_TICKS) < FALL_TICKS:
                    (across, down), size = _shift_at(then), width * (1 - 0.8 * behind)
                    pen.draw("starlight/disc", x + across, y + down, None, MIDDLE, (size, size), color)

    def _draw_glitter(self, pen: Pen, age: float) -> None:
        x, y = self.entity.box.center
        for shed in range(0, FALL_TICKS, 2):
            if 0 < (since := age - shed) < _GLITTER_TICKS:
                across, down = _shift_at(shed)
                down += round(since * (shed * 7 % 11 - 3) / 10)
                name = "freed_star_small" if shed % 6 == 0 else "freed_star_far"
                opacity = 255 * min(3 - 3 * since / _GLITTER_TICKS, 1)
                pen.draw(name, x + across, y + down, since / 5 + shed, MIDDLE, opacity=opacity)

    def draw_body(self, pen: Pen, state: State, pose: Pose) -> None:
        x, y = self.position(pose)
        if pose.shift != (0, 0):
            pen.draw("little_star/spin", x, y, pen.clock / 2, MIDDLE)
            return
        pen.draw("little_star/dazed", x, y, 0, MIDDLE)
        for twinkle in range(3):
            angle = pen.clock / 12 + twinkle * tau / 3
            place = x + round(10 * cos(angle)), y - 12 + round(3 * sin(angle))
            pen.draw("freed_star_far", *place, pen.clock / 8 + twinkle, MIDDLE)
