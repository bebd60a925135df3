"""What edits and animations have altered in a ScrollCache's picture."""

import numpy as np

from atlas_core.surface import Viewport
from atlas_core.tiled.model import Layer
from atlas_core.view import ring
from atlas_core.view.layer_batch import TemplateBatch
from atlas_core.view.map_renderer import MapRenderer
from atlas_core.view.pixel_grid import PixelGrid
from atlas_core.view.quad_templates import Moment, QuadTemplates
from atlas_core.view.screen_box import ScreenBox

_PATCHES_A_VIEW = 16  # setting up this many small draws takes about as long as filling the view


class ChangeTracker:
    def __init__(self) -> None:
        self._edits_seen = 0
        self._moments: dict[Layer, tuple[QuadTemplates, Moment]] = {}

    def take(
        self, renderer: MapRenderer, layers: list[Layer], grid: PixelGrid, held: Viewport
    ) -> list[Viewport] | None:
        """The parts of `held` that look different since the last time; None if that is not known."""
        edits = renderer.edits_since(self._edits_seen)
        self._edits_seen = renderer.edit_count
        known = edits is not None
        boxes = [box.moved(*layer.offset) for layer, box in edits or () if layer in layers]
        now = renderer.milliseconds
        for layer in layers:
            batch = renderer.batch(layer)
            if not isinstance(batch, TemplateBatch) or not batch.templates.animated:
                continue
            templates, then = self._moments.get(layer, (None, None))
            if templates is batch.templates and then is not None and then.since <= now <= then.until:
                continue
            moment = batch.templates.at(now)
            self._moments[layer] = batch.templates, moment
            if templates is not batch.templates or then is None:
                known = False
            elif known:
                batch.show(grid.camera_frame(held).visible(*layer.offset), now, margin=False)
                areas = batch.areas(moment.rows != then.rows) + np.array(layer.offset * 2)
                if len(areas) > _PATCHES_A_VIEW:
                    areas = np.hstack([areas[:, :2].min(axis=0), areas[:, 2:].max(axis=0)])[None]
                boxes += [ScreenBox(*sides) for sides in areas.tolist()]
        if not known:
            return None
        rects = [rect for box in boxes if ring.area(rect := ring.overlap(grid.pixels(box), held))]
        return _joined_if_cheaper(rects, held) if len(rects) > 1 else rects


def _joined_if_cheaper(rects: list[Viewport], held: Viewport) -> list[Viewport]:
    corners = (corner for x, y, width, height in rects for corner in ((x, y), (x + width, y + height)))
    left, bottom, right, top = map(int, ScreenBox.around(corners))
    whole = left, bottom, right - left, top - bottom
    views_wasted = (ring.area(whole) - sum(map(ring.area, rects))) / ring.area(held)
    return [whole] if len(rects) - 1 > _PATCHES_A_VIEW * views_wasted else rects
