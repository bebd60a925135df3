import json
import signal
import subprocess
import sys

import arcade  # noqa: F401 - first, as it chooses the display that pyglet.window opens on import
import pytest

from game.desktop.keyboard import MAC_PLACES, PLACES
from game.input.controls import Controls
from game.saves.replay import encode, read_replay
from game.saves.settings import Settings, SettingsFile, default_bindings, parse_settings
from tests.support.commands import desktop, environment
from tests.support.opengl import output_of
from tests.support.pictures import need

W, A, S, D, Z, X = 25, 38, 39, 40, 52, 53  # X11's codes for the keys that a US keyboard has these letters on
WINDOW = """
from game.opengl import need_display
need_display()
from game.app.flow import Flow
from game.app.window import GameWindow
from game.campaigns.campaign import own_campaign
window = GameWindow(lambda shell: Flow(shell, own_campaign()).title())
"""


def lay_out(screen, layout):
    need("setxkbmap")
    screen.xdotool("key", "Shift_L")  # the keyboard that xdotool types on is made at its first use
    subprocess.run(["setxkbmap", layout], env=environment(DISPLAY=screen.display), check=True)


def buttons_of(folder, layout, *codes):
    with desktop() as screen:
        lay_out(screen, layout)
        game = screen.start("play", "1-1", "--record", folder / "run.replay")
        screen.press(*codes)
        game.send_signal(signal.SIGINT)
        game.wait(20)
    runs = encode(read_replay(folder / "run.replay").inputs).split()
    return "".join(run.lstrip("0123456789") for run in runs)


@pytest.mark.parametrize("layout", ["fr", "de", "ru"])
def test_the_keys_keep_their_places(tmp_path, layout):
    assert buttons_of(tmp_path, layout, W, A, S, D, Z, X) == "ULDRJX"


if sys.platform == "win32":

    def test_on_windows_the_keys_keep_their_places():
        """Post the messages that AZERTY sends for W and A: the letters Z and Q, with the scan codes 17 and 30."""
        program = """
import ctypes
window.shell.press = print
for letter, code in (("Z", 17), ("Q", 30)):
    ctypes.windll.user32.PostMessageW(ctypes.c_void_p(window._hwnd), 0x100, ord(letter), code << 16 | 1)
window.dispatch_events()
"""
        assert output_of(WINDOW + program) == ["W", "A"]


def test_keys_that_a_release_stored_keep_their_letters(tmp_path, user_folder):
    chosen = {
        "format": "quadhop-settings",
        "version": 1,
        "bindings": {"up": ["Z"], "left": ["Q"], "jump": ["W"]},
    }
    (user_folder / "settings.json").write_text(json.dumps(chosen))
    assert buttons_of(tmp_path, "fr", W, A, Z) == "ULJ"


def test_stored_default_keys_go_by_place_and_so_do_those_chosen_now():
    assert parse_settings({"bindings": default_bindings()}).keys_by_place
    file = SettingsFile(pytest.fail)
    Controls(file.settings).rebind("jump", 1, "K")
    file.save()
    assert SettingsFile(pytest.fail).settings.keys_by_place


def test_a_key_is_called_by_the_letter_on_it():
    with desktop() as screen:
        lay_out(screen, "fr")
        program = WINDOW + "print(*map(window.shell.controls.name_of, 'WASDZ'))"
        assert output_of(program, DISPLAY=screen.display, ARCADE_HEADLESS="") == [*"ZQSDW"]


def test_every_system_has_the_same_places_by_pyglets_names():
    from pyglet.window import key

    assert sorted(MAC_PLACES.values()) == sorted(PLACES.values())
    assert all(key.symbol_string(getattr(key, name)) == name for name in PLACES.values())
    assert Controls(Settings()).name_of("_1") == "1"
