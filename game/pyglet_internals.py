"""Every use that the game makes of a private, undocumented or moving part of pyglet.

Look here first after upgrading arcade or pyglet: tests/game/test_pyglet_internals.py names whatever has changed.
Each function imports what it needs, so importing this module loads neither package and opens no display.
"""

import sys
from collections.abc import Callable
from functools import wraps
from importlib import import_module
from types import ModuleType
from typing import Any

# The byte order in which pyglet hands an icon to the system. It converts any other order slowly, pixel by pixel.
ICON_FORMAT = "BGRAAAAA" if sys.platform == "linux" else "RGBA"

_FREETYPE_MODULE, _XRENDER_MODULE = "pyglet.font.freetype", "pyglet.libs.x11.xrender"
_X11_OFFSET = 8  # an X11 key code is the scan code plus this
_XDND_HAS_MORE_TYPES = 1  # a bit of a drag's first message
_DPAD = "dpleft", "dpright", "dpup", "dpdown"


def gl_bindings() -> Any:
    """Return the module of OpenGL functions that arcade calls. The pyglet of arcade 4 moves it."""
    return import_module("pyglet.gl")


def cocoa_bindings() -> Any:
    """Return pyglet's bridge to Objective-C, which loads only on macOS."""
    return import_module("pyglet.libs.darwin.cocoapy")


def skip_unused_libraries() -> None:
    """Keep importing arcade from loading libraries that the game does not use, and that a Linux may lack.

    FreeType and Fontconfig are only for arcade's text, and XRender is only for transparent windows.
    """
    for module, name in ((_FREETYPE_MODULE, "FreeTypeFont"), (_XRENDER_MODULE, "XRenderFindVisualFormat")):
        placeholder = ModuleType(module)
        setattr(placeholder, name, None)
        sys.modules.setdefault(module, placeholder)


def load_system_fonts() -> None:
    """Load the fonts that `skip_unused_libraries` left out, so that arcade can draw text."""
    font = import_module("pyglet.font")
    if font._system_font_class is None:
        del sys.modules[_FREETYPE_MODULE]
        vars(font)["_system_font_class"] = font._get_system_font_class()


def is_missing_library(error: Exception) -> bool:
    """Return whether importing pyglet raised this error for want of a system library or a driver."""
    return str(error).startswith('Library "') or type(error).__module__.startswith("pyglet")


def is_missing_display(error: Exception) -> bool:
    """Return whether the error says that there is no display. Importing its class would itself need one."""
    return type(error).__name__ == "NoSuchDisplayException"


def watch_key_codes(window: Any, report: Callable[[int], None]) -> None:
    """Call `report` with a key's physical code just before each key event.

    The code is a virtual key code on macOS and a scan code elsewhere. pyglet's events give only what a key means
    in the current layout, so this wraps its handler for each system.
    """

    def reporting(handler: Callable[..., Any], code_of: Callable[..., int]) -> Callable[..., Any]:
        @wraps(handler)
        def wrapper(*event: Any) -> Any:
            report(code_of(*event))
            return handler(*event)

        return wrapper

    if sys.platform == "win32":
        for message, handler in list(window._event_handlers.items()):
            if handler == window._event_key:
                window._event_handlers[message] = reporting(handler, _windows_scan_code)
    elif sys.platform == "darwin":
        from pyglet.window.cocoa import pyglet_view

        pyglet_view.getSymbol = reporting(pyglet_view.getSymbol, lambda event: event.keyCode())
    elif not window.headless:
        window._event_text_symbol = reporting(
            window._event_text_symbol, lambda event: event.xkey.keycode - _X11_OFFSET
        )


def _windows_scan_code(message: int, virtual_key: int, flags: int) -> int:
    """Return the scan code with its ninth bit, which marks an extended key such as the keypad's slash."""
    return flags >> 16 & 0x1FF


def mend_x11_drops(window: Any) -> None:
    """Keep a drag from crashing pyglet on X11, as it does if the source offers three types or fewer, or no files."""
    if sys.platform != "linux" or window.headless:
        return
    enter, drop = window._event_drag_enter, window._event_drag_drop

    def mended_enter(event: Any) -> None:
        source, flags, *types = event.xclient.data.l
        if flags & _XDND_HAS_MORE_TYPES:
            enter(event)
        else:
            files = window._xdnd_atoms["text/uri-list"]
            window._xdnd_source, window._xdnd_version = source, flags >> 24
            window._xdnd_format = files if files in types else None

    def mended_drop(event: Any) -> None:
        if window._xdnd_format:
            drop(event)

    window._event_drag_enter, window._event_drag_drop = mended_enter, mended_drop


def x11_key_symbol(window: Any, scan_code: int) -> int:
    """Return the symbol that the current X11 layout gives a key when no modifier is held."""
    from pyglet.libs.x11 import xlib

    return int(xlib.XKeycodeToKeysym(window._x_display, scan_code + _X11_OFFSET, 0))


def dpad_buttons(pad: Any) -> list[Any]:
    """Return a gamepad's buttons for left, right, up and down, or none if its D-pad is a hat or two axes."""
    by_name = {control.name: control for control in pad.device.get_controls()}
    if by_name.keys() >= set(_DPAD):  # XInput
        return [by_name[name] for name in _DPAD]
    buttons = []
    for relation in map(pad._mapping.get, _DPAD):
        if not relation or relation.control_type != "button" or relation.index >= len(pad._button_controls):
            return []
        buttons.append(pad._button_controls[relation.index])
    return buttons


def disable_audio_sync() -> None:
    """Let the sound device set the pace. pyglet would cut or hold samples to follow a video, which clicks."""
    from pyglet.media.drivers.base import AbstractAudioPlayer

    AbstractAudioPlayer.audio_desync_time_minor = AbstractAudioPlayer.audio_desync_time_critical = 1e9


def is_silent_driver(driver: object) -> bool:
    """Return whether this is the audio driver that pyglet falls back on when there is no sound device."""
    return "Silent" in type(driver).__name__
