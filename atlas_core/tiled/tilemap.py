"""TileMap: a whole map, loaded or made by a program."""

from __future__ import annotations

import operator
import re
import warnings
from collections.abc import Iterable, Iterator, MutableMapping
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from PIL import Image

from atlas_core import limits
from atlas_core.errors import AssetWarning, StrPath, nearest_hint
from atlas_core.files import full_path
from atlas_core.frames.frame import Point, SpriteFrame
from atlas_core.journal import Journal
from atlas_core.textures.texture import Texture2D
from atlas_core.tiled.added_tileset import read_added_tileset
from atlas_core.tiled.attributes import ORIENTATIONS, last_id_in
from atlas_core.tiled.model.gids import GID_MASK
from atlas_core.tiled.model.grid import CellGrid, store_of
from atlas_core.tiled.model.layers import ImageLayer, Layer, ObjectLayer, TileLayer
from atlas_core.tiled.model.objects import MapObject, Shape, Text, adopt_object, note_inherited
from atlas_core.tiled.model.stores import CellBox, CellStore, ChunkedStore, DenseStore, Geometry
from atlas_core.tiled.model.tiles import Tile, Tileset, watch_tileset
from atlas_core.tiled.model.values import (
    Color,
    MapOrientation,
    Properties,
    RenderOrder,
    StaggerAxis,
    StaggerIndex,
    check_field_name,
)
from atlas_core.tiled.objects import alignment_of, shape_fields, size_fields
from atlas_core.tiled.properties import merged
from atlas_core.tiled.sources import MapFile

L = TypeVar("L", bound=Layer)
_NO_FILE = Path("untitled.tmx")  # the path of a generated map until its first save
_KIND_NAMES = {
    TileLayer: "tile layer",
    ObjectLayer: "object layer",
    ImageLayer: "image layer",
    Layer: "group",
}
# Setting one of these fields makes every view start over.
_GEOMETRY = {"orientation", "render_order", "width", "height", "tile_width", "tile_height", "tiles", "skew"}
_GEOMETRY |= {"stagger_axis", "stagger_index", "hex_side_length"}


@dataclass(eq=False, kw_only=True, repr=False)
class TileMap:
    """A map, from `load_map` or `TileMap.blank`. Any change to it shows at the next draw of every view."""

    path: Path
    """The file that it was loaded from. A generated map has "untitled.tmx" until its first save."""
    orientation: MapOrientation
    """How its cells are laid out."""
    render_order: RenderOrder = "right-down"
    """The order in which an orthogonal map's cells are painted."""
    width: int
    """The number of columns."""
    height: int
    """The number of rows."""
    tile_width: int
    """The width of a cell, in pixels."""
    tile_height: int
    """The height of a cell, in pixels."""
    infinite: bool
    """Whether cells may lie anywhere, even at negative coordinates."""
    stagger_axis: StaggerAxis = "y"
    """On a staggered or hexagonal map, whether columns ("x") or rows ("y") are shifted."""
    stagger_index: StaggerIndex = "odd"
    """Whether the odd or the even ones are shifted."""
    hex_side_length: int
    """The length of a hexagon's sides along the stagger axis, in pixels."""
    skew: Point = (0, 0)
    """On an oblique map, the pixels by which each row is shifted in x, and each column in y."""
    parallax_origin: Point = (0, 0)
    """The point that parallax is measured from, in Tiled's pixels."""
    background_color: Color | None = None
    """Its red, green, blue and alpha from 0 to 255, if the map has one. A `MapView` does not draw it."""
    class_name: str = ""
    """Its class in Tiled."""
    properties: Properties = field(default_factory=dict)
    """Its custom properties, by name."""
    tilesets: list[Tileset] = field(default_factory=list)
    """Its tilesets."""
    tiles: MutableMapping[int, Tile] = field(default_factory=dict)
    """The tiles of all its tilesets, by their gids without flip bits."""
    layers: list[Layer] = field(default_factory=list)
    """Its tile, object and image layers, bottom first. The list is flat, and each layer names its `groups`."""
    files: list[Path] = field(default_factory=list)
    """Every file that it was read from."""
    warnings: list[AssetWarning] = field(default_factory=list)
    """The warnings that were given while it was read."""

    def __post_init__(self) -> None:
        self._journal: Journal[None] = Journal(0)
        self._file: MapFile | None = None
        self._last_object_id = 0  # the last id that Tiled or `add_object` gave out
        self._has_added_objects = False
        self._has_replaced_file = False
        self._last_layer_id = max((layer.id for layer in self._layers_and_groups()), default=0)
        self._tiled_version: tuple[int, ...] = ()  # the version that saved the file, if it says
        self._geometry = Geometry(self.orientation, self.stagger_axis, self.stagger_index)
        for tileset in self.tilesets:
            watch_tileset(tileset, self._journal)
        for layer in self.layers:
            if isinstance(layer, TileLayer):
                self._adopt_cells(store_of(layer.cells))
        for item in self.objects:
            adopt_object(item, self.tiles)

    def _set_field(self, name: str, value: object) -> None:
        check_field_name(self, name)
        if name == "orientation" and value not in ORIENTATIONS:
            raise ValueError(f"orientation is one of {', '.join(ORIENTATIONS)}, not {value!r}")
        object.__setattr__(self, name, value)
        if name in _GEOMETRY and "_journal" in vars(self):
            self._journal.note_everything()
            if hasattr(self._geometry, name):
                setattr(self._geometry, name, value)

    if not TYPE_CHECKING:  # A type checker that saw this would accept any name.
        __setattr__ = _set_field

    @classmethod
    def blank(
        cls,
        width: int,
        height: int,
        tile_width: int,
        tile_height: int,
        *,
        orientation: MapOrientation = "orthogonal",
        infinite: bool = False,
    ) -> TileMap:
        """Return a map of `width` × `height` cells, each `tile_width` × `tile_height` pixels, with no tilesets or
        layers.

        The size of an infinite map only places the origin of world space.
        """
        width, height, tile_width, tile_height = map(operator.index, (width, height, tile_width, tile_height))
        if min(width, height) < 0 or min(tile_width, tile_height) < 1:
            raise ValueError(f"a map cannot be {width}×{height} cells of {tile_width}×{tile_height} pixels")
        return cls(
            path=_NO_FILE,
            orientation=orientation,
            width=width,
            height=height,
            tile_width=tile_width,
            tile_height=tile_height,
            infinite=infinite,
            hex_side_length=tile_height // 2 if orientation == "hexagonal" else 0,
        )

    @property
    def objects(self) -> Iterator[MapObject]:
        """The objects of every layer, bottom layer first."""
        return (item for layer in self.layers if isinstance(layer, ObjectLayer) for item in layer.objects)

    def layers_named(self, name: str) -> list[Layer]:
        """Return the layers with this name, or inside a group with it. Raises `KeyError` if there is none."""
        found = [layer for layer in self.layers if any(each.name == name for each in (layer, *layer.groups))]
        if not found:
            hint = nearest_hint(name, (layer.name for layer in self.layers))
            raise KeyError(f"{self.path} has no layer named {name!r}{hint}")
        return found

    def layer(self, name: str) -> Layer:
        """Return the lowest layer with this name, or else the lowest in a group with it. Raises `KeyError`."""
        return min(self.layers_named(name), key=lambda layer: layer.name != name)

    def tile_layer(self, name: str) -> TileLayer:
        """Return the lowest tile layer with this name. Raises `KeyError` if there is none."""
        return self._find_layer(TileLayer, name)

    def object_layer(self, name: str) -> ObjectLayer:
        """Return the lowest object layer with this name. Raises `KeyError` if there is none."""
        return self._find_layer(ObjectLayer, name)

    def image_layer(self, name: str) -> ImageLayer:
        """Return the lowest image layer with this name. Raises `KeyError` if there is none."""
        return self._find_layer(ImageLayer, name)

    def group(self, name: str) -> Layer:
        """Return the lowest group with this name. Raises `KeyError` if there is none."""
        return self._find_layer(Layer, name)

    def tile(self, gid: int) -> Tile | None:
        """Return the tile that a gid means, ignoring its flip bits, or None for 0 or a gid that no tileset holds."""
        return self.tiles.get(int(gid) & GID_MASK)

    def add_tileset(
        self,
        source: StrPath | Image.Image,
        tile_size: int | tuple[int, int] | None = None,
        *,
        margin: int = 0,
        spacing: int = 0,
    ) -> Tileset:
        """Add a Tiled tileset's file, or cut an image into tiles, and return the tileset.

        Its tile number n has the gid `first_gid + n`. For an image, `tile_size`, `margin` and `spacing` are in
        pixels, and tiles are by default the size of a cell. Raises `AssetError` if a file cannot be read.
        """
        first_gid = max([*self.tiles, *(tileset.first_gid for tileset in self.tilesets)], default=0) + 1
        size = tile_size or (self.tile_width, self.tile_height)
        size = (size, size) if isinstance(size, int) else size
        added = read_added_tileset(source, first_gid, size, margin, spacing)
        for warning in added.warnings:
            warnings.warn(warning, stacklevel=2)
        watch_tileset(added.tileset, self._journal)
        self.tilesets.append(added.tileset)
        self.tiles.update(added.tiles)
        self.files += [file for file in added.files if file not in self.files]
        self.warnings += added.warnings
        return added.tileset

    def add_tile_layer(self, name: str) -> TileLayer:
        """Add an empty tile layer on top of the others, and return it."""
        if not self.infinite and self.width * self.height > limits.MAP_CELLS:
            raise ValueError(f"{self.width}×{self.height} cells is over the limit of {limits.MAP_CELLS:,}")
        store = ChunkedStore() if self.infinite else DenseStore(CellBox(0, 0, self.width, self.height))
        self._adopt_cells(store)
        return self._add_layer(TileLayer, name, cells=CellGrid(store))

    def add_object_layer(self, name: str) -> ObjectLayer:
        """Add an empty object layer on top of the others, and return it."""
        return self._add_layer(ObjectLayer, name, objects=[], draw_order="topdown")

    def add_image_layer(self, name: str, image: StrPath | Image.Image) -> ImageLayer:
        """Add an image layer on top of the others, and return it. Raises `AssetError` for a faulty file."""
        page = Texture2D(image) if isinstance(image, Image.Image) else Texture2D.from_file(image)
        frame = SpriteFrame(page, (0, 0, *page.size))
        return self._add_layer(ImageLayer, name, frame=frame, repeat=(False, False))

    def add_object(
        self,
        layer: str | ObjectLayer,
        x: float,
        y: float,
        gid: int | None = None,
        *,
        shape: Shape | None = None,
        width: float | None = None,
        height: float | None = None,
        points: Iterable[Point] | None = None,
        text: str | Text | None = None,
        rotation: float = 0,
        name: str = "",
        class_name: str = "",
        properties: Properties | None = None,
    ) -> MapObject:
        """Add a tile object or a shape, and return it. As in Tiled, it inherits from its class and its tile.

        (x, y) is in pixels from the top left, and `points` are relative to it. The shape is by default a tile if
        there is a `gid`, a polygon if there are `points`, text if there is `text`, and otherwise a rectangle.

        Raises `ValueError` if the arguments do not suit the shape, or no tileset holds the gid.
        """
        target = self.object_layer(layer) if isinstance(layer, str) else layer
        if not isinstance(target, ObjectLayer):
            raise TypeError(f"objects go on an object layer, not on a {type(target).__name__}")
        fields = shape_fields(shape, gid=gid, points=points, text=text)
        tile = None if gid is None else self.tile(fields["gid"])
        if gid is not None and tile is None:
            raise ValueError(f"no tileset of the map holds tile id {gid & GID_MASK}")
        fields = size_fields(fields["shape"], tile, width, height) | fields
        item = MapObject(id=0, name=name, class_name=class_name, x=x, y=y, rotation=rotation, **fields)
        if tile:
            item.class_name = class_name or tile.class_name
            item.alignment = alignment_of(tile, self.orientation)
        defaults = self._file.classes.defaults(item.class_name, "object") if self._file else {}
        item.properties = merged(defaults | tile.properties if tile else defaults, dict(properties or {}))
        item.id = self._take_object_id()
        note_inherited(item)
        adopt_object(item, self.tiles)
        target.objects.append(item)
        return item

    def save(self, path: StrPath) -> None:
        """Write the map as TMX (`.tmx` or `.xml`) or as Tiled's JSON (`.tmj` or `.json`).

        Raises `AssetError`, and changes no file, if the path cannot be written or the format cannot hold an edit.
        See docs/programming/saving.md.
        """
        from atlas_core.tiled.saving.map_file import save_map  # imported late: most programs never save

        save_map(self, self._file, full_path(path))
        if self.path == _NO_FILE:
            self.path = full_path(path)
        self._has_replaced_file |= full_path(path) == self.path

    def _take_object_id(self) -> int:
        if not self._has_added_objects:
            self._last_object_id = max([self._last_object_id, *(item.id for item in self.objects)])
            self._has_added_objects = True
        self._last_object_id += 1
        return self._last_object_id

    def _layers_and_groups(self) -> Iterable[Layer]:
        return dict.fromkeys(chain.from_iterable((*layer.groups, layer) for layer in self.layers))

    def _adopt_cells(self, store: CellStore) -> None:
        store.tiles, store.tilesets, store.geometry = self.tiles, self.tilesets, self._geometry

    def _find_layer(self, kind: type[L], name: str) -> L:
        candidates = self._layers_and_groups() if kind is Layer else self.layers
        for layer in candidates:
            if layer.name == name and type(layer) is kind:
                return layer
        hint = nearest_hint(name, (layer.name for layer in candidates if type(layer) is kind))
        if other := next((layer for layer in self._layers_and_groups() if layer.name == name), None):
            other_kind = _KIND_NAMES.get(type(other), "layer")
            hint = f", only {'an' if other_kind[0] in 'io' else 'a'} {other_kind}"
        raise KeyError(f"{self.path} has no {_KIND_NAMES[kind]} named {name!r}{hint}")

    def _add_layer(self, kind: type[L], name: str, **fields: Any) -> L:
        self._last_layer_id += 1
        layer = kind(id=self._last_layer_id, name=name, **fields)
        self.layers.append(layer)
        return layer

    def __repr__(self) -> str:
        return f"<TileMap {self.path.name} {self.orientation} {self.width}×{self.height}>"


def geometry_journal_of(tilemap: TileMap) -> Journal[None]:
    """Return the journal that counts changes to the map's geometry, tilesets and tiles. Each restarts a view."""
    return tilemap._journal


def has_replaced_file(tilemap: TileMap) -> bool:
    """Return whether the map was saved over the file that it was loaded from."""
    return tilemap._has_replaced_file


def map_with_layers(tilemap: TileMap, layers: list[Layer], tiles: MutableMapping[int, Tile]) -> TileMap:
    """Return a map with the same geometry that holds only these layers and these tiles."""
    part = replace(tilemap, layers=layers, tilesets=[], tiles=tiles)
    part._tiled_version = tilemap._tiled_version
    return part


def note_file(tilemap: TileMap, file: MapFile, header: dict[str, str]) -> None:
    """Tell a map which file it was read from. `header` is that file's attributes, unchecked."""
    tilemap._file = file
    # A deleted object's id is never given out again, since a property may still refer to it.
    tilemap._last_object_id = last_id_in(header, "nextobjectid")
    tilemap._last_layer_id = max(tilemap._last_layer_id, last_id_in(header, "nextlayerid"))
    # The major version is one digit, which leaves out early snapshots that are named by their date.
    if match := re.match(r"([0-9])\.([0-9]{1,3})(?:\.([0-9]{1,3}))?", header.get("tiledversion", "")):
        tilemap._tiled_version = tuple(map(int, match.groups("0")))


def file_of(tilemap: TileMap) -> MapFile | None:
    """Return what a map keeps of its file, or None if a program generated it."""
    return tilemap._file


def tiled_version_of(tilemap: TileMap) -> tuple[int, ...]:
    return tilemap._tiled_version
