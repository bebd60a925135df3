"""The options menu. Each change is saved at once."""

from functools import partial

from game.menus.menu import Item, Menu
from game.menus.rebinding import ControlsMenu
from game.menus.shell import Shell
from game.saves.settings import RANGES


def _setting(shell: Shell, label: str, name: str, hint: str = "") -> Item:
    def value() -> str:
        current = getattr(shell.settings, name)
        if name in RANGES:
            return f"{current}%"
        return "On" if current else "Off"

    def adjust(way: int, wrap: bool = False) -> None:
        current = getattr(shell.settings, name)
        if name in RANGES:
            low, high = RANGES[name]
            new = low if wrap and current == high else min(max(current + 10 * way, low), high)
        else:
            new = not current
        setattr(shell.settings, name, new)
        shell.save_settings()

    return Item(label, partial(adjust, 1, wrap=True), value, adjust, hint)


class OptionsMenu(Menu):
    title, width = "Options", 250

    def __init__(self, shell: Shell) -> None:
        setting = partial(_setting, shell)
        items = [
            setting("Music", "music"),
            setting("Effects", "effects"),
            setting("Fullscreen", "fullscreen", "F11 does this too."),
            setting("Fit the window", "fit", "Off: the picture is enlarged only by whole numbers."),
            setting("Race my ghost", "ghost", "Your best run plays beside you."),
            setting("Full-game timer", "timer", "Times the whole campaign, with splits."),
            Item("Controls", lambda: shell.push(ControlsMenu(shell))),
            setting("Game speed", "speed", "Assist: everything moves more slowly."),
            setting("Invincible", "invincible", "Assist: spikes and enemies do no harm."),
            setting("Endless dashes", "endless_dash", "Assist: dash again without landing."),
            setting("Screen shake", "shake"),
            setting("Reduce flashes", "reduce_flashes", "No flashes, steady lights, and slow blinking."),
            setting("High contrast", "high_contrast", "Backdrops and scenery are dimmed."),
            Item("Back", shell.pop),
        ]
        super().__init__(shell, items)
