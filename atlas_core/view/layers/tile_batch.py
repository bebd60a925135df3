"""TileBatch: the quads of a tile layer's cells near the view. Overlapping tiles are in Tiled's paint order."""

from functools import lru_cache
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from atlas_core.batch.quad import PACKED_WHITE, corner_packed_colors, pack_colors
from atlas_core.batch.texture_atlas import drawn_quads, recolor_quads
from atlas_core.tiled.model import GID_MASK, CellBox, Indices, Layer, TileLayer
from atlas_core.tiled.model.stores import DenseStore
from atlas_core.view.geometry.screen_box import ScreenBox
from atlas_core.view.layers.layer_batch import NOWHERE, TemplateBatch
from atlas_core.view.layers.layer_cells import EMPTY, LayerCells, single_cells

_NO_SLOT = -1
_NO_SLOTS: Indices = np.zeros(0, np.int64)
_LARGEST_WINDOW = 1 << 20  # cells; a larger view, such as one in perspective, keeps no table of slots
# A layer within these limits is held whole. The last is in pixels, and keeps float32 good to 1/500 of one.
_MAX_CELLS_HELD, _MAX_TILES_HELD, _LONGEST_HELD = 1 << 16, 1 << 13, 1 << 14
_WIDE_MARGIN_FACTOR = 5


class TileBatch(TemplateBatch):
    def __init__(self, cells: LayerCells) -> None:
        super().__init__(cells.templates)
        self.cells, self._store, self._orientation = cells, cells.store, cells.orientation
        self._edits_seen = self._store.edits.count
        self._measure()
        self.ground_level = 0 if self._orientation.stands_on_bottom else -self._orientation.height / 2
        self._window = CellBox(0, 0, 0, 0)  # the cells near the view
        self._slot_of: Indices | None = None  # each of those cells' slot, by row and column
        self._spare = _NO_SLOTS  # blank slots among those drawn
        self._least_margin_factor = 1

    def sync(self, layer: Layer) -> bool:
        if layer.cells is not self.cells.grid:  # type: ignore[attr-defined]
            return False
        edits = self._store.edits
        if edits.count != self._edits_seen:
            boxes, self._edits_seen = edits.since(self._edits_seen), edits.count
            self.cells.sync()
            if self.cells.reach != self._reach or self.templates.texture is not self.atlas.texture:
                self._measure()
                self.invalidate()
            if boxes is None:
                self.changes.note_everything()
                self.invalidate()
            else:
                self._apply_edits(np.array(boxes))
        # This avoids calling `colors_of`, so that a layer with no colours pays nothing in a frame.
        if self.cells.colors or layer._colors:  # type: ignore[attr-defined]
            assert isinstance(layer, TileLayer)
            if recolored := self.cells.sync_colors(layer):
                self._apply_colors(np.array(recolored))
        return True

    def prepare_widely(self, view: ScreenBox, milliseconds: float) -> None:
        """Hold a small layer whole, so that scrolling writes nothing. Give a larger one a wide margin."""
        if not self._is_small:
            self._least_margin_factor = _WIDE_MARGIN_FACTOR
            self.prepare(view, milliseconds)
        elif self._covered is None:
            self.prepare(self.extent, milliseconds, margin=False)
        else:
            self._animate(milliseconds)

    def _measure(self) -> None:
        """Work out the extent, and whether the layer is small enough to hold whole. An infinite one never is."""
        self._reach, self._is_small = self.cells.reach, False
        if isinstance(store := self._store, DenseStore):
            self.extent = box = self.cells.extent()
            fits = store.capacity <= _MAX_CELLS_HELD and max(box.width, box.height) <= _LONGEST_HELD
            self._is_small = fits and store.count() <= _MAX_TILES_HELD

    def _refill(self, region: ScreenBox, milliseconds: float) -> None:
        orientation, box = self._orientation, region.anchors_reaching(self._reach)
        left, top, right, bottom = self._window = orientation.cells_anchored_in(box)
        columns, rows, gids = self._store.occupied(self._window)
        if self.cells.has_blanks or not orientation.rectangular:
            x, y = orientation.anchors(columns, rows)
            keep = (x > box.left) & (x < box.right) & (y > box.top) & (y < box.bottom)
            keep &= gids & GID_MASK != 0
            columns, rows, gids = columns[keep], rows[keep], gids[keep]
        if self.cells.overlapping:
            order = np.argsort(orientation.paint_keys(columns, rows), kind="stable")
            columns, rows, gids = columns[order], rows[order], gids[order]
        self._slot_of, self._spare = None, _NO_SLOTS
        if (bottom - top) * (right - left) <= _LARGEST_WINDOW:
            self._slot_of = np.full((bottom - top, right - left), _NO_SLOT)
            self._slot_of[rows - top, columns - left] = np.arange(len(gids))
        self._place(self.cells.looks_of(gids), *orientation.anchors(columns, rows), milliseconds)
        self.colored = False
        if self.cells.colors:
            self._color(np.arange(len(gids)), columns, rows)

    def _scroll(self, region: ScreenBox, milliseconds: float) -> bool:
        """Give the slots of cells that have left to those that come in. Tiles that overlap must stay in order."""
        old, before = self._window, self._slot_of
        if before is None or self.cells.overlapping or self.cells.has_blanks:
            return False
        new = self._orientation.cells_anchored_in(region.anchors_reaching(self._reach))
        cell_count = (new.right - new.left) * (new.bottom - new.top)
        shrunk = cell_count <= 0.8 * before.size
        gappy = 4 * len(self._spare) > self.atlas.total_quads
        if shrunk or gappy or cell_count > _LARGEST_WINDOW:  # A refill leaves no blank slots.
            return False
        self._animate(milliseconds)
        gids = self._store.read(new)
        slot_of = np.empty(gids.shape, np.int64)
        slot_of.fill(_NO_SLOT)  # This takes half the time of np.full.
        kept, was = _shared_slices(new, old), _shared_slices(old, new)
        slot_of[kept], gids[kept] = before[was], 0
        before[was] = _NO_SLOT
        fresh = gids.astype(bool).reshape(-1).nonzero()[0]
        slots = self._free_slots(len(fresh), before[before != _NO_SLOT])
        slot_of.reshape(-1)[fresh] = slots[: len(fresh)]
        self._window, self._slot_of = new, slot_of
        width, height = self._orientation.width, self._orientation.height
        anchors = _anchor_grid(*gids.shape, width, height).take(fresh)
        anchors += complex(new.left * width - self.origin[0], new.top * height - self.origin[1])
        self._rewrite(slots, self.cells.looks_of(gids.take(fresh)), anchors)
        if self.cells.colors:
            rows, columns = np.divmod(fresh, gids.shape[1])
            self._color(slots[: len(fresh)], columns + new.left, rows + new.top)
        return True

    def _margin_factor(self) -> float:
        """Widen a sparse layer's margin: a wider one is refilled less often, and there it adds few quads."""
        if self._slot_of is None or self.cells.overlapping:
            return self._least_margin_factor
        cells_to_a_tile = self._slot_of.size / (self.atlas.total_quads or 1)
        return max(min(sqrt(sqrt(cells_to_a_tile)), 2), self._least_margin_factor)

    def _free_slots(self, count: int, freed: Indices) -> Indices:
        """Return all the free slots, `freed` first, adding slots to make at least `count`. Any more stay spare."""
        slots = np.concatenate((freed, self._spare))
        self._spare = slots[count:]
        return np.concatenate((slots, self._add_slots(count - len(slots)))) if count > len(slots) else slots

    def _apply_edits(self, boxes: Indices) -> None:
        """Rewrite the quads of edited cells, or else refill. Each row of `boxes` is the sides of a CellBox."""
        areas = self.cells.areas_of(boxes)
        self.changes.note(areas)
        if self._covered is None:
            return
        near = boxes[self._covered.intersects_each(areas.T)]
        if not len(near):
            return
        if self._slot_of is None or not single_cells(near).all():
            self.invalidate()
        else:
            self._rewrite_cells(self._slot_of, set(zip(*near[:, :2].T.tolist(), strict=True)))

    def _rewrite_cells(self, slot_of: Indices, cells: set[tuple[int, int]]) -> None:
        columns, rows = np.array(list(cells)).T
        looks = np.array([self.cells.look_of_gid[self._store.get(*cell)] for cell in cells])
        places = rows - self._window.top, columns - self._window.left
        slots, filled = slot_of[places], looks != EMPTY
        fresh, emptied = (slots == _NO_SLOT) & filled, (slots != _NO_SLOT) & ~filled
        if self.cells.overlapping and fresh.any():  # The new quad would have to go between others.
            self.invalidate()
            return
        blanked = slots[emptied]
        if not self.cells.overlapping:
            count = int(fresh.sum())
            slots[fresh], blanked = self._free_slots(count, blanked)[:count], blanked[count:]
            slot_of[places] = np.where(filled, slots, _NO_SLOT)
        anchors = self._from_origin(*self._orientation.anchors(columns[filled], rows[filled]))
        self._rewrite(np.concatenate((slots[filled], blanked)), looks[filled], anchors)
        if self.cells.colors:
            self._color(slots[filled], columns[filled], rows[filled])

    def _apply_colors(self, boxes: Indices) -> None:
        """Recolour the quads of these boxes of cells, or else refill. Each row is the sides of a CellBox."""
        self.changes.note(self.cells.areas_of(boxes))
        if self._covered is None or self._slot_of is None:
            self.invalidate()
            return
        around = CellBox(*boxes[:, :2].min(axis=0).tolist(), *boxes[:, 2:].max(axis=0).tolist())
        slot_of = self._slot_of[_shared_slices(self._window, around)]
        held = np.flatnonzero(slot_of != _NO_SLOT)
        if len(held):
            rows, columns = np.divmod(held, slot_of.shape[1])
            left, top = map(max, self._window[:2], around[:2])
            self._color(slot_of.take(held), columns + left, rows + top)

    def _color(self, slots: Indices, columns: Indices, rows: Indices) -> None:
        """Give these slots the colours of these cells."""
        store = self.cells.colors
        colors = pack_colors(store.at(columns, rows)) if store else np.full(len(slots), PACKED_WHITE)
        recolor_quads(self.atlas, slots, colors)
        # While all that it holds is white, the batch is drawn as fast as one of a layer with no colours.
        is_colored = corner_packed_colors(drawn_quads(self.atlas))[:, 0] != PACKED_WHITE
        self.colored = bool((is_colored & (self._anchors != NOWHERE)).any())


@lru_cache(16)
def _anchor_grid(rows: int, columns: int, width: int, height: int) -> NDArray[np.complex64]:
    """Return the anchors of a window of rectangular cells, relative to its top left."""
    return (np.arange(columns) * width + np.arange(1, rows + 1)[:, None] * height * 1j).astype(np.complex64)


def _shared_slices(window: CellBox, other: CellBox) -> tuple[slice, slice]:
    """Return the rows and columns of a window that are also in the other."""
    left, top, _, _ = window
    rows = slice(max(other.top - top, 0), max(other.bottom - top, 0))
    columns = slice(max(other.left - left, 0), max(other.right - left, 0))
    return rows, columns
