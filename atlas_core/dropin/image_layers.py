"""ImageList: an image layer as a sprite list of one sprite."""

from typing import Any

import arcade

from atlas_core.dropin.parallax_list import ParallaxList
from atlas_core.dropin.placed_layer import PlacedLayer
from atlas_core.dropin.tile_sprites import TextureOrigin, TileSpriteFactory
from atlas_core.tiled.documents import ImageReference
from atlas_core.tiled.model import ImageLayer


class ImageList(ParallaxList):
    """An image that repeats or has a blend mode is drawn as a layer, until the program changes its sprite."""

    def __init__(
        self, placed: PlacedLayer, layer: ImageLayer, image: ImageReference | None, factory: TileSpriteFactory
    ) -> None:
        super().__init__(placed, placed.options.use_spatial_hash)
        placed.let_go_of_map()  # This list waits for the garbage collector, and the map need not.
        self._placed = placed
        self.visible = layer.visible
        self.properties = placed.properties(layer.properties) or None
        self._drawn_as_layer = any(layer.repeat) or layer.blend_mode != "normal"
        if layer.frame is not None:
            path, color_key = (image.path, image.color_key) if image else (None, "")
            # arcade traces the hit box before it applies the transparent colour.
            traces_file = placed.as_arcade and bool(color_key)
            origin = TextureOrigin(path, crop_values=(0, 0, 0, 0), traces_file=traces_file)
            texture = factory.texture(layer.frame, origin, 0, placed.options.hit_box_algorithm)
            self.append(self._sprite(texture, from_file=image is not None))
        self._as_loaded = self._appearance()

    def _sprite(self, texture: arcade.Texture, from_file: bool) -> arcade.Sprite:
        options = self._placed.options
        sprite: arcade.Sprite = options.sprite_class(arcade.Sprite)(
            **options.custom_class_args,
            filename=texture.file_path,
            path_or_texture=texture,
            scale=options.scaling,
            hit_box_algorithm=options.hit_box_algorithm,
        )
        sprite.properties.update(self.properties or {})
        self._placed.tint(sprite)
        left, top = self._placed.screen_to_world(0, 0)
        sprite.center_x = left + sprite.width / 2
        if self._drawn_as_layer or not (from_file or self._placed.as_arcade):
            sprite.center_y = top - sprite.height / 2
        else:
            sprite.top = top  # This aligns the top of the hit box, as arcade does.
        return sprite

    def _appearance(self) -> list[object]:
        return [(own.texture, own.position, own.size, own.angle, own.color, own.visible) for own in self]

    def draw(self, **options: Any) -> None:
        if self._drawn_as_layer and self._appearance() == self._as_loaded:
            self._placed.draw(self, seconds=0, **options)
        else:
            super().draw(**options)
