"""Levels that lie off the main road, and that gems open."""

from itertools import pairwise
from math import dist

import pytest

from atlas_core import AssetError
from game.app.flow import Flow
from game.menus.overworld.layout import Layout
from game.menus.shell import Shell
from game.palette import GOLD
from game.saves.progress import Progress
from game.saves.record import Record
from game.saves.replay import decode
from game.tools.listing import as_table, level_rows
from tests.support.campaigns import write_lands
from tests.support.shell import at_title, choose, level_id, perform, picture, tap, top, wait, win

LANDS = ("a b hard", "gems = { hard = 2 }"), ("c last", "gems = { last = 1 }")
WITH_GEM, WITHOUT = Record(9, "9R", 0, [1001], 0), Record(9, "9R", 0, [], 0)


def open_ids(campaign):
    return " ".join(row["id"] for row in level_rows(campaign) if row["open"])


def won(campaign, **records):
    progress = Progress(campaign, pytest.fail)
    for level, record in records.items():
        progress.add(level, record)
    return campaign


@pytest.mark.parametrize(
    ("records", "opened"),
    [
        ({}, "a"),
        ({"a": WITH_GEM, "b": WITHOUT}, "a b c"),
        ({"a": WITH_GEM, "b": WITH_GEM}, "a b hard c"),
        ({"a": WITH_GEM, "c": WITH_GEM}, "a b c last"),  # only its own land's gems count
        ({"last": WITH_GEM}, "a last"),  # won from the command line, it opens no road
    ],
)
def test_only_its_lands_gems_open_a_side_level(tmp_path, records, opened):
    assert open_ids(won(write_lands(tmp_path, *LANDS), **records)) == opened


def test_the_list_says_what_opens_it(tmp_path):
    lines = as_table(level_rows(write_lands(tmp_path, *LANDS))).splitlines()
    assert lines[2].endswith("until 2 of its land's gems are found")


def test_what_was_open_stays_open_when_the_campaign_changes(tmp_path):
    won(write_lands(tmp_path, *LANDS), a=WITH_GEM, b=WITH_GEM)
    changed = write_lands(tmp_path, ("a b new hard", "gems = { hard = 3 }"), ("c d", ""))
    assert open_ids(changed) == "a b new hard c"


@pytest.mark.parametrize(
    ("gems", "words"),
    [
        ("3", "should be a table"),
        ("{ hrad = 1 }", "did you mean 'hard'"),
        ("{ hard = 0 }", "a whole number above 0"),
        ("{ hard = true }", "a whole number above 0"),
        ("{ b = 1 }", "'b' is off the main road, so list it at the end"),
        ("{ a = 1, b = 1, hard = 1 }", "every level of the land"),
    ],
)
def test_a_mistake_is_named(tmp_path, gems, words):
    with pytest.raises(AssetError, match=f"land 1, key 'gems'.*{words}"):
        write_lands(tmp_path, ("a b hard", f"gems = {gems}"))


def test_play_the_timer_and_the_ending_follow_the_main_road(gl, tmp_path):
    campaign = write_lands(tmp_path, *LANDS)
    shell, played = at_title(campaign), []
    tap(shell, "ENTER")
    while top(shell) == "PlayScreen":
        level, rewards = level_id(shell), win(shell).rewards
        wait(shell, 1)
        has_banner = (picture(shell) == GOLD).all(axis=2).sum() > 3000
        played.append((level, [reward.text for reward in rewards], has_banner))
        tap(shell, "ENTER")
    news = "A side path is open: "
    assert played == [("a", [], False), ("b", [f"{news}hard"], True), ("c", [f"{news}last"], True)]
    assert (top(shell), list(shell.progress_in(campaign).best_run.splits)) == (
        "EndingScreen",
        ["a", "b", "c"],
    )


def test_a_side_level_keeps_its_run_but_not_the_timer_or_continue(gl, tmp_path):
    campaign, shell = write_lands(tmp_path, *LANDS), Shell()
    flow, progress = Flow(shell, campaign), shell.progress_in(campaign)
    shell.push(flow.resume())
    for _ in "ab":
        win(shell)
        choose(shell, "Next level")
    tap(shell, "ESCAPE")
    timer = progress.full_run.ticks
    shell.go(lambda: flow.level(2))
    wait(shell, 0.5)
    perform(shell, decode("14R"))
    shell.close()
    shell.push(flow.resume())
    assert (level_id(shell), list(progress.suspended), progress.full_run.ticks) == ("c", ["hard"], timer)
    shell.close()
    shell.push(flow.level(2))
    win(shell)
    tap(shell, "ENTER")
    assert (top(shell), shell.screens[0].index) == ("LevelSelect", 2)


@pytest.mark.parametrize(("gem", "played"), [(WITH_GEM, "PlayScreen"), (WITHOUT, "LevelSelect")])
def test_the_map_has_a_fork(gl, tmp_path, gem, played):
    campaign, shell = won(write_lands(tmp_path, *LANDS), a=WITH_GEM, b=gem), Shell()
    shell.push(screen := Flow(shell, campaign).select(1))
    visited = []
    for key in ("RIGHT", "LEFT", "DOWN", "UP", "DOWN", "RIGHT", "RIGHT", "LEFT", "LEFT", "DOWN"):
        tap(shell, key)
        visited.append(campaign.entries[screen.index].id)
    assert " ".join(visited) == "c b hard b hard c last c b hard"
    wait(shell, 3)
    assert screen.walker.position == screen.layout.stops[2 if gem.gems else 1][:2]
    assert picture(shell).any()
    tap(shell, "ENTER")
    assert top(shell) == played


def test_the_hero_never_leaps_from_one_road_to_another(gl, tmp_path):
    campaign, shell = won(write_lands(tmp_path, *LANDS), a=WITH_GEM, b=WITH_GEM), Shell()
    shell.push(screen := Flow(shell, campaign).select(2))
    places = []
    for goal in (3, 2, 0, 3, 1, 2):
        screen.walker.head_for(goal)
        for _ in range(25):
            shell.update(1 / 60)
            places.append(screen.walker.position)
    assert 3 < max(dist(a, b) for a, b in pairwise(places)) < 20


def test_several_side_levels_lie_along_one_path_and_the_stairs_pass_them_all():
    layout = Layout([5, 2], [3, 0])
    (west, _), (east, _) = layout.stairs(1)
    assert all(west < stop.x < east for stop in layout.stops[2:5])
    assert layout.route(4, 6) == [4, 3, 2, 1, 5, 6]
    assert max(dist(a, b) for a, b in pairwise(layout.road(1))) < 8
