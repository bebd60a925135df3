"""The program that draws quads, and the blending around it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from arcade import ArcadeContext, gl
    from pyglet.math import Mat4

BlendFunc = tuple[int, int] | tuple[int, int, int, int]
_ONE, _ONE_MINUS_SRC_COLOR, _ONE_MINUS_SRC_ALPHA = 1, 0x301, 0x303
BLEND_NORMAL: BlendFunc = (_ONE, _ONE_MINUS_SRC_ALPHA)
BLEND_ADD: BlendFunc = (_ONE, _ONE)
BLEND_SCREEN: BlendFunc = (_ONE, _ONE_MINUS_SRC_COLOR)

_VERTEX = """
uniform mat4 transform;
uniform vec4 tint;
in vec3 position;
in vec4 color;
in vec2 uv;
centroid out vec2 v_uv;
out vec4 v_color;
#ifdef STACKED
flat out float v_page;
#endif

void main() {
    v_uv = uv;
    v_color = color * tint;
#ifdef STACKED
    v_page = position.z;
    gl_Position = transform * vec4(position.xy, 0.0, 1.0);
#else
    gl_Position = transform * vec4(position, 1.0);
#endif
}
"""

# centroid: a multisampled edge pixel would otherwise read outside the frame.
_FRAGMENT = """
centroid in vec2 v_uv;
in vec4 v_color;
out vec4 result;
#ifdef STACKED
uniform sampler2DArray page;
flat in float v_page;
#define SPOT vec3(v_uv, v_page)
#else
uniform sampler2D page;
#define SPOT v_uv
#endif
#ifdef MIX
uniform sampler2D backdrop;
#endif

void main() {
    result = texture(page, SPOT);
#ifdef TINTED
    result.rgb = (result.rgb + 1.0 - result.a) * result.a;
#endif
    result *= v_color;
#ifdef MIX
    vec4 under = texelFetch(backdrop, ivec2(gl_FragCoord.xy), 0);
    vec3 b = min(under.rgb / max(under.a, 1e-6), 1.0);
    vec3 s = min(result.rgb / max(result.a, 1e-6), 1.0);
    result.rgb = mix(s, clamp(MIX, 0.0, 1.0), under.a) * result.a;
#endif
}
"""


class Paint(NamedTuple):
    """The uniforms of one draw."""

    transform: tuple[float, ...]  # 4×4, by columns
    tint: tuple[float, float, float, float] = (1.0, 1.0, 1.0, 1.0)  # premultiplied
    tinted: bool = False  # as Tiled tints: where a picture is translucent, the tint itself shows through
    mix: str = ""  # GLSL that mixes the source colour `s` with the backdrop `b`, bound to unit 1


def camera_paint(ctx: ArcadeContext) -> Paint:
    """Paint through whichever arcade camera is in use."""
    return _paint_through(ctx.projection_matrix, ctx.view_matrix)


@lru_cache(4)
def _paint_through(projection: Mat4, view: Mat4) -> Paint:
    return Paint(tuple(projection @ view))


class _Shader:
    def __init__(self, ctx: ArcadeContext, stacked: bool, tinted: bool, mix: str) -> None:
        head = "#version 330\n" + "#define STACKED\n" * stacked + "#define TINTED\n" * tinted
        head += f"#define MIX {mix}\n" if mix else ""
        self.program = ctx.program(vertex_shader=head + _VERTEX, fragment_shader=head + _FRAGMENT)
        self.last = Paint((), (-1, -1, -1, -1))  # setting a uniform costs more than comparing it
        if mix:
            self.program["backdrop"] = 1


def program_for(ctx: ArcadeContext, paint: Paint, stacked: bool) -> gl.Program:
    # Kept on the context, so that they die with it.
    shaders: dict[tuple[bool, bool, str], _Shader] = vars(ctx).setdefault("_atlas_core_shaders", {})
    kind = stacked, paint.tinted, paint.mix
    shader = shaders.get(kind) or shaders.setdefault(kind, _Shader(ctx, *kind))
    if paint.transform != shader.last.transform:
        shader.program["transform"] = paint.transform
    if paint.tint != shader.last.tint:
        shader.program["tint"] = paint.tint
    shader.last = paint
    return shader.program


@contextmanager
def blending(ctx: ArcadeContext, blend_func: BlendFunc = BLEND_NORMAL) -> Iterator[None]:
    """Blend in painter's order, and leave the context as it was found."""
    previous, was_blending = ctx.blend_func, ctx.is_enabled(ctx.BLEND)
    in_the_way = [flag for flag in (ctx.DEPTH_TEST, ctx.CULL_FACE) if ctx.is_enabled(flag)]
    ctx.enable(ctx.BLEND)
    if in_the_way:
        ctx.disable(*in_the_way)
    ctx.blend_func = blend_func
    try:
        yield
    finally:
        ctx.blend_func = previous
        if in_the_way:
            ctx.enable(*in_the_way)
        if not was_blending:
            ctx.disable(ctx.BLEND)
