"""Where keys are, whatever the layout. A place has pyglet's name for the key that a US keyboard has there.

pyglet reports only a key's meaning, so its handler on each system is wrapped to learn the key's code.
"""

import ctypes
import sys
from collections.abc import Callable
from functools import wraps
from typing import Any

from pyglet.window import key


def _by_code(rows: dict[int, str]) -> dict[int, str]:
    """Each row of keys is given under the code at which it starts."""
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
_X11_OFFSET = 8  # of its key codes from scan codes
_SCAN_CODE_TO_KEY, _KEY_TO_LETTER = 1, 2  # for Windows' MapVirtualKey


class Keyboard:
    def __init__(self, window: Any) -> None:
        self._window = window
        self._place = ""
        if sys.platform == "win32":
            # With the bit that marks an extended key, such as the keypad's slash.
            self._watch_windows(lambda _message, _key, bits: PLACES.get(bits >> 16 & 0x1FF, ""))
        elif sys.platform == "darwin":
            from pyglet.window.cocoa import pyglet_view

            pyglet_view.getSymbol = self._noting(
                pyglet_view.getSymbol, lambda it: MAC_PLACES.get(it.keyCode(), "")
            )
        elif not window.headless:
            window._event_text_symbol = self._noting(
                window._event_text_symbol, lambda it: PLACES.get(it.xkey.keycode - _X11_OFFSET, "")
            )

    def place_of(self, symbol: int | None) -> str:
        """Of the key whose event is being handled. Empty for one that layouts do not move."""
        # These come by handlers of their own, when the place noted is still an earlier key's.
        return "" if symbol in _MODIFIERS else self._place

    def letters(self) -> dict[str, str]:
        """The Latin letter or sign that the layout has at each place, as far as the system says."""
        signs = {place: self._sign_at(code) for code, place in PLACES.items()}
        # A digit is printed on its key also where it needs Shift.
        return {place: chr(it).upper() for place, it in signs.items() if 32 < it < 127 and place[0] != "_"}

    def _sign_at(self, code: int) -> int:
        if sys.platform == "win32":
            translate = ctypes.windll.user32.MapVirtualKeyW
            return int(translate(translate(code, _SCAN_CODE_TO_KEY), _KEY_TO_LETTER))
        if sys.platform == "darwin" or self._window.headless:
            return 0
        from pyglet.libs.x11 import xlib

        return int(xlib.XKeycodeToKeysym(self._window._x_display, code + _X11_OFFSET, 0))

    def _watch_windows(self, place_of: Callable[..., str]) -> None:
        handlers = self._window._event_handlers
        for message, handler in list(handlers.items()):
            if handler == self._window._event_key:
                handlers[message] = self._noting(handler, place_of)

    def _noting(self, handler: Callable[..., Any], place_of: Callable[..., str]) -> Callable[..., Any]:
        @wraps(handler)
        def noting(*event: Any) -> Any:
            self._place = place_of(*event)
            return handler(*event)

        return noting
