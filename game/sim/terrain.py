"""What the fixed ground means to a body at each pixel, so that any collision test is one look-up."""

from collections.abc import Sequence

import numpy as np

from game.sim.box_index import BoxIndex
from game.sim.shapes import Ground, Mask, around
from game.sim.state import Box
from game.sim.tuning import HEIGHT, LADDER_GRIP, WIDTH

SOLID, HAZARD, LEDGE, ICE, LADDER = 1, 2, 4, 8, 16  # These are the flags that ground can have.
EDGE, PIT = 32, 64  # The sides of a level are solid edges. Under a map that stands apart is a deadly pit.
_PIT_DEPTH = 8  # pixels
_SIDE = 128  # This is the size of a square, in pixels.
HEADROOM = 48  # The hero can jump this many pixels above the level.

# The part of the body that senses each flag, as left, top, width and height.
_SENSORS = {
    SOLID | EDGE: (0, 0, WIDTH, HEIGHT),
    HAZARD: (1, 1, WIDTH - 2, HEIGHT - 1),
    LEDGE | ICE: (0, HEIGHT, WIDTH, 1),
    LADDER: (2, LADDER_GRIP, WIDTH - 4, HEIGHT - LADDER_GRIP),
}


def _spread(flags: Mask, reach: int) -> Mask:
    """Return each row ORed with the `reach - 1` below it."""
    covered = 1
    while covered < reach:
        step = min(covered, reach - covered)
        flags, covered = flags[:-step] | flags[step:], covered + step
    return flags


class Terrain:
    """The flags are worked out in squares, each when a body first enters it. The level's sides are walls."""

    def __init__(self, ground: Sequence[Ground], bounds: Box) -> None:
        self.bounds = bounds
        self.ground = ground
        self._boxes = np.array([shape.box for shape in ground], np.int64).reshape(-1, 4).T
        self._squares: dict[tuple[int, int], bytes] = {}

    def at(self, x: int, y: int) -> int:
        """Return the flags that a body with its top left here senses."""
        try:
            square = self._squares[x // _SIDE, y // _SIDE]
        except KeyError:
            square = self.sensed(x - x % _SIDE, y - y % _SIDE, _SIDE, _SIDE).tobytes()
            self._squares[x // _SIDE, y // _SIDE] = square
        return square[y % _SIDE * _SIDE + x % _SIDE]

    def pixels(self, left: int, top: int, width: int, height: int) -> Mask:
        """Return the flags of the ground's own pixels in a rectangle."""
        # The top row goes on upward, so that nobody walks over a wall that reaches it.
        first = max(top, self.bounds.top)
        flags = np.zeros((max(top + height - first, 1), width), np.uint8)
        lefts, tops, rights, bottoms = self._boxes
        meeting = (lefts < left + width) & (rights > left) & (tops < first + len(flags)) & (bottoms > first)
        for index in np.flatnonzero(meeting).tolist():
            self.ground[index].paint(flags, left, first)
        if first == top:
            return flags
        above = np.broadcast_to(flags[0] & SOLID, (min(first - top, height), width))
        return np.vstack([above, flags])[:height]

    def sensed(self, left: int, top: int, width: int, height: int) -> Mask:
        """Return what `at` gives for every pixel of a rectangle."""
        flags = self.pixels(left, top, width + WIDTH, height + HEIGHT + 1)
        flags[1:][(flags[1:] & ~flags[:-1] & LADDER) != 0] |= LEDGE  # The top of a ladder is a ledge.
        xs, ys = np.arange(left, left + width + WIDTH), np.arange(top, top + height + HEIGHT + 1)
        flags[:, (xs < self.bounds.left) | (xs >= self.bounds.right)] |= SOLID | EDGE
        flags[ys < self.bounds.top - HEADROOM] |= SOLID
        sensed = np.zeros((height, width), np.uint8)
        for kind, (x, y, wide, high) in _SENSORS.items():
            sensed |= _spread(_spread(flags[y:, x:] & np.uint8(kind), high).T, wide).T[:height, :width]
        return sensed


class SplitTerrain(Terrain):
    """A world in parts that only portals join. Each part has sides, a sky and a pit, as if it were the whole level."""

    def __init__(self, parts: Sequence[Terrain]) -> None:
        ground = [shape for part in parts for shape in part.ground]
        super().__init__(ground, around([part.bounds for part in parts]))
        self._parts = BoxIndex((part, part.bounds.grown(HEADROOM)) for part in parts)

    def sensed(self, left: int, top: int, width: int, height: int) -> Mask:
        wanted = Box(left, top, left + width, top + height)
        sensed = np.full((height, width), SOLID | EDGE, np.uint8)
        # From the bottom up, so that where two parts are close, the upper's sides and pit replace the lower's sky.
        for part in sorted(self._parts.overlapping(wanted), key=lambda part: -part.bounds.top):
            bounds = part.bounds
            inside = Box(bounds.left, bounds.top - HEADROOM, bounds.right - WIDTH + 1, bounds.bottom)
            pit = inside._replace(top=bounds.bottom, bottom=bounds.bottom + _PIT_DEPTH)
            if box := inside.swept(Box(1 - WIDTH, 0, WIDTH - 1, 0)).intersection(wanted):
                sensed[_slices(box, left, top)] = part.sensed(box.left, box.top, box.width, box.height)
            if box := pit.intersection(wanted):
                sensed[_slices(box, left, top)] = PIT | HAZARD
        return sensed


class Cutout:
    """A rectangle in which the ground that was painted before it is not solid."""

    def __init__(self, box: Box) -> None:
        self.box = box

    def paint(self, flags: Mask, left: int, top: int) -> None:
        flags[_slices(self.box, left, top)] &= ~np.uint8(SOLID | ICE)


class Clipping:
    """The solid ground of a terrain that lies inside a rectangle."""

    def __init__(self, terrain: Terrain, box: Box) -> None:
        self._terrain, self.box = terrain, box

    def paint(self, flags: Mask, left: int, top: int) -> None:
        inside = _slices(self.box, left, top)
        flags[inside] |= self._terrain.pixels(left, top, *flags.shape[::-1])[inside] & np.uint8(SOLID | ICE)


def _slices(box: Box, left: int, top: int) -> tuple[slice, slice]:
    """Return a box's rows and columns in an array whose top left is at a point."""
    x0, y0, x1, y1 = (max(side, 0) for side in box.moved(-left, -top))
    return slice(y0, y1), slice(x0, x1)
