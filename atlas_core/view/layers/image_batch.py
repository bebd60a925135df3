"""ImageBatch: an image layer's quads, one for each repeat of the image near the view."""

from dataclasses import replace
from math import ceil, floor

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from atlas_core.batch.quad import QUAD, corner_points, make_quads
from atlas_core.frames.frame import Point, SpriteFrame
from atlas_core.textures.page_stack import PageStack
from atlas_core.textures.texture import Texture2D
from atlas_core.tiled.model import ImageLayer, Layer
from atlas_core.view.geometry.screen_box import EMPTY_BOX, ScreenBox
from atlas_core.view.layers.layer_batch import LayerBatch
from atlas_core.view.layers.tile_pages import SHARP, PageWatcher, Smoothing

_SHORTEST_REPEAT = 128  # A smaller pattern is repeated on the CPU first, to keep the quads few.
_LONGEST_SIDE = 4096  # A larger image is cut into pieces that any GPU takes.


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


def _shrunk(frame: SpriteFrame, shrink: int, repeat: tuple[bool, bool]) -> tuple[SpriteFrame, Point]:
    """Return the frame shrunk, and how many pixels each of its texels stands for, across and down."""
    if shrink == 1:
        return frame, (1, 1)
    width, height = (ceil(side / shrink) for side in frame.source_size)
    page = Texture2D(frame.to_image().resize((width, height), Image.Resampling.BOX))
    across, down = (
        shrink if repeats and texels == 1 else side / texels  # One colour repeats at any length.
        for side, texels, repeats in zip(frame.source_size, page.size, repeat, strict=True)
    )
    return SpriteFrame(page, (0, 0, width, height)), (across, down)


def _smoothed(piece: SpriteFrame, smoothing: Smoothing) -> SpriteFrame:
    page = smoothing.page(smoothing.padded(piece.texture.read(piece.page_rect)))
    return replace(piece, texture=page, rect=(smoothing.gutter, smoothing.gutter, *piece.rect[2:]))


class ImageBatch(LayerBatch):
    def __init__(self, layer: ImageLayer, smoothing: Smoothing, shrink: int = 1) -> None:
        """`shrink` is for a far view: a texel is then the average of about that many pixels a side."""
        self._frame, self._repeat = layer.frame, tuple(layer.repeat)
        pages = [layer.frame.texture] if layer.frame else []
        super().__init__(smoothing.including(pages))
        self._sources = PageWatcher(pages)
        self._size, self._template = (1.0, 1.0), np.zeros(0, QUAD)
        if layer.frame is not None:
            self._make_template(*_shrunk(layer.frame, shrink, layer.repeat))
        if layer.frame is None or not any(layer.repeat):
            self.extent = ScreenBox(0, 0, *self._size) if layer.frame else EMPTY_BOX

    def sync(self, layer: Layer) -> bool:
        assert isinstance(layer, ImageLayer)
        unchanged = layer.frame is self._frame and tuple(layer.repeat) == self._repeat
        return unchanged and not self._sources.take_change()

    def _make_template(self, frame: SpriteFrame, stretch: Point) -> None:
        across, down = (
            ceil(_SHORTEST_REPEAT / side) if repeats else 1
            for side, repeats in zip(frame.source_size, self._repeat, strict=True)
        )
        if across * down > 1:
            page = Texture2D(np.tile(frame.read(), (down, across, 1)))
            frame = SpriteFrame(page, (0, 0, *page.size))
        self._size = frame.source_size[0] * stretch[0], frame.source_size[1] * stretch[1]
        pieces = _pieces(frame)
        if self.smoothing != SHARP:
            pieces = [_smoothed(piece, self.smoothing) for piece in pieces]
        pages = [piece.texture for piece in pieces]
        texture = self.atlas.texture = PageStack(pages) if pages[1:] else pages[0]
        x, y, u, v = np.array([piece.corners() for piece in pieces], float).transpose(2, 0, 1)
        uv = u / texture.size[0] + 1j * v / texture.size[1]
        points = x * stretch[0] + 1j * y * stretch[1]
        self._template = make_quads(points, uv, z=np.arange(len(pieces), dtype=float))

    def _starts(self, axis: int, low: float, high: float) -> NDArray[np.float64]:
        side = self._size[axis]
        first, stop = floor(low / side), ceil(high / side)
        if not self._repeat[axis]:
            first, stop = max(first, 0), min(stop, 1)
        return np.arange(first, stop, dtype=float) * side - self.origin[axis]

    def _refill(self, region: ScreenBox, milliseconds: float) -> None:
        if self._frame is None:
            return
        x, y = self._starts(0, region.left, region.right), self._starts(1, region.top, region.bottom)
        starts = (x + 1j * y[:, None]).reshape(-1)
        quads = np.tile(self._template, len(starts))
        corner_points(quads)[:] += np.repeat(starts, len(self._template))[:, None]
        self._replace(quads)
