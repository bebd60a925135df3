"""Staying on the fast path of llvmpipe, Mesa's software OpenGL.

llvmpipe fills upright rectangles row by row, several times faster than it shades triangles, provided that:

- the page and the target are stored blue first, and the target has no depth buffer;
- the shader does little more than read the page, and none of its inputs is `flat`;
- no quad needs clipping to the viewport;
- the indices come in runs of at most 1,020. It cuts a longer run in the middle of a quad, and then sees
  triangles only.

One triangle sends its whole 64×64 square of the target down the slow path. Other drivers get none of this.
"""

from __future__ import annotations

from typing import TYPE_CHECKING
from weakref import WeakSet

from atlas_core.arcade_internals import open_gl

if TYPE_CHECKING:
    from arcade import ArcadeContext, gl

SQUARE = 64  # Pixels a side. llvmpipe sets up a quad once for each square of the target that it meets.
QUADS_IN_A_RUN = 1020 // 6
_BAND = 1024  # The guard band's width in pixels, which is more than a backdrop usually overhangs the view.
_WIDEST = 8192  # The widest viewport, in pixels, that llvmpipe's fixed-point arithmetic surely holds.
_banded: WeakSet[gl.Framebuffer] = WeakSet()


def in_use(ctx: ArcadeContext) -> bool:
    return ctx.info.RENDERER.startswith("llvmpipe")


def color_texture(ctx: ArcadeContext, size: tuple[int, int]) -> gl.Texture2D:
    """Return an empty, unfiltered texture, which is read and written as RGBA however it is stored."""
    gl = open_gl()
    texture = ctx.texture(
        size, filter=(ctx.NEAREST, ctx.NEAREST), wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE
    )
    if in_use(ctx):
        # Mesa stores an unsized format in the order of its first upload, which arcade cannot choose.
        texture.use(ctx.default_texture_unit)
        gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None)
    return texture


def fast_target(ctx: ArcadeContext, size: tuple[int, int]) -> gl.Framebuffer:
    """Return a framebuffer that suits the fast path: it has one `color_texture`, and gets a guard band."""
    target = ctx.framebuffer(color_attachments=[color_texture(ctx, size)])
    if in_use(ctx) and max(size) + 2 * _BAND <= _WIDEST:
        _banded.add(target)
    return target


def guard_band(target: gl.Framebuffer) -> int:
    """Return how far to widen the viewport on each side, so that the scissor trims quads and nothing clips them.

    A caller's own target gets no band: one rounds a little differently, which shows on sprites at half pixels.
    """
    return _BAND if not target.is_default and target in _banded and target.scissor is None else 0
