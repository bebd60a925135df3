"""The sprites that a tile layer has so far: their order, where they are, and who draws each."""

import weakref
from bisect import bisect_left, insort
from collections.abc import Iterable
from functools import cached_property
from itertools import count
from math import ceil, cos, inf, radians, sin

import arcade

from atlas_core.dropin.cell_sprites import Box, Cell, CellSprites, Made
from atlas_core.dropin.grid_hash import GridHash
from atlas_core.dropin.parallax_list import ParallaxList
from atlas_core.dropin.placed_layer import PlacedLayer

Rank = tuple[float, int]  # its cell, or for a sprite that came later, infinity and a count
_BUCKET_TILES = 3  # a side: smaller ones are explored more often, and larger ones make more sprites
_ROUNDING = 1e-6  # by which tiles that only touch may overlap


class Roster:
    """A sprite is in its cell, where the layer's quads draw it, or else loose, and drawn by arcade.

    Sprites know only `owner` as their list, and it passes their changes on to `changed`.
    """

    def __init__(
        self, owner: arcade.SpriteList[arcade.Sprite], placed: PlacedLayer, cells: CellSprites
    ) -> None:
        self.sprites: list[arcade.Sprite] = []  # by rank
        self.has_loose = False  # whether `loose` has been made
        self.seconds = 0.0  # of the animations in the cells
        # References back up are weak, as a cycle would keep a dropped map until the garbage collector came by.
        self._owner_reference, self._placed, self._cells = weakref.ref(owner), placed, cells
        self._ranks: dict[arcade.Sprite, Rank] = {}
        self._in_cell: dict[arcade.Sprite, Cell] = {}
        self._animations: dict[arcade.Sprite, arcade.TextureAnimation] = {}  # that their cells play
        self.disturbed: set[arcade.Sprite] = set()  # loose, and perhaps now drawn over a later cell
        self._arrivals = count()
        self._loose_in_order = True
        self._animating: arcade.Sprite | None = None
        tile = max(placed.tilemap.tile_width, placed.tilemap.tile_height) * abs(placed.options.scaling)
        self.hash = GridHash(max(ceil(_BUCKET_TILES * tile), 16), self._make_near, self._ranks.__getitem__)
        self.hash.answers_as_unhashed = placed.as_arcade and not placed.options.use_spatial_hash

    @cached_property
    def loose(self) -> ParallaxList:
        """Most layers never need it, and the first of arcade's lists takes longer to make than a small map to load."""
        self.has_loose = True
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

    def everyone(self) -> list[arcade.Sprite]:
        """`sprites`, once every cell has one."""
        if self._cells.unmade:
            try:
                self.sprites.extend(self._admit(made) for made in self._cells.make_all())
            finally:
                self.sprites.sort(key=self._ranks.__getitem__)
        return self.sprites

    def so_far(self) -> Iterable[arcade.Sprite]:
        """For a loop that may make or remove sprites, and would do nothing to one that is not made yet."""
        if not self._cells.unmade:
            return self.sprites  # the very list, so that a removal skips the next sprite as in arcade
        return (sprite for sprite in self.sprites.copy() if sprite in self._ranks)

    def append(self, sprite: arcade.Sprite) -> None:
        if sprite in self._ranks:
            raise ValueError("the sprite is already in this list")
        self._register(sprite, (inf, next(self._arrivals)))
        self.sprites.append(sprite)
        self._add_loose(sprite)

    def remove(self, sprite: arcade.Sprite) -> None:
        if sprite not in self._ranks:
            raise ValueError("the sprite is not in this list")
        if sprite in self._in_cell:
            self._cells.vacate(self._in_cell.pop(sprite))
        else:
            sprite.register_sprite_list(self.loose)  # which `remove` expects
            self.loose.remove(sprite)
        del self.sprites[bisect_left(self.sprites, self._ranks[sprite], key=self._ranks.__getitem__)]
        del self._ranks[sprite]
        self._animations.pop(sprite, None)
        self.disturbed.discard(sprite)
        self.hash.remove(sprite)
        sprite._unregister_sprite_list(self._owner)

    def clear(self) -> None:
        for sprite in self.sprites:
            sprite._unregister_sprite_list(self._owner)
        self.sprites = []
        self._cells.unmade = 0
        self._ranks.clear()
        self._in_cell.clear()
        self._animations.clear()
        self.disturbed.clear()
        self.hash.reset()
        self.loose.clear(deep=False)

    def arrange(self, order: list[arcade.Sprite]) -> None:
        """Put everyone in another order. Cells cannot be drawn in one, so all come loose."""
        self.sprites[:] = order
        for sprite in order:
            self._ranks[sprite] = inf, next(self._arrivals)
            self._loosen(sprite)
        self._loose_in_order = False
        self.hash.forget_answers()

    def changed(self, sprite: arcade.Sprite) -> None:
        if sprite is not self._animating:
            self._loosen(sprite)
            self.loose._update_all(sprite)
            self.hash.move(sprite)
            self._disturb(sprite)

    def loosen_within(self, box: Box | None) -> None:
        """Have arcade draw at least the tiles that meet the box, or all of them."""
        if box is None:
            self.everyone()
        else:
            self._make_near(box)
        for sprite in list(self._in_cell):
            self._loosen(sprite)

    def keep_draw_order(self) -> None:
        """Loose sprites are drawn over the cells, so loosen each cell that should cover one of them."""
        while self.disturbed:
            sprite = self.disturbed.pop()
            box, rank = _picture_box(sprite), self._ranks[sprite]
            for other in self.hash.get_sprites_near_rect(arcade.LRBT(box[0], box[2], box[1], box[3])):
                if (
                    other in self._in_cell
                    and self._ranks[other] > rank
                    and _overlap(box, _picture_box(other))
                ):
                    self._loosen(other)

    def animate(self, sprite: arcade.Sprite, seconds: float, *args: object, **kwargs: object) -> None:
        """An animation that keeps time with its cell needs no other drawing than the cell's."""
        if sprite in self._in_cell and isinstance(sprite, arcade.TextureAnimationSprite):
            if _plays_its_tile(sprite, self.seconds) and sprite.animation is self._animations.get(sprite):
                self._animating = sprite
            else:
                self._loosen(sprite)
        try:
            sprite.update_animation(seconds, *args, **kwargs)
        finally:
            self._animating = None

    def sort_loose(self) -> None:
        if not self._loose_in_order:
            self.loose.sort(key=self._ranks.__getitem__)
            self._loose_in_order = True

    def _make_near(self, box: Box) -> None:
        for made in self._cells.make_near(box):
            insort(self.sprites, self._admit(made), key=self._ranks.__getitem__)

    def _admit(self, made: Made) -> arcade.Sprite:
        sprite = made.sprite
        if self.seconds and _plays_its_tile(sprite, 0):
            sprite.update_animation(self.seconds)
        self._register(sprite, made.cell)
        self._in_cell[sprite] = made.cell
        if isinstance(sprite, arcade.TextureAnimationSprite) and sprite._animation is not None:
            self._animations[sprite] = sprite.animation
        if not made.like_its_tile:
            self._loosen(sprite)
        return sprite

    def _register(self, sprite: arcade.Sprite, rank: Rank) -> None:
        self._ranks[sprite] = rank
        sprite.register_sprite_list(self._owner)
        self.hash.add(sprite)

    def _loosen(self, sprite: arcade.Sprite) -> None:
        if sprite in self._in_cell:
            self._cells.vacate(self._in_cell.pop(sprite))
            self._add_loose(sprite)
            self._loose_in_order = False
            self._disturb(sprite)

    def _disturb(self, sprite: arcade.Sprite) -> None:
        # In Tiled's layout, cells are painted in an order of their own, which loosening them would lose.
        if self._placed.as_arcade and self._ranks[sprite][0] != inf:
            self.disturbed.add(sprite)

    def _add_loose(self, sprite: arcade.Sprite) -> None:
        self.loose.append(sprite)
        sprite._unregister_sprite_list(self.loose)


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
    """Whether it runs its animation in arcade's own way, and has reached this time."""
    return (
        isinstance(sprite, arcade.TextureAnimationSprite)
        and type(sprite).update_animation is arcade.TextureAnimationSprite.update_animation
        and sprite.time == seconds
    )
