"""A shortcut for one plain draw: it does what a DrawState would, in half the Python.

A program that uses `load_tilemap` draws its layers one by one, so they share no DrawState, and on a GPU this
Python is the whole cost of a layer.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from atlas_core import llvmpipe
from atlas_core.batch.draw_state import BLEND_NORMAL
from atlas_core.batch.shader import Uniforms, shaders_of
from atlas_core.batch.texture_atlas import TextureAtlas
from atlas_core.surface import is_multisampled
from atlas_core.textures.texture import Texture2D

if TYPE_CHECKING:
    from arcade import ArcadeContext

_BLEND, DEPTH_TEST, _CULL_FACE = 0xBE2, 0xB71, 0xB44  # OpenGL's constants
_WHOLE_VIEWPORT = 1.0, 1.0


def try_single_draw(ctx: ArcadeContext, atlas: TextureAtlas, uniforms: Uniforms, linear: bool) -> bool:
    """Draw untinted quads of one page with normal blending. Do nothing and return False if a DrawState is needed."""
    is_enabled, page, target = ctx.is_enabled, atlas.texture, ctx.active_framebuffer
    shader = shaders_of(ctx).get((False, False, False, "", is_multisampled(target)))  # the plain variant
    if shader is None or not isinstance(page, Texture2D):
        return False
    if is_enabled(DEPTH_TEST) or is_enabled(_CULL_FACE) or llvmpipe.guard_band(target):
        return False
    page.bind(ctx, linear=linear)
    shader.use(_WHOLE_VIEWPORT)
    shader.set_uniforms(uniforms)
    buffer = atlas._upload(ctx)
    gl = buffer.gl
    # arcade is not told of these calls, so the state that it remembers is the one to restore.
    gl.glEnable(_BLEND)
    gl.glBlendFunc(*BLEND_NORMAL)
    buffer.draw(shader.program, atlas.total_quads, 0)
    previous = ctx.blend_func
    (gl.glBlendFunc if len(previous) == 2 else gl.glBlendFuncSeparate)(*previous)
    if not is_enabled(_BLEND):
        gl.glDisable(_BLEND)
    return True
