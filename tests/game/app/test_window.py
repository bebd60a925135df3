"""The real window under Xvfb, with real keys."""

import json
import signal
import subprocess
import sys

import numpy as np
import pytest

from game.app.icon import icons
from game.campaigns.campaign import own_campaign
from game.campaigns.level.level_file import load_level
from game.menus.options import OptionsMenu
from game.palette import GOLD, INK
from game.paths import LEVELS
from game.saves.progress import Progress
from tests.support.campaigns import HALL, write_lands, write_zip
from tests.support.commands import desktop, environment, wait_for
from tests.support.drag_and_drop import FILES, drop
from tests.support.levels import replayed, write_level
from tests.support.shell import at_title

pytestmark = pytest.mark.usefixtures("gl")


def gold_rows(screen):
    """Return the rows in the middle of the screen that have the colour of headings and of the chosen item."""
    return set(np.nonzero((np.asarray(screen.screenshot())[:, 480:800] == GOLD).all(axis=2))[0].tolist())


def in_level(screen):
    """Return whether the clock shows in the corner, with no wipe passing and no menu to dim it."""
    picture = screen.screenshot()
    has_digits = (np.asarray(picture)[20:44, 1190:1260] == 255).all(axis=2).any()
    return picture.getpixel((1200, 16)) != INK and bool(has_digits)


def in_scene(screen):
    """Return whether a scene's two bands show with a picture between, at the side that a wipe leaves last."""
    picture = screen.screenshot()
    column = [picture.getpixel((2, y)) for y in (2, 200, 718)]
    return column[0] == column[2] == INK != column[1]


def test_an_option_changed_while_paused_is_kept(user_folder):
    def music():
        return json.loads((user_folder / "settings.json").read_text())["music"]

    with desktop() as screen:
        for expected in (50, 40):  # the second start goes on from the first
            game = screen.start()
            screen.press("Return")
            if expected == 50:  # the story begins, once
                wait_for(lambda: in_scene(screen))
                screen.press("Return")
            wait_for(lambda: in_level(screen))
            # Menus act on each key as it comes, so these need no pause between them.
            screen.xdotool("key", "Escape", "Down", "Down", "Down", "Return", "Left", "Escape")
            screen.xdotool("key", "Up", "Up", "Up", "Up", "Return", "Return")  # quitting asks first
            assert game.wait(20) == 0
            assert music() == expected


def test_the_mouse_changes_an_option_in_a_window_of_any_size(user_folder):
    def click(x, y, button=1):
        screen.xdotool(
            "mousemove", 20 + int(x * 1.5), int(y * 1.5), "sleep", 0.1, "click", button, "sleep", 0.2
        )

    title = (shell := at_title()).screens[-1]
    with desktop() as screen:
        game = screen.start()
        screen.xdotool("windowsize", screen.xdotool("getwindowfocus").strip(), 1000, 540)
        wait_for(lambda: screen.screenshot().getbbox() == (20, 0, 980, 540))
        click(*title.row_boxes()[len(title.items) - 2].center)
        music = OptionsMenu(shell).row_boxes()[0]
        click(music.right - 10, music.center[1])
        click(0, 0, button=3)
        click(*title.row_boxes()[len(title.items) - 1].center)
        assert game.wait(20) == 0
    assert json.loads((user_folder / "settings.json").read_text())["music"] == 70


def test_the_icon_comes_in_several_sizes():
    assert [(icon.width, icon.height) for icon in icons(own_campaign())] == [(32, 32), (64, 64), (128, 128)]


def test_keys_move_the_hero_and_ctrl_c_keeps_the_recording(tmp_path):
    with desktop() as screen:
        game = screen.start("play", "1-1", "--record", tmp_path / "run.replay")
        screen.hold("d", 0.8)
        screen.press("space", "F3")
        game.send_signal(signal.SIGINT)
        assert game.wait(20) == 130
    level = load_level(LEVELS / "1-1.tmx").level
    assert replayed(LEVELS / "1-1.tmx", tmp_path / "run.replay").x > level.spawn[0] + 30


def test_closing_the_terminal_keeps_the_run(tmp_path):
    campaign = write_lands(tmp_path, ("a", ""))
    write_level(tmp_path, "........ ..PG#..E ########", name="a.tmx")
    with desktop() as screen:
        game = screen.start("play", tmp_path)
        screen.hold("d", 0.5)
        game.send_signal(signal.SIGHUP)
        assert game.wait(20) == 130
    assert "R" in Progress(campaign, pytest.fail).suspended["a"].inputs


# As on an M1 Mac, the clock runs in a ctypes callback. The first frames also try the pad without focus.
FAILING_FRAME = """
import ctypes, pyglet
from game.app.window import GameWindow
from game.menus.shell import Screen

class Failing(Screen):
    def press(self, source):
        print(source)

    def update(self, seconds):
        for change, button in ((window.on_deactivate, "a"), (window.on_activate, "b")):
            change()
            window._gamepads.on_button_press(None, button)
        raise ValueError("in a frame")

idle = pyglet.app.event_loop.idle
callback = ctypes.CFUNCTYPE(None)(lambda: idle() and None)
pyglet.app.event_loop.idle = lambda: callback() or 0.01
window = GameWindow(Failing)
try:
    window.play(lambda: print("kept"))
except ValueError as error:
    print(error)
"""


def test_a_pad_needs_the_focus_and_an_error_in_a_frame_ends_the_game_wherever_the_clock_runs():
    with desktop() as screen:
        command, variables = [sys.executable, "-c", FAILING_FRAME], environment(DISPLAY=screen.display)
        output = subprocess.check_output(command, env=variables, text=True, timeout=30)
    assert output.splitlines() == ["pad:b", "kept", "in a frame"]


def test_it_fits_the_window_and_pauses_without_focus():
    with desktop() as screen:
        screen.start("play", "1-1")
        window = screen.xdotool("getwindowfocus").strip()
        screen.xdotool("windowsize", window, 1000, 540)
        wait_for(lambda: screen.screenshot().getbbox() == (20, 0, 980, 540))
        screen.xdotool("windowsize", window, 1280, 720)
        wait_for(lambda: in_level(screen) and not gold_rows(screen))
        screen.xdotool("windowfocus", screen.xdotool("search", "--maxdepth", 0, "--name", "").strip())
        wait_for(lambda: not in_level(screen) and gold_rows(screen))


def test_a_zip_that_is_dropped_from_any_file_manager_is_added(tmp_path, user_folder):
    with desktop() as screen:
        game = screen.start()
        drop(screen, None, ["text/plain"])
        for count, types in enumerate([[FILES], ["a", "b", "c", FILES]], 1):
            (folder := tmp_path / f"levels {count}").mkdir()
            write_level(folder, HALL)
            drop(screen, write_zip(tmp_path / f"café {count}.zip", folder), types)
            wait_for(lambda count=count: len(list(user_folder.glob("campaigns/[!.]*"))) == count)
        assert game.poll() is None
