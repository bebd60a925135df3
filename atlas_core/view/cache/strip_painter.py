"""Where a ScrollCache paints, in the form that suits drawing, before it keeps the pixels."""

from __future__ import annotations

from copy import copy
from functools import reduce
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from atlas_core import llvmpipe
from atlas_core.batch.draw_state import BlendFunc, DrawState
from atlas_core.batch.quad import corner_points, make_quads
from atlas_core.batch.shader import Paint
from atlas_core.batch.texture_atlas import TextureAtlas, render_quads
from atlas_core.surface import Surface, Viewport, drawing_on
from atlas_core.textures.texture import Texture2D
from atlas_core.tiled.model import Layer
from atlas_core.view.cache.pixel_grid import PixelGrid
from atlas_core.view.cache.solid_tiles import SolidTiles
from atlas_core.view.geometry import pixel_rects as ring
from atlas_core.view.geometry.map_camera import CameraFrame
from atlas_core.view.geometry.screen_box import ScreenBox
from atlas_core.view.layers.layer_batch import LayerBatch
from atlas_core.view.layers.tile_batch import TileBatch
from atlas_core.view.renderer.map_renderer import MapRenderer

if TYPE_CHECKING:
    from arcade import ArcadeContext, gl

_UNIT_SQUARE = Paint((2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 1, 0, -1, -1, 0, 1), None)  # fills the viewport
_REPLACE: BlendFunc = (1, 0)  # ONE, ZERO


class Subject(NamedTuple):
    """What is painted."""

    renderer: MapRenderer
    batches: dict[Layer, LayerBatch]
    background: tuple[int, ...]
    grid: PixelGrid

    def can_go_fast(self, ctx: ArcadeContext) -> bool:
        """Whether llvmpipe's fast path is sure to give the same pixels as any other target would get."""
        return llvmpipe.in_use(ctx) and all(
            batch.regular and batch.keeps_colors(layer) and self.grid.forgives_rounding(layer.offset)
            for layer, batch in self.batches.items()
        )

    def extent(self) -> Viewport:
        """Return the part of the plane outside which there is only background."""
        boxes = (batch.extent.moved(*layer.offset) for layer, batch in self.batches.items())
        box = reduce(ScreenBox.joined, boxes)
        return self.grid.pixels(box if box.width >= 0 else ScreenBox(0, 0, 0, 0))

    def show(self, rect: Viewport) -> None:
        """Make the batches hold this part of the plane, if they do not yet."""
        camera_frame, now = self.grid.camera_frame(rect), self.renderer.milliseconds
        for layer, batch in self.batches.items():
            batch.show(camera_frame.visible(*layer.offset), now, margin=False)


class StripPainter:
    """It paints any number of rectangles with one call for each layer.

    Nothing trims a quad to them, so what lies between them afterwards is of no use.
    """

    def __init__(self) -> None:
        self._surface = Surface()
        # The background is quads: llvmpipe clears part of a framebuffer with triangles.
        self._background: tuple[int, ...] = (0, 0, 0, 0)
        self._color = Texture2D(np.zeros((1, 1, 4), np.uint8), premultiplied=True)
        self._fill = TextureAtlas(self._color, 1)
        self._excerpts = TextureAtlas(None, 0)
        self._solid_tiles: dict[LayerBatch, SolidTiles] = {}

    def paint(
        self, ctx: ArcadeContext, subject: Subject, size: ring.Size, rects: list[Viewport]
    ) -> tuple[gl.Framebuffer, Viewport]:
        """Returns a framebuffer, and where it lies. `rects` must span no more than `size`."""
        renderer, batches, background, grid = subject
        box, fast = ring.around(rects), subject.can_go_fast(ctx)
        camera_frame, layers = grid.camera_frame(box), list(batches)
        subject.show(box)
        floor = self._floor(batches, camera_frame) if fast else None
        if floor is not None:
            layers = layers[layers.index(floor) :]
        # Its corner is on a multiple of llvmpipe's squares, so that cells do not straddle them.
        square = llvmpipe.SQUARE
        place = box[0] - box[0] % square, box[1] - box[1] % square, size[0] + square, size[1] + square
        target = self._surface.framebuffer(ctx, place[2:], fast)
        with drawing_on(ctx, target, ring.within(box, place)), DrawState(ctx, _REPLACE) as state:
            if floor is None:
                self._fill_background(state, background, box, rects)
            for layer in layers:
                batch, blend_func = batches[layer], _REPLACE if layer is floor else None
                if len(rects) > 1:
                    batch = self._excerpt(batch, grid.boxes(rects) - layer.offset * 2)
                renderer.draw_batch(state, layer, batch, camera_frame, layer.offset, blend_func=blend_func)
        return target, place

    def release(self) -> None:
        for part in (self._surface, self._fill, self._color, self._excerpts):
            part.release()

    def _floor(self, batches: dict[Layer, LayerBatch], camera_frame: CameraFrame) -> Layer | None:
        """The highest layer that hides all under it. It needs no blending either."""
        known = self._solid_tiles
        self._solid_tiles = {
            batch: known.get(batch) or SolidTiles(batch.cells)
            for layer, batch in batches.items()
            if isinstance(batch, TileBatch) and layer.blend_mode == "normal"
        }
        for layer, batch in reversed(batches.items()):
            tiles = self._solid_tiles.get(batch)
            if tiles and tiles.cover(camera_frame.visible(*layer.offset)):
                return layer
        return None

    def _excerpt(self, batch: LayerBatch, boxes: NDArray[np.float64]) -> LayerBatch:
        """A stand-in with only the quads that meet these boxes of the layer's screen space, in their order."""
        quads = batch.atlas.quads[: batch.atlas.total_quads]
        corners = corner_points(quads).T
        x, y = corners.real.copy(), corners.imag.copy()
        left, top, right, bottom = (boxes - batch.origin * 2).astype(np.float32).T[..., None]
        meeting = (x.min(0) < right) & (x.max(0) > left) & (y.min(0) < bottom) & (y.max(0) > top)
        self._excerpts.quads = quads.take(np.flatnonzero(meeting.any(0)))
        self._excerpts.texture = batch.atlas.texture
        excerpt = copy(batch)
        excerpt.atlas = self._excerpts
        return excerpt

    def _fill_background(
        self, state: DrawState, background: tuple[int, ...], box: Viewport, rects: list[Viewport]
    ) -> None:
        if background != self._background:
            self._color.release()
            pixel = np.array([[(*background, 255)[:4]]], np.uint8)
            self._background, self._color = background, Texture2D(pixel, premultiplied=True)
            self._fill.texture = self._color
        x, y, width, height = np.array([ring.within(rect, box) for rect in rects]).T[..., None]
        across, up = (x + width * (0, 0, 1, 1)) / box[2], (y + height * (1, 0, 1, 0)) / box[3]
        self._fill.quads = make_quads(across + 1j * up, np.full(across.shape, 0.5 + 0.5j))
        render_quads(self._fill, state, _UNIT_SQUARE, len(rects))
