"""PixelGrid: where a ScrollCache's layers lie on an endless plane of pixels, whose y is up."""

from __future__ import annotations

from math import ceil, floor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from atlas_core.frames.frame import Point
from atlas_core.surface import Viewport
from atlas_core.view.geometry.map_camera import MapCamera, Projection2D
from atlas_core.view.geometry.pixel_rects import Size
from atlas_core.view.geometry.screen_box import ScreenBox

_SUBPIXELS = 4096


class PixelGrid(NamedTuple):
    zoom: float
    phase: Point  # the fraction of a pixel at which the view stands

    @classmethod
    def under(cls, map_camera: MapCamera, shift: Point, size: Size) -> tuple[PixelGrid, Viewport] | None:
        """Return the grid of layers with this shift, and the view on it.

        Return None unless the camera is upright and its zoom is a whole number of eighths.
        """
        (across, turn, _, down), (width, height) = map_camera.projection.matrix, size
        zoom = round(across * width * 4) / 8
        # At other zooms a texel's edge can fall so near a pixel's centre that two draws round it differently.
        if turn or zoom <= 0 or abs(across * width - 2 * zoom) + abs(down * height + 2 * zoom) > 1e-9:
            return None
        left = (map_camera.center[0] - shift[0]) * zoom - width / 2
        bottom = (shift[1] - map_camera.center[1]) * zoom - height / 2
        x, phase_x = divmod(round(left * _SUBPIXELS), _SUBPIXELS)
        y, phase_y = divmod(round(bottom * _SUBPIXELS), _SUBPIXELS)
        return cls(zoom, (phase_x / _SUBPIXELS, phase_y / _SUBPIXELS)), (x, y, width, height)

    def map_camera(self, rect: Viewport) -> MapCamera:
        x, y, width, height = rect
        center = (x + self.phase[0] + width / 2) / self.zoom, -(y + self.phase[1] + height / 2) / self.zoom
        matrix = 2 * self.zoom / width, 0, 0, -2 * self.zoom / height
        return MapCamera(center, Projection2D.of(matrix, (width, height)))

    def pixels(self, box: ScreenBox) -> Viewport:
        x, y = floor(box.left * self.zoom) - 1, floor(-box.bottom * self.zoom) - 1
        return x, y, ceil(box.right * self.zoom) + 1 - x, ceil(-box.top * self.zoom) + 1 - y

    def boxes(self, rects: list[Viewport]) -> NDArray[np.float64]:
        """Convert rectangles to screen space, as a row of left, top, right and bottom for each."""
        x, y, width, height = np.array(rects, float).T
        left, bottom = x + self.phase[0], -y - self.phase[1]
        return np.stack([left, bottom - height, left + width, bottom], 1, dtype=np.float64) / self.zoom

    def forgives_rounding(self, offset: Point) -> bool:
        """Return whether llvmpipe's fast and slow paths give a pixel-aligned layer at this offset the same pixels.

        The fast path may drift 1/1024 of a texel. The nudge keeps edges on sixteenths 1/128 of a pixel from any centre.
        """
        places = *self.phase, offset[0] * self.zoom, offset[1] * self.zoom
        return self.zoom <= 3 and not any(place * 16 % 1 for place in places)
