"""Where a ScrollCache paints, in the form that suits drawing, before it keeps the pixels."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from atlas_core import llvmpipe
from atlas_core.batch.draw_state import DrawState
from atlas_core.batch.quad import make_quads
from atlas_core.batch.shader import Paint
from atlas_core.batch.texture_atlas import TextureAtlas, render_quads
from atlas_core.surface import Surface, Viewport, drawing_on
from atlas_core.textures.texture import Texture2D
from atlas_core.tiled.model import Layer
from atlas_core.view import ring
from atlas_core.view.layer_batch import LayerBatch
from atlas_core.view.map_renderer import MapRenderer
from atlas_core.view.pixel_grid import PixelGrid

if TYPE_CHECKING:
    from arcade import ArcadeContext, gl

_WHOLE_VIEWPORT = Paint(tuple(np.eye(4).flat), None)


def can_go_fast(ctx: ArcadeContext, batches: dict[Layer, LayerBatch], grid: PixelGrid) -> bool:
    """Whether llvmpipe's fast path is sure to give the same pixels as any other target would get."""
    return llvmpipe.in_use(ctx) and all(
        batch.regular and batch.keeps_colors(layer) and grid.forgives_rounding(layer.offset)
        for layer, batch in batches.items()
    )


class StripPainter:
    def __init__(self) -> None:
        self._surface = Surface()
        # The background is a quad: llvmpipe clears part of a framebuffer with triangles.
        self._background: tuple[int, ...] = (0, 0, 0, 0)
        self._color = Texture2D(np.zeros((1, 1, 4), np.uint8), premultiplied=True)
        self._fill = TextureAtlas(self._color, 1)
        self._fill.quads = make_quads(
            np.array([[-1 + 1j, -1 - 1j, 1 + 1j, 1 - 1j]]), np.full((1, 4), 0.5 + 0.5j)
        )

    def paint(
        self,
        ctx: ArcadeContext,
        renderer: MapRenderer,
        batches: dict[Layer, LayerBatch],
        background: tuple[int, ...],
        grid: PixelGrid,
        frame: Viewport,
        rects: list[Viewport],
    ) -> gl.Framebuffer:
        """Lay it over `frame`, a rectangle of the plane, and paint these parts of that."""
        target = self._surface.framebuffer(ctx, frame[2:], fast=can_go_fast(ctx, batches, grid))
        now = renderer.milliseconds
        self._set_background(background)
        # It stays bound throughout: software OpenGL wakes its threads at each change of target.
        with drawing_on(ctx, target, ring.within(rects[0], frame)):
            for rect in rects:
                target.viewport, camera_frame = ring.within(rect, frame), grid.camera_frame(rect)
                with DrawState(ctx, (ctx.ONE, ctx.ZERO)) as state:
                    render_quads(self._fill, state, _WHOLE_VIEWPORT, 1)
                    for layer, batch in batches.items():
                        batch.show(camera_frame.visible(*layer.offset), now, margin=False)
                        renderer.draw_batch(state, layer, batch, camera_frame, layer.offset)
        return target

    def _set_background(self, background: tuple[int, ...]) -> None:
        if background != self._background:
            self._color.release()
            pixel = np.array([[(*background, 255)[:4]]], np.uint8)
            self._background, self._color = background, Texture2D(pixel, premultiplied=True)
            self._fill.texture = self._color

    def release(self) -> None:
        for part in (self._surface, self._fill, self._color):
            part.release()
