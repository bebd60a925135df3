"""Off-screen colour buffers, drawing on them, and copying between them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TYPE_CHECKING

import numpy as np

from atlas_core import llvmpipe
from atlas_core.arcade_internals import open_gl
from atlas_core.gpu import GpuSlot

if TYPE_CHECKING:
    from arcade import ArcadeContext, gl

Viewport = tuple[int, int, int, int]  # left, bottom, width and height, in pixels
_NO_REDIRECTION = nullcontext()
BlitPart = tuple[Viewport, tuple[int, int]]  # a rectangle of the source, and its bottom left in the target


class _Buffers:
    def __init__(self, ctx: ArcadeContext, size: tuple[int, int], fast: bool) -> None:
        if fast:
            self.framebuffer = llvmpipe.fast_target(ctx, size)
        else:
            texture = ctx.texture(size, filter=(ctx.NEAREST, ctx.NEAREST))
            self.framebuffer = ctx.framebuffer(color_attachments=[texture])

    def delete(self) -> None:
        self.framebuffer.color_attachments[0].delete()
        self.framebuffer.delete()


class Surface:
    """An RGBA framebuffer that is made again when its size, its format or the context changes."""

    def __init__(self) -> None:
        self._gpu: GpuSlot[_Buffers] = GpuSlot()
        self._format = (0, 0), False

    def framebuffer(self, ctx: ArcadeContext, size: tuple[int, int], fast: bool = False) -> gl.Framebuffer:
        """Return the framebuffer. `fast` asks for one that suits llvmpipe's fast path."""
        if (size, fast) != self._format:
            self.release()
            self._format = size, fast
        return self._gpu.get(ctx, lambda ctx: _Buffers(ctx, size, fast)).framebuffer

    def release(self) -> None:
        self._gpu.release()


def drawing_on(
    ctx: ArcadeContext, target: gl.Framebuffer, viewport: Viewport, scissor: Viewport | None = None
) -> AbstractContextManager[None]:
    """Point OpenGL at a target inside `with`, then restore it. This is far cheaper than activating a camera."""
    if target is ctx.active_framebuffer and viewport == target.viewport and scissor == target.scissor:
        return _NO_REDIRECTION
    return _redirected(ctx, target, viewport, scissor)


@contextmanager
def _redirected(
    ctx: ArcadeContext, target: gl.Framebuffer, viewport: Viewport, scissor: Viewport | None
) -> Iterator[None]:
    previous, old_viewport, old_scissor = ctx.active_framebuffer, target.viewport, target.scissor
    changed = (viewport, scissor) != (old_viewport, old_scissor)
    if changed:
        target.viewport, target.scissor = viewport, scissor
    target.use()
    try:
        yield
    finally:
        previous.use()
        if changed:
            target.viewport, target.scissor = old_viewport, old_scissor


def is_multisampled(target: gl.Framebuffer) -> bool:
    if target.is_default:
        return bool(getattr(target.ctx.window.config, "samples", 0))
    textures = target.color_attachments  # arcade leaves a framebuffer's own `samples` at 0
    return bool(textures and textures[0].samples)


def clear_part(target: gl.Framebuffer, color: tuple[int, ...], viewport: Viewport) -> None:
    """Clear a rectangle. On a HiDPI window, arcade's own `clear` leaves the scissor scaled once more."""
    scissor = target.scissor
    target.clear(color=color, viewport=viewport)  # type: ignore[arg-type]
    target.scissor = scissor


def pixel_size(ctx: ArcadeContext, target: gl.Framebuffer) -> tuple[int, int]:
    width, height = ctx.window.get_framebuffer_size() if target.is_default else target.size
    return width, height


def blit(
    ctx: ArcadeContext,
    source: gl.Framebuffer,
    target: gl.Framebuffer,
    parts: Iterable[BlitPart],
    upside_down: bool = False,
) -> None:
    """Copy rectangles of `source` into `target`. arcade's own copy takes only the whole framebuffer.

    `upside_down` says that the source holds its picture top row first.
    """
    gl = open_gl()
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source.glo)  # type: ignore[attr-defined]
    gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, target.glo)  # type: ignore[attr-defined]
    # Software OpenGL copies rows instead of shading pixels when there is no scissor.
    gl.glDisable(gl.GL_SCISSOR_TEST)
    for (x, y, width, height), (left, bottom) in parts:
        first, last = (source.height - y, source.height - y - height) if upside_down else (y, y + height)
        corners = x, first, x + width, last, left, bottom, left + width, bottom + height
        gl.glBlitFramebuffer(*corners, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
    gl.glEnable(gl.GL_SCISSOR_TEST)
    gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, ctx.active_framebuffer.glo)  # type: ignore[attr-defined]


def copy_converting(
    ctx: ArcadeContext,
    source: gl.Framebuffer,
    target: gl.Framebuffer,
    parts: Iterable[BlitPart],
    upside_down: bool,
) -> None:
    """Copy as `blit` does, between Surfaces of any formats. Only on llvmpipe may the target be `upside_down`."""
    if not llvmpipe.in_use(ctx):
        blit(ctx, source, target, parts)
        return
    # Between formats, llvmpipe's blit shades each pixel, which takes over twice as long as reading and writing.
    gl = open_gl()
    order = gl.GL_BGRA if upside_down else gl.GL_RGBA  # the target's own, so that writing is a plain copy
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source.glo)  # type: ignore[attr-defined]
    target.color_attachments[0].use(ctx.default_texture_unit)
    for (x, y, width, height), (left, bottom) in parts:
        pixels = np.empty((height, width), np.uint32)
        layout = width, height, order, gl.GL_UNSIGNED_BYTE
        gl.glReadPixels(x, y, *layout, pixels.ctypes.data)
        if upside_down:
            pixels = pixels[::-1].copy()
            bottom = target.height - bottom - height
        gl.glTexSubImage2D(gl.GL_TEXTURE_2D, 0, left, bottom, *layout, pixels.ctypes.data)
    gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, ctx.active_framebuffer.glo)  # type: ignore[attr-defined]
