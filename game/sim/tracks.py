"""Where a moving thing is at each tick. A track depends on time alone, so the state need not hold it."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import sqrt
from typing import Protocol

from game.sim import tuning as t
from game.sim.mover import Space
from game.sim.state import Body, Box
from game.sim.terrain import HAZARD

Offset = tuple[int, int]
_LONGEST_PATROL = 20_000  # ticks


class Track(Protocol):
    period: int  # ticks
    extent: Box  # of all its offsets

    def at(self, tick: int) -> Offset:
        """The offset from where the thing was placed."""


def _extent(points: Sequence[tuple[float, float]]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(int(min(xs)), int(min(ys)), int(max(xs)), int(max(ys))).grown(1)


class PathTrack:
    """Round a closed path, or there and back along an open one with a wait at each end."""

    def __init__(
        self, points: Sequence[tuple[float, float]], closed: bool, speed: float, wait: float, phase: float
    ) -> None:
        relative = [(x - points[0][0], y - points[0][1]) for x, y in points]
        self._points = relative + relative[:1] * closed
        # Only operations that IEEE 754 rounds exactly, so that every machine agrees.
        steps = ((x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in pairwise(self._points))
        self._distances = [0.0, *accumulate(sqrt(x * x + y * y) for x, y in steps)]
        self._travel = max(round(self._distances[-1] / speed * t.RATE), 1)
        self._leg = self._travel + round(wait * t.RATE)
        self.period = (self._leg if closed else 2 * self._leg) if self._distances[-1] else 1
        self._start = round(phase * self.period)
        self.extent = _extent(self._points)

    def at(self, tick: int) -> Offset:
        returning, moment = divmod((tick + self._start) % self.period, self._leg)
        share = min(moment / self._travel, 1)
        distance = (1 - share if returning else share) * self._distances[-1]
        index = bisect_right(self._distances, distance)
        if index == len(self._points):
            return round(self._points[-1][0]), round(self._points[-1][1])
        (x0, y0), (x1, y1) = self._points[index - 1 : index + 1]
        part = (distance - self._distances[index - 1]) / (self._distances[index] - self._distances[index - 1])
        return round(x0 + (x1 - x0) * part), round(y0 + (y1 - y0) * part)


STILL = PathTrack([(0, 0)], False, 1, 0, 0)


class Patrol:
    """A walk or a series of hops, played through the mover until it repeats.

    It turns at walls, edges and hazards, and `reach` pixels from its start if that is not 0.
    """

    def __init__(
        self, space: Space, start: Offset, way: int, speed: float, reach: float, hop: float, rest: int
    ):
        body, waited = Body(*start), 0
        self._offsets: list[Offset] = []
        turns: dict[tuple[int, int, int], int] = {}
        self._loop: int | None = None
        while self._loop is None and len(self._offsets) < _LONGEST_PATROL:
            self._offsets.append((body.x - start[0], body.y - start[1]))
            if body.y > space.terrain.bounds.bottom + t.FALL_OUT:
                break
            grounded = body.speed_y >= 0 and space.supported(body.x, body.y)
            waited = waited + 1 if grounded else 0
            if grounded and hop and waited <= rest:
                continue
            body.speed_y = -hop if grounded else min(body.speed_y + t.GRAVITY * t.DT, t.MAX_FALL)
            too_far = reach and (body.x - start[0]) * way >= reach
            turning = too_far or not _safe_ahead(space, body, way) or not speed
            if not turning:
                turning = space.move_x(body, way * speed * t.DT, hug=grounded and not hop)
            if turning and grounded:
                way, body.carry_x, body.carry_y = -way, 0, 0
                self._loop = turns.get((body.x, body.y, way))
                turns[body.x, body.y, way] = len(self._offsets)
            if space.move_y(body, body.speed_y * t.DT):
                body.speed_y = 0
        self._lead = len(self._offsets) - 1 if self._loop is None else self._loop
        self.period = len(self._offsets) - self._lead
        self.extent = _extent(self._offsets)

    def at(self, tick: int) -> Offset:
        return self._offsets[tick if tick < self._lead else self._lead + (tick - self._lead) % self.period]


def _safe_ahead(space: Space, body: Body, way: int) -> bool:
    """Whether a step keeps ground under its front foot, at the level of the ground under it now."""
    floor = next((y for y in range(body.y, body.y + 10 * t.HEIGHT) if space.supported(body.x, y)), None)
    if floor is None or space.blocked(body.x + way, floor - 1) or space.at(body.x + 2 * way, floor) & HAZARD:
        return False
    return any(space.supported(body.x + way * t.WIDTH, y) for y in range(floor, floor + t.WIDTH + 1))
