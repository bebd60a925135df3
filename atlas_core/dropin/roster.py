"""The sprites that a tile layer has so far: their order, where they are, and who draws each."""

import weakref
from bisect import bisect_left, insort
from collections.abc import Iterable
from functools import cached_property
from itertools import count
from math import ceil, inf

import arcade

from atlas_core.dropin.cell_sprites import Box, Cell, CellSprites, Made
from atlas_core.dropin.grid_hash import GridHash
from atlas_core.dropin.parallax_list import ParallaxList
from atlas_core.dropin.placed_layer import PlacedLayer

Rank = tuple[float, int]  # its cell, or for a sprite that came later, infinity and a count
_BUCKET_TILES = 3  # a side: smaller ones are explored more often, and larger ones make more sprites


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
        self._arrivals = count()
        self._loose_in_order = True
        self._animating: arcade.Sprite | None = None
        tile = max(placed.tilemap.tile_width, placed.tilemap.tile_height) * abs(placed.options.scaling)
        self.hash = GridHash(max(ceil(_BUCKET_TILES * tile), 16), self._make_near, self._ranks.__getitem__)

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
        self.hash.remove(sprite)
        sprite._unregister_sprite_list(self._owner)

    def clear(self) -> None:
        for sprite in self.sprites:
            sprite._unregister_sprite_list(self._owner)
        self.sprites = []
        self._cells.unmade = 0
        self._ranks.clear()
        self._in_cell.clear()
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

    def animate(self, sprite: arcade.Sprite, seconds: float, *args: object, **kwargs: object) -> None:
        """An animation that keeps time with its cell needs no other drawing than the cell's."""
        if sprite in self._in_cell and _plays_its_tile(sprite, self.seconds):
            self._animating = sprite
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

    def _add_loose(self, sprite: arcade.Sprite) -> None:
        self.loose.append(sprite)
        sprite._unregister_sprite_list(self.loose)


def _plays_its_tile(sprite: arcade.Sprite, seconds: float) -> bool:
    """Whether it runs its animation in arcade's own way, and has reached this time."""
    return (
        isinstance(sprite, arcade.TextureAnimationSprite)
        and type(sprite).update_animation is arcade.TextureAnimationSprite.update_animation
        and sprite.time == seconds
    )
