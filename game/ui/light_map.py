"""Lighting: lights are drawn on a small picture, and the canvas is multiplied by it."""

from array import array

import arcade
from arcade.gl import BufferDescription

from atlas_core import PixelCanvas, SpriteBatch, draw_stats
from game.palette import Color
from game.ui.painter import HEIGHT, WIDTH

COARSENESS = 2  # game pixels across one pixel of the light map
DAYLIGHT = 128  # the level that leaves a colour as it is; above it, colours are brightened

_VERTEX = """#version 330
in vec2 corner;
out vec2 uv;

void main() {
    uv = corner;
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}
"""
_FRAGMENT = """#version 330
uniform sampler2D light;
in vec2 uv;
out vec4 result;

void main() {
    result = texture(light, uv);
}
"""


class LightMap:
    def __init__(self) -> None:
        ctx = self._ctx = arcade.get_window().ctx
        self._picture = PixelCanvas(WIDTH // COARSENESS, HEIGHT // COARSENESS)
        self._program = ctx.program(vertex_shader=_VERTEX, fragment_shader=_FRAGMENT)
        corners = ctx.buffer(data=array("f", (0, 0, 1, 0, 0, 1, 1, 1)))
        self._quad = ctx.geometry([BufferDescription(corners, "2f", ["corner"])], mode=ctx.TRIANGLE_STRIP)

    def shine(self, ambient: Color, lights: SpriteBatch) -> None:
        """Light the active framebuffer. The light map shows the same view, so the camera is not changed."""
        ctx = self._ctx
        red, green, blue = ambient
        scene, picture = ctx.active_framebuffer, self._picture.framebuffer
        picture.use()
        try:
            self._picture.clear((red * DAYLIGHT // 255, green * DAYLIGHT // 255, blue * DAYLIGHT // 255))
            lights.flush()
        finally:
            scene.use()
        blending, was_blending = ctx.blend_func, ctx.is_enabled(ctx.BLEND)
        ctx.enable(ctx.BLEND)
        ctx.blend_func = ctx.DST_COLOR, ctx.SRC_COLOR, ctx.ZERO, ctx.ONE  # twice their product
        picture.color_attachments[0].use(0)
        self._quad.render(self._program)
        draw_stats.calls += 1
        ctx.blend_func = blending
        if not was_blending:
            ctx.disable(ctx.BLEND)
