"""A tile layer's quads from far away: patches of its picture, which follows edits and animations."""

from math import ceil, inf, prod

import numpy as np
from numpy.typing import NDArray

from atlas_core.batch.quad import QUAD
from atlas_core.frames.frame import Point
from atlas_core.tiled.model import CellBox, Layer
from atlas_core.view.far.lattice import Density, common, scaled, shape_of
from atlas_core.view.far.patches import Patches
from atlas_core.view.far.picture_builder import Gatherer
from atlas_core.view.far.pieces import Pieces
from atlas_core.view.geometry.screen_box import ScreenBox
from atlas_core.view.layers.layer_batch import LayerBatch
from atlas_core.view.layers.tile_pages import Smoothing

_PATCH = 128  # texels a side
_ANIMATED_TEXELS = 4  # across a cell; from further, tiles keep the step that they had
_ANIMATED_TEXELS_IF_MIXED = 8  # as a step then takes several times as long
_BLOCKS_A_SETUP = 10_000  # gathering so many takes as long as beginning to gather


class FarBatch(LayerBatch):
    averaged = True
    zoom = 0.0  # at which it is being seen

    def __init__(self, pieces: Pieces, density: Density, milliseconds: float) -> None:
        super().__init__(Smoothing("linear"))
        self._pieces, self._cells, self._density = pieces, pieces.cells, density
        self._texels = pieces.lattice.divided(density)
        self._texel_size = max(self._texels.width, self._texels.height)
        self._patches = Patches(self._texels, max(_PATCH, *map(int, density)))
        self.atlas.texture = self._patches.page
        self._edits_seen = self._cells.store.edits.count
        self._stand_at(milliseconds)

    @property
    def texels(self) -> int:
        """Of its page."""
        return prod(self._patches.page.size)

    def side_needed(self, view: ScreenBox) -> int:
        """Of the page, in texels."""
        patches = self._patches_for(view)
        return max(shape_of(patches)) * self._patches.side if patches else 0

    def follow(self, layer: Layer) -> bool:
        """Its cells must have followed the layer already."""
        store = self._cells.store
        if store.edits.count == self._edits_seen:
            return True
        boxes, self._edits_seen = store.edits.since(self._edits_seen), store.edits.count
        before = self._gatherer
        if len(self._moment.rows) < len(self._cells.templates.current) or before.bounds != store.bounds:
            self._stand_at(self._milliseconds)
        if boxes is None or before.form != self._gatherer.form:
            self.changes.note_everything()
            self.forget()
        else:
            self._repaint(self._cells.areas_of(np.array(boxes)))
        return True

    def show(
        self, view: ScreenBox, milliseconds: float, margin: bool = True, ahead: Point | None = None
    ) -> None:
        """The margin is always what is left of the patches."""
        self._animate(milliseconds)
        if not self._keeps_patches() or self._held is None or not self._held.holds(view, inf):
            self._refill(view, milliseconds)

    def forget(self) -> None:
        self._held = self._patches.window = None

    def _keeps_patches(self) -> bool:
        if not self._patches.page.kept:
            self.forget()
        return self._patches.window is not None

    def _stand_at(self, milliseconds: float) -> None:
        self._milliseconds, self._moment = milliseconds, self._cells.templates.at(milliseconds)
        self._gatherer = Gatherer(self._pieces, self._density, self._moment.rows)
        self._whole = self._patches.lattice.covering(self._gatherer.extent.grown(self._texel_size))

    def _animate(self, milliseconds: float) -> None:
        if self._moment.since <= milliseconds <= self._moment.until:
            return
        least = _ANIMATED_TEXELS_IF_MIXED if self._cells.overlapping else _ANIMATED_TEXELS
        if self._cells.orientation.width < least * self._texels.width:
            return
        earlier, cells, window = self._moment, self._cells, self._patches.window
        self._stand_at(milliseconds)
        if window is None:
            self.changes.note_everything()
            return
        region = self._patches.lattice.to_screen(window).less(cells.reach)
        columns, rows, gids = cells.store.occupied(cells.orientation.cells_anchored_in(region))
        stepped = np.append(self._moment.differs_from(earlier), False)[cells.of(gids)]
        x, y = cells.orientation.anchors(columns[stepped], rows[stepped])
        self._repaint(np.stack([x, y, x, y], axis=1) + np.array(cells.reach, float))

    def _patches_for(self, view: ScreenBox) -> CellBox | None:
        return common(self._patches.lattice.covering(view.grown(self._texel_size)), self._whole)

    def _refill(self, region: ScreenBox, milliseconds: float) -> None:
        needed, whole = self._patches_for(region), self._whole
        if needed is None:
            self._held = None
            self._replace(np.zeros(0, QUAD))
            return
        if not self._patches.has_room_for(needed):
            self._reserve_patches(region)
        window = self._patches.hold(needed, self._gatherer.picture)
        left, top, right, bottom = self._patches.lattice.to_screen(window).grown(-self._texel_size)
        self.origin = int(left), int(top)
        # Beyond the layer there is nothing more to fetch.
        self._held = ScreenBox(
            left if window.left > whole.left else -inf,
            top if window.top > whole.top else -inf,
            right if window.right < whole.right else inf,
            bottom if window.bottom < whole.bottom else inf,
        )
        self._lay_quads()

    def _reserve_patches(self, view: ScreenBox) -> None:
        """Enough for this view wherever it goes, and however far it zooms out before another density takes over."""
        lattice, widest = self._patches.lattice, view.grown(self._texel_size)
        headroom = max(self.zoom / self._pieces.lattice.least_zoom(self._density), 1)
        rows, columns = shape_of(self._whole)
        self._patches.reserve(
            min(ceil(widest.height * headroom / lattice.height) + 1, rows),
            min(ceil(widest.width * headroom / lattice.width) + 1, columns),
        )

    def _repaint(self, areas: NDArray[np.float64]) -> None:
        # A texel's colour is filtered into the next, and at the layer's edge it is repeated.
        areas = areas + np.array([-2, -2, 2, 2]) * self._texel_size
        self.changes.note(areas)
        patches, picture = self._patches, self._gatherer.picture
        if not self._keeps_patches() or patches.window is None:
            return
        areas = areas[patches.lattice.to_screen(patches.window).meets_each(areas.T)]
        stale, filled = patches.under(areas), patches.filled_places
        blocks = sum(run.right - run.left for run in stale) * patches.side**2 / prod(self._density)
        if len(areas) * _BLOCKS_A_SETUP < blocks:
            held = scaled(patches.window, (patches.side, patches.side))
            for sides in self._texels.covering_each(areas).tolist():
                if texels := common(self._gatherer.whole_units(CellBox(*sides)), held):
                    patches.touch_up(texels, picture)
        else:
            for run in stale:
                patches.repaint(run, picture)
        if patches.filled_places != filled:
            self._lay_quads()

    def _lay_quads(self) -> None:
        self._replace(self._patches.quads(self._gatherer.extent, complex(*self.origin)))
