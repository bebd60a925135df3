"""A world as one level."""

import json
from itertools import groupby

import numpy as np
import pytest

from game.campaigns.campaign import open_campaign
from game.campaigns.level.level_file import load_level
from game.campaigns.sharing.lookup import locate_level
from game.saves.replay import decode
from game.tools.view.playback import frames, last_frame
from tests.support import maps
from tests.support.in_process import quadhop_in_process
from tests.support.levels import Run, of_kind, ref, thing, write_level
from tests.support.shell import perform, playing

SKY = ["." * 20] * 4


@pytest.fixture
def world(tmp_path):
    """Both maps number their objects alike, and each has a door with a key of its own."""
    folder = tmp_path / "hills"
    folder.mkdir()
    for name, row in (("west", ".P.G" + "." * 16), ("east", "...G..............E.")):
        locks = thing("key", 6, 4, 1), thing("door", 9, 4, 2, key=ref(1))
        write_level(folder, [*SKY, row, "#" * 20], *locks, name=f"{name}.tmx")
    places = [{"fileName": "west.tmx", "x": -320, "y": 100}, {"fileName": "east.tmx", "x": 0, "y": 100}]
    (folder / "both.world").write_text(json.dumps({"maps": places, "type": "world"}))
    return folder / "both.world"


def test_he_runs_from_one_map_into_the_next(world):
    file = load_level(world)
    run = Run(file.level)
    assert (run.play("240R")[-1].finished, run.events.count("door"), file.findings) == (True, 2, [])
    gems = [file.place_of(it.object_id) for it in of_kind(file.level, "gem")]
    assert gems == ["object 1001 of west.tmx", "object 1000 of east.tmx"]
    assert file.stance_at(1, world.with_name("east.tmx")) == (99, 166)


def test_it_is_checked_shared_and_listed_as_one_level(world, tmp_path):
    assert quadhop_in_process("check", world, "--save").returncode == 0
    assert quadhop_in_process("replay", world).returncode == 0
    assert quadhop_in_process("share", world.parent, tmp_path / "a.zip").returncode == 0
    [entry] = open_campaign(tmp_path / "a.zip").entries
    assert (entry.id, len(entry.summary.gems), entry.summary.fault) == ("both", 2, "")


def test_a_map_of_a_campaigns_world_is_played_in_that_world(world):
    world.with_name("campaign.toml").write_text('format = 1\nid = "a"\n[[land]]\nlevels = ["both.world"]')
    assert locate_level(world.with_name("east.tmx"))[0].path == world


def test_each_maps_backdrop_keeps_to_that_map(gl, world):
    for name, color in (("west", (255, 0, 0)), ("east", (0, 0, 255))):
        maps.flat([color]).save(world.with_name(f"{name}.png"))
        sky = maps.tag(
            "imagelayer", maps.tag("image", source=f"{name}.png"), repeatx=1, repeaty=1, parallaxx=0
        )
        level = world.with_name(f"{name}.tmx")
        level.write_text(level.read_text().replace("<layer", sky + "<layer"))
    pixels = np.asarray(last_frame(load_level(world), decode("1"), None))
    assert [tuple(pixels[270, x]) for x in (319, 320)] == [(255, 0, 0), (0, 0, 255)]
    assert tuple(pixels[350, 319]) == tuple(pixels[350, 320]) == (0, 120, 60)


def set_properties(world, name, **values):
    level = world.with_name(f"{name}.tmx")
    level.write_text(level.read_text().replace("<tileset", maps.properties(**values) + "<tileset"))


@pytest.mark.parametrize("dark", ["west", "east"])
def test_each_map_has_its_own_light_and_weather(gl, world, dark):
    sides = {"west": slice(0, 300), "east": slice(340, 640)}
    [light] = sides.keys() - {dark}
    set_properties(world, dark, ambient=("color", "#ff404040"), weather="rain")
    set_properties(world, light, weather="clear")
    pictures = np.array(list(frames(load_level(world), decode("120"), None, 20)), int)[:, 100:200]
    in_dark, in_light, sky = (
        pictures[:, :, sides[dark]],
        pictures[:, :, sides[light]],
        np.array([86, 176, 236]),
    )
    assert np.abs(in_light - sky).max() <= 1
    assert np.abs(np.median(in_dark, axis=(0, 1, 2)) - sky / 4).max() <= 2
    assert (in_dark[..., 0] > 150).any()  # a drop
    across = np.diff(np.median(pictures[:, :, 296:344, 2], axis=(0, 1))) * (1 if dark == "west" else -1)
    assert 0 <= across.min() < across.max() < 30


@pytest.mark.parametrize(("values", "tune"), [({"tune": "boss"}, "boss"), ({"land": "summit"}, "summit")])
def test_the_tune_changes_as_he_enters_another_map(gl, world, values, tune):
    set_properties(world, "west", land="meadow")
    set_properties(world, "east", **values)
    shell, played = playing(world), []
    shell.audio.play_tune = lambda path: played.append(path.stem)
    perform(shell, decode("150R 150L"))
    assert [name for name, _ in groupby(played)] == ["meadow", tune, "meadow"]
