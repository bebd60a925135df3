"""Lighting: lights are drawn on a small picture, and the canvas is multiplied by it."""

import arcade
from arcade.gl.geometry import quad_2d_fs

from atlas_core import PixelCanvas, SpriteBatch, draw_stats
from game.palette import Color
from game.ui.painter import HEIGHT, WIDTH

COARSENESS = 2  # game pixels across one pixel of the light map
DAYLIGHT = 128  # the level that leaves a colour as it is; above it, colours are brightened


class LightMap:
    def __init__(self) -> None:
        self._ctx = arcade.get_window().ctx
        self._picture = PixelCanvas(WIDTH // COARSENESS, HEIGHT // COARSENESS)
        self._quad = quad_2d_fs()

    def shine(self, ambient: Color, lights: SpriteBatch) -> None:
        """Light the active framebuffer. The light map shows the same view, so the camera is not changed."""
        ctx = self._ctx
        red, green, blue = ambient
        with self._picture.framebuffer.activate() as picture:
            self._picture.clear((red * DAYLIGHT // 255, green * DAYLIGHT // 255, blue * DAYLIGHT // 255))
            lights.flush()
        blending = ctx.blend_func
        ctx.blend_func = ctx.DST_COLOR, ctx.SRC_COLOR, ctx.ZERO, ctx.ONE  # twice their product
        picture.color_attachments[0].use(0)
        with ctx.enabled(ctx.BLEND):
            self._quad.render(ctx.utility_textured_quad_program)
        draw_stats.calls += 1
        ctx.blend_func = blending
