"""The camera: it leads the hero, and stays inside his room or the level. It moves once a tick."""

from collections.abc import Callable, Mapping
from math import dist
from typing import NamedTuple

from game.sim.state import Box, State
from game.ui.painter import HEIGHT, WIDTH

_LEAD = 56  # The view looks this many pixels ahead of a hero at full speed.
_BELOW_MIDDLE = 28  # He stands this many pixels below the middle of the view.
_SLACK = 64  # The view does not follow a jump until it is this many pixels high.
_THRESHOLD = 2  # He has left a room once he is this many pixels past its edge.
_PAN_TICKS = 24  # A pan from one room to the next takes this long.
# A long pan takes as long on screen, but time is slowed meanwhile, so that he cannot run into what is not yet shown.
_LONG_PAN = 200  # pixels
_SLOWED_PAN_TICKS = 6
_FOCUS_TICKS = 40  # A focus takes the view over, or gives it back, in this long.
_FOCUS_ACROSS, _FOCUS_DOWN = 170, 100  # A focus may pull the view this many pixels from the hero.


def _inside(center: float, low: int, high: int, span: int, align: float) -> float:
    """Keep a view of this span between two edges. If they are closer than that, `align` places them in it."""
    if high - low <= span:
        return low + span / 2 - (span - high + low) * align
    return min(max(center, low + span / 2), high - span / 2)


def _is_held_up(hero: State) -> bool:
    """Return whether the hero is at a height that he can keep, unlike that of a jump."""
    is_lifted = hero.medium is not None and hero.medium.flow_y < 0
    return hero.grounded or hero.climbing or hero.sliding or hero.swimming or is_lifted


class Limits(NamedTuple):
    """The boxes that the view keeps to."""

    level: Box
    rooms: tuple[Box, ...] = ()
    presence: Mapping[Box, Callable[[State], bool]] = {}  # A room that is listed here comes and goes.
    is_island: bool = False  # If so, `level` is one of the parts of a world that lie apart.

    def _exists(self, room: Box, hero: State) -> bool:
        return room not in self.presence or self.presence[room](hero)

    def around(self, hero: State, last: Box | None = None) -> Box:
        """Return the smallest room that holds the hero's middle, or else the level. `last` wins a tie."""
        x, y = hero.middle_x, hero.middle_y
        holding = [room for room in self.rooms if room.holds(x, y) and self._exists(room, hero)]
        if last and last in self.rooms and self._exists(last, hero):
            # He may jump out of its top, or fall out of its bottom, without the view going after him.
            is_passing = not (holding or hero.grounded or hero.climbing) and last.left <= x < last.right
            is_passing = is_passing and last.top - _SLACK < y < last.bottom + _SLACK
            if is_passing or last.grown(_THRESHOLD).holds(x, y):
                holding.insert(0, last)
        return min(holding, key=lambda room: room.width * room.height, default=self.level)


class FollowCamera:
    def __init__(self, limits: Limits, hero: State) -> None:
        self.limits = limits
        self._bounds = limits.around(hero)
        self._panning = 0  # This counts the ticks that are left of a pan.
        self._is_pan_long = False
        self._lead = 0.0
        self._followed_y = float(hero.y)
        self._had_dash = hero.can_dash
        self._focused = 0  # This counts up to _FOCUS_TICKS while there is a focus.
        self._pull = 0.0, 0.0  # This leads from the hero to the last focus.
        self.center = self.previous = self._clamped(hero.x, hero.y - _BELOW_MIDDLE)

    @property
    def pace(self) -> float:
        """The speed at which the game should run, as a share of the usual."""
        return _SLOWED_PAN_TICKS / _PAN_TICKS if self._panning and self._is_pan_long else 1

    def tick(self, hero: State, focus: tuple[float, float] | None = None) -> None:
        self.previous = x, y = self.center
        if hero.dying or hero.travelling:
            self._is_pan_long = False
            return
        if self.limits.rooms and (room := self.limits.around(hero, self._bounds)) != self._bounds:
            self._bounds = room
            self._is_pan_long = dist((x, y), self._clamped(x, y)) > _LONG_PAN
            self._panning = (_SLOWED_PAN_TICKS if self._is_pan_long else _PAN_TICKS) + 1
        self._panning = max(self._panning - 1, 0)
        if abs(hero.speed_x) > 60:
            self._lead += (_LEAD * (1 if hero.speed_x > 0 else -1) - self._lead) * 0.03
        # A refill is a foothold in the air, and the next of a chain must be in view.
        is_refilled = hero.can_dash and not self._had_dash
        self._had_dash = hero.can_dash
        if is_refilled or _is_held_up(hero):
            self._followed_y = hero.y
        self._followed_y = min(max(self._followed_y, hero.y), hero.y + _SLACK)
        falling = max(hero.y - y - _BELOW_MIDDLE, 0)  # A long fall shows more of what is below.
        goal = hero.x + self._lead, self._followed_y - _BELOW_MIDDLE + min(falling, 48)
        goal = self._clamped(*self._pulled_to(focus, hero, goal))
        # A pan eases out, and arrives exactly.
        across, down = (2 / (self._panning + 1),) * 2 if self._panning else (0.14, 0.1)
        self.center = x + (goal[0] - x) * across, y + (goal[1] - y) * down

    def _pulled_to(
        self, focus: tuple[float, float] | None, hero: State, goal: tuple[float, float]
    ) -> tuple[float, float]:
        self._focused = min(self._focused + 1, _FOCUS_TICKS) if focus else max(self._focused - 1, 0)
        if focus:
            across = min(max(focus[0] - hero.x, -_FOCUS_ACROSS), _FOCUS_ACROSS)
            self._pull = across, min(max(focus[1] - hero.y, -_FOCUS_DOWN), _FOCUS_DOWN)
        share, (x, y) = self._focused / _FOCUS_TICKS, goal
        return x + (hero.x + self._pull[0] - x) * share, y + (hero.y + self._pull[1] - y) * share

    def corner(self, blend: float, shake: tuple[int, int] = (0, 0)) -> tuple[int, int]:
        """Return the view's top left, this far from the last tick to the present one."""
        (x0, y0), (x1, y1) = self.previous, self.center
        x, y = x0 + (x1 - x0) * blend + shake[0], y0 + (y1 - y0) * blend + shake[1]
        if not self._panning:
            x, y = self._clamped(x, y)
        return round(x - WIDTH / 2), round(y - HEIGHT / 2)

    def _clamped(self, x: float, y: float) -> tuple[float, float]:
        left, top, right, bottom = self._bounds
        level = self.limits.level
        # Ground stands on the bottom of the screen, but a small place that lies apart is shown in the middle.
        is_inset = self.limits.is_island and level.width < WIDTH
        align = 1 if self._bounds.bottom >= level.bottom and not is_inset else 0.5
        return _inside(x, left, right, WIDTH, 0.5), _inside(y, top, bottom, HEIGHT, align)
