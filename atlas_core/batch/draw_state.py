"""OpenGL's state around a run of draws."""

from __future__ import annotations

from typing import TYPE_CHECKING

from atlas_core import llvmpipe
from atlas_core.gpu import open_gl

if TYPE_CHECKING:
    from arcade import ArcadeContext

BlendFunc = tuple[int, int] | tuple[int, int, int, int]
_ONE, _ONE_MINUS_SRC_COLOR, _ONE_MINUS_SRC_ALPHA = 1, 0x301, 0x303
BLEND_NORMAL: BlendFunc = (_ONE, _ONE_MINUS_SRC_ALPHA)
BLEND_ADD: BlendFunc = (_ONE, _ONE)
BLEND_SCREEN: BlendFunc = (_ONE, _ONE_MINUS_SRC_COLOR)


def _set_viewport(x: int, y: int, width: int, height: int) -> None:
    """arcade's own setter would move the scissor too."""
    open_gl().glViewport(x, y, width, height)


class DrawState:
    """Inside `with`, quads blend in painter's order on the present viewport. After, all is as it was found.

    One inside another is cheaper. Nothing but atlas_core may draw between the two.
    """

    _open = 0

    def __init__(self, ctx: ArcadeContext, blend_func: BlendFunc = BLEND_NORMAL) -> None:
        self.ctx, self._blend_func = ctx, blend_func

    def __enter__(self) -> DrawState:
        ctx = self.ctx
        self._previous, self._was_blending = ctx.blend_func, ctx.is_enabled(ctx.BLEND)
        self._in_the_way = [flag for flag in (ctx.DEPTH_TEST, ctx.CULL_FACE) if ctx.is_enabled(flag)]
        if not DrawState._open:  # what arcade remembers is not enough: pyglet's shapes change blending unseen
            ctx.enable(ctx.BLEND)
            ctx.blend_func = self._blend_func
        if self._in_the_way:
            ctx.disable(*self._in_the_way)
        self.blend(self._blend_func)
        self._band, self.shrink = llvmpipe.guard_band(ctx.active_framebuffer), (1.0, 1.0)
        if band := self._band:
            x, y, width, height = ctx.active_framebuffer.viewport
            _set_viewport(x - band, y - band, width + 2 * band, height + 2 * band)
            self.shrink = width / (width + 2 * band), height / (height + 2 * band)
        DrawState._open += 1
        return self

    def blend(self, blend_func: BlendFunc) -> None:
        if self.ctx.blend_func != blend_func:
            self.ctx.blend_func = blend_func

    def __exit__(self, *error: object) -> None:
        ctx = self.ctx
        DrawState._open -= 1
        if self._band:
            _set_viewport(*ctx.active_framebuffer.viewport)
        self.blend(self._previous)
        if self._in_the_way:
            ctx.enable(*self._in_the_way)
        if not self._was_blending:
            ctx.disable(ctx.BLEND)
