"""FarBatch: a tile layer from far away, as quads over patches of a picture that follows edits and animations."""

from math import ceil, inf, prod

import numpy as np
from numpy.typing import NDArray

from atlas_core.batch.quad import QUAD
from atlas_core.frames.frame import Point
from atlas_core.tiled.model import CellBox, Indices, Layer
from atlas_core.view.far.lattice import Density, intersection, scaled, shape_of
from atlas_core.view.far.patches import PatchPage
from atlas_core.view.far.picture_builder import PictureBuilder
from atlas_core.view.far.pieces import TilePieces
from atlas_core.view.geometry.screen_box import ScreenBox
from atlas_core.view.layers.layer_batch import LayerBatch
from atlas_core.view.layers.tile_pages import Smoothing

_PATCH_SIDE = 128  # texels
# Tiles animate only while a cell is this many texels across. Where tiles overlap, a step costs several times more.
_ANIMATED_TEXELS, _ANIMATED_TEXELS_IF_MIXED = 4, 8
_BLOCKS_PER_SETUP = 10_000  # Building this many blocks takes as long as starting on a new area.


class FarBatch(LayerBatch):
    averaged = True
    zoom = 0.0  # the zoom at which it was last seen

    def __init__(self, pieces: TilePieces, density: Density, milliseconds: float) -> None:
        super().__init__(Smoothing("linear"))
        self._pieces, self._cells, self._density = pieces, pieces.cells, density
        self._texel_grid = pieces.lattice.divided(density)
        self._texel_size = max(self._texel_grid.width, self._texel_grid.height)
        self._patches = PatchPage(self._texel_grid, max(_PATCH_SIDE, *map(int, density)))
        self.atlas.texture = self._patches.page
        self._edits_seen, self._recolorings_seen = self._cells.store.edits.count, self._cells.recolored.count
        self._set_time(milliseconds)

    @property
    def page_texels(self) -> int:
        return prod(self._patches.page.size)

    def side_needed(self, view: ScreenBox) -> int:
        """Return how many texels a side the page needs to cover this view."""
        patches = self._patches_for(view)
        return max(shape_of(patches)) * self._patches.side if patches else 0

    def sync(self, layer: Layer) -> bool:
        """Repaint the edited and recoloured cells. The layer's LayerCells must have been synced first."""
        if self._cells.store.edits.count != self._edits_seen:
            self._sync_tiles()
        if self._cells.recolored.count != self._recolorings_seen:
            self._sync_colors()
        return True

    def _sync_tiles(self) -> None:
        store = self._cells.store
        boxes, self._edits_seen = store.edits.since(self._edits_seen), store.edits.count
        before = self._builder
        if len(self._animation.rows) < len(self._cells.templates.current) or before.bounds != store.bounds:
            self._set_time(self._milliseconds)
        same_form = before.form == self._builder.form
        self._repaint_cells(np.array(boxes) if boxes and same_form else None)

    def _sync_colors(self) -> None:
        recolored = self._cells.recolored
        missed, self._recolorings_seen = recolored.since(self._recolorings_seen), recolored.count
        self._repaint_cells(np.vstack(missed) if missed else None)

    def _repaint_cells(self, boxes: Indices | None) -> None:
        """Repaint these boxes of cells. None stands for the whole layer."""
        if boxes is None:
            self.changes.note_everything()
            self.invalidate()
        else:
            self._repaint(self._cells.areas_of(boxes))

    def prepare(
        self, view: ScreenBox, milliseconds: float, margin: bool = True, ahead: Point | None = None
    ) -> None:
        """Cover the view. `margin` and `ahead` are ignored: the margin is whatever the patches add to the view."""
        self._animate(milliseconds)
        if not self._has_patches() or self._covered is None or not self._covered.covers(view, inf):
            self._refill(view, milliseconds)

    def invalidate(self) -> None:
        self._covered = self._patches.window = None

    def _has_patches(self) -> bool:
        if not self._patches.page.kept:
            self.invalidate()
        return self._patches.window is not None

    def _set_time(self, milliseconds: float) -> None:
        self._milliseconds, self._animation = milliseconds, self._cells.templates.at(milliseconds)
        self._builder = PictureBuilder(self._pieces, self._density, self._animation.rows)
        self._all_patches = self._patches.lattice.covering(self._builder.extent.grown(self._texel_size))

    def _animate(self, milliseconds: float) -> None:
        if self._animation.since <= milliseconds <= self._animation.until:
            return
        least = _ANIMATED_TEXELS_IF_MIXED if self._cells.overlapping else _ANIMATED_TEXELS
        if self._cells.orientation.width < least * self._texel_grid.width:
            return
        earlier, cells, window = self._animation, self._cells, self._patches.window
        self._set_time(milliseconds)
        if window is None:
            self.changes.note_everything()
            return
        # A cell just outside the window counts too, since a texel at the layer's edge is repeated outward.
        shown = self._patches.lattice.to_screen(window).grown(2 * self._texel_size)
        region = shown.anchors_reaching(cells.reach)
        columns, rows, gids = cells.store.occupied(cells.orientation.cells_anchored_in(region))
        stepped = np.append(self._animation.differs_from(earlier), False)[cells.looks_of(gids)]
        x, y = cells.orientation.anchors(columns[stepped], rows[stepped])
        self._repaint(np.stack([x, y, x, y], axis=1) + np.array(cells.reach, float))

    def _patches_for(self, view: ScreenBox) -> CellBox | None:
        return intersection(self._patches.lattice.covering(view.grown(self._texel_size)), self._all_patches)

    def _refill(self, region: ScreenBox, milliseconds: float) -> None:
        needed, whole = self._patches_for(region), self._all_patches
        if needed is None:
            self._covered = None
            self._replace(np.zeros(0, QUAD))
            return
        if not self._patches.has_room_for(needed):
            self._reserve_patches(region)
        window = self._patches.hold(needed, self._builder.picture)
        left, top, right, bottom = self._patches.lattice.to_screen(window).grown(-self._texel_size)
        self.origin = int(left), int(top)
        # Where the window reaches the layer's edge, there is nothing more to fetch.
        self._covered = ScreenBox(
            left if window.left > whole.left else -inf,
            top if window.top > whole.top else -inf,
            right if window.right < whole.right else inf,
            bottom if window.bottom < whole.bottom else inf,
        )
        self._write_quads()

    def _reserve_patches(self, view: ScreenBox) -> None:
        """Size the page for this view wherever it goes, and for zooming out until another density takes over."""
        lattice, widest = self._patches.lattice, view.grown(self._texel_size)
        headroom = max(self.zoom / self._pieces.lattice.least_zoom(self._density), 1)
        rows, columns = shape_of(self._all_patches)
        rows = min(ceil(widest.height * headroom / lattice.height) + 1, rows)
        columns = min(ceil(widest.width * headroom / lattice.width) + 1, columns)
        self._patches.reserve(rows, columns)

    def _repaint(self, areas: NDArray[np.float64]) -> None:
        # Filtering mixes a texel's colour into the next, and at the layer's edge a texel is repeated.
        areas = areas + np.array([-2, -2, 2, 2]) * self._texel_size
        self.changes.note(areas)
        patches, picture = self._patches, self._builder.picture
        if not self._has_patches() or patches.window is None:
            return
        areas = areas[patches.lattice.to_screen(patches.window).intersects_each(areas.T)]
        stale, filled = patches.under(areas), patches.filled_places
        blocks = sum(run.right - run.left for run in stale) * patches.side**2 / prod(self._density)
        if len(areas) * _BLOCKS_PER_SETUP < blocks:
            held = scaled(patches.window, (patches.side, patches.side))
            for sides in self._texel_grid.covering_each(areas).tolist():
                if texels := intersection(self._builder.whole_units(CellBox(*sides)), held):
                    patches.paint_texels(texels, picture)
        else:
            for run in stale:
                patches.repaint(run, picture)
        if patches.filled_places != filled:
            # A patch that comes or goes takes with it what filtering spreads into it from its neighbours.
            self.changes.note_everything()
            self._write_quads()

    def _write_quads(self) -> None:
        self._replace(self._patches.quads(self._builder.extent, complex(*self.origin)))
