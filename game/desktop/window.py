"""The base class of the game's window and the viewer's."""

import sys
from typing import Any

import arcade
import pyglet

from game.desktop.keyboard import Keyboard
from game.opengl import opening_window
from game.ui.painter import HEIGHT, WIDTH

_USUAL_SCALE, _USUAL_DPI = 2, 96
_SCREEN_FRACTION = 0.9  # the rest of the screen is left for a title bar and a task bar


def opening_scale(width: int, height: int, dpi: float) -> int:
    """Return how much to enlarge the picture on a screen of this many pixels. A whole number keeps it sharp."""
    if width < _USUAL_SCALE * WIDTH or height < _USUAL_SCALE * HEIGHT:
        return 1
    fitting = int(_SCREEN_FRACTION * min(width / WIDTH, height / HEIGHT))
    return max(min(int(_USUAL_SCALE * dpi / _USUAL_DPI), fitting), _USUAL_SCALE)


def _opening_size() -> tuple[int, int]:
    scale = _USUAL_SCALE
    if pyglet.options.dpi_scaling == "real" and not arcade.headless:
        screen = pyglet.display.get_display().get_default_screen()
        scale = opening_scale(screen.width, screen.height, screen.get_dpi())
    return scale * WIDTH, scale * HEIGHT


class DesktopWindow(arcade.Window):
    def __init__(self, title: str, **options: Any) -> None:
        with opening_window():
            super().__init__(
                *_opening_size(), title, resizable=True, antialiasing=False, vsync=True, **options
            )
        self.keys = Keyboard(self)

    def set_vsync(self, vsync: bool) -> None:
        super().set_vsync(vsync)
        if sys.platform == "win32":  # there, pyglet turns vsync off unless the window is fullscreen
            self.context.set_vsync(vsync)
