"""Kinds of ground: of a tile, a layer or a shape."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple

from atlas_core import SpriteFrame
from game.kinds.base.effects import Effects
from game.kinds.base.properties import Properties
from game.sim.entity import Entity
from game.sim.shapes import Outline
from game.sim.terrain import HAZARD, LADDER, SOLID

HAIR = 1e-6  # by which a slope is raised, so that it covers the pixels that its surface halves


class Cell(NamedTuple):
    """A tile or a rectangle, as its kind needs to know it."""

    width: float
    height: float
    picture: SpriteFrame | None
    values: Mapping[str, Any]  # every property of its kind
    fineness: float = 1  # how many of its pixels make one of the simulation's


def rectangle(left: float, top: float, right: float, bottom: float) -> Outline:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _whole(cell: Cell) -> Outline:
    return rectangle(0, 0, cell.width, cell.height)


class LooseTile(Entity):
    """A painted cell with a rule of its own. Its tile is taken off the map while it is not present."""

    effects: ClassVar[Effects] = {}
    # Events that are only shown, as its tile goes and comes back.
    on_going: ClassVar[str] = ""
    on_return: ClassVar[str] = ""


@dataclass(frozen=True)
class TileKind:
    name: str
    meaning: str
    properties: Properties = field(default_factory=dict)
    flags: int = SOLID  # of the terrain
    outline: Callable[[Cell], Outline] = _whole  # where they hold, unless the designer has drawn shapes
    loose: type[LooseTile] | None = None  # the thing that each cell becomes, if it is not fixed
    other_names: frozenset[str] = frozenset()  # of layers, classes and properties in other engines' maps

    @property
    def is_floor(self) -> bool:
        return self.flags not in (HAZARD, LADDER)
