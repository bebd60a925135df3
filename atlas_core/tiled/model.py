"""A loaded map. Positions are as Tiled saves them: pixels, y down. MapView converts them to world space."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from atlas_core.errors import AssetWarning, nearest_hint
from atlas_core.frames.cache import SpriteFrameCache
from atlas_core.frames.frame import Point, SpriteFrame
from atlas_core.tiled.grid import CellGrid

# The top bits of a gid. On hexagonal maps FLIP_DIAGONAL turns the tile by 60° instead.
FLIP_X, FLIP_Y, FLIP_DIAGONAL, TURN_120 = 1 << 31, 1 << 30, 1 << 29, 1 << 28
GID_MASK = TURN_120 - 1

Color = tuple[int, int, int, int]
Properties = dict[str, Any]
Shape = Literal["rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "text", "tile"]


class ObjectRef(int):
    """The value of an `object` property: an object's id, or 0 for none."""


@dataclass(eq=False, kw_only=True)
class Tileset:
    name: str
    first_gid: int
    path: Path  # the file that defines it
    offset: Point
    object_alignment: str
    render_size: str
    fill_mode: str
    class_name: str
    properties: Properties = field(repr=False)


@dataclass(eq=False, kw_only=True, slots=True)
class Tile:
    id: int  # within its tileset
    tileset: Tileset = field(repr=False)
    frame: SpriteFrame = field(repr=False)
    class_name: str = ""
    properties: Properties = field(default_factory=dict)
    animation: tuple[tuple[SpriteFrame, int], ...] = field(default=(), repr=False)  # with milliseconds
    shapes: tuple[MapObject, ...] = ()  # collision shapes, from the tile's top left

    @property
    def gid(self) -> int:
        return self.tileset.first_gid + self.id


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


@dataclass(eq=False, kw_only=True, slots=True)
class MapObject:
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


@dataclass(eq=False, kw_only=True)
class Layer:
    """A group, and the base of the other layers. Values include what enclosing groups pass down."""

    id: int
    name: str
    class_name: str
    visible: bool
    opacity: float
    tint: tuple[float, float, float, float]  # 0 to 1
    offset: Point
    parallax: Point
    blend_mode: str
    properties: Properties = field(repr=False)
    groups: tuple[Layer, ...] = field(repr=False)  # outermost first


@dataclass(eq=False, kw_only=True)
class TileLayer(Layer):
    cells: CellGrid = field(repr=False)


@dataclass(eq=False, kw_only=True)
class ObjectLayer(Layer):
    objects: list[MapObject] = field(repr=False)
    draw_order: str


@dataclass(eq=False, kw_only=True)
class ImageLayer(Layer):
    frame: SpriteFrame | None = field(repr=False)
    repeat: tuple[bool, bool]


@dataclass(eq=False, kw_only=True, repr=False)
class TileMap:
    """What `load_map` returns."""

    path: Path
    orientation: str
    render_order: str
    width: int  # cells
    height: int
    tile_width: int
    tile_height: int
    infinite: bool
    stagger_axis: str
    stagger_index: str
    hex_side_length: int
    skew: Point
    parallax_origin: Point
    background_color: Color | None
    class_name: str
    properties: Properties
    tilesets: list[Tileset]
    tiles: dict[int, Tile]  # by gid, without flip bits
    layers: list[Layer]  # tile, object and image layers, bottom first
    atlases: dict[Path, SpriteFrameCache]  # those that it and its tilesets name
    files: list[Path]  # everything that it was read from
    warnings: list[AssetWarning]

    @property
    def objects(self) -> Iterator[MapObject]:
        """The objects of every layer."""
        return (item for layer in self.layers if isinstance(layer, ObjectLayer) for item in layer.objects)

    def layers_named(self, name: str) -> list[Layer]:
        """The layers with this name, or inside a group with it. Raises KeyError if there is none."""
        found = [layer for layer in self.layers if any(it.name == name for it in (layer, *layer.groups))]
        if not found:
            hint = nearest_hint(name, (layer.name for layer in self.layers))
            raise KeyError(f"{self.path} has no layer named {name!r}{hint}")
        return found

    def layer(self, name: str) -> Layer:
        """The lowest layer with this name, or failing that in a group with it."""
        return min(self.layers_named(name), key=lambda layer: layer.name != name)

    def tile(self, gid: int) -> Tile | None:
        """The tile that a gid means, flip bits or not; None for an empty cell."""
        return self.tiles.get(gid & GID_MASK)

    def __repr__(self) -> str:
        return f"<TileMap {self.path.name} {self.orientation} {self.width}×{self.height}>"
