"""Drawing a program's sprites among the tiles and objects of some layers, nearest last, in one call."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from atlas_core.batch.draw_state import DrawState
from atlas_core.batch.quad import (
    QUAD,
    Quads,
    corner_colors,
    corner_depths,
    corner_points,
    corner_uv,
    make_quads,
)
from atlas_core.batch.shader import Paint
from atlas_core.batch.texture_atlas import TextureAtlas, render_quads
from atlas_core.surface import drawing_on
from atlas_core.textures.page_stack import PageStack
from atlas_core.textures.texture import Texture2D
from atlas_core.tiled.model import Layer
from atlas_core.view.depth.sprite_page import SpritePage
from atlas_core.view.depth.sprite_quads import quads_on
from atlas_core.view.geometry.map_camera import Aim
from atlas_core.view.layers.layer_batch import TemplateBatch, premultiplied_tint
from atlas_core.view.renderer.map_renderer import MapRenderer

if TYPE_CHECKING:
    from arcade import ArcadeContext, BasicSprite

    from atlas_core.batch.sprite import Sprite

_RAW = np.dtype((np.void, QUAD.itemsize))  # which numpy moves whole, not field by field
# Quads about the view's centre, the texture that they were made for, and the screen y at which each stands.
_Part = tuple[Quads, Texture2D | PageStack, NDArray[np.float64]]


class DepthSorter:
    def __init__(self) -> None:
        self._page: SpritePage | None = None
        self._stack: PageStack | None = None
        self._atlas = TextureAtlas(None, 0)

    def draw(
        self,
        ctx: ArcadeContext,
        renderer: MapRenderer,
        aim: Aim,
        layers: Sequence[Layer],
        sprites: Iterable[Sprite | BasicSprite],
    ) -> None:
        origin = complex(round(aim.frame.center[0]), round(aim.frame.center[1]))
        sprite_part = self._sprite_part(renderer, sprites, origin)  # first, as listing them may cut tiles
        parts = renderer.batches.on_current_pages(
            lambda: [_layer_part(renderer, aim, layer, origin) for layer in layers]
        )
        # Of two that stand level, the later here is in front.
        drawn = [part for part in (*parts, sprite_part) if part]
        if not drawn:
            return
        stack = self._stack_for([texture for _, texture, _ in drawn])
        for quads, texture, _ in drawn:
            _move_to_stack(quads, texture, stack)
        order = np.argsort(np.concatenate([depths for _, _, depths in drawn]), kind="stable")
        merged = np.concatenate([quads.view(_RAW) for quads, _, _ in drawn]).take(order).view(QUAD)
        self._atlas.texture, self._atlas.quads = stack, merged
        paint = Paint(aim.frame.transform(origin.real, origin.imag))
        with drawing_on(ctx, aim.target, aim.viewport, aim.scissor), DrawState(ctx) as state:
            state.filter_linearly(renderer.batches.art.smoothing.filter == "linear")
            render_quads(self._atlas, state, paint, len(merged))

    def release(self) -> None:
        self._atlas.release()
        if self._stack is not None:
            self._stack.release()

    def _sprite_part(
        self, renderer: MapRenderer, sprites: Iterable[Sprite | BasicSprite], origin: complex
    ) -> _Part | None:
        smoothing = renderer.batches.art.smoothing
        if self._page is None or self._page.smoothing != smoothing:
            self._page = SpritePage(smoothing)
        if (loose := quads_on(self._page, sprites)) is None:
            return None
        points = loose.points.conjugate() + (complex(renderer.area.left, renderer.area.bottom) - origin)
        page = self._page.texture
        return (
            make_quads(points, loose.texels / page.width, loose.colors),
            page,
            renderer.area.bottom - loose.feet,
        )

    def _stack_for(self, textures: list[Texture2D | PageStack]) -> PageStack:
        pages = [page for it in textures for page in (it.layer_of if isinstance(it, PageStack) else [it])]
        if self._stack is None or not self._stack.layer_of.keys() >= set(pages) or self._stack.outgrown:
            if self._stack is not None:
                self._stack.release()
            self._stack = PageStack(pages)
        return self._stack


def _layer_part(renderer: MapRenderer, aim: Aim, layer: Layer, origin: complex) -> _Part | None:
    batch, shift = renderer.batches.of(layer), renderer.shift(layer, aim.frame)
    assert isinstance(batch, TemplateBatch)
    batch.show(aim.frame.visible(*shift), renderer.milliseconds)
    if (texture := batch.templates.texture) is None:
        return None
    quads, depths = batch.standing()
    corner_points(quads)[:] += np.complex64(complex(*batch.origin) + complex(*shift) - origin)
    if (tint := premultiplied_tint(layer)) != (1, 1, 1, 1):
        colors = corner_colors(quads)
        colors[:] = (colors * np.clip(tint, 0, 1)).round()
    return (quads, texture, depths + shift[1]) if len(quads) else None


def _move_to_stack(quads: Quads, texture: Texture2D | PageStack, stack: PageStack) -> None:
    pages = texture.layer_of if isinstance(texture, PageStack) else [texture]
    depths, uv = corner_depths(quads), corner_uv(quads)
    depths[:] = np.array([stack.layer_of[page] for page in pages]).take(depths.astype(np.intp))
    uv.real *= texture.size[0] / stack.size[0]
    uv.imag *= texture.size[1] / stack.size[1]
