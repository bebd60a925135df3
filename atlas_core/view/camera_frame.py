"""What a camera sees of a map, and where on its target."""

from __future__ import annotations

from functools import lru_cache
from math import hypot, inf
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from atlas_core.batch.shader import nudge_in_clip_space
from atlas_core.frames.frame import Point
from atlas_core.surface import Viewport
from atlas_core.view.polygons import clipped
from atlas_core.view.screen_box import ScreenBox

if TYPE_CHECKING:
    from arcade import ArcadeContext, Camera2D, gl
    from arcade.camera import Projector
    from pyglet.math import Mat4

_ENDLESS = 1e9  # pixels


class WorldPlace(NamedTuple):
    """Where a map lies in the world: this point of its screen space is the world's origin."""

    x: float
    y: float
    scale: float = 1  # world units to a pixel of the map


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


class PerspectiveFrame(CameraFrame):
    """A map seen at a slant. Its `matrix` is a turned one, so that nothing takes it for upright."""

    def __init__(self, columns: NDArray[np.float64]) -> None:
        """`columns` are what screen x, screen y and 1 each add to a point of clip space."""
        self._columns = columns
        outline = [(x * _ENDLESS, y * _ENDLESS) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
        for axis in range(3):
            for side in (1, -1):
                outline = clipped(outline, *(columns[:, 3] + side * columns[:, axis]).tolist())
        box = ScreenBox.around(outline or [(0, 0)])
        self.center, self.matrix = (box.left + box.width / 2, box.top + box.height / 2), (0, inf, inf, 0)
        self._half_size = box.width / 2, box.height / 2

    def transform(self, origin_x: float, origin_y: float) -> tuple[float, ...]:
        per_x, per_y, constant = self._columns
        return (*per_x, *per_y, 0, 0, 0, 0, *(constant + origin_x * per_x + origin_y * per_y))


class Aim(NamedTuple):
    """Where a draw goes, and what it shows there."""

    target: gl.Framebuffer
    viewport: Viewport
    scissor: Viewport | None
    frame: CameraFrame


def aim_of(ctx: ArcadeContext, camera: Projector | None, place: WorldPlace) -> Aim | None:
    """Of a camera, or with None of the one in use. There is none if nothing can show."""
    if camera is None:
        target = ctx.active_framebuffer
        frame = _frame_of_matrices(ctx.projection_matrix, ctx.view_matrix, place, target.viewport[2:])
        return Aim(target, target.viewport, target.scissor, frame) if frame else None
    if not isinstance(camera, _camera_2d()):
        if not hasattr(camera, "activate"):
            raise TypeError(f"expected one of arcade's cameras, not {type(camera).__name__}")
        with camera.activate():
            return aim_of(ctx, None, place)
    # Read directly, as activating it would cost more than all the rest of a frame.
    viewport, scissor = camera.viewport.lbwh_int, camera.scissor.lbwh_int if camera.scissor else None
    if viewport[2] < 1 or viewport[3] < 1:
        return None
    return Aim(camera.render_target or ctx.active_framebuffer, viewport, scissor, frame_of(camera, place))


@lru_cache(1)
def _camera_2d() -> type[Camera2D]:
    from arcade import Camera2D

    return Camera2D


def frame_of(camera: Camera2D, place: WorldPlace) -> CameraFrame:
    view, lens, viewport = camera.view_data, camera.projection_data, camera.viewport
    length = hypot(view.up[0], view.up[1])
    up_x, up_y = view.up[0] / length, view.up[1] / length
    zoom = 2 * view.zoom * place.scale
    across, high = zoom / (lens.right - lens.left), zoom / (lens.top - lens.bottom)
    right, up = (lens.left + lens.right) / (2 * view.zoom), (lens.bottom + lens.top) / (2 * view.zoom)
    x, y = view.position[0] + right * up_y + up * up_x, view.position[1] - right * up_x + up * up_y
    matrix = across * up_y, across * up_x, high * up_x, -high * up_y
    center = place.x + x / place.scale, place.y - y / place.scale
    return CameraFrame(center, matrix, (viewport.width, viewport.height))


@lru_cache(4)  # a frame asks again for each layer
def _frame_of_matrices(projection: Mat4, view: Mat4, place: WorldPlace, pixels: Point) -> CameraFrame | None:
    whole = projection @ view  # by columns
    if min(pixels) < 1:
        return None
    if whole[3] or whole[7] or whole[15] != 1:
        per_x, per_y, _, constant = np.reshape(whole, (4, 4))
        per_x, per_y = per_x * place.scale, per_y * -place.scale
        return PerspectiveFrame(np.array([per_x, per_y, constant - place.x * per_x - place.y * per_y]))
    a, b, c, d = (
        whole[0] * place.scale,
        -whole[4] * place.scale,
        whole[1] * place.scale,
        -whole[5] * place.scale,
    )
    if not (determinant := a * d - b * c):
        return None
    x, y = (b * whole[13] - d * whole[12]) / determinant, (c * whole[12] - a * whole[13]) / determinant
    return CameraFrame((place.x + x, place.y + y), (a, b, c, d), pixels)
