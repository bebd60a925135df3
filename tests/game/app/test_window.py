"""The real window under Xvfb, with real keys."""

import json
import signal

import numpy as np
import pytest

from game.campaigns.level_file import load_level
from game.palette import GOLD, INK
from game.paths import LEVELS
from tests.support.commands import desktop, wait_for
from tests.support.levels import replayed

pytestmark = pytest.mark.usefixtures("gl")


def gold_rows(screen):
    """Where the middle of the screen has the colour of headings and of the chosen item."""
    return set(np.nonzero((np.asarray(screen.screenshot())[:, 480:800] == GOLD).all(axis=2))[0].tolist())


def in_level(screen):
    """The clock's translucent panel shows in the corner, and no wipe is passing."""
    picture = screen.screenshot()
    panel, sky = picture.getpixel((1200, 16)), picture.getpixel((1200, 4))
    return panel != INK and sum(panel) < sum(sky) - 100


def test_an_option_changed_while_paused_is_kept(user_folder):
    def music():
        return json.loads((user_folder / "settings.json").read_text())["music"]

    with desktop() as screen:
        for expected in (50, 40):  # the second start goes on from the first
            game = screen.start()
            screen.press("Return")
            wait_for(lambda: in_level(screen))
            screen.press(
                "Escape", "Down", "Down", "Down", "Return", "Left", "Escape", "Up", "Up", "Up", "Up", "Return"
            )
            assert game.wait(20) == 0
            assert music() == expected


def test_keys_move_the_hero_and_ctrl_c_keeps_the_recording(tmp_path):
    with desktop() as screen:
        game = screen.start("play", "1-1", "--record", tmp_path / "run.replay")
        screen.hold("d", 0.8)
        screen.press("space", "F3")
        game.send_signal(signal.SIGINT)
        assert game.wait(20) == 130
    level = load_level(LEVELS / "1-1.tmx").level
    assert replayed(LEVELS / "1-1.tmx", tmp_path / "run.replay").x > level.spawn[0] + 30


def test_it_is_letterboxed_and_pauses_without_focus():
    with desktop() as screen:
        screen.start("play", "1-1")
        window = screen.xdotool("getwindowfocus").strip()
        screen.xdotool("windowsize", window, 1000, 600)
        wait_for(lambda: screen.screenshot().getbbox() == (180, 120, 820, 480))
        screen.xdotool("windowsize", window, 1280, 720)
        wait_for(lambda: in_level(screen) and not gold_rows(screen))
        screen.xdotool("windowfocus", screen.xdotool("search", "--maxdepth", 0, "--name", "").strip())
        wait_for(lambda: not in_level(screen) and gold_rows(screen))
