"""A context to draw with, and a fresh interpreter, with no help from the game."""

import gc
import os
import subprocess
import sys
from contextlib import suppress
from ctypes.util import find_library

import pyglet

from tests.support.pictures import ROOT


def need_no_display():
    """Choose EGL where Linux has it, and a hidden window elsewhere. Call this before anything imports arcade."""
    # The game turns this off too. With it on, counts of Python's calls would be mostly error checks.
    pyglet.options.debug_gl = False
    if sys.platform == "linux" and (not os.environ.get("DISPLAY") or find_library("EGL")):
        os.environ["ARCADE_HEADLESS"] = "True"


def hidden_window():
    import arcade

    with suppress(RuntimeError):  # there is none yet
        return arcade.get_window()
    window = arcade.Window(64, 64, visible=False, antialiasing=False)
    gc.freeze()  # or each collection would scan all of arcade
    return window


def own_font():
    """Return the name of a font that arcade brings, since Wine has none of those that it falls back on."""
    import arcade

    arcade.load_font(":system:fonts/ttf/Liberation/Liberation_Sans_Regular.ttf")
    return "Liberation Sans"


def output_of(program, **variables):
    """Run a Python program in a new interpreter, and return the words that it prints."""
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"} | variables
    return subprocess.check_output(
        [sys.executable, "-c", program], cwd=ROOT, env=environment, text=True
    ).split()
