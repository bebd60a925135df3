"""The colours by which a layer's cells are multiplied."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from atlas_core.journal import Journal
from atlas_core.tiled.model.stores import CellBox, CellStore, ChunkedStore, DenseStore, Indices

Colors = NDArray[np.uint8]  # The last axis is red, green, blue and alpha, which is not premultiplied.
_ALL_BITS = 0xFFFFFFFF
_EDITS_KEPT = 4096
_LARGEST_READ = 1 << 20  # cells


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
        self.edits: Journal[CellBox] = Journal(_EDITS_KEPT)  # the box around what each write changed
        self.extent: CellBox | None = None  # Every cell outside this box is white.

    def read(self, box: CellBox) -> Colors:
        """Return the box's rows of colours. A cell that was never coloured is white."""
        return (~self._store.read(box))[..., None].view(np.uint8)

    def at(self, columns: Indices, rows: Indices) -> Colors:
        """Return the colour of each of these cells."""
        if not len(columns):
            return np.zeros((0, 4), np.uint8)
        box = CellBox(int(columns.min()), int(rows.min()), int(columns.max()) + 1, int(rows.max()) + 1)
        width, height = box.right - box.left, box.bottom - box.top
        across, down = columns - box.left, rows - box.top
        if width * height <= _LARGEST_READ:
            return (~self._store.read(box).take(down * width + across))[:, None].view(np.uint8)
        # Halving finds cells that are far apart without reading the space between them.
        first_half = across < width // 2 if width > height else down < height // 2
        colors = np.empty((len(columns), 4), np.uint8)
        for half in (first_half, ~first_half):
            colors[half] = self.at(columns[half], rows[half])
        return colors

    def write(self, left: int, top: int, colors: Colors) -> None:
        """Store rows of colours, and note only those that change: a program may write its whole view each frame."""
        values = ~colors.view(np.uint32)[..., 0]
        height, width = values.shape
        differs = values != self._store.read(CellBox(left, top, left + width, top + height))
        self._store.write_unchecked(left, top, values)
        columns, rows = left + np.flatnonzero(differs.any(0)), top + np.flatnonzero(differs.any(1))
        if len(rows):
            changed = CellBox(columns.item(0), rows.item(0), columns.item(-1) + 1, rows.item(-1) + 1)
            self.edits.note(changed)
            known = self.extent or changed
            self.extent = CellBox(*map(min, known[:2], changed[:2]), *map(max, known[2:], changed[2:]))
