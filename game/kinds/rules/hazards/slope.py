"""The line down a mountain that an avalanche or a sledge follows."""

from bisect import bisect_right
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from game.sim.map_entity import Placement
from game.sim.state import Box


class Slope:
    """A path that never turns back, so that it has one height at each distance.

    The slope starts at the feet of the object that follows it. A distance is measured horizontally.
    """

    def __init__(self, placement: Placement) -> None:
        points = placement.shape("path").points or [(0, 0)]
        (first_x, first_y), last_x = points[0], points[-1][0]
        self.way = -1 if last_x < first_x else 1
        self.x = placement.box.center[0]
        self._distances = [round((x - first_x) * self.way) for x, _ in points]
        self._ys = [placement.box.bottom + round(y - first_y) for _, y in points]
        if not placement.values["path"]:
            remedy = "Set it to a polyline along the ground."
            placement.report("broken-reference", f"the {placement.name} has no path", remedy)
        if any(after < before for before, after in pairwise(self._distances)):
            remedy = "Keep it going left, or going right."
            placement.report("broken-reference", f"the {placement.name}'s path turns back", remedy)
            del self._distances[1:], self._ys[1:]
        self.length = self._distances[-1]
        left, right = sorted((self.x, self.x + self.way * self.length))
        self.extent = Box(left, min(self._ys), right, max(self._ys))

    def distance_of(self, x: float) -> float:
        return (x - self.x) * self.way

    def x_at(self, distance: float) -> float:
        return self.x + self.way * distance

    def y_at(self, distance: float) -> float:
        """Return the height at a distance. The slope is level beyond both its ends."""
        after = bisect_right(self._distances, distance)
        if after in (0, len(self._ys)):
            return self._ys[-1 if after else 0]
        start, y = self._distances[after - 1], self._ys[after - 1]
        return y + (self._ys[after] - y) * (distance - start) / (self._distances[after] - start)

    def points_at(self, distances: NDArray[np.float64]) -> NDArray[np.float64]:
        """Return a row of xs and a row of ys for many distances at once."""
        return np.array([self.x + self.way * distances, np.interp(distances, self._distances, self._ys)])
