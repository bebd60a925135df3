"""Drawing the viewer's outlines: a scene's shapes with their names, and its tiles' collision shapes."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from arcade import ArcadeContext, Camera2D
from numpy.typing import NDArray

from atlas_core import Layer, MapView, ObjectLayer, TileLayer
from game.palette import INK, Color
from game.tools.view.line_pen import LineRenderer
from game.tools.view.scene import Scene
from game.tools.view.shape_lines import (
    Area,
    CellShapes,
    Points,
    Shapes,
    TimeBudget,
    collision_shapes,
    drawn_shapes,
)
from game.ui.label import label
from game.ui.painter import HEIGHT, Painter
from game.ui.text import LINE, width_of

SHAPE_COLOR: Color = 255, 220, 60
COLLISION_COLOR: Color = 60, 255, 255
# These sizes are in the window's pixels.
_SMALLEST_CELL = 6  # the collision shapes of smaller cells would only fill the screen, and are not drawn
_SMALLEST_SHAPE = 3  # a smaller shape is drawn as a dot
_SMALLEST_NAMED = 8  # a smaller shape gets no caption
_CROSS = np.array([[-4, 5], [-4j, 5j]])  # the two lines that mark a point
_DOT = np.array([[0, 1 + 0j]])
_SHADOW = 1 - 1j  # the offset of a line's shadow
_MARGIN = 8  # a cross this far outside the window may still show
_CAPTION_WIDTH = 160
_MOST_CAPTIONS = 200  # if more are in view, only the largest shapes are named
_MOST_CROSSES = 2000  # if a layer has more points in view, they are dots
_READING_SECONDS = 0.02  # the time in each frame for reading tiles that have come into view


class _Viewport(NamedTuple):
    """The part of a layer that the window shows, and how the layer's points map to window pixels."""

    area: Area
    origin: complex  # the window's pixel at the layer's (0, 0)
    zoom: float

    def to_window(self, points: Points) -> Points:
        return points * self.zoom + self.origin


class _Caption(NamedTuple):
    extent: float
    text: str
    foot: complex  # the middle of its bottom edge, in the window


class Outlines:
    """Outlines the visible layers and objects. Each layer is read once, so its shapes must not change."""

    def __init__(self, ctx: ArcadeContext) -> None:
        self.too_far = False  # whether the last draw left out tiles' shapes
        self._renderer, self._painter = LineRenderer(ctx), Painter()
        self._objects: dict[Layer, tuple[Shapes, Shapes]] = {}  # drawn ones, and those of tile objects
        self._cells: dict[Layer, CellShapes] = {}

    def draw(self, scene: Scene, camera: Camera2D) -> None:
        """Draw over the scene as `camera` shows it. The active camera must be the window's own."""
        self._keep_only(scene.layers)
        self.too_far = False
        budget = TimeBudget(_READING_SECONDS)
        drawn, collision, captions = [_DOT[:0]], [_DOT[:0]], []
        for view, layer, viewport in _layers_seen(scene, camera):
            if isinstance(layer, ObjectLayer):
                if layer not in self._objects:
                    self._objects[layer] = drawn_shapes(view, layer), collision_shapes(view, layer)
                own, of_tiles = self._objects[layer]
                drawn += _lines(own, viewport)
                collision += _lines(of_tiles, viewport)
                captions += _captions(own, viewport)
            elif isinstance(layer, TileLayer):
                for patch in self._patches(view, layer, viewport, budget):
                    collision += _lines(patch, viewport)
        size = camera.viewport.width, camera.viewport.height
        lines = np.concatenate(drawn)
        self._renderer.draw(np.concatenate(collision), COLLISION_COLOR, size)
        self._renderer.draw(lines + _SHADOW, INK, size)
        self._renderer.draw(lines, SHAPE_COLOR, size)
        self._draw_captions(captions)

    def _keep_only(self, layers: list[Layer]) -> None:
        """Forget every other layer, so that its map can be dropped."""
        self._objects = {layer: self._objects[layer] for layer in layers if layer in self._objects}
        self._cells = {layer: self._cells[layer] for layer in layers if layer in self._cells}

    def _patches(
        self, view: MapView, layer: TileLayer, viewport: _Viewport, budget: TimeBudget
    ) -> Iterator[Shapes]:
        if layer not in self._cells:
            self._cells[layer] = CellShapes(view, layer)
        if not self._cells[layer].has_shapes:
            return
        if min(view.tilemap.tile_width, view.tilemap.tile_height) * viewport.zoom < _SMALLEST_CELL:
            self.too_far = True
        else:
            yield from self._cells[layer].near(viewport.area, budget)

    def _draw_captions(self, captions: list[_Caption]) -> None:
        """Draw the captions of larger shapes first, and skip any that would overlap another."""
        taken: list[tuple[complex, int]] = []
        for _, text, foot in sorted(captions, key=lambda caption: -caption.extent)[:_MOST_CAPTIONS]:
            width = min(width_of(text[:_CAPTION_WIDTH]), _CAPTION_WIDTH) + LINE
            if all(
                abs(other.imag - foot.imag) >= LINE
                or abs(other.real - foot.real) >= (other_width + width) / 2
                for other, other_width in taken
            ):
                taken.append((foot, width))
                top = round(HEIGHT - foot.imag) - LINE  # a Painter counts down from the game's canvas's top
                label(self._painter, text, foot.real, top, _CAPTION_WIDTH, SHAPE_COLOR, align=0.5)
        self._painter.draw()


def _layers_seen(scene: Scene, camera: Camera2D) -> Iterator[tuple[MapView, Layer, _Viewport]]:
    zoom, size = camera.zoom, complex(camera.viewport.width, camera.viewport.height)
    margin, middle = complex(_MARGIN, _MARGIN), complex(*camera.position)
    for view in scene.views:
        for layer in view.tilemap.layers:
            if layer.visible:
                origin = size / 2 + (complex(*view.layer_shift(layer, camera)) - middle) * zoom
                low, high = (-margin - origin) / zoom, (size + margin - origin) / zoom
                area = Area(low.real, low.imag, high.real, high.imag)
                yield view, layer, _Viewport(area, origin, zoom)


def _lines(shapes: Shapes, viewport: _Viewport) -> list[Points]:
    """Return the lines of the shapes that are in view, in window pixels."""
    seen = shapes.overlapping(viewport.area)
    small = seen & (shapes.extent * viewport.zoom < _SMALLEST_SHAPE)
    lines = [viewport.to_window(shapes.lines_of(seen & ~small))]
    if small.any():
        points = small & (shapes.extent == 0)
        if np.count_nonzero(points) <= _MOST_CROSSES:
            lines.append(_marks(shapes, points, _CROSS, viewport))
        lines.append(_marks(shapes, small, _DOT, viewport))
    return lines


def _marks(shapes: Shapes, chosen: NDArray[np.bool_], mark: Points, viewport: _Viewport) -> Points:
    return (viewport.to_window(shapes.centers_of(chosen))[:, None, None] + mark).reshape(-1, 2)


def _captions(shapes: Shapes, viewport: _Viewport) -> list[_Caption]:
    """Return the captions in view, each above the middle of the visible part of its shape."""
    area = viewport.area
    large = shapes.extent * viewport.zoom >= _SMALLEST_NAMED
    seen = shapes.overlapping(area) & shapes.has_caption
    named = np.flatnonzero(seen & (large | (shapes.extent == 0)))
    if len(named) > _MOST_CAPTIONS:
        named = np.flatnonzero(seen & large)
        named = named[np.argsort(-shapes.extent[named], kind="stable")[:_MOST_CAPTIONS]]
    x = (np.maximum(shapes.left[named], area.left) + np.minimum(shapes.right[named], area.right)) / 2
    feet = viewport.to_window(x + 1j * shapes.top[named]) + (shapes.extent[named] == 0) * _CROSS[1, 1]
    pairs = zip(named.tolist(), feet.tolist(), strict=True)
    return [_Caption(shapes.extent[index], shapes.captions[index], foot) for index, foot in pairs]
