"""ObjectBatch: an object layer's quads, which are its tile objects near the view."""

from operator import attrgetter

import numpy as np
from numpy.typing import NDArray

from atlas_core.tiled.model import Indices, Layer, MapObject, ObjectLayer
from atlas_core.tiled.model.layers import journal_of
from atlas_core.tiled.model.objects import adopt_object, watch_object
from atlas_core.view.geometry.orientations.base import Orientation
from atlas_core.view.geometry.screen_box import EMPTY_BOX, ScreenBox
from atlas_core.view.geometry.tile_placement import TileLook
from atlas_core.view.layers.layer_batch import TemplateBatch
from atlas_core.view.layers.quad_templates import QuadTemplates
from atlas_core.view.layers.tile_pages import TilePages

_HIDDEN = -1  # the look of an object that is not drawn
_SPARE_LOOKS = 256
_appearance = attrgetter("tile", "gid", "width", "height", "alignment", "rotation", "opacity")
# These name the rows of `_table`, which has a column for each object.
_X, _Y, _SORT_BY, _LOOK, _BOX = 0, 1, 2, 3, slice(4, 8)
_NOWHERE = np.array([[np.inf], [np.inf], [-np.inf], [-np.inf]])  # a box that meets no other


class ObjectBatch(TemplateBatch):
    def __init__(self, layer: ObjectLayer, orientation: Orientation, tile_pages: TilePages) -> None:
        super().__init__(QuadTemplates(tile_pages, orientation.turns_by_60))
        self._orientation, self._draw_order = orientation, layer.draw_order
        self._journal = journal_of(layer)
        self._changes_seen = self._journal.count
        self._objects: list[MapObject] = []  # the layer's objects, as last seen
        self._column_of: dict[int, int] = {}  # keyed by id()
        self._table = np.zeros((8, 0))
        self._look_numbers: dict[tuple[object, ...], int] = {}
        self._shown: Indices = np.zeros(0, np.int64)  # the column of each slot
        self.extent = EMPTY_BOX
        self._sync_list(layer.objects)

    @property
    def pixel_aligned(self) -> bool:
        places = self._table[: _Y + 1, self._table[_LOOK] != _HIDDEN]
        return super().pixel_aligned and not (places * 2 % 1).any()

    def sync(self, layer: Layer) -> bool:
        assert isinstance(layer, ObjectLayer)
        if self._journal.count != self._changes_seen:
            changed, self._changes_seen = self._journal.since(self._changes_seen), self._journal.count
            if changed is None or len(self._column_of) < len(self._objects):  # or an object is listed twice
                self._sync_objects(np.arange(len(self._objects)))
            else:
                columns = [self._column_of[key] for key in set(changed) if key in self._column_of]
                self._sync_objects(np.array(columns, np.int64))
        # Comparing the lists is far quicker than reading the objects, and misses no way of changing a list.
        if layer.objects != self._objects:
            self._sync_list(layer.objects)
        # An object that keeps turning leaves a template behind at each step.
        crowded = len(self._look_numbers) > 2 * len(self._objects) + _SPARE_LOOKS
        return layer.draw_order == self._draw_order and not crowded

    def _read(self, items: list[MapObject]) -> NDArray[np.float64]:
        """Return these objects' columns of the table."""
        numbers = self._look_numbers
        keys = [_appearance(item) if item.visible and item.tile else None for item in items]
        if new := [key for key in dict.fromkeys(keys) if key and key not in numbers]:
            looks = [TileLook(tile, gid, (width, height), *rest) for tile, gid, width, height, *rest in new]
            numbers |= zip(new, self.templates.add(looks), strict=True)
            if self.templates.texture is not self.atlas.texture:
                self.invalidate()
            self.colored |= any(look.opacity != 1 for look in looks)
        table = np.empty((8, len(items)))
        x, table[_SORT_BY] = np.array([item.x for item in items], float), [item.y for item in items]
        table[_X], table[_Y] = self._orientation.pixel_to_screen(x, table[_SORT_BY])
        table[_LOOK] = [numbers[key] if key else _HIDDEN for key in keys]
        table[_BOX] = _NOWHERE
        drawn = np.flatnonzero(table[_LOOK] != _HIDDEN)
        extents = self.templates.extents[table[_LOOK, drawn].astype(np.int64)]
        table[_BOX, drawn] = extents.T + table[[_X, _Y, _X, _Y]][:, drawn]
        if len(drawn):
            self._widen_extent(table[_BOX])
        return table

    def _widen_extent(self, boxes: NDArray[np.float64]) -> None:
        """Grow the extent in large steps, and never shrink it, so that objects can move without changing it."""
        box = ScreenBox(*boxes[:2].min(axis=1).tolist(), *boxes[2:].max(axis=1).tolist())
        if not self.extent.covers(box, np.inf):
            whole = self.extent.union(box)
            self.extent = whole.grown(max(whole.width, whole.height) / 8)

    def _sync_objects(self, columns: Indices) -> None:
        before = self._table[:, columns]
        after = self._read([self._objects[column] for column in columns.tolist()])
        differs = (before != after).any(axis=0)
        self._table[:, columns] = after
        if not self._note_areas(np.hstack([before[:, differs], after[:, differs]])) or self._covered is None:
            return
        same_order = (before[_SORT_BY] == after[_SORT_BY]).all()
        is_near = self._covered.intersects_each
        same_places = same_order and np.array_equal(is_near(before[_BOX]), is_near(after[_BOX]))
        if not same_places and not np.array_equal(self._near(self._covered), self._shown):
            self.invalidate()
            return
        is_changed = np.zeros(len(self._objects), bool)
        is_changed[columns[differs]] = True
        slots = np.flatnonzero(is_changed[self._shown])
        x, y, _, looks = self._table[: _LOOK + 1, self._shown[slots]]
        self._rewrite(slots, looks.astype(np.int64), self._from_origin(x, y))

    def _sync_list(self, objects: list[MapObject]) -> None:
        """Follow objects that have come, gone or changed places in the list. Only the new ones are read."""
        ids, old = list(map(id, objects)), self._table
        old_columns = np.array([self._column_of.get(key, -1) for key in ids], np.int64)
        kept = old_columns[old_columns >= 0]
        added = [objects[index] for index in np.flatnonzero(old_columns < 0).tolist()]
        for item in added:
            adopt_object(item, self._orientation.tilemap.tiles)
            watch_object(item, self._journal)
        self._table = np.empty((8, len(objects)))
        self._table[:, old_columns >= 0] = old[:, kept]
        self._table[:, old_columns < 0] = arrivals = self._read(added)
        self._objects, self._column_of = objects[:], dict(zip(ids, range(len(ids)), strict=True))
        if (np.diff(kept) <= 0).any():
            self.changes.note_everything()
        else:
            self._note_areas(np.hstack([np.delete(old, kept, axis=1), arrivals]))
        self.invalidate()

    def _note_areas(self, table: NDArray[np.float64]) -> bool:
        """Record these objects' areas as changed, and return whether any is near the view."""
        boxes = table[_BOX, table[_LOOK] != _HIDDEN]
        self.changes.note(boxes.T)
        return self._covered is not None and bool(self._covered.intersects_each(boxes).any())

    def _near(self, region: ScreenBox) -> Indices:
        """Return the columns of the objects that meet the region, in paint order."""
        near = np.flatnonzero(region.intersects_each(self._table[_BOX]))
        if self._draw_order == "topdown":
            return near[np.argsort(self._table[_SORT_BY, near], kind="stable")]
        return near

    def _refill(self, region: ScreenBox, milliseconds: float) -> None:
        self._shown = self._near(region)
        x, y, _, looks = self._table[: _LOOK + 1, self._shown]
        self._place(looks.astype(np.int64), x, y, milliseconds)
