"""Keys and gamepad controls, by name, to the simulation's buttons and to menu commands."""

import re

from game.saves.settings import Settings
from game.sim import buttons

_BITS = {
    name: getattr(buttons, name.upper()) for name in ("left", "right", "up", "down", "jump", "dash", "retry")
}
# These work in menus whatever is rebound, so nobody can lock themselves out.
_MENU = {
    **{source: way for way in ("left", "right", "up", "down") for source in (way.upper(), f"pad:{way}")},
    **dict.fromkeys(("ENTER", "RETURN", "NUM_ENTER", "pad:a", "pad:start"), "choose"),
    **dict.fromkeys(("ESCAPE", "BACKSPACE", "pad:b"), "back"),
}
_IN_MENUS = {"jump": "choose", "dash": "back", "pause": "back", "retry": ""}
_LABELS = {"LEFT": "←", "RIGHT": "→", "UP": "↑", "DOWN": "↓", "ESCAPE": "Esc", "LSHIFT": "Shift"}
_LABELS |= {"LEFTTRIGGER": "LT", "RIGHTTRIGGER": "RT", "LEFTSHOULDER": "LB", "RIGHTSHOULDER": "RB"}


def on_pad(source: str) -> bool:
    return source.startswith("pad:")


def label(source: str) -> str:
    name = source.removeprefix("pad:").upper()
    return _LABELS.get(name) or name.replace("_", " ").strip().title()


class Controls:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._held: list[str] = []  # oldest first
        self._tapped = 0  # pressed since the last tick, so that no tap is too short to count
        self.using_pad = False

    def action(self, source: str) -> str:
        return next((action for action, sources in self._settings.bindings.items() if source in sources), "")

    def command(self, source: str) -> str:
        """left, right, up, down, choose, back, or nothing."""
        action = self.action(source)
        return _MENU.get(source) or _IN_MENUS.get(action, action)

    def press(self, source: str) -> None:
        self.release(source)
        self._held.append(source)
        self._tapped |= _BITS.get(self.action(source), 0)
        self.using_pad = on_pad(source)

    def release(self, source: str) -> None:
        self._held = [held for held in self._held if held != source]

    def is_held(self, source: str) -> bool:
        return source in self._held

    def release_all(self) -> None:
        self._held, self._tapped = [], 0

    def forget_menu_presses(self) -> None:
        """The press that closed a menu is no jump; a held direction still counts."""
        self._held = [
            source for source in self._held if self.action(source) in ("left", "right", "up", "down")
        ]
        self._tapped = 0

    def buttons(self) -> int:
        """This tick's input. Of left and right, the later press wins."""
        bits, self._tapped = self._tapped, 0
        for source in self._held:
            bit = _BITS.get(self.action(source), 0)
            if bit & (buttons.LEFT | buttons.RIGHT):
                bits &= ~(buttons.LEFT | buttons.RIGHT)
            bits |= bit
        return (
            bits
            | buttons.INVINCIBLE * self._settings.invincible
            | buttons.ENDLESS_DASH * self._settings.endless_dash
        )

    def rebind(self, action: str, source: str) -> None:
        """Make `source` the action's one key or pad control. An action left without gets the old ones."""
        bindings, other = self._settings.bindings, self.action(source)
        old = [held for held in bindings[action] if on_pad(held) == on_pad(source)]
        bindings[action] = [source, *(held for held in bindings[action] if held not in old)]
        if other not in ("", action):
            bindings[other].remove(source)
            if not any(on_pad(held) == on_pad(source) for held in bindings[other]):
                bindings[other] += old

    def names(self, action: str, pad: bool) -> list[str]:
        return [label(source) for source in self._settings.bindings[action] if on_pad(source) == pad]

    def with_keys(self, text: str) -> str:
        """`{jump}` and the like replaced by what the player presses. Any other text stays as written."""
        pattern = r"\{(" + "|".join(self._settings.bindings) + r")\}"
        return re.sub(pattern, lambda found: f"[{(self.names(found[1], self.using_pad) or ['?'])[0]}]", text)
