"""Slots, assisted records, medals, and two games sharing what is unfinished."""

import json
from dataclasses import replace

import pytest

from atlas_core import AssetError
from game.campaigns.campaign import open_campaign, own_campaign
from game.saves.full_run import FullRun
from game.saves.progress import Progress
from game.saves.record import Record
from game.saves.replay import read_replay, replay_beside
from game.saves.settings import SettingsFile
from game.saves.suspended import Suspended
from game.tools.listing import as_table, level_rows
from tests.support.campaigns import MANIFEST, write_campaign

RUN = Record(900, "900R", 5, [7], 2)
ASSISTED = Record(100, "100RI", 9, [3], 0, assisted=True)
LEFT = Suspended("30R", 2, False, "seal")


def opened(slot=1, campaign=None):
    return Progress(campaign or own_campaign(), pytest.fail, slot)


def with_par(folder, par):
    return open_campaign(write_campaign(folder, MANIFEST.replace("music =", f"par = {par}\nmusic =", 1)))


def test_every_campaign_has_three_slots_and_the_first_keeps_its_name(tmp_path, user_folder):
    for campaign in (own_campaign(), open_campaign(write_campaign(tmp_path))):
        for slot in (1, 2, 3):
            opened(slot, campaign).add(str(slot), RUN)
        assert [list(opened(slot, campaign).records) for slot in (1, 2, 3)] == [["1"], ["2"], ["3"]]
    names = {path.name for path in user_folder.rglob("*.json")}
    assert names == {f"{stem}{end}.json" for stem in ("save", "hills-a926ca15") for end in ("", "-2", "-3")}


def test_an_erased_slot_is_set_aside(user_folder):
    progress = opened(2)
    for number in (1, 2):
        progress.add("1-1", RUN)
        whole = (user_folder / "save-2.json").read_bytes()
        progress.erase()
        assert (user_folder / f"save-2.erased-{number}.json").read_bytes() == whole
        assert (progress.is_empty, opened(2).is_empty) == (True, True)


def test_the_list_of_levels_is_of_the_slot_in_use(tmp_path):
    campaign, file = with_par(tmp_path, "{ first = 15 }"), SettingsFile(pytest.fail)
    opened(3, campaign).add("first", RUN)
    opened(3, campaign).add("second", ASSISTED)
    assert "best" not in as_table(level_rows(campaign))
    file.settings.slot = 3
    file.save()
    first, second, _ = as_table(level_rows(campaign)).splitlines()
    assert (first.endswith("15.00 s, gold"), second.endswith("1.67 s, assisted")) == (True, True)


@pytest.mark.parametrize("runs", [(RUN, ASSISTED), (ASSISTED, RUN)])
def test_an_assisted_run_adds_only_what_it_collected_to_an_unassisted_one(runs):
    for game, run in zip((opened(), opened()), runs, strict=True):
        game.add("1-1", run)
    assert opened().records == {"1-1": replace(RUN, coins=9, gems=[3, 7])}


@pytest.mark.parametrize("version", [1, 2])
def test_an_old_record_is_assisted_if_its_inputs_say_so(user_folder, version):
    common = {"ticks": 9, "coins": 0, "gems": [], "deaths": 0, "rules": 1}
    levels = {inputs: common | {"inputs": inputs} for inputs in ("9RJ", "8R 1RI", "9E")}
    document = {"format": "quadhop-save", "version": version, "levels": levels}
    (user_folder / "save.json").write_text(json.dumps(document))
    opened().save()
    assert [record.assisted for record in opened().records.values()] == [False, True, True]


@pytest.mark.parametrize(("ticks", "rank"), [(600, 3), (601, 2), (900, 2), (901, 1), (1500, 1), (1501, 0)])
def test_medals_follow_from_the_par_for_gold(tmp_path, ticks, rank):
    progress = opened(1, with_par(tmp_path, "{ first = 10, second = 10.5 }"))
    for level, run in (("first", replace(RUN, ticks=ticks)), ("second", ASSISTED), ("third", RUN)):
        progress.add(level, run)
    assert [progress.medal(entry) for entry in progress.campaign.entries] == [rank, 0, 0]


@pytest.mark.parametrize(
    "par", ["30", "{ frist = 9 }", "{ third = 9 }", "{ first = 0 }", '{ first = "9" }', "{ first = nan }"]
)
def test_a_wrong_par_is_named(tmp_path, par):
    with pytest.raises(AssetError, match="land 1, key 'par'"):
        with_par(tmp_path, par)


def test_each_of_the_games_pars_is_well_above_the_solvers_time():
    # A secret level may go without a par.
    for entry in (entry for entry in own_campaign().entries if entry.par or not entry.is_secret):
        assert entry.par.gold >= 1.4 * len(read_replay(replay_beside(entry.path)).inputs), entry.id


def test_two_games_keep_each_others_unfinished_runs_and_bring_back_none_that_ended():
    first, second = opened(), opened()
    first.suspended["1-1"], first.left_in, first.full_run = LEFT, "1-1", FullRun(30)
    first.save()
    second.suspended["1-2"] = LEFT
    second.save()
    now = opened()
    assert (set(now.suspended), now.left_in, now.full_run) == ({"1-1", "1-2"}, "1-1", FullRun(30))
    del first.suspended["1-1"]
    first.save()
    second.save()
    assert set(opened().suspended) == {"1-2"}


def test_the_best_full_run_is_unassisted_and_of_todays_levels():
    splits = {entry.id: 1 for entry in own_campaign().entries}
    best = FullRun(500, splits, finished=True)
    runs = replace(best, ticks=600), best, replace(best, ticks=1, assisted=True), FullRun(1, {"1-1": 1})
    for game, run in [(opened(), run) for run in runs]:
        game.add_full_run(run)
        game.save()
    assert opened().best_run == best


@pytest.mark.parametrize(
    "damage",
    [
        {"suspended": {"1-1": 3}},
        {"suspended": {"1-1": {"inputs": "?"}}},
        {"full_run": {"ticks": 1}},
        {"earlier": {"1-1": 3}},
        {"earlier": {"1-1": [{}]}},
        {"earlier_runs": [3]},
    ],
)
def test_a_damaged_part_of_a_save_is_reported(user_folder, damage):
    opened().add("1-1", RUN)
    path, reports = user_folder / "save.json", []
    path.write_text(json.dumps(json.loads(path.read_text()) | damage))
    assert Progress(own_campaign(), reports.append).is_empty
    assert "damaged-1" in reports[0]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"ticks": "9"}, "level 1-1: ticks should be of type int, but is '9'"),
        ({"ticks": "\ud800"}, "level 1-1: ticks should be of type int"),
        ({"gems": [-1]}, "level 1-1: its counts and gems should be whole numbers"),
        ({"checked": {"abc": 1}}, "level 1-1: abc should be of type bool"),
        ({"inputs": "9Q"}, "level 1-1: run 1, '9Q', is not a count"),
        ({"rules": None}, "'rules' is missing"),  # although its field has a default for older saves
    ],
)
def test_the_report_of_a_damaged_record_names_its_fault(user_folder, change, words):
    opened().add("1-1", RUN)
    path, reports = user_folder / "save.json", []
    save = json.loads(path.read_text())
    save["levels"]["1-1"] = {key: value for key, value in (vars(RUN) | change).items() if value is not None}
    path.write_text(json.dumps(save))
    Progress(own_campaign(), reports.append)
    assert words in reports[0]


@pytest.mark.parametrize("begun_again", [[], ["1-3"]])
def test_a_second_game_does_not_write_an_erased_slot_back(begun_again):
    first, reports = opened(), []
    first.suspended["1-2"], first.full_run = LEFT, FullRun(30)
    first.add("1-1", RUN)
    first.add("1-2", RUN)
    second = Progress(own_campaign(), reports.append)
    first.erase()
    for level in begun_again:
        first.add(level, RUN)
    second.suspended["1-4"] = LEFT
    second.add("1-1", ASSISTED)
    second.save()
    now = opened()
    assert now.records == {"1-1": ASSISTED} | dict.fromkeys(begun_again, RUN)
    assert (list(now.suspended), now.full_run, len(reports)) == (["1-4"], None, 1)
