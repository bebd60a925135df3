"""The map and the renderer behind `load_tilemap(path)`. Loads of an unchanged small map share them.

A program never sees either: the `model` that it can ask for is read separately. A layer takes a copy of its own
before a cell changes, so a restart has nothing to parse, pack or upload.
"""

import time
from pathlib import Path

from atlas_core.dropin.as_arcade.renderer import renderer_for
from atlas_core.dropin.reading import read_for_layout
from atlas_core.files import file_stamp, note_inputs
from atlas_core.files.confinement import may_read
from atlas_core.files.load_cache import cache_get, cache_put
from atlas_core.files.stamps import was_settled
from atlas_core.tiled.model import ImageLayer, TileLayer, store_of
from atlas_core.view.layers.tile_pages import frames_of, tiles_in_use

_MAX_CELLS = 1 << 20  # A larger map is not shared, so that it is freed as soon as it is dropped.
# These are rough figures for the memory of each, with its quads.
_CELL_BYTES, _OBJECT_BYTES, _LAYER_BYTES = 4, 2000, 1 << 19


class SharedMap:
    def __init__(self, path: Path, as_arcade: bool) -> None:
        self.loaded = read_for_layout(path, as_arcade)
        self.tilemap = self.loaded.tilemap
        self.renderer = renderer_for(self.tilemap, self.loaded.as_arcade)
        self.is_shared = False
        self._stamps = list(map(file_stamp, filter(may_read, self.tilemap.files)))

    @classmethod
    def current(cls, path: Path, as_arcade: bool) -> "SharedMap":
        """Return the map at a full path, loading it only if one of its files has changed."""
        key = "arcade map", str(path), as_arcade
        shared: SharedMap | None = cache_get(key)
        if shared is not None and shared._is_unchanged():
            note_inputs(shared.tilemap.files)
            return shared
        started = time.time_ns()
        shared = cls(path, as_arcade)
        # A file that was saved during the load may not be the one that was read.
        is_settled = all(was_settled(stamp, started) for stamp in shared._stamps if stamp)
        if is_settled and shared._is_readable() and shared._cell_count() <= _MAX_CELLS:
            shared.is_shared = True
            cache_put(key, shared, shared._memory())
        return shared

    def _is_readable(self) -> bool:
        return all(map(may_read, self.tilemap.files))

    def _is_unchanged(self) -> bool:
        return self._is_readable() and list(map(file_stamp, self.tilemap.files)) == self._stamps

    def _cell_count(self) -> int:
        layers = (layer for layer in self.tilemap.layers if isinstance(layer, TileLayer))
        return sum(store_of(layer.cells).capacity for layer in layers)

    def _memory(self) -> int:
        model = self.tilemap
        frames = [frame for tile in tiles_in_use(model) for frame in frames_of(tile)]
        frames += [layer.frame for layer in model.layers if isinstance(layer, ImageLayer) and layer.frame]
        pages = 2 * sum(page.memory for page in {frame.texture for frame in frames})
        files = sum(size for _, _, size, _ in filter(None, self._stamps))
        parts = _OBJECT_BYTES * sum(1 for _ in model.objects) + _LAYER_BYTES * len(model.layers)
        return pages + files + parts + _CELL_BYTES * self._cell_count()
