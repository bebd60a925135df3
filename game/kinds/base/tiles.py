"""Kinds that are painted on tile layers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple

from atlas_core import SpriteFrame
from game.kinds.base.effects import Effects
from game.kinds.base.properties import Properties
from game.sim.terrain import Mask
from game.sim.things import Thing


class Cell(NamedTuple):
    """A tile, as its kind needs to know it."""

    width: int
    height: int
    picture: SpriteFrame
    values: Mapping[str, Any]  # every property of its kind


class LooseTile(Thing):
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
    mask: Callable[[Cell], Mask] | None = None  # the terrain's flags at each pixel of a fixed tile
    flips: bool = True  # whether the mask turns with the picture
    loose: type[LooseTile] | None = None  # the thing that each cell becomes, if it is not fixed
