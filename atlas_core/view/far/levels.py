"""The pictures of one tile layer, one for each distance from which it is being seen."""

from atlas_core.tiled.model import Layer
from atlas_core.view.far.far_batch import FarBatch
from atlas_core.view.far.lattice import Density, shape_of
from atlas_core.view.far.pieces import Pieces
from atlas_core.view.geometry.screen_box import ScreenBox
from atlas_core.view.layers.layer_cells import CellLooks

_TEXELS_KEPT = 2_500_000  # of the pictures from other distances
_MOST_PIECES = 1024  # of a tile
_MOST_BLOCKS = 16  # to a cell
_LONGEST_SIDE = 8000  # texels; a page can be twice this, to leave room for zooming out


class FarLevels:
    def __init__(self, cells: CellLooks) -> None:
        self.cells, self._pieces = cells, Pieces(cells)
        self._batches: dict[Density, FarBatch] = {}
        self._last = 0.0, 0.0  # the density of the last one drawn

    def batch(self, layer: Layer, view: ScreenBox, zoom: float, milliseconds: float) -> FarBatch | None:
        """None where tiles are the better way: huge ones, a finely sheared grid, or an almost empty expanse."""
        orientation, lattice = self.cells.orientation, self._pieces.lattice
        rows, columns = shape_of(self._pieces.blocks_of(self.cells.reach))
        blocks_to_a_cell = orientation.width * orientation.height / (lattice.width * lattice.height)
        if rows * columns > _MOST_PIECES or blocks_to_a_cell > _MOST_BLOCKS:
            return None
        density = lattice.density(zoom)
        batch = self._batches.get(density) or self._add(density, milliseconds)
        self._last, batch.zoom = density, zoom
        batch.follow(layer)
        return batch if batch.side_needed(view) <= _LONGEST_SIDE else None

    def release(self) -> None:
        for batch in self._batches.values():
            batch.release()

    def _add(self, density: Density, milliseconds: float) -> FarBatch:
        room = _TEXELS_KEPT
        for old in sorted(self._batches):  # the furthest first, as they take longest to make
            room -= self._batches[old].texels
            # If the last one drawn is not next to this one, it is not being zoomed away from: it is another camera's.
            in_use = old == self._last and not 1 / 2 <= old[0] / density[0] <= 2
            if room < 0 and not in_use:
                self._batches.pop(old).release()
        return self._batches.setdefault(density, FarBatch(self._pieces, density, milliseconds))
