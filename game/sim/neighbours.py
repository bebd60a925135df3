"""Finding the entities that could affect the hero during one tick."""

from collections.abc import Sequence
from typing import NamedTuple

from game.sim.box_index import BoxIndex
from game.sim.entity import Entity, overrides
from game.sim.state import Box

_SQUARE_BITS = 6  # Answers are cached for squares of 64 pixels.
_NEAR = 40  # This is more than the hero's size plus what he moves in a tick.


class Near(NamedTuple):
    """The entities near a place, in the level's order, and those of them that have each hook."""

    all: tuple[Entity, ...]
    preparing: tuple[Entity, ...]
    advancing: tuple[Entity, ...]
    touching: tuple[Entity, ...]
    conditional: tuple[Entity, ...]

    def without(self, mask: int) -> "Near":
        """Leave out the entities whose bits are set."""
        return Near(*(tuple(entity for entity in group if not mask >> entity.index & 1) for group in self))


class Neighbours:
    def __init__(self, entities: Sequence[Entity]) -> None:
        self._index = BoxIndex((entity, entity.extent.grown(_NEAR)) for entity in entities)
        self._squares: dict[tuple[int, int], Near] = {}

    def at(self, x: int, y: int) -> Near:
        square = x >> _SQUARE_BITS, y >> _SQUARE_BITS
        try:
            return self._squares[square]
        except KeyError:
            return self._squares.setdefault(square, self._gather(*square))

    def _gather(self, column: int, row: int) -> Near:
        side = 1 << _SQUARE_BITS
        entities = self._index.overlapping(Box(0, 0, side, side).moved(column * side, row * side))
        return Near(
            all=tuple(entities),
            preparing=tuple(entity for entity in entities if overrides(entity, Entity.prepare)),
            advancing=tuple(entity for entity in entities if overrides(entity, Entity.advance)),
            touching=tuple(entity for entity in entities if overrides(entity, Entity.touch)),
            conditional=tuple(entity for entity in entities if entity.when),
        )
