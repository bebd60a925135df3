"""A batch for each layer of a map, kept in step with the map."""

from atlas_core.tiled.model import ImageLayer, Layer, ObjectLayer, TileLayer
from atlas_core.view.cell_looks import CellLooks
from atlas_core.view.image_batch import ImageBatch
from atlas_core.view.layer_batch import LayerBatch
from atlas_core.view.object_batch import ObjectBatch
from atlas_core.view.orientations.base import Orientation
from atlas_core.view.tile_art import SHARP, Smoothing, TileArt
from atlas_core.view.tile_batch import TileBatch


class LayerBatches:
    def __init__(self, orientation: Orientation, smoothing: Smoothing) -> None:
        self._orientation, self._smoothing = orientation, smoothing
        self.art = TileArt(orientation.tilemap.tiles.values(), smoothing)
        self._batches: dict[Layer, LayerBatch] = {}

    def follow_pages(self) -> None:
        """Once a draw, before `of`."""
        if not self.art.sources.take_change():
            return
        if self.art.smoothing == SHARP and not self.art.sources.reshaped:
            for batch in self._batches.values():  # the quads are still right
                batch.changes.note_everything()
        else:
            self.discard()
            self.art = TileArt(self._orientation.tilemap.tiles.values(), self._smoothing)

    def of(self, layer: Layer) -> LayerBatch:
        """Up to date with the layer."""
        batch = self._batches.get(layer)
        if batch is None or not batch.follow(layer):
            self._drop([layer, *self._batches.keys() - self._orientation.tilemap.layers])
            batch = self._batches[layer] = self._new(layer)
        return batch

    def discard(self) -> None:
        self._drop(list(self._batches))

    def release(self) -> None:
        for batch in self._batches.values():
            batch.release()

    def _drop(self, layers: list[Layer]) -> None:
        for layer in layers:
            if batch := self._batches.pop(layer, None):
                batch.atlas.release()

    def _new(self, layer: Layer) -> LayerBatch:
        if isinstance(layer, TileLayer):
            return TileBatch(CellLooks(layer, self._orientation, self.art))
        if isinstance(layer, ObjectLayer):
            return ObjectBatch(layer, self._orientation, self.art)
        if isinstance(layer, ImageLayer):
            return ImageBatch(layer, self._smoothing)
        raise TypeError(f"{layer!r} is a group, which draws nothing itself")
