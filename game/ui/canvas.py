"""The canvas that the game draws on. It is 640×360 game pixels, each subdivided when a level has finer art."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from math import ceil, floor

import arcade
from PIL import Image

from atlas_core import PixelCanvas
from game.palette import Color
from game.ui.light_map import LightMap
from game.ui.painter import HEIGHT, WIDTH


class GameCanvas:
    def __init__(self) -> None:
        self.max_detail = 2  # the most detail that the window can show
        self._fit = False
        self.detail_requests: set[object] = set()  # the stages whose art is finer than a game pixel
        self._make_pixels(detail=1)

    @cached_property
    def light_map(self) -> LightMap:
        return LightMap()

    def _make_pixels(self, detail: int) -> None:
        self.detail = detail  # real pixels across one game pixel
        self._pixels = PixelCanvas(WIDTH * detail, HEIGHT * detail)
        target, view = self._pixels.framebuffer, arcade.LBWH(0, 0, WIDTH, HEIGHT)
        self._camera = arcade.Camera2D(position=(0, 0), projection=view, render_target=target)
        self.map_camera = arcade.Camera2D(render_target=target)  # positioned by whatever draws a map

    def fit_window(self, width: int, height: int, fit: bool) -> None:
        """Prepare for a window of this many pixels. If `fit` is set, the picture fills it at any scale."""
        scale = min(width / WIDTH, height / HEIGHT)
        # Fine art loses less by being shrunk to fit than by being enlarged.
        self.max_detail = max(ceil(scale) if fit else floor(scale), 1)
        self._fit = fit

    @contextmanager
    def drawing(self) -> Iterator[None]:
        detail = self.max_detail if self.detail_requests else 1
        if detail != self.detail:
            self._pixels.release()
            self._make_pixels(detail)
        with self._pixels.drawing():
            if detail > 1:
                self._camera.use()
            yield

    def clear(self, color: Color) -> None:
        self._pixels.clear(color)

    def present(self, target: arcade.gl.Framebuffer | None = None) -> None:
        self._pixels.present(target, fit=self._fit)

    def under_pointer(self, x: float, y: float) -> tuple[int, int]:
        """Return the game pixel, y down, at the window position that a mouse event gives."""
        column, row = self._pixels.window_to_canvas(x, y, fit=self._fit)
        return column // self.detail, HEIGHT - 1 - row // self.detail

    def to_image(self) -> Image.Image:
        return self._pixels.to_image()
