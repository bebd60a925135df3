"""Tilesets and their tiles."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from atlas_core.errors import nearest_hint
from atlas_core.frames.frame import Point, SpriteFrame
from atlas_core.journal import Journal
from atlas_core.tiled.model.values import (
    FillMode,
    ObjectAlignment,
    Properties,
    RenderSize,
    as_pair,
    check_field_name,
)
from atlas_core.tiled.terrain.reading import TerrainSource
from atlas_core.tiled.terrain.sets import Terrain, TerrainSet

if TYPE_CHECKING:
    from atlas_core.tiled.model.objects import MapObject


@dataclass(eq=False, kw_only=True)
class Tileset:
    """One of a map's `tilesets`. To add one, call `TileMap.add_tileset`."""

    name: str
    """Its name in Tiled."""
    first_gid: int
    """The gid of its tile 0 in this map."""
    path: Path
    """The file that defines it."""
    offset: Point = (0, 0)
    """How far its tiles are moved when drawn, in pixels with y down."""
    object_alignment: ObjectAlignment = "unspecified"
    """Which point of a tile object is its position.

    "unspecified" means the bottom left, or on an isometric map the bottom centre.
    """
    render_size: RenderSize = "tile"
    """Whether a tile in a cell is drawn at its own size ("tile") or at the cell's ("grid")."""
    fill_mode: FillMode = "stretch"
    """How a tile fills a box that has another size than its own."""
    class_name: str = ""
    """Its class in Tiled."""
    properties: Properties = field(default_factory=dict, repr=False)
    """Its custom properties, by name."""
    isometric_grid: tuple[int, int] | None = None
    """The width and height of the diamond along which its collision shapes are drawn, if it has one."""

    @property
    def terrains(self) -> tuple[Terrain, ...]:
        """The terrains of all its terrain sets. Raises `AssetError` if a set is faulty."""
        return tuple(terrain for terrain_set in terrain_sets_of(self) for terrain in terrain_set.terrains)

    def terrain(self, name: str, set_name: str | None = None) -> Terrain:
        """Return the first terrain with this name, in any set or the named one. Raises `KeyError` if there is none."""
        terrains = [terrain for terrain in self.terrains if set_name in (None, terrain.set_name)]
        if set_name is not None and not terrains:
            hint = nearest_hint(set_name, (terrain.set_name for terrain in self.terrains))
            raise KeyError(f"tileset {self.name!r} has no terrain set named {set_name!r}{hint}")
        for terrain in terrains:
            if terrain.name == name:
                return terrain
        hint = nearest_hint(name, (terrain.name for terrain in terrains))
        raise KeyError(f"tileset {self.name!r} has no terrain named {name!r}{hint}")

    def _set_field(self, name: str, value: Any) -> None:
        check_field_name(self, name)
        object.__setattr__(self, name, as_pair(value) if name == "offset" else value)
        _note_change(self)

    if not TYPE_CHECKING:  # A type checker that saw this would accept any name.
        __setattr__ = _set_field


@dataclass(eq=False, kw_only=True)
class Tile:
    """One tile of a tileset, as `TileMap.tile` returns it."""

    id: int
    """Its number within its tileset, from 0."""
    tileset: Tileset = field(repr=False)
    """The tileset that holds it."""
    frame: SpriteFrame = field(repr=False)
    """Its picture."""
    class_name: str = ""
    """Its class in Tiled."""
    properties: Properties = field(default_factory=dict)
    """Its custom properties by name, with the defaults of its class."""
    animation: tuple[tuple[SpriteFrame, int], ...] = field(default=(), repr=False)
    """The steps of its animation, each a picture and the milliseconds that it lasts."""
    shapes: tuple[MapObject, ...] = ()
    """Its shapes from Tiled's Collision Editor, in pixels from the tile's top left."""

    @property
    def gid(self) -> int:
        """Its number in the map, without flip bits."""
        return self.tileset.first_gid + self.id

    def _set_field(self, name: str, value: object) -> None:
        check_field_name(self, name)
        object.__setattr__(self, name, value)
        if name in ("frame", "animation", "shapes") and hasattr(self, "tileset"):
            _note_change(self.tileset)

    if not TYPE_CHECKING:  # A type checker that saw this would accept any name.
        __setattr__ = _set_field


def own_properties(tile: Tile) -> Properties:
    """Return the properties that were set on the tile, without the defaults of its class."""
    own: Properties = vars(tile).get("_own_properties", tile.properties)
    return own


def set_terrain_source(tileset: Tileset, source: TerrainSource) -> None:
    vars(tileset)["_terrain_source"] = source


def terrain_sets_of(tileset: Tileset) -> tuple[TerrainSet, ...]:
    """Return the tileset's terrain sets, which are read at the first call. Raises AssetError."""
    state = vars(tileset)
    if "_terrain_sets" not in state:
        state["_terrain_sets"] = state["_terrain_source"].read() if "_terrain_source" in state else ()
    sets: tuple[TerrainSet, ...] = state["_terrain_sets"]
    return sets


def watch_tileset(tileset: Tileset, journal: Journal[None]) -> None:
    """Make the tileset note each change to it or to its tiles in this journal."""
    vars(tileset)["_journals"] = (*vars(tileset).get("_journals", ()), journal)


def _note_change(tileset: Tileset) -> None:
    for journal in vars(tileset).get("_journals", ()):
        journal.note_everything()
