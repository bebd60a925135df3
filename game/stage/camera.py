"""The camera: it leads the hero, and stays inside his room or the level. It moves once a tick."""

from typing import NamedTuple

from game.sim import tuning
from game.sim.state import Box, State
from game.ui.painter import HEIGHT, WIDTH

_LEAD = 56  # pixels ahead of a hero at full speed
_BELOW_MIDDLE = 28  # where he stands
_SLACK = 64  # of a jump, before the camera follows it
_PAN_TICKS = 24  # from one room to the next


def _inside(center: float, low: int, high: int, span: int, rest: float) -> float:
    """`rest` places a level smaller than the view: 0.5 in the middle, 1 at the far edge."""
    if high - low <= span:
        return low + span / 2 - (span - high + low) * rest
    return min(max(center, low + span / 2), high - span / 2)


class Limits(NamedTuple):
    level: Box
    rooms: tuple[Box, ...] = ()

    def around(self, hero: State, last: Box | None = None) -> Box:
        """The smallest room that holds his middle. He has left a room only once he is clear of it."""
        x, y = hero.x + tuning.WIDTH // 2, hero.y + tuning.HEIGHT // 2
        holding = [it for it in self.rooms if it.left <= x < it.right and it.top <= y < it.bottom]
        if last in self.rooms and last is not None and (last.meets(hero.x, hero.y) or self._is_past(last, hero)):
            holding.insert(0, last)
        return min(holding, key=lambda it: (it.right - it.left) * (it.bottom - it.top), default=self.level)

    def _is_past(self, room: Box, hero: State) -> bool:
        """Whether he has only jumped out of its top or fallen out of its bottom, into no other room."""
        is_in_line = room.left < hero.x + tuning.WIDTH and hero.x < room.right
        is_elsewhere = any(it.meets(hero.x, hero.y) for it in self.rooms)
        return is_in_line and not hero.grounded and not hero.climbing and not is_elsewhere


class FollowCamera:
    def __init__(self, limits: Limits, hero: State) -> None:
        self.limits = limits
        self._bounds = limits.around(hero)
        self._panning = 0  # ticks left
        self._lead, self._level = 0.0, float(hero.y)
        self.center = self.previous = self._clamped(hero.x, hero.y - _BELOW_MIDDLE)

    def tick(self, hero: State) -> None:
        self.previous = x, y = self.center
        if hero.dying:
            return
        if self.limits.rooms and (room := self.limits.around(hero, self._bounds)) != self._bounds:
            self._bounds, self._panning = room, _PAN_TICKS + 1
        self._panning = max(self._panning - 1, 0)
        if abs(hero.speed_x) > 60:
            self._lead += (_LEAD * (1 if hero.speed_x > 0 else -1) - self._lead) * 0.03
        if hero.grounded or hero.climbing or hero.sliding:
            self._level = hero.y
        self._level = min(max(self._level, hero.y), hero.y + _SLACK)
        falling = max(hero.y - y - _BELOW_MIDDLE, 0)  # show more below during a long fall
        goal = self._clamped(hero.x + self._lead, self._level - _BELOW_MIDDLE + min(falling, 48))
        # A pan eases out, and arrives exactly.
        across, down = (2 / (self._panning + 1),) * 2 if self._panning else (0.14, 0.1)
        self.center = x + (goal[0] - x) * across, y + (goal[1] - y) * down

    def corner(self, blend: float, shake: tuple[int, int] = (0, 0)) -> tuple[int, int]:
        """The view's top left, this far from the last tick to the present one."""
        (x0, y0), (x1, y1) = self.previous, self.center
        x, y = x0 + (x1 - x0) * blend + shake[0], y0 + (y1 - y0) * blend + shake[1]
        if not self._panning:
            x, y = self._clamped(x, y)
        return round(x - WIDTH / 2), round(y - HEIGHT / 2)

    def _clamped(self, x: float, y: float) -> tuple[float, float]:
        left, top, right, bottom = self._bounds
        rest = 1 if self._bounds.bottom >= self.limits.level.bottom else 0.5
        return _inside(x, left, right, WIDTH, 0.5), _inside(y, top, bottom, HEIGHT, rest)
