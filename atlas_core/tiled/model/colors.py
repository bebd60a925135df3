"""The colours by which a layer's cells are multiplied."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from atlas_core.tiled.model.stores import CellBox, CellStore, ChunkedStore, DenseStore, Indices

Colors = NDArray[np.uint8]  # The last axis is red, green, blue and alpha, which is not premultiplied.
_ALL_BITS = 0xFFFFFFFF


def as_colors(rgba: ArrayLike) -> Colors:
    """Return a program's colours as rows × columns × 4 bytes. Raises ValueError or TypeError."""
    colors = np.asarray(rgba)
    if colors.ndim != 3 or colors.shape[2] != 4:
        raise ValueError(f"expected colours with the shape (rows, columns, 4), not {colors.shape}")
    if colors.dtype.kind not in "iu":
        raise TypeError(f"colours are whole numbers from 0 to 255, not {colors.dtype}")
    if colors.dtype != np.uint8 and colors.size and not 0 <= colors.min() <= colors.max() <= 255:
        raise ValueError(f"colours run from 0 to 255, not from {colors.min()} to {colors.max()}")
    return np.ascontiguousarray(colors, np.uint8)


class ColorStore:
    """Each colour is kept as four inverted bytes in a store of cells, so that white is an empty cell."""

    def __init__(self, cells: CellStore) -> None:
        self._store: CellStore
        if isinstance(cells, DenseStore):
            self._store = DenseStore(cells.bounds, bits=_ALL_BITS)
        else:
            self._store = ChunkedStore(bits=_ALL_BITS)
        self.edits = self._store.edits

    def read(self, box: CellBox) -> Colors:
        """Return the box's rows of colours. A cell that was never coloured is white."""
        return (~self._store.read(box))[..., None].view(np.uint8)

    def at(self, columns: Indices, rows: Indices) -> Colors:
        """Return the colour of each of these cells, which should lie close together."""
        if not len(columns):
            return np.zeros((0, 4), np.uint8)
        box = CellBox(int(columns.min()), int(rows.min()), int(columns.max()) + 1, int(rows.max()) + 1)
        return (~self._store.read(box)[rows - box.top, columns - box.left])[:, None].view(np.uint8)

    def write(self, left: int, top: int, colors: Colors) -> None:
        self._store.write_unchecked(left, top, ~colors.view(np.uint32)[..., 0])
