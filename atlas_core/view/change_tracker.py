"""What edits and animations have altered in a ScrollCache's picture."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from atlas_core.surface import Viewport
from atlas_core.tiled.model import Layer
from atlas_core.view import ring
from atlas_core.view.layer_batch import LayerBatch, TemplateBatch
from atlas_core.view.pixel_grid import PixelGrid
from atlas_core.view.quad_templates import Moment
from atlas_core.view.screen_box import ScreenBox

_PATCHES_A_VIEW = 16  # setting up this many small draws takes about as long as filling the view


class _Seen(NamedTuple):
    """How far a layer's batch has been followed."""

    changes: int
    moment: Moment | None  # if it is animated


class ChangeTracker:
    def __init__(self) -> None:
        self._seen: dict[LayerBatch, _Seen] = {}

    def take(
        self, batches: dict[Layer, LayerBatch], now: float, grid: PixelGrid, held: Viewport
    ) -> list[Viewport] | None:
        """The parts of `held` that look different since the last time; None if that is not known."""
        before, self._seen = self._seen, {}
        areas: list[NDArray[np.float64]] = []
        known = True
        for layer, batch in batches.items():
            last = before.get(batch)
            moment = _moment_of(batch, now, last.moment if last else None)
            self._seen[batch] = _Seen(batch.changes.count, moment)
            edited = batch.changes.since(last.changes) if last else None
            if last is None or edited is None:
                known = False
                continue
            if moment is not None and moment is not last.moment and isinstance(batch, TemplateBatch):
                batch.show(grid.camera_frame(held).visible(*layer.offset), now, margin=False)
                edited.append(batch.areas(moment.differs_from(last.moment)))
            areas += [it + np.array(layer.offset * 2) for it in edited]
        if not known:
            return None
        if not areas:
            return []
        sides = np.vstack(areas)
        sides = sides[grid.camera_frame(held).visible().meets_each(sides.T)]
        if len(sides) > 4 * _PATCHES_A_VIEW:
            sides = np.hstack([sides[:, :2].min(axis=0), sides[:, 2:].max(axis=0)])[None]
        boxes = [ScreenBox(*it) for it in sides.tolist()]
        rects = [rect for box in boxes if ring.area(rect := ring.overlap(grid.pixels(box), held))]
        return _joined_if_cheaper(rects, held) if len(rects) > 1 else rects


def _moment_of(batch: LayerBatch, now: float, last: Moment | None) -> Moment | None:
    """`last` itself if it still holds."""
    if not isinstance(batch, TemplateBatch) or not batch.templates.animated:
        return None
    if last and last.since <= now <= last.until and len(last.rows) == len(batch.templates.current):
        return last
    return batch.templates.at(now)


def _joined_if_cheaper(rects: list[Viewport], held: Viewport) -> list[Viewport]:
    corners = (corner for x, y, width, height in rects for corner in ((x, y), (x + width, y + height)))
    left, bottom, right, top = map(int, ScreenBox.around(corners))
    whole = left, bottom, right - left, top - bottom
    views_wasted = (ring.area(whole) - sum(map(ring.area, rects))) / ring.area(held)
    return [whole] if len(rects) - 1 > _PATCHES_A_VIEW * views_wasted else rects
