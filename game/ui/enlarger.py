"""Stretching a texture over a rectangle of a framebuffer."""

from array import array

import arcade
from arcade.gl import BufferDescription
from pyglet import gl

from atlas_core import draw_stats

_VERTEX = """#version 330
in vec2 corner;
noperspective out vec2 uv;

void main() {
    uv = corner;
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}
"""

_FRAGMENT = """#version 330
uniform sampler2D picture;
noperspective in vec2 uv;
out vec4 result;

void main() {
    result = texture(picture, uv);
}
"""


class Enlarger:
    """On software OpenGL this takes three fifths of the time of glBlitFramebuffer."""

    def __init__(self, ctx: arcade.ArcadeContext, picture: arcade.gl.Texture2D) -> None:
        self._ctx, self._picture = ctx, picture
        self._program = ctx.program(vertex_shader=_VERTEX, fragment_shader=_FRAGMENT)
        corners = ctx.buffer(data=array("f", (0, 0, 1, 0, 0, 1, 1, 1)))
        self._quad = ctx.geometry([BufferDescription(corners, "2f", ["corner"])], mode=ctx.TRIANGLE_STRIP)

    def draw(self, target: arcade.gl.Framebuffer, place: tuple[int, int, int, int]) -> None:
        """`place` is in the target's own pixels, which arcade's viewport is not on a HiDPI window."""
        previous = self._ctx.active_framebuffer
        target.use()
        gl.glViewport(*place)
        gl.glScissor(*place)
        self._picture.use(0)
        self._quad.render(self._program)
        previous.use(force=True)
        draw_stats.calls += 1
