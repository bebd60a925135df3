"""ChangeTracker: finds the parts of a ScrollCache's picture that edits and animations have altered."""

import numpy as np
from numpy.typing import NDArray

from atlas_core.surface import Viewport
from atlas_core.tiled.model import Layer
from atlas_core.view.cache.pixel_grid import PixelGrid
from atlas_core.view.geometry.map_camera import MapCamera
from atlas_core.view.geometry.pixel_rects import area, bounding_rect, intersection
from atlas_core.view.geometry.screen_box import ScreenBox
from atlas_core.view.layers.layer_batch import LayerBatch, TemplateBatch

_RECTS_PER_VIEW = 128  # Storing this many small rectangles takes about as long as painting the whole view.
_MAX_CHANGED_SHARE = 0.75  # When more of the picture than this has changed, the rest is not worth keeping.


class _LayerTracker:
    """Remembers which changes and which animation steps of one layer have been seen."""

    def __init__(self, layer: Layer, batch: LayerBatch, now: float) -> None:
        self._layer, self._batch = layer, batch
        self._count = batch.changes.count
        self._animation = batch.templates.at(now) if isinstance(batch, TemplateBatch) else None

    def is_behind(self, now: float) -> bool:
        animation = self._animation
        stepped = animation is not None and not animation.since <= now <= animation.until
        return stepped or self._count != self._batch.changes.count

    def catch_up(self, now: float, map_camera: MapCamera) -> NDArray[np.float64] | None:
        """Return the left, top, right and bottom of each changed area, or None if they are not known."""
        batch, offset, earlier = self._batch, self._layer.offset, self._animation
        areas, self._count = batch.changes.since(self._count), batch.changes.count
        if isinstance(batch, TemplateBatch) and batch.templates.animated:
            self._animation = batch.templates.at(now)
            stepped = self._animation.differs_from(earlier)
            if areas is not None and stepped.any():
                batch.prepare(map_camera.visible(*offset), now, margin=False)
                areas.append(batch.areas(stepped))
        return None if areas is None else np.vstack([np.zeros((0, 4)), *areas]) + offset * 2


class ChangeTracker:
    """Follows the changes of these batches from the time `now` on."""

    def __init__(self, batches: dict[Layer, LayerBatch], now: float) -> None:
        self._trackers = [_LayerTracker(layer, batch, now) for layer, batch in batches.items()]

    def is_behind(self, now: float) -> bool:
        """Return whether anything on the map may look different since the last `take`."""
        return any(tracker.is_behind(now) for tracker in self._trackers)

    def take(self, now: float, grid: PixelGrid, valid: Viewport) -> list[Viewport] | None:
        """Return rectangles of `valid` that cover all that has changed since the last call.

        Return None if that is most of `valid`, or is not known. The tracker is then of no further use.
        """
        rects: list[Viewport] = []
        for tracker in self._trackers:
            if tracker.is_behind(now):
                areas = tracker.catch_up(now, grid.map_camera(valid))
                if areas is None:
                    return None
                rects = _joined_if_cheaper(rects + _pixel_rects(areas, grid, valid), valid)
                if sum(map(area, rects)) > _MAX_CHANGED_SHARE * area(valid):
                    return None
        return rects


def _pixel_rects(areas: NDArray[np.float64], grid: PixelGrid, valid: Viewport) -> list[Viewport]:
    areas = areas[grid.map_camera(valid).visible().intersects_each(areas.T)]
    if len(areas) > _RECTS_PER_VIEW:
        areas = np.hstack([areas[:, :2].min(axis=0), areas[:, 2:].max(axis=0)])[None]
    rects = (intersection(grid.pixels(ScreenBox(*sides)), valid) for sides in areas.tolist())
    return list(filter(area, rects))


def _joined_if_cheaper(rects: list[Viewport], valid: Viewport) -> list[Viewport]:
    if len(rects) < 2:
        return rects
    whole = bounding_rect(rects)
    views_wasted = (area(whole) - sum(map(area, rects))) / area(valid)
    return [whole] if len(rects) - 1 > _RECTS_PER_VIEW * views_wasted else rects
