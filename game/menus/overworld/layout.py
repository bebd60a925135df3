"""Where a campaign's levels lie on its map, and the roads between them. Each land is an island, west to east.

Coordinates are the map's pixels, y down. It is as high as the canvas.
"""

from bisect import bisect_left
from collections.abc import Sequence
from math import dist
from random import Random
from typing import NamedTuple

Point = tuple[int, int]

SPACING = 92  # between two levels of a land
SHORE = 84  # from a land's last level to its bridge
BRIDGE_Y = 184
ROAD_STEP = 3  # between two points of a road
_BRIDGE_LENGTH = 92
_NORTH, _SOUTH = (146, 176), (206, 236)  # the levels keep to each in turn
_LANDMARK_EVERY = 6


class Stop(NamedTuple):
    """A level's place."""

    x: int
    y: int
    land: int  # from 0
    place: int  # in its land, from 0
    is_last: bool  # of its land
    has_landmark: bool
    number: str  # such as 2-3


class Layout:
    def __init__(self, land_sizes: Sequence[int]) -> None:
        self.stops: list[Stop] = []
        self._roads: dict[int, list[Point]] = {}
        sizes, x, rng = [size for size in land_sizes if size], 0, Random(0)
        for land, size in enumerate(sizes):
            prefix = f"{land + 1}-" if len(sizes) > 1 else ""
            landmark = min(1 + land % 2, size - 1)
            for place in range(size):
                # A landmark stands north of its level, so that level is always in the south.
                y = rng.randint(*(_NORTH if (place - landmark) % 2 else _SOUTH))
                is_last, has_landmark = place == size - 1, place % _LANDMARK_EVERY == landmark
                self.stops.append(Stop(x, y, land, place, is_last, has_landmark, f"{prefix}{place + 1}"))
                x += 2 * SHORE + _BRIDGE_LENGTH if is_last else SPACING

    def between(self, left: float, right: float) -> range:
        """The levels that lie from one x to another."""
        first, last = (bisect_left(self.stops, x, key=lambda stop: stop.x) for x in (left, right))
        return range(first, last)

    def around(self, index: int) -> range:
        """A level and its neighbours."""
        return range(max(index - 1, 0), min(index + 2, len(self.stops)))

    def road(self, index: int) -> list[Point]:
        """Evenly spaced points from a level to the next. The last level's road is only its own place."""
        if index not in self._roads:
            self._roads[index] = self._build_road(index)
        return self._roads[index]

    def bridge(self, index: int) -> tuple[int, int] | None:
        """From what x to what x the road after a level is over the sea."""
        stop = self.stops[index]
        if not stop.is_last or index + 1 == len(self.stops):
            return None
        return stop.x + SHORE, stop.x + SHORE + _BRIDGE_LENGTH

    def _build_road(self, index: int) -> list[Point]:
        start = self.stops[index][:2]
        if index + 1 == len(self.stops):
            return [start]
        end, rng = self.stops[index + 1][:2], Random(index)
        if bridge := self.bridge(index):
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
    points = []
    for step in range(241):
        t = step / 240
        a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        x = a * x0 + b * (x0 + across) + c * (x3 - across) + d * x3
        points.append((x, a * y0 + b * (y0 - down) + c * (y3 + down) + d * y3))
    return points
