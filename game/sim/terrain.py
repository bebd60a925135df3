"""What the fixed ground means to a body at each pixel, so that any collision test is one look-up."""

from collections.abc import Sequence

import numpy as np

from game.sim.box_index import BoxIndex
from game.sim.shapes import Ground, Mask, around
from game.sim.state import Box
from game.sim.tuning import HEIGHT, LADDER_GRIP, WIDTH

SOLID, HAZARD, LEDGE, ICE, LADDER = 1, 2, 4, 8, 16  # These are the flags that ground can have.
# The sides of a level are solid edges. Under a map in a world with portals is a deadly pit.
EDGE, PIT = 32, 64
_PIT_DEPTH = 8  # pixels
_SIDE = 128  # This is the size of a square, in pixels.
_MOST_ROWS = 1 << 16  # No level is this many squares high.
HEADROOM = 48  # The hero can jump this many pixels above the level.

# The part of the body that senses each flag, as left, top, width and height.
_SENSORS = {
    SOLID | EDGE: (0, 0, WIDTH, HEIGHT),
    HAZARD | PIT: (1, 1, WIDTH - 2, HEIGHT - 1),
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
        self._squares: dict[int, bytes] = {}

    def at(self, x: int, y: int) -> int:
        """Return the flags that a body with its top left here senses."""
        key = x // _SIDE * _MOST_ROWS + y // _SIDE  # One number is much quicker to look up than a pair.
        try:
            square = self._squares[key]
        except KeyError:
            square = self.sensed(x - x % _SIDE, y - y % _SIDE, _SIDE, _SIDE).tobytes()
            self._squares[key] = square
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


class WalledTerrain(Terrain):
    """A world that portals join. Where a map has no neighbour, it has sides, a sky and a pit, as a lone map has."""

    def __init__(self, ground: Sequence[Ground], areas: Sequence[Box]) -> None:
        super().__init__(ground, around(areas))
        self._areas = BoxIndex((area, area.grown(HEADROOM)) for area in areas)

    def pixels(self, left: int, top: int, width: int, height: int) -> Mask:
        wanted = Box(left, top, left + width, top + height)
        areas = self._areas.overlapping(wanted)
        flags = np.full((height, width), SOLID | EDGE, np.uint8)
        # Where maps lie close together, each of these steps replaces the one before.
        for area in areas:
            top_row = super().pixels(left, area.top, width, 1) & np.uint8(SOLID)
            rows, columns = _slices(area._replace(top=area.top - HEADROOM, bottom=area.top), left, top)
            flags[rows, columns] = top_row[:, columns]
        for area in areas:
            flags[_slices(area.swept(Box(-1, 0, 1, 0)), left, top)] = SOLID | EDGE
            # He is lost once he is wholly out of the map.
            below = area._replace(top=area.bottom, bottom=area.bottom + HEIGHT)
            flags[_slices(below.moved(0, _PIT_DEPTH), left, top)] = PIT | HAZARD
            flags[_slices(below, left, top)] = 0
        for area in areas:
            flags[_slices(area, left, top)] = 0
        rows = slice(max(self.bounds.top - top, 0), None)
        flags[rows] |= super().pixels(left, top, width, height)[rows]
        return flags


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
