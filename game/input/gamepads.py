"""Turning the events of gamepads, plugged in at any time, into presses and releases of named controls."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyglet.math import Vec2

from game.pyglet_internals import dpad_buttons

# The thresholds differ so that a stick resting near one of them does not chatter.
_PRESS, _RELEASE = 0.5, 0.35


class Gamepads:
    """Handles pyglet's controller events. The left stick and the D-pad work the same four controls."""

    def __init__(
        self, press: Callable[[str], None], release: Callable[[str], None], unplugged: Callable[[], None]
    ):
        self._press, self._release, self._unplugged = press, release, unplugged
        self._down: set[tuple[object, str, str]] = set()  # the pad, its part (such as a stick), the control
        self._manager: object = None

    def watch(self) -> None:
        # A machine with no input devices, or no right to them, fails in ways that differ by platform.
        with suppress(Exception):
            from pyglet.input import ControllerManager

            manager = self._manager = ControllerManager()  # kept, or it would be collected
            manager.push_handlers(self)
            for pad in manager.get_controllers():
                self.on_connect(pad)

    def on_connect(self, pad: Any) -> None:
        with suppress(Exception):
            pad.open()
        pad.remove_handlers(self)
        pad.push_handlers(self)

    def on_disconnect(self, pad: object) -> None:
        for owner, part, control in list(self._down):
            if owner is pad:
                self._set(pad, part, control, 0)
        self._unplugged()

    def on_button_press(self, pad: object, name: str) -> None:
        self._set(pad, "button", name, 1)

    def on_button_release(self, pad: object, name: str) -> None:
        self._set(pad, "button", name, 0)

    def on_trigger_motion(self, pad: object, name: str, value: float) -> None:
        self._set(pad, "trigger", name, value)

    def on_stick_motion(self, pad: object, name: str, direction: Vec2) -> None:
        if name != "rightstick":
            x, y = direction
            for control, amount in (("left", -x), ("right", x), ("up", y), ("down", -y)):
                self._set(pad, name, control, amount)

    def on_dpad_motion(self, pad: object, direction: Vec2) -> None:
        # Where the D-pad is four buttons, pyglet lets the release of one clear the whole axis,
        # even if the opposite one was pressed in the same poll. The buttons themselves are right.
        if buttons := dpad_buttons(pad):
            left, right, up, down = (1 if button.value else 0 for button in buttons)
            direction = Vec2(right - left, up - down)
        self.on_stick_motion(pad, "dpad", direction)

    def _set(self, pad: object, part: str, control: str, amount: float) -> None:
        was_down = self._is_down(control)
        if amount >= _PRESS:
            self._down.add((pad, part, control))
        elif amount < _RELEASE:
            self._down.discard((pad, part, control))
        if was_down != self._is_down(control):
            report = self._release if was_down else self._press
            report(f"pad:{control}")

    def _is_down(self, control: str) -> bool:
        return any(held == control for _, _, held in self._down)
