"""FarLevels: the pictures of one tile layer, one for each level of detail at which it is being seen."""

from atlas_core.tiled.model import Layer
from atlas_core.view.far.far_batch import FarBatch
from atlas_core.view.far.lattice import Density, shape_of
from atlas_core.view.far.pieces import TilePieces
from atlas_core.view.geometry.screen_box import ScreenBox
from atlas_core.view.layers.layer_cells import LayerCells

_TEXELS_KEPT = 2_500_000  # the budget for pictures of other levels of detail
_MAX_PIECES = 1024  # per tile
_MAX_BLOCKS = 16  # per cell
_LONGEST_SIDE = 8000  # texels; a page can be twice this, to leave room for zooming out


class FarLevels:
    def __init__(self, cells: LayerCells) -> None:
        self.cells, self._pieces = cells, TilePieces(cells)
        self._batches: dict[Density, FarBatch] = {}
        self._last_density = 0.0, 0.0

    def batch(self, layer: Layer, view: ScreenBox, zoom: float, milliseconds: float) -> FarBatch | None:
        """Return None where quads are better: for huge tiles, a finely sheared grid or an almost empty expanse."""
        orientation, lattice = self.cells.orientation, self._pieces.lattice
        rows, columns = shape_of(self._pieces.blocks_of(self.cells.reach))
        blocks_to_a_cell = orientation.width * orientation.height / (lattice.width * lattice.height)
        if rows * columns > _MAX_PIECES or blocks_to_a_cell > _MAX_BLOCKS:
            return None
        density = lattice.density(zoom)
        batch = self._batches.get(density) or self._add(density, milliseconds)
        self._last_density, batch.zoom = density, zoom
        batch.sync(layer)
        return batch if batch.side_needed(view) <= _LONGEST_SIDE else None

    def release(self) -> None:
        for batch in self._batches.values():
            batch.release()

    def _add(self, density: Density, milliseconds: float) -> FarBatch:
        room = _TEXELS_KEPT
        for old in sorted(self._batches):  # The furthest are kept first, as they take longest to make.
            room -= self._batches[old].page_texels
            # If the last level drawn is not next to the new one, this is no zoom: another camera is using it.
            in_use = old == self._last_density and not 1 / 2 <= old[0] / density[0] <= 2
            if room < 0 and not in_use:
                self._batches.pop(old).release()
        return self._batches.setdefault(density, FarBatch(self._pieces, density, milliseconds))
