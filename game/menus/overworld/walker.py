"""Walking the hero along the roads of the map."""

from collections.abc import Callable

from game.kinds.looks.pose import Pose
from game.menus.hero_preview import HeroPreview
from game.menus.overworld.layout import ROAD_STEP, Layout, Point

_SPEED = 150  # pixels a second; he hurries when he has more than one level to go
_FARTHEST = 5  # on a longer way, he jumps out of sight to this many levels from his goal
_LONGEST_WALK = 4  # seconds for one road, however long a designer draws it
_LOOK_AHEAD = 5  # points of the road
_FOOTSTEP_SECONDS = 0.17


class HeroWalker:
    def __init__(self, layout: Layout, index: int, hero: HeroPreview, on_step: Callable[[], None]) -> None:
        self._layout, self.hero, self._on_step = layout, hero, on_step
        self._route = [index]  # the levels on his way, from the one that he last passed
        self._fraction = 0.0  # how far along he is from the first level of the route to the second
        self.facing = 1
        self._seconds = self._until_step = 0.0

    def head_for(self, goal: int) -> None:
        route = self._layout.route(self._route[0], goal)
        if self._fraction and route[1:2] != self._route[1:2]:  # he turns round where he is
            route.insert(0, self._route[1])
            self._fraction = 1 - self._fraction
        self._route = route[-_FARTHEST - 1 :]

    @property
    def is_walking(self) -> bool:
        return len(self._route) > 1

    @property
    def position(self) -> Point:
        if not self.is_walking:
            return self._layout.stops[self._route[0]][:2]
        road = self._layout.path(*self._route[:2])
        return road[round(self._fraction * (len(road) - 1))]

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if not self.is_walking:
            self._until_step = 0
            return
        here, ahead = self._route[:2]
        road = self._layout.path(here, ahead)
        coming = road[int(self._fraction * (len(road) - 1)) :][:_LOOK_AHEAD]
        if abs(across := coming[-1][0] - coming[0][0]) > ROAD_STEP:  # On a vertical stretch he does not turn.
            self.facing = 1 if across > 0 else -1
        hurry = max(2 * (len(self._route) - 1 - self._fraction) - 1, 1)
        self._fraction += hurry * seconds / min(ROAD_STEP * len(road) / _SPEED, _LONGEST_WALK)
        passed = min(int(self._fraction), len(self._route) - 1)
        self._route = self._route[passed:]
        self._fraction = self._fraction - passed if self.is_walking else 0
        self._until_step -= seconds
        if self._until_step < 0:
            self._until_step = _FOOTSTEP_SECONDS
            self._on_step()

    def draw(self, left: int, top: int) -> None:
        x, y = self.position
        pose = Pose("run" if self.is_walking else "idle", facing=self.facing)
        self.hero.draw(pose, self._seconds, (x - left, y - top + 1))
