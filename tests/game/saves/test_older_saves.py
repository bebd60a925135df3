"""Saves from before levels were put between the ones that they knew."""

import json

import pytest

from game.app.run_recorder import next_split_level
from game.saves.full_run import FullRun
from game.saves.progress import Progress
from game.saves.record import Record
from tests.support.campaigns import write_lands

RUN = Record(9, "9R", 0, [], 0)
STORED = {"ticks": 9, "inputs": "9R", "coins": 0, "gems": [], "deaths": 0, "rules": 1, "assisted": False}


@pytest.fixture
def campaign(tmp_path):
    """It was once a, b and c."""
    lands = ("a b boss hard", "gems = { hard = 2 }"), ("c finale", ""), ("d", "")
    return write_lands(tmp_path, *lands, top='inserted = ["boss"]')


def store(user_folder, campaign, version, won):
    rest = {"suspended": {}, "left_in": "", "full_run": None, "best_run": None}
    document = {"format": "quadhop-save", "version": version, "levels": dict.fromkeys(won, STORED)} | rest
    (user_folder / "saves").mkdir(exist_ok=True)
    (user_folder / campaign.save_name).write_text(json.dumps(document))


def open_ids(campaign):
    opened = sorted(Progress(campaign, pytest.fail).open_levels())
    return " ".join(campaign.entries[index].id for index in opened)


@pytest.mark.parametrize("version", [1, 2, 3])
@pytest.mark.parametrize(
    ("won", "opened"), [("", "a"), ("a", "a b"), ("ab", "a b boss c"), ("abc", "a b boss c finale")]
)
def test_it_keeps_what_it_had_opened_also_once_it_is_written_again(
    user_folder, campaign, version, won, opened
):
    store(user_folder, campaign, version, won)
    assert open_ids(campaign) == opened
    Progress(campaign, pytest.fail).save()
    assert json.loads((user_folder / campaign.save_name).read_text())["version"] == 5
    assert open_ids(campaign) == opened


def test_a_new_player_must_win_the_new_level(campaign):
    for level in "ab":
        Progress(campaign, pytest.fail).add(level, RUN)
    assert open_ids(campaign) == "a b boss"


def test_it_goes_on_with_the_new_level_and_keeps_its_own_when_another_game_saves(user_folder, campaign):
    other = Progress(campaign, pytest.fail)
    store(user_folder, campaign, 1, "ab")
    other.save()
    assert (campaign.entries[other.resume_at()].id, open_ids(campaign)) == ("boss", "a b boss c")


@pytest.mark.parametrize(("passed", "due"), [("ab", "boss"), ("abc", "finale")])
def test_a_full_run_under_way_does_not_turn_back(campaign, passed, due):
    progress = Progress(campaign, pytest.fail)
    progress.full_run = FullRun(99, dict.fromkeys(passed, 9))
    assert next_split_level(progress).id == due


def test_a_shorter_best_run_is_a_rival_only_until_the_roads_part(campaign):
    shorter = FullRun(30, {"a": 10, "b": 20, "c": 30}, finished=True)
    whole = FullRun(90, {"a": 9, "b": 22, "boss": 40, "c": 50, "finale": 70, "d": 90}, finished=True)
    assert [whole.gap(level, shorter) for level in ("a", "b", "boss", "c")] == [-1, 2, None, None]
    progress = Progress(campaign, pytest.fail)
    for run in (shorter, whole, shorter):
        progress.add_full_run(run)
    assert progress.best_run == whole
