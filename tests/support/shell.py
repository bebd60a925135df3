"""Driving the game's screens without a window."""

import numpy as np

from game.app.flow import Flow
from game.app.play import Play
from game.campaigns.campaign import own_campaign
from game.campaigns.lookup import place_of
from game.menus.shell import Shell
from game.sim.rules import LATEST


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
    return np.asarray(shell.canvas.to_image())


def playing(path, screen=Play, rules=LATEST):
    shell, (entry, campaign) = Shell(), place_of(path)
    shell.push(screen(shell, entry.load(rules), [], progress=campaign and shell.progress_in(campaign)))
    return shell


def at_title(campaign=None):
    shell = Shell()
    shell.push(Flow(shell, campaign or own_campaign()).title())
    return shell


def top(shell):
    return type(shell.screens[-1]).__name__


def perform(shell, inputs):
    """Give recorded input to the level in play."""
    for buttons in inputs:
        shell.controls.buttons = lambda buttons=buttons: buttons
        shell.screens[0].tick()
    del shell.controls.buttons
