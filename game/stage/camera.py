"""The camera: it leads the hero, and stays inside the level. It moves once a tick."""

from game.sim.state import Box, State
from game.ui.painter import HEIGHT, WIDTH

_LEAD = 56  # pixels ahead of a hero at full speed
_BELOW_MIDDLE = 28  # where he stands
_SLACK = 64  # of a jump, before the camera follows it


def _inside(center: float, low: int, high: int, span: int, rest: float) -> float:
    """`rest` places a level smaller than the view: 0.5 in the middle, 1 at the far edge."""
    if high - low <= span:
        return low + span / 2 - (span - high + low) * rest
    return min(max(center, low + span / 2), high - span / 2)


class FollowCamera:
    def __init__(self, bounds: Box, hero: State) -> None:
        self._bounds = bounds
        self._lead, self._level = 0.0, float(hero.y)
        self.center = self.previous = self._clamped(hero.x, hero.y - _BELOW_MIDDLE)

    def tick(self, hero: State) -> None:
        self.previous = x, y = self.center
        if hero.dying:
            return
        if abs(hero.speed_x) > 60:
            self._lead += (_LEAD * (1 if hero.speed_x > 0 else -1) - self._lead) * 0.03
        if hero.grounded or hero.climbing or hero.sliding:
            self._level = hero.y
        self._level = min(max(self._level, hero.y), hero.y + _SLACK)
        falling = max(hero.y - y - _BELOW_MIDDLE, 0)  # show more below during a long fall
        goal = self._clamped(hero.x + self._lead, self._level - _BELOW_MIDDLE + min(falling, 48))
        self.center = x + (goal[0] - x) * 0.14, y + (goal[1] - y) * 0.1

    def corner(self, blend: float, shake: tuple[int, int] = (0, 0)) -> tuple[int, int]:
        """The view's top left, this far from the last tick to the present one."""
        (x0, y0), (x1, y1) = self.previous, self.center
        x, y = self._clamped(x0 + (x1 - x0) * blend + shake[0], y0 + (y1 - y0) * blend + shake[1])
        return round(x - WIDTH / 2), round(y - HEIGHT / 2)

    def _clamped(self, x: float, y: float) -> tuple[float, float]:
        left, top, right, bottom = self._bounds
        return _inside(x, left, right, WIDTH, 0.5), _inside(y, top, bottom, HEIGHT, 1)
