"""What edits and animations have altered in a ScrollCache's picture."""

import numpy as np

from atlas_core.tiled.model import Layer
from atlas_core.view import ring
from atlas_core.view.box import Box
from atlas_core.view.layer_batch import LookBatch
from atlas_core.view.looks import Looks, Moment
from atlas_core.view.map_view import MapView
from atlas_core.view.pixel_grid import PixelGrid
from atlas_core.view.shot import Viewport

_PATCHES_A_VIEW = 16  # setting up this many small draws takes about as long as filling the view


class Changes:
    def __init__(self) -> None:
        self._edits_seen = 0
        self._moments: dict[Layer, tuple[Looks, Moment]] = {}

    def take(
        self, view: MapView, layers: list[Layer], grid: PixelGrid, held: Viewport
    ) -> list[Viewport] | None:
        """The parts of `held` that look different since the last time; None if that is not known."""
        boxes, known = [], True
        if missed := view._edit_count - self._edits_seen:
            known, self._edits_seen = missed <= len(view._edits), view._edit_count
            boxes = [
                box.moved(*layer.offset) for layer, box in list(view._edits)[-missed:] if layer in layers
            ]
        now = view._milliseconds
        for layer in layers:
            batch = view._batch(layer)
            if not isinstance(batch, LookBatch) or not batch.looks.animated:
                continue
            looks, then = self._moments.get(layer, (None, None))
            if looks is batch.looks and then is not None and then.since <= now <= then.until:
                continue
            moment = batch.looks.at(now)
            self._moments[layer] = batch.looks, moment
            if looks is not batch.looks or then is None:
                known = False
            elif known:
                batch.show(grid.shot(held).visible(*layer.offset), now, margin=False)
                areas = batch.areas(moment.rows != then.rows) + np.array(layer.offset * 2)
                if len(areas) > _PATCHES_A_VIEW:
                    areas = np.hstack([areas[:, :2].min(axis=0), areas[:, 2:].max(axis=0)])[None]
                boxes += [Box(*sides) for sides in areas.tolist()]
        if not known:
            return None
        rects = [rect for box in boxes if ring.area(rect := ring.overlap(grid.pixels(box), held))]
        if len(rects) > 1:
            left, bottom, right, top = map(
                int, Box.around(p for x, y, w, h in rects for p in ((x, y), (x + w, y + h)))
            )
            whole = left, bottom, right - left, top - bottom
            if len(rects) - 1 > _PATCHES_A_VIEW * (ring.area(whole) - sum(map(ring.area, rects))) / ring.area(
                held
            ):
                return [whole]
        return rects
