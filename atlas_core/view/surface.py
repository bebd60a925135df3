"""Off-screen colour buffers, and copying between them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from atlas_core.gpu import GpuSlot
from atlas_core.view.shot import Viewport

if TYPE_CHECKING:
    from arcade import ArcadeContext, gl


class _Buffers:
    def __init__(self, ctx: ArcadeContext, size: tuple[int, int]) -> None:
        self.texture = ctx.texture(size, filter=(ctx.NEAREST, ctx.NEAREST))
        self.framebuffer = ctx.framebuffer(color_attachments=[self.texture])

    def delete(self) -> None:
        self.framebuffer.delete()
        self.texture.delete()


class Surface:
    """An RGBA framebuffer, made anew when the size or the context changes."""

    def __init__(self) -> None:
        self._gpu: GpuSlot[_Buffers] = GpuSlot()
        self._size = 0, 0

    def framebuffer(self, ctx: ArcadeContext, size: tuple[int, int]) -> gl.Framebuffer:
        if size != self._size:
            self.release()
            self._size = size
        return self._gpu.get(ctx, lambda ctx: _Buffers(ctx, size)).framebuffer

    def release(self) -> None:
        self._gpu.release()


def pixel_size(ctx: ArcadeContext, target: gl.Framebuffer) -> tuple[int, int]:
    width, height = ctx.window.get_framebuffer_size() if target.is_default else target.size
    return width, height


def blit(
    ctx: ArcadeContext,
    source: gl.Framebuffer,
    target: gl.Framebuffer,
    parts: Iterable[tuple[Viewport, tuple[int, int]]],
    scale: int = 1,
) -> None:
    """Copy rectangles of `source` to corners of `target`. arcade's own copy takes only the whole."""
    from pyglet import gl

    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source.glo)  # type: ignore[attr-defined]
    gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, target.glo)  # type: ignore[attr-defined]
    # With no scissor, software OpenGL copies rows instead of shading pixels.
    gl.glDisable(gl.GL_SCISSOR_TEST)
    for (x, y, width, height), (left, bottom) in parts:
        corners = x, y, x + width, y + height, left, bottom, left + width * scale, bottom + height * scale
        gl.glBlitFramebuffer(*corners, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
    gl.glEnable(gl.GL_SCISSOR_TEST)
    gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, ctx.active_framebuffer.glo)  # type: ignore[attr-defined]
