"""TileKind: the description of one class of ground, which a tile, a layer or a shape can have."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from atlas_core import SpriteFrame
from game.kinds.effects import Effects
from game.kinds.properties import Properties
from game.kinds.rules.blocks import LooseTile
from game.sim.shapes import Outline
from game.sim.terrain import HAZARD, LADDER, SOLID

HAIR = 1e-6  # A slope is raised by this much, so that it covers the pixels that its surface halves.


class Cell(NamedTuple):
    """A tile or a rectangle, with what its kind needs to work out its outline."""

    width: float
    height: float
    picture: SpriteFrame | None
    values: Mapping[str, Any]  # These are all the properties of its kind.
    fineness: float = 1  # This many of its pixels make one of the simulation's.


def rectangle(left: float, top: float, right: float, bottom: float) -> Outline:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _whole_cell(cell: Cell) -> Outline:
    return rectangle(0, 0, cell.width, cell.height)


@dataclass(frozen=True)
class TileKind:
    name: str
    meaning: str
    properties: Properties = field(default_factory=dict)
    flags: int = SOLID  # These are flags of the terrain.
    outline: Callable[[Cell], Outline] = _whole_cell  # Collision shapes that the designer drew replace this.
    # Other engines' maps use these names for layers, classes and properties.
    other_names: frozenset[str] = frozenset()

    # The rest is for ground that is not fixed.
    loose: type[LooseTile] | None = None  # Each cell becomes an entity with this rule.
    effects: Effects = field(default_factory=dict)
    # The stage shows the effects of these events as the tile is taken off the map and put back.
    on_going: str = ""
    on_return: str = ""

    @property
    def is_floor(self) -> bool:
        return self.flags not in (HAZARD, LADDER)
