"""What a camera sees of a map, and where on its target."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from math import hypot
from typing import TYPE_CHECKING, NamedTuple

from atlas_core.view.box import Box

if TYPE_CHECKING:
    from arcade import ArcadeContext, Camera2D, gl

Viewport = tuple[int, int, int, int]
# In pixels. An edge exactly on a pixel's centre would go either way; this sends it right and down, as Tiled
# does, and the same way for every quad.
NUDGE = 1 / 128
_AS_IT_IS = nullcontext()


class Shot(NamedTuple):
    """A linear map from screen space, about a centre, to clip space. Kept in double precision."""

    center: tuple[float, float]
    matrix: tuple[float, float, float, float]  # clip x per x, clip x per y, clip y per x, clip y per y
    pixels: tuple[float, float]  # the size of the viewport

    @classmethod
    def of(cls, camera: Camera2D, origin_x: float, origin_y: float) -> Shot:
        """What `camera` sees of a map whose world origin is at this screen point."""
        view, lens = camera.view_data, camera.projection_data
        length = hypot(view.up[0], view.up[1])
        up_x, up_y = view.up[0] / length, view.up[1] / length
        across, high = 2 * view.zoom / (lens.right - lens.left), 2 * view.zoom / (lens.top - lens.bottom)
        right, up = (lens.left + lens.right) / (2 * view.zoom), (lens.bottom + lens.top) / (2 * view.zoom)
        x, y = view.position[0] + right * up_y + up * up_x, view.position[1] - right * up_x + up * up_y
        matrix = across * up_y, across * up_x, high * up_x, -high * up_y
        return cls((origin_x + x, origin_y - y), matrix, (camera.viewport.width, camera.viewport.height))

    def visible(self, shift_x: float = 0, shift_y: float = 0) -> Box:
        """The bounds of what shows of a layer that is shifted by this much."""
        a, b, c, d = self.matrix
        scale = abs(a * d - b * c)
        half_width, half_height = (abs(d) + abs(b)) / scale, (abs(c) + abs(a)) / scale
        x, y = self.center[0] - shift_x, self.center[1] - shift_y
        return Box(x - half_width, y - half_height, x + half_width, y + half_height)

    def transform(self, origin_x: float, origin_y: float) -> tuple[float, ...]:
        """The shader's matrix for quads given relative to this point."""
        a, b, c, d = self.matrix
        x, y = origin_x - self.center[0], origin_y - self.center[1]
        clip_x, clip_y = (
            a * x + b * y + 2 * NUDGE / self.pixels[0],
            c * x + d * y - 2 * NUDGE / self.pixels[1],
        )
        return a, c, 0, 0, b, d, 0, 0, 0, 0, 1, 0, clip_x, clip_y, 0, 1


def drawing_on(
    ctx: ArcadeContext, target: gl.Framebuffer, viewport: Viewport, scissor: Viewport | None = None
) -> AbstractContextManager[None]:
    """Point OpenGL at a target and put things back after. Far cheaper than activating a camera."""
    if target is ctx.active_framebuffer and viewport == target.viewport and scissor == target.scissor:
        return _AS_IT_IS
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


def camera_target(ctx: ArcadeContext, camera: Camera2D) -> tuple[gl.Framebuffer, Viewport, Viewport | None]:
    scissor = camera.scissor.lbwh_int if camera.scissor else None
    return camera.render_target or ctx.active_framebuffer, camera.viewport.lbwh_int, scissor
