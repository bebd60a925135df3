"""What a camera sees of a map, and where on its target."""

from __future__ import annotations

from math import hypot
from typing import TYPE_CHECKING

from atlas_core.batch.shader import nudge_in_clip_space
from atlas_core.frames.frame import Point
from atlas_core.surface import Viewport
from atlas_core.view.screen_box import ScreenBox

if TYPE_CHECKING:
    from arcade import ArcadeContext, Camera2D, gl


class CameraFrame:
    """A linear map from screen space, about a centre, to clip space. Kept in double precision.

    `matrix` is clip x per x, clip x per y, clip y per x and clip y per y; `pixels` the size of the viewport.
    """

    def __init__(self, center: Point, matrix: tuple[float, float, float, float], pixels: Point) -> None:
        self.center, self.matrix = center, matrix
        a, b, c, d = matrix
        scale = abs(a * d - b * c)
        self._half_size = (abs(d) + abs(b)) / scale, (abs(c) + abs(a)) / scale
        self._nudge = nudge_in_clip_space(pixels)

    @classmethod
    def of(cls, camera: Camera2D, origin_x: float, origin_y: float) -> CameraFrame:
        """What `camera` sees of a map whose world origin is at this screen point."""
        view, lens, viewport = camera.view_data, camera.projection_data, camera.viewport
        length = hypot(view.up[0], view.up[1])
        up_x, up_y = view.up[0] / length, view.up[1] / length
        across, high = 2 * view.zoom / (lens.right - lens.left), 2 * view.zoom / (lens.top - lens.bottom)
        right, up = (lens.left + lens.right) / (2 * view.zoom), (lens.bottom + lens.top) / (2 * view.zoom)
        x, y = view.position[0] + right * up_y + up * up_x, view.position[1] - right * up_x + up * up_y
        matrix = across * up_y, across * up_x, high * up_x, -high * up_y
        return cls((origin_x + x, origin_y - y), matrix, (viewport.width, viewport.height))

    def visible(self, shift_x: float = 0, shift_y: float = 0) -> ScreenBox:
        """The bounds of what shows of a layer that is shifted by this much."""
        half_width, half_height = self._half_size
        x, y = self.center[0] - shift_x, self.center[1] - shift_y
        return ScreenBox(x - half_width, y - half_height, x + half_width, y + half_height)

    def transform(self, origin_x: float, origin_y: float) -> tuple[float, ...]:
        """The shader's matrix for quads given relative to this point."""
        a, b, c, d = self.matrix
        x, y = origin_x - self.center[0], origin_y - self.center[1]
        clip_x, clip_y = a * x + b * y + self._nudge[0], c * x + d * y + self._nudge[1]
        return a, c, 0, 0, b, d, 0, 0, 0, 0, 1, 0, clip_x, clip_y, 0, 1


def camera_target(ctx: ArcadeContext, camera: Camera2D) -> tuple[gl.Framebuffer, Viewport, Viewport | None]:
    scissor = camera.scissor.lbwh_int if camera.scissor else None
    return camera.render_target or ctx.active_framebuffer, camera.viewport.lbwh_int, scissor
