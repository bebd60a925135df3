"""A tile layer's quads: its non-empty cells near the view, in Tiled's paint order."""

import numpy as np

from atlas_core.batch.quad import QUAD
from atlas_core.textures.page_stack import PageStack
from atlas_core.tiled.grid import Gids, Indices
from atlas_core.tiled.model import GID_MASK, TileLayer
from atlas_core.view.layer_batch import NOWHERE, TemplateBatch
from atlas_core.view.orientations.base import Orientation
from atlas_core.view.quad_templates import Look, QuadTemplates
from atlas_core.view.screen_box import ScreenBox

_DIRECT = 1 << 16  # unflipped gids below this are looked up in a table, the rest by searching


class TileBatch(TemplateBatch):
    def __init__(self, layer: TileLayer, orientation: Orientation, stack: PageStack) -> None:
        super().__init__()
        self._cells, self._orientation, self._stack = layer.cells, orientation, stack
        self._keys: Indices = np.zeros(0, np.int64)  # the paint key of each slot
        self._learn(layer.cells.distinct())

    def _learn(self, gids: Gids) -> None:
        """Make a template for each of these gids, which are ascending."""
        tilemap = self._orientation.tilemap
        grid_size = tilemap.tile_width, tilemap.tile_height
        self._gids = gids[gids & GID_MASK != 0]  # flip bits alone are an empty cell
        self._has_blanks = len(self._gids) != len(gids)
        looks = []
        for gid in self._gids.tolist():
            tile = tilemap.tiles[gid & GID_MASK]
            looks.append(
                Look(tile, gid, grid_size if tile.tileset.render_size == "grid" else tile.frame.source_size)
            )
        self.templates = QuadTemplates(looks, self._stack, self._orientation.turns_by_60)
        self._direct = np.searchsorted(self._gids, np.arange(min(int(gids.max(initial=0)) + 1, _DIRECT)))
        cell = ScreenBox(0, -grid_size[1], grid_size[0], 0)
        extents = np.vstack([self.templates.extents, cell])
        self.reach = ScreenBox(*extents[:, :2].min(axis=0).tolist(), *extents[:, 2:].max(axis=0).tolist())
        self._overlapping = self.reach != cell or not self._orientation.rectangular
        self.forget()

    def _looks_of(self, gids: Gids) -> Indices:
        looks = self._direct.take(gids, mode="clip")
        if len(self._gids) and self._gids[-1] >= _DIRECT:
            large = np.flatnonzero(gids >= _DIRECT)
            looks[large] = np.searchsorted(self._gids, gids[large])
        return looks

    def _anchor_box(self, region: ScreenBox) -> ScreenBox:
        """Where the anchor of a tile that meets `region` can be."""
        left, top, right, bottom = self.reach
        return ScreenBox(region.left - right, region.top - bottom, region.right - left, region.bottom - top)

    def _refill(self, region: ScreenBox, milliseconds: float) -> None:
        orientation, box = self._orientation, self._anchor_box(region)
        columns, rows, gids = self._cells.occupied(orientation.cells_anchored_in(box))
        if self._has_blanks or not orientation.rectangular:
            x, y = orientation.anchors(columns, rows)
            keep = (
                (x > box.left) & (x < box.right) & (y > box.top) & (y < box.bottom) & (gids & GID_MASK != 0)
            )
            columns, rows, gids = columns[keep], rows[keep], gids[keep]
        self._keys = orientation.paint_keys(columns, rows)
        if self._overlapping:
            order = np.argsort(self._keys, kind="stable")
            columns, rows, gids, self._keys = columns[order], rows[order], gids[order], self._keys[order]
        self._place(self._looks_of(gids), *orientation.anchors(columns, rows), milliseconds)

    def set_cell(self, column: int, row: int, gid: int) -> ScreenBox:
        """Change a cell and its quad. Returns the area that looks different."""
        self._cells[column, row] = gid
        look = int(np.searchsorted(self._gids, gid))
        if gid and (look == len(self._gids) or self._gids[look] != gid):
            self._learn_one(look, gid)
        cell = np.array([column]), np.array([row])
        x, y = (float(value[0]) for value in self._orientation.anchors(*cell))
        area = self.reach.moved(x, y)
        if self._held is not None and self._held.meets(area):
            key = int(self._orientation.paint_keys(*cell)[0])
            self._write(key, look if gid else None, complex(x - self.origin[0], y - self.origin[1]))
        return area

    def _learn_one(self, look: int, gid: int) -> None:
        held, reach, templates, has_blanks = self._held, self.reach, self.templates, self._has_blanks
        self._learn(np.insert(self._gids, look, gid))
        self._has_blanks = has_blanks
        # The quads in the atlas stay right unless the new tile reaches further or needs another page.
        fits_in = self.reach == reach and self.templates.texture is templates.texture
        if fits_in and not templates.animated:
            self._held = held
            self._look_of = self._look_of + (self._look_of >= look)
            self._row_of = self.templates.current[self._look_of]

    def _write(self, key: int, look: int | None, anchor: complex) -> None:
        found = np.flatnonzero(self._keys == key)
        if look is None:
            if len(found):
                self._anchors[found] = NOWHERE
                self.atlas.update_quad(np.zeros(1, QUAD), int(found[0]))
            return
        if not len(found):
            slot = int(np.searchsorted(self._keys, key)) if self._overlapping else len(self._keys)
            found = np.array([slot])
            self._keys = np.insert(self._keys, slot, key)
            self._look_of, self._row_of = np.insert(self._look_of, slot, 0), np.insert(self._row_of, slot, 0)
            self._anchors = np.insert(self._anchors, slot, 0)
            self._reserve(len(self._keys))
            self.atlas.insert_quad(np.zeros(1, QUAD), slot)
        self._look_of[found], self._row_of[found], self._anchors[found] = (
            look,
            self.templates.current[look],
            anchor,
        )
        self.atlas.update_quad(self._quads(found), int(found[0]))
