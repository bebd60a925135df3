"""A tile layer's quads: its non-empty cells near the view, in Tiled's paint order."""

import numpy as np
from numpy.typing import NDArray

from atlas_core.tiled.model import GID_MASK, Gids, Indices, Layer, TileLayer, store_of
from atlas_core.view.layer_batch import NOWHERE, TemplateBatch
from atlas_core.view.orientations.base import Orientation
from atlas_core.view.quad_templates import cell_look
from atlas_core.view.screen_box import ScreenBox
from atlas_core.view.tile_art import TileArt

_DIRECT = 1 << 16  # unflipped gids below this are looked up in a table, the rest by searching
_EMPTY = -1  # the look of a cell with no tile


class TileBatch(TemplateBatch):
    def __init__(self, layer: TileLayer, orientation: Orientation, art: TileArt) -> None:
        super().__init__(art, orientation.turns_by_60)
        self._grid, self._store, self._orientation = layer.cells, store_of(layer.cells), orientation
        self._store.tiles = orientation.tilemap.tiles
        self._edits_seen = self._store.edits.count
        self._look_of_gid = {0: _EMPTY}
        self._keys: Indices = np.zeros(0, np.int64)  # the paint key of each slot
        self.reach = self._cell = ScreenBox(
            0, -orientation.tilemap.tile_height, orientation.tilemap.tile_width, 0
        )
        self.ground_level = 0 if orientation.stands_on_bottom else -orientation.height / 2
        self._learn()

    def follow(self, layer: Layer) -> bool:
        if layer.cells is not self._grid:  # type: ignore[attr-defined]
            return False
        edits = self._store.edits
        if edits.count != self._edits_seen:
            boxes, self._edits_seen = edits.since(self._edits_seen), edits.count
            if len(self._store.gids_seen) >= len(self._look_of_gid):
                self._learn()
            if boxes is None:
                self.changes.note_everything()
                self.forget()
            else:
                self._take_edits(np.array(boxes))
        return True

    def _learn(self) -> None:
        """Make a template for each gid that is new to the layer."""
        new = self._store.gids_seen[len(self._look_of_gid) - 1 :]
        shown = [gid for gid in new if gid & GID_MASK]  # flip bits alone are an empty cell
        looks = self._add_looks([cell_look(self._orientation.tilemap, gid) for gid in shown])
        self._look_of_gid |= dict.fromkeys(new, _EMPTY) | dict(zip(shown, looks, strict=True))
        self._gids, self._looks = np.array(sorted(self._look_of_gid.items())).T
        self._has_blanks = bool((self._looks[1:] == _EMPTY).any())
        direct = self._gids < _DIRECT
        self._direct = np.full(self._gids[direct][-1] + 1, _EMPTY)
        self._direct[self._gids[direct]] = self._looks[direct]

        extents = np.vstack([self.templates.extents, self._cell])
        reach = ScreenBox(*extents[:, :2].min(axis=0).tolist(), *extents[:, 2:].max(axis=0).tolist())
        if reach != self.reach:
            self.forget()
        self.reach = reach
        self._overlapping = reach != self._cell or not self._orientation.rectangular

    def _looks_of(self, gids: Gids) -> Indices:
        looks: Indices = self._direct.take(gids, mode="clip")
        if self._gids[-1] >= _DIRECT:
            large = np.flatnonzero(gids >= _DIRECT)
            looks[large] = self._looks[np.searchsorted(self._gids, gids[large])]
        return looks

    def _refill(self, region: ScreenBox, milliseconds: float) -> None:
        orientation, box = self._orientation, region.less(self.reach)
        columns, rows, gids = self._store.occupied(orientation.cells_anchored_in(box))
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

    def _take_edits(self, boxes: Indices) -> None:
        """Each row is the sides of a CellBox."""
        single = (boxes[:, 2:] - boxes[:, :2] == 1).all(axis=1)
        areas = self._areas_of(boxes, single)
        self.changes.note(areas)
        if self._held is None:
            return
        near = self._held.meets_each(areas.T)
        if not single[near].all():
            self.forget()
        elif near.any():
            self._rewrite_cells(set(zip(*boxes[near, :2].T.tolist(), strict=True)))

    def _areas_of(self, boxes: Indices, single: NDArray[np.bool_]) -> NDArray[np.float64]:
        """Left, top, right and bottom of all that the tiles of each box can cover."""
        corner_columns, corner_rows = (
            boxes[:, [0, 0, 2, 2]] - (0, 0, 1, 1),
            boxes[:, [1, 3, 1, 3]] - (0, 1, 0, 1),
        )
        x, y = self._orientation.anchors(corner_columns, corner_rows)
        areas: NDArray[np.float64] = np.stack([x.min(1), y.min(1), x.max(1), y.max(1)], 1) + np.array(
            self.reach
        )
        if not self._orientation.rectangular:  # a staggered line between the corners sticks out
            areas[~single] += np.array((-1, -1, 1, 1)) * max(
                self._orientation.width, self._orientation.height
            )
        return areas

    def _rewrite_cells(self, cells: set[tuple[int, int]]) -> None:
        columns, rows = np.array(list(cells)).T
        looks = np.array([self._look_of_gid[self._store.get(*cell)] for cell in cells])
        keys, (x, y) = self._orientation.paint_keys(columns, rows), self._orientation.anchors(columns, rows)
        slots = self._slots_of(keys)
        if (fresh := (slots < 0) & (looks != _EMPTY)).any():
            if self._overlapping:  # it would have to go between others
                self.forget()
                return
            slots[fresh] = self._add_slots(int(fresh.sum()))
            self._keys = np.concatenate([self._keys, keys[fresh]])
        anchors = np.where(looks == _EMPTY, NOWHERE, x - self.origin[0] + 1j * (y - self.origin[1]))
        held = slots >= 0
        self._rewrite(slots[held], looks[held].clip(0), anchors[held])

    def _slots_of(self, keys: Indices) -> Indices:
        """-1 for a cell that has none."""
        if not len(self._keys):
            return np.full(len(keys), -1)
        order = np.argsort(self._keys, kind="stable")  # quick, as they are in a few sorted runs
        slots = order.take(np.searchsorted(self._keys, keys, sorter=order), mode="clip")
        return np.where(self._keys[slots] == keys, slots, -1)
