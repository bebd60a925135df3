"""StripPainter: paints parts of a ScrollCache's layers on a scratch framebuffer whose format draws fastest."""

from __future__ import annotations

from copy import copy
from functools import reduce
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from atlas_core import llvmpipe
from atlas_core.batch.draw_state import BlendFunc, DrawState
from atlas_core.batch.quad import QUAD, corner_points, make_quads
from atlas_core.batch.shader import Uniforms
from atlas_core.batch.texture_atlas import TextureAtlas, drawn_quads, render_quads
from atlas_core.surface import Surface, Viewport, drawing_on
from atlas_core.textures.texture import Texture2D
from atlas_core.tiled.model import Layer
from atlas_core.view.cache.pixel_grid import PixelGrid
from atlas_core.view.cache.solid_tiles import SolidTiles
from atlas_core.view.geometry.map_camera import MapCamera
from atlas_core.view.geometry.pixel_rects import Size, bounding_rect, relative_to
from atlas_core.view.geometry.screen_box import ScreenBox
from atlas_core.view.layers.layer_batch import LayerBatch
from atlas_core.view.layers.tile_batch import TileBatch
from atlas_core.view.renderer.map_renderer import MapRenderer

if TYPE_CHECKING:
    from arcade import ArcadeContext, gl

_UNIT_SQUARE = Uniforms((2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 1, 0, -1, -1, 0, 1), None)  # fills the viewport
_REPLACE: BlendFunc = (1, 0)  # GL_ONE, GL_ZERO


class CachedLayers(NamedTuple):
    """The layers that a ScrollCache keeps, and all else that it takes to paint them."""

    renderer: MapRenderer
    batches: dict[Layer, LayerBatch]
    background: tuple[int, ...]
    grid: PixelGrid

    def can_go_fast(self, ctx: ArcadeContext) -> bool:
        """Return whether llvmpipe's fast path is sure to give the same pixels as any other target would get."""
        return llvmpipe.in_use(ctx) and all(
            batch.pixel_aligned and batch.keeps_colors(layer) and self.grid.forgives_rounding(layer.offset)
            for layer, batch in self.batches.items()
        )

    def extent(self) -> Viewport:
        """Return the part of the plane outside which there is only background."""
        boxes = (batch.extent.moved(*layer.offset) for layer, batch in self.batches.items())
        box = reduce(ScreenBox.union, boxes)
        return self.grid.pixels(box if box.width >= 0 else ScreenBox(0, 0, 0, 0))

    def prepare(self, rect: Viewport) -> None:
        """Make the batches hold this part of the plane, if they do not yet."""
        map_camera, now = self.grid.map_camera(rect), self.renderer.milliseconds
        for layer, batch in self.batches.items():
            batch.prepare(map_camera.visible(*layer.offset), now, margin=False)


class StripPainter:
    """Paints any number of rectangles with one call for each layer. The pixels between them are left undefined."""

    def __init__(self) -> None:
        self._surface = Surface()
        # The background is drawn as quads, because llvmpipe clears part of a framebuffer with triangles.
        self._background: tuple[int, ...] = (0, 0, 0, 0)
        self._color = Texture2D(np.zeros((1, 1, 4), np.uint8), premultiplied=True)
        self._fill = TextureAtlas(self._color, 1)
        self._trimmed_quads = TextureAtlas(None, 0)
        self._solid_tiles: dict[LayerBatch, SolidTiles] = {}

    def paint(
        self, ctx: ArcadeContext, cached: CachedLayers, size: Size, rects: list[Viewport]
    ) -> tuple[gl.Framebuffer, Viewport]:
        """Return the painted framebuffer, and where it lies on the plane. `rects` must span no more than `size`."""
        renderer, batches, background, grid = cached
        box = bounding_rect(rects)
        map_camera, layers = grid.map_camera(box), list(batches)
        cached.prepare(box)
        # Ask only now, as it depends on the colours of the cells that the batches hold.
        fast = cached.can_go_fast(ctx)
        opaque = self._opaque_layer(batches, map_camera) if fast else None
        if opaque is not None:
            layers = layers[layers.index(opaque) :]
        # Put the corner on a multiple of llvmpipe's squares, so that cells do not straddle them.
        square = llvmpipe.SQUARE
        place = box[0] - box[0] % square, box[1] - box[1] % square, size[0] + square, size[1] + square
        target = self._surface.framebuffer(ctx, place[2:], fast)
        with drawing_on(ctx, target, relative_to(box, place)), DrawState(ctx, _REPLACE) as state:
            if opaque is None:
                self._fill_background(state, background, box, rects)
            for layer in layers:
                batch, blend_func = batches[layer], _REPLACE if layer is opaque else None
                if len(rects) > 1:
                    batch = self._trimmed(batch, grid.boxes(rects) - layer.offset * 2)
                renderer.draw_batch(state, layer, batch, map_camera, layer.offset, blend_func=blend_func)
        return target, place

    def release(self) -> None:
        for part in (self._surface, self._fill, self._color, self._trimmed_quads):
            part.release()

    def _opaque_layer(self, batches: dict[Layer, LayerBatch], map_camera: MapCamera) -> Layer | None:
        """Return the highest layer that hides everything under it. That layer needs no blending either.

        No layer may be faded, and no cell that the batches hold may have a colour.
        """
        known = self._solid_tiles
        self._solid_tiles = {
            batch: known.get(batch) or SolidTiles(batch.cells)
            for layer, batch in batches.items()
            if isinstance(batch, TileBatch) and layer.blend_mode == "normal"
        }
        for layer, batch in reversed(batches.items()):
            tiles = self._solid_tiles.get(batch)
            if tiles and tiles.cover(map_camera.visible(*layer.offset)):
                return layer
        return None

    def _trimmed(self, batch: LayerBatch, boxes: NDArray[np.float64]) -> LayerBatch:
        """Return a copy of the batch with only the quads that meet these boxes of its screen space, in order."""
        quads = drawn_quads(batch.atlas)
        corners = corner_points(quads).T
        x, y = corners.real.copy(), corners.imag.copy()
        left, top, right, bottom = (boxes - batch.origin * 2).astype(np.float32).T[..., None]
        meeting = (x.min(0) < right) & (x.max(0) > left) & (y.min(0) < bottom) & (y.max(0) > top)
        self._trimmed_quads.quads = quads.take(np.flatnonzero(meeting.any(0))).view(QUAD)
        self._trimmed_quads.texture = batch.atlas.texture
        trimmed = copy(batch)
        trimmed.atlas = self._trimmed_quads
        return trimmed

    def _fill_background(
        self, state: DrawState, background: tuple[int, ...], box: Viewport, rects: list[Viewport]
    ) -> None:
        if background != self._background:
            self._color.release()
            pixel = np.array([[(*background, 255)[:4]]], np.uint8)
            self._background, self._color = background, Texture2D(pixel, premultiplied=True)
            self._fill.texture = self._color
        x, y, width, height = np.array([relative_to(rect, box) for rect in rects]).T[..., None]
        across, up = (x + width * (0, 0, 1, 1)) / box[2], (y + height * (1, 0, 1, 0)) / box[3]
        self._fill.quads = make_quads(across + 1j * up, np.full(across.shape, 0.5 + 0.5j))
        render_quads(self._fill, state, _UNIT_SQUARE, len(rects))
