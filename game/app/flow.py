"""Which screen leads to which, through the campaign."""

from game.app.play import Play
from game.campaigns.level_file import load_level
from game.menus.level_select import LevelSelect
from game.menus.menu import Item
from game.menus.results import Ending
from game.menus.shell import Screen, Shell
from game.menus.title import Title


def title(shell: Shell) -> Screen:
    won = [index for index, entry in enumerate(shell.campaign) if entry.id in shell.progress.records]
    following = min(max(won, default=-1) + 1, len(shell.campaign) - 1)
    return Title(shell, lambda: play(shell, following), lambda: select(shell, following))


def select(shell: Shell, index: int) -> None:
    shell.go(lambda: LevelSelect(shell, index, lambda chosen: play(shell, chosen), lambda: _to_title(shell)))


def play(shell: Shell, index: int) -> None:
    if index + 1 < len(shell.campaign):
        onward = Item("Next level", lambda: play(shell, index + 1))
    else:
        onward = Item("Continue", lambda: shell.go(lambda: Ending(shell, lambda: _to_title(shell))))
    ways_out = [Item("Level select", lambda: select(shell, index)), Item("Quit", shell.quit)]
    shell.go(lambda: Play(shell, load_level(shell.campaign[index].path), ways_out, [onward]))


def _to_title(shell: Shell) -> None:
    shell.go(lambda: title(shell))
