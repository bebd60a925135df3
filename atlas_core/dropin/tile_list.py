"""TileList: a tile layer behind the interface of an arcade.SpriteList. Its sprites are kept in a LazySprites."""

import random
from collections.abc import Callable, Iterable, MutableMapping
from typing import Any

import arcade
from arcade.gl.types import BlendFunction
from arcade.sprite_list.sprite_list import SpriteListData
from arcade.texture_atlas import TextureAtlasBase
from arcade.types import Point

from atlas_core.arcade_internals import SpriteListHooks
from atlas_core.dropin.cell_sprites import CellSpriteFactory
from atlas_core.dropin.lazy_sprites import LazySprites
from atlas_core.dropin.placed_layer import Filter, PlacedLayer
from atlas_core.tiled.model import Tile, TileLayer


class TileList(SpriteListHooks, arcade.SpriteList[arcade.Sprite]):
    """Replaces each method of SpriteList that writes. Those that only read work through `sprite_list`.

    SpriteList's own buffers stay empty. SpriteListHooks supplies `__iter__` and the private methods.
    """

    def __init__(
        self, placed: PlacedLayer, cells: CellSpriteFactory, is_uneven: bool, from_file: bool
    ) -> None:
        """`is_uneven` says that the layer has an animation which only a sprite can play."""
        self._placed, self._lazy_sprites = placed, LazySprites(self, placed, cells)
        super().__init__(atlas=placed.options.texture_atlas, lazy=True)
        self.spatial_hash = self._lazy_sprites.hash
        if cells.unmade or not from_file:  # arcade takes neither setting from a file's empty layer.
            self.visible = placed.layer.visible
            self.properties = placed.properties(placed.layer.properties) or None
        if is_uneven:
            self._lazy_sprites.detach_within(None)
        elif cells.has_custom_behaviour:
            self._lazy_sprites.all_sprites()

    def follow(self, layer: TileLayer, tiles: MutableMapping[int, Tile]) -> None:
        """Keep in step with this layer of the program's model from now on, and draw it with these tiles."""
        self._lazy_sprites.follow(layer, tiles)

    # Reading

    @property
    def sprite_list(self) -> list[arcade.Sprite]:
        return self._lazy_sprites.all_sprites()

    @sprite_list.setter
    def sprite_list(self, sprites: list[arcade.Sprite]) -> None:
        if sprites:  # SpriteList's constructor sets an empty list.
            raise AttributeError("a tile layer's sprite_list cannot be replaced; use clear and extend")

    def __len__(self) -> int:
        return len(self._lazy_sprites)

    def __contains__(self, sprite: object) -> bool:
        return sprite in self._lazy_sprites

    # Adding, removing and ordering

    def append(self, sprite: arcade.Sprite) -> None:
        self._lazy_sprites.append(sprite)

    def remove(self, sprite: arcade.Sprite) -> None:
        self._lazy_sprites.remove(sprite)

    def pop(self, index: int = -1) -> arcade.Sprite:
        self.remove(sprite := self[index])
        return sprite

    def clear(self, *, capacity: int | None = None, deep: bool = True) -> None:
        self._lazy_sprites.clear()

    def insert(self, index: int, sprite: arcade.Sprite) -> None:
        order = list(self)
        self.append(sprite)
        if index < len(order):
            order.insert(max(index, 0), sprite)
            self._lazy_sprites.reorder(order)

    def __setitem__(self, index: int, sprite: arcade.Sprite) -> None:
        order = list(self)
        replaced, order[index] = order[index], sprite
        if replaced is not sprite:
            self.append(sprite)
            self.remove(replaced)
            self._lazy_sprites.reorder(order)

    def swap(self, index_1: int, index_2: int) -> None:
        order = list(self)
        order[index_1], order[index_2] = order[index_2], order[index_1]
        self._lazy_sprites.reorder(order)

    def reverse(self) -> None:
        self._lazy_sprites.reorder(self.sprite_list[::-1])

    def shuffle(self) -> None:
        order = list(self)
        random.shuffle(order)
        self._lazy_sprites.reorder(order)

    def sort(self, *, key: Callable[[Any], Any], reverse: bool = False) -> None:
        self._lazy_sprites.reorder(sorted(self, key=key, reverse=reverse))

    # Time

    def update(self, delta_time: float = 1 / 60, *args: Any, **kwargs: Any) -> None:
        for sprite in self._lazy_sprites.existing():
            sprite.update(delta_time, *args, **kwargs)

    def update_animation(self, delta_time: float = 1 / 60, *args: Any, **kwargs: Any) -> None:
        for sprite in self._lazy_sprites.existing():
            self._lazy_sprites.animate(sprite, delta_time, *args, **kwargs)
        self._lazy_sprites.seconds += delta_time

    # Collisions

    def enable_spatial_hashing(self, spatial_hash_cell_size: int = 128) -> None:
        self.spatial_hash = self._lazy_sprites.hash
        self._lazy_sprites.hash.answers_as_unhashed = False

    def get_nearby_sprites_gpu(self, pos: Point, size: Point) -> list[arcade.Sprite]:
        side = 2 * max(size)  # enough for a sprite of this size at any angle
        return list(self._lazy_sprites.hash.get_sprites_near_rect(arcade.XYWH(pos[0], pos[1], side, side)))

    # Drawing

    def draw(
        self,
        *,
        filter: Filter = None,
        pixelated: bool | None = None,
        blend_function: BlendFunction | None = None,
    ) -> None:
        if link := self._lazy_sprites.link:
            self._lazy_sprites.catch_up()
            self._placed.keep_up_with(link.layer)
        if self._lazy_sprites.has_cells and self.visible:
            if self._placed.needs_sprites(self, blend_function):
                self._lazy_sprites.detach_within(self._placed.view())
            else:
                if self._lazy_sprites.order_suspects:
                    self._lazy_sprites.keep_draw_order()
                self._placed.draw(self, self._lazy_sprites.seconds, filter, pixelated, blend_function)
        if self._lazy_sprites.has_detached and (detached := self._lazy_sprites.detached):
            self._lazy_sprites.prepare_detached()
            detached.visible, detached.blend = self.visible, self.blend
            detached.color_normalized = self.color_normalized
            detached.draw(filter=filter, pixelated=pixelated, blend_function=blend_function)

    @property
    def data(self) -> SpriteListData:
        """The buffers for a program's own shader. Getting them detaches every sprite, so that all are in them."""
        self._lazy_sprites.reorder(list(self))
        self.write_sprite_buffers_to_gpu()
        return self._lazy_sprites.detached.data

    @property
    def ctx(self) -> arcade.ArcadeContext:  # type: ignore[override]
        return self._lazy_sprites.detached.ctx

    @property
    def atlas(self) -> TextureAtlasBase | None:
        return self._lazy_sprites.detached.atlas

    def preload_textures(self, texture_list: Iterable[arcade.Texture]) -> None:
        self._lazy_sprites.detached.preload_textures(texture_list)
