"""Practising a won level from its checkpoints."""

from dataclasses import replace

import pytest

from game.app.flow import Flow
from game.app.practice.starts import Survey, known_runs
from game.campaigns.campaign import open_campaign, own_campaign
from game.menus.shell import Shell
from game.saves.progress import Progress
from game.saves.record import Record
from game.saves.replay import Replay, decode, play_back, write_replay
from game.sim.entity import Role
from tests.support.campaigns import write_lands
from tests.support.levels import of_kind, thing, write_level
from tests.support.shell import choose, perform, picture, tap, top, wait

pytestmark = pytest.mark.usefixtures("gl")

SKY = ["." * 40] * 9
ROAD = [".P..G.k..C...G...C....D...G...E.........", "#" * 40]
RUN = decode("400R")


def level(folder, *objects, road=ROAD, replay=None):
    write_lands(folder, ("a b hard", "gems = { hard = 1 }"))
    write_level(folder, SKY + road, *objects, name="a.tmx")
    if replay:
        write_replay(folder / "a.replay", "a", Replay(replay))
    return open_campaign(folder)


def won(campaign):
    """Return a shell in which holding right has won the first level. The record has no gems."""
    shell, built = Shell(), campaign.first.load().level
    ticks = play_back(built, RUN).tick
    shell.progress_in(campaign).add("a", Record(ticks, f"{ticks}R", 0, [], 0, built.rules.number))
    return shell


def starts_of(progress, entry):
    file = entry.load()
    survey = Survey(file, known_runs(progress, entry, file))
    while not survey.advance():
        assert 0 < survey.fraction_done <= 1
    return survey.starts()


def practise(shell, campaign, checkpoint):
    shell.close()
    shell.push(Flow(shell, campaign).select(0))
    tap(shell, "TAB", *["RIGHT"] * checkpoint, "ENTER")
    assert top(shell) == "PracticeScreen"
    return shell.screens[0]


def saved_gems(campaign):
    return len(Progress(campaign, pytest.fail).gems_in(campaign.first))


def test_only_a_won_level_can_be_practised(tmp_path):
    campaign = level(tmp_path)
    shell = won(campaign)
    shell.push(Flow(shell, campaign).select(1))
    tap(shell, "TAB")
    assert top(shell) == "LevelSelect"
    tap(shell, "LEFT", "pad:y")
    assert top(shell) == "StartChoice"


def test_starts_come_in_the_order_of_play_each_with_its_gems_and_what_the_run_held(tmp_path):
    campaign = level(tmp_path, thing("checkpoint", 2, 9), thing("ability", 7, 9, grants="double_jump"))
    starts = starts_of(won(campaign).progress_in(campaign), campaign.first)
    [key] = of_kind(starts[0].file.level, "key")
    assert [start.state.x // 16 for start in starts] == [1, 2, 9, 17]
    assert [len(start.gems) for start in starts] == [0, 1, 1, 1]
    assert [key.is_reached(start.state) for start in starts] == [False, False, True, True]
    assert starts[1].state.abilities != starts[2].state.abilities
    for start in starts:
        run = start.new_run()
        for buttons in RUN:
            run.step(buttons)
        assert run.state.finished and run.state.deaths == 0


@pytest.mark.parametrize(
    ("road", "row", "is_offered"),
    [(ROAD, 1, False), (ROAD, 6, True), ([ROAD[0].replace("k", ".").replace("D", "."), ROAD[1]], 1, True)],
)
def test_a_skipped_checkpoint_needs_a_run_near_it_if_the_past_matters(tmp_path, road, row, is_offered):
    campaign = level(tmp_path, thing("checkpoint", 15, row), road=road)
    starts = starts_of(won(campaign).progress_in(campaign), campaign.first)
    assert [start.place[0] // 16 for start in starts] == [1, 9, 15, 17]
    assert (starts[2].state is not None) == is_offered
    if is_offered:
        assert starts[2].state.home == starts[2].place
        assert all(key.is_reached(starts[2].state) for key in of_kind(starts[2].file.level, "key"))


@pytest.mark.parametrize("replay", [RUN, decode("90R"), None])
def test_after_a_new_edition_only_a_replay_that_wins_will_serve(tmp_path, replay):
    won(level(tmp_path))
    campaign = level(tmp_path, road=[ROAD[0].replace("E....", "....E"), ROAD[1]], replay=replay)
    starts = starts_of(Progress(campaign, pytest.fail), campaign.first)
    assert [start.state is not None for start in starts] == [True, replay is RUN, replay is RUN]


def test_a_gem_is_kept_at_a_checkpoint_or_the_exit_and_nothing_else_is(tmp_path):
    campaign = level(tmp_path)
    shell = won(campaign)
    shell.push(Flow(shell, campaign).level(0))
    perform(shell, decode("70R"))
    tap(shell, "ESCAPE")
    before = Progress(campaign, pytest.fail)
    assert "a" in before.suspended

    screen = practise(shell, campaign, 1)
    gems = screen.stage.run.level.with_role(Role.GEM)
    while not gems[1].is_reached(screen.stage.run.state):
        perform(shell, RUN[:1])
    assert saved_gems(campaign) == 0
    perform(shell, RUN[:35])
    assert saved_gems(campaign) == 1
    perform(shell, RUN)
    assert (top(shell), saved_gems(campaign)) == ("PracticeOverMenu", 2)
    shell.close()

    after = Progress(campaign, pytest.fail)
    assert replace(after.records["a"], gems=[]) == before.records["a"]
    assert (after.suspended, after.full_run, after.left_in) == (before.suspended, before.full_run, "a")
    assert [entry.id for entry in after.open_side_levels()] == ["hard"]


@pytest.mark.parametrize("way_out", ["Restart practice", "Level select"])
def test_the_pause_menu_asks_before_it_drops_a_gem(tmp_path, way_out):
    campaign = level(tmp_path)
    shell = won(campaign)
    run = practise(shell, campaign, 1).stage.run
    while not run.level.with_role(Role.GEM)[1].is_reached(run.state):
        perform(shell, RUN[:1])
    tap(shell, "ESCAPE")
    choose(shell, way_out)
    assert top(shell) == "ConfirmMenu"
    choose(shell, "Keep playing", "Resume")
    perform(shell, RUN[:35])
    assert saved_gems(campaign) == 1


def test_a_gem_that_a_door_counts_stays_taken_but_is_not_given(tmp_path):
    campaign = level(tmp_path, thing("door", 28, 9, opens_when="gems >= 3"))
    shell = won(campaign)
    practise(shell, campaign, 2)
    perform(shell, RUN)
    assert (top(shell), saved_gems(campaign)) == ("PracticeOverMenu", 1)


def test_a_secret_exit_found_in_practice_opens_its_level(tmp_path):
    write_lands(tmp_path, ("a b cave", 'secret = ["cave"]'))
    write_level(tmp_path, [*SKY, "....P.C..E", "#" * 10], thing("exit", 0, 9, to="cave"), name="a.tmx")
    campaign = open_campaign(tmp_path)
    shell = won(campaign)
    practise(shell, campaign, 1)
    perform(shell, decode("200L"))
    saved = Progress(campaign, pytest.fail)
    assert [entry.id for entry in saved.open_side_levels()] == ["cave"]
    assert not saved.has_exit_to_find(campaign.first) and not saved.records["a"].secret_exit


def test_restart_and_the_choice_go_back_to_the_chosen_checkpoint(tmp_path):
    campaign = level(tmp_path)
    shell = won(campaign)
    screen = practise(shell, campaign, 1)
    perform(shell, RUN[:90])
    tap(shell, "ESCAPE")
    choose(shell, "Restart", "Restart")  # He carries a gem, so the menu asks.
    assert screen.stage.run.state.x // 16 == 9
    tap(shell, "ESCAPE")
    choose(shell, "Choose a checkpoint")
    choice, first = shell.screens[0], picture(shell)
    assert choice.cursor == 1
    shell.click(choice.markers()[2], 54)
    assert (picture(shell)[100:300] != first[100:300]).any()
    shell.click(choice.markers()[2], 54)
    wait(shell, 0.3)
    assert shell.screens[0].stage.run.state.x // 16 == 17


def test_every_checkpoint_of_a_long_level_of_the_game_is_offered():
    campaign = own_campaign()
    starts = starts_of(Progress(campaign, pytest.fail), campaign.entry("3-6"))
    assert len(starts) == 1 + len(starts[0].file.level.with_role(Role.CHECKPOINT))
    assert all((start.state.x, start.state.y, start.state.dying) == (*start.place, 0) for start in starts)
