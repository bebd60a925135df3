"""Which things could affect a body at a place during one tick."""

from collections.abc import Sequence
from typing import NamedTuple

from game.sim.box_index import BoxIndex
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
    def __init__(self, things: Sequence[Thing]) -> None:
        self._index = BoxIndex((thing, thing.extent.grown(_NEAR)) for thing in things)
        self._squares: dict[tuple[int, int], Near] = {}

    def at(self, x: int, y: int) -> Near:
        square = x >> _SHIFT, y >> _SHIFT
        try:
            return self._squares[square]
        except KeyError:
            return self._squares.setdefault(square, self._gather(square[0] << _SHIFT, square[1] << _SHIFT))

    def _gather(self, left: int, top: int) -> Near:
        things = self._index.overlapping(Box(left, top, left + (1 << _SHIFT), top + (1 << _SHIFT)))
        return Near(
            tuple(things),
            tuple(it for it in things if type(it).prepare is not Thing.prepare),
            tuple(it for it in things if it.pushes),
            tuple(it for it in things if type(it).touch is not Thing.touch),
        )
