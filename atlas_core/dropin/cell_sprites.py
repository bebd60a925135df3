"""The cells of one tile layer as sprites: which have none yet, and making them."""

from collections.abc import Iterator
from functools import cached_property
from math import hypot
from typing import NamedTuple

import arcade

from atlas_core.dropin.placed_layer import PlacedLayer
from atlas_core.dropin.shapes import hit_box_points
from atlas_core.dropin.tile_sprites import Pose, TileSprites, first_frame
from atlas_core.frames.frame import Point
from atlas_core.tiled.model import GID_MASK, CellBox, store_of
from atlas_core.view.geometry.screen_box import ScreenBox
from atlas_core.view.layers.quad_templates import Look

Cell = tuple[int, int]  # row and column, so that cells sort in the order of arcade's lists
Box = tuple[float, float, float, float]  # left, bottom, right and top, in the world
_BEHAVIOUR = ("__init__", "update", "update_animation")
_STOCK_METHODS = {
    getattr(stock, name) for stock in (arcade.Sprite, arcade.TextureAnimationSprite) for name in _BEHAVIOUR
}


class Made(NamedTuple):
    cell: Cell
    sprite: arcade.Sprite
    like_its_tile: bool  # False if a custom class gave it another appearance


class CellSprites:
    def __init__(self, placed: PlacedLayer, maker: TileSprites) -> None:
        self._placed, self._maker, store = placed, maker, store_of(placed.cells)
        self._gids = [gid for gid in store.gids_seen if gid & GID_MASK]
        self._made: set[Cell] = set()
        self.unmade = store.count()

    @property
    def active(self) -> bool:
        """Whether a sprite may do something before anyone asks for it."""
        options = self._placed.options
        if options.custom_class is None:
            return False
        classes = {self._maker.sprite_class(gid, options) for gid in self._gids}
        return any(getattr(it, name) not in _STOCK_METHODS for it in classes for name in _BEHAVIOUR)

    @cached_property
    def _poses(self) -> dict[int, Pose]:
        return {gid: self._maker.pose(self._look(gid)) for gid in self._gids}

    @cached_property
    def _reach(self) -> ScreenBox:
        """All that a cell's picture or hit box can cover, from its anchor."""
        corners = [corner for gid in self._gids for corner in self._extent(self._look(gid)).corners]
        return ScreenBox.around(corners or [(0, 0)])

    def make_all(self) -> Iterator[Made]:
        for band in self._bands():
            yield from self._make_in(band)

    def make_near(self, box: Box) -> Iterator[Made]:
        """At least those whose picture or hit box meets `box`."""
        placed = self._placed
        (left, bottom), (right, top) = placed.world_to_screen(*box[:2]), placed.world_to_screen(*box[2:])
        anchors = ScreenBox(left, top, right, bottom).less(self._reach)
        return self._make_in(placed.orientation.cells_anchored_in(anchors))

    def vacate(self, cell: Cell) -> None:
        """Stop drawing its tile."""
        row, column = cell
        self._placed.empty_cell(column, row)

    def _look(self, gid: int) -> Look:
        tilemap = self._placed.tilemap
        tile = tilemap.tiles[gid & GID_MASK]
        if tile.tileset.render_size == "grid":
            return Look(tile, gid, (tilemap.tile_width, tilemap.tile_height))
        return Look(tile, gid, first_frame(tile).source_size)

    def _extent(self, look: Look) -> ScreenBox:
        """A square that holds the picture and the hit box, however flipped."""
        pose, source = self._poses[look.gid], first_frame(look.tile).source_size
        (width, height), stretch = pose.size, max(look.size[0] / source[0], look.size[1] / source[1])
        points = hit_box_points(look.tile.shapes, 0, (source[0] / 2, source[1] / 2)) or []
        radius = max([width / 2, height / 2, *(abs(side) * stretch for point in points for side in point)])
        radius += abs(width - height) / 2 if points else 0  # a diagonal flip measures from another centre
        radius = hypot(radius, radius) if pose.angle else radius
        x, y = width / 2 + pose.shift[0], -height / 2 - pose.shift[1]
        # A pixel more at the top and right, as a sprite that ends on a bucket's edge is in that bucket.
        return ScreenBox(x - radius, y - radius - 1, x + radius + 1, y + radius)

    def _bands(self) -> list[CellBox]:
        """The layer in strips, as listing a large one's cells at once would take gigabytes."""
        left, top, right, bottom = self._placed.cells.bounds
        step = max((bottom - top) // 64, 16)
        return [CellBox(left, row, right, row + step) for row in range(top, bottom, step)]

    def _make_in(self, box: CellBox) -> Iterator[Made]:
        if not self.unmade:
            return
        columns, rows, gids = self._placed.cells.occupied(box)
        if not len(gids):
            return
        x, y = self._placed.orientation.anchors(columns, rows)
        found = zip(rows.tolist(), columns.tolist(), gids.tolist(), x.tolist(), y.tolist(), strict=True)
        for row, column, gid, anchor_x, anchor_y in sorted(found):
            if gid & GID_MASK and (row, column) not in self._made:
                yield self._make((row, column), gid, (anchor_x, anchor_y))

    def _make(self, cell: Cell, gid: int, anchor: Point) -> Made:
        options, pose = self._placed.options, self._poses[gid]
        sprite, texture = self._maker.make(gid, options), self._maker.first_texture(gid, options)
        as_made = sprite.texture is texture and sprite.scale == (options.scaling, options.scaling)
        upright = sprite.angle == 0 and sprite.depth == 0
        if pose.size != texture.size:
            sprite.size = pose.size[0] * options.scaling, pose.size[1] * options.scaling
        if pose.angle:
            sprite.angle += pose.angle
        sprite.position = self._center(sprite, pose, self._placed.screen_to_map(*anchor))
        self._placed.tint(sprite)
        self._made.add(cell)
        self.unmade -= 1
        return Made(
            cell, sprite, as_made and upright and sprite.visible and sprite.color == self._placed.color
        )

    def _center(self, sprite: arcade.Sprite, pose: Pose, anchor: Point) -> Point:
        tilemap, scaling, offset = (
            self._placed.tilemap,
            self._placed.options.scaling,
            self._placed.options.offset,
        )
        # Cells times the scaled cell, which rounds as arcade's does: physics can turn on the last bit.
        left = (anchor[0] + pose.shift[0]) / tilemap.tile_width * (tilemap.tile_width * scaling)
        bottom = (anchor[1] + pose.shift[1]) / tilemap.tile_height * (tilemap.tile_height * scaling)
        return left + sprite.width / 2 + offset[0], bottom + sprite.height / 2 + offset[1]
