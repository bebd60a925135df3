"""Reading the ground of one map into fixed shapes, and into loose tiles: those that can crumble or break."""

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache, partial
from math import ceil, floor
from typing import Any, NamedTuple

import numpy as np

from atlas_core import AssetError, Layer, MapObject, ObjectLayer, Tile, TileLayer
from game.campaigns.findings import Finding, near_miss, read_properties, unknown_class
from game.campaigns.level.ground.conventions import (
    Chain,
    CollisionConvention,
    Element,
    GroundMark,
    can_collide,
    chain_of,
    split_by_shape,
)
from game.campaigns.level.ground.outlines import (
    TileTransform,
    as_drawn,
    fitted_to_cell,
    outline_of,
    solid_polygons,
    trace_outline,
)
from game.campaigns.level.maps import LevelMap, place_of_object, rotated
from game.kinds import OBJECT_KINDS, TILE_KINDS
from game.kinds.rules.blocks import LooseTile
from game.kinds.tiles import Cell, TileKind
from game.sim.box_index import BoxIndex
from game.sim.conditions import Condition
from game.sim.shapes import Ground, Outline, Point, Shape, TileGround, around
from game.sim.state import Box
from game.sim.terrain import HAZARD, LEDGE

MOST_LOOSE = 50_000
SetVisible = Callable[[bool], None]  # puts a loose tile's picture on the map, or takes it off
WhenOf = Callable[[LevelMap, Layer, MapObject | None], Condition | None]
_PointMap = Callable[[float, float], Point]


class GroundMode(NamedTuple):
    """How a level's ground is read. That depends on its maps, and on the rules that it is played under."""

    convention: CollisionConvention
    shaped: bool  # if not, ground is only visible tiles with a class, and each keeps to its cell
    open_sky: bool  # whether an infinite map has room above its top row


class _Part(NamedTuple):
    """One polygon of a tile or an object, in the simulation's pixels."""

    kind: TileKind
    shape: Shape


class GroundWithCondition(NamedTuple):
    element: Layer | MapObject
    place: str
    when: Condition
    ground: Sequence[Ground]


class GroundReader:
    def __init__(
        self,
        source: LevelMap,
        mode: GroundMode,
        without: Collection[str],
        findings: list[Finding],
        when_of: WhenOf,
    ) -> None:
        self._when_of = when_of
        self._source, self._tilemap = source, source.tilemap
        self._convention, self._shaped = mode.convention, mode.shaped
        self._without, self._findings = without, findings
        self._cell_size = self._tilemap.tile_width, self._tilemap.tile_height  # in Tiled's pixels
        self._pitch = self._cell_size[0] * source.scale, self._cell_size[1] * source.scale  # in the game's
        self._properties: dict[Element, dict[str, Any]] = {}
        self._plain_parts: dict[tuple[Layer, str, int], list[_Part]] = {}  # by layer, class and flips
        self._checked_tiles: set[Tile] = set()
        self.fixed: list[Ground] = []
        self.conditional: list[GroundWithCondition] = []
        self.loose: dict[LooseTile, SetVisible] = {}

    def read(self, cells: Box, not_ground: Collection[MapObject]) -> None:
        """Read the tiles inside `cells`, and all objects but `not_ground`."""
        for layer in filter(can_collide, self._tilemap.layers):
            if isinstance(layer, TileLayer) and (layer.visible or self._shaped):
                self._read_tiles(layer, cells)
            elif isinstance(layer, ObjectLayer) and self._shaped:
                for item in layer.objects:
                    if item not in not_ground and self._convention.may_be_ground(item):
                        self._read_object(layer, item)

    def _read_tiles(self, layer: TileLayer, box: Box) -> None:
        """Work out each distinct gid once, and give each cell the index of its gid's shapes."""
        columns, rows, gids = layer.cells.occupied()
        inside = (columns >= box.left) & (columns < box.right) & (rows >= box.top) & (rows < box.bottom)
        columns, rows, gids = columns[inside], rows[inside], gids[inside]
        distinct, firsts, gid_indices = np.unique(gids, return_index=True, return_inverse=True)
        left, top = map(round, self._source.to_level(layer, 0, 0))
        width, height = self._pitch
        when, loose_before = self._when_of(self._source, layer, None), len(self.loose)
        shapes: list[list[Shape]] = [[]]  # index 0 is for the cells with no fixed ground
        shape_indices = np.zeros(len(distinct), np.uint32)
        for index, (gid, first) in enumerate(zip(distinct.tolist(), firsts.tolist(), strict=True)):
            place = f"layer {layer.name!r}, cell ({columns[first]}, {rows[first]})"
            parts = self._parts_of_gid(layer, gid, place)
            if fixed := [part.shape for part in parts if not part.kind.loose]:
                shape_indices[index] = len(shapes)
                shapes.append(fixed)
            if any(part.kind.loose for part in parts):
                chosen = gid_indices == index
                for column, row in zip(columns[chosen].tolist(), rows[chosen].tolist(), strict=True):
                    corner = left + floor(column * width + 0.5), top + floor(row * height + 0.5)
                    self._add_loose(parts, corner, partial(_show_cell, layer, column, row, gid), when)
        if when and (loose := list(self.loose)[loose_before:]):
            companions = BoxIndex((tile.box, tile.box) for tile in loose)
            for tile in loose:
                tile.companions = companions
        if len(shapes) > 1:
            cells = np.zeros((box.height, box.width), np.uint32)
            cells[rows - box.top, columns - box.left] = shape_indices[gid_indices]
            origin = left + box.left * width, top + box.top * height
            self._add([TileGround(cells, shapes, origin, self._pitch)], layer, f"layer {layer.name!r}", when)

    def _add(
        self, ground: Sequence[Ground], element: Layer | MapObject, place: str, when: Condition | None
    ) -> None:
        if when and ground:
            self.conditional.append(GroundWithCondition(element, place, when, ground))
        else:
            self.fixed += ground

    def _parts_of_gid(self, layer: TileLayer, gid: int, place: str) -> list[_Part]:
        """Return the ground of a cell that holds this gid, measured from the cell's top left."""
        if (tile := self._tilemap.tile(gid)) is None:
            return []
        place += f" (tile {tile.id} of {tile.tileset.path.name})"
        if layer.visible:
            self._check_class(tile, place)
        is_plain = not tile.shapes and not tile.properties and tile.frame.source_size == self._cell_size
        if not is_plain or self._convention.is_foreign:
            return self._parts_in_cell(layer, tile, gid, place)
        # A tileset can have hundreds of tiles that differ only in their pictures. Only a hazard's picture matters.
        key = layer, tile.class_name, gid - tile.gid
        if key not in self._plain_parts or any(part.kind.flags & HAZARD for part in self._plain_parts[key]):
            self._plain_parts[key] = self._parts_in_cell(layer, tile, gid, place)
        return self._plain_parts[key]

    def _parts_in_cell(self, layer: TileLayer, tile: Tile, gid: int, place: str) -> list[_Part]:
        cell = self._cell_size
        chain = chain_of(layer, tile) if self._shaped else [tile]
        if self._shaped and (tile.shapes or tile.frame.source_size != cell):
            size = cell if tile.tileset.render_size == "grid" else tile.frame.source_size
            transform = as_drawn(tile, gid, *size)
        else:  # a plain tile keeps to its cell, whatever its tileset's drawing offset
            size = cell
            transform = fitted_to_cell(gid, *size)
        rise = size[1] - cell[1]  # a tall tile stands on the bottom of its cell
        # A cell is stretched to whole pixels, so that no gap opens between two.
        across, down = (ceil(round(pitch, 6)) / side for pitch, side in zip(self._pitch, cell, strict=True))
        return self._parts_of_tile(
            tile, chain, transform, lambda x, y: (x * across, (y - rise) * down), place
        )

    def _parts_of_tile(
        self, tile: Tile, chain: Chain, transform: TileTransform, from_box: _PointMap, place: str
    ) -> list[_Part]:
        """Return the ground of a tile. `transform` fits it into its box, and `from_box` leads on from there."""
        parts = []
        for shape, shape_chain in split_by_shape(chain) if self._shaped else [(None, chain)]:
            if (mark := self._mark_of(shape_chain)) is None:
                continue
            if shape is None and mark.is_traced:
                outline = trace_outline(tile.frame)
            elif shape is None:
                fineness = 1 / (self._source.scale * (abs(transform.scale[1]) or 1))
                values = self._properties_of(mark, place)
                outline = mark.kind.outline(Cell(*transform.size, tile.frame, values, fineness))
            else:
                points = (rotated(x, y, shape.rotation) for x, y in outline_of(shape))
                outline = [(shape.x + x, shape.y + y) for x, y in points]
            outline = [from_box(*transform.place(x, y)) for x, y in outline]
            # On a tile, a polyline is nearly always a polygon that was not closed.
            parts += _parts(mark.kind, outline, is_line=len(outline) < 3)
        return parts

    def _read_object(self, layer: ObjectLayer, item: MapObject) -> None:
        chain, place = chain_of(layer, item.tile, item), place_of_object(layer, item)
        left, top = -item.alignment[0] * item.width, -item.alignment[1] * item.height

        def from_box(x: float, y: float) -> Point:
            return self._source.object_to_level(layer, item, left + x, top + y)

        if item.tile:
            transform = as_drawn(item.tile, item.gid, item.width, item.height)
            parts = self._parts_of_tile(item.tile, chain, transform, from_box, place)
        elif mark := self._mark_of(chain):
            cell = Cell(item.width, item.height, None, self._properties_of(mark, place))
            outline = mark.kind.outline(cell) if item.shape == "rectangle" else outline_of(item)
            parts = _parts(mark.kind, [from_box(x, y) for x, y in outline], item.shape == "polyline")
        else:
            return
        when = self._when_of(self._source, layer, item)
        self._add([part.shape for part in parts if not part.kind.loose], item, place, when)
        self._add_loose(parts, (0, 0), partial(_show_object, item, item.visible), when)

    def _mark_of(self, chain: Chain) -> GroundMark | None:
        mark = self._convention.mark_of(chain)
        return None if mark is None or mark.kind.name in self._without else mark

    def _add_loose(
        self, parts: list[_Part], corner: tuple[int, int], show: SetVisible, when: Condition | None
    ) -> None:
        """Make one loose tile of all the parts that can give way, if there are any."""
        if not (loose := [part for part in parts if part.kind.loose]):
            return
        if len(self.loose) >= MOST_LOOSE:
            cause = f"it is over the limit of {MOST_LOOSE:,} cells that give way"
            raise AssetError(self._tilemap.path, cause)
        box = around([part.shape.box for part in loose]).moved(*corner)
        assert loose[0].kind.loose is not None
        tile = loose[0].kind.loose(box)
        tile.when = when
        self.loose[tile] = show

    def _properties_of(self, mark: GroundMark, place: str) -> dict[str, Any]:
        """Return the checked properties of the mark's element. They are kept, so that a mistake is noted once."""
        if mark.element not in self._properties:
            given, path = mark.element.properties, self._tilemap.path
            self._properties[mark.element] = read_properties(given, mark.kind, path, place, self._findings)
        return self._properties[mark.element]

    def _check_class(self, tile: Tile, place: str) -> None:
        name, path = tile.class_name, self._tilemap.path
        if tile.properties.get("when") and not self._convention.is_foreign:
            remedy = "Paint it on a layer of its own, and give that layer the when."
            self._findings.append(
                Finding("misplaced", path, place, "a painted tile cannot have a when", remedy)
            )
        if not name or name in TILE_KINDS or tile in self._checked_tiles:
            return
        self._checked_tiles.add(tile)
        if name in OBJECT_KINDS and not self._convention.is_foreign:
            problem = f"a {name} painted as a tile does nothing"
            self._findings.append(Finding("misplaced", path, place, problem, "Place it on an object layer."))
        elif not self._convention.is_foreign or near_miss(name, TILE_KINDS):
            self._findings.append(unknown_class(name, TILE_KINDS, path, place))


def _parts(kind: TileKind, outline: Outline, is_line: bool) -> list[_Part]:
    return [_Part(kind, shape) for shape in _shapes(kind.flags, tuple(outline), is_line)]


@lru_cache(maxsize=256)
def _shapes(flags: int, outline: tuple[Point, ...], is_line: bool) -> list[Shape]:
    """Return an outline's shapes. They are cached, so that hundreds of square tiles share one mask."""
    return [Shape(flags, polygon, flags == LEDGE) for polygon in solid_polygons(outline, is_line)]


def _show_cell(layer: TileLayer, column: int, row: int, gid: int, present: bool) -> None:
    layer.cells[column, row] = gid if present else 0


def _show_object(item: MapObject, was_visible: bool, present: bool) -> None:
    item.visible = present and was_visible
