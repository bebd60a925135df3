"""Setting OpenGL's state for a run of draws, and restoring it afterwards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from atlas_core import llvmpipe
from atlas_core.arcade_internals import open_gl
from atlas_core.batch.shader import Shader, Uniforms, shaders_of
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
"""The blend function that lays a picture over what is already there. It is the default."""
BLEND_ADD: BlendFunc = (_ONE, _ONE)
"""The blend function that adds a picture's colours to what is already there, as for fire or light."""
BLEND_SCREEN: BlendFunc = (_ONE, _ONE_MINUS_SRC_COLOR)
"""The blend function that brightens what is already there, more gently than `BLEND_ADD`."""


class DrawState:
    """Inside `with`, quads blend in painter's order on the current viewport. Afterwards the old state is back.

    A DrawState remembers what it has set, so nothing else may draw meanwhile: never hold one across a caller's code.
    """

    # These remember what was last set.
    _blending: BlendFunc | None = None
    _texture: Page | None = None
    _stacked = False  # whether the texture is a PageStack
    _linear = False
    _shader: Shader | None = None
    _uniforms: Uniforms | None = None
    _program: gl.Program

    def __init__(self, ctx: ArcadeContext, blend_func: BlendFunc = BLEND_NORMAL) -> None:
        self.ctx, self._blend_func, self._shaders = ctx, blend_func, shaders_of(ctx)

    def __enter__(self) -> DrawState:
        ctx = self.ctx
        self._previous_blend_func, self._was_blending = ctx.blend_func, ctx.is_enabled(ctx.BLEND)
        self._suspended = [*filter(ctx.is_enabled, (ctx.DEPTH_TEST, ctx.CULL_FACE))]
        if self._suspended:
            ctx.disable(*self._suspended)
        # Enable it even if arcade believes it is on: pyglet's shapes change blending without telling arcade.
        ctx.enable(ctx.BLEND)
        self._band, self._viewport_share = llvmpipe.guard_band(ctx.active_framebuffer), (1.0, 1.0)
        self._multisampled = is_multisampled(ctx.active_framebuffer)
        self.add_guard_band()
        self.blend(self._blend_func)
        return self

    def __exit__(self, *error: object) -> None:
        ctx = self.ctx
        if self._band:
            open_gl().glViewport(*ctx.active_framebuffer.viewport)
        ctx.blend_func = self._previous_blend_func
        if self._suspended:
            ctx.enable(*self._suspended)
        if not self._was_blending:
            ctx.disable(ctx.BLEND)

    def blend(self, blend_func: BlendFunc) -> None:
        if blend_func != self._blending:
            self.ctx.blend_func = self._blending = blend_func

    def filter_linearly(self, linear: bool) -> None:
        """Choose whether the pages that follow are filtered linearly, whatever their own `filter` is."""
        if linear != self._linear:
            self._linear, self._texture = linear, None

    def use(self, texture: Page, uniforms: Uniforms) -> gl.Program:
        """Bind the texture, shader and uniforms that differ from the last draw's, and return the program."""
        if texture is not self._texture:
            texture.bind(self.ctx, linear=self._linear)
            self._texture, self._stacked = texture, isinstance(texture, PageStack)
        elif uniforms is self._uniforms:
            return self._program
        variant = self._stacked, uniforms.tint is not None, uniforms.tinted, uniforms.mix, self._multisampled
        if self._shader is None or self._shader.variant != variant:
            if variant not in self._shaders:
                self._shaders[variant] = Shader(self.ctx, variant)
            self._shader = self._shaders[variant]
            self._shader.use(self._viewport_share)
        self._shader.set_uniforms(uniforms)
        self._uniforms, self._program = uniforms, self._shader.program
        return self._program

    def add_guard_band(self) -> None:
        """Add the target's guard band to OpenGL's viewport. arcade's own setter would move the scissor too."""
        if band := self._band:
            x, y, width, height = self.ctx.active_framebuffer.viewport
            open_gl().glViewport(x - band, y - band, width + 2 * band, height + 2 * band)
            self._viewport_share = width / (width + 2 * band), height / (height + 2 * band)
