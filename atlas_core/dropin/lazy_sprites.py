"""LazySprites: the sprites that a tile layer has made so far, their order, and whether cells or arcade draw each."""

import weakref
from bisect import bisect_left, insort
from collections.abc import Iterable
from functools import cached_property
from itertools import count
from math import ceil, cos, inf, radians, sin

import arcade

from atlas_core import arcade_internals
from atlas_core.dropin.cell_sprites import Box, Cell, CellSprite, CellSpriteFactory
from atlas_core.dropin.grid_hash import GridHash
from atlas_core.dropin.parallax_list import ParallaxList
from atlas_core.dropin.placed_layer import PlacedLayer

Rank = tuple[float, int]  # a sprite's cell, or infinity and a count if it was added or reordered later
_BUCKET_TILES = 3  # tiles a side; smaller buckets are explored more often, and larger ones make more sprites
_ROUNDING = 1e-6  # Tiles that only touch may overlap by this much.
_refresh_sprite = arcade_internals.sprite_refresher()


class LazySprites:
    """A sprite is either in its cell, where the layer's quads draw it, or detached, and drawn by arcade.

    Sprites know only `owner` as their list, and `owner` passes their changes on to `changed`.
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
        return len(self.sprites) + self._cells.unmade

    def __contains__(self, sprite: object) -> bool:
        return sprite in self._ranks

    @property
    def has_cells(self) -> bool:
        """Whether the layer's quads have anything to draw."""
        return bool(self._in_cell or self._cells.unmade)

    def all_sprites(self) -> list[arcade.Sprite]:
        """Make a sprite for every cell that has none, and return `sprites`."""
        if self._cells.unmade:
            try:
                self.sprites.extend(self._adopt(made) for made in self._cells.make_all())
            finally:
                self.sprites.sort(key=self._ranks.__getitem__)
        return self.sprites

    def existing(self) -> Iterable[arcade.Sprite]:
        """Return the sprites made so far, for a loop that may itself make or remove sprites."""
        if not self._cells.unmade:
            return self.sprites  # Given the list itself, a removal skips the next sprite, as in arcade.
        return (sprite for sprite in self.sprites.copy() if sprite in self._ranks)

    def append(self, sprite: arcade.Sprite) -> None:
        if sprite in self._ranks:
            raise ValueError("the sprite is already in this list")
        self._register(sprite, (inf, next(self._rank_counter)))
        self.sprites.append(sprite)
        self._add_detached(sprite)

    def remove(self, sprite: arcade.Sprite) -> None:
        if sprite not in self._ranks:
            raise ValueError("the sprite is not in this list")
        if sprite in self._in_cell:
            self._empty_cell_of(sprite)
        else:
            sprite.register_sprite_list(self.detached)  # `remove` expects this.
            self.detached.remove(sprite)
        del self.sprites[bisect_left(self.sprites, self._ranks[sprite], key=self._ranks.__getitem__)]
        del self._ranks[sprite]
        self._animations.pop(sprite, None)
        self.order_suspects.discard(sprite)
        self.hash.remove(sprite)
        arcade_internals.unregister(sprite, self._owner)

    def clear(self) -> None:
        for sprite in self.sprites:
            arcade_internals.unregister(sprite, self._owner)
        self.sprites = []
        self._cells.unmade = 0
        self._ranks.clear()
        self._in_cell.clear()
        self._animations.clear()
        self.order_suspects.clear()
        self.hash.reset()
        self.detached.clear(deep=False)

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
            if _plays_its_tile(sprite, self.seconds) and sprite.animation is self._animations.get(sprite):
                self._animating = sprite
            else:
                self._detach(sprite)
        try:
            sprite.update_animation(seconds, *args, **kwargs)
        finally:
            self._animating = None

    def sort_detached(self) -> None:
        if not self._detached_in_order:
            self.detached.sort(key=self._ranks.__getitem__)
            self._detached_in_order = True

    def _make_near(self, box: Box) -> None:
        for made in self._cells.make_near(box):
            insort(self.sprites, self._adopt(made), key=self._ranks.__getitem__)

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

    def _detach(self, sprite: arcade.Sprite) -> None:
        if sprite in self._in_cell:
            self._empty_cell_of(sprite)
            self._add_detached(sprite)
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
