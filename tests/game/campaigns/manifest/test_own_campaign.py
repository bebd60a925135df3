import json
import shutil
from functools import cache

import pytest

from atlas_core import SpriteFrameCache
from game.campaigns.campaign import own_campaign
from game.campaigns.level.level_file import read_level
from game.campaigns.summaries import stored_summary
from game.kinds import OBJECT_KINDS
from game.maps import open_map
from game.paths import LEVELS
from game.saves.progress import Progress
from game.saves.record import Record
from game.saves.replay import play_back, read_replay, replay_beside
from game.tools.listing import level_rows
from game.tools.view.render import render
from tests.support.ideas import KEY_CLASSES, mashed
from tests.support.levels import of_kind, replayed
from tests.support.pictures import ROOT, assert_matches, rasterize

RELEASED_TICKS = {
    "1-1": 1435, "1-2": 1527, "1-3": 1461, "1-4": 2332, "2-1": 2363, "2-2": 3417, "2-3": 2572,
    "2-4": 2331, "3-1": 1738, "3-2": 2166, "3-3": 1997, "3-4": 2219, "playground": 1249,
}  # fmt: skip
each_level = pytest.mark.parametrize("entry", own_campaign().entries, ids=lambda entry: entry.id)


@cache
def own_replay_end(path):
    """Return the state at the end of a level's stored replay, which two tests look at."""
    return replayed(path, replay_beside(path))


def test_it_is_four_lands_of_five_levels_and_a_hard_one_and_each_has_its_own_title():
    entries = own_campaign().entries
    assert [it.id for it in entries] == [f"{land}-{level}" for land in "1234" for level in "123456"]
    assert [it.gems_needed for it in entries] == [0, 0, 0, 0, 0, 12] * 4
    assert len({it.summary.title for it in entries} - {it.id for it in entries}) == len(entries)


@each_level
def test_it_is_sound_and_six_screens_long(entry):
    file = entry.load()
    assert stored_summary(entry.path) == entry.known, "run: python -m game.tools.design.tiled_project"
    bounds = file.level.terrain.bounds
    assert (file.findings, len(of_kind(file.level, "gem"))) == ([], 3)
    assert max(bounds.right / 640, bounds.bottom / 360) >= 6
    assert len(of_kind(file.level, "checkpoint")) >= 2


@pytest.mark.parametrize(("level", "ticks"), RELEASED_TICKS.items())
def test_a_released_replay_wins_in_the_same_ticks(level, ticks):
    end = own_replay_end(LEVELS / f"{level}.tmx")
    assert (end.finished, end.tick) == (True, ticks)


@each_level
def test_its_replay_wins_and_lasts_15_seconds(entry):
    end = own_replay_end(entry.path)
    assert (end.finished, end.deaths) == (True, 0), f"run: quadhop check {entry.id} --save"
    assert end.tick >= 15 * 60


def test_the_replays_last_16_minutes_together():
    assert sum(len(read_replay(replay_beside(it.path)).inputs) for it in own_campaign().entries) >= 16 * 3600


@pytest.mark.parametrize(("name", "key"), KEY_CLASSES.items())
def test_a_later_levels_replay_needs_its_idea_and_mashing_loses(name, key):
    """A quick sample of audit_levels.py."""
    path = LEVELS / f"{name}.tmx"
    inputs = read_replay(replay_beside(path)).inputs
    assert not play_back(read_level(path, without={key}).level, inputs).finished
    assert not mashed(read_level(path).level, 0, 3 * 3600).finished


def test_mashing_wins_the_first_level():
    level = read_level(LEVELS / "1-1.tmx").level
    assert any(mashed(level, seed, 3 * 3600).finished for seed in range(10))


def test_the_next_level_of_a_land_reads_no_atlas_again(monkeypatch):
    open_map(LEVELS / "1-1.tmx")
    monkeypatch.setattr(SpriteFrameCache, "load", lambda *_: pytest.fail("an atlas was loaded"))
    assert any(file.suffix == ".plist" for file in open_map(LEVELS / "1-2.tmx").files)


def test_the_playground_has_every_kind():
    file = read_level(LEVELS / "playground.tmx")
    assert ({it.kind.name for it in file.placed}, file.findings) == (set(OBJECT_KINDS), [])


@pytest.mark.parametrize("name", [*RELEASED_TICKS][:12])
def test_it_is_drawn_as_tiled_draws_it(gl, name, tmp_path):
    """audit_levels.py has the later and far larger ones."""
    path = LEVELS / f"{name}.tmx"
    assert_matches(render(path), rasterize(path, tmp_path / "tiled.png"))


def listed_as_open():
    return [row["id"] for row in level_rows(own_campaign()) if row["open"]]


def open_ids():
    """Return the same as `listed_as_open`, without replaying every record."""
    entries = own_campaign().entries
    return [entries[index].id for index in sorted(Progress(own_campaign(), pytest.fail).open_levels())]


@pytest.mark.parametrize("won", range(12))
def test_a_version_1_save_keeps_open_what_it_had_opened_also_once_it_is_written_again(user_folder, won):
    released, road = [*RELEASED_TICKS][:12], [entry.id for entry in own_campaign().road]
    save = json.loads((ROOT / "tests" / "released" / "v1" / "save.json").read_text())
    save["levels"] = dict.fromkeys(released[: won + 1], save["levels"]["1-1"])
    (user_folder / "save.json").write_text(json.dumps(save))
    expected = road[: road.index([*released, "3-5"][won + 1]) + 1]
    assert open_ids() == expected
    progress = Progress(own_campaign(), pytest.fail)
    progress.add("1-1", progress.records["1-1"])
    assert open_ids() == expected


def test_the_list_of_levels_shows_what_a_version_1_save_had_opened(user_folder):
    shutil.copy(ROOT / "tests" / "released" / "v1" / "save.json", user_folder)
    assert listed_as_open() == open_ids() == ["1-1", "1-2"]


@pytest.mark.parametrize("land", "123")
def test_a_new_player_meets_each_finale(land):
    Progress(own_campaign(), pytest.fail).add(f"{land}-4", Record(9, "9R", 0, [], 0))
    assert listed_as_open()[-1] == f"{land}-5"


def test_our_maps_have_the_one_parallax_origin_that_every_tiled_shows_alike():
    paths = list((ROOT / "levels").rglob("*.tmx"))
    assert paths
    assert not [path for path in paths if "parallaxorigin" in path.read_text("utf-8")]
