"""The cells of all a map's layers. zlib and zstd release the GIL, so large layers unpack side by side."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from functools import partial
from xml.etree.ElementTree import Element

from atlas_core import limits
from atlas_core.errors import AssetError
from atlas_core.threads import Background
from atlas_core.tiled.cell_data import cells_needed, read_grid
from atlas_core.tiled.model import CellStore
from atlas_core.tiled.sources import Sources

Grids = dict[Element, Callable[[], CellStore]]  # for each tile layer, a call that gives its cells

_WORTH_A_THREAD = 1 << 17  # cells of a layer
# Of a map. Threads hold their layers' compressed data all at once, which past this is tens of megabytes.
_MOST_CELLS_FOR_THREADS = 1 << 24


@contextmanager
def reading_grids(sources: Sources) -> Iterator[Grids]:
    """A layer's CellError is raised by its own call, so faults come in the order of the file."""
    root = sources.root
    size = int(root.get("width", 0)), int(root.get("height", 0))
    infinite = root.get("infinite") == "1"
    cells = {layer: cells_needed(layer, size, infinite) for layer in root.iter("layer")}
    if (total := sum(cells.values())) > limits.MAP_CELLS:
        raise AssetError(sources.path, f"{total:,} cells is over the limit of {limits.MAP_CELLS:,}")
    side_by_side = total <= _MOST_CELLS_FOR_THREADS and not infinite
    with Background() as background:
        grids: Grids = {}
        for layer, count in cells.items():
            # Reading a layer takes its text away, and a cached document must keep that.
            grids[layer] = partial(read_grid, deepcopy(layer) if sources.is_cached else layer, size, infinite)
            if side_by_side and count >= _WORTH_A_THREAD and _is_one_base64_run(layer):
                grids[layer] = background.start(grids[layer])
        yield grids


def _is_one_base64_run(layer: Element) -> bool:
    """Chunks and CSV hold the GIL, and reading CSV changes the whole process's warning filters."""
    data = layer.find("data")
    return data is not None and data.get("encoding") == "base64" and len(data) == 0
