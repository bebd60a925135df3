import json
import shutil
from collections import Counter
from functools import cache
from itertools import pairwise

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
from game.tools.check.solver.budget import Budget
from game.tools.check.solver.nodes import states_of
from game.tools.listing import level_rows
from game.tools.view.render import render
from tests.support.ideas import KEY_CLASSES, mashed
from tests.support.levels import of_kind, replayed
from tests.support.pictures import ROOT, assert_matches, rasterize

FIRST_RELEASE = [f"{land}-{level}" for land in "123" for level in "1234"]
ROAD = own_campaign().road
each_level = pytest.mark.parametrize("entry", own_campaign().entries, ids=lambda entry: entry.id)


@cache
def own_replay_end(path):
    """Return the state at the end of a level's stored replay, which two tests look at."""
    return replayed(path, replay_beside(path))


def test_it_is_four_lands_of_five_levels_a_hard_one_and_a_secret_one_and_each_has_its_own_title():
    entries = own_campaign().entries
    assert [it.id for it in entries] == [f"{land}-{level}" for land in "1234" for level in "1234567"]
    assert [it.gems_needed for it in entries] == [0, 0, 0, 0, 0, 12, 0] * 4
    assert len(ROAD) == 20
    assert len({it.summary.title for it in entries} - {it.id for it in entries}) == len(entries)


@each_level
def test_it_is_sound_and_six_screens_long(entry):
    file = entry.load()
    assert stored_summary(entry.path) == entry.known, "run: python -m game.tools.design.tiled_project"
    bounds = file.level.terrain.bounds
    assert (file.findings, len(of_kind(file.level, "gem"))) == ([], 3)
    assert max(bounds.right / 640, bounds.bottom / 360) >= 6
    assert len(of_kind(file.level, "checkpoint")) >= 2


@each_level
def test_its_replay_wins_and_lasts_15_seconds(entry):
    end = own_replay_end(entry.path)
    assert (end.finished, end.deaths) == (True, 0), f"run: quadhop check {entry.id} --save"
    assert end.tick >= 15 * 60


def test_the_main_roads_replays_last_24_minutes_together():
    assert sum(len(read_replay(replay_beside(it.path)).inputs) for it in ROAD) >= 24 * 3600


@pytest.mark.parametrize("land", "1234")
def test_a_finales_replay_stands_still_for_a_fifth_of_its_time_at_most(land):
    inputs, _, rules = read_replay(LEVELS / f"{land}-5.replay")
    level = read_level(LEVELS / f"{land}-5.tmx", rules).level
    places = [(state.x, state.y) for state in states_of(level, inputs, Budget())]
    assert sum(here == there for here, there in pairwise(places)) <= len(inputs) / 5


@pytest.mark.parametrize(("name", "key"), KEY_CLASSES.items())
def test_a_levels_replay_needs_its_idea_and_mashing_loses(name, key):
    """A quick sample of audit_levels.py. Only the first level may be won by mashing, and not for gold."""
    entry = own_campaign().entry(name)
    inputs = read_replay(replay_beside(entry.path)).inputs
    assert not play_back(read_level(entry.path, without={key}).level, inputs).finished
    end = mashed(read_level(entry.path).level, 0, 3 * 3600)
    assert not end.finished or (name == "1-1" and end.tick > entry.par.gold)


@pytest.mark.parametrize(
    ("land", "character", "creatures"),
    [
        ("1", "tortoise", {"chaser", "hedgehog"}),
        ("2", "salamander", {"puffcap", "glowmoth"}),
        ("3", "goat", {"penguin", "snow_imp"}),
        ("4", "owl", {"windup", "drone"}),
    ],
)
def test_a_lands_road_has_a_character_two_creatures_secret_rooms_and_a_secret_exit(
    land, character, creatures
):
    placed = [each for entry in ROAD if entry.id[0] == land for each in entry.load().placed]
    names = Counter(each.kind.name for each in placed)
    assert (creatures <= names.keys(), names["false_wall"] >= 2) == (True, True)
    assert {each.values["character"] for each in placed if each.kind.name == "talker"} == {character}
    assert {each.values["to"] for each in placed if each.kind.name == "exit"} == {"", f"{land}-7"}


def test_the_next_level_of_a_land_reads_no_atlas_again(monkeypatch):
    open_map(LEVELS / "1-1.tmx")
    monkeypatch.setattr(SpriteFrameCache, "load", lambda *_: pytest.fail("an atlas was loaded"))
    assert any(file.suffix == ".plist" for file in open_map(LEVELS / "1-2.tmx").files)


def test_the_playground_has_every_kind():
    file = read_level(LEVELS / "playground.tmx")
    assert ({it.kind.name for it in file.placed}, file.findings) == (set(OBJECT_KINDS), [])


@pytest.mark.parametrize("name", FIRST_RELEASE)
def test_it_is_drawn_as_tiled_draws_it(gl, name, tmp_path):
    """These are the first editions. audit_levels.py has today's, which are far larger."""
    path = LEVELS / "earlier" / f"{name}.tmx"
    assert_matches(render(path), rasterize(path, tmp_path / "tiled.png"))


def listed_as_open():
    return [row["id"] for row in level_rows(own_campaign()) if row["open"]]


def open_ids():
    """Return the same as `listed_as_open`, without replaying every record."""
    entries = own_campaign().entries
    return [entries[index].id for index in sorted(Progress(own_campaign(), pytest.fail).open_levels())]


@pytest.mark.parametrize("won", range(12))
def test_a_version_1_save_keeps_open_what_it_had_opened_also_once_it_is_written_again(user_folder, won):
    released, road = FIRST_RELEASE, [entry.id for entry in own_campaign().road]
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
