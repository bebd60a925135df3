"""Getting an OpenGL context. Call these before importing arcade, which decides then whether to use a display."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from game.errors import GameError
from game.pyglet_internals import is_missing_display, is_missing_library, skip_unused_libraries

if TYPE_CHECKING:
    import arcade

_INSTEAD = "To see the game without a window: quadhop replay 1-1 --gif demo.gif"
_DRIVER = "Update the graphics driver."
_LINUX_DRIVER = (
    "Update the graphics driver, or install Mesa's software one "
    "(Debian and Ubuntu: apt install libegl1 libgl1 libgl1-mesa-dri)."
)
_REINSTALL = "Install or unpack the game again; in a checkout, delete .venv and start run.py."


def _skip_error_checks() -> None:
    import pyglet

    pyglet.options.debug_gl = False  # a glGetError after every call doubles its cost


@contextmanager
def opening_window() -> Iterator[None]:
    """Turn a failure to open a window into a GameError with a remedy."""
    try:
        yield
    except Exception as error:  # each platform and driver fails with a type of its own
        if is_missing_display(error) and "ARCADE_HEADLESS" not in os.environ:
            raise GameError(f"there is no display to open a window on ({error}). {_INSTEAD}") from error
        remedy = _LINUX_DRIVER if sys.platform == "linux" else _DRIVER
        cause = str(error) or type(error).__name__
        raise GameError(f"OpenGL 3.3 is not available ({cause}). {remedy}") from error


def _import_arcade() -> None:
    skip_unused_libraries()
    try:
        import arcade  # noqa: F401
        import pyglet
    except Exception as error:  # a broken package fails in any way
        if not is_missing_library(error):
            cause = f"{type(error).__name__}: {error}"
            raise GameError(f"arcade could not be imported ({cause}). {_REINSTALL}") from error
        with opening_window():
            raise
    # arcade stretches a window by the display's scaling, which at 125% is no whole number, and at 150% can overfill
    # the screen. macOS scales by whole numbers.
    if sys.platform != "darwin":
        pyglet.options.dpi_scaling = "real"


def need_display() -> None:
    """Import arcade for a visible window, or raise GameError if there is no display."""
    if os.environ.get("ARCADE_HEADLESS") or (sys.platform == "linux" and not os.environ.get("DISPLAY")):
        raise GameError(f"there is no display to open a window on. {_INSTEAD}")
    _skip_error_checks()
    _import_arcade()


def offscreen() -> arcade.Window:
    """Return a hidden window whose OpenGL context can draw off-screen. On Linux it uses EGL if it can."""
    if "arcade" not in sys.modules:
        from ctypes.util import find_library

        _skip_error_checks()
        if sys.platform == "linux" and (not os.environ.get("DISPLAY") or find_library("EGL")):
            os.environ["ARCADE_HEADLESS"] = "True"
    _import_arcade()
    import arcade

    with opening_window():
        with suppress(RuntimeError):  # there is no window yet
            return arcade.get_window()
        window = arcade.Window(64, 64, visible=False, antialiasing=False)
    freeze_garbage_collector()
    return window


def freeze_garbage_collector() -> None:
    """Exempt all existing objects from garbage collection. They live for good, and a scan of them takes 40 ms."""
    gc.freeze()
    gc.enable()  # the game starts with it off
