"""What the fixed ground means to a body at each pixel, so that any collision test is one look-up."""

from collections.abc import Sequence

import numpy as np

from game.sim.shapes import Ground, Mask
from game.sim.state import Box
from game.sim.tuning import HEIGHT, LADDER_GRIP, WIDTH

SOLID, HAZARD, LEDGE, ICE, LADDER = 1, 2, 4, 8, 16  # These are the flags that ground can have.
_SIDE = 128  # This is the size of a square, in pixels.
HEADROOM = 48  # The hero can jump this many pixels above the level.

# The part of the body that senses each flag, as left, top, width and height.
_SENSORS = {
    SOLID: (0, 0, WIDTH, HEIGHT),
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
        flags[:, (xs < self.bounds.left) | (xs >= self.bounds.right)] |= SOLID
        flags[ys < self.bounds.top - HEADROOM] |= SOLID
        sensed = np.zeros((height, width), np.uint8)
        for kind, (x, y, wide, high) in _SENSORS.items():
            sensed |= _spread(_spread(flags[y:, x:] & np.uint8(kind), high).T, wide).T[:height, :width]
        return sensed
