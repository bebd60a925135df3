"""CellSpriteFactory: makes the sprites of one tile layer's cells on demand, and counts the cells that have none."""

from collections.abc import Iterator
from math import hypot
from operator import attrgetter, is_
from typing import NamedTuple
from weakref import getweakrefcount

import arcade

from atlas_core.dropin.as_arcade.tiles import is_uneven, rewrite_more_tiles
from atlas_core.dropin.placed_layer import PlacedLayer
from atlas_core.dropin.shapes import hit_box_points
from atlas_core.dropin.tile_sprites import TilePose, TileSpriteFactory, first_frame
from atlas_core.frames.frame import Point
from atlas_core.tiled.model import GID_MASK, CellBox, Indices, store_of
from atlas_core.tiled.tile_table import cut_together
from atlas_core.view.geometry.screen_box import EMPTY_BOX, ScreenBox
from atlas_core.view.geometry.tile_placement import TileLook, cell_look

Cell = tuple[int, int]  # row and column, so that cells sort in the order of arcade's lists
Box = tuple[float, float, float, float]  # left, bottom, right and top, in the world
_BEHAVIOUR = ("__init__", "update", "update_animation")
_STOCK_CLASSES = arcade.Sprite, arcade.TextureAnimationSprite
_STOCK_METHODS = {getattr(stock, name) for stock in _STOCK_CLASSES for name in _BEHAVIOUR}
# What a program can set on a sprite without its lists being told.
_quiet_state = attrgetter(
    *("velocity", "change_angle", "force", "guid", "textures", "cur_texture_index", "physics_engines"),
    *("boundary_left", "boundary_right", "boundary_bottom", "boundary_top", "hit_box.points"),
)


class CellSprite(NamedTuple):
    cell: Cell
    sprite: arcade.Sprite
    like_its_tile: bool  # False if a custom class gave the sprite another appearance


class CellSpriteFactory:
    def __init__(self, placed: PlacedLayer, factory: TileSpriteFactory) -> None:
        self._placed, self._factory = placed, factory
        store = store_of(placed.cells)
        self._gids = [gid for gid in store.gids_seen if gid & GID_MASK]
        self._gids_noted = len(store.gids_seen)  # how many of the store's gids `_gids` has taken in
        self._gids_measured = 0  # how many of `_gids` the reach covers
        self._poses: dict[int, TilePose] = {}  # by gid
        self._reach = EMPTY_BOX  # the box, relative to a cell's anchor, that any picture or hit box can cover
        self.made: dict[Cell, arcade.Sprite] = {}
        self.unmade = store.count()

    @property
    def has_custom_behaviour(self) -> bool:
        """Whether a custom class may make a sprite do something before anyone asks for that sprite."""
        return self._placed.options.custom_class is not None and any(map(self.acts_unasked, self._gids))

    def acts_unasked(self, gid: int) -> bool:
        """Return whether a sprite with this gid has a custom class with behaviour of its own."""
        own = self._factory.sprite_class(gid, self._placed.options)
        return any(getattr(own, name) not in _STOCK_METHODS for name in _BEHAVIOUR)

    def is_uneven(self, gid: int) -> bool:
        """Return whether only a sprite can play this gid's animation."""
        return self._placed.as_arcade and is_uneven(self._placed.tilemap.tiles[gid & GID_MASK])

    def note_new_gids(self, from_the_start: bool = False) -> None:
        """Get ready for the gids that the cells have gained, or for all of them if the tiles were replaced."""
        if from_the_start:
            self._gids, self._poses = [], {}
            self._gids_noted = self._gids_measured = 0
        seen = store_of(self._placed.cells).gids_seen
        new = [gid for gid in seen[self._gids_noted :] if gid & GID_MASK]
        self._gids_noted = len(seen)
        self._gids += new
        tiles = list(dict.fromkeys(self._placed.tilemap.tiles[gid & GID_MASK] for gid in new))
        cut_together(tiles)
        if tiles and self._placed.as_arcade:
            rewrite_more_tiles(tiles)

    def make_all(self) -> Iterator[CellSprite]:
        for band in store_of(self._placed.cells).bands():
            yield from self.make_in(band)

    def make_near(self, box: Box) -> Iterator[CellSprite]:
        """Make at least the missing sprites whose picture or hit box meets `box`."""
        if not self.unmade:
            return iter(())
        placed = self._placed
        (left, bottom), (right, top) = placed.world_to_screen(*box[:2]), placed.world_to_screen(*box[2:])
        self._measure()
        anchors = ScreenBox(left, top, right, bottom).anchors_reaching(self._reach)
        return self.make_in(placed.orientation.cells_anchored_in(anchors))

    def boxes_of(self, columns: Indices, rows: Indices) -> Iterator[Box]:
        """Yield, for each of these cells, a box that holds its picture and its hit box."""
        self._measure()
        x, y = self._placed.orientation.anchors(columns, rows)
        for anchor in zip(x.tolist(), y.tolist(), strict=True):
            left, top, right, bottom = self._reach.moved(*anchor)
            yield *self._placed.screen_to_world(left, bottom), *self._placed.screen_to_world(right, top)

    def is_as_made(self, sprite: arcade.Sprite, cell: Cell) -> bool:
        """Return whether a sprite that is still in its cell carries nothing that a new one would lack."""
        options = self._placed.options
        if options.custom_class or len(sprite.sprite_lists) > 1 or getweakrefcount(sprite):
            return False
        new = self._factory.make(self._placed.cells[cell[1], cell[0]], options)
        return (
            repr(_quiet_state(sprite)) == repr(_quiet_state(new))  # `==` would fail on a program's array.
            and vars(sprite).keys() == vars(new).keys()
            and list(sprite.properties) == list(new.properties)
            and all(map(is_, sprite.properties.values(), new.properties.values()))
        )

    def _pose(self, gid: int) -> TilePose:
        pose = self._poses[gid] = self._factory.pose(self._look(gid))
        return pose

    def _look(self, gid: int) -> TileLook:
        return cell_look(self._placed.tilemap, gid, sized_by_first_step=True)

    def _measure(self) -> None:
        """Widen the reach for the gids that are new. A layer that is only drawn never needs it."""
        for gid in self._gids[self._gids_measured :]:
            self._reach = self._reach.union(self._extent(self._look(gid)))
        self._gids_measured = len(self._gids)

    def _extent(self, look: TileLook) -> ScreenBox:
        """Return a square that holds the picture and the hit box, however they are flipped."""
        pose, source = self._pose(look.gid), first_frame(look.tile).source_size
        width, height = pose.size
        stretch = max(look.size[0] / source[0], look.size[1] / source[1])
        points = hit_box_points(look.tile.shapes, 0, (source[0] / 2, source[1] / 2)) or []
        radius = max([width / 2, height / 2, *(abs(side) * stretch for point in points for side in point)])
        radius += abs(width - height) / 2 if points else 0  # A diagonal flip measures from another centre.
        radius = hypot(radius, radius) if pose.angle else radius
        x, y = width / 2 + pose.shift[0], -height / 2 - pose.shift[1]
        # Add a pixel at the top and right, as a sprite that ends on a bucket's edge is in that bucket.
        return ScreenBox(x - radius, y - radius - 1, x + radius + 1, y + radius)

    def make_in(self, box: CellBox) -> Iterator[CellSprite]:
        if not self.unmade:
            return
        columns, rows, gids = self._placed.cells.occupied(box)
        if not len(gids):
            return
        x, y = self._placed.orientation.anchors(columns, rows)
        found = zip(rows.tolist(), columns.tolist(), gids.tolist(), x.tolist(), y.tolist(), strict=True)
        for row, column, gid, anchor_x, anchor_y in sorted(found):
            if gid & GID_MASK and (row, column) not in self.made:
                yield self._make((row, column), gid, (anchor_x, anchor_y))

    def _make(self, cell: Cell, gid: int, anchor: Point) -> CellSprite:
        options, pose = self._placed.options, self._poses.get(gid) or self._pose(gid)
        sprite, texture = self._factory.make(gid, options), self._factory.first_texture(gid, options)
        as_made = sprite.texture is texture and sprite.scale == (options.scaling, options.scaling)
        upright = sprite.angle == 0 and sprite.depth == 0
        if pose.size != texture.size:
            sprite.size = pose.size[0] * options.scaling, pose.size[1] * options.scaling
        if pose.angle:
            sprite.angle += pose.angle
        sprite.position = self._center(sprite, pose, self._placed.screen_to_map(*anchor))
        self._placed.tint(sprite)
        self.made[cell] = sprite
        self.unmade -= 1
        like_its_tile = as_made and upright and sprite.visible and sprite.color == self._placed.color
        return CellSprite(cell, sprite, like_its_tile)

    def _center(self, sprite: arcade.Sprite, pose: TilePose, anchor: Point) -> Point:
        tilemap, options = self._placed.tilemap, self._placed.options
        scaling, offset = options.scaling, options.offset
        # Multiply cells by the scaled cell size, to round as arcade does: physics can depend on the last bit.
        left = (anchor[0] + pose.shift[0]) / tilemap.tile_width * (tilemap.tile_width * scaling)
        bottom = (anchor[1] + pose.shift[1]) / tilemap.tile_height * (tilemap.tile_height * scaling)
        return left + sprite.width / 2 + offset[0], bottom + sprite.height / 2 + offset[1]
