"""What a camera sees of a map, and where on its target."""

from __future__ import annotations

from functools import lru_cache
from math import hypot, inf
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from atlas_core.batch.shader import Paint, nudge_in_clip_space
from atlas_core.frames.frame import Point
from atlas_core.surface import Viewport
from atlas_core.view.geometry.polygons import clipped
from atlas_core.view.geometry.screen_box import ScreenBox

if TYPE_CHECKING:
    from arcade import ArcadeContext, Camera2D, gl
    from arcade.camera import Projector
    from arcade.types import Rect
    from pyglet.math import Mat4

_ENDLESS = 1e9  # pixels


class WorldPlace(NamedTuple):
    """Where a map lies in the world: this point of its screen space is the world's origin."""

    x: float
    y: float
    scale: float = 1  # world units to a pixel of the map


class Lens(NamedTuple):
    """A linear map from screen space to clip space, and what follows from it. It seldom changes."""

    matrix: tuple[float, float, float, float]  # clip x per x, clip x per y, clip y per x and clip y per y
    half_size: Point  # of the bounds of what shows
    nudge: Point
    zoom: float  # the target's pixels to one of the map's, along the axis that has more

    @classmethod
    @lru_cache(8)
    def of(cls, matrix: tuple[float, float, float, float], pixels: Point) -> Lens:
        """`pixels` is the size of the viewport."""
        (a, b, c, d), (width, height) = matrix, pixels
        scale = abs(a * d - b * c)
        half_size = (abs(d) + abs(b)) / scale, (abs(c) + abs(a)) / scale
        zoom = max(hypot(a * width, c * height), hypot(b * width, d * height)) / 2
        return cls(matrix, half_size, nudge_in_clip_space(pixels), zoom)


class CameraFrame:
    """A lens about a centre. Kept in double precision."""

    _painted: tuple[float, float, Paint] | None = None

    def __init__(self, center: Point, lens: Lens) -> None:
        self.center, self.lens = (x, y), (_, (half_width, half_height), _, _) = center, lens
        self._seen = ScreenBox(x - half_width, y - half_height, x + half_width, y + half_height)

    def visible(self, shift_x: float = 0, shift_y: float = 0) -> ScreenBox:
        """The bounds of what shows of a layer that is shifted by this much."""
        return self._seen.moved(-shift_x, -shift_y) if shift_x or shift_y else self._seen

    def transform(self, origin_x: float, origin_y: float) -> tuple[float, ...]:
        """The shader's matrix for quads given relative to this point."""
        (a, b, c, d), _, (nudge_x, nudge_y), _ = self.lens
        x, y = origin_x - self.center[0], origin_y - self.center[1]
        return a, c, 0, 0, b, d, 0, 0, 0, 0, 1, 0, a * x + b * y + nudge_x, c * x + d * y + nudge_y, 0, 1

    def plain_paint(self, origin_x: float, origin_y: float) -> Paint:
        """For texels drawn as they are. Layers with one origin get the same, so that it is set once."""
        last = self._painted
        if last is None or last[0] != origin_x or last[1] != origin_y:
            last = self._painted = origin_x, origin_y, Paint(self.transform(origin_x, origin_y), None)
        return last[2]


class PerspectiveFrame(CameraFrame):
    """A map seen at a slant. Its lens is a turned one, so that nothing takes it for upright or far."""

    def __init__(self, columns: NDArray[np.float64]) -> None:
        """`columns` are what screen x, screen y and 1 each add to a point of clip space."""
        self._columns = columns
        outline = [(x * _ENDLESS, y * _ENDLESS) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
        for axis in range(3):
            for side in (1, -1):
                outline = clipped(outline, *(columns[:, 3] + side * columns[:, axis]).tolist())
        box = ScreenBox.around(outline or [(0, 0)])
        lens = Lens((0, inf, inf, 0), (box.width / 2, box.height / 2), (0, 0), inf)
        super().__init__((box.left + box.width / 2, box.top + box.height / 2), lens)

    def transform(self, origin_x: float, origin_y: float) -> tuple[float, ...]:
        per_x, per_y, constant = self._columns
        return (*per_x, *per_y, 0, 0, 0, 0, *(constant + origin_x * per_x + origin_y * per_y))


class Aim(NamedTuple):
    """Where a draw goes, and what it shows there."""

    target: gl.Framebuffer
    viewport: Viewport
    scissor: Viewport | None
    frame: CameraFrame

    @property
    def zoom(self) -> float:
        return real_zoom(self.frame, self.target)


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
    viewport, scissor = camera.viewport.lbwh_int, camera.scissor
    if viewport[2] < 1 or viewport[3] < 1:
        return None
    target = camera.render_target or ctx.active_framebuffer
    return Aim(target, viewport, scissor.lbwh_int if scissor else None, frame_of(camera, place))


class CameraInUse:
    """Tells what the camera in use sees. Each layer of a frame asks, so the last answer is kept."""

    def __init__(self) -> None:
        self._asked: tuple[object, ...] = ()
        self._frame: CameraFrame | None = None

    def frame(self, ctx: ArcadeContext, place: WorldPlace) -> CameraFrame | None:
        """Return None if nothing can show."""
        window, target = ctx.window, ctx.active_framebuffer
        # The target's public `viewport` is worked out at each call, and takes longer than all the rest.
        asked = window.projection, window.view, place, target._viewport
        if asked != self._asked:
            self._asked, self._frame = asked, _frame_of_matrices(*asked[:3], target.viewport[2:])
        return self._frame


def real_zoom(frame: CameraFrame, target: gl.Framebuffer) -> float:
    """In real pixels, of which a HiDPI window has more than its viewport says."""
    zoom = frame.lens.zoom
    return zoom * target.ctx.window.get_pixel_ratio() if target.is_default else zoom


@lru_cache(1)
def _camera_2d() -> type[Camera2D]:
    from arcade import Camera2D

    return Camera2D


def frame_of(camera: Camera2D, place: WorldPlace) -> CameraFrame:
    view, (left, bottom, scale) = camera.view_data, place
    lens, x, y = _lens_of(tuple(view.up), view.zoom, camera.projection_data.rect, camera.viewport, scale)
    return CameraFrame((left + (view.position[0] + x) / scale, bottom - (view.position[1] + y) / scale), lens)


@lru_cache(8)
def _lens_of(
    up: tuple[float, ...], zoom: float, projection: Rect, viewport: Rect, scale: float
) -> tuple[Lens, float, float]:
    """With how far the middle of the view lies from the camera's position."""
    up_x, up_y = (part / hypot(up[0], up[1]) for part in up[:2])
    across = 2 * zoom * scale / (projection.right - projection.left)
    high = 2 * zoom * scale / (projection.top - projection.bottom)
    right = (projection.left + projection.right) / (2 * zoom)
    above = (projection.bottom + projection.top) / (2 * zoom)
    matrix = across * up_y, across * up_x, high * up_x, -high * up_y
    lens = Lens.of(matrix, (viewport.width, viewport.height))
    return lens, right * up_y + above * up_x, above * up_y - right * up_x


def _frame_of_matrices(projection: Mat4, view: Mat4, place: WorldPlace, pixels: Point) -> CameraFrame | None:
    if min(pixels) < 1:
        return None
    whole, scale = projection @ view, place.scale  # by columns
    if whole[3] or whole[7] or whole[15] != 1:
        per_x, per_y, _, constant = np.reshape(whole, (4, 4))
        per_x, per_y = per_x * scale, per_y * -scale
        return PerspectiveFrame(np.array([per_x, per_y, constant - place.x * per_x - place.y * per_y]))
    a, b, c, d = whole[0] * scale, -whole[4] * scale, whole[1] * scale, -whole[5] * scale
    if not (determinant := a * d - b * c):
        return None
    x, y = (b * whole[13] - d * whole[12]) / determinant, (c * whole[12] - a * whole[13]) / determinant
    return CameraFrame((place.x + x, place.y + y), Lens.of((a, b, c, d), pixels))
