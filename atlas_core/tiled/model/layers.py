"""Layers, and what a group passes down to those inside it."""

from __future__ import annotations

import operator
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple
from weakref import WeakSet

import numpy as np
from numpy.typing import ArrayLike, NDArray

from atlas_core import limits
from atlas_core.frames.frame import Point, SpriteFrame
from atlas_core.journal import Journal
from atlas_core.tiled.model.colors import Colors, ColorStore, as_colors
from atlas_core.tiled.model.gids import GID_MASK
from atlas_core.tiled.model.grid import CellGrid, store_of
from atlas_core.tiled.model.objects import MapObject
from atlas_core.tiled.model.packing import Gids, as_gids
from atlas_core.tiled.model.painting import Cells, paint, read_terrain_names
from atlas_core.tiled.model.stores import CellBox
from atlas_core.tiled.model.values import (
    BlendMode,
    DrawOrder,
    Properties,
    as_blend_mode,
    as_opacity,
    as_pair,
    as_tint,
    check_field_name,
)
from atlas_core.tiled.terrain.sets import Terrain

_CHANGES_KEPT = 8192  # how many changes to its objects a layer remembers


class _Inherited(NamedTuple):
    check: Callable[[Any], Any]  # gives the value to store for one that a program sets, or raises
    combine: Callable[[Any, Any], Any]  # gives the value in effect, from a layer's own and its group's
    separate: Callable[[Any, Any], Any]  # gives the layer's own value, from that in effect and its group's


def _per_component(operation: Callable[[float, float], float]) -> Callable[[Any, Any], tuple[float, ...]]:
    return lambda values, groups: tuple(map(operation, values, groups))


def _divided(value: float, by: float) -> float:
    return value / by if by else value


def _clamped_product(own: float, group: float) -> float:
    return min(max(own * group, -limits.COORDINATE), limits.COORDINATE)


def _product_up_to_1(own: float, group: float) -> float:
    return min(own * group, 1.0)


def _own_unless_normal(own: str, group: str) -> str:
    return group if own == "normal" else own


_INHERITED = {
    "visible": _Inherited(lambda value: value, lambda own, group: own and group, lambda value, _: value),
    "opacity": _Inherited(as_opacity, _product_up_to_1, _divided),
    "tint": _Inherited(as_tint, _per_component(_product_up_to_1), _per_component(_divided)),
    "offset": _Inherited(as_pair, _per_component(operator.add), _per_component(operator.sub)),
    "parallax": _Inherited(as_pair, _per_component(_clamped_product), _per_component(_divided)),
    "blend_mode": _Inherited(as_blend_mode, _own_unless_normal, lambda value, _: value),
}


@dataclass(eq=False, kw_only=True)
class Layer:
    """A group, and the base class of the other layers.

    `visible`, `opacity`, `tint`, `offset` and `parallax` include what the enclosing groups pass down. Setting one
    on a group passes it down again.
    """

    id: int
    """Its id in Tiled."""
    name: str
    """Its name in Tiled, which other layers may share."""
    class_name: str = ""
    """Its class in Tiled."""
    visible: bool = True
    """Whether it is drawn."""
    opacity: float = 1.0
    """How opaque it is, from 0 to 1. Assigning 2 or more is read on a scale of 0 to 255."""
    tint: tuple[float, ...] = (1.0, 1.0, 1.0, 1.0)
    """The red, green, blue and alpha by which it is multiplied, from 0 to 1.

    You may assign them from 0 to 255, and leave out alpha. An alpha that is a float of up to 1 is always a fraction.
    """
    offset: Point = (0.0, 0.0)
    """How far it is moved, in pixels with y down."""
    parallax: Point = (1.0, 1.0)
    """How fast it scrolls with the camera, in x and y. At 1 it moves with the map, and at 0 it stands still."""
    blend_mode: BlendMode = "normal"
    """How it is mixed with what is below. An unknown mode gives a warning, and is drawn as "normal"."""
    properties: Properties = field(default_factory=dict, repr=False)
    """Its custom properties, by name."""
    groups: tuple[Layer, ...] = field(default=(), repr=False)
    """The groups that it is in, outermost first."""

    def _set_field(self, name: str, value: Any) -> None:
        if name not in _INHERITED:
            check_field_name(self, name)
            object.__setattr__(self, name, value)
            return
        value = _INHERITED[name].check(value)
        groups = vars(self).get("groups")  # not set yet during __init__
        own = _INHERITED[name].separate(value, getattr(groups[-1], name)) if groups else value
        vars(self)[f"_own_{name}"] = own
        self._pass_down(name, value)

    if not TYPE_CHECKING:  # A type checker that saw this would accept any name.
        __setattr__ = _set_field

    def _inherit(self, name: str, group: Layer) -> None:
        self._pass_down(name, _INHERITED[name].combine(vars(self)[f"_own_{name}"], getattr(group, name)))

    def _pass_down(self, name: str, value: Any) -> None:
        vars(self)[name] = value
        for member in vars(self).get("_members", ()):
            member._inherit(name, self)

    def _register_with_group(self) -> None:
        # Members are held weakly: a cycle would keep a dropped map's cells until the next garbage collection.
        if self.groups:
            vars(self.groups[-1]).setdefault("_members", WeakSet()).add(self)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_members"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._register_with_group()


def own_values(layer: Layer, name: str) -> tuple[Any, Any]:
    """Return two candidates for a grouped layer's own part of a value: as it was set, and as worked out now."""
    separated = _INHERITED[name].separate(getattr(layer, name), getattr(layer.groups[-1], name))
    return vars(layer)[f"_own_{name}"], separated


def value_in_group(name: str, own: Any, group: Layer) -> Any:
    """Return the value that a layer has in a group, given its own part."""
    return _INHERITED[name].combine(own, getattr(group, name))


def join_group(layer: Layer) -> None:
    """Make a layer that has only its own values so far follow the last of its `groups`."""
    # Tiled ignores a group's blend mode, so only one that a program sets is passed down.
    if type(layer) is Layer:
        vars(layer)["_own_blend_mode"] = "normal"
    layer._register_with_group()
    if layer.groups:
        for name in _INHERITED.keys() - {"blend_mode"}:
            layer._inherit(name, layer.groups[-1])


@dataclass(eq=False, kw_only=True)
class TileLayer(Layer):
    """A `Layer` of cells. Columns and rows count from the top left, and a block is an array of rows.

    A method that writes raises `IndexError` for a cell outside a finite layer, and changes nothing if it raises.
    """

    cells: CellGrid = field(repr=False)
    """Its gids, as `cells[column, row]`."""
    _colors: ClassVar[ColorStore | None] = None  # A layer that has colours holds its own under this name.

    def read(self, column: int, row: int, width: int, height: int) -> Gids:
        """Return a block of gids as a new array of rows. Cells outside the layer are 0."""
        return store_of(self.cells).read(_box_of(column, row, width, height))

    def write(self, column: int, row: int, gids: ArrayLike) -> None:
        """Write an array of rows with its top left at a cell. Raises `ValueError` for a gid that no tileset holds."""
        rows = np.asarray(gids)
        if rows.ndim != 2:
            raise ValueError(f"expected rows of gids, with two dimensions, not the shape {rows.shape}")
        if rows.size:
            store_of(self.cells).write(operator.index(column), operator.index(row), as_gids(rows))

    def mask(
        self,
        area: tuple[int, int, int, int] | None = None,
        *,
        class_name: str | None = None,
        **properties: object,
    ) -> NDArray[np.bool_]:
        """Return an array of rows that is True where a cell's tile has this class and these property values.

        `area` is a column, a row, a width and a height, or a `CellBox`. The default is `cells.bounds`. A property
        that a tile lacks counts as False. An empty cell never matches.
        """
        store = store_of(self.cells)
        area = store.bounds if area is None else area
        if isinstance(area, str) or len(area) != 4:
            remedy = "ask for tiles as in mask(solid=True) or mask(class_name='water')"
            raise TypeError(f"an area is (column, row, width, height), not {area!r}; {remedy}")
        ids = store.read(area if isinstance(area, CellBox) else _box_of(*area))
        ids &= GID_MASK
        seen = {gid & GID_MASK for gid in store.gids_seen}
        matches = np.zeros(max(seen, default=0) + 1, np.bool_)
        tiles = {} if store.tiles is None else store.tiles
        for tile_id in (tile_id for tile_id in seen if tile_id in tiles):
            tile = tiles[tile_id]
            has_values = all(tile.properties.get(name, False) == value for name, value in properties.items())
            matches[tile_id] = has_values and class_name in (None, tile.class_name)
        return matches.take(ids)

    def paint_terrain(
        self,
        cells: Cells,
        terrain: str | Terrain | None,
        *,
        at: tuple[int, int] | None = None,
        seed: int | None = None,
        spread: bool = True,
    ) -> None:
        """Make cells wholly a terrain and their neighbours the transitions, as Tiled's brush does. None clears them.

        `cells` is a list of (column, row), or rows of booleans. Both count from the cell `at`, which an array needs
        unless it has the shape of a finite layer. A `seed` makes the choice among equal tiles repeatable. With
        `spread=False`, no other cell is filled or emptied, and the terrain's edges lie in the painted cells.

        Raises `KeyError` for an unknown terrain. See docs/programming/terrain.md.
        """
        paint(store_of(self.cells), cells, terrain, at, seed, spread)

    def terrain_at(self, column: int, row: int) -> str | None:
        """Return the name of the terrain that covers most of a cell's tile, or None if the tile has none."""
        name: str | None = self.read_terrain(column, row, 1, 1)[0, 0]
        return name

    def read_terrain(self, column: int, row: int, width: int, height: int) -> NDArray[np.object_]:
        """Return `terrain_at` for a block of cells, as an array of rows. Compare it with a name to get a mask."""
        return read_terrain_names(store_of(self.cells), _box_of(column, row, width, height))

    def write_colors(self, column: int, row: int, rgba: ArrayLike) -> None:
        """Colour a block of cells, from an array of rows × columns × RGBA with its top left at a cell.

        Each tile is multiplied by its colour, which runs from 0 to 255. Another shape or range raises `ValueError`,
        and floats raise `TypeError`. See docs/programming/colors.md.
        """
        colors = as_colors(rgba)
        if colors.size:
            store = colors_of(self) or ColorStore(store_of(self.cells))
            store.write(operator.index(column), operator.index(row), colors)
            vars(self)["_colors"] = store

    def read_colors(self, column: int, row: int, width: int, height: int) -> Colors:
        """Return a block of colours as a new array. A cell that was never coloured is white."""
        box, store = _box_of(column, row, width, height), colors_of(self)
        return store.read(box) if store else np.full((height, width, 4), 255, np.uint8)

    def clear_colors(self) -> None:
        """Make every cell white again, and free the colours' memory."""
        vars(self).pop("_colors", None)


def colors_of(layer: TileLayer) -> ColorStore | None:
    """Return a layer's colours, or None if it has none. After `clear_colors`, a later write makes a new store."""
    return layer._colors


def share_colors(source: TileLayer, target: TileLayer) -> None:
    """Give a layer the very colours that another has now, or none if that has none."""
    vars(target)["_colors"] = colors_of(source)


def _box_of(column: int, row: int, width: int, height: int) -> CellBox:
    column, row, width, height = map(operator.index, (column, row, width, height))
    if width < 0 or height < 0:
        raise ValueError(f"cannot read {width}×{height} cells")
    return CellBox(column, row, column + width, row + height)


@dataclass(eq=False, kw_only=True)
class ObjectLayer(Layer):
    """A `Layer` of objects. Only its tile objects are drawn."""

    objects: list[MapObject] = field(repr=False)
    """Its objects, in the file's order. You may add to the list, reorder it or remove from it."""
    draw_order: DrawOrder
    """The order in which objects are painted: by their y for "topdown", and as listed for "index"."""


def journal_of(layer: ObjectLayer) -> Journal[int]:
    """Return the journal in which the layer's watched objects note their changes."""
    journal: Journal[int] = vars(layer).setdefault("_journal", Journal(_CHANGES_KEPT))
    return journal


@dataclass(eq=False, kw_only=True)
class ImageLayer(Layer):
    """A `Layer` that shows one picture."""

    frame: SpriteFrame | None = field(repr=False)
    """Its picture, if it has one."""
    repeat: tuple[bool, bool]
    """Whether the picture repeats along x, and along y."""
