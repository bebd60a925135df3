"""The options, and rebinding the controls. Each change is saved at once."""

from functools import partial

from game.menus.menu import Item, Menu
from game.menus.shell import Shell
from game.palette import MIST
from game.saves.settings import RANGES, default_bindings
from game.ui.painter import Painter
from game.ui.text import write

_LISTEN_SECONDS = 5


def _setting(shell: Shell, label: str, name: str, hint: str = "") -> Item:
    def value() -> str:
        current = getattr(shell.settings, name)
        return f"{current}%" if name in RANGES else "On" if current else "Off"

    def adjust(way: int, wrap: bool = False) -> None:
        current = getattr(shell.settings, name)
        if name in RANGES:
            low, high = RANGES[name]
            setattr(
                shell.settings,
                name,
                low if wrap and current == high else min(max(current + 10 * way, low), high),
            )
        else:
            setattr(shell.settings, name, not current)
        shell.save_settings()

    return Item(label, partial(adjust, 1, True), value, adjust, hint)


class Options(Menu):
    title = "Options"
    width = 250

    def __init__(self, shell: Shell) -> None:
        setting = partial(_setting, shell)
        items = [
            setting("Music", "music"),
            setting("Effects", "effects"),
            setting("Fullscreen", "fullscreen", "F11 does this too."),
            setting("Race my ghost", "ghost", "Your best run plays beside you."),
            Item("Controls", lambda: shell.push(Rebinding(shell))),
            setting("Game speed", "speed", "Assist: everything moves more slowly."),
            setting("Invincible", "invincible", "Assist: spikes and enemies do no harm."),
            setting("Endless dashes", "endless_dash", "Assist: dash again without landing."),
            setting("Screen shake", "shake"),
            Item("Back", shell.pop),
        ]
        super().__init__(shell, items)


class Rebinding(Menu):
    title = "Controls"
    width = 330
    header = 16

    def __init__(self, shell: Shell) -> None:
        self._action, self._seconds_left = "", 0.0
        hint = "Choose, then press a key or a gamepad button."
        items = [
            Item(action.title(), partial(self._listen, action), partial(self._bound, action), hint=hint)
            for action in shell.settings.bindings
        ]
        super().__init__(shell, [*items, Item("Reset to defaults", self._reset), Item("Back", shell.pop)])

    def _listen(self, action: str) -> None:
        self._action, self._seconds_left = action, _LISTEN_SECONDS

    def _bound(self, action: str) -> str:
        if action == self._action:
            return f"Press something… {int(self._seconds_left) + 1}"
        return "  ·  ".join(
            ", ".join(self.shell.controls.names(action, pad)) or "none" for pad in (False, True)
        )

    def _reset(self) -> None:
        self.shell.settings.bindings = default_bindings()
        self.shell.save_settings()

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._seconds_left < 0:
            self._action = ""

    def press(self, source: str) -> None:
        if not self._action:
            super().press(source)
            return
        if source != "ESCAPE" or self._action == "pause":
            self.shell.controls.rebind(self._action, source)
            self.shell.save_settings()
        self.shell.controls.release_all()
        self._action = ""

    def draw_header(self, painter: Painter, left: int, top: int) -> None:
        write(painter, "Keyboard  ·  Gamepad", left + self.width - 16, top, MIST, 1, shadow=False)
