"""Driving the game's screens without a window."""

import numpy as np

from game.app.play import Play
from game.campaigns.level_file import load_level
from game.menus.shell import Shell


def wait(shell, seconds, rate=60):
    for _ in range(round(seconds * rate)):
        shell.update(1 / rate)


def tap(shell, *sources):
    for source in sources:
        shell.press(source)
        shell.controls.release(source)
        wait(shell, 0.3)


def picture(shell):
    shell.draw()
    return np.asarray(shell.canvas.picture())


def playing(path, screen=Play):
    shell = Shell()
    shell.push(screen(shell, load_level(path), []))
    return shell


def perform(shell, inputs):
    """Give recorded input to the level in play."""
    for buttons in inputs:
        shell.controls.buttons = lambda buttons=buttons: buttons
        shell.screens[0].tick()
    del shell.controls.buttons
