"""ParallaxList: a list of ordinary sprites that is drawn with its layer's parallax."""

from typing import Any

import arcade
from pyglet.math import Mat4, Vec3, Vec4

from atlas_core.dropin.placed_layer import PlacedLayer


class ParallaxList(arcade.SpriteList[arcade.Sprite]):
    """Parallax moves only the picture, and never the sprites' positions.

    arcade's sprites and their list refer to each other, so they wait for the garbage collector. The list
    therefore keeps no reference to the map, which can go at once.
    """

    def __init__(self, placed: PlacedLayer, use_spatial_hash: bool) -> None:
        options = placed.options
        super().__init__(use_spatial_hash, atlas=options.texture_atlas, lazy=options.lazy)
        self._parallax, self._parallax_origin = placed.layer.parallax, placed.parallax_origin

    def draw(self, **options: Any) -> None:
        if self._parallax == (1, 1) or not self:
            super().draw(**options)
            return
        ctx = arcade.get_window().ctx
        view = ctx.view_matrix
        center = ~(ctx.projection_matrix @ view) @ Vec4(0, 0, 0, 1)
        (x, y), (across, up) = self._parallax_origin, self._parallax
        shift = Vec3((center.x - x) * (1 - across), (center.y - y) * (1 - up), 0)
        ctx.view_matrix = view @ Mat4.from_translation(shift)
        try:
            super().draw(**options)
        finally:
            ctx.view_matrix = view
