"""The backdrop of a scene: a map, a picture or a plain dark colour."""

from collections.abc import Iterator, Sequence

from atlas_core import Layer, MapView, Texture2D, TileMap
from game.anchors import CORNER, Pair
from game.palette import INK
from game.ui.canvas import GameCanvas
from game.ui.map_text import show_texts
from game.ui.painter import HEIGHT, WIDTH, Painter


class SceneBackdrop:
    """Draws a scene's backdrop. Positions are Tiled's pixels, y down."""

    def __init__(self, source: TileMap | Texture2D | None, canvas: GameCanvas) -> None:
        self._canvas = canvas
        self._picture = source if isinstance(source, Texture2D) else None
        self._view: MapView | None = None
        self._layers: Sequence[Layer] = ()
        self._color = INK
        width, height = self._picture.size if self._picture else (WIDTH, HEIGHT)
        self.middle: Pair = width / 2, height / 2
        if isinstance(source, TileMap):
            show_texts(source)
            self._view, self._layers = MapView(source), source.layers
            self._color = (source.background_color or INK)[:3]
            self.middle = source.width * source.tile_width / 2, source.height * source.tile_height / 2

    def draw(
        self, painter: Painter, corner: Pair, zoom: float, seconds: float, gaps: set[str]
    ) -> Iterator[str]:
        """Draw the layers, pausing for actors: yield each name in `gaps` before that layer, and "" at the end."""
        self._canvas.clear(self._color)
        if self._picture:
            painter.add(self._picture, -corner[0] * zoom, -corner[1] * zoom, CORNER, (zoom, zoom))
        if self._view:
            self._view.time = seconds
            camera = self._canvas.map_camera
            camera.zoom = zoom * self._canvas.detail
            middle = corner[0] + WIDTH / 2 / zoom, corner[1] + HEIGHT / 2 / zoom
            camera.position = self._view.screen_to_world(*middle)
            names = [layer.name for layer in self._layers]
            start = 0
            for stop in sorted(map(names.index, gaps)):
                self._view.draw(camera, self._layers[start:stop])
                yield names[stop]
                start = stop
                painter.draw()
            self._view.draw(camera, self._layers[start:])
        yield ""

    def release(self) -> None:
        if held := self._view or self._picture:
            held.release()
