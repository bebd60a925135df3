"""LayerCells: a tile layer's cells as a view needs them, with a numbered look for each gid."""

import numpy as np
from numpy.typing import NDArray

from atlas_core.journal import Journal
from atlas_core.tiled.model import GID_MASK, CellBox, Gids, Indices, TileLayer, store_of
from atlas_core.tiled.model.layers import colors_of
from atlas_core.tiled.tile_table import cut_together
from atlas_core.view.geometry.orientations.base import Orientation
from atlas_core.view.geometry.screen_box import ScreenBox
from atlas_core.view.geometry.tile_placement import cell_look
from atlas_core.view.layers.quad_templates import QuadTemplates
from atlas_core.view.layers.tile_pages import TilePages

_DIRECT = 1 << 16  # Unflipped gids below this are looked up in a table, and the rest by searching.
_RECOLORINGS_KEPT = 64
EMPTY = -1  # the look of a cell with no tile


class LayerCells:
    def __init__(self, layer: TileLayer, orientation: Orientation, tile_pages: TilePages) -> None:
        self.grid, self.store = layer.cells, store_of(layer.cells)
        self.orientation = orientation
        self.store.tiles = orientation.tilemap.tiles
        self.templates = QuadTemplates(tile_pages, orientation.turns_by_60)
        self.look_of_gid = {0: EMPTY}
        self._cell = ScreenBox(0, -orientation.tilemap.tile_height, orientation.tilemap.tile_width, 0)
        self._add_new_gids()
        self.colors = colors_of(layer)
        self._color_edits_seen = self.colors.edits.count if self.colors else 0
        self.recolored: Journal[list[CellBox]] = Journal(_RECOLORINGS_KEPT)  # what `sync_colors` returned

    def sync_colors(self, layer: TileLayer) -> list[CellBox]:
        """Return boxes around the cells whose colours have changed since the last call."""
        old, new = self.colors, colors_of(layer)
        boxes = old.edits.since(self._color_edits_seen) if old and old is new else None
        if boxes is None:  # The colours were made, cleared, or written more often than is remembered.
            boxes = [colors.extent for colors in {old, new} if colors and colors.extent]
        self.colors, self._color_edits_seen = new, new.edits.count if new else 0
        if boxes:
            self.recolored.note(boxes)
        return boxes

    def sync(self) -> None:
        """Make a template for each gid that is new to the layer."""
        if len(self.store.gids_seen) >= len(self.look_of_gid):
            self._add_new_gids()

    def _add_new_gids(self) -> None:
        new = self.store.gids_seen[len(self.look_of_gid) - 1 :]
        shown = [gid for gid in new if gid & GID_MASK]  # Flip bits alone are an empty cell.
        tilemap = self.orientation.tilemap
        cut_together(tilemap.tiles[gid & GID_MASK] for gid in shown)
        looks = self.templates.add([cell_look(tilemap, gid) for gid in shown])
        self.look_of_gid |= dict.fromkeys(new, EMPTY) | dict(zip(shown, looks, strict=True))
        self._gids, self._looks = np.array(sorted(self.look_of_gid.items())).T
        self.has_blanks = bool((self._looks[1:] == EMPTY).any())
        direct = self._gids < _DIRECT
        self._direct = np.full(self._gids[direct][-1] + 1, EMPTY)
        self._direct[self._gids[direct]] = self._looks[direct]
        self._all_direct = bool(direct.all())

        extents = np.vstack([self.templates.extents, self._cell])
        # `reach` is the box, relative to a cell's anchor, that any of the layer's tiles can cover.
        self.reach = ScreenBox(*extents[:, :2].min(axis=0).tolist(), *extents[:, 2:].max(axis=0).tolist())
        self.overlapping = self.reach != self._cell or not self.orientation.rectangular

    def looks_of(self, gids: Gids) -> Indices:
        looks: Indices = self._direct.take(gids, mode="clip")
        if not self._all_direct:
            large = gids >= _DIRECT
            looks[large] = self._looks[np.searchsorted(self._gids, gids[large])]
        return looks

    def extent(self) -> ScreenBox:
        """Return the box that all the layer's tiles can cover."""
        return ScreenBox(*self.areas_of(np.array([self.store.bounds]))[0].tolist())

    def areas_of(self, boxes: Indices) -> NDArray[np.float64]:
        """Return the area that the tiles of each box of cells can cover. A row is left, top, right and bottom."""
        columns, rows = boxes[:, [0, 0, 2, 2]] - (0, 0, 1, 1), boxes[:, [1, 3, 1, 3]] - (0, 1, 0, 1)
        x, y = self.orientation.anchors(columns, rows)
        areas: NDArray[np.float64] = np.stack([x.min(1), y.min(1), x.max(1), y.max(1)], 1).astype(float)
        areas += self.reach
        if not self.orientation.rectangular:  # A staggered line between the corners sticks out.
            side = max(self.orientation.width, self.orientation.height)
            areas[~single_cells(boxes)] += -side, -side, side, side
        return areas


def single_cells(boxes: Indices) -> NDArray[np.bool_]:
    single: NDArray[np.bool_] = (boxes[:, 2:] - boxes[:, :2] == 1).all(axis=1)
    return single
