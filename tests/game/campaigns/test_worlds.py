"""A world as one level."""

import json

import numpy as np
import pytest

from game.campaigns.campaign import open_campaign
from game.campaigns.level_file import load_level
from game.campaigns.lookup import place_of
from game.saves.replay import decode
from game.tools.view.playback import last_frame
from tests.support import maps
from tests.support.commands import quadhop
from tests.support.levels import Run, of_kind, ref, thing, write_level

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
    assert quadhop("check", world, "--save").returncode == quadhop("replay", world).returncode == 0
    assert quadhop("share", world.parent, tmp_path / "a.zip").returncode == 0
    [entry] = open_campaign(tmp_path / "a.zip").entries
    assert (entry.id, entry.summary.prizes, entry.summary.fault) == ("both", 2, "")


def test_a_map_of_a_campaigns_world_is_played_in_that_world(world):
    world.with_name("campaign.toml").write_text('format = 1\nid = "a"\n[[land]]\nlevels = ["both.world"]')
    assert place_of(world.with_name("east.tmx"))[0].path == world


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
