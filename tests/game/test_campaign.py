import shutil

import pytest

from game.campaigns.campaign import LEVELS, campaign
from game.campaigns.level_file import load_level
from game.saves.progress import Progress, Record
from game.saves.replay import own_replay, play_back, read_replay
from game.tools.view.render import render
from tests.support.pictures import assert_matches, rasterize

each_level = pytest.mark.parametrize("entry", campaign(), ids=lambda entry: entry.id)


def test_there_are_three_lands_of_four_titled_levels():
    entries = campaign()
    assert [it.id for it in entries][:12] == [f"{land}-{level}" for land in "123" for level in "1234"]
    assert len({it.title for it in entries} - {it.id for it in entries}) == len(entries)


@each_level
def test_it_is_sound_and_six_screens_long(entry):
    file = load_level(entry.path)
    bounds = file.level.terrain.bounds
    assert (file.findings, len(file.level.of_kind("gem"))) == ([], 3)
    assert max(bounds.right / 640, bounds.bottom / 360) >= 6
    assert len(file.level.of_kind("checkpoint")) >= 2


@each_level
def test_its_replay_wins_and_lasts_15_seconds(entry):
    end = play_back(load_level(entry.path).level, *read_replay(own_replay(entry.path)))
    assert (end.finished, end.deaths) == (True, 0), f"run: quadhop check {entry.id} --save"
    assert end.tick >= 15 * 60


@each_level
def test_it_is_drawn_as_tiled_draws_it(gl, entry, tmp_path):
    assert_matches(render(entry.path), rasterize(entry.path, tmp_path / "tiled.png"))


def test_a_map_joins_the_campaign_by_its_name_and_opens_in_turn(tmp_path):
    for name in ("1-10", "1-2", "2-1", "draft"):
        shutil.copy(LEVELS / "1-1.tmx", tmp_path / f"{name}.tmx")
    entries, progress = campaign(tmp_path), Progress(print)
    assert [entry.id for entry in entries] == ["1-2", "1-10", "2-1"]
    progress.add("1-2", Record(1, "1", 0, [], 0))
    assert [progress.is_open(entries, index) for index in range(3)] == [True, True, False]
