"""The hero on the map."""

from collections.abc import Callable

from game.kinds.base.pose import Pose
from game.menus.hero_preview import HeroPreview
from game.menus.overworld.layout import ROAD_STEP, Layout, Point

_SPEED = 150  # pixels a second; he hurries when he has more than one level to go
_FARTHEST = 5  # levels; from farther off he sets out from nearer, out of sight
_STRIDE = 0.17  # seconds


class Walker:
    def __init__(self, layout: Layout, index: int, hero: HeroPreview, step: Callable[[], None]) -> None:
        self._layout, self.hero, self._step = layout, hero, step
        self._route = [index]  # from the level that he last passed
        self._share = 0.0  # of the road from that to the next
        self.facing, self._seconds, self._until_step = 1, 0.0, 0.0

    def head_for(self, goal: int) -> None:
        route = self._layout.route(self._route[0], goal)
        if self._share and route[1:2] != self._route[1:2]:  # he turns round where he is
            route, self._share = [self._route[1], *route], 1 - self._share
        self._route = route[-_FARTHEST - 1 :]

    @property
    def is_walking(self) -> bool:
        return len(self._route) > 1

    @property
    def position(self) -> Point:
        if not self.is_walking:
            return self._layout.stops[self._route[0]][:2]
        road = self._layout.path(*self._route[:2])
        return road[round(self._share * (len(road) - 1))]

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if not self.is_walking:
            self._until_step = 0
            return
        here, ahead = self._route[:2]
        self.facing = 1 if ahead > here else -1
        hurry = max(2 * (len(self._route) - 1 - self._share) - 1, 1)
        self._share += _SPEED * hurry * seconds / (ROAD_STEP * len(self._layout.path(here, ahead)))
        passed = min(int(self._share), len(self._route) - 1)
        self._route = self._route[passed:]
        self._share = self._share - passed if self.is_walking else 0
        self._until_step -= seconds
        if self._until_step < 0:
            self._until_step = _STRIDE
            self._step()

    def draw(self, left: int) -> None:
        x, y = self.position
        pose = Pose("run" if self.is_walking else "idle", facing=self.facing)
        self.hero.draw(pose, self._seconds, (x - left, y + 1))
