"""The objects of an object layer, and the collision shapes of a tile."""

from __future__ import annotations

import operator
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Self

from atlas_core.frames.frame import Point
from atlas_core.journal import Journal
from atlas_core.tiled.model.gids import GID_MASK, check_gid
from atlas_core.tiled.model.tiles import Tile
from atlas_core.tiled.model.values import (
    Color,
    HorizontalAlignment,
    Properties,
    VerticalAlignment,
    as_finite,
    as_opacity,
)

if TYPE_CHECKING:
    from atlas_core.tiled.sources import LayerOrigin

Shape = Literal["rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "text", "tile"]
_set = object.__setattr__
_NUMBERS = frozenset({"x", "y", "width", "height", "rotation"})


class ObjectRef(int):
    """The value of an `object` property. It is an `int` that holds an object's id, or 0 for none."""


@dataclass(frozen=True, kw_only=True)
class Text:
    """What a text object says, and its style. It cannot be changed.

    Give the attributes as keywords, as in `Text(text="Dig here", bold=True)`. The defaults are Tiled's.
    """

    text: str
    """The words."""
    font_family: str = "sans-serif"
    """The name of the font."""
    pixel_size: int = 16
    """The size of the font, in pixels."""
    color: Color = (0, 0, 0, 255)
    """Its red, green, blue and alpha, from 0 to 255."""
    wrap: bool = False
    """Whether lines are broken at the object's width."""
    bold: bool = False
    """Whether it is bold."""
    italic: bool = False
    """Whether it is italic."""
    underline: bool = False
    """Whether it is underlined."""
    strikeout: bool = False
    """Whether it is struck through."""
    kerning: bool = True
    """Whether the font's kerning is used."""
    halign: HorizontalAlignment = "left"
    """How the lines are placed across the object's box."""
    valign: VerticalAlignment = "top"
    """How the text is placed between the box's top and bottom."""


class Inherited(NamedTuple):
    """What an object had when it was added, so that saving can tell what has been taken away since."""

    class_name: str
    property_names: tuple[str, ...]


class _MapLinks:
    """What ties an object to its map. This is a base class so that the slots are not dataclass fields."""

    __slots__ = ("_journals", "_number", "_origin", "_tiles")
    _journals: tuple[Journal[int], ...]  # one for each layer that has held the object
    _tiles: Mapping[int, Tile] | None
    _origin: LayerOrigin | Inherited  # unset if a program made the object itself
    _number: int  # its place in the layer that it was read from

    def __new__(cls, *arguments: Any, **fields: Any) -> Self:
        item = super().__new__(cls)
        _set(item, "_journals", ())
        _set(item, "_tiles", None)
        return item

    def __setstate__(self, state: tuple[None, dict[str, Any]]) -> None:
        # This bypasses __setattr__, which would look up the gid in a map that is only half copied.
        for name, value in state[1].items():
            _set(self, name, value)


@dataclass(eq=False, kw_only=True, slots=True)
class MapObject(_MapLinks):
    """An object on a layer, or a tile's collision shape. To make one, call `TileMap.add_object`.

    Positions are Tiled's: pixels from the top left, with y down. `MapView.object_to_world` converts them. Assigning
    a position, size or rotation that is not finite raises `ValueError`.
    """

    id: int
    """Its id in Tiled, which an `ObjectRef` refers to."""
    name: str = ""
    """Its name in Tiled."""
    class_name: str = ""
    """Its class in Tiled, or else its tile's."""
    shape: Shape
    """What kind of object it is."""
    x: float
    """The x of its position, in pixels."""
    y: float
    """The y of its position, in pixels downward."""
    width: float
    """Its width in pixels. It stays when the tile changes."""
    height: float
    """Its height in pixels. It stays when the tile changes."""
    rotation: float = 0
    """Its angle about (x, y), in degrees clockwise."""
    visible: bool = True
    """Whether it is drawn."""
    opacity: float = 1
    """How opaque it is, from 0 to 1. Assigning 2 or more is read on a scale of 0 to 255."""
    properties: Properties = field(default_factory=dict)
    """Its custom properties by name, with those of its template, its tile and its class."""
    alignment: Point = (0, 0)
    """Where (x, y) lies in its box, in fractions from the top left."""
    points: Sequence[Point] = ()
    """The corners of a polygon or a polyline, in pixels from (x, y)."""
    text: Text | None = None
    """What a text object says."""
    gid: int = 0
    """A tile object's gid with its flip bits, or 0.

    In a map, setting it sets `tile`, and one that no tileset holds raises `ValueError`.
    """
    tile: Tile | None = None
    """A tile object's tile. In a map, setting it sets `gid`."""

    def _set_field(self, name: str, value: Any) -> None:
        if name in _NUMBERS:
            _set(self, name, as_finite(value, name))
        elif name not in ("gid", "tile", "opacity"):
            _set(self, name, value)
        elif name == "opacity":
            _set(self, name, as_opacity(value))
        elif self._tiles is None:
            _set(self, name, value)
        elif name == "gid":
            gid = operator.index(value)
            check_gid(gid, self._tiles)
            self._set_tile(self._tiles.get(gid & GID_MASK), gid)
        else:
            self._set_tile(value, self.gid)
        for journal in self._journals:
            journal.note(id(self))  # the object itself would make a reference cycle

    if not TYPE_CHECKING:  # A type checker that saw this would accept any name.
        __setattr__ = _set_field

    def _set_tile(self, tile: Tile | None, flips: int) -> None:
        _set(self, "tile", tile)
        _set(self, "gid", tile.gid | flips & ~GID_MASK if tile else 0)
        if tile:
            _set(self, "shape", "tile")
        elif self.shape == "tile":
            _set(self, "shape", "rectangle")


def adopt_object(item: MapObject, tiles: Mapping[int, Tile]) -> None:
    """Give an object the tiles of its map, and look up its tile if it has only a gid so far."""
    _set(item, "_tiles", tiles)
    if item.gid and item.tile is None:
        item.gid = item.gid  # setting it looks the tile up


def note_origins(items: list[MapObject], layer: LayerOrigin) -> None:
    """Tell the objects of a layer, in the file's order, where each was read from."""
    for number, item in enumerate(items):
        _set(item, "_origin", layer)
        _set(item, "_number", number)


def origin_of(item: MapObject) -> tuple[LayerOrigin | Inherited | None, int]:
    """Return where an object came from, and its place in the layer if that is a file."""
    return getattr(item, "_origin", None), getattr(item, "_number", 0)


def note_inherited(item: MapObject) -> None:
    _set(item, "_origin", Inherited(item.class_name, tuple(item.properties)))


def watch_object(item: MapObject, journal: Journal[int]) -> None:
    """Make the object note its `id()` in this journal at each change."""
    if journal not in item._journals:
        _set(item, "_journals", (*item._journals, journal))
