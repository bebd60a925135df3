"""The hero on the map."""

from collections.abc import Callable
from math import ceil, floor

from game.menus.overworld.layout import ROAD_STEP, Layout, Point
from game.ui.painter import Painter, cycle

_SPEED = 150  # pixels a second; he hurries when he has more than one level to go
_FARTHEST = 5  # levels; from farther off he sets out from nearer, out of sight
_STRIDE = 0.17  # seconds


class Walker:
    def __init__(self, layout: Layout, index: int, step: Callable[[], None]) -> None:
        self._layout, self._step = layout, step
        self.goal = index
        self._along = float(index)  # 2.5 is half way from the third level to the fourth
        self.facing, self._seconds, self._until_step = 1, 0.0, 0.0

    @property
    def is_walking(self) -> bool:
        return self._along != self.goal

    @property
    def position(self) -> Point:
        index, share = divmod(self._along, 1)
        road = self._layout.road(int(index))
        return road[round(share * (len(road) - 1))]

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if not self.is_walking:
            self._until_step = 0
            return
        gap = min(max(self.goal - self._along, -_FARTHEST), _FARTHEST)
        self.facing = 1 if gap > 0 else -1
        along = self.goal - gap
        road = self._layout.road(floor(along) if gap > 0 else ceil(along) - 1)
        hurry = max(2 * abs(gap) - 1, 1)
        remaining = abs(gap) - _SPEED * hurry * seconds / (ROAD_STEP * len(road))
        self._along = self.goal - self.facing * max(remaining, 0)
        self._until_step -= seconds
        if self._until_step < 0:
            self._until_step = _STRIDE
            self._step()

    def draw(self, painter: Painter, left: int) -> None:
        x, y = self.position
        pose, pace = ("hero/run", 15) if self.is_walking else ("hero/idle", 5.5)
        painter.add(cycle(pose, self._seconds * pace), x - left, y + 2, scale=(self.facing, 1))
