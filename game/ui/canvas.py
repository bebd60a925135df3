"""What the game draws on: 640×360 of its pixels, each made of several where a level's art is finer."""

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
        self.finest = 2  # as much detail as the window shows
        self._fit = False
        self.wanting_detail: set[object] = set()  # the stages that do
        self.detail = 1  # its own pixels across one of the game's
        self._pixels = PixelCanvas(WIDTH, HEIGHT)
        self._make_cameras()

    @cached_property
    def light_map(self) -> LightMap:
        return LightMap()

    def _make_cameras(self) -> None:
        target, view = self._pixels.framebuffer, arcade.LBWH(0, 0, WIDTH, HEIGHT)
        self._camera = arcade.Camera2D(position=(0, 0), projection=view, render_target=target)
        self.map_camera = arcade.Camera2D(render_target=target)  # for a stage to aim

    def suit(self, width: int, height: int, fit: bool) -> None:
        """Make ready for a window of this many pixels. With `fit` the picture fills it."""
        scale = min(width / WIDTH, height / HEIGHT)
        # Fine art loses less by being shrunk to fit than by being enlarged.
        self.finest, self._fit = max(ceil(scale) if fit else floor(scale), 1), fit

    @contextmanager
    def drawing(self) -> Iterator[None]:
        detail = self.finest if self.wanting_detail else 1
        if detail != self.detail:
            self._pixels.release()
            self.detail, self._pixels = detail, PixelCanvas(WIDTH * detail, HEIGHT * detail)
            self._make_cameras()
        with self._pixels.drawing():
            if detail > 1:
                self._camera.use()
            yield

    def clear(self, color: Color) -> None:
        self._pixels.clear(color)

    def present(self, target: arcade.gl.Framebuffer | None = None) -> None:
        self._pixels.present(target, fit=self._fit)

    def under_pointer(self, x: float, y: float) -> tuple[int, int]:
        """The game's pixel, y down, at a point as mouse events give it."""
        column, row = self._pixels.window_to_canvas(x, y, fit=self._fit)
        return column // self.detail, HEIGHT - 1 - row // self.detail

    def to_image(self) -> Image.Image:
        return self._pixels.to_image()
