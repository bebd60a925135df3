"""The hero's poses on the ground, in the game's art and in a designer's."""

import numpy as np
import pytest

from game.saves.replay import decode
from game.ui.painter import strip
from tests.support import maps
from tests.support.levels import thing, write_level
from tests.support.shell import perform, picture, playing
from tests.support.sprites import places_of

pytestmark = pytest.mark.usefixtures("gl")
CLIFF = ["." * 40] * 12 + ["." * 8 + "P" + "." * 29 + "E.", "#" * 12 + "." * 20 + "#" * 8, *["#" * 9] * 3]
RED = 255, 0, 0
POSES = "idle", "run", "skid", "crouch", "teeter", "look"
TO_THE_EDGE = "19R 20"
PLAYS = {"skid": "25L 2R", "crouch": "5D", "teeter": TO_THE_EDGE, "look": "170"}


def after(folder, inputs, *objects):
    shell = playing(write_level(folder, CLIFF, *objects, weather="clear"))
    perform(shell, decode(f"30 {inputs}"))
    return picture(shell)


def poses_in(pixels):
    """Return the poses whose head shows. Dust may cover his feet."""
    return [pose for pose in POSES if places_of(pixels, *strip(f"hero/{pose}"), rows=15)]


@pytest.mark.parametrize(("pose", "inputs"), [*PLAYS.items(), ("idle", "20"), ("run", "25L 20R")])
def test_each_pose_shows_at_its_time(tmp_path, pose, inputs):
    assert poses_in(after(tmp_path, inputs)) == [pose]


def test_he_does_not_teeter_where_a_platform_goes_on_from_the_ground(tmp_path):
    assert poses_in(after(tmp_path, TO_THE_EDGE, thing("belt", 12, 13, size=(48, 16), speed=1.0))) == ["idle"]


@pytest.mark.parametrize("is_repainted", [False, True])
@pytest.mark.parametrize("pose", PLAYS)
def test_art_without_the_pose_shows_its_own_and_crouches_by_squashing(tmp_path, pose, is_repainted):
    manifest = 'format = 1\nid = "a"\n[[land]]\nlevels = ["map.tmx"]\n'
    folder = tmp_path / ("assets/sprites/actors/hero" if is_repainted else "art")
    folder.mkdir(parents=True)
    for name in ("idle_0", "run_0"):
        maps.flat([RED], 24).save(folder / f"{name}.png")
    (tmp_path / "campaign.toml").write_text(manifest if is_repainted else f'{manifest}[hero]\nart = "art"\n')
    rows = np.flatnonzero((after(tmp_path, PLAYS[pose]) == RED).all(axis=2).any(axis=1))
    assert len(rows) == (18 if pose == "crouch" else 24)
