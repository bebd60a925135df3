"""The 640×360 picture that everything is drawn on."""

import arcade

from atlas_core import PixelCanvas
from game.screens.painter import HEIGHT, WIDTH


class Canvas(PixelCanvas):
    fill, picture = PixelCanvas.clear, PixelCanvas.to_image

    def __init__(self) -> None:
        super().__init__(WIDTH, HEIGHT)

    def placement(self, width: int, height: int) -> tuple[int, int, int]:
        """Its left, bottom and scale on a target of this size."""
        left, bottom, shown_width, _ = self._place_in((width, height))
        return left, bottom, shown_width // WIDTH

    def present(self, target: arcade.gl.Framebuffer | None = None, size: object = None) -> None:
        super().present(target)
