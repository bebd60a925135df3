"""An image layer's quads: one for each repeat near the view."""

from math import ceil, floor

import numpy as np
from numpy.typing import NDArray

from atlas_core.batch.quad import corner_points, make_quads
from atlas_core.frames.frame import SpriteFrame
from atlas_core.textures.page_stack import PageStack
from atlas_core.textures.texture import Texture2D
from atlas_core.view.layer_batch import LayerBatch
from atlas_core.view.screen_box import ScreenBox

_SHORTEST_REPEAT = 128  # a smaller pattern is repeated on the CPU first, to keep the quads few
_LONGEST_SIDE = 4096  # a larger image is cut into pieces that any GPU takes


def _pieces(frame: SpriteFrame) -> list[SpriteFrame]:
    width, height = frame.source_size
    if max(width, height) <= _LONGEST_SIDE:
        return [frame]
    pixels, pieces = frame.read(), []
    step_x, step_y = (ceil(side / ceil(side / _LONGEST_SIDE)) for side in (width, height))
    for y in range(0, height, step_y):
        for x in range(0, width, step_x):
            page = Texture2D(pixels[y : y + step_y, x : x + step_x])
            pieces.append(SpriteFrame(page, (0, 0, *page.size), 0, frame.source_size, (x, y)))
    return pieces


class ImageBatch(LayerBatch):
    def __init__(self, frame: SpriteFrame, repeat: tuple[bool, bool]) -> None:
        super().__init__()
        across, down = (
            ceil(_SHORTEST_REPEAT / side) if repeats else 1
            for side, repeats in zip(frame.source_size, repeat, strict=True)
        )
        if across * down > 1:
            page = Texture2D(np.tile(frame.read(), (down, across, 1)))
            frame = SpriteFrame(page, (0, 0, *page.size))
        self._size, self._repeat = frame.source_size, repeat
        pieces = _pieces(frame)
        texture = self.atlas.texture = PageStack(p.texture for p in pieces) if pieces[1:] else frame.texture
        x, y, u, v = np.array([piece.corners() for piece in pieces], float).transpose(2, 0, 1)
        uv = u / texture.size[0] + 1j * v / texture.size[1]
        self._template = make_quads(x + 1j * y, uv, z=np.arange(len(pieces), dtype=float))

    def _starts(self, axis: int, low: float, high: float) -> NDArray[np.int64]:
        side = self._size[axis]
        first, stop = floor(low / side), ceil(high / side)
        if not self._repeat[axis]:
            first, stop = max(first, 0), min(stop, 1)
        return np.arange(first, stop, dtype=np.int64) * side - self.origin[axis]

    def _refill(self, region: ScreenBox, milliseconds: float) -> None:
        x, y = self._starts(0, region.left, region.right), self._starts(1, region.top, region.bottom)
        starts = (x + 1j * y[:, None]).reshape(-1)
        quads = np.tile(self._template, len(starts))
        corner_points(quads)[:] += np.repeat(starts, len(self._template))[:, None]
        self._replace(quads)
