"""The 640×360 picture that everything is drawn on, and showing it enlarged by a whole number."""

from collections.abc import Iterator
from contextlib import contextmanager

import arcade
from PIL import Image
from pyglet import gl

from atlas_core.batch.draw_state import DrawState
from atlas_core.llvmpipe import fast_target
from game.palette import Color
from game.ui.enlarger import Enlarger
from game.ui.painter import HEIGHT, WIDTH


class Canvas:
    def __init__(self) -> None:
        ctx = self._ctx = arcade.get_window().ctx
        self.framebuffer = fast_target(ctx, (WIDTH, HEIGHT))
        self._enlarger = Enlarger(ctx, self.framebuffer.color_attachments[0])
        self._camera = arcade.Camera2D(render_target=self.framebuffer)

    @contextmanager
    def drawing(self) -> Iterator[None]:
        """Its camera is left in use afterwards: changing to it and back would be a tenth of a frame's Python."""
        with self.framebuffer.activate():
            if self._ctx.current_camera is not self._camera:
                self._camera.use()
            with DrawState(self._ctx):  # one for all the frame's draws
                yield

    def fill(self, color: Color) -> None:
        """Inside `drawing`. arcade's `clear` would set up again what that has."""
        gl.glClearColor(color[0] / 255, color[1] / 255, color[2] / 255, 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)

    @staticmethod
    def placement(width: int, height: int) -> tuple[int, int, int]:
        """Its left, bottom and scale on a target of this size."""
        scale = max(min(width // WIDTH, height // HEIGHT), 1)
        return (width - WIDTH * scale) // 2, (height - HEIGHT * scale) // 2, scale

    def present(self, target: arcade.gl.Framebuffer, size: tuple[int, int]) -> None:
        left, bottom, scale = self.placement(*size)
        if size != (WIDTH * scale, HEIGHT * scale):
            target.clear(color=(0, 0, 0))
        self._enlarger.draw(target, (left, bottom, WIDTH * scale, HEIGHT * scale))

    def picture(self) -> Image.Image:
        return Image.frombytes("RGB", (WIDTH, HEIGHT), self.framebuffer.read(), "raw", "RGB", 0, -1)
