"""The pictures of one tile layer, one for each distance from which it is being seen."""

from atlas_core.tiled.model import Layer
from atlas_core.view.cell_looks import CellLooks
from atlas_core.view.far.far_batch import FarBatch
from atlas_core.view.far.lattice import Density, shape_of
from atlas_core.view.far.pieces import Pieces
from atlas_core.view.screen_box import ScreenBox

_KEPT = 3
_MOST_PIECES = 1024  # of a tile
_MOST_BLOCKS = 16  # to a cell
_LONGEST_SIDE = 8000  # texels; a page can be twice this, to leave room for zooming out


class FarLevels:
    def __init__(self, cells: CellLooks) -> None:
        self.cells, self._pieces = cells, Pieces(cells)
        self._batches: dict[Density, FarBatch] = {}
        self._zoom, self._density = 0.0, (0.0, 0.0)

    def batch(self, layer: Layer, view: ScreenBox, zoom: float, milliseconds: float) -> FarBatch | None:
        """None where tiles are the better way: huge ones, a finely sheared grid, or an almost empty expanse."""
        orientation, lattice = self.cells.orientation, self._pieces.lattice
        rows, columns = shape_of(self._pieces.blocks_of(self.cells.reach))
        blocks_to_a_cell = orientation.width * orientation.height / (lattice.width * lattice.height)
        if rows * columns > _MOST_PIECES or blocks_to_a_cell > _MOST_BLOCKS:
            return None
        if zoom != self._zoom:
            self._zoom, self._density = zoom, lattice.density(zoom)
        batch = self._batches.get(self._density) or self._add(self._density, milliseconds)
        batch.zoom = zoom
        batch.follow(layer)
        return batch if batch.side_needed(view) <= _LONGEST_SIDE else None

    def release(self) -> None:
        for batch in self._batches.values():
            batch.release()

    def _add(self, density: Density, milliseconds: float) -> FarBatch:
        # A level next to this one is being zoomed away from. One further off is another camera's.
        apart = [it for it in self._batches if not 1 / 2 <= it[0] / density[0] <= 2]
        for old in self._batches.keys() - apart[1 - _KEPT :]:
            self._batches.pop(old).release()
        return self._batches.setdefault(density, FarBatch(self._pieces, density, milliseconds))
