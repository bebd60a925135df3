"""The viewer's outlines: of a scene's shapes, with their names, and of its tiles' collision shapes."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from arcade import ArcadeContext, Camera2D
from numpy.typing import NDArray

from atlas_core import Layer, MapView, ObjectLayer, TileLayer
from game.palette import INK, Color
from game.tools.view.line_pen import LinePen
from game.tools.view.scene import Scene
from game.tools.view.shape_lines import (
    Allowance,
    Area,
    CellShapes,
    Points,
    Shapes,
    collision_shapes,
    drawn_shapes,
)
from game.ui.label import label
from game.ui.painter import HEIGHT, Painter
from game.ui.text import LINE, width_of

SHAPE_COLOR: Color = 255, 220, 60
COLLISION_COLOR: Color = 60, 255, 255
# In the window's pixels:
_SMALLEST_CELL = 6  # whose collision shapes are drawn; below it they would only fill the screen
_SMALLEST_SHAPE = 3  # below which it is a dot
_SMALLEST_NAMED = 8
_CROSS = np.array([[-4, 5], [-4j, 5j]])  # that marks a point
_DOT = np.array([[0, 1 + 0j]])
_SHADOW = 1 - 1j
_MARGIN = 8  # for a cross just outside
_CAPTION_WIDTH = 160
_MOST_CAPTIONS = 200  # of a frame; with more in view, only the largest shapes are named
_MOST_CROSSES = 2000  # of a layer; more are dots
_READING_SECONDS = 0.02  # of a frame, for tiles that have come into view


class _Lens(NamedTuple):
    """How the window sees one layer."""

    area: Area
    origin: complex  # the window's pixel at the layer's (0, 0)
    zoom: float

    def to_window(self, points: Points) -> Points:
        return points * self.zoom + self.origin


class _Caption(NamedTuple):
    extent: float
    text: str
    foot: complex  # in the window


class Outlines:
    """Of visible layers and objects. Each layer is read once, so the maps must keep their shapes."""

    def __init__(self, ctx: ArcadeContext) -> None:
        self.too_far = False  # whether the last draw left out tiles' shapes
        self._pen, self._painter = LinePen(ctx), Painter()
        self._scene: Scene | None = None
        self._objects: dict[Layer, tuple[Shapes, Shapes]] = {}  # drawn ones, and those of tile objects
        self._cells: dict[Layer, CellShapes] = {}

    def draw(self, scene: Scene, camera: Camera2D, focus: tuple[float, float]) -> None:
        """Over the scene as that camera shows it. The camera in use must be the window's own."""
        if scene is not self._scene:
            self._scene, self._objects, self._cells = scene, {}, {}
        self.too_far = False
        allowance = Allowance(_READING_SECONDS)
        drawn, collision, captions = [_DOT[:0]], [_DOT[:0]], []
        for view, layer, lens in _layers_seen(scene, camera, focus):
            if isinstance(layer, ObjectLayer):
                if layer not in self._objects:
                    self._objects[layer] = drawn_shapes(view, layer), collision_shapes(view, layer)
                own, of_tiles = self._objects[layer]
                drawn += _lines(own, lens)
                collision += _lines(of_tiles, lens)
                captions += _captions(own, lens)
            elif isinstance(layer, TileLayer):
                for patch in self._patches(view, layer, lens, allowance):
                    collision += _lines(patch, lens)
        size, lines = (camera.viewport.width, camera.viewport.height), np.concatenate(drawn)
        self._pen.draw(np.concatenate(collision), COLLISION_COLOR, size)
        self._pen.draw(lines + _SHADOW, INK, size)
        self._pen.draw(lines, SHAPE_COLOR, size)
        self._write(captions)

    def _patches(
        self, view: MapView, layer: TileLayer, lens: _Lens, allowance: Allowance
    ) -> Iterator[Shapes]:
        if layer not in self._cells:
            self._cells[layer] = CellShapes(view, layer)
        if not self._cells[layer].any:
            return
        if min(view.tilemap.tile_width, view.tilemap.tile_height) * lens.zoom < _SMALLEST_CELL:
            self.too_far = True
        else:
            yield from self._cells[layer].near(lens.area, allowance)

    def _write(self, captions: list[_Caption]) -> None:
        """Larger shapes first, and none over another's."""
        taken: list[tuple[complex, int]] = []
        for _, text, foot in sorted(captions, key=lambda it: -it.extent)[:_MOST_CAPTIONS]:
            width = min(width_of(text[:_CAPTION_WIDTH]), _CAPTION_WIDTH) + LINE
            if all(
                abs(other.imag - foot.imag) >= LINE or abs(other.real - foot.real) >= (its + width) / 2
                for other, its in taken
            ):
                taken.append((foot, width))
                top = round(HEIGHT - foot.imag) - LINE  # a Painter counts down from the game's canvas's top
                label(self._painter, text, foot.real, top, _CAPTION_WIDTH, SHAPE_COLOR, align=0.5)
        self._painter.draw()


def _layers_seen(
    scene: Scene, camera: Camera2D, focus: tuple[float, float]
) -> Iterator[tuple[MapView, Layer, _Lens]]:
    zoom, size = camera.zoom, complex(camera.viewport.width, camera.viewport.height)
    margin = complex(_MARGIN, _MARGIN)
    for placed in scene.maps:
        middle = complex(*placed.look(camera, *focus).position)
        for layer in placed.view.tilemap.layers:
            if layer.visible:
                origin = size / 2 + (complex(*placed.view.layer_shift(layer, camera)) - middle) * zoom
                low, high = (-margin - origin) / zoom, (size + margin - origin) / zoom
                yield placed.view, layer, _Lens(Area(low.real, low.imag, high.real, high.imag), origin, zoom)


def _lines(shapes: Shapes, lens: _Lens) -> list[Points]:
    """In the window."""
    seen = shapes.meeting(lens.area)
    small = seen & (shapes.extent * lens.zoom < _SMALLEST_SHAPE)
    lines = [lens.to_window(shapes.lines_of(seen & ~small))]
    if small.any():
        points = small & (shapes.extent == 0)
        if np.count_nonzero(points) <= _MOST_CROSSES:
            lines.append(_marks(shapes, points, _CROSS, lens))
        lines.append(_marks(shapes, small, _DOT, lens))
    return lines


def _marks(shapes: Shapes, chosen: NDArray[np.bool_], mark: Points, lens: _Lens) -> Points:
    return (lens.to_window(shapes.middles_of(chosen))[:, None, None] + mark).reshape(-1, 2)


def _captions(shapes: Shapes, lens: _Lens) -> list[_Caption]:
    """Each over the middle of what shows of its shape."""
    area, large = lens.area, shapes.extent * lens.zoom >= _SMALLEST_NAMED
    seen = shapes.meeting(area) & shapes.has_caption
    named = np.flatnonzero(seen & (large | (shapes.extent == 0)))
    if len(named) > _MOST_CAPTIONS:
        named = np.flatnonzero(seen & large)
        named = named[np.argsort(-shapes.extent[named], kind="stable")[:_MOST_CAPTIONS]]
    x = (np.maximum(shapes.left[named], area.left) + np.minimum(shapes.right[named], area.right)) / 2
    feet = lens.to_window(x + 1j * shapes.top[named]) + (shapes.extent[named] == 0) * _CROSS[1, 1]
    pairs = zip(named.tolist(), feet.tolist(), strict=True)
    return [_Caption(shapes.extent[it], shapes.captions[it], foot) for it, foot in pairs]
