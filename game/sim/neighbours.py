"""Which things could affect a body at a place during one tick."""

from collections.abc import Sequence
from typing import NamedTuple

from game.sim.box_index import BoxIndex
from game.sim.entity import Entity
from game.sim.state import Box

_SHIFT = 6  # answers are kept by squares, 2 ** this a side
_NEAR = 40  # the hero's size, and more than he is moved in a tick


class Near(NamedTuple):
    """Things in the level's order, and those of them that have each hook."""

    all: tuple[Entity, ...]
    preparing: tuple[Entity, ...]
    pushing: tuple[Entity, ...]
    touching: tuple[Entity, ...]


class Neighbours:
    def __init__(self, entities: Sequence[Entity]) -> None:
        self._index = BoxIndex((entity, entity.extent.grown(_NEAR)) for entity in entities)
        self._squares: dict[tuple[int, int], Near] = {}

    def at(self, x: int, y: int) -> Near:
        square = x >> _SHIFT, y >> _SHIFT
        try:
            return self._squares[square]
        except KeyError:
            return self._squares.setdefault(square, self._gather(square[0] << _SHIFT, square[1] << _SHIFT))

    def _gather(self, left: int, top: int) -> Near:
        entities = self._index.overlapping(Box(left, top, left + (1 << _SHIFT), top + (1 << _SHIFT)))
        return Near(
            tuple(entities),
            tuple(it for it in entities if type(it).prepare is not Entity.prepare),
            tuple(it for it in entities if it.pushes),
            tuple(it for it in entities if type(it).touch is not Entity.touch),
        )
