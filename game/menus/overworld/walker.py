"""The hero on the map."""

from collections.abc import Callable
from contextlib import suppress
from math import ceil, floor

from atlas_core import AssetError
from game.campaigns.campaign import Entry
from game.kinds.base.pose import Pose
from game.menus.overworld.layout import ROAD_STEP, Layout, Point
from game.palette import WHITE
from game.stage.wardrobe import Wardrobe
from game.ui.painter import Painter, cycle

_SPEED = 150  # pixels a second; he hurries when he has more than one level to go
_FARTHEST = 5  # levels; from farther off he sets out from nearer, out of sight
_STRIDE = 0.17  # seconds


class Walker:
    """He starts at a level, and looks as he does in it: a campaign may have a hero of its own."""

    def __init__(self, layout: Layout, index: int, entry: Entry, step: Callable[[], None]) -> None:
        self._layout, self._step = layout, step
        self.goal = index
        self._along = float(index)  # 2.5 is half way from the third level to the fourth
        self.facing, self._seconds, self._until_step = 1, 0.0, 0.0
        self._wardrobe: Wardrobe | None = None
        with suppress(AssetError):  # its card says what is wrong
            self._wardrobe = Wardrobe(entry.load())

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
        feet, (pose, pace) = (x - left, y + 1), ("run", 15) if self.is_walking else ("idle", 5.5)
        if self._wardrobe and (costume := self._wardrobe.hero):
            ticks = int(self._seconds * 60)
            costume.draw(painter, *feet, Pose(pose, facing=self.facing), ticks, (1, 1), WHITE, 1)
        else:
            looping = self._wardrobe.cycle if self._wardrobe else cycle
            painter.add(looping(f"hero/{pose}", self._seconds * pace), *feet, scale=(self.facing, 1))

    def release(self) -> None:
        if self._wardrobe:
            self._wardrobe.release()
