"""The ground of one map, as shapes and loose tiles."""

from collections.abc import Callable, Collection, Iterator
from functools import lru_cache
from math import ceil
from typing import Any, NamedTuple

import numpy as np

from atlas_core import AssetError, Layer, MapObject, ObjectLayer, Tile, TileLayer
from game.campaigns.findings import Finding, near_miss, read_properties, unknown_class
from game.campaigns.level.ground.marks import (
    CollisionConvention,
    Holder,
    Mark,
    Nest,
    can_collide,
    nest_of,
    parts_of,
)
from game.campaigns.level.ground.outlines import Fitting, as_drawn, in_cell, outline_of, with_body
from game.campaigns.level.ground.tracing import traced
from game.campaigns.level.maps import LevelMap, place_of_object, turned
from game.kinds import OBJECT_KINDS, TILE_KINDS
from game.kinds.base.tiles import Cell, LooseTile, TileKind
from game.sim.shapes import Ground, Outline, Point, Shape, TileGround, around
from game.sim.state import Box
from game.sim.terrain import HAZARD, LEDGE

MOST_LOOSE = 50_000
Show = Callable[[bool], None]  # puts a loose tile's picture on the map, or takes it off


class _Part(NamedTuple):
    """Of a tile or an object, in the simulation's pixels."""

    kind: TileKind
    shape: Shape


class GroundReader:
    """Unless it is `shaped`, ground is only tiles with a class on shown layers, and each keeps to its cell."""

    def __init__(
        self,
        source: LevelMap,
        habit: CollisionConvention,
        shaped: bool,
        without: Collection[str],
        findings: list[Finding],
    ) -> None:
        self._source, self._tilemap = source, source.tilemap
        self._habit, self._shaped, self._without, self._findings = habit, shaped, without, findings
        self._values: dict[Holder, dict[str, Any]] = {}
        self._plain: dict[tuple[Layer, str, int], list[_Part]] = {}  # by layer, class and flips
        self._seen: set[Tile] = set()
        self.fixed: list[Ground] = []
        self.loose: dict[LooseTile, Show] = {}

    def read(self, cells: Box, taken: Collection[MapObject]) -> None:
        """Tiles outside `cells` are left out, and so are the objects that are `taken` for something else."""
        for layer in filter(can_collide, self._tilemap.layers):
            if isinstance(layer, TileLayer) and (layer.visible or self._shaped):
                self._read_tiles(layer, cells)
            elif isinstance(layer, ObjectLayer) and self._shaped:
                for item in layer.objects:
                    if item not in taken and self._habit.may_be_ground(item):
                        self._read_object(layer, item)

    def _read_tiles(self, layer: TileLayer, box: Box) -> None:
        source, tilemap = self._source, self._tilemap
        columns, rows, gids = layer.cells.occupied()
        inside = (columns >= box.left) & (columns < box.right) & (rows >= box.top) & (rows < box.bottom)
        columns, rows, gids = columns[inside], rows[inside], gids[inside]
        distinct, firsts, gid_numbers = np.unique(gids, return_index=True, return_inverse=True)
        offset = [round(value) for value in source.to_level(layer, 0, 0)]
        pitch = tilemap.tile_width * source.scale, tilemap.tile_height * source.scale
        shapes: list[list[Shape]] = [[]]
        numbers = np.zeros(len(distinct), np.uint32)
        for number, (gid, first) in enumerate(zip(distinct.tolist(), firsts.tolist(), strict=True)):
            place = f"layer {layer.name!r}, cell ({columns[first]}, {rows[first]})"
            parts = self._parts_of_cell(layer, gid, pitch, place)
            if fixed := [part.shape for part in parts if not part.kind.loose]:
                numbers[number] = len(shapes)
                shapes.append(fixed)
            if any(part.kind.loose for part in parts):
                chosen = gid_numbers == number
                for column, row in zip(columns[chosen].tolist(), rows[chosen].tolist(), strict=True):
                    corner = (
                        offset[0] + int((column * pitch[0] + 0.5) // 1),
                        offset[1] + int((row * pitch[1] + 0.5) // 1),
                    )
                    self._add_loose(parts, corner, _cell_shower(layer, column, row, gid))
        if len(shapes) > 1:
            cells = np.zeros((box.bottom - box.top, box.right - box.left), np.uint32)
            cells[rows - box.top, columns - box.left] = numbers[gid_numbers]
            origin = offset[0] + box.left * pitch[0], offset[1] + box.top * pitch[1]
            self.fixed.append(TileGround(cells, shapes, origin, pitch))

    def _parts_of_cell(self, layer: TileLayer, gid: int, pitch: Point, place: str) -> list[_Part]:
        """From the cell's top left."""
        if (tile := self._tilemap.tile(gid)) is None:
            return []
        place += f" (tile {tile.id} of {tile.tileset.path.name})"
        if layer.visible:
            self._check_class(tile, place)
        cell = self._tilemap.tile_width, self._tilemap.tile_height
        if tile.shapes or tile.properties or tile.frame.source_size != cell or self._habit.is_foreign:
            return self._work_out_cell(layer, tile, gid, pitch, place)
        # A sheet of deep ground is hundreds of tiles that differ only in their pictures.
        key = layer, tile.class_name, gid - tile.gid
        if key not in self._plain or any(part.kind.flags & HAZARD for part in self._plain[key]):
            self._plain[key] = self._work_out_cell(layer, tile, gid, pitch, place)
        return self._plain[key]

    def _work_out_cell(self, layer: TileLayer, tile: Tile, gid: int, pitch: Point, place: str) -> list[_Part]:
        cell = self._tilemap.tile_width, self._tilemap.tile_height
        nest = nest_of(layer, tile) if self._shaped else [tile]
        # A plain tile keeps to its cell, whatever its tileset's drawing offset.
        if self._shaped and (tile.shapes or tile.frame.source_size != cell):
            size = cell if tile.tileset.render_size == "grid" else tile.frame.source_size
            fitting, rise = as_drawn(tile, gid, *size), size[1] - cell[1]
        else:
            fitting, rise = in_cell(gid, *cell), 0
        # A cell is stretched to whole pixels, so that no gap opens between two.
        across, down = (ceil(round(side, 6)) / whole for side, whole in zip(pitch, cell, strict=True))
        return list(
            self._parts_of_tile(tile, nest, fitting, lambda x, y: (x * across, (y - rise) * down), place)
        )

    def _parts_of_tile(
        self, tile: Tile, nest: Nest, fitting: Fitting, from_box: Callable[[float, float], Point], place: str
    ) -> Iterator[_Part]:
        for shape, part_nest in parts_of(nest) if self._shaped else [(None, nest)]:
            if (mark := self._mark_of(part_nest)) is None:
                continue
            if shape is None and mark.is_traced:
                outline = traced(tile.frame)
            elif shape is None:
                fineness = 1 / (self._source.scale * (abs(fitting.scale[1]) or 1))
                outline = mark.kind.outline(
                    Cell(*fitting.size, tile.frame, self._read(mark, place), fineness)
                )
            else:
                turning = (turned(x, y, shape.rotation) for x, y in outline_of(shape))
                outline = [(shape.x + x, shape.y + y) for x, y in turning]
            # On a tile, a polyline is nearly always a polygon that was not closed.
            yield from _parts(mark.kind, [from_box(*fitting.place(*it)) for it in outline], len(outline) < 3)

    def _read_object(self, layer: ObjectLayer, item: MapObject) -> None:
        nest, place = nest_of(layer, item.tile, item), place_of_object(layer, item)
        left, top = -item.alignment[0] * item.width, -item.alignment[1] * item.height

        def from_box(x: float, y: float) -> Point:
            return self._source.on_object(layer, item, left + x, top + y)

        if item.tile:
            fitting = as_drawn(item.tile, item.gid, item.width, item.height)
            parts = list(self._parts_of_tile(item.tile, nest, fitting, from_box, place))
        elif mark := self._mark_of(nest):
            cell = Cell(item.width, item.height, None, self._read(mark, place))
            outline = mark.kind.outline(cell) if item.shape == "rectangle" else outline_of(item)
            parts = _parts(mark.kind, [from_box(*it) for it in outline], item.shape == "polyline")
        else:
            return
        self.fixed += [part.shape for part in parts if not part.kind.loose]
        self._add_loose(parts, (0, 0), _object_shower(item))

    def _mark_of(self, nest: Nest) -> Mark | None:
        mark = self._habit.mark_of(nest)
        return None if mark is None or mark.kind.name in self._without else mark

    def _add_loose(self, parts: list[_Part], corner: tuple[int, int], show: Show) -> None:
        """What gives way does so as one box."""
        if not (loose := [part for part in parts if part.kind.loose]):
            return
        if len(self.loose) >= MOST_LOOSE:
            raise AssetError(
                self._tilemap.path, f"it is over the limit of {MOST_LOOSE:,} cells that give way"
            )
        assert loose[0].kind.loose is not None
        self.loose[loose[0].kind.loose(around([part.shape.box for part in loose]).moved(*corner))] = show

    def _read(self, mark: Mark, place: str) -> dict[str, Any]:
        """Each holder's mistakes are noted once."""
        if mark.holder not in self._values:
            given = mark.holder.properties
            self._values[mark.holder] = read_properties(
                given, mark.kind, self._tilemap.path, place, self._findings
            )
        return self._values[mark.holder]

    def _check_class(self, tile: Tile, place: str) -> None:
        name, path = tile.class_name, self._tilemap.path
        if not name or name in TILE_KINDS or tile in self._seen:
            return
        self._seen.add(tile)
        if name in OBJECT_KINDS and not self._habit.is_foreign:
            problem = f"a {name} painted as a tile does nothing"
            self._findings.append(Finding("misplaced", path, place, problem, "Place it on an object layer."))
        elif not self._habit.is_foreign or near_miss(name, TILE_KINDS):
            self._findings.append(unknown_class(name, TILE_KINDS, path, place))


def _parts(kind: TileKind, outline: Outline, is_line: bool) -> list[_Part]:
    return [_Part(kind, shape) for shape in _shapes(kind.flags, tuple(outline), is_line)]


@lru_cache(maxsize=256)
def _shapes(flags: int, outline: tuple[Point, ...], is_line: bool) -> list[Shape]:
    """Hundreds of tiles are one and the same square, and so share its mask."""
    return [Shape(flags, it, flags == LEDGE) for it in with_body(outline, is_line)]


def _cell_shower(layer: TileLayer, column: int, row: int, gid: int) -> Show:
    def show(present: bool) -> None:
        layer.cells[column, row] = gid if present else 0

    return show


def _object_shower(item: MapObject) -> Show:
    was_visible = item.visible

    def show(present: bool) -> None:
        item.visible = present and was_visible

    return show
