"""The program that draws quads."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakSet

from atlas_core.gpu import open_gl

if TYPE_CHECKING:
    from arcade import ArcadeContext, gl
    from pyglet.math import Mat4

# In pixels. An edge exactly on a pixel's centre would go either way; this sends it right and down, as Tiled
# does, and the same way for every quad. Maps always get it, and sprites on these targets.
_NUDGE = 1 / 128
pixel_art_targets: WeakSet[gl.Framebuffer] = WeakSet()

_VERTEX = """
uniform mat4 transform;
uniform vec2 shrink;
uniform vec4 tint;
in vec3 position;
in vec4 color;
in vec2 uv;
#ifdef MULTISAMPLED
out vec2 v_uv;
out vec2 v_in_quad;
#else
centroid out vec2 v_uv;
#endif
#ifdef COLORED
out vec4 v_color;
#endif
#ifdef STACKED
out float v_page;
#endif

void main() {
    v_uv = uv;
#ifdef MULTISAMPLED
    v_in_quad = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
#endif
#ifdef COLORED
    v_color = color * tint;
#endif
#ifdef STACKED
    v_page = position.z;
    gl_Position = transform * vec4(position.xy, 0.0, 1.0);
#else
    gl_Position = transform * vec4(position, 1.0);
#endif
    gl_Position.xy *= shrink;
}
"""

# A multisampled pixel can be drawn though its centre is outside the quad, and so outside the frame. It then reads the
# nearest point of the quad. GLSL's `centroid` would also move the pixels on the diagonal between the two triangles.
# With one sample `centroid` should mean nothing, but without it llvmpipe's fast path gets the colours of quads wrong.
_FRAGMENT = """
#ifdef MULTISAMPLED
in vec2 v_uv;
in vec2 v_in_quad;
#else
centroid in vec2 v_uv;
#endif
#ifdef COLORED
in vec4 v_color;
#endif
out vec4 result;
#ifdef STACKED
uniform sampler2DArray page;
in float v_page;
#define SPOT(uv) vec3(uv, v_page)
#else
uniform sampler2D page;
#define SPOT(uv) uv
#endif
#ifdef MIX
uniform sampler2D backdrop;
#endif

void main() {
#ifdef MULTISAMPLED
    mat2 uv_per_pixel = mat2(dFdx(v_uv), dFdy(v_uv));
    mat2 quad_per_pixel = mat2(dFdx(v_in_quad), dFdy(v_in_quad));
    vec2 spot = v_uv;
    if (v_in_quad != clamp(v_in_quad, 0.0, 1.0)) {
        spot += uv_per_pixel * inverse(quad_per_pixel) * (clamp(v_in_quad, 0.001, 0.999) - v_in_quad);
    }
    result = textureGrad(page, SPOT(spot), uv_per_pixel[0], uv_per_pixel[1]);
#else
    result = texture(page, SPOT(v_uv));
#endif
#ifdef TINTED
    result.rgb = (result.rgb + 1.0 - result.a) * result.a;
#endif
#ifdef COLORED
    result *= v_color;
#endif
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
    # Premultiplied. None leaves out the quads' own colours too, which is faster on software OpenGL.
    tint: tuple[float, float, float, float] | None = (1.0, 1.0, 1.0, 1.0)
    tinted: bool = False  # as Tiled tints: where a picture is translucent, the tint itself shows through
    mix: str = ""  # GLSL that mixes the source colour `s` with the backdrop `b`, bound to unit 1


def camera_paint(ctx: ArcadeContext) -> Paint:
    """Paint through whichever arcade camera is in use."""
    target = ctx.active_framebuffer
    nudge = nudge_in_clip_space(target.viewport[2:]) if target in pixel_art_targets else (0, 0)
    return _paint_through(ctx.projection_matrix, ctx.view_matrix, nudge)


def nudge_in_clip_space(pixels: tuple[float, float]) -> tuple[float, float]:
    return 2 * _NUDGE / (pixels[0] or 1), -2 * _NUDGE / (pixels[1] or 1)


@lru_cache(4)
def _paint_through(projection: Mat4, view: Mat4, nudge: tuple[float, float]) -> Paint:
    matrix = list(projection @ view)
    matrix[12:14] = matrix[12] + nudge[0], matrix[13] + nudge[1]
    return Paint(tuple(matrix))


Kind = tuple[
    bool, bool, bool, str, bool
]  # whether stacked, coloured and tinted; the mix; whether multisampled


class Shader:
    """Setting a uniform costs more than comparing it, so each is set only when it changes."""

    def __init__(self, ctx: ArcadeContext, kind: Kind) -> None:
        self.kind = stacked, colored, tinted, mix, multisampled = kind
        switches = {"STACKED": stacked, "COLORED": colored, "TINTED": tinted, f"MIX {mix}": mix}
        switches["MULTISAMPLED"] = multisampled
        head = "#version 330\n" + "".join(f"#define {name}\n" for name, on in switches.items() if on)
        self.program = ctx.program(vertex_shader=head + _VERTEX, fragment_shader=head + _FRAGMENT)
        self._paint, self._shrink = Paint((), None), (0.0, 0.0)
        # It changes for most layers in most frames, and arcade's setter takes several times as long.
        gl = open_gl()
        self._transform_location = gl.glGetUniformLocation(self.program.glo, b"transform")  # type: ignore[attr-defined]
        self._matrix, self._set_matrix = (gl.GLfloat * 16)(), gl.glUniformMatrix4fv
        if mix:
            self.program["backdrop"] = 1

    def use(self, shrink: tuple[float, float]) -> None:
        """`shrink` is the share of OpenGL's viewport that the picture takes, across and up."""
        self.program.use()
        if shrink != self._shrink:
            self.program["shrink"] = self._shrink = shrink

    def set_paint(self, paint: Paint) -> None:
        """It must be in use."""
        if paint is self._paint:
            return
        if paint.transform != self._paint.transform:
            self._matrix[:] = paint.transform
            self._set_matrix(self._transform_location, 1, False, self._matrix)
        if paint.tint != self._paint.tint:
            self.program["tint"] = paint.tint
        self._paint = paint


def shaders_of(ctx: ArcadeContext) -> dict[Kind, Shader]:
    """Those made so far. They are kept on the context, so that they die with it."""
    shaders: dict[Kind, Shader] = ctx.__dict__.setdefault("_atlas_core_shaders", {})
    return shaders
