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

PAD = 2  # an action's slots are its first key, its second key and this


def on_pad(source: str) -> bool:
    return source.startswith("pad:")


class Controls:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._held: list[str] = []  # oldest first
        self._tapped = 0  # pressed since the last tick, so that no tap is too short to count
        self.using_pad = False
        self.letters: dict[str, str] = {}  # what the keyboard's layout has at each place

    def name_of(self, source: str) -> str:
        if self._settings.keys_by_place and source in self.letters:
            return self.letters[source]
        name = source.removeprefix("pad:").upper()
        return _LABELS.get(name) or name.replace("_", " ").strip().title()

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

    def bound(self, action: str, slot: int) -> list[str]:
        """What is in one of an action's slots. Only the pad's can hold several."""
        held = self._alike(action, slot == PAD)
        return held if slot == PAD else held[slot : slot + 1]

    def rebind(self, action: str, slot: int, source: str) -> bool:
        """Put `source` in one slot. An action that it leaves without gets what was there.

        If there was nothing to give, nothing changes and the answer is False.
        """
        bindings, owner, old = self._settings.bindings, self.action(source), self.bound(action, slot)
        own = bindings[action]
        if owner == action and slot != PAD:
            if old:
                here, there = own.index(old[0]), own.index(source)
                own[here], own[there] = own[there], own[here]
            return True
        if owner not in ("", action):
            if self._alike(owner, slot == PAD) == [source]:
                if not old:
                    return False
                bindings[owner] += old
            bindings[owner].remove(source)
        place = own.index(old[0]) if old else len(own)
        bindings[action] = [*own[:place], source, *(held for held in own[place:] if held not in old)]
        return True

    def _alike(self, action: str, pad: bool) -> list[str]:
        return [source for source in self._settings.bindings[action] if on_pad(source) == pad]

    def names(self, action: str, pad: bool) -> list[str]:
        return [self.name_of(source) for source in self._alike(action, pad)]

    def with_keys(self, text: str) -> str:
        """`{jump}` and the like replaced by what the player presses. Any other text stays as written."""
        pattern = r"\{(" + "|".join(self._settings.bindings) + r")\}"
        return re.sub(pattern, lambda found: f"[{(self.names(found[1], self.using_pad) or ['?'])[0]}]", text)
