"""PlacedLayer: a layer in a program's world, which is scaled, offset and y up. It converts points and draws."""

from collections.abc import MutableMapping
from functools import cached_property

import arcade
from arcade import gl
from arcade.gl.types import BlendFunction, OpenGlFilter, PyGLenum

from atlas_core.batch.draw_state import BlendFunc
from atlas_core.batch.single_draw import DEPTH_TEST
from atlas_core.dropin.as_arcade.renderer import ArcadeRenderer
from atlas_core.dropin.model_copy import copy_layer
from atlas_core.dropin.options import LayerOptions
from atlas_core.dropin.properties import arcade_properties
from atlas_core.frames.frame import Point
from atlas_core.gpu import current_context
from atlas_core.tiled.model import CellGrid, Layer, Properties, Tile, TileLayer, store_of
from atlas_core.tiled.model.layers import share_colors
from atlas_core.tiled.tilemap import TileMap, map_with_layers
from atlas_core.view.geometry.map_camera import MapPlacement
from atlas_core.view.layers.tile_pages import LINEAR, SHARP
from atlas_core.view.renderer.map_renderer import MapRenderer

Filter = PyGLenum | OpenGlFilter | None
_LINEAR_AS_ARCADE = LINEAR._replace(inset=True)
_PREMULTIPLIABLE = (gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA), (gl.SRC_ALPHA, gl.ONE)


class PlacedLayer:
    """The "screen" space here is the layer as Tiled draws it before its offset: pixels, y down."""

    def __init__(self, renderer: MapRenderer, layer: Layer, options: LayerOptions, is_shared: bool) -> None:
        """`is_shared` says that other loads of the map have the same layer and renderer."""
        self._is_shared = is_shared
        self._follows_a_model = False
        self.layer, self.options = layer, options
        self.tilemap, self.orientation = renderer.tilemap, renderer.orientation
        self._renderer, self.as_arcade = renderer, isinstance(renderer, ArcadeRenderer)
        self._linear = _LINEAR_AS_ARCADE if self.as_arcade else LINEAR
        self._left = renderer.area.left - layer.offset[0]  # the screen point at the map's bottom left
        self._bottom = renderer.area.bottom - layer.offset[1]
        (x, y), scale = options.offset, options.scaling
        self._place = MapPlacement(renderer.area.left - x / scale, renderer.area.bottom + y / scale, scale)

    def screen_to_map(self, x: float, y: float) -> Point:
        """Convert to pixels from the map's bottom left, before the program's scaling and offset."""
        return x - self._left, self._bottom - y

    def screen_to_world(self, x: float, y: float) -> Point:
        x, y = self.screen_to_map(x, y)
        scaling, offset = self.options.scaling, self.options.offset
        return x * scaling + offset[0], y * scaling + offset[1]

    def world_to_screen(self, x: float, y: float) -> Point:
        scaling, offset = self.options.scaling, self.options.offset
        return self._left + (x - offset[0]) / scaling, self._bottom - (y - offset[1]) / scaling

    def properties(self, properties: Properties) -> Properties:
        """Convert the properties of the layer, or of one of its objects, to the types that a program gets."""
        return arcade_properties(properties, self.tilemap.path, self.as_arcade)

    @cached_property
    def color(self) -> arcade.types.Color:
        """The colour that the layer's tint and opacity give a white sprite."""
        red, green, blue = (round(part * 255) for part in self.layer.tint[:3])
        return arcade.types.Color(red, green, blue, int(self.layer.tint[3] * self.layer.opacity * 255))

    def tint(self, sprite: arcade.Sprite) -> None:
        color = self.color
        if color.rgb != (255, 255, 255):  # Otherwise a custom class keeps the colour that it chose.
            sprite.color = color
        if sprite.alpha != color.a:
            sprite.alpha = color.a

    @property
    def parallax_origin(self) -> Point:
        """The point of the world at which a camera sees the layer unmoved."""
        origin, offset = self.tilemap.parallax_origin, self.layer.offset
        return self.screen_to_world(origin[0] - offset[0], origin[1] - offset[1])

    @property
    def cells(self) -> CellGrid:
        assert isinstance(self.layer, TileLayer)
        return self.layer.cells

    def empty_cell(self, column: int, row: int) -> None:
        """Stop drawing a cell's tile. A layer that other loads share is copied first."""
        if self._is_shared:
            self.take_copy(self.cells, self.tilemap.tiles)
        self.cells[column, row] = 0

    def take_copy(self, cells: CellGrid, tiles: MutableMapping[int, Tile]) -> None:
        """Draw a copy of these cells from now on, with these tiles."""
        self._is_shared = False
        self.layer = copy_layer(self.layer, cells=CellGrid(store_of(cells).copy()))
        self._move_to(map_with_layers(self.tilemap, [self.layer], tiles))

    def keep_up_with(self, layer: TileLayer) -> None:
        """Have the next draw show the colours of this layer of the model, and the map's pages as they then are."""
        assert isinstance(self.layer, TileLayer)
        share_colors(layer, self.layer)
        self._follows_a_model = True

    def let_go_of_map(self) -> None:
        """Keep nothing of the map but this image layer."""
        self._move_to(map_with_layers(self.tilemap, [self.layer], {}))

    def _move_to(self, tilemap: TileMap) -> None:
        self._renderer = type(self._renderer)(tilemap)
        self.tilemap, self.orientation = tilemap, self._renderer.orientation

    def needs_sprites(
        self, sprites: arcade.SpriteList[arcade.Sprite], function: BlendFunction | None
    ) -> bool:
        """Return whether only arcade's own shader draws this right.

        Cells take no part in a depth test, are premultiplied, and do not discard their clear texels.
        """
        if current_context().is_enabled(DEPTH_TEST):
            return self.layer.blend_mode == "normal"
        return self.as_arcade and not (sprites.blend and (function is None or function in _PREMULTIPLIABLE))

    def view(self) -> tuple[float, float, float, float] | None:
        """Return the left, bottom, right and top of what the camera sees of the layer, or None if that is unknown."""
        ctx = current_context()
        matrix = ctx.projection_matrix @ ctx.view_matrix
        xx, xy, _, xw, yx, yy, _, yw, _, _, _, _, x, y, _, w = matrix  # The matrix is stored by columns.
        area = xx * yy - xy * yx
        if xw or yw or not area or self.layer.parallax != (1, 1):
            return None
        center = (y * yx - x * yy) / area, (x * xy - y * xx) / area
        across, up = (abs(yy) + abs(yx)) * abs(w / area), (abs(xy) + abs(xx)) * abs(w / area)
        return center[0] - across, center[1] - up, center[0] + across, center[1] + up

    def draw(
        self,
        sprites: arcade.SpriteList[arcade.Sprite],
        seconds: float,
        filter: Filter = None,
        pixelated: bool | None = None,
        blend_function: BlendFunction | None = None,
    ) -> None:
        """Draw the layer's own quads as `sprites.draw` would draw them with these arguments."""
        if not sprites.visible or sprites.alpha_normalized == 0:
            return
        chosen = filter or (gl.NEAREST if pixelated else sprites.DEFAULT_TEXTURE_FILTER)
        enlarging = chosen if isinstance(chosen, int) else chosen[1]
        renderer = self._renderer
        renderer.smoothing = SHARP if enlarging == gl.NEAREST else self._linear
        # arcade changes frame on the millisecond and Tiled just after it: half way through, they agree.
        renderer.time = (int(seconds * 1000) + 0.5) / 1000
        blend_func = _for_premultiplied(blend_function) if sprites.blend else (gl.ONE, gl.ZERO)
        # A tile that is new to the map can enlarge the page that the quads refer to.
        if self._follows_a_model:
            renderer.begin(current_context(), None)
            renderer.batches.with_current_pages(lambda: renderer.batches.batch_for(self.layer))
        renderer.draw_placed(self.layer, self._place, sprites.color_normalized, blend_func)


def _for_premultiplied(function: BlendFunction | None) -> BlendFunc | None:
    """Adapt one of arcade's blend functions to colours that are already multiplied by their alpha."""
    if function is None:
        return None
    source = gl.ONE if function[0] == gl.SRC_ALPHA else function[0]
    return (source, function[1]) if len(function) == 2 else (source, *function[1:])
