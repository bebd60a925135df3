"""Mapping keys and gamepad controls to the simulation's buttons and to menu commands.

A "source" is the name of a key or a gamepad control, such as "SPACE" or "pad:a". The settings bind sources to
"actions", such as "jump". A "command" is what a source means in a menu.
"""

import re

from game.saves.settings import Settings
from game.sim import buttons

DIRECTIONS = "left", "right", "up", "down"
_BITS = {action: getattr(buttons, action.upper()) for action in (*DIRECTIONS, "jump", "dash", "retry")}
# These work in menus whatever is rebound, so nobody can lock themselves out.
_FIXED_COMMANDS = {
    **{source: way for way in DIRECTIONS for source in (way.upper(), f"pad:{way}")},
    **dict.fromkeys(("ENTER", "RETURN", "NUM_ENTER", "pad:a", "pad:start"), "choose"),
    **dict.fromkeys(("ESCAPE", "BACKSPACE", "pad:b"), "back"),
}
_COMMAND_OF_ACTION = {"jump": "choose", "dash": "back", "pause": "back", "retry": ""}
_LABELS = {"LEFT": "←", "RIGHT": "→", "UP": "↑", "DOWN": "↓", "ESCAPE": "Esc", "LSHIFT": "Shift"}
_LABELS |= {"LEFTTRIGGER": "LT", "RIGHTTRIGGER": "RT", "LEFTSHOULDER": "LB", "RIGHTSHOULDER": "RB"}

PAD = 2  # an action has three slots: 0 and 1 for keys, and this one for gamepad controls


def on_pad(source: str) -> bool:
    return source.startswith("pad:")


class Controls:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._held: list[str] = []  # oldest first
        self._tapped = 0  # the buttons pressed since the last tick, so that no tap is too short to count
        self.using_pad = False
        self.letters: dict[str, str] = {}  # the letter that the keyboard's layout has on each key

    def name_of(self, source: str) -> str:
        if self._settings.keys_by_place and source in self.letters:
            return self.letters[source]
        name = source.removeprefix("pad:").upper()
        return _LABELS.get(name) or name.replace("_", " ").strip().title()

    def action(self, source: str) -> str:
        return next((action for action, sources in self._settings.bindings.items() if source in sources), "")

    def command(self, source: str) -> str:
        """Return "left", "right", "up", "down", "choose", "back", or "" for a source that menus ignore."""
        action = self.action(source)
        return _FIXED_COMMANDS.get(source) or _COMMAND_OF_ACTION.get(action, action)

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
        """Drop every press but the directions, so that the key which closed a menu does not start a jump."""
        self._held = [source for source in self._held if self.action(source) in DIRECTIONS]
        self._tapped = 0

    def buttons(self) -> int:
        """Return this tick's buttons. If both left and right are held, the later press wins."""
        bits, self._tapped = self._tapped, 0
        for source in self._held:
            bit = _BITS.get(self.action(source), 0)
            if bit & (buttons.LEFT | buttons.RIGHT):
                bits &= ~(buttons.LEFT | buttons.RIGHT)
            bits |= bit
        if self._settings.invincible:
            bits |= buttons.INVINCIBLE
        if self._settings.endless_dash:
            bits |= buttons.ENDLESS_DASH
        return bits

    def bound(self, action: str, slot: int) -> list[str]:
        """Return the sources in one of an action's slots. Only the gamepad's slot can hold several."""
        sources = self._on_device(action, slot == PAD)
        return sources if slot == PAD else sources[slot : slot + 1]

    def rebind(self, action: str, slot: int, source: str) -> bool:
        """Put `source` in one of an action's slots, taking it from any other action, and return True.

        If that was the other action's only key or only gamepad control, it gets the slot's old sources in exchange.
        If the slot was empty, there is nothing to exchange: nothing changes and the result is False.
        """
        bindings = self._settings.bindings
        owner = self.action(source)
        old = self.bound(action, slot)
        own = bindings[action]
        if owner == action and slot != PAD:
            if old:
                here, there = own.index(old[0]), own.index(source)
                own[here], own[there] = own[there], own[here]
            return True
        if owner not in ("", action):
            if self._on_device(owner, slot == PAD) == [source]:
                if not old:
                    return False
                bindings[owner] += old
            bindings[owner].remove(source)
        place = own.index(old[0]) if old else len(own)
        bindings[action] = [*own[:place], source, *(held for held in own[place:] if held not in old)]
        return True

    def _on_device(self, action: str, pad: bool) -> list[str]:
        return [source for source in self._settings.bindings[action] if on_pad(source) == pad]

    def _first_name(self, action: str) -> str:
        sources = self._on_device(action, self.using_pad)
        return self.name_of(sources[0]) if sources else "?"

    def with_keys(self, text: str) -> str:
        """Replace `{jump}` and the like with the name of what the player presses. Other text stays as written."""
        pattern = r"\{(" + "|".join(self._settings.bindings) + r")\}"
        return re.sub(pattern, lambda found: f"[{self._first_name(found[1])}]", text)
