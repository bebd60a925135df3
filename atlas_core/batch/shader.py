"""The shader that draws quads, its variants and its uniforms."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakSet

from atlas_core.arcade_internals import open_gl

if TYPE_CHECKING:
    from arcade import ArcadeContext, gl
    from pyglet.math import Mat4

# An edge exactly on a pixel's centre could round either way. Moving every quad this many pixels right and down
# makes it round as in Tiled. Maps are always nudged, and sprites are on `pixel_art_targets`.
_NUDGE = 1 / 128
pixel_art_targets: WeakSet[gl.Framebuffer] = WeakSet()
Tint = tuple[float, float, float, float]  # red, green, blue and alpha, from 0 to 1

_VERTEX = """
uniform mat4 transform;
uniform vec2 viewport_share;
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
    gl_Position.xy *= viewport_share;
}
"""

# A multisampled pixel can be drawn though its centre is outside the quad, and so outside the frame. It then reads the
# nearest point of the quad. GLSL's `centroid` would also move the pixels on the diagonal between the two triangles.
# On one sample `centroid` should do nothing, but without it llvmpipe's fast path gets the colours of quads wrong.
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


class Uniforms(NamedTuple):
    transform: tuple[float, ...]  # 4×4, by columns
    # The tint is premultiplied. None leaves out the quads' own colours too, which is faster on software OpenGL.
    tint: Tint | None = (1.0, 1.0, 1.0, 1.0)
    tinted: bool = False  # Tint as Tiled does: where a picture is translucent, the tint itself shows through.
    mix: str = ""  # GLSL that mixes the source colour `s` with the backdrop `b`, bound to unit 1


def camera_uniforms(ctx: ArcadeContext) -> Uniforms:
    """Return the uniforms that draw through whichever arcade camera is in use."""
    target = ctx.active_framebuffer
    nudge = nudge_in_clip_space(target.viewport[2:]) if target in pixel_art_targets else (0, 0)
    return _uniforms_for(ctx.projection_matrix, ctx.view_matrix, nudge)


def nudge_in_clip_space(pixels: tuple[float, float]) -> tuple[float, float]:
    return 2 * _NUDGE / (pixels[0] or 1), -2 * _NUDGE / (pixels[1] or 1)


@lru_cache(4)
def _uniforms_for(projection: Mat4, view: Mat4, nudge: tuple[float, float]) -> Uniforms:
    matrix = list(projection @ view)
    matrix[12:14] = matrix[12] + nudge[0], matrix[13] + nudge[1]
    return Uniforms(tuple(matrix))


# A variant says: page stack or not, coloured or not, tinted or not, the GLSL mix, and multisampled or not.
ShaderVariant = tuple[bool, bool, bool, str, bool]


class Shader:
    """One compiled variant. Setting a uniform costs more than comparing it, so each is set only when it changes."""

    def __init__(self, ctx: ArcadeContext, variant: ShaderVariant) -> None:
        self.variant = variant
        stacked, colored, tinted, mix, multisampled = variant
        switches = {"STACKED": stacked, "COLORED": colored, "TINTED": tinted, f"MIX {mix}": mix}
        switches["MULTISAMPLED"] = multisampled
        head = "#version 330\n" + "".join(f"#define {name}\n" for name, on in switches.items() if on)
        self.program = ctx.program(vertex_shader=head + _VERTEX, fragment_shader=head + _FRAGMENT)
        self._uniforms, self._viewport_share = Uniforms((), None), (0.0, 0.0)
        # The transform changes for most layers in most frames, and arcade's setter takes several times as long.
        gl = open_gl()
        self._transform_location = gl.glGetUniformLocation(self.program.glo, b"transform")  # type: ignore[attr-defined]
        self._matrix, self._set_matrix = (gl.GLfloat * 16)(), gl.glUniformMatrix4fv
        if mix:
            self.program["backdrop"] = 1

    def use(self, viewport_share: tuple[float, float]) -> None:
        """Make this the current program. `viewport_share` is below 1 where the viewport has a guard band."""
        self.program.use()
        if viewport_share != self._viewport_share:
            self.program["viewport_share"] = self._viewport_share = viewport_share

    def set_uniforms(self, uniforms: Uniforms) -> None:
        """Set the uniforms that have changed. The shader must be in use."""
        if uniforms is self._uniforms:
            return
        if uniforms.transform != self._uniforms.transform:
            self._matrix[:] = uniforms.transform
            self._set_matrix(self._transform_location, 1, False, self._matrix)
        if uniforms.tint != self._uniforms.tint:
            self.program["tint"] = uniforms.tint
        self._uniforms = uniforms


def shaders_of(ctx: ArcadeContext) -> dict[ShaderVariant, Shader]:
    """Return the shaders compiled so far. They are kept on the context, so that they die with it."""
    shaders: dict[ShaderVariant, Shader] = ctx.__dict__.setdefault("_atlas_core_shaders", {})
    return shaders
