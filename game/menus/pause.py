"""The pause menu."""

from collections.abc import Callable, Sequence

from game.menus.menu import Item, Menu
from game.menus.options import Options
from game.menus.shell import Shell


class Pause(Menu):
    title = "Paused"

    def __init__(
        self, shell: Shell, retry: Callable[[], None], restart: Callable[[], None], ways_out: Sequence[Item]
    ) -> None:
        items = [
            Item("Resume", shell.pop),
            Item("Back to checkpoint", retry),
            Item("Restart level", restart),
            Item("Options", lambda: shell.push(Options(shell))),
        ]
        super().__init__(shell, [*items, *ways_out])
