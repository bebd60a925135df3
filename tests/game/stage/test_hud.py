"""What the HUD shows, read from its pixels."""

import numpy as np
import pytest

from atlas_core import draw_stats
from game.anchors import MIDDLE
from game.menus.shell import Shell
from game.palette import INK
from game.saves.replay import decode
from game.stage.hud import Hud, Readings
from game.ui.painter import frame, strip
from game.ui.text import write
from tests.support.levels import ref, thing, write_level
from tests.support.shell import perform, picture, playing

pytestmark = pytest.mark.usefixtures("gl")


def hall(tmp_path, row, *objects):
    return playing(write_level(tmp_path, ["." * len(row)] * 3 + [row, "#" * len(row)], *objects))


def shows(shell, draw):
    """Whether the screen has what `draw` paints, wherever that is opaque."""
    blank = Shell()
    with blank.canvas.drawing():
        blank.canvas.clear((255, 0, 255))
        draw(blank.painter)
        blank.painter.draw()
    wanted = np.asarray(blank.canvas.to_image())
    opaque = (wanted != (255, 0, 255)).any(axis=2)
    return opaque.any() and np.array_equal(picture(shell)[opaque], wanted[opaque])


def shows_icon(shell, icon, x):
    return shows(shell, lambda painter: painter.add(icon, x, 16, MIDDLE))


def keys_shown(shell):
    return sum(any(shows_icon(shell, icon, 70 + 16 * slot) for icon in strip("key")) for slot in range(3))


def keys_at(shell, *columns):
    """How many keys show as the hero runs past each column."""
    counts = []
    for column in columns:
        while shell.screens[0].stage.run.state.x < 16 * column:
            perform(shell, decode("1R"))
        counts.append(keys_shown(shell))
    return counts


def test_a_key_for_two_doors_shows_until_both_are_open_and_hides_no_other(tmp_path):
    doors = thing("door", 8, 3, key=ref(1)), thing("door", 12, 3, key=ref(1))
    shell = hall(tmp_path, "P...............k...D.....E", thing("key", 4, 3, 1), *doors)
    assert keys_at(shell, 2, 6, 10, 14, 18, 22) == [0, 1, 1, 0, 1, 0]


def test_a_spare_key_is_used_up_by_one_door(tmp_path):
    assert keys_at(hall(tmp_path, "P.kk....D...D.....E"), 5, 10, 14) == [2, 1, 0]


def test_coins_gems_and_the_clock(tmp_path):
    shell = hall(tmp_path, "P.ooo.G" + "." * 20 + "GoE")
    perform(shell, decode("90R"))
    assert shows(shell, lambda painter: write(painter, "3", 26, 11, shadow=False))
    assert shows(shell, lambda painter: write(painter, "0:01.5", 628, 11, align=1, shadow=False))
    assert [shows_icon(shell, frame("gem_0"), x) for x in (60, 76)] == [True, False]


def test_a_sign_shows_once_the_hero_is_near_and_until_it_can_have_been_read(tmp_path):
    shell, panels = hall(tmp_path, "P" + "." * 38 + "E", thing("sign", 12, 3, text="Press {jump}")), []
    for inputs in ("1", "64R", "60R", "60"):
        perform(shell, decode(inputs))
        panels.append((picture(shell)[200:300] == INK).all(axis=2).sum() > 500)
    assert panels == [False, True, True, False]


@pytest.mark.parametrize(("way", "row"), [("R", "." * 30 + "P" + "." * 99), ("L", "." * 99 + "P" + "." * 30)])
def test_a_sign_that_is_run_past_stays_up_behind_the_hero(tmp_path, way, row):
    ahead = 1 if way == "R" else -1
    sign = thing(
        "sign", row.index("P") + 4 * ahead, 3, text="A long sign takes a few seconds to read, at a run."
    )
    shell = hall(tmp_path, row, sign)
    stage = shell.screens[0].stage
    for _ in range(10):
        perform(shell, decode(f"20{way}"))
        columns = np.flatnonzero((picture(shell)[200:300] == INK).all(axis=2).any(axis=0))
        assert len(columns) > 150
        assert max((columns + stage.corner[0] - stage.run.state.middle_x) * ahead) < 48


def test_a_sign_makes_way_for_a_hero_who_climbs_through_it(tmp_path):
    rows = [".H" + "." * 38] * 20 + ["PH" + "." * 37 + "E", "#" * 40]
    shell = playing(write_level(tmp_path, rows, thing("sign", 1, 20, text="Up you go, and mind your ears!")))
    stage = shell.screens[0].stage
    perform(shell, decode("200 8R"))
    for _ in range(10):
        perform(shell, decode("8U"))
        panel = (picture(shell) == INK).all(axis=2)
        y = stage.run.state.y - stage.corner[1]
        assert panel.sum() > 500
        assert not panel[y - 10 : y + 14].any()
    assert y < 230


def test_a_death_wipes_the_screen_and_opens_it_again(tmp_path):
    shell, covered = hall(tmp_path, "P....E"), []
    for inputs in ("1T 35", "20"):
        perform(shell, decode(inputs))
        covered.append(bool((picture(shell) == INK).all()))
    assert covered == [True, False]


def test_a_gem_from_an_earlier_run_looks_neither_missing_nor_taken(tmp_path):
    shell = hall(tmp_path, "P...G......E")
    stage, looks = shell.screens[0].stage, []
    for stage.owned, inputs in ((set(), "1"), ({1001}, "1"), ({1001}, "40R")):
        shell.screens[0]._hud = Hud(stage, shell.controls)
        perform(shell, decode(inputs))
        looks.append(picture(shell)[8:24, 52:68].tobytes())
    assert len(set(looks)) == 3
    assert shows_icon(shell, frame("gem_0"), 60)


def test_the_timer_the_gap_and_the_restart_sign_show_and_add_no_draw_call(tmp_path, monkeypatch):
    shell, pictures, calls = hall(tmp_path, "P....E"), set(), set()
    for readings in (
        Readings(),
        Readings(600),
        Readings(gap=-30),
        Readings(assisted=True),
        Readings(restarting=0.5),
    ):
        monkeypatch.setattr(type(shell.screens[0]), "readings", readings)
        draw_stats.reset()
        pictures.add(picture(shell).tobytes())
        calls.add(draw_stats.calls)
    assert (len(pictures), len(calls)) == (5, 1)
