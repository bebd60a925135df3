"""The parts of pyglet that game/pyglet_internals.py relies on are still there.

Most of them load on one system only, so they are looked for in pyglet's source text.
"""

import re
from pathlib import Path

import pyglet
import pytest

from game import pyglet_internals
from tests.support.opengl import output_of

PYGLET = Path(pyglet.__file__).parent
OURS = Path(pyglet_internals.__file__)
# Each row is a name, the file of pyglet's that has it, and how it appears there.
RELIED_ON = [
    ("_event_handlers", "window/win32/__init__.py", r"self\._event_handlers\[message\] = func"),
    ("_event_handlers", "window/win32/__init__.py", r"_get_window_proc\(self\._event_handlers\)"),
    ("_event_key", "window/win32/__init__.py", r"def _event_key\(self, msg: int, wParam: int, lParam: int\)"),
    ("getSymbol", "window/cocoa/pyglet_view.py", r"(?m)^def getSymbol\(nsevent[^,]*\)"),
    ("getSymbol", "window/cocoa/pyglet_view.py", r"symbol = getSymbol\(nsevent\)"),
    ("_event_text_symbol", "window/xlib/__init__.py", r"def _event_text_symbol\(self, ev: xlib\.XEvent\)"),
    ("_event_text_symbol", "window/xlib/__init__.py", r"= self\._event_text_symbol\(ev\)"),
    ("_x_display", "window/xlib/__init__.py", r"self\._x_display = "),
    ("_event_drag_enter", "window/xlib/__init__.py", r"self\._event_drag_enter\(ev\)"),
    ("_event_drag_drop", "window/xlib/__init__.py", r"self\._event_drag_drop\(ev\)"),
    *(
        (f"_xdnd_{name}", "window/xlib/__init__.py", rf"self\._xdnd_{name} = ")
        for name in ("atoms", "source", "version", "format")
    ),
    ("BGRAAAAA", "window/xlib/__init__.py", r"\('little', 8\): 'BGRAAAAA'"),
    ("XKeycodeToKeysym", "libs/x11/xlib.py", r"(?m)^XKeycodeToKeysym = "),
    ("ObjCClass", "libs/darwin/cocoapy/__init__.py", r"import .*\bObjCClass\b"),
    ("ObjCSubclass", "libs/darwin/cocoapy/__init__.py", r"import .*\bObjCSubclass\b"),
    ("get_selector", "libs/darwin/cocoapy/__init__.py", r"import .*\bget_selector\b"),
    ("get_NSString", "libs/darwin/cocoapy/cocoalibs.py", r"def get_NSString\("),
    ("_mapping", "input/base.py", r"self\._mapping = mapping"),
    ("_button_controls", "input/base.py", r"self\._button_controls\[relation\.index\]"),
    ("control_type", "input/base.py", r'relation\.control_type == "button"'),
    ("audio_desync_time_minor", "media/drivers/base.py", r"self\.audio_desync_time_minor\b"),
    ("audio_desync_time_critical", "media/drivers/base.py", r"self\.audio_desync_time_critical\b"),
    ("XRenderFindVisualFormat", "gl/xlib.py", r"if not XRenderFindVisualFormat:"),
    ("FreeTypeFont", "font/__init__.py", r"from pyglet\.font\.freetype import FreeTypeFont\n"),
    ("_system_font_class", "font/__init__.py", r"_system_font_class = _get_system_font_class\(\)"),
    ("_get_system_font_class", "font/__init__.py", r"def _get_system_font_class\(\)"),
    ("SilentDriver", "media/drivers/silent/adaptation.py", r"class SilentDriver\b"),
    ("NoSuchDisplayException", "display/xlib.py", r"class NoSuchDisplayException\b"),
    ("Library not found", "lib.py", r"""f'Library "\{"""),
]


@pytest.mark.parametrize(("name", "file", "pattern"), RELIED_ON, ids=[name for name, _, _ in RELIED_ON])
def test_pyglet_still_has(name, file, pattern):
    path = PYGLET / file
    is_there = path.exists() and re.search(pattern, path.read_text(encoding="utf-8")) is not None
    assert is_there, f"{name} has changed in pyglet/{file}; update game/{OURS.name}"


def test_the_table_lists_every_private_name_in_use():
    used = set(re.findall(r"\w\.(_[a-z]\w*)", OURS.read_text(encoding="utf-8")))
    assert used == {name for name, _, _ in RELIED_ON if name.startswith("_")}


def test_arcade_calls_opengl_through_the_bindings(gl):
    with pytest.MonkeyPatch.context() as patch:
        calls = []
        patch.setattr(pyglet_internals.gl_bindings(), "glFinish", lambda: calls.append("glFinish"))
        gl.finish()
    assert calls == ["glFinish"], f"pyglet.gl has moved; update game/{OURS.name}"


def test_importing_it_loads_neither_arcade_nor_pyglet():
    program = "import sys, game.pyglet_internals; print(*sys.modules)"
    assert not {"arcade", "pyglet"} & set(output_of(program))
