import sys
from contextlib import contextmanager

import pytest

from game.desktop.window import opening_scale
from game.saves.replay import read_replay
from tests.support.commands import assert_refused, desktop, quadhop
from tests.support.opengl import output_of

WINDOW = """
import os, sys, pyglet
from game.opengl import need_display
need_display()
from game.app.flow import Flow
from game.app.window import GameWindow
from game.campaigns.campaign import own_campaign
{before}
window = GameWindow(lambda shell: Flow(shell, own_campaign()).title())
"""


@contextmanager
def display():
    """Yield the environment variables under which a window can open."""
    if sys.platform == "linux":
        with desktop() as screen:
            yield {"DISPLAY": screen.display, "ARCADE_HEADLESS": ""}
    else:
        yield {}


@pytest.mark.parametrize(
    ("screen", "scaling", "scale"),
    [
        ((1024, 768), 1, 1),
        ((1366, 768), 1, 2),
        ((1920, 1080), 1.25, 2),
        ((1920, 1080), 1.5, 2),
        ((2560, 1440), 1.5, 3),
        ((3840, 2160), 2, 4),
    ],
)
def test_it_opens_at_a_whole_multiple_that_fits(screen, scaling, scale):
    assert opening_scale(*screen, 96 * scaling) == scale


def test_a_scaled_display_does_not_stretch_it_and_a_key_with_no_symbol_is_ignored():
    before = "type(pyglet.display.get_display().get_default_screen()).get_dpi = lambda screen: 120"
    program = (
        "window.on_key_press(None, 0); window.on_key_release(None, 0); print(*window.get_framebuffer_size())"
    )
    with display() as variables:
        width, height = map(int, output_of(WINDOW.format(before=before) + program, **variables))
    assert (width % 640, height) == (0, width * 9 // 16)


def test_a_window_asks_the_driver_for_vsync():
    program = """
asked, context = [], window.context
context.set_vsync = asked.append
window.set_vsync(True)
print(bool(asked[-1]))
"""
    with display() as variables:
        assert output_of(WINDOW.format(before="") + program, **variables) == ["True"]


def test_the_run_is_kept_when_the_system_ends_the_process(tmp_path):
    """Cocoa ends it after a notice. The module that takes the notice loads only on macOS, so it is faked."""
    program = f"""
import os, sys, types, pathlib, pyglet
from game.opengl import need_display
need_display()
from game.app import window
from game.tools.launch import play_level
actions = []
sys.modules["game.desktop.mac_quit"] = types.SimpleNamespace(before_quitting=lambda *new: actions.extend(new))
window.sys = types.SimpleNamespace(platform="darwin")
def terminate(seconds):
    if len(list(pyglet.app.windows)[0].shell.screens[0].stage.run.inputs) > 5:
        for action in actions:
            action()
        os._exit(0)
pyglet.clock.schedule_interval(terminate, 0.1)
play_level(pathlib.Path("levels/1-1.tmx"), None, pathlib.Path({str(tmp_path / "run.replay")!r}), False)
"""
    with display() as variables:
        output_of(program, **variables)
    assert len(read_replay(tmp_path / "run.replay").inputs) > 5


def test_a_broken_package_is_not_blamed_on_opengl(tmp_path):
    (tmp_path / "pymunk.py").write_text("raise ImportError('DLL load failed')")
    result = quadhop("render", "1-1", "out.png", cwd=tmp_path)  # `python -m` looks in this folder first
    assert_refused(result, "arcade could not be imported", "DLL load failed")
    assert "OpenGL" not in result.stderr and "apt" not in result.stderr
