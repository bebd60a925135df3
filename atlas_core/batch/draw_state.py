"""OpenGL's state around a run of draws."""

from __future__ import annotations

from typing import TYPE_CHECKING

from atlas_core import llvmpipe
from atlas_core.batch.shader import Paint, Shader, shaders_of
from atlas_core.gpu import open_gl
from atlas_core.surface import is_multisampled
from atlas_core.textures.page_stack import PageStack
from atlas_core.textures.texture import Texture2D
from atlas_core.textures.wrapping_page import WrappingPage

if TYPE_CHECKING:
    from arcade import ArcadeContext, gl

Page = Texture2D | PageStack | WrappingPage
BlendFunc = tuple[int, int] | tuple[int, int, int, int]
_ONE, _ONE_MINUS_SRC_COLOR, _ONE_MINUS_SRC_ALPHA = 1, 0x301, 0x303
BLEND_NORMAL: BlendFunc = (_ONE, _ONE_MINUS_SRC_ALPHA)
BLEND_ADD: BlendFunc = (_ONE, _ONE)
BLEND_SCREEN: BlendFunc = (_ONE, _ONE_MINUS_SRC_COLOR)


class DrawState:
    """Inside `with`, quads blend in painter's order on the present viewport. After, all is as it was found.

    It remembers what it has set, so nothing else may draw meanwhile: never hold one across a caller's code.
    """

    # What was last set.
    _blending: BlendFunc | None = None
    _texture: Page | None = None
    _stacked = False  # whether that is a PageStack
    _linear = False
    _shader: Shader | None = None
    _paint: Paint | None = None
    _program: gl.Program

    def __init__(self, ctx: ArcadeContext, blend_func: BlendFunc = BLEND_NORMAL) -> None:
        self.ctx, self._blend_func, self._shaders = ctx, blend_func, shaders_of(ctx)

    def __enter__(self) -> DrawState:
        ctx = self.ctx
        self._previous, self._was_blending = ctx.blend_func, ctx.is_enabled(ctx.BLEND)
        self._in_the_way = [*filter(ctx.is_enabled, (ctx.DEPTH_TEST, ctx.CULL_FACE))]
        if self._in_the_way:
            ctx.disable(*self._in_the_way)
        # Whatever arcade remembers: pyglet's shapes change blending without telling it.
        ctx.enable(ctx.BLEND)
        self._band, self._shrink = llvmpipe.guard_band(ctx.active_framebuffer), (1.0, 1.0)
        self._multisampled = is_multisampled(ctx.active_framebuffer)
        self.widen()
        self.blend(self._blend_func)
        return self

    def __exit__(self, *error: object) -> None:
        ctx = self.ctx
        if self._band:
            open_gl().glViewport(*ctx.active_framebuffer.viewport)
        ctx.blend_func = self._previous
        if self._in_the_way:
            ctx.enable(*self._in_the_way)
        if not self._was_blending:
            ctx.disable(ctx.BLEND)

    def blend(self, blend_func: BlendFunc) -> None:
        if blend_func != self._blending:
            self.ctx.blend_func = self._blending = blend_func

    def filter_linearly(self, linear: bool) -> None:
        """Choose whether the pages that follow are filtered linearly, whatever their own `filter` is."""
        if linear != self._linear:
            self._linear, self._texture = linear, None

    def use(self, texture: Page, paint: Paint) -> gl.Program:
        """Bind what differs from the last draw."""
        if texture is not self._texture:
            texture.bind(self.ctx, linear=self._linear)
            self._texture, self._stacked = texture, isinstance(texture, PageStack)
        elif paint is self._paint:
            return self._program
        kind = self._stacked, paint.tint is not None, paint.tinted, paint.mix, self._multisampled
        if self._shader is None or self._shader.kind != kind:
            if kind not in self._shaders:
                self._shaders[kind] = Shader(self.ctx, kind)
            self._shader = self._shaders[kind]
            self._shader.use(self._shrink)
        self._shader.set_paint(paint)
        self._paint, self._program = paint, self._shader.program
        return self._program

    def widen(self) -> None:
        """Add the target's guard band to OpenGL's viewport. arcade's own setter would move the scissor too."""
        if band := self._band:
            x, y, width, height = self.ctx.active_framebuffer.viewport
            open_gl().glViewport(x - band, y - band, width + 2 * band, height + 2 * band)
            self._shrink = width / (width + 2 * band), height / (height + 2 * band)
