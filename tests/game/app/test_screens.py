import gc
import weakref
from types import MappingProxyType, SimpleNamespace

import numpy as np
import pytest
from pyglet.event import EventDispatcher
from pyglet.math import Vec2

from atlas_core import draw_stats
from game.campaigns.campaign import own_campaign
from game.input.gamepads import Gamepads
from game.kinds import EFFECTS
from game.menus.shell import Shell
from game.paths import LEVELS
from game.saves.replay import read_replay, replay_beside
from game.sim import buttons
from game.ui.system_text import font_for, render_text
from tests.support.shell import at_title, perform, picture, playing, skip_scenes, tap, top, wait

pytestmark = pytest.mark.usefixtures("gl")
FIRST = LEVELS / "1-1.tmx"


def test_the_campaign_from_title_to_ending():
    shell = at_title()
    entries, scenes = own_campaign().road, []
    tap(shell, "DOWN", "ENTER", "RIGHT", "ENTER")
    assert top(shell) == "LevelSelect"  # the second level is locked
    tap(shell, "LEFT", "ENTER")
    for entry in entries:
        scenes += skip_scenes(shell)
        play = shell.screens[-1]
        assert play.stage.file.path == entry.path
        play.restart()
        inputs = read_replay(replay_beside(entry.path))[0]
        for start in range(0, len(inputs), 200):
            perform(shell, inputs[start : start + 200])
            draw_stats.reset()
            shell.draw()
            assert draw_stats.calls <= 14
        wait(shell, 2)  # the cheer, after the stop that a last blow has left
        assert top(shell) == "ResultsScreen", entry.id
        tap(shell, "ENTER")
    scenes += skip_scenes(shell)
    assert top(shell) == "EndingScreen"
    due = [scene.id for scene in own_campaign().manifest.story.scenes if scene.id != "constellation"]
    assert list(dict.fromkeys(scenes)) == due
    assert picture(shell).any()
    assert list(Shell().progress_in(own_campaign()).records) == [entry.id for entry in entries]


def test_it_plays_the_same_at_any_frame_rate():
    ends = []
    for rate in (30, 60, 144):
        shell = playing(FIRST.parent / "earlier" / FIRST.name)  # In this edition he starts with the dash.
        for source in ("RIGHT", "SPACE", "X"):
            shell.press(source)
            wait(shell, 0.5, rate)
        ends.append(shell.screens[0].stage.run.state)
    assert ends[0] == ends[1] == ends[2]
    assert ends[0].tick == 90 - EFFECTS["dash"].hit_stop


def test_frames_between_ticks_are_interpolated():
    shell = playing(FIRST)
    shell.press("RIGHT")
    wait(shell, 0.5)
    run, seen = shell.screens[0].stage.run, []
    for _ in range(6):
        shell.update(1 / 180)
        seen.append(run.position(run.blend)[0])
    assert np.diff(seen) == pytest.approx(1)


def test_assists():
    shell = playing(FIRST)
    tap(shell, "ESCAPE", *["DOWN"] * 3, "ENTER")  # to the options
    tap(shell, *["DOWN"] * 7, *["LEFT"] * 7)  # the slowest game speed
    tap(shell, "DOWN", "ENTER", "DOWN", "ENTER")  # both other assists
    tap(shell, "ESCAPE", "ESCAPE")
    state = shell.screens[0].stage.run.state
    before = state.tick
    wait(shell, 1)
    assert (state.tick - before, state.held) == (30, buttons.INVINCIBLE | buttons.ENDLESS_DASH)


def test_the_best_run_is_raced_as_a_ghost():
    shell, pictures = playing(FIRST), []
    perform(shell, read_replay(replay_beside(FIRST))[0])
    for shell.settings.ghost in (True, False):
        shell.screens[0].restart()
        wait(shell, 0.6)
        pictures.append(picture(shell))
    columns = np.nonzero((pictures[0] != pictures[1]).any(axis=2))[1]
    assert 180 < columns.min() < columns.max() < 400  # ahead of the hero, who waits at 152


def test_a_short_tap_counts_and_the_key_that_resumes_does_not():
    shell = playing(FIRST)
    run = shell.screens[0].stage.run
    tap(shell, "ESCAPE", "SPACE")
    assert not any(run.inputs)
    tap(shell, "SPACE")
    assert run.inputs.count(buttons.JUMP) == 1


class Pad(EventDispatcher):
    """Sends the events of pyglet's Controller."""

    event_types = ("on_button_press", "on_button_release", "on_stick_motion", "on_dpad_motion")
    device, _mapping = SimpleNamespace(get_controls=list), MappingProxyType({})

    def open(self):
        pass


def test_a_gamepad_plugged_in_late_works_menus_and_hero_and_pauses_when_pulled():
    shell, pad = at_title(), Pad()
    pads = Gamepads(shell.press, shell.controls.release, shell.interrupt)
    pads.watch()
    pads.on_connect(pad)
    for y in (-1, 0, 1, 0):
        pad.dispatch_event("on_dpad_motion", pad, Vec2(0, y))
    for _ in ("Play", "skip the scene"):
        pad.dispatch_event("on_button_press", pad, "a")
        pad.dispatch_event("on_button_release", pad, "a")
        wait(shell, 0.8)
    pad.dispatch_event("on_stick_motion", pad, "leftstick", Vec2(0.9, 0.1))
    wait(shell, 0.5)
    assert shell.screens[0].stage.run.state.speed_x == 180
    pads.on_disconnect(pad)
    assert (top(shell), shell.controls.buttons()) == ("PauseMenu", 0)


@pytest.mark.parametrize("text", ["Привет", "你好", "مرحبا"])
def test_signs_are_set_in_any_script(text):
    if font_for(text[0]) is None:
        pytest.skip("no installed font has this script")
    ours, boxes = render_text(text, 200, 4), render_text("\U0010fffd" * len(text), 200, 4)
    assert ours.getbbox()
    assert ours.tobytes() != boxes.tobytes()


def test_a_stage_is_freed_as_soon_as_it_is_replaced():
    shell = playing(LEVELS / "1-1.tmx")
    shell.draw()
    stage = weakref.ref(shell.screens[0].stage)
    gc.disable()  # or each reload would keep a whole level until a collection
    try:
        shell.screens[0].restart()
        assert stage() is None
    finally:
        gc.enable()
