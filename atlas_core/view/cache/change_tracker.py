"""What edits and animations have altered in a ScrollCache's picture."""

import numpy as np
from numpy.typing import NDArray

from atlas_core.surface import Viewport
from atlas_core.tiled.model import Layer
from atlas_core.view.cache.pixel_grid import PixelGrid
from atlas_core.view.geometry import pixel_rects as ring
from atlas_core.view.geometry.map_camera import CameraFrame
from atlas_core.view.geometry.screen_box import ScreenBox
from atlas_core.view.layers.layer_batch import LayerBatch, TemplateBatch

_PATCHES_A_VIEW = 128  # keeping this many small rectangles takes about as long as painting the view
_MOST = 0.75  # when this share of the picture has changed, the rest is not worth keeping


class _Follower:
    """How far one layer's batch has been followed."""

    def __init__(self, layer: Layer, batch: LayerBatch, now: float) -> None:
        self._layer, self._batch = layer, batch
        self._count = batch.changes.count
        self._moment = batch.templates.at(now) if isinstance(batch, TemplateBatch) else None

    def is_behind(self, now: float) -> bool:
        moment = self._moment
        stepped = moment is not None and not moment.since <= now <= moment.until
        return stepped or self._count != self._batch.changes.count

    def catch_up(self, now: float, held: CameraFrame) -> NDArray[np.float64] | None:
        """Left, top, right and bottom of each area that has changed; None if they are not known."""
        batch, offset, earlier = self._batch, self._layer.offset, self._moment
        areas, self._count = batch.changes.since(self._count), batch.changes.count
        if isinstance(batch, TemplateBatch) and batch.templates.animated:
            self._moment = batch.templates.at(now)
            stepped = self._moment.differs_from(earlier)
            if areas is not None and stepped.any():
                batch.show(held.visible(*offset), now, margin=False)
                areas.append(batch.areas(stepped))
        return None if areas is None else np.vstack([np.zeros((0, 4)), *areas]) + offset * 2


class ChangeTracker:
    """It follows these batches from `now` on."""

    def __init__(self, batches: dict[Layer, LayerBatch], now: float) -> None:
        self._followers = [_Follower(layer, batch, now) for layer, batch in batches.items()]

    def is_behind(self, now: float) -> bool:
        """Whether anything may look different since the last `take`, wherever it is."""
        return any(follower.is_behind(now) for follower in self._followers)

    def take(self, now: float, grid: PixelGrid, held: Viewport) -> list[Viewport] | None:
        """Parts of `held` that take in all that looks different since the last time.

        None if that is most of it, or not known; the tracker is then of no further use.
        """
        rects: list[Viewport] = []
        for follower in self._followers:
            if follower.is_behind(now):
                areas = follower.catch_up(now, grid.camera_frame(held))
                if areas is None:
                    return None
                rects = _joined_if_cheaper(rects + _pixels(areas, grid, held), held)
                if sum(map(ring.area, rects)) > _MOST * ring.area(held):
                    return None
        return rects


def _pixels(areas: NDArray[np.float64], grid: PixelGrid, held: Viewport) -> list[Viewport]:
    areas = areas[grid.camera_frame(held).visible().meets_each(areas.T)]
    if len(areas) > _PATCHES_A_VIEW:
        areas = np.hstack([areas[:, :2].min(axis=0), areas[:, 2:].max(axis=0)])[None]
    rects = (ring.overlap(grid.pixels(ScreenBox(*it)), held) for it in areas.tolist())
    return list(filter(ring.area, rects))


def _joined_if_cheaper(rects: list[Viewport], held: Viewport) -> list[Viewport]:
    if len(rects) < 2:
        return rects
    whole = ring.around(rects)
    views_wasted = (ring.area(whole) - sum(map(ring.area, rects))) / ring.area(held)
    return [whole] if len(rects) - 1 > _PATCHES_A_VIEW * views_wasted else rects
