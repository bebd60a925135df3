"""Decoding the cells of all a map's layers. zlib and zstd release the GIL, so large layers are done in parallel."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from functools import partial
from xml.etree.ElementTree import Element

from atlas_core import limits
from atlas_core.errors import AssetError
from atlas_core.threads import BackgroundPool
from atlas_core.tiled.cell_data import cells_needed, read_grid
from atlas_core.tiled.model import CellStore
from atlas_core.tiled.sources import MapSources

Grids = dict[Element, Callable[[], CellStore]]  # for each tile layer, a call that gives its cells

_MIN_THREADED_LAYER = 1 << 17  # cells
# Threads hold their layers' compressed data all at once, which past this many cells is tens of megabytes.
_MAX_THREADED_MAP = 1 << 24


@contextmanager
def reading_grids(sources: MapSources) -> Iterator[Grids]:
    """Start decoding the layers. Each one's call raises its own CellError, so faults come in the file's order."""
    root = sources.root
    size = int(root.get("width", 0)), int(root.get("height", 0))
    infinite = root.get("infinite") == "1"
    cells = {layer: cells_needed(layer, size, infinite) for layer in root.iter("layer")}
    if (total := sum(cells.values())) > limits.MAP_CELLS:
        raise AssetError(sources.path, f"{total:,} cells is over the limit of {limits.MAP_CELLS:,}")
    use_threads = total <= _MAX_THREADED_MAP and not infinite
    with BackgroundPool() as background:
        grids: Grids = {}
        for layer, count in cells.items():
            # Reading a layer takes its text away, and a cached document must keep that.
            grids[layer] = partial(read_grid, deepcopy(layer) if sources.is_cached else layer, size, infinite)
            if use_threads and count >= _MIN_THREADED_LAYER and _suits_a_thread(layer):
                grids[layer] = background.start(grids[layer])
        yield grids


def _suits_a_thread(layer: Element) -> bool:
    """Return whether it is unchunked base64. Chunks and CSV hold the GIL, and CSV changes the warning filters."""
    data = layer.find("data")
    return data is not None and data.get("encoding") == "base64" and len(data) == 0
