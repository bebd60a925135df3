"""Where a moving entity is at each tick. A track depends on time alone, so the state need not hold it."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import sqrt
from typing import Protocol

from game.sim import tuning
from game.sim.mover import Space
from game.sim.state import Body, Box
from game.sim.terrain import HAZARD, Terrain

Offset = tuple[int, int]
_STRIP_BITS = 5  # Obstacles are sorted into upright strips of 32 pixels.


class Track(Protocol):
    period: int  # ticks
    extent: Box  # This holds all its offsets.

    def at(self, tick: int) -> Offset:
        """Return the offset from where the entity was placed."""


def _extent(points: Sequence[tuple[float, float]]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(int(min(xs)), int(min(ys)), int(max(xs)), int(max(ys))).grown(1)


class PathTrack:
    """A track that circles a closed path, or goes to and fro along an open one with a wait at each end."""

    def __init__(
        self, points: Sequence[tuple[float, float]], closed: bool, speed: float, wait: float, phase: float
    ) -> None:
        relative = [(x - points[0][0], y - points[0][1]) for x, y in points]
        self._points = [*relative, relative[0]] if closed else relative
        # This uses only operations that IEEE 754 rounds exactly, so that every machine agrees.
        steps = ((x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in pairwise(self._points))
        self._distances = [0.0, *accumulate(sqrt(x * x + y * y) for x, y in steps)]
        self._travel = max(round(self._distances[-1] / speed * tuning.RATE), 1)
        self._leg = self._travel + round(wait * tuning.RATE)
        legs = 1 if closed else 2
        self.period = legs * self._leg if self._distances[-1] else 1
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


STILL = PathTrack([(0, 0)], closed=False, speed=1, wait=0, phase=0)


class Cycle:
    """The track of an entity that stays in place, and does the same every `period` ticks."""

    extent = Box(0, 0, 0, 0)

    def __init__(self, period: int) -> None:
        self.period = period

    def at(self, tick: int) -> Offset:
        return 0, 0


class Stretch:
    """A stretch of ground that can be walked from end to end. `ys` has a body's y at each x from `left`."""

    def __init__(self, left: int, ys: list[int]) -> None:
        self.left, self.right, self._ys = left, left + len(ys) - 1, ys
        self._heights: dict[Offset, Offset] = {}

    def y_at(self, x: int) -> int:
        return self._ys[x - self.left]

    def heights(self, left: int, right: int) -> Offset:
        """Return the least and the greatest y between two xs. This is cached, as many enemies may share it."""
        if (left, right) not in self._heights:
            ys = self._ys[left - self.left : right - self.left + 1]
            self._heights[left, right] = min(ys), max(ys)
        return self._heights[left, right]


class Floors:
    """The stretches of ground that enemies can walk, each found once by walking a body along it."""

    def __init__(self, terrain: Terrain, obstacles: Sequence[Box], fixed: Terrain) -> None:
        """`terrain` has all the ground that can be there, and `fixed` only that which has no condition."""
        self.terrain, self.fixed = terrain, fixed
        self._spaces: dict[int, Space] = {}
        self._stretches: dict[int, list[Stretch]] = {}  # A stretch is listed in each strip that it crosses.
        for box in obstacles:
            first = (box.left - 2 * tuning.WIDTH) >> _STRIP_BITS
            last = (box.right + tuning.WIDTH) >> _STRIP_BITS
            for strip in range(first, last + 1):
                self.space(strip << _STRIP_BITS).solids.append(box)

    def space(self, x: int) -> Space:
        """Return a space with only the obstacles that a body near this x could meet."""
        if x >> _STRIP_BITS not in self._spaces:
            self._spaces[x >> _STRIP_BITS] = Space(self.terrain)
        return self._spaces[x >> _STRIP_BITS]

    def drop(self, x: int, y: int) -> list[int]:
        """Return a falling body's y at each tick until it lands. A body that is sunk in the ground is lifted first."""
        space = self.space(x)
        body = Body(x, next((y - up for up in range(tuning.WIDTH) if not space.blocked(x, y - up)), y))
        ys = [body.y]
        while not space.supported(x, body.y) and body.y <= self.terrain.bounds.bottom + tuning.FALL_OUT:
            body.speed_y = min(body.speed_y + tuning.GRAVITY * tuning.DT, tuning.MAX_FALL)
            space.move_y(body, body.speed_y * tuning.DT)
            ys.append(body.y)
        return ys

    def stretch(self, x: int, y: int) -> Stretch:
        """Return all the ground that a body standing here can walk."""
        for known in self._stretches.get(x >> _STRIP_BITS, ()):
            if known.left <= x <= known.right and known.y_at(x) == y:
                return known
        before = self._walk(x, y, -1)
        stretch = Stretch(x - len(before), [*reversed(before), y, *self._walk(x, y, 1)])
        for strip in range(stretch.left >> _STRIP_BITS, (stretch.right >> _STRIP_BITS) + 1):
            self._stretches.setdefault(strip, []).append(stretch)
        return stretch

    def _walk(self, x: int, y: int, way: int) -> list[int]:
        """Return a walking body's y after each step, until a wall, a hazard or an edge stops it."""
        body, ys = Body(x, y), list[int]()
        # A walker never steps between fixed ground and ground with a condition, or it might walk on air.
        fixed = None if self.fixed is self.terrain else Space(self.fixed)
        starts_on_fixed = fixed and fixed.supported(x, y)
        while True:
            space, ahead = self.space(x), x + way * tuning.WIDTH
            # Level ground is most of any walk, and needs no search.
            if space.supported(ahead, y) and not space.blocked(x + way, y) and space.supported(x + way, y):
                body.x += way
            elif (
                not any(space.supported(ahead, y + down) for down in range(tuning.WIDTH + 1))
                or space.move_x(body, way, follow_slopes=True)
                or not space.supported(body.x, body.y)
            ):
                return ys
            x, y = body.x, body.y
            if space.at(x, y) & HAZARD or (fixed and fixed.supported(x, y) != starts_on_fixed):
                return ys
            ys.append(y)


class Patrol:
    """A walk to and fro along a stretch of ground, within `reach` pixels of its start if that is not 0."""

    def __init__(self, floors: Floors, start: Offset, way: int, speed: float, reach: float) -> None:
        self._start = start
        self._drop = floors.drop(*start)
        x, y = start[0], self._drop[-1]
        self._ground = floors.stretch(x, y) if speed else Stretch(x, [y])
        self._left, self._right = self._ground.left, self._ground.right
        if reach:
            self._left = max(self._left, start[0] - round(reach))
            self._right = min(self._right, start[0] + round(reach))
        self._lap = 2 * (self._right - self._left)
        self._along = start[0] - self._left if way > 0 else self._lap - (start[0] - self._left)
        self.period = max(round(self._lap / speed * tuning.RATE), 2) if self._lap else 1
        ys = [*self._ground.heights(self._left, self._right), *self._drop]
        self.extent = Box(self._left, min(ys), self._right, max(ys)).moved(-start[0], -start[1]).grown(1)

    def at(self, tick: int) -> Offset:
        if tick < len(self._drop) - 1:
            return 0, self._drop[tick] - self._start[1]
        x, lift = self._place((tick - len(self._drop) + 1) % self.period)
        return x - self._start[0], self._ground.y_at(x) - lift - self._start[1]

    def _place(self, tick: int) -> Offset:
        """Return the body's x, and its height above the ground."""
        along = (self._along + self._lap * tick // self.period) % (self._lap or 1)
        return self._left + min(along, self._lap - along), 0


class Hops(Patrol):
    """A patrol in hops, with `rest` ticks before each. A hop is cut short by an edge and kept under a ceiling."""

    def __init__(
        self, floors: Floors, start: Offset, way: int, speed: float, reach: float, height: float, rest: int
    ) -> None:
        super().__init__(floors, start, way, speed, reach)
        self._floors, self._rest, self._height = floors, rest, round(height)
        self._flight = round(sqrt(8 * height / tuning.GRAVITY) * tuning.RATE)
        stride = max(round(speed * self._flight * tuning.DT), 1)
        # The stops are whole strides from the start. The first and the last are cut short at the ends.
        behind, ahead = -((self._left - start[0]) // stride), -((start[0] - self._right) // stride)
        self._stops = range(start[0] - behind * stride, start[0] + ahead * stride + 1, stride)
        self._hops = max(2 * (behind + ahead), 1)  # This many hops make a lap.
        self._first = way * behind
        self._heights: dict[Offset, int] = {}
        self.period = self._hops * (rest + self._flight)
        self.extent = self.extent._replace(top=self.extent.top - self._height)

    def _place(self, tick: int) -> Offset:
        hop, moment = divmod(tick, self._rest + self._flight)
        here = self._stop(hop)
        if moment <= self._rest:
            return here, 0
        there = self._stop(hop + 1)
        share = (moment - self._rest) / self._flight
        height = self._headroom(min(here, there), max(here, there))
        return here + round((there - here) * share), round(4 * height * share * (1 - share))

    def is_on_ground(self, tick: int) -> bool:
        landed_for = tick - len(self._drop) + 1
        return landed_for >= 0 and landed_for % (self._rest + self._flight) <= self._rest

    def _stop(self, hop: int) -> int:
        """Return the body's x after this many hops."""
        along = (self._first + hop) % self._hops
        return min(max(self._stops[min(along, self._hops - along)], self._left), self._right)

    def _headroom(self, left: int, right: int) -> int:
        """Return how high a hop between two xs can be."""
        if (left, right) not in self._heights:
            height = self._height
            for x in (*range(left, right, tuning.WIDTH // 2), right):
                space, y = self._floors.space(x), self._ground.y_at(x)
                height = next((up for up in range(height) if space.blocked(x, y - up - 1)), height)
            self._heights[left, right] = height
        return self._heights[left, right]
