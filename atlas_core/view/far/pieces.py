"""TilePieces: a layer's tiles, shrunk and cut along the lattice into pieces of one block each."""

from functools import lru_cache
from math import ceil

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from atlas_core.frames.frame import SpriteFrame
from atlas_core.textures.pixels import Pixels, premultiply
from atlas_core.tiled.model import CellBox, Indices
from atlas_core.view.far.lattice import FAR_ZOOM, Lattice, shape_of
from atlas_core.view.geometry.screen_box import ScreenBox
from atlas_core.view.geometry.tile_placement import TileLook, placement
from atlas_core.view.layers.layer_cells import LayerCells

Offset = tuple[int, int]  # blocks across and down from the top left of the tile's cell
Texels = tuple[int, int]  # the width and height of a piece


class TilePieces:
    """Pieces are numbered, and piece 0 is empty. Their colours are premultiplied."""

    def __init__(self, cells: LayerCells) -> None:
        self.cells, self.lattice = cells, Lattice.of(cells.orientation)
        across, down = self.lattice.density(FAR_ZOOM)
        self.finest = ceil(across), ceil(down)
        self._finest = [np.zeros((self.finest[1], self.finest[0], 4), np.uint8)]
        self._shrunk: dict[Texels, Pixels] = {}
        self._cut: list[dict[Offset, int]] = []  # the pieces of each animation step of each look

    def blocks_of(self, box: ScreenBox) -> CellBox:
        """Return the blocks that a box meets. The box is measured from a cell's anchor."""
        from_corner = box.moved(0, self.cells.orientation.height).grown(-1e-6)
        return self.lattice._replace(left=0, top=0).covering(from_corner)

    def tables(self, steps: Indices) -> list[tuple[Offset, Indices]]:
        """Return each offset, front to back, with the piece that each look has there. The last entry is for EMPTY."""
        self._cut += [self._cut_up(*step) for step in self.cells.templates.steps[len(self._cut) :]]
        tables: dict[Offset, Indices] = {}
        for look, step in enumerate(steps.tolist()):
            for offset, piece in self._cut[step].items():
                if offset not in tables:
                    tables[offset] = np.zeros(len(steps) + 1, np.int64)
                tables[offset][look] = piece
        # The further along its cell is, the later a tile is painted and the smaller its offset to a block.
        right, down = self.cells.orientation.paint_direction
        return sorted(tables.items(), key=lambda item: (item[0][1] * down, item[0][0] * right))

    def at(self, texels: Texels) -> Pixels:
        """Return every piece that `tables` has named, at this size: (piece, row, column, channel)."""
        known = self._shrunk.get(texels, np.zeros((0, texels[1], texels[0], 4), np.uint8))
        if new := self._finest[len(known) :]:
            known = self._shrunk[texels] = np.concatenate([known, averaged(np.array(new), texels)])
        return known

    def _cut_up(self, look: TileLook, frame: SpriteFrame) -> dict[Offset, int]:
        corner, right, down = placement(look, frame, self.cells.orientation.turns_by_60)
        width, height = frame.source_size
        corners = [corner + x * right + y * down for x in (0, width) for y in (0, height)]
        blocks = self.blocks_of(ScreenBox.bounding((point.real, point.imag) for point in corners))
        (rows, columns), lattice = shape_of(blocks), self.lattice
        if rows < 1 or columns < 1:
            return {}
        cell_height = self.cells.orientation.height
        start = complex(blocks.left * lattice.width, blocks.top * lattice.height - cell_height)
        size = columns * lattice.width, rows * lattice.height
        pixels = _transformed(frame, corner - start, right, down, (ceil(size[0]), ceil(size[1])))
        planes = pixels.transpose(2, 0, 1).astype(np.float32)
        across, down_texels = self.finest
        planes = _weights(size[1], rows * down_texels) @ planes @ _weights(size[0], columns * across).T
        cut = (planes + 0.5).astype(np.uint8).reshape(4, rows, down_texels, columns, across)
        found = {}
        for row, column in np.argwhere(cut[3].any(axis=(1, 3))).tolist():
            found[blocks.left + column, blocks.top + row] = len(self._finest)
            self._finest.append(cut[:, row, :, column].transpose(1, 2, 0))
        return found


def averaged(pieces: Pixels, texels: Texels) -> Pixels:
    """Return the pieces shrunk to a size that divides their own."""
    count, height, width, _ = pieces.shape
    column = reduced(pieces.reshape(-1, width, 4), (width // texels[0], height // texels[1]))
    return column.reshape(count, texels[1], texels[0], 4)


def reduced(pixels: Pixels, factor: tuple[int, int]) -> Pixels:
    if factor == (1, 1):
        return pixels
    return np.asarray(_premultiplied_image(pixels).reduce(factor))


def _premultiplied_image(pixels: Pixels) -> Image.Image:
    return Image.frombytes("RGBa", (pixels.shape[1], pixels.shape[0]), np.ascontiguousarray(pixels))


def _transformed(frame: SpriteFrame, corner: complex, right: complex, down: complex, size: Texels) -> Pixels:
    """Return the frame at full size, with its top left at `corner` and its axes along `right` and `down`."""
    area = right.real * down.imag - right.imag * down.real
    a, b, d, e = (part / (area or 1) for part in (down.imag, -down.real, -right.imag, right.real))
    to_frame = a, b, -a * corner.real - b * corner.imag, d, e, -d * corner.real - e * corner.imag
    picture = _premultiplied_image(premultiply(frame.read()))
    return np.asarray(picture.transform(size, Image.Transform.AFFINE, to_frame))


@lru_cache(64)
def _weights(pixels: float, texels: int) -> NDArray[np.float32]:
    """Return the share of each texel that each pixel covers."""
    edges, starts = np.linspace(0, pixels, texels + 1)[:, None], np.arange(ceil(pixels))
    shares: NDArray[np.float64] = np.diff((edges - starts).clip(0, 1), axis=0) * (texels / pixels)
    return shares.astype(np.float32)
