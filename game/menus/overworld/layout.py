"""Where a campaign's levels lie on its map, and the roads between them. Each land is an island, west to east.

Its side levels are islets in the strait after it, south of the bridge.

Coordinates are the map's pixels, y down. It is as high as the canvas.
"""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import zip_longest
from math import dist
from random import Random
from typing import NamedTuple

Point = tuple[int, int]

SPACING = 92  # between two levels of a land
SHORE = 84  # from a land's last level to its bridge
BRIDGE_Y = 184
ROAD_STEP = 3  # between two points of a road
SPAN = 92  # of a bridge, which has one for each islet that it passes
_ISLET_Y = 252
_NORTH, _SOUTH = (146, 176), (206, 236)  # the levels keep to each in turn
_LANDMARK_EVERY = 6


class Stop(NamedTuple):
    """A level's place."""

    x: int
    y: int
    land: int  # from 0
    place: int  # in its land, from 0
    is_last: bool  # of its land's main road
    has_landmark: bool
    number: str  # such as 2-3
    is_side: bool = False


class Layout:
    def __init__(self, land_sizes: Sequence[int], side_levels: Sequence[int] = ()) -> None:
        """The last of each land's levels may be side levels."""
        self.stops: list[Stop] = []
        self._roads: dict[tuple[int, int], list[Point]] = {}
        lands = [it for it in zip_longest(land_sizes, side_levels, fillvalue=0) if it[0]]
        x, rng = 0, Random(0)
        for land, (size, sides) in enumerate(lands):
            prefix, main = f"{land + 1}-" if len(lands) > 1 else "", size - sides
            landmark = min(1 + land % 2, main - 1)
            for place in range(main):
                # A landmark stands north of its level, so that level is always in the south.
                y = rng.randint(*(_NORTH if (place - landmark) % 2 else _SOUTH))
                is_last, has_landmark = place == main - 1, place % _LANDMARK_EVERY == landmark
                self.stops.append(Stop(x, y, land, place, is_last, has_landmark, f"{prefix}{place + 1}"))
                x += SHORE if is_last else SPACING
            for place in range(main, size):
                middle = x + (place - main) * SPAN + SPAN // 2
                self.stops.append(
                    Stop(middle, _ISLET_Y, land, place, False, False, f"{prefix}{place + 1}", True)
                )
            x += max(sides, 1) * SPAN + SHORE

    def between(self, left: float, right: float) -> range:
        """The levels that lie from one x to another."""
        first, last = (bisect_left(self.stops, x, key=lambda stop: stop.x) for x in (left, right))
        return range(first, last)

    def around(self, index: int) -> range:
        """A level and its neighbours."""
        return range(max(index - 1, 0), min(index + 2, len(self.stops)))

    def along_road(self, index: int, way: int) -> int | None:
        """The nearest level of the main road, east for 1 and west for -1."""
        beyond = range(index + way, len(self.stops) if way > 0 else -1, way)
        return next((it for it in beyond if not self.stops[it].is_side), None)

    def before(self, index: int) -> int | None:
        """The level from which a road leads to this one."""
        return index - 1 if self.stops[index].is_side else self.along_road(index, -1)

    def side_path(self, index: int) -> int | None:
        """The side level to which a path leads on from here."""
        return index + 1 if index + 1 < len(self.stops) and self.stops[index + 1].is_side else None

    def route(self, start: int, goal: int) -> list[int]:
        """The levels on the way, with both ends."""
        there, back = [start], [goal]
        while there[-1] != back[-1]:
            farther = max(there, back, key=lambda it: it[-1])
            farther.append(self.before(farther[-1]) or 0)
        return there + back[-2::-1]

    def road(self, index: int) -> list[Point]:
        """Evenly spaced points from a level to the next of the main road. Where none leads on, its own place."""
        following = None if self.stops[index].is_side else self.along_road(index, 1)
        return [self.stops[index][:2]] if following is None else self.path(index, following)

    def path(self, start: int, end: int) -> list[Point]:
        """Evenly spaced points between two levels that a road joins."""
        if start > end:
            return self.path(end, start)[::-1]
        if (start, end) not in self._roads:
            self._roads[start, end] = self._build_road(start, end)
        return self._roads[start, end]

    def bridge(self, index: int) -> tuple[int, int] | None:
        """From what x to what x the main road after a level is over the sea."""
        stop, following = self.stops[index], self.along_road(index, 1)
        if not stop.is_last or following is None:
            return None
        return stop.x + SHORE, self.stops[following].x - SHORE

    def _build_road(self, first: int, last: int) -> list[Point]:
        start, end, rng = self.stops[first][:2], self.stops[last][:2], Random(first)
        if self.stops[last].is_side:
            line = _bend(start, end, 0.3, -0.45)
        elif bridge := self.bridge(first):
            west, east = (bridge[0], BRIDGE_Y), (bridge[1], BRIDGE_Y)
            line = _bend(start, west, 0.6, 0) + _bend(west, east, 0.3, 0) + _bend(east, end, 0.6, 0)
        else:
            line = _bend(start, end, rng.uniform(0.75, 1.1), rng.uniform(0.1, 0.55))
        points = line[:1]
        for point in line:
            if dist(point, points[-1]) >= ROAD_STEP:
                points.append(point)
        return [*((round(x), round(y)) for x, y in points[:-1]), end]


def _bend(start: Point, end: Point, reach: float, swing: float) -> list[tuple[float, float]]:
    """An S. `reach` is how far it runs before it turns, and `swing` how far it first goes the wrong way."""
    (x0, y0), (x3, y3) = start, end
    across, down = (x3 - x0) * reach, (y3 - y0) * swing
    points, steps = [], max(abs(x3 - x0), 240)
    for step in range(steps + 1):
        t = step / steps
        a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        x = a * x0 + b * (x0 + across) + c * (x3 - across) + d * x3
        points.append((x, a * y0 + b * (y0 - down) + c * (y3 + down) + d * y3))
    return points
