"""What the logic shows on screen, by its pixels."""

import json

import numpy as np
import pytest
from PIL import Image

from game.campaigns.sharing.lookup import locate_level
from game.saves.replay import decode
from game.tools.design.designer import DesignerScreen
from game.tools.design.logic_overlay import FAILS, HOLDS
from game.tools.view.playback import last_frame
from tests.support import maps
from tests.support.levels import thing, write_level
from tests.support.shell import picture, playing, wait

pytestmark = pytest.mark.usefixtures("gl")
# The level is half a tile taller than the screen, so a cell's top is 8 pixels above 16 times its row.
HALL = ["." * 40] * 21 + [".P" + "." * 36 + "E.", "#" * 40]
SWITCH = thing("switch", 3, 21, sets="on")
GROUND, MAGENTA = (0, 120, 60), (255, 0, 255)
MANIFEST = 'format = 1\nid = "a"\n[[land]]\nweather = "clear"\nlevels = ["map.tmx"]\n'


def frame_after(level, inputs):
    return np.asarray(last_frame(locate_level(level)[0].load(), decode(inputs), None).convert("RGB"))


def cell(frame, column, row):
    return frame[row * 16 - 8 : row * 16 + 8, column * 16 : column * 16 + 16]


def amount(frame, color):
    return int((frame == color).all(axis=2).sum())


@pytest.fixture(autouse=True)
def clear_weather(tmp_path):
    (tmp_path / "campaign.toml").write_text(MANIFEST)


def test_layers_scenery_and_entities_come_and_go_even_if_they_are_hidden_in_tiled(tmp_path):
    picture_tile = maps.tag(
        "object", maps.properties(when="on"), id=7, gid=1, x=320, y=176, width=16, height=16, visible=0
    )
    block = [""] * 10 + ["." * 10 + "#"]
    level = write_level(
        tmp_path, HALL, SWITCH, picture_tile, thing("gem", 30, 10, when="not on"), layers=[(block, "on")]
    )
    level.write_text(level.read_text().replace('name="changing"', 'name="changing" visible="0"'))
    before, after = frame_after(level, "1"), frame_after(level, "30R")
    assert [amount(cell(frame, column, 10), GROUND) for frame in (before, after) for column in (10, 20)] == [
        0,
        0,
        256,
        256,
    ]
    sky = tuple(before[100, 5])
    assert (amount(cell(before, 30, 10), sky) < 200, amount(cell(after, 30, 10), sky)) == (True, 256)


def test_a_light_comes_on(tmp_path):
    level = write_level(
        tmp_path,
        HALL,
        SWITCH,
        thing("light", 26, 6, size=(128, 128), when="on"),
        ambient=("color", "#ff202020"),
    )
    before, after = (cell(frame_after(level, inputs), 30, 10).mean() for inputs in ("1", "30R"))
    assert after > 3 * before


def test_a_false_wall_hides_what_is_inside_until_he_enters(tmp_path):
    rows = [*HALL[:19], *(row[:6] + "#" * 8 + row[14:] for row in HALL[19:22]), HALL[22]]
    level = write_level(tmp_path, rows, thing("false_wall", 6, 20, size=(112, 32)), thing("gem", 12, 21))
    outside, inside, left = (frame_after(level, inputs) for inputs in ("9", "35R 20", "35R 20 45L 20"))
    for frame in (outside, left):
        assert amount(cell(frame, 12, 21), GROUND) == amount(cell(frame, 10, 20), GROUND) == 256
    assert (amount(cell(inside, 10, 20), GROUND), amount(cell(inside, 10, 19), GROUND)) == (0, 256)
    assert not np.array_equal(cell(inside, 12, 21), cell(inside, 11, 20))


def test_a_portal_wipes_the_screen_and_then_shows_only_the_map_that_it_leads_to(tmp_path):
    write_level(tmp_path, HALL, thing("portal", 1, 21, to="in"), name="out.tmx", weather="clear")
    write_level(
        tmp_path, ["." * 8] * 7 + ["#" * 8], thing("", 1, 6, name="in"), name="in.tmx", weather="clear"
    )
    places = [{"fileName": "out.tmx", "x": 0, "y": 0}, {"fileName": "in.tmx", "x": 672, "y": 240}]
    (tmp_path / "both.world").write_text(json.dumps({"maps": places, "type": "world"}))
    assert len(np.unique(frame_after(tmp_path / "both.world", "13U").reshape(-1, 3), axis=0)) == 1
    floor = (frame_after(tmp_path / "both.world", "40U")[236] == GROUND).all(axis=1)
    assert np.flatnonzero(floor).tolist() == list(range(256, 384))


def test_a_talker_shows_the_designers_portrait_only_while_it_talks(tmp_path):
    (tmp_path / "owl").mkdir()
    for name, color in (("portrait", MAGENTA), ("wise", (1, 2, 3))):
        Image.new("RGB", (24, 24), color).save(tmp_path / "owl" / f"{name}.png")
    (tmp_path / "campaign.toml").write_text(f'{MANIFEST}[kind.owl]\nlike = "talker"\nart = "owl"')
    level = write_level(tmp_path, HALL, thing("owl", 2, 21, text="Hoo."))
    assert [amount(frame_after(level, inputs), MAGENTA) for inputs in ("200", "200 1U", "200 1U 1 1U")] == [
        0,
        48 * 48,
        0,
    ]


def test_the_hud_shows_an_ability_once_it_is_found(tmp_path):
    level = write_level(tmp_path, HALL, thing("ability", 4, 21, grants="double_jump"))
    before, after = (frame_after(level, inputs)[8:24, 62:78] for inputs in ("1", "30R 9"))
    assert len(np.unique(before.reshape(-1, 3), axis=0)) == 1 < len(np.unique(after.reshape(-1, 3), axis=0))


def test_f4_gives_the_abilities_of_the_levels_pickups_and_takes_them_back(tmp_path):
    shell = playing(write_level(tmp_path, HALL, thing("ability", 9, 21), abilities="none"), DesignerScreen)
    screen, seen = shell.screens[0], []
    for _ in range(2):
        shell.press("F4")
        seen.append(screen.stage.run.state.abilities)
    assert (seen, screen.may_set_record(screen.stage.run)) == ([1, 0], False)


def test_the_overlay_shows_whether_a_condition_holds(tmp_path):
    shell = playing(
        write_level(tmp_path, HALL, SWITCH, thing("door", 30, 10, opens_when="on")), DesignerScreen
    )
    shell.press("F2")
    seen = []
    for _ in range(2):
        above_door = picture(shell)[90:112, 420:560, :3]
        seen.append((amount(above_door, FAILS) > 50, amount(above_door, HOLDS) > 50))
        shell.press("RIGHT")
        wait(shell, 0.5)
    assert seen == [(True, False), (False, True)]
