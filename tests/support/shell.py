"""Driving the game's screens without a window."""

import numpy as np

from game.app.flow import Flow
from game.app.play import PlayScreen
from game.campaigns.campaign import own_campaign
from game.campaigns.sharing.lookup import locate_level
from game.menus.shell import Shell
from game.sim.buttons import RIGHT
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


def playing(path, screen=PlayScreen, rules=LATEST):
    shell = Shell()
    entry, campaign = locate_level(path)
    shell.push(screen(shell, entry.load(rules), [], progress=campaign and shell.progress_in(campaign)))
    return shell


def at_title(campaign=None):
    shell = Shell()
    shell.push(Flow(shell, campaign or own_campaign()).title())
    return shell


def top(shell):
    """Return the class name of the top screen."""
    return type(shell.screens[-1]).__name__


def labels(shell):
    return [item.label for item in shell.screens[-1].items]


def choose(shell, *beginnings):
    """Choose, in turn, the menu item whose label starts with each of these."""
    for beginning in beginnings:
        shell.screens[-1].cursor = [label.startswith(beginning) for label in labels(shell)].index(True)
        tap(shell, "ENTER")


def skip_scenes(shell):
    """Skip every scene, and return the id of the one that showed at each press."""
    skipped = []
    while top(shell) == "CutsceneScreen":
        skipped.append(shell.screens[-1].player.scene.id)
        tap(shell, "ENTER")
    return skipped


def level_id(shell):
    return shell.screens[0].stage.file.path.stem


def win(shell, after=5):
    """Win a level by holding right, after a wait of some ticks. Return its RunResult."""
    perform(shell, [0] * after)
    while top(shell) != "ResultsScreen":
        perform(shell, [RIGHT])
    return shell.screens[-1].result


def perform(shell, inputs):
    """Give recorded input to the level in play."""
    for buttons in inputs:
        shell.controls.buttons = lambda buttons=buttons: buttons
        shell.screens[0].tick()
    del shell.controls.buttons
