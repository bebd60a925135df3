"""Stretching a texture over a rectangle of a framebuffer."""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING

from atlas_core.arcade_internals import open_gl
from atlas_core.gpu import draw_stats
from atlas_core.surface import Viewport

if TYPE_CHECKING:
    from arcade import ArcadeContext, gl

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

# This shader blends two texels only in a pixel that lies across the edge between them.
_SHARP_FRAGMENT = """#version 330
uniform sampler2D picture;
uniform vec2 texels;
uniform vec2 scale;
noperspective in vec2 uv;
out vec4 result;

void main() {
    vec2 place = uv * texels;
    vec2 edge = floor(place + 0.5);
    result = textureLod(picture, (edge + clamp((place - edge) * scale, -0.5, 0.5)) / texels, 0.0);
}
"""


class Enlarger:
    """Draws a texture as one quad, which on software OpenGL takes three fifths of the time of glBlitFramebuffer."""

    def __init__(self, ctx: ArcadeContext) -> None:
        from arcade.gl import BufferDescription

        self._ctx = ctx
        self._program = ctx.program(vertex_shader=_VERTEX, fragment_shader=_FRAGMENT)
        self._sharp_program: gl.Program | None = None
        self._corners = ctx.buffer(data=array("f", (0, 0, 1, 0, 0, 1, 1, 1)))
        self._quad = ctx.geometry([BufferDescription(self._corners, "2f", ["corner"])])

    def draw(
        self, picture: gl.Texture2D, target: gl.Framebuffer, size: tuple[int, int], place: Viewport
    ) -> None:
        """Replace all of a target of this size with the picture at `place`, and black around it.

        `size` and `place` are in the target's own pixels, which arcade's viewport is not on a HiDPI window.
        """
        ctx, gl = self._ctx, open_gl()
        previous = ctx.active_framebuffer
        suspended = [flag for flag in (ctx.BLEND, ctx.DEPTH_TEST, ctx.CULL_FACE) if ctx.is_enabled(flag)]
        if suspended:
            ctx.disable(*suspended)
        target.use()
        gl.glScissor(0, 0, *size)
        if place != (0, 0, *size):
            gl.glClearColor(0, 0, 0, 1)
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        gl.glViewport(*place)
        if place[2] % picture.width or place[3] % picture.height:
            self._draw_sharp(picture, place)
        else:
            self._draw_with(self._program, picture)
        draw_stats.calls += 1
        previous.use(force=True)  # Forcing restores its viewport and scissor too.
        if suspended:
            ctx.enable(*suspended)

    def _draw_sharp(self, picture: gl.Texture2D, place: Viewport) -> None:
        ctx = self._ctx
        if self._sharp_program is None:
            self._sharp_program = ctx.program(vertex_shader=_VERTEX, fragment_shader=_SHARP_FRAGMENT)
        self._sharp_program["texels"] = picture.size
        self._sharp_program["scale"] = max(place[2] / picture.width, 1), max(place[3] / picture.height, 1)
        before, picture.filter = picture.filter, (ctx.LINEAR, ctx.LINEAR)
        self._draw_with(self._sharp_program, picture)
        picture.filter = before

    def _draw_with(self, program: gl.Program, picture: gl.Texture2D) -> None:
        picture.use(0)
        program.use()
        self._quad.instance(program).render(self._ctx.TRIANGLE_STRIP, 0, 4)

    def delete(self) -> None:
        self._quad.flush()
        self._corners.delete()
        self._program.delete()
        if self._sharp_program is not None:
            self._sharp_program.delete()
        self._ctx.gc()  # This frees the vertex array that `flush` let go of.
