"""Light, weather, and the weight of a blow."""

import numpy as np
import pytest

from game.campaigns.level.level_file import load_level
from game.saves.replay import decode
from game.tools.view.playback import frames, last_frame
from game.ui.painter import frame, strip
from tests.support import maps
from tests.support.levels import ref, thing, write_level
from tests.support.shell import picture, playing
from tests.support.sprites import places_of

HALL = ["." * 40] * 21 + [".P" + "." * 36 + "E.", "#" * 40]  # it fills the view, but for 8 pixels at the top
SKY = np.array([86, 176, 236])
DARK = "color", "#ff404040"
pytestmark = pytest.mark.usefixtures("gl")


def level(folder, *objects, **values):
    file = write_level(folder, HALL, *objects)
    file.write_text(
        file.read_text().replace("<tileset", maps.properties(**{"weather": "clear"} | values) + "<tileset")
    )
    return file


def shot(file):
    return np.asarray(last_frame(load_level(file), decode("200"), None), int)


def test_the_dark_is_lit_by_a_light_and_by_the_hero(tmp_path):
    pixels = shot(
        level(tmp_path, thing("light", 20, 10, color=("color", "#ffff0000"), strength=0.75), ambient=DARK)
    )
    assert np.abs(pixels[100, 150] - SKY / 4).max() <= 2
    assert np.abs(pixels[168, 328] - SKY * (1, 0.25, 0.25)).max() <= 3
    assert (pixels[318, 30] > 3 * pixels[100, 150]).all()
    assert (pixels[6:26] == (255, 253, 244)).all(axis=2).any()  # the HUD is not dimmed


def test_the_dark_dims_no_switch_door_shot_or_health(tmp_path):
    parts = (
        thing("door", 14, 10, 1, size=(16, 192)),
        thing("switch", 10, 21, target=ref(1)),
        thing("turret", 20, 8, facing="right"),
    )
    day, night = (shot(level(tmp_path, *parts, **values)) for values in ({}, {"ambient": DARK}))
    for area in (np.s_[338:344, 164:172], np.s_[156:168, 226:238], np.s_[330:342, 226:238]):
        assert night[area].mean() > 0.75 * day[area].mean()
    shots = places_of(day, *strip("shot"))
    assert shots
    assert places_of(night, *strip("shot")) == shots
    boss = thing("camera", 0, 0, 1, size=(640, 368)), thing("stag_beetle", 34, 21, sets="won", arena=ref(1))
    fight = np.asarray(last_frame(load_level(level(tmp_path, *boss, ambient=DARK)), decode("160"), None))
    assert len(places_of(fight, frame("pip"))) == 3


def test_by_day_a_light_brightens_and_the_hero_has_no_halo(tmp_path):
    pixels = shot(level(tmp_path, thing("light", 20, 10, strength=0.4)))
    assert (pixels[168, 328] > SKY).all()
    assert np.abs(pixels[318, 30] - SKY).max() <= 1


def test_a_tile_that_glows(tmp_path):
    file = level(tmp_path, ambient=DARK)
    dark = shot(file)[340, 320]
    glow = '<property name="glow" type="color" value="#80ffffff"/>'
    file.write_text(file.read_text().replace('type="solid"><properties>', f'type="solid"><properties>{glow}'))
    pixels = shot(file)
    assert (pixels[340, 320] > 2 * dark).all()
    assert np.abs(pixels[100, 320] - SKY / 4).max() <= 2


def test_indoors_has_its_own_light_and_no_weather(tmp_path):
    file = load_level(level(tmp_path, thing("indoors", 20, 0, size=(320, 300), ambient=DARK), weather="snow"))
    pictures = np.array(list(frames(file, decode("400"), None, 40)), int)[4:]
    assert np.abs(pictures[:, 60:200, 340:620] - SKY / 4).max() <= 2
    assert (pictures[:, 60:200, :300, 0] > 200).any()
    across = np.median(pictures[:, 100, 300:340, 2], axis=0)
    assert (np.diff(across) <= 0).all()
    assert len(set(across)) > 10


@pytest.mark.parametrize(
    ("objects", "keys", "stop"),
    [([], ["X"], 3), ([thing("gem", 1, 21)], [], 8), ([thing("flyer", 1, 21)], None, 4)],
    ids=["dash", "gem", "stomp"],
)
def test_a_blow_stops_the_picture_for_a_moment_and_kicks_the_view(tmp_path, objects, keys, stop):
    shell = playing(
        write_level(
            tmp_path, ["." * 99] * 40 + HALL[-2:], *(it.replace('y="352"', 'y="656"') for it in objects)
        )
    )
    stage, ticks = shell.screens[0].stage, []
    if keys is None:
        stage.run.state.y -= 30
    for key in keys or ():
        shell.press(key)
    for _ in range(30):
        shell.update(1 / 60)
        ticks.append(stage.run.state.tick)
    assert (ticks[-1], len(stage.run.inputs), max(map(ticks.count, ticks))) == (
        30 - stop,
        30 - stop,
        stop + 1,
    )


def test_the_kick_follows_the_dash_unless_shaking_is_off(tmp_path):
    def corner(shake):
        shell = playing(write_level(tmp_path, ["." * 99] * 3 + ["." * 50 + "P", "#" * 99]))
        shell.settings.shake = shake
        shell.press("X")
        shell.update(1 / 60)
        picture(shell)
        return shell.screens[0].stage.corner[0]

    assert 4 <= corner(True) - corner(False) <= 6


def test_a_door_slides_open(tmp_path):
    parts = thing("door", 10, 19, 1, size=(16, 48)), thing("switch", 3, 21, target=ref(1))
    pictures = np.array(list(frames(load_level(level(tmp_path, *parts)), decode("22R 90"), None, 1)))
    heights = (pictures[:, 296:344, 175] != SKY).any(axis=2).sum(axis=1)
    assert (heights[0], heights[-1] < 12, len(set(heights)) > 6) == (48, True, True)
