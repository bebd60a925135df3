"""Tiled's layer blend modes, by the formulas of W3C's Compositing and Blending."""

from atlas_core.batch.draw_state import BLEND_ADD, BLEND_NORMAL, BLEND_SCREEN, DrawState
from atlas_core.llvmpipe import guard_band
from atlas_core.surface import Surface, blit, pixel_size

# OpenGL's own blending does these modes.
BLEND_FUNCS = {"normal": BLEND_NORMAL, "add": BLEND_ADD, "screen": BLEND_SCREEN}


def _hard_light(base: str, light: str) -> str:
    return f"mix(2.0*{base}*{light}, 1.0 - 2.0*(1.0-{base})*(1.0-{light}), step(0.5, {light}))"


# The other modes mix the source `s` with a copy of the backdrop `b` in the shader.
MIXES = {
    "multiply": "b*s",
    "overlay": _hard_light("s", "b"),
    "darken": "min(b, s)",
    "lighten": "max(b, s)",
    "color-dodge": "b / max(1.0-s, 1e-6)",
    "color-burn": "1.0 - (1.0-b) / max(s, 1e-6)",
    "hard-light": _hard_light("b", "s"),
    "soft-light": "b + (2.0*s-1.0) * mix(b*(1.0-b),"
    " mix(((16.0*b-12.0)*b+4.0)*b, sqrt(b), step(0.25, b)) - b, step(0.5, s))",
    "difference": "abs(b-s)",
    "exclusion": "b + s - 2.0*b*s",
}


def bind_backdrop(state: DrawState, copy: Surface) -> None:
    """Copy what has been drawn so far, and bind the copy to texture unit 1."""
    ctx, source = state.ctx, state.ctx.active_framebuffer
    size = pixel_size(ctx, source)
    framebuffer = copy.framebuffer(ctx, size, fast=guard_band(source) > 0)  # A copy within a format is quick.
    state.add_guard_band()  # Making a framebuffer resets the viewport.
    blit(ctx, source, framebuffer, [((0, 0, *size), (0, 0))])
    framebuffer.color_attachments[0].use(1)
