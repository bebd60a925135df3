"""LazySprites: the sprites that a tile layer has made so far, their order, and whether cells or arcade draw each."""

import weakref
from bisect import bisect_left, insort
from collections import deque
from collections.abc import Iterable, MutableMapping
from functools import cached_property
from itertools import count
from math import ceil, cos, inf, radians, sin

import arcade
import numpy as np

from atlas_core import arcade_internals
from atlas_core.dropin.cell_sprites import Box, Cell, CellSprite, CellSpriteFactory
from atlas_core.dropin.detached_colors import DetachedColors
from atlas_core.dropin.grid_hash import GridHash
from atlas_core.dropin.model_link import CellChanges, ModelLink, empty_layer
from atlas_core.dropin.parallax_list import ParallaxList
from atlas_core.dropin.placed_layer import PlacedLayer
from atlas_core.tiled.model import GID_MASK, CellBox, Tile, TileLayer, store_of

Rank = tuple[float, int]  # a sprite's cell, or infinity and a count if it was added or reordered later
_BUCKET_TILES = 3  # tiles a side; smaller buckets are explored more often, and larger ones make more sprites
_ROUNDING = 1e-6  # Tiles that only touch may overlap by this much.
_MAX_REOPENED = 64  # cells; after a larger write, exploring every bucket again is quicker
_SPRITES_KEPT = 1024  # A layer that is being edited frees unused sprites, oldest first, beyond this many.
_MAX_FREED = 64  # sprites at one edit
_refresh_sprite = arcade_internals.sprite_refresher()


class LazySprites:
    """A sprite is either in its cell, where the layer's quads draw it, or detached, and drawn by arcade.

    Sprites know only `owner` as their list, and `owner` passes their changes on to `changed`.
    Once it follows a model, `catch_up` brings in what the program has written there, before anything is read.
    """

    def __init__(
        self, owner: arcade.SpriteList[arcade.Sprite], placed: PlacedLayer, cells: CellSpriteFactory
    ) -> None:
        self.sprites: list[arcade.Sprite] = []  # sorted by rank
        self.has_detached = False  # whether the list `detached` has been made
        self.seconds = 0.0  # the clock of the cells' animations
        # References back up are weak, as a cycle would keep a dropped map until the garbage collector came by.
        self._owner_reference, self._placed, self._cells = weakref.ref(owner), placed, cells
        self._ranks: dict[arcade.Sprite, Rank] = {}
        self._in_cell: dict[arcade.Sprite, Cell] = {}
        self._detached_from: dict[arcade.Sprite, Cell] = {}
        self.link: ModelLink | None = None
        self._colors: DetachedColors | None = None
        self._removed: list[Cell] | None = []  # the cells to empty in a model that comes later; None is all
        self._detached_gids: dict[Cell, int] = {}  # for that model too, which is made from the drawn cells
        # A removed sprite has its cell and gid here, in case the program puts it back.
        self._taken_out: weakref.WeakKeyDictionary[arcade.Sprite, tuple[Cell, int]] = (
            weakref.WeakKeyDictionary()
        )
        self._freeable: deque[Cell] | None = deque()  # cells whose sprites a query made, oldest first
        self._animations: dict[arcade.Sprite, arcade.TextureAnimation] = {}  # what each one's cell plays
        self.order_suspects: set[arcade.Sprite] = set()  # detached, and perhaps now drawn over a later cell
        self._rank_counter = count()
        self._detached_in_order = True
        self._animating: arcade.Sprite | None = None
        tile = max(placed.tilemap.tile_width, placed.tilemap.tile_height) * abs(placed.options.scaling)
        self.hash = GridHash(max(ceil(_BUCKET_TILES * tile), 16), self._make_near, self._ranks.__getitem__)
        self.hash.answers_as_unhashed = placed.as_arcade and not placed.options.use_spatial_hash

    @cached_property
    def detached(self) -> ParallaxList:
        """The list that arcade draws. Few layers need it, and arcade's first list costs more than a map's load."""
        self.has_detached = True
        return ParallaxList(self._placed, use_spatial_hash=False)

    @property
    def _owner(self) -> arcade.SpriteList[arcade.Sprite]:
        owner = self._owner_reference()
        assert owner is not None
        return owner

    def __len__(self) -> int:
        if self.link:
            self.catch_up()
        return len(self.sprites) + self._cells.unmade

    def __contains__(self, sprite: object) -> bool:
        if self.link:
            self.catch_up()
        return sprite in self._ranks

    @property
    def has_cells(self) -> bool:
        """Whether the layer's quads have anything to draw."""
        return bool(self._in_cell or self._cells.unmade)

    def all_sprites(self) -> list[arcade.Sprite]:
        """Make a sprite for every cell that has none, and return `sprites`."""
        if self.link:
            self.catch_up()
        self._freeable = None  # The program may be in a loop over them, and would have them all made again.
        if self._cells.unmade:
            try:
                self.sprites.extend(self._adopt(made) for made in self._cells.make_all())
            finally:
                self.sprites.sort(key=self._ranks.__getitem__)
        return self.sprites

    def existing(self) -> Iterable[arcade.Sprite]:
        """Return the sprites made so far, for a loop that may itself make or remove sprites."""
        if self.link:
            self.catch_up()
        if not self._cells.unmade:
            return self.sprites  # Given the list itself, a removal skips the next sprite, as in arcade.
        return (sprite for sprite in self.sprites.copy() if sprite in self._ranks)

    def append(self, sprite: arcade.Sprite) -> None:
        if sprite in self:
            raise ValueError("the sprite is already in this list")
        self._register(sprite, (inf, next(self._rank_counter)))
        self.sprites.append(sprite)
        self._add_detached(sprite)
        if sprite in self._taken_out:
            self._give_back_cell(sprite, *self._taken_out.pop(sprite))

    def _give_back_cell(self, sprite: arcade.Sprite, cell: Cell, gid: int) -> None:
        """Refill the cell of a sprite that was removed, unless the program has written it since."""
        if self.link is None:
            self._detached_gids[cell] = gid
        elif self.link.layer.cells[cell[1], cell[0]]:
            return
        else:
            self.link.write(cell, gid)
        self._detached_from[sprite], self._cells.made[cell] = cell, sprite
        if self._colors:
            self._colors.stale.add(sprite)

    def _note_taken_out(self, sprite: arcade.Sprite) -> None:
        if cell := self._in_cell.get(sprite) or self._detached_from.get(sprite):
            cells = self.link.layer.cells if self.link else self._placed.cells
            self._taken_out[sprite] = cell, self._detached_gids.pop(cell, 0) or cells[cell[1], cell[0]]

    def remove(self, sprite: arcade.Sprite) -> None:
        if sprite not in self._ranks:
            raise ValueError("the sprite is not in this list")
        if self.link:
            self.catch_up()
            if sprite not in self._ranks:
                return  # The program has just written its cell, which must keep the new tile.
        self._note_taken_out(sprite)
        if (cell := self._discard(sprite)) is None:
            return
        if self.link:
            self.link.write(cell, 0)
        elif self._removed is not None:
            self._removed.append(cell)

    def _discard(self, sprite: arcade.Sprite) -> Cell | None:
        """Take a sprite out of the list and the picture, but not the model. Return its cell, if it has one."""
        cell = self._in_cell.get(sprite) or self._detached_from.pop(sprite, None)
        if sprite in self._in_cell:
            self._empty_cell_of(sprite)
        else:
            sprite.register_sprite_list(self.detached)  # `remove` expects this.
            self.detached.remove(sprite)
        self._unregister(sprite, cell)
        return cell

    def clear(self) -> None:
        self.catch_up()
        for sprite in self.sprites:
            self._note_taken_out(sprite)
            arcade_internals.unregister(sprite, self._owner)
        self.sprites = []
        self._cells.unmade = 0
        self._ranks.clear()
        self._in_cell.clear()
        self._detached_from.clear()
        self._cells.made.clear()
        self._animations.clear()
        self.order_suspects.clear()
        self.hash.reset()
        self.detached.clear(deep=False)
        self._removed = None
        if self.link:
            self.follow(self.link.layer, self._placed.tilemap.tiles)

    def follow(self, layer: TileLayer, tiles: MutableMapping[int, Tile]) -> None:
        """Have this layer of the model say what has happened to the sprites so far, and keep in step with it."""
        if self._removed is None:
            empty_layer(layer)
        for row, column in self._removed or ():
            layer.cells[column, row] = 0
        self._removed = []
        while self._detached_gids:
            (row, column), gid = self._detached_gids.popitem()
            if not layer.cells[column, row]:
                layer.cells[column, row] = gid
        self.link = ModelLink(layer)
        self._colors = DetachedColors(layer, self._detached_from, self._cells.made)
        self.hash.before_query = weakref.WeakMethod(self.catch_up)
        self._placed.take_copy(layer.cells, tiles)
        for row, column in self._detached_from.values():
            self._placed.empty_cell(column, row)
        self._cells.note_new_gids(from_the_start=True)

    def catch_up(self) -> None:
        """Bring in the cells that the program has written in the model."""
        if self.link is None or not self.link.is_behind:
            return
        taken = list(self.link.take_changes())
        replaced = [sprite for changes in taken for sprite in self._apply(changes)]
        # What follows may run the program's code, so it waits until the cells are right.
        for sprite in replaced:
            sprite.remove_from_sprite_lists()
        for changes in taken:
            self._make_unasked(changes)
        self._free_unused()

    def _apply(self, changes: CellChanges) -> list[arcade.Sprite]:
        """Put changed cells in the picture, and discard and return the sprites that they had."""
        made = self._cells.made
        replaced = [made[cell] for cell in filter(made.__contains__, changes.cells)] if made else []
        for sprite in replaced:
            self._discard(sprite)
        changes.write_to(store_of(self._placed.cells))
        self._cells.note_new_gids()
        self._cells.unmade += changes.tiles_gained + len(replaced)

        filled = np.flatnonzero(changes.gids & GID_MASK)
        nearby: Iterable[arcade.Sprite] = self._detached_from
        if len(filled) > _MAX_REOPENED:
            self.hash.reopen_everywhere()
        else:
            boxes = self._cells.boxes_of(changes.columns[filled], changes.rows[filled])
            nearby = [sprite for box in boxes for sprite in self.hash.reopen(box)]
        for sprite in nearby:
            if sprite in self._detached_from:  # A new tile may have to cover it.
                self._suspect_order(sprite)
        return replaced

    def _make_unasked(self, changes: CellChanges) -> None:
        """Make the sprites that a load would have made at once for these cells."""
        cells = self._cells
        for gid in np.unique(changes.gids).tolist():
            if not gid & GID_MASK or not (cells.is_uneven(gid) or cells.acts_unasked(gid)):
                continue
            at = changes.gids == gid
            for row, column in zip(changes.rows[at].tolist(), changes.columns[at].tolist(), strict=True):
                self._insert(cells.make_in(CellBox(column, row, column + 1, row + 1)))
                if cells.is_uneven(gid) and (sprite := cells.made.get((row, column))):
                    self._detach(sprite)

    def _free_unused(self) -> None:
        """Free old sprites that the program has neither kept nor changed, or a tunnel's walls would pile up."""
        queue = self._freeable or deque()
        cells = [queue.popleft() for _ in range(min(len(queue) - _SPRITES_KEPT, _MAX_FREED))]
        if not cells:
            return
        for cell in cells:
            reference = self._let_go_of(cell)
            if reference is None:
                continue
            if (held := reference()) is None:
                self._cells.unmade += 1
            else:
                self._cells.made[cell] = held
                self._insert([CellSprite(cell, held, like_its_tile=True)])
        rows, columns = np.array(cells).T
        for box in self._cells.boxes_of(columns, rows):
            self.hash.reopen(box)

    def _let_go_of(self, cell: Cell) -> weakref.ref[arcade.Sprite] | None:
        """Drop a cell's sprite if a new one would be the same. The reference stays alive if the program holds it."""
        sprite = self._cells.made.get(cell)
        if sprite is None or sprite not in self._in_cell or not self._cells.is_as_made(sprite, cell):
            return None
        if isinstance(sprite, arcade.TextureAnimationSprite) and not self._is_in_step(sprite):
            return None
        del self._in_cell[sprite]
        self._unregister(sprite, cell)
        return weakref.ref(sprite)

    def reorder(self, order: list[arcade.Sprite]) -> None:
        """Put all the sprites in this order. Cells cannot be reordered, so every sprite is detached."""
        self.sprites[:] = order
        for sprite in order:
            self._ranks[sprite] = inf, next(self._rank_counter)
            self._detach(sprite)
        self._detached_in_order = False
        self.hash.forget_answers()

    def changed(self, sprite: arcade.Sprite) -> None:
        if sprite is not self._animating:
            self._detach(sprite)
            _refresh_sprite(self.detached, sprite)
            if self._colors:
                self._colors.stale.add(sprite)
            self.hash.move(sprite)
            self._suspect_order(sprite)

    def detach_within(self, box: Box | None) -> None:
        """Have arcade draw at least the tiles that meet the box, or all of them."""
        if box is None:
            self.all_sprites()
        else:
            self._make_near(box)
        for sprite in list(self._in_cell):
            self._detach(sprite)

    def keep_draw_order(self) -> None:
        """Detach each tile that should cover a detached sprite, because detached sprites are drawn over the cells."""
        while self.order_suspects:
            sprite = self.order_suspects.pop()
            box, rank = _picture_box(sprite), self._ranks[sprite]
            for other in self.hash.get_sprites_near_rect(arcade.LRBT(box[0], box[2], box[1], box[3])):
                if other not in self._in_cell or self._ranks[other] <= rank:
                    continue
                if _overlap(box, _picture_box(other)):
                    self._detach(other)

    def animate(self, sprite: arcade.Sprite, seconds: float, *args: object, **kwargs: object) -> None:
        """Advance a sprite's animation. The sprite stays in its cell for as long as the two keep the same time."""
        if sprite in self._in_cell and isinstance(sprite, arcade.TextureAnimationSprite):
            if self._is_in_step(sprite):
                self._animating = sprite
            else:
                self._detach(sprite)
        try:
            sprite.update_animation(seconds, *args, **kwargs)
        finally:
            self._animating = None

    def _is_in_step(self, sprite: arcade.TextureAnimationSprite) -> bool:
        return _plays_its_tile(sprite, self.seconds) and sprite.animation is self._animations.get(sprite)

    def prepare_detached(self) -> None:
        """Put the sprites that arcade draws in order, and give them the colours of their cells."""
        if not self._detached_in_order:
            self.detached.sort(key=self._ranks.__getitem__)
            self._detached_in_order = True
        if self._colors:
            self._colors.apply(self.detached)

    def _make_near(self, box: Box) -> None:
        self._insert(self._cells.make_near(box))

    def _insert(self, sprites: Iterable[CellSprite]) -> None:
        for made in sprites:
            insort(self.sprites, self._adopt(made), key=self._ranks.__getitem__)
            if self.link and self._freeable is not None:
                self._freeable.append(made.cell)

    def _adopt(self, made: CellSprite) -> arcade.Sprite:
        sprite = made.sprite
        if self.seconds and _plays_its_tile(sprite, 0):
            sprite.update_animation(self.seconds)
        self._register(sprite, made.cell)
        self._in_cell[sprite] = made.cell
        if isinstance(sprite, arcade.TextureAnimationSprite) and arcade_internals.has_animation(sprite):
            self._animations[sprite] = sprite.animation
        if not made.like_its_tile:
            self._detach(sprite)
        return sprite

    def _register(self, sprite: arcade.Sprite, rank: Rank) -> None:
        self._ranks[sprite] = rank
        sprite.register_sprite_list(self._owner)
        self.hash.add(sprite)

    def _unregister(self, sprite: arcade.Sprite, cell: Cell | None) -> None:
        if cell:
            del self._cells.made[cell]
        del self.sprites[bisect_left(self.sprites, self._ranks[sprite], key=self._ranks.__getitem__)]
        del self._ranks[sprite]
        self._animations.pop(sprite, None)
        self.order_suspects.discard(sprite)
        if self._colors:
            self._colors.stale.discard(sprite)
        self.hash.remove(sprite)
        arcade_internals.unregister(sprite, self._owner)

    def _detach(self, sprite: arcade.Sprite) -> None:
        if sprite in self._in_cell:
            row, column = self._detached_from[sprite] = self._in_cell[sprite]
            if not self.link:
                self._detached_gids[row, column] = self._placed.cells[column, row]
            self._empty_cell_of(sprite)
            self._add_detached(sprite)
            if self._colors:
                self._colors.stale.add(sprite)
            self._detached_in_order = False
            self._suspect_order(sprite)

    def _empty_cell_of(self, sprite: arcade.Sprite) -> None:
        row, column = self._in_cell.pop(sprite)
        self._placed.empty_cell(column, row)

    def _suspect_order(self, sprite: arcade.Sprite) -> None:
        # Tiled's layout paints cells in an order of their own, which detaching them would lose.
        if self._placed.as_arcade and self._ranks[sprite][0] != inf:
            self.order_suspects.add(sprite)

    def _add_detached(self, sprite: arcade.Sprite) -> None:
        self.detached.append(sprite)
        arcade_internals.unregister(sprite, self.detached)


def _picture_box(sprite: arcade.Sprite) -> Box:
    (x, y), width, height = sprite.position, abs(sprite.width), abs(sprite.height)
    along, across = abs(cos(radians(sprite.angle))), abs(sin(radians(sprite.angle)))
    right, up = (width * along + height * across) / 2, (width * across + height * along) / 2
    return x - right, y - up, x + right, y + up


def _overlap(one: Box, other: Box) -> bool:
    width = min(one[2], other[2]) - max(one[0], other[0])
    height = min(one[3], other[3]) - max(one[1], other[1])
    return min(width, height) > _ROUNDING


def _plays_its_tile(sprite: arcade.Sprite, seconds: float) -> bool:
    """Return whether the sprite runs its animation in arcade's own way, and has reached this time."""
    return (
        isinstance(sprite, arcade.TextureAnimationSprite)
        and type(sprite).update_animation is arcade.TextureAnimationSprite.update_animation
        and sprite.time == seconds
    )
