"""Piste: a line down a mountain that never turns back, so that it has one height at each distance."""

from bisect import bisect_right
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from game.kinds.base.piece import Placement
from game.kinds.base.properties import Property
from game.kinds.path import Path
from game.sim.state import Box

PISTE = Property(
    "object", 0, "a polyline along the ground, all to the left or all to the right", points_at=Path
)


class Piste:
    """It starts at the feet of what follows it. A distance is measured on the level, not along the slope."""

    def __init__(self, placement: Placement, name: str) -> None:
        """For a kind that has PISTE as `path`."""
        points = placement.line("path").points or [(0, 0)]
        (first_x, first_y), last_x = points[0], points[-1][0]
        self.way = -1 if last_x < first_x else 1
        self.x = placement.box.center[0]
        self._distances = [round((x - first_x) * self.way) for x, _ in points]
        self._ys = [placement.box.bottom + round(y - first_y) for _, y in points]
        if not placement.values["path"]:
            placement.report(
                "broken-reference", f"the {name} has no path", "Set it to a polyline along the ground."
            )
        if any(after < before for before, after in pairwise(self._distances)):
            placement.report(
                "broken-reference", f"the {name}'s path turns back", "Keep it going left, or going right."
            )
            del self._distances[1:], self._ys[1:]
        self.length = self._distances[-1]
        left, right = sorted((self.x, self.x + self.way * self.length))
        self.extent = Box(left, min(self._ys), right, max(self._ys))

    def distance_of(self, x: float) -> float:
        return (x - self.x) * self.way

    def x_at(self, distance: float) -> float:
        return self.x + self.way * distance

    def points_at(self, distances: NDArray[np.float64]) -> NDArray[np.float64]:
        """For drawing: a row of x and a row of y."""
        return np.array([self.x + self.way * distances, np.interp(distances, self._distances, self._ys)])

    def y_at(self, distance: float) -> float:
        """It is level beyond both ends."""
        after = bisect_right(self._distances, distance)
        if after in (0, len(self._ys)):
            return self._ys[-1 if after else 0]
        start, y = self._distances[after - 1], self._ys[after - 1]
        return y + (self._ys[after] - y) * (distance - start) / (self._distances[after] - start)
