import json

import numpy as np
import pytest
from PIL import Image

from game.campaigns.level_file import load_level
from game.paths import LEVELS
from game.saves.replay import own_replay
from game.tools.check.proof import prove
from tests.support.commands import quadhop
from tests.support.levels import path, ref, replayed, thing, write_level
from tests.support.pictures import tiled


def events_of_proof(folder, rows, *objects, dashes=True):
    level = load_level(write_level(folder, rows, *objects)).level
    proof, state = prove(level, 120, dashes=dashes), level.start()
    assert proof.proven
    events = {event.kind for buttons in proof.verdicts[0].inputs for event in level.step(state, buttons)}
    assert (state.finished, state.deaths) == (True, 0)
    return events


def gap(tiles):
    return ["." * (tiles + 8)] * 11 + [f".P..{'.' * tiles}...E", f"####{'.' * tiles}####"]


def test_a_wall_jump(tmp_path):
    rows = ["......."] * 3 + ["......E"] + ["#....##"] * 18 + ["#.P..##", "#######"]
    assert "wall_jump" in events_of_proof(tmp_path, rows)


def test_a_dash(tmp_path):
    assert "dash" in events_of_proof(tmp_path, gap(15))
    assert not prove(load_level(tmp_path / "map.tmx").level, 120, dashes=False).proven


def test_a_moving_platform(tmp_path):
    ferry = thing("platform", 4, 12, size=(48, 16), path=ref(1), phase=0.4), path(1, (0, 0), (500, 0))
    assert "exit" in events_of_proof(tmp_path, gap(36), *ferry)


def test_a_key_from_behind_the_start(tmp_path):
    rows = (
        ["." * 130 + "#....."] * 5 + ["." * 136] * 2 + ["k" + "." * 99 + "P" + "." * 29 + "D...E.", "#" * 136]
    )
    assert {"key", "door"} <= events_of_proof(tmp_path, rows)


def test_a_timed_switch_and_an_enemy(tmp_path):
    rows = ["#" * 40, "." * 40, "." * 40, "." * 12 + "P.......w" + "." * 17 + "E.", "#" * 40]
    parts = thing("door", 30, 3, number=1), thing("switch", 2, 3, target=ref(1), seconds=3.0)
    assert "switch" in events_of_proof(tmp_path, rows, *parts)


def test_a_gap_one_tile_too_wide_is_not_proven(tmp_path):
    """Between ledges, so that no wall jump helps."""

    def proven(tiles):
        rows = gap(tiles)
        rows[-1] = rows[-1].replace("####", "----")
        return prove(load_level(write_level(tmp_path, rows)).level, 120, dashes=False).proven

    assert [proven(8), proven(9)] == [True, False]


def test_running_out_of_time_is_not_proven_and_shows_how_far_he_got(gl, tmp_path):
    level = write_level(tmp_path, gap(40))
    result = quadhop("check", level, "--seconds", 1)
    assert result.returncode == 1
    assert "not proven: the 1 s ran out. Farthest place: cell (" in result.stdout
    assert "impossible" not in result.stdout
    green = np.asarray(Image.open(tmp_path / "map.reach.png"), int)[180]
    assert green[20, 1] > green[600, 1] + 50


def test_the_first_level_is_proven_with_its_gems():
    [report] = json.loads(quadhop("check", "1-1", "--json").stdout)
    assert [(goal["goal"], goal["proven"]) for goal in report["goals"]] == [("exit", True)] + [
        ("gem", True)
    ] * 3


def test_a_saved_proof_is_the_levels_replay(tmp_path):
    level = write_level(tmp_path, gap(4))
    assert quadhop("check", level, "--save").returncode == 0
    assert quadhop("replay", level).returncode == 0


@pytest.mark.parametrize(("kind", "name"), [("tmx", "again.tmx"), ("json", "again.tmj")])
def test_a_level_saved_again_by_tiled_plays_the_same(tmp_path, kind, name):
    original = LEVELS / "playground.tmx"
    tiled("tiled", "--export-map", kind, original, tmp_path / name)
    ends = [replayed(it, own_replay(original)) for it in (original, tmp_path / name)]
    assert ends[0].finished
    assert ends[0] == ends[1]
