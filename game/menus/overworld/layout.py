"""Where a campaign's levels lie on its map, and the roads between them.

The lands are islands, from west to east, and each is higher than the last. A land's side levels are islets in the
strait after it, south of the stairs. Coordinates are the map's pixels, y down. The first land fills the canvas at
y = 0, and a higher one is drawn further up by its height.
"""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import zip_longest
from math import dist
from random import Random
from typing import NamedTuple

from game.campaigns.campaign import Campaign

Point = tuple[int, int]

SPACING = 92  # pixels between two levels of a land
SHORE = 84  # pixels from a land's last level to its stairs
STAIRS_Y = 184
RISE = 104  # pixels by which a land is higher than the one before it
ROAD_STEP = 3  # pixels between two points of a road
_ISLET_ROOM = 92  # pixels of a strait for each islet; a strait has room for two at least
_ISLET_Y = 252
_NORTH, _SOUTH = (146, 176), (206, 236)  # levels alternate between these two ranges of y
_LANDMARK_EVERY = 6


class Stop(NamedTuple):
    """Where one level is on the map."""

    x: int
    y: int
    land: int  # its land's index
    place: int  # its index within its land
    number: str  # such as 2-3
    is_last: bool = False  # whether it ends its land's main road
    has_landmark: bool = False
    is_side: bool = False

    @property
    def height(self) -> int:
        """How far its land is above the sea."""
        return self.land * RISE


class Layout:
    def __init__(self, land_sizes: Sequence[int], side_levels: Sequence[int] = ()) -> None:
        """Lay out lands with these numbers of levels, of which the last `side_levels` are side levels."""
        self.stops: list[Stop] = []
        self._roads: dict[tuple[int, int], list[Point]] = {}
        lands = [(size, sides) for size, sides in zip_longest(land_sizes, side_levels, fillvalue=0) if size]
        x, rng = 0, Random(0)
        for land, (size, sides) in enumerate(lands):
            prefix = f"{land + 1}-" if len(lands) > 1 else ""
            main = size - sides
            landmark = min(1 + land % 2, main - 1)
            for place in range(main):
                # A landmark stands north of its level, so that level is always in the south.
                y = rng.randint(*(_NORTH if (place - landmark) % 2 else _SOUTH)) - land * RISE
                is_last = place == main - 1
                has_landmark = place % _LANDMARK_EVERY == landmark
                self.stops.append(Stop(x, y, land, place, f"{prefix}{place + 1}", is_last, has_landmark))
                x += SHORE if is_last else SPACING
            for place in range(main, size):
                middle = x + (place - main) * _ISLET_ROOM + _ISLET_ROOM // 2
                self.stops.append(
                    Stop(middle, _ISLET_Y - land * RISE, land, place, f"{prefix}{place + 1}", is_side=True)
                )
            x += max(sides, 2) * _ISLET_ROOM + SHORE

    def between(self, left: float, right: float) -> range:
        """Return the indices of the levels that lie between two values of x."""
        first, last = (bisect_left(self.stops, x, key=lambda stop: stop.x) for x in (left, right))
        return range(first, last)

    def along_road(self, index: int, way: int) -> int | None:
        """Return the nearest level of the main road, east for 1 and west for -1."""
        beyond = range(index + way, len(self.stops) if way > 0 else -1, way)
        return next((other for other in beyond if not self.stops[other].is_side), None)

    def before(self, index: int) -> int | None:
        """Return the level from which a road leads to this one."""
        return index - 1 if self.stops[index].is_side else self.along_road(index, -1)

    def side_path(self, index: int) -> int | None:
        """Return the side level to which a path leads on from this level."""
        return index + 1 if index + 1 < len(self.stops) and self.stops[index + 1].is_side else None

    def route(self, start: int, goal: int) -> list[int]:
        """Return the levels on the way from one to another, including both."""
        there, back = [start], [goal]
        while there[-1] != back[-1]:
            farther = max(there, back, key=lambda levels: levels[-1])
            farther.append(self.before(farther[-1]) or 0)
        return there + back[-2::-1]

    def road(self, index: int) -> list[Point]:
        """Return the path from a level to the next on the main road, or just its own position if there is none."""
        following = None if self.stops[index].is_side else self.along_road(index, 1)
        return [self.stops[index][:2]] if following is None else self.path(index, following)

    def path(self, start: int, end: int) -> list[Point]:
        """Return evenly spaced points between two levels that a road joins."""
        if start > end:
            return self.path(end, start)[::-1]
        if (start, end) not in self._roads:
            self._roads[start, end] = self._build_road(start, end)
        return self._roads[start, end]

    def heading(self, start: int, end: int) -> Point:
        """Return the direction in which a player would say that the road from one level to its neighbour leads."""
        return self.stops[end].x - self.stops[start].x, self.stops[end].y - self.stops[start].y

    def stairs(self, index: int) -> tuple[Point, Point] | None:
        """Return the foot and the head of the stairs after a level, or None if none follow it."""
        stop, following = self.stops[index], self.along_road(index, 1)
        if not stop.is_last or following is None:
            return None
        above = self.stops[following]
        return (stop.x + SHORE, STAIRS_Y - stop.height), (above.x - SHORE, STAIRS_Y - above.height)

    def _build_road(self, first: int, last: int) -> list[Point]:
        start, end = self.stops[first][:2], self.stops[last][:2]
        if self.stops[last].is_side:
            line = _s_curve(start, end, 0.3, -0.45)
        elif stairs := self.stairs(first):
            west, east = stairs
            line = _s_curve(start, west, 0.6, 0) + _s_curve(west, east, 0, 0) + _s_curve(east, end, 0.6, 0)
        else:
            rng = Random(first)
            line = _s_curve(start, end, rng.uniform(0.75, 1.1), rng.uniform(0.1, 0.55))
        points = line[:1]
        for point in line:
            if dist(point, points[-1]) >= ROAD_STEP:
                points.append(point)
        return [*((round(x), round(y)) for x, y in points[:-1]), end]


def land_sizes(campaign: Campaign) -> tuple[list[int], list[int]]:
    """Return the number of levels in each land, and the number of side levels."""
    lands = campaign.manifest.lands
    return [len(land.levels) for land in lands], [len(land.side_levels) for land in lands]


def layout_of(campaign: Campaign) -> Layout:
    return Layout(*land_sizes(campaign))


def clamp(x: float, low: float, high: float) -> float:
    """Keep `x` between two limits, or half way between them if they cross."""
    return (low + high) / 2 if high < low else min(max(x, low), high)


def _s_curve(start: Point, end: Point, reach: float, swing: float) -> list[tuple[float, float]]:
    """Return an S-shaped Bézier curve. It runs `reach` of its width, and `swing` the wrong way, before it turns."""
    (x0, y0), (x3, y3) = start, end
    across, down = (x3 - x0) * reach, (y3 - y0) * swing
    steps = max(abs(x3 - x0), 240)
    points = []
    for step in range(steps + 1):
        t = step / steps
        a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        x = a * x0 + b * (x0 + across) + c * (x3 - across) + d * x3
        points.append((x, a * y0 + b * (y0 - down) + c * (y3 + down) + d * y3))
    return points
