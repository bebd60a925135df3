"""Where a ScrollCache's layers lie on an endless plane of pixels, whose y is up."""

from __future__ import annotations

from math import ceil, floor
from typing import NamedTuple

from atlas_core.frames.frame import Point
from atlas_core.view.box import Box
from atlas_core.view.shot import Shot, Viewport

_SUBPIXELS = 4096


class PixelGrid(NamedTuple):
    zoom: float
    phase: Point  # the fraction of a pixel at which the view stands

    @classmethod
    def under(cls, shot: Shot, shift: Point, size: tuple[int, int]) -> tuple[PixelGrid, Viewport] | None:
        """The grid of layers shifted by this much, and the view on it. None unless upright and in eighths."""
        (across, turn, _, down), (width, height) = shot.matrix, size
        zoom = round(across * width * 4) / 8
        # At other zooms a texel's edge can fall so near a pixel's centre that two draws round it differently.
        if turn or zoom <= 0 or abs(across * width - 2 * zoom) + abs(down * height + 2 * zoom) > 1e-9:
            return None
        x, phase_x = divmod(round(((shot.center[0] - shift[0]) * zoom - width / 2) * _SUBPIXELS), _SUBPIXELS)
        y, phase_y = divmod(round(((shift[1] - shot.center[1]) * zoom - height / 2) * _SUBPIXELS), _SUBPIXELS)
        return cls(zoom, (phase_x / _SUBPIXELS, phase_y / _SUBPIXELS)), (x, y, width, height)

    def shot(self, rect: Viewport) -> Shot:
        x, y, width, height = rect
        center = (x + self.phase[0] + width / 2) / self.zoom, -(y + self.phase[1] + height / 2) / self.zoom
        return Shot(center, (2 * self.zoom / width, 0, 0, -2 * self.zoom / height), (width, height))

    def pixels(self, box: Box) -> Viewport:
        x, y = floor(box.left * self.zoom) - 1, floor(-box.bottom * self.zoom) - 1
        return x, y, ceil(box.right * self.zoom) + 1 - x, ceil(-box.top * self.zoom) + 1 - y

    def forgives_rounding(self, offset: Point) -> bool:
        """Whether a regular layer's texels stay too far from pixels' centres for llvmpipe's two paths to differ.

        Its fast one may drift 1/1024 of a texel, and a shot keeps edges on sixteenths 1/128 of a pixel clear.
        """
        places = *self.phase, offset[0] * self.zoom, offset[1] * self.zoom
        return self.zoom <= 3 and not any(place * 16 % 1 for place in places)
