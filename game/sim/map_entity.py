"""The bases of entities that a designer places as objects, and what they are built from."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, ClassVar, NamedTuple, Protocol, Self, TypeVar

from game.sim.conditions import Condition
from game.sim.entity import Entity
from game.sim.rules import Rules
from game.sim.state import Box, State
from game.sim.tracks import STILL, Floors, Offset, Track

TICKS_CACHED = 16

Rule = TypeVar("Rule", bound="MapEntity")


class Shape(Protocol):
    """The geometry of a Tiled object, in the level's pixels."""

    @property
    def box(self) -> Box: ...

    @property
    def points(self) -> list[tuple[float, float]]:
        """The corners of a polyline or a polygon. Other shapes have none."""

    @property
    def is_closed(self) -> bool: ...


class Placement(Protocol):
    """Where a designer put an object, and with which property values."""

    name: str  # This is the name of its kind.
    box: Box
    usual_size: tuple[int, int]  # This is the size of its kind.
    object_id: int
    values: Mapping[str, Any]  # These are all its kind's properties, checked, with the defaults filled in.
    is_tile_object: bool
    label: str  # This is the object's own name in Tiled.
    text: str  # Only a text object has any.
    floors: Floors
    rules: Rules

    def shape(self, name: str) -> Shape:
        """Return the object that a property points at, or this object if it points at none."""

    def entity(self, name: str) -> MapEntity | None:
        """Return the entity that a property points at. Call this from `link`, when all are built."""

    def condition(self, name: str) -> Condition | None:
        """Return the condition that a property states, or None if it is empty. A faulty one never holds."""

    def named(self, name: str) -> Shape | None:
        """Return the object, in any map of the level, whose name a property gives."""

    def report(self, finding: str, problem: str, remedy: str) -> None:
        """Tell the designer of a mistake in this object."""


class Scale(NamedTuple):
    """An object's size as a multiple of its kind's."""

    x: float = 1
    y: float = 1

    @classmethod
    def of(cls, placement: Placement, is_resizable: bool) -> Scale:
        """Return an object's scale. Under older rules some kinds are not resizable, and have one size."""
        if not is_resizable:
            return cls()
        width, height = placement.usual_size
        return cls(max(placement.box.width, 1) / width, max(placement.box.height, 1) / height)

    def size(self, width: int, height: int) -> tuple[int, int]:
        """Scale a body's size. The width stays even, so that the body has a middle."""
        return max(round(width * self.x / 2), 1) * 2, max(round(height * self.y), 2)

    def box(self, box: Box) -> Box:
        """Scale a box that is given relative to a body's middle."""
        left, top, right, bottom = box
        return Box(round(left * self.x), round(top * self.y), round(right * self.x), round(bottom * self.y))


class MapEntity(Entity):
    """An entity that is built from an object of the map."""

    turns_walkers: ClassVar[bool] = False  # If so, walking enemies take it for a wall, even once it is gone.
    scale = Scale()  # A kind whose body follows its object's size sets this, and its picture follows too.

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement.box, placement.object_id)
        self.name = placement.name

    def link(self, placement: Placement) -> None:
        """Find the entities that this one's properties point at. Every entity has been built by now."""

    @classmethod
    def link_all(cls, placements: Mapping[Self, Placement], everything: Sequence[MapEntity]) -> None:
        """Work out what concerns all entities of this kind together. Every entity has been linked by now."""


def of_rule(entities: Sequence[MapEntity], rule: type[Rule]) -> list[Rule]:
    return [entity for entity in entities if isinstance(entity, rule)]


class Marker(MapEntity):
    """The base of kinds that only mark a place. No entity is built for them."""


class Moving(MapEntity):
    """An entity that follows a track."""

    track: Track = STILL

    @cached_property
    def offset_at(self) -> Callable[[int], Offset]:
        """`track.at` with a cache, as the rule, the look and the light all ask for the same few ticks."""
        return lru_cache(TICKS_CACHED)(self.track.at)

    @property
    def extent(self) -> Box:
        return self.box.swept(self.track.extent)

    def clock(self, state: State) -> int:
        """Return the tick of the track that the entity has come to."""
        return state.tick - state.lag

    def shift(self, state: State, ticks_ago: int = 0) -> Offset:
        return self.offset_at(max(self.clock(state) - ticks_ago, 0))
