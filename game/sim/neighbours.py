"""Which things could affect a body at a place during one tick."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from game.sim.state import Box
from game.sim.things import Thing

_SHIFT = 6  # answers are kept by squares, 2 ** this a side
_NEAR = 40  # the hero's size, and more than he is moved in a tick


class Near(NamedTuple):
    """Things in the level's order, and those of them that have each hook."""

    all: tuple[Thing, ...]
    preparing: tuple[Thing, ...]
    pushing: tuple[Thing, ...]
    touching: tuple[Thing, ...]


class Neighbours:
    """Each thing is filed in a grid about as coarse as it is large, so it takes four cells at most."""

    def __init__(self, things: Sequence[Thing]) -> None:
        self._grids: dict[tuple[int, int], dict[tuple[int, int], list[tuple[Thing, Box]]]] = {}
        self._squares: dict[tuple[int, int], Near] = {}
        for thing in things:
            box = thing.extent.grown(_NEAR)
            across = max((box.right - box.left).bit_length(), _SHIFT)
            down = max((box.bottom - box.top).bit_length(), _SHIFT)
            grid = self._grids.setdefault((across, down), {})
            for cell in product(
                {box.left >> across, box.right >> across}, {box.top >> down, box.bottom >> down}
            ):
                grid.setdefault(cell, []).append((thing, box))

    def at(self, x: int, y: int) -> Near:
        square = x >> _SHIFT, y >> _SHIFT
        try:
            return self._squares[square]
        except KeyError:
            return self._squares.setdefault(square, self._gather(square[0] << _SHIFT, square[1] << _SHIFT))

    def _gather(self, left: int, top: int) -> Near:
        right, bottom = left + (1 << _SHIFT), top + (1 << _SHIFT)
        things = [
            thing
            for (across, down), grid in self._grids.items()
            for thing, box in grid.get((left >> across, top >> down), ())
            if box.left < right and box.right > left and box.top < bottom and box.bottom > top
        ]
        things.sort(key=lambda it: it.index)
        return Near(
            tuple(things),
            tuple(it for it in things if type(it).prepare is not Thing.prepare),
            tuple(it for it in things if it.pushes),
            tuple(it for it in things if type(it).touch is not Thing.touch),
        )
