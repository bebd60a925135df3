"""Drawing a program's sprites among the tiles and objects of some layers, nearest last, in one call."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from atlas_core.batch import quad
from atlas_core.batch.draw_state import DrawState
from atlas_core.batch.quad import QUAD, RAW_QUAD, Quads, make_quads
from atlas_core.batch.shader import Uniforms
from atlas_core.batch.texture_atlas import TextureAtlas, render_quads
from atlas_core.surface import drawing_on
from atlas_core.textures.page_stack import PageStack
from atlas_core.textures.texture import Texture2D
from atlas_core.tiled.model import Layer
from atlas_core.view.depth.sprite_page import SpritePage
from atlas_core.view.depth.sprite_quads import quads_on
from atlas_core.view.geometry.map_camera import MapCamera, MapPlacement, RenderPass
from atlas_core.view.layers.layer_batch import TemplateBatch, premultiplied_tint
from atlas_core.view.layers.tile_pages import Smoothing
from atlas_core.view.renderer.map_renderer import MapRenderer

if TYPE_CHECKING:
    from arcade import ArcadeContext, BasicSprite

    from atlas_core.batch.sprite import Sprite

# A part is quads relative to the view's centre, their texture, and how far below that centre each stands.
_Part = tuple[Quads, Texture2D | PageStack, NDArray[np.float64]]


class DepthSorter:
    def __init__(self) -> None:
        self._page: SpritePage | None = None
        self._stack: PageStack | None = None
        self._atlas = TextureAtlas(None, 0)

    def draw(
        self,
        ctx: ArcadeContext,
        render_pass: RenderPass,
        place: MapPlacement,
        smoothing: Smoothing,
        layers: Mapping[MapRenderer, Sequence[Layer]],
        sprites: Iterable[Sprite | BasicSprite],
    ) -> None:
        """Draw sprites among the layers of some maps. `place` is where the pass's screen space lies in the world."""
        target, viewport, scissor, map_camera = render_pass
        origin = complex(round(map_camera.center[0]), round(map_camera.center[1]))
        sprite_part = self._sprite_part(
            place, smoothing, sprites, origin
        )  # first, as listing them may cut tiles
        parts: list[_Part | None] = []
        for renderer, own_layers in layers.items():
            x, y = renderer.place.x - place.x, renderer.place.y - place.y
            gather = partial(
                _layer_parts, renderer, map_camera.moved(x, y), own_layers, origin + complex(x, y)
            )
            parts += renderer.batches.with_current_pages(gather)
        # When two stand at the same y, the later one in this list is in front.
        drawn = [part for part in (*parts, sprite_part) if part]
        if not drawn:
            return
        stack = self._stack_for([texture for _, texture, _ in drawn])
        for quads, texture, _ in drawn:
            _move_to_stack(quads, texture, stack)
        order = np.argsort(np.concatenate([depths for _, _, depths in drawn]), kind="stable")
        merged = np.concatenate([quads.view(RAW_QUAD) for quads, _, _ in drawn]).take(order).view(QUAD)
        self._atlas.texture, self._atlas.quads = stack, merged
        uniforms = Uniforms(map_camera.transform(origin.real, origin.imag))
        with drawing_on(ctx, target, viewport, scissor), DrawState(ctx) as state:
            state.filter_linearly(smoothing.filter == "linear")
            render_quads(self._atlas, state, uniforms, len(merged))

    def release(self) -> None:
        self._atlas.release()
        if self._stack is not None:
            self._stack.release()
        self._stack = self._atlas.texture = None  # The stack would keep its maps' pages alive.

    def _sprite_part(
        self,
        place: MapPlacement,
        smoothing: Smoothing,
        sprites: Iterable[Sprite | BasicSprite],
        origin: complex,
    ) -> _Part | None:
        if self._page is None or self._page.smoothing != smoothing:
            self._page = SpritePage(smoothing)
        if (corners := quads_on(self._page, sprites)) is None:
            return None
        points = corners.points.conjugate() + (complex(place.x, place.y) - origin)
        page = self._page.texture
        quads = make_quads(points, corners.texels / page.width, corners.colors)
        return quads, page, place.y - origin.imag - corners.feet

    def _stack_for(self, textures: list[Texture2D | PageStack]) -> PageStack:
        pages = [page for own in textures for page in (own.layer_of if isinstance(own, PageStack) else [own])]
        if self._stack is None or not self._stack.layer_of.keys() >= set(pages) or self._stack.outgrown:
            if self._stack is not None:
                self._stack.release()
            self._stack = PageStack(pages)
        return self._stack


def _layer_parts(
    renderer: MapRenderer, map_camera: MapCamera, layers: Sequence[Layer], origin: complex
) -> list[_Part | None]:
    return [_layer_part(renderer, map_camera, layer, origin) for layer in layers]


def _layer_part(renderer: MapRenderer, map_camera: MapCamera, layer: Layer, origin: complex) -> _Part | None:
    batch, shift = renderer.batches.batch_for(layer), renderer.shift(layer, map_camera)
    assert isinstance(batch, TemplateBatch)
    batch.prepare(map_camera.visible(*shift), renderer.milliseconds)
    if (texture := batch.templates.texture) is None:
        return None
    quads, depths = batch.quads_and_depths()
    quad.corner_points(quads)[:] += np.complex64(complex(*batch.origin) + complex(*shift) - origin)
    if (tint := premultiplied_tint(layer)) != (1, 1, 1, 1):
        colors = quad.corner_colors(quads)
        colors[:] = (colors * np.clip(tint, 0, 1)).round()
    return (quads, texture, depths + (shift[1] - origin.imag)) if len(quads) else None


def _move_to_stack(quads: Quads, texture: Texture2D | PageStack, stack: PageStack) -> None:
    pages = texture.layer_of if isinstance(texture, PageStack) else [texture]
    depths, uv = quad.corner_depths(quads), quad.corner_uv(quads)
    depths[:] = np.array([stack.layer_of[page] for page in pages]).take(depths.astype(np.intp))
    uv.real *= texture.size[0] / stack.size[0]
    uv.imag *= texture.size[1] / stack.size[1]
