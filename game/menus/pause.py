"""The pause menu."""

from collections.abc import Callable, Sequence

from game.menus.confirm import confirmed
from game.menus.menu import Item, Menu
from game.menus.options import OptionsMenu
from game.menus.shell import Shell

_LEAVING = "Leave this level?", "You will go on from your checkpoint, or the start, with all that you hold."
_RESTART = "Restart this level?", "Your checkpoint and all that you have collected in this run are lost."
_NEW_RUN = "Start a new run?", "The timer goes back to the first level. Unfinished levels start afresh."


class PauseMenu(Menu):
    """The items end with `new_run`, while the full-game timer shows, and then `ways_out`."""

    title = "Paused"

    def __init__(
        self,
        shell: Shell,
        retry: Callable[[], None],
        restart: Callable[[], None],
        ways_out: Sequence[Item],
        new_run: Item | None,
        confirm_leaving: bool,
        confirm_restart: bool,
    ) -> None:
        keys = shell.controls.with_keys
        again = Item("Restart level", restart, hint=keys("Or hold {retry} as you play."))
        items = [
            Item("Resume", shell.pop),
            Item("Back to checkpoint", retry, hint=keys("Or tap {retry} as you play.")),
            confirmed(shell, again, *_RESTART, discards=True) if confirm_restart else again,
            Item("Options", lambda: shell.push(OptionsMenu(shell))),
        ]
        if new_run and shell.settings.timer:
            items.append(confirmed(shell, new_run, *_NEW_RUN, discards=True))
        items += [confirmed(shell, way, *_LEAVING) if confirm_leaving else way for way in ways_out]
        super().__init__(shell, items)
