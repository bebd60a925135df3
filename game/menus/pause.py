"""The pause menu."""

from collections.abc import Callable, Sequence

from game.menus.confirm import asking
from game.menus.menu import Item, Menu
from game.menus.options import Options
from game.menus.shell import Shell

_LEAVING = "Leave this level?", "You will go on from your checkpoint, or the start, with all that you hold."
_RESTART = "Restart this level?", "Your checkpoint and all that you have collected in this run are lost."
_NEW_RUN = (
    "Start a new run?",
    "The timer goes back to the first level. Unfinished levels start afresh.",
)


class Pause(Menu):
    """With `asks`, each of `ways_out` asks first. `new_run` is offered while the full-game timer shows.

    With `is_saved`, a restart would drop a saved run, so that asks too.
    """

    title = "Paused"

    def __init__(
        self,
        shell: Shell,
        retry: Callable[[], None],
        restart: Callable[[], None],
        ways_out: Sequence[Item],
        asks: bool = False,
        new_run: Item | None = None,
        is_saved: bool = False,
    ) -> None:
        keys = shell.controls.with_keys
        again = Item("Restart level", restart, hint=keys("Or hold {retry} as you play."))
        items = [
            Item("Resume", shell.pop),
            Item("Back to checkpoint", retry, hint=keys("Or tap {retry} as you play.")),
            asking(shell, again, *_RESTART, discards=True) if is_saved else again,
            Item("Options", lambda: shell.push(Options(shell))),
        ]
        if new_run and shell.settings.timer:
            items.append(asking(shell, new_run, *_NEW_RUN, discards=True))
        items += [asking(shell, way, *_LEAVING) if asks else way for way in ways_out]
        super().__init__(shell, items)
