"""Every private name of arcade and pyglet that atlas_core relies on. Look here first after upgrading either.

Importing this module imports neither of them. tests/atlas_core/test_arcade_internals.py checks each name.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from operator import attrgetter
from types import CodeType, ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from arcade import Sprite, SpriteList, TextureAnimationSprite

    from atlas_core.dropin.lazy_sprites import LazySprites

# A framebuffer's public `viewport` is worked out at each call, which is slow for a check that every layer makes.
raw_viewport = attrgetter("_viewport")
vertex_order = attrgetter("_vertex_order")  # how an arcade.Texture is flipped and turned


@cache
def open_gl() -> ModuleType:
    """Return pyglet's OpenGL bindings, which the pyglet of arcade 4 keeps elsewhere."""
    from pyglet import gl

    return gl


def unregister(sprite: Sprite, sprite_list: SpriteList[Sprite]) -> None:
    """Stop a sprite from telling this list of its changes."""
    sprite._unregister_sprite_list(sprite_list)


def has_animation(sprite: TextureAnimationSprite) -> bool:
    return sprite._animation is not None


def sprite_refresher() -> Callable[[SpriteList[Sprite], Sprite], None]:
    """Return the function that copies all of a sprite's state into a list's buffers."""
    from arcade import SpriteList

    return SpriteList._update_all


def set_drawn_color(sprites: SpriteList[Sprite], sprite: Sprite, factor: Sequence[int]) -> None:
    """Have the list draw a sprite in its own colour times four bytes, until the sprite next changes."""
    start, (red, green, blue, alpha) = 4 * sprites.sprite_slot[sprite], sprite.color
    own = red, green, blue, alpha * sprite.visible
    for index, (part, by) in enumerate(zip(own, factor, strict=True), start):
        sprites._sprite_color_data[index] = (part * by + 127) // 255
    sprites._sprite_color_changed = True


class SpriteListHooks:
    """TileList's overrides that depend on arcade's insides. List this before SpriteList among the bases."""

    _lazy_sprites: LazySprites
    _platformer_step: CodeType

    def __init_subclass__(cls) -> None:
        from arcade import PhysicsEnginePlatformer

        super().__init_subclass__()
        cls._platformer_step = PhysicsEnginePlatformer.update.__code__

    def __bool__(self) -> bool:
        # The physics engines drop a list that is empty when they are given it, but its cells may be written later.
        if len(self._lazy_sprites):
            return True
        return sys._getframe(1).f_globals.get("__name__") == "arcade.physics_engines"

    def __iter__(self) -> Iterator[Sprite]:
        # At every step the platformer engine looks through its `platforms` for those with a velocity, and does
        # nothing to the rest. A sprite that is not made yet has none, so that caller is spared making them all.
        if sys._getframe(1).f_code is self._platformer_step:
            self._lazy_sprites.catch_up()
            return iter([sprite for sprite in self._lazy_sprites.sprites if sprite.velocity != (0, 0)])
        return iter(self._lazy_sprites.all_sprites())

    def _init_deferred(self) -> None:
        self._lazy_sprites.detached.initialize()

    def _write_sprite_buffers_to_gpu(self) -> None:
        self._lazy_sprites.prepare_detached()
        self._lazy_sprites.detached.write_sprite_buffers_to_gpu()

    def _update_all(self, sprite: Sprite) -> None:
        self._lazy_sprites.changed(sprite)

    # A sprite calls these to tell its lists that it looks different.
    _update_texture = _update_color = _update_depth = _update_angle = _update_all
    _update_position = _update_position_x = _update_position_y = _update_all
    _update_size = _update_width = _update_height = _update_all
