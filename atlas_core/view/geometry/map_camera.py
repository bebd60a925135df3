"""What an arcade camera sees of a map, in the map's screen space, and where on its target that goes."""

from __future__ import annotations

from functools import lru_cache
from math import hypot, inf
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from atlas_core.arcade_internals import raw_viewport
from atlas_core.batch.shader import Uniforms, nudge_in_clip_space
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


class MapPlacement(NamedTuple):
    """Where a map lies in the world. The point (x, y) of its screen space is the world's origin."""

    x: float
    y: float
    scale: float = 1  # world units per pixel of the map


class Projection2D(NamedTuple):
    """A camera's zoom and turn, as a linear map from screen space to clip space. This seldom changes."""

    matrix: tuple[float, float, float, float]  # clip x per x, clip x per y, clip y per x and clip y per y
    half_size: Point  # half the width and height of the visible box
    nudge: Point  # a tiny shift in clip space, which makes edges round as in Tiled
    zoom: float  # the target's pixels per pixel of the map, along the axis that has more

    @classmethod
    @lru_cache(8)
    def of(cls, matrix: tuple[float, float, float, float], pixels: Point) -> Projection2D:
        """Return the projection that has this matrix, on a viewport of this many pixels."""
        (a, b, c, d), (width, height) = matrix, pixels
        scale = abs(a * d - b * c)
        half_size = (abs(d) + abs(b)) / scale, (abs(c) + abs(a)) / scale
        zoom = max(hypot(a * width, c * height), hypot(b * width, d * height)) / 2
        return cls(matrix, half_size, nudge_in_clip_space(pixels), zoom)


class MapCamera:
    """A projection centred on a point of the map's screen space, kept in double precision."""

    _last_uniforms: tuple[float, float, Uniforms] | None = None

    def __init__(self, center: Point, projection: Projection2D) -> None:
        self.center, self.projection = center, projection
        (x, y), (half_width, half_height) = center, projection.half_size
        self._visible = ScreenBox(x - half_width, y - half_height, x + half_width, y + half_height)

    def visible(self, shift_x: float = 0, shift_y: float = 0) -> ScreenBox:
        """Return the box that is visible of a layer that is shifted by this much."""
        return self._visible.moved(-shift_x, -shift_y) if shift_x or shift_y else self._visible

    def moved(self, x: float, y: float) -> MapCamera:
        """Return the same camera for a screen space in which every point is greater by this much."""
        return MapCamera((self.center[0] + x, self.center[1] + y), self.projection)

    def real_zoom(self, target: gl.Framebuffer) -> float:
        """Return the zoom in real pixels, of which a HiDPI window has more than its viewport says."""
        zoom = self.projection.zoom
        return zoom * target.ctx.window.get_pixel_ratio() if target.is_default else zoom

    def transform(self, origin_x: float, origin_y: float) -> tuple[float, ...]:
        """Return the shader's matrix for quads that are given relative to this point."""
        (a, b, c, d), _, (nudge_x, nudge_y), _ = self.projection
        x, y = origin_x - self.center[0], origin_y - self.center[1]
        return a, c, 0, 0, b, d, 0, 0, 0, 0, 1, 0, a * x + b * y + nudge_x, c * x + d * y + nudge_y, 0, 1

    def plain_uniforms(self, origin_x: float, origin_y: float) -> Uniforms:
        """Return untinted uniforms. Layers with one origin get the same object, so that it is set only once."""
        last = self._last_uniforms
        if last is None or last[0] != origin_x or last[1] != origin_y:
            uniforms = Uniforms(self.transform(origin_x, origin_y), tint=None)
            last = self._last_uniforms = origin_x, origin_y, uniforms
        return last[2]


class PerspectiveMapCamera(MapCamera):
    """Sees a map at a slant. Its projection claims to be turned, so that nothing takes it for upright or far."""

    def __init__(self, columns: NDArray[np.float64]) -> None:
        """`columns` are what screen x, screen y and 1 each add to a point of clip space."""
        self._columns = columns
        outline = [(x * _ENDLESS, y * _ENDLESS) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
        for axis in range(3):
            for side in (1, -1):
                outline = clipped(outline, *(columns[:, 3] + side * columns[:, axis]).tolist())
        box = ScreenBox.bounding(outline or [(0, 0)])
        projection = Projection2D((0, inf, inf, 0), (box.width / 2, box.height / 2), (0, 0), inf)
        super().__init__((box.left + box.width / 2, box.top + box.height / 2), projection)

    def moved(self, x: float, y: float) -> MapCamera:
        per_x, per_y, constant = self._columns
        return PerspectiveMapCamera(np.array([per_x, per_y, constant - x * per_x - y * per_y]))

    def transform(self, origin_x: float, origin_y: float) -> tuple[float, ...]:
        per_x, per_y, constant = self._columns
        return (*per_x, *per_y, 0, 0, 0, 0, *(constant + origin_x * per_x + origin_y * per_y))


class RenderPass(NamedTuple):
    """Where a draw goes, and what part of the map it shows there."""

    target: gl.Framebuffer
    viewport: Viewport
    scissor: Viewport | None
    map_camera: MapCamera

    @classmethod
    def of(cls, ctx: ArcadeContext, camera: Projector | None, place: MapPlacement) -> RenderPass | None:
        """Return the pass of a camera, or of the camera in use if None is given. Return None if nothing can show."""
        if camera is None:
            target = ctx.active_framebuffer
            map_camera = _from_matrices(ctx.projection_matrix, ctx.view_matrix, place, target.viewport[2:])
            return cls(target, target.viewport, target.scissor, map_camera) if map_camera else None
        if not isinstance(camera, _camera_2d()):
            if not hasattr(camera, "activate"):
                raise TypeError(f"expected one of arcade's cameras, not {type(camera).__name__}")
            with camera.activate():
                return cls.of(ctx, None, place)
        # Read the camera directly, as activating it would cost more than all the rest of a frame.
        viewport, scissor = camera.viewport.lbwh_int, camera.scissor
        if viewport[2] < 1 or viewport[3] < 1:
            return None
        target = camera.render_target or ctx.active_framebuffer
        map_camera = map_camera_of(camera, place)
        return cls(target, viewport, scissor.lbwh_int if scissor else None, map_camera)


class ActiveCamera:
    """Remembers its last answer, because each layer of a frame asks about the same camera."""

    def __init__(self) -> None:
        self._key: tuple[object, ...] = ()
        self._map_camera: MapCamera | None = None

    def map_camera(self, ctx: ArcadeContext, place: MapPlacement) -> MapCamera | None:
        """Return what the camera in use sees of a map at this place, or None if nothing can show."""
        window, target = ctx.window, ctx.active_framebuffer
        key = window.projection, window.view, place, raw_viewport(target)
        if key != self._key:
            self._key, self._map_camera = key, _from_matrices(*key[:3], target.viewport[2:])
        return self._map_camera


@lru_cache(1)
def _camera_2d() -> type[Camera2D]:
    from arcade import Camera2D

    return Camera2D


def map_camera_of(camera: Camera2D, place: MapPlacement) -> MapCamera:
    view, (left, bottom, scale) = camera.view_data, place
    rect = camera.projection_data.rect
    projection, x, y = _projection_of(tuple(view.up), view.zoom, rect, camera.viewport, scale)
    center = left + (view.position[0] + x) / scale, bottom - (view.position[1] + y) / scale
    return MapCamera(center, projection)


@lru_cache(8)
def _projection_of(
    up: tuple[float, ...], zoom: float, rect: Rect, viewport: Rect, scale: float
) -> tuple[Projection2D, float, float]:
    """Return a Camera2D's projection, and how far the middle of its view lies from its position."""
    up_x, up_y = (part / hypot(up[0], up[1]) for part in up[:2])
    across = 2 * zoom * scale / (rect.right - rect.left)
    high = 2 * zoom * scale / (rect.top - rect.bottom)
    right = (rect.left + rect.right) / (2 * zoom)
    above = (rect.bottom + rect.top) / (2 * zoom)
    matrix = across * up_y, across * up_x, high * up_x, -high * up_y
    projection = Projection2D.of(matrix, (viewport.width, viewport.height))
    return projection, right * up_y + above * up_x, above * up_y - right * up_x


def _from_matrices(projection: Mat4, view: Mat4, place: MapPlacement, pixels: Point) -> MapCamera | None:
    if min(pixels) < 1:
        return None
    matrix, scale = projection @ view, place.scale  # The matrix is stored by columns.
    if matrix[3] or matrix[7] or matrix[15] != 1:
        per_x, per_y, _, constant = np.reshape(matrix, (4, 4))
        per_x, per_y = per_x * scale, per_y * -scale
        return PerspectiveMapCamera(np.array([per_x, per_y, constant - place.x * per_x - place.y * per_y]))
    a, b, c, d = matrix[0] * scale, -matrix[4] * scale, matrix[1] * scale, -matrix[5] * scale
    if not (determinant := a * d - b * c):
        return None
    x, y = (b * matrix[13] - d * matrix[12]) / determinant, (c * matrix[12] - a * matrix[13]) / determinant
    return MapCamera((place.x + x, place.y + y), Projection2D.of((a, b, c, d), pixels))
