"""LayerBatches: a batch for each layer of a map, kept in step with the map."""

from collections.abc import Callable
from math import floor, log2
from typing import TypeVar

from atlas_core.tiled.model import ImageLayer, Layer, ObjectLayer, TileLayer
from atlas_core.view.far.lattice import FAR_ZOOM
from atlas_core.view.far.levels import FarLevels
from atlas_core.view.geometry.orientations.base import Orientation
from atlas_core.view.geometry.screen_box import ScreenBox
from atlas_core.view.layers.image_batch import ImageBatch
from atlas_core.view.layers.layer_batch import LayerBatch
from atlas_core.view.layers.layer_cells import LayerCells
from atlas_core.view.layers.object_batch import ObjectBatch
from atlas_core.view.layers.tile_batch import TileBatch
from atlas_core.view.layers.tile_pages import SHARP, Smoothing, TilePages

T = TypeVar("T")
_AVERAGED = Smoothing("linear", mipmaps=True)


class LayerBatches:
    def __init__(self, orientation: Orientation, smoothing: Smoothing) -> None:
        self._orientation, self._smoothing = orientation, smoothing
        self.tile_pages = TilePages(orientation.tilemap, smoothing)
        self._batches: dict[Layer, LayerBatch] = {}
        self._far: dict[Layer, FarLevels] = {}
        self._averaged: LayerBatches | None = None  # These draw objects from far away.
        self._far_images: dict[Layer, dict[int, ImageBatch]] = {}  # The inner key is the shrink factor.

    def with_current_pages(self, gather: Callable[[], T]) -> T:
        """Call a function that gets the batches of one draw, and call it again if their pages have changed.

        A program may have changed the pages. The function may too: a tile that is cut for it can enlarge its page.
        """
        gathered = gather()
        return gather() if self._sync_pages() else gathered

    def _sync_pages(self) -> bool:
        """Drop what changed pages have put out of date, and return whether any page had changed."""
        averaged_changed = self._averaged is not None and self._averaged._sync_pages()
        if not self.tile_pages.sources.take_change():
            return averaged_changed
        if self.tile_pages.smoothing == SHARP and not self.tile_pages.sources.reshaped:
            for batch in self._batches.values():  # The quads are still right.
                batch.changes.note_everything()
            self._drop_far([*self._far, *self._far_images])
        else:
            self.discard()
            self.tile_pages = TilePages(self._orientation.tilemap, self._smoothing)
        return True

    def batch_for(self, layer: Layer) -> LayerBatch:
        """Return the layer's batch, brought up to date."""
        batch = self._batches.get(layer)
        if batch is None or not batch.sync(layer):
            self._drop([layer, *self._batches.keys() - self._orientation.tilemap.layers])
            batch = self._batches[layer] = self._new_batch(layer)
        return batch

    def batch_at_zoom(self, zoom: float, layer: Layer, view: ScreenBox, milliseconds: float) -> LayerBatch:
        """Return the batch for a zoom. From far away a tile layer is a picture, and other layers have mipmaps."""
        if zoom >= FAR_ZOOM:
            return self.batch_for(layer)
        if isinstance(layer, ImageLayer):
            return self._far_image(layer, 2 ** floor(log2(FAR_ZOOM / zoom)))
        if not isinstance(layer, TileLayer):
            self._averaged = self._averaged or LayerBatches(self._orientation, _AVERAGED)
            return self._averaged.batch_for(layer)
        batch = self.batch_for(layer)
        assert isinstance(batch, TileBatch)
        levels = self._far.get(layer) or self._far.setdefault(layer, FarLevels(batch.cells))
        return levels.batch(layer, view, zoom, milliseconds) or batch

    def discard(self) -> None:
        self._drop([*self._batches, *self._far_images])
        if self._averaged is not None:
            self._averaged.discard()

    def release(self) -> None:
        for batch in self._batches.values():
            batch.release()
        if self._averaged is not None:
            self._averaged.release()
        self._drop_far([*self._far, *self._far_images])

    def _far_image(self, layer: ImageLayer, shrink: int) -> ImageBatch:
        batches = self._far_images.setdefault(layer, {})
        if shrink not in batches or not batches[shrink].sync(layer):
            self._drop(list(self._far_images.keys() - self._orientation.tilemap.layers))
            batches[shrink] = ImageBatch(layer, _AVERAGED, shrink)
        return batches[shrink]

    def _drop(self, layers: list[Layer]) -> None:
        for layer in layers:
            if batch := self._batches.pop(layer, None):
                batch.atlas.release()
        self._drop_far(layers)

    def _drop_far(self, layers: list[Layer]) -> None:
        for layer in layers:
            if levels := self._far.pop(layer, None):
                levels.release()
            for image in self._far_images.pop(layer, {}).values():
                image.release()

    def _new_batch(self, layer: Layer) -> LayerBatch:
        if isinstance(layer, TileLayer):
            return TileBatch(LayerCells(layer, self._orientation, self.tile_pages))
        if isinstance(layer, ObjectLayer):
            return ObjectBatch(layer, self._orientation, self.tile_pages)
        if isinstance(layer, ImageLayer):
            return ImageBatch(layer, self._smoothing)
        raise TypeError(f"{layer!r} is a group, which draws nothing itself")
