"""PictureBuilder: any part of a layer's far picture, put together from the pieces of its tiles."""

from math import ceil, prod

import numpy as np

from atlas_core.batch.quad import PACKED_WHITE, PackedColors, pack_colors
from atlas_core.textures.pixels import Pixels
from atlas_core.tiled.model import CellBox, Indices
from atlas_core.view.far.coloring import apply_colors
from atlas_core.view.far.lattice import Density, intersection, scaled, shape_of, slices_in, widened
from atlas_core.view.far.mixing import mix
from atlas_core.view.far.pieces import TilePieces, reduced
from atlas_core.view.layers.layer_cells import EMPTY

_MAX_BLOCKS, _MAX_TEXELS = 1 << 16, 1 << 19  # These limit one pass, to keep the arrays small.


class PictureBuilder:
    """Serves a layer while it keeps its bounds and its set of tiles, at one step of each animation."""

    def __init__(self, pieces: TilePieces, density: Density, steps: Indices) -> None:
        self._pieces, self._cells, self._tables = pieces, pieces.cells, pieces.tables(steps)
        self._texels = ceil(density[0]), ceil(density[1])  # texels per block, at least 1
        self._blocks = ceil(1 / density[0]), ceil(1 / density[1])  # blocks per texel, at least 1
        # A unit is the smallest rectangle that is both whole blocks and whole texels.
        self._units = pieces.lattice.divided((1 / self._blocks[0], 1 / self._blocks[1]))
        self._reach = pieces.blocks_of(self._cells.reach)
        self.bounds = self._cells.store.bounds
        self.extent = self._cells.extent()
        self.form = self.bounds, self._cells.reach  # If this changes, any texel may differ.
        self._painted = widened(self._units.covering(self.extent), 1, 1)  # Filtering reads one unit more.

    def whole_units(self, texels: CellBox) -> CellBox:
        return scaled(self._units_of(texels), self._texels)

    def picture(self, texels: CellBox) -> Pixels:
        """Return the premultiplied pixels of a box of texels, which must be whole units."""
        pixels = np.zeros((*shape_of(texels), 4), np.uint8)
        most = max(min(_MAX_BLOCKS // prod(self._blocks), _MAX_TEXELS // prod(self._texels)), 1)
        inside = intersection(self._units_of(texels), self._painted)
        waiting = [inside] if inside and self._tables else []
        # Halving finds the few chunks of an endless layer without visiting the space between them.
        while waiting:
            units = waiting.pop()
            blocks = scaled(units, self._blocks)
            if not self._cells.store.may_hold(self._cells_reaching(blocks)):
                continue
            if prod(shape_of(units)) > most:
                waiting += _halves(units)
            else:
                place = slices_in(texels, scaled(units, self._texels))
                pixels[place] = reduced(self._gather(blocks), self._blocks)
        return pixels

    def _units_of(self, texels: CellBox) -> CellBox:
        (left, top, right, bottom), (across, down) = texels, self._texels
        return CellBox(left // across, top // down, -(-right // across), -(-bottom // down))

    def _gather(self, blocks: CellBox) -> Pixels:
        (looks, colors), (rows, columns) = self._cells_around(blocks), shape_of(blocks)
        last_x, last_y = self._reach.right - 1, self._reach.bottom - 1
        sources, places = [], []
        for (x, y), table in self._tables:
            places.append(np.s_[last_y - y : last_y - y + rows, last_x - x : last_x - x + columns])
            sources.append((table, looks[places[-1]]))
        if colors is not None:
            looks[colors == 0] = EMPTY  # A tile that is wholly clear hides nothing.
        if len(sources) == 1:
            pictures, which = self._pieces.at(self._texels), np.take(*sources[0])
        else:
            pictures, which = mix(self._pieces, sources, self._texels)
        # A row of a block's texels is moved as one item.
        lines = pictures.reshape(-1).view(np.dtype((np.void, 4 * self._texels[0]))).reshape(len(pictures), -1)
        taken = lines.take(which, axis=0)
        if colors is not None and (colors != PACKED_WHITE).any():
            by_block = taken.view(np.uint8).reshape(rows, columns, *pictures.shape[1:])
            apply_colors(by_block, self._pieces, sources, [colors[place] for place in places])
        gathered = np.ascontiguousarray(taken.transpose(0, 2, 1))
        return gathered.view(np.uint8).reshape(rows * self._texels[1], -1, 4)

    def _corners_reaching(self, blocks: CellBox) -> CellBox:
        """Return the blocks from which a tile can reach into these."""
        (left, top, right, bottom), reach = blocks, self._reach
        return CellBox(left - reach.right + 1, top - reach.bottom + 1, right - reach.left, bottom - reach.top)

    def _cells_reaching(self, blocks: CellBox) -> CellBox:
        """Return the cells that can reach these blocks, and two units more: the layer's edge is repeated so far."""
        orientation = self._cells.orientation
        corners = self._pieces.lattice.to_screen(self._corners_reaching(blocks))
        cells = orientation.cells_anchored_in(corners.moved(0, orientation.height).grown(1))
        return widened(cells, 2 * self._blocks[0], 2 * self._blocks[1])

    def _cells_around(self, blocks: CellBox) -> tuple[Indices, PackedColors | None]:
        """Return, for each block of `_corners_reaching`, the look and colour of the cell with its corner there."""
        cells, corners = self._cells, self._corners_reaching(blocks)
        if not cells.overlapping:
            return self._cells_with_edges(corners)
        if cells.orientation.rectangular:
            return self._read(corners)
        columns, rows, gids = cells.store.occupied(self._cells_reaching(blocks))
        (x, y), (left, top, width, height) = cells.orientation.anchors(columns, rows), self._pieces.lattice
        across = np.rint((x - left) / width).astype(np.int64) - corners.left
        down = np.rint((y - cells.orientation.height - top) / height).astype(np.int64) - corners.top
        looks = np.full(shape_of(corners), EMPTY)
        inside = (across >= 0) & (across < looks.shape[1]) & (down >= 0) & (down < looks.shape[0])
        places = down[inside], across[inside]
        looks[places] = cells.looks_of(gids[inside])
        if cells.colors is None:
            return looks, None
        colors = np.full(looks.shape, PACKED_WHITE)
        colors[places] = pack_colors(cells.colors.at(columns[inside], rows[inside]))
        return looks, colors

    def _cells_with_edges(self, box: CellBox) -> tuple[Indices, PackedColors | None]:
        """Repeat the layer's edge outside it. Otherwise the edge would fade, and the maps of a world would not join."""
        left, top, right, bottom = self.bounds
        columns = np.arange(box.left, box.right).clip(left, right - 1)
        rows = np.arange(box.top, box.bottom).clip(top, bottom - 1)
        inside = CellBox(columns.item(0), rows.item(0), columns.item(-1) + 1, rows.item(-1) + 1)
        looks, colors = self._read(inside)
        if looks.shape != shape_of(box):
            down, across = rows - inside.top, columns - inside.left
            looks = looks.take(down, axis=0).take(across, axis=1)
            colors = None if colors is None else colors.take(down, axis=0).take(across, axis=1)
        return looks, colors

    def _read(self, box: CellBox) -> tuple[Indices, PackedColors | None]:
        cells = self._cells
        return cells.looks_of(cells.store.read(box)), pack_colors(
            cells.colors.read(box)
        ) if cells.colors else None


def _halves(box: CellBox) -> list[CellBox]:
    left, top, right, bottom = box
    if right - left > bottom - top:
        return [box._replace(right=(left + right) // 2), box._replace(left=(left + right) // 2)]
    return [box._replace(bottom=(top + bottom) // 2), box._replace(top=(top + bottom) // 2)]
