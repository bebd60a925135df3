"""A list of ordinary sprites that follows its layer's parallax."""

import arcade
from arcade.gl.types import BlendFunction
from pyglet.math import Mat4, Vec3

from atlas_core.dropin.placed_layer import Filter, PlacedLayer


class ParallaxList(arcade.SpriteList[arcade.Sprite]):
    """Only the picture moves with the camera. The sprites' positions do not."""

    def __init__(self, placed: PlacedLayer, use_spatial_hash: bool) -> None:
        options = placed.options
        super().__init__(use_spatial_hash, atlas=options.texture_atlas, lazy=options.lazy)
        self._placed = placed

    def draw(
        self,
        *,
        filter: Filter = None,
        pixelated: bool | None = None,
        blend_function: BlendFunction | None = None,
    ) -> None:
        if self._placed.layer.parallax == (1, 1) or not self:
            super().draw(filter=filter, pixelated=pixelated, blend_function=blend_function)
            return
        ctx = arcade.get_window().ctx
        view = ctx.view_matrix
        ctx.view_matrix = view @ Mat4.from_translation(Vec3(*self._placed.parallax_shift(ctx), 0))
        try:
            super().draw(filter=filter, pixelated=pixelated, blend_function=blend_function)
        finally:
            ctx.view_matrix = view
