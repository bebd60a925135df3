"""The objects of an object layer, and the collision shapes of a tile."""

from __future__ import annotations

import operator
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, Self

from atlas_core.frames.frame import Point
from atlas_core.journal import Journal
from atlas_core.tiled.model.gids import GID_MASK, check_gid
from atlas_core.tiled.model.tiles import Tile
from atlas_core.tiled.model.values import Color, Properties, as_finite, as_opacity

Shape = Literal["rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "text", "tile"]
_set = object.__setattr__
_NUMBERS = frozenset({"x", "y", "width", "height", "rotation"})


class ObjectRef(int):
    """The value of an `object` property: an object's id, or 0 for none."""


@dataclass(frozen=True, kw_only=True)
class Text:
    text: str
    font_family: str
    pixel_size: int
    color: Color
    wrap: bool
    bold: bool
    italic: bool
    underline: bool
    strikeout: bool
    kerning: bool
    halign: str
    valign: str


class _InAMap:
    """Kept out of the dataclass, so that they are none of its fields."""

    __slots__ = ("_journals", "_tiles")
    _journals: tuple[Journal[int], ...]  # of the layers that have held it
    _tiles: Mapping[int, Tile] | None

    def __new__(cls, *arguments: Any, **fields: Any) -> Self:
        item = super().__new__(cls)
        _set(item, "_journals", ())
        _set(item, "_tiles", None)
        return item

    def __setstate__(self, state: tuple[None, dict[str, Any]]) -> None:
        for name, value in state[
            1
        ].items():  # as they were, with no gid looked up in a map that is half copied
            _set(self, name, value)


@dataclass(eq=False, kw_only=True, slots=True)
class MapObject(_InAMap):
    """In a map, setting `gid` sets `tile`, and the other way round. Its size stays."""

    id: int
    name: str
    class_name: str
    shape: Shape
    x: float
    y: float
    width: float
    height: float
    rotation: float  # degrees clockwise about (x, y)
    visible: bool
    opacity: float
    properties: Properties
    alignment: Point = (0, 0)  # where (x, y) lies in its box, as fractions from the top left
    points: tuple[Point, ...] = ()  # of a polygon or polyline, relative to (x, y)
    text: Text | None = None
    gid: int = 0  # with its flip bits
    tile: Tile | None = None

    def __setattr__(self, name: str, value: Any) -> None:
        if name in _NUMBERS:
            _set(self, name, as_finite(value, name))
        elif name not in ("gid", "tile", "opacity"):
            _set(self, name, value)
        elif name == "opacity":
            _set(self, name, as_opacity(value))
        elif self._tiles is None:
            _set(self, name, value)
        elif name == "gid":
            check_gid(gid := operator.index(value), self._tiles)
            self._show(self._tiles.get(gid & GID_MASK), gid)
        else:
            self._show(value, self.gid)
        for journal in self._journals:
            journal.note(id(self))  # not itself, which would be a cycle

    def _show(self, tile: Tile | None, flips: int) -> None:
        _set(self, "tile", tile)
        _set(self, "gid", tile.gid | flips & ~GID_MASK if tile else 0)
        if tile:
            _set(self, "shape", "tile")
        elif self.shape == "tile":
            _set(self, "shape", "rectangle")


def adopt_object(item: MapObject, tiles: Mapping[int, Tile]) -> None:
    """Tell it the tiles of its map. One that a program made may have only a gid so far."""
    _set(item, "_tiles", tiles)
    if item.gid and item.tile is None:
        item.gid = item.gid


def watch_object(item: MapObject, journal: Journal[int]) -> None:
    """From now on, note its `id()` here at each change."""
    if journal not in item._journals:
        _set(item, "_journals", (*item._journals, journal))
