"""Naming keys by their physical place, whatever the layout.

A place is called by pyglet's name for the key that a US keyboard has there.
"""

import ctypes
import sys
from typing import Any

from pyglet.window import key

from game.pyglet_internals import watch_key_codes, x11_key_symbol


def _by_code(rows: dict[int, str]) -> dict[int, str]:
    """Map each key code to its place. Each row of keys is given under the code of its first key."""
    return {code: name for first, row in rows.items() for code, name in enumerate(row.split(), first)}


PLACES = _by_code(
    {
        2: "_1 _2 _3 _4 _5 _6 _7 _8 _9 _0 MINUS EQUAL",
        16: "Q W E R T Y U I O P BRACKETLEFT BRACKETRIGHT",
        30: "A S D F G H J K L SEMICOLON APOSTROPHE QUOTELEFT",
        43: "BACKSLASH Z X C V B N M COMMA PERIOD SLASH",
    }
)
MAC_PLACES = _by_code(
    {
        0: "A S D F H G Z X C V",
        11: "B Q W E R Y T _1 _2 _3 _4 _6 _5 EQUAL _9 _7 MINUS _8 _0 BRACKETRIGHT O U BRACKETLEFT I P",
        37: "L J APOSTROPHE K SEMICOLON BACKSLASH COMMA SLASH N M PERIOD",
        50: "QUOTELEFT",
    }
)
_MODIFIERS = range(key.LSHIFT, key.ROPTION + 1)
_SCAN_CODE_TO_KEY, _KEY_TO_LETTER = 1, 2  # modes of Windows' MapVirtualKey


class Keyboard:
    """Tells which physical key an event came from, and which letter the layout has on each key."""

    def __init__(self, window: Any) -> None:
        self._window = window
        self._last_place = ""
        watch_key_codes(window, self._note_key)

    def _note_key(self, code: int) -> None:
        places = MAC_PLACES if sys.platform == "darwin" else PLACES
        self._last_place = places.get(code, "")

    def place_of(self, symbol: int | None) -> str:
        """Return the place of the key whose event is being handled, or "" if layouts do not move that key."""
        # Modifiers arrive by handlers of their own, when the noted place is still that of an earlier key.
        return "" if symbol in _MODIFIERS else self._last_place

    def letters(self) -> dict[str, str]:
        """Return the Latin letter or sign that the layout has at each place, as far as the system says."""
        letters = {}
        for scan_code, place in PLACES.items():
            character = self._character_at(scan_code)
            is_digit_key = place.startswith("_")  # its digit is printed on it, even where that needs Shift
            if 32 < character < 127 and not is_digit_key:
                letters[place] = chr(character).upper()
        return letters

    def _character_at(self, scan_code: int) -> int:
        if sys.platform == "win32":
            translate = ctypes.windll.user32.MapVirtualKeyW
            return int(translate(translate(scan_code, _SCAN_CODE_TO_KEY), _KEY_TO_LETTER))
        if sys.platform == "darwin" or self._window.headless:
            return 0
        return x11_key_symbol(self._window, scan_code)
