"""A tile layer as an arcade.SpriteList. This is the face of it; its sprites are in a Roster."""

import random
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import arcade
from arcade.gl.types import BlendFunction
from arcade.sprite_list.sprite_list import SpriteListData
from arcade.texture_atlas import TextureAtlasBase
from arcade.types import Point

from atlas_core.dropin.cell_sprites import CellSprites
from atlas_core.dropin.lazy_sprites import Roster
from atlas_core.dropin.placed_layer import Filter, PlacedLayer

_PLATFORMER_STEP = arcade.PhysicsEnginePlatformer.update.__code__


class TileList(arcade.SpriteList[arcade.Sprite]):
    """The base's own buffers stay empty. Its methods that only read are right as they are, through
    `sprite_list`; those that write are all replaced here.
    """

    def __init__(self, placed: PlacedLayer, cells: CellSprites, is_uneven: bool) -> None:
        """`is_uneven` says that it has an animation which only a sprite can play."""
        self._placed, self._roster = placed, Roster(self, placed, cells)
        super().__init__(atlas=placed.options.texture_atlas, lazy=True)
        self.spatial_hash = self._roster.hash
        if self:  # arcade takes neither from an empty layer
            self.visible = placed.layer.visible
            self.properties = placed.properties(placed.layer.properties) or None
        if is_uneven:
            self._roster.loosen_within(None)
        elif cells.active:
            self._roster.everyone()

    # Reading

    @property
    def sprite_list(self) -> list[arcade.Sprite]:
        return self._roster.everyone()

    @sprite_list.setter
    def sprite_list(self, sprites: list[arcade.Sprite]) -> None:
        if sprites:  # the base's constructor sets an empty one
            raise AttributeError("a tile layer's sprite_list cannot be replaced; use clear and extend")

    def __len__(self) -> int:
        return len(self._roster)

    def __contains__(self, sprite: object) -> bool:
        return sprite in self._roster

    def __iter__(self) -> Iterator[arcade.Sprite]:
        # At every step this engine looks through its `platforms` for those with a velocity, and does
        # nothing to the rest. A sprite that is not made yet has none.
        if sys._getframe(1).f_code is _PLATFORMER_STEP:
            return iter([sprite for sprite in self._roster.sprites if sprite.velocity != (0, 0)])
        return iter(self.sprite_list)

    # Adding, removing and ordering

    def append(self, sprite: arcade.Sprite) -> None:
        self._roster.append(sprite)

    def remove(self, sprite: arcade.Sprite) -> None:
        self._roster.remove(sprite)

    def pop(self, index: int = -1) -> arcade.Sprite:
        self.remove(sprite := self[index])
        return sprite

    def clear(self, *, capacity: int | None = None, deep: bool = True) -> None:
        self._roster.clear()

    def insert(self, index: int, sprite: arcade.Sprite) -> None:
        order = list(self)
        self.append(sprite)
        if index < len(order):
            order.insert(max(index, 0), sprite)
            self._roster.arrange(order)

    def __setitem__(self, index: int, sprite: arcade.Sprite) -> None:
        order = list(self)
        replaced, order[index] = order[index], sprite
        if replaced is not sprite:
            self.append(sprite)
            self.remove(replaced)
            self._roster.arrange(order)

    def swap(self, index_1: int, index_2: int) -> None:
        order = list(self)
        order[index_1], order[index_2] = order[index_2], order[index_1]
        self._roster.arrange(order)

    def reverse(self) -> None:
        self._roster.arrange(self.sprite_list[::-1])

    def shuffle(self) -> None:
        order = list(self)
        random.shuffle(order)
        self._roster.arrange(order)

    def sort(self, *, key: Callable[[Any], Any], reverse: bool = False) -> None:
        self._roster.arrange(sorted(self, key=key, reverse=reverse))

    # Time

    def update(self, delta_time: float = 1 / 60, *args: Any, **kwargs: Any) -> None:
        for sprite in self._roster.so_far():
            sprite.update(delta_time, *args, **kwargs)

    def update_animation(self, delta_time: float = 1 / 60, *args: Any, **kwargs: Any) -> None:
        for sprite in self._roster.so_far():
            self._roster.animate(sprite, delta_time, *args, **kwargs)
        self._roster.seconds += delta_time

    # Collisions

    def enable_spatial_hashing(self, spatial_hash_cell_size: int = 128) -> None:
        self.spatial_hash = self._roster.hash
        self._roster.hash.answers_as_unhashed = False

    def get_nearby_sprites_gpu(self, pos: Point, size: Point) -> list[arcade.Sprite]:
        side = 2 * max(size)  # enough for a sprite of this size at any angle
        return list(self._roster.hash.get_sprites_near_rect(arcade.XYWH(pos[0], pos[1], side, side)))

    # Drawing

    def draw(
        self,
        *,
        filter: Filter = None,
        pixelated: bool | None = None,
        blend_function: BlendFunction | None = None,
    ) -> None:
        if self._roster.has_cells and self.visible:
            if self._placed.needs_sprites(self, blend_function):
                self._roster.loosen_within(self._placed.view())
            else:
                if self._roster.disturbed:
                    self._roster.keep_draw_order()
                self._placed.draw(self, self._roster.seconds, filter, pixelated, blend_function)
        if self._roster.has_loose and (loose := self._roster.loose):
            self._roster.sort_loose()
            loose.visible, loose.blend, loose.color_normalized = (
                self.visible,
                self.blend,
                self.color_normalized,
            )
            loose.draw(filter=filter, pixelated=pixelated, blend_function=blend_function)

    @property
    def data(self) -> SpriteListData:
        """For a program's own shader, which needs every sprite in arcade's buffers."""
        self._roster.arrange(list(self))
        self._write_sprite_buffers_to_gpu()
        return self._roster.loose.data

    @property
    def ctx(self) -> arcade.ArcadeContext:  # type: ignore[override]
        return self._roster.loose.ctx

    @property
    def atlas(self) -> TextureAtlasBase | None:
        return self._roster.loose.atlas

    def preload_textures(self, texture_list: Iterable[arcade.Texture]) -> None:
        self._roster.loose.preload_textures(texture_list)

    def _init_deferred(self) -> None:
        self._roster.loose.initialize()

    def _write_sprite_buffers_to_gpu(self) -> None:
        self._roster.sort_loose()
        self._roster.loose.write_sprite_buffers_to_gpu()

    def _changed(self, sprite: arcade.Sprite) -> None:
        self._roster.changed(sprite)

    # How a sprite tells its lists that it looks different.
    _update_all = _update_texture = _update_color = _update_depth = _update_angle = _changed
    _update_position = _update_position_x = _update_position_y = _changed
    _update_size = _update_width = _update_height = _changed
