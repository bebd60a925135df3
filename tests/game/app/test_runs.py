"""Slots, leaving and resuming, medals, the timer, assists and restarting, through the game's screens."""

from dataclasses import replace

import pytest

from game.app.flow import Flow
from game.app.resume import TICKS_A_FRAME
from game.campaigns.campaign import open_campaign
from game.menus.shell import Shell
from game.palette import INK
from game.saves.progress import Record
from game.saves.replay import decode, play_back
from game.sim.level import Level
from game.sim.rules import FIRST, LATEST
from tests.support.levels import thing, write_level
from tests.support.shell import choose, labels, perform, picture, tap, top, wait, win

pytestmark = pytest.mark.usefixtures("gl")

MANIFEST = 'format = 1\nid = "two"\n[[land]]\nlevels = ["a.tmx", "b.tmx"]\npar = { a = 2.5 }\n'
ROW = "P.o.G" + "." * 14 + "E."  # holding right wins it in under two seconds


def write_hall(folder, name, row=ROW):
    write_level(folder, ["." * len(row)] * 3 + [row, "#" * len(row)], thing("checkpoint", 8, 3), name=name)


@pytest.fixture
def start(tmp_path):
    """Starts the game anew, and continues."""
    (tmp_path / "campaign.toml").write_text(MANIFEST)
    for name in ("a.tmx", "b.tmx"):
        write_hall(tmp_path, name)

    def started(screen=Flow.resume, **settings):
        shell = Shell()
        shell.campaign = open_campaign(tmp_path)
        vars(shell.settings).update(settings)
        shell.push(screen(Flow(shell, shell.campaign)))
        return shell

    return started


def saved(shell):
    return Shell().progress_in(shell.campaign)


def run_of(shell):
    return shell.screens[0].stage.run


def test_a_slot_is_chosen_and_erased_after_asking(start):
    win(start())
    shell = start(Flow.title)
    choose(shell, "Save slot 1")
    assert [item.value() for item in shell.screens[-1].items[:3]] == ["1 / 2 levels", "Empty", "Empty"]
    assert picture(shell).any()
    choose(shell, "Slot 2")
    assert (labels(shell)[0], Shell().settings.slot) == ("Play", 2)
    choose(shell, "Save slot 2", "Slot 1", "Save slot 1", "Erase", "Slot 1")
    tap(shell, "ENTER")  # the first answer keeps it
    assert not saved(shell).is_empty
    choose(shell, "Slot 1", "Erase it", "Back")
    assert (labels(shell)[0], saved(shell).is_empty) == ("Play", True)


def test_leaving_asks_first_and_the_level_goes_on_from_its_checkpoint(start):
    shell = start()
    perform(shell, decode("70R"))
    tap(shell, "ESCAPE")
    choose(shell, "Quit")
    assert (top(shell), shell.running) == ("ConfirmMenu", True)
    choose(shell, "Keep playing", "Level select", "Level select")
    assert top(shell) == "LevelSelect"
    tap(shell, "ENTER")
    wait(shell, 0.5)
    state = run_of(shell).state
    assert state.x == state.home[0] > 100


@pytest.mark.parametrize(
    ("inputs", "deaths"), [("70R", 1), ("70R 5T", 1), ("70R 50T 9RT", 2), ("70R 1T 60", 1)]
)
def test_a_run_outlives_the_window_and_stays_one_replay(start, inputs, deaths):
    shell = start()
    perform(shell, decode(inputs))
    left = run_of(shell).state
    shell.close()
    assert labels(start(Flow.title))[0] == "Continue"
    shell = start()
    state = run_of(shell).state
    assert ((state.x, state.y), state.consumed, state.deaths) == (left.home, left.consumed, deaths)
    assert left.tick <= state.tick < left.tick + 45
    win(shell)
    record = saved(shell).records["a"]
    end = play_back(run_of(shell).level, decode(record.inputs))
    assert (end.finished, end.tick, end.deaths, record.coins) == (True, record.ticks, deaths, 1)
    assert saved(shell).full_run.splits == {"a": record.ticks}
    assert (saved(shell).suspended, start().screens[0].stage.file.path.stem) == ({}, "b")


def test_a_long_run_is_played_back_once_and_a_slice_at_a_time(start, monkeypatch):
    shell = start()
    perform(shell, decode(f"70R {4 * TICKS_A_FRAME}"))
    left = run_of(shell).state
    shell.close()
    steps, step = [0], Level.step  # of each frame

    def counted(*arguments):
        steps[-1] += 1
        return step(*arguments)

    monkeypatch.setattr(Level, "step", counted)
    shell = start()
    assert (top(shell), picture(shell).any()) == ("ResumingScreen", True)
    while top(shell) == "ResumingScreen":
        steps.append(0)
        shell.update(1 / 60)
    assert max(steps) <= TICKS_A_FRAME
    assert left.tick <= sum(steps) < left.tick + 200
    state = run_of(shell).state
    assert ((state.x, state.y), state.consumed) == (left.home, left.consumed)
    assert play_back(run_of(shell).level, run_of(shell).inputs) == state


def test_going_back_during_the_playback_keeps_the_run(start):
    shell = start()
    perform(shell, decode(f"70R {2 * TICKS_A_FRAME}"))
    shell.close()
    kept, shell = saved(shell).suspended["a"], start()
    tap(shell, "ESCAPE")
    assert (top(shell), saved(shell).suspended) == ("LevelSelect", {"a": kept})


def test_a_resumed_run_has_its_broken_tiles_gone_and_its_ghost_in_place(start, tmp_path):
    write_hall(tmp_path, "a.tmx", "PB" + "." * 60 + "E.")
    shell = start()
    perform(shell, decode("10R 12RX 700"))
    win(shell)
    shell.screens[0].restart()
    perform(shell, decode("10R 12RX 200R 1T 100"))
    before = shell.screens[0].stage
    cells, seen = before.file.tilemap.layers[0].cells.occupied()[2].tolist(), before._ghost.run.state
    shell.close()
    after = start().screens[0].stage
    assert after.file.tilemap.layers[0].cells.occupied()[2].tolist() == cells
    assert len(cells) == 64  # the floor alone
    assert (after.clock, after._ghost.run.state) == (before.clock, seen)


@pytest.mark.parametrize("change", ["level", "rules", "restart"])
def test_it_starts_afresh_after_a_change(start, tmp_path, change):
    shell = start()
    perform(shell, decode("70R"))
    tap(shell, "ESCAPE")
    if change == "level":
        write_hall(tmp_path, "a.tmx", ROW.replace(".E", "oE"))
    elif change == "rules":
        progress = saved(shell)
        progress.suspended["a"] = replace(progress.suspended["a"], rules=999)
        progress.save()
    else:
        shell.screens[0].restart()
    shell.close()
    assert run_of(start()).state.tick == 0


def test_a_run_goes_on_under_its_own_rules_until_a_restart(start):
    shell = start()
    play = shell.screens[0]
    old = play.stage.file.with_rules(FIRST)
    play.begin_again(old, type(run_of(shell))(old.level))
    perform(shell, decode("70R"))
    shell.close()
    shell = start()
    assert run_of(shell).level.rules is FIRST
    shell.screens[0].restart()
    assert run_of(shell).level.rules is LATEST


def test_the_results_give_a_medal_and_the_next_to_beat(start):
    shell, sounds, seen = start(), [], []
    shell.audio.play = lambda name, *_: sounds.append(name)
    for delay in (400, 200, 80, 5):
        result = win(shell, delay)
        wait(shell, 0.5)
        assert picture(shell).any()
        seen.append((result.rank, result.target))
        shell.screens[0].restart()
    assert seen == [
        (0, "Next: bronze at 0:06.25"),
        (1, "Next: silver at 0:03.75"),
        (2, "Next: gold at 0:02.50"),
        (3, "You have the gold, for 0:02.50 or less"),
    ]
    assert sounds.count("medal") == 3


def test_the_timer_survives_quitting_and_splits_against_the_best_run(start):
    shell = start(timer=True)
    first = win(shell, 65).run.ticks
    choose(shell, "Next level")
    shell.screens[0].restart()  # its time still counts
    spent = shell.screens[0].readings.full_run
    shell.close()
    shell = start(timer=True)
    assert shell.screens[0].readings.full_run == spent > first
    total = spent + win(shell).run.ticks
    assert saved(shell).best_run.splits == {"a": first, "b": total}

    shell = start(lambda flow: flow.level(0), timer=True)
    assert win(shell).split.endswith("  -1.00")
    shell.close()
    shell = start(timer=True)
    win(shell, 180)
    choose(shell, "Continue")
    assert (top(shell), shell.screens[-1].totals[-1][1]) == ("EndingScreen", "Full run")
    choose(shell, "Splits")
    assert ["+" in item.value() for item in shell.screens[-1].items[:2]] == [False, True]
    assert saved(shell).best_run.ticks == total


def test_the_timer_shows_only_when_on_and_can_be_started_again(start):
    win(start())
    shell = start()
    assert shell.screens[0].readings.full_run is None
    shell.settings.timer = True
    perform(shell, decode("70R"))
    tap(shell, "ESCAPE")
    choose(shell, "New full run", "New full run")
    play = shell.screens[0]
    assert (play.stage.file.path.stem, play.readings.full_run) == ("a", run_of(shell).state.tick)


def test_a_checkpoint_shows_the_gap_to_the_ghost_for_a_while(start):
    shell = start()
    win(shell, 30)
    for delay, gap in ((10, -20), (45, 15)):
        shell.screens[0].restart()
        perform(shell, decode(f"{delay} 20R"))
        assert shell.screens[0].readings.gap is None
        perform(shell, decode("50R"))
        assert shell.screens[0].readings.gap == gap
    perform(shell, decode("200"))
    assert shell.screens[0].readings.gap is None


@pytest.mark.parametrize("assist", [{"invincible": True}, {"endless_dash": True}, {"speed": 90}])
def test_a_moment_of_any_assist_marks_the_run_even_past_quitting(start, assist):
    shell = start(**assist)
    wait(shell, 0.05)
    vars(shell.settings).update(invincible=False, endless_dash=False, speed=100)
    perform(shell, decode("70R"))
    shell.close()
    shell = start()
    assert (win(shell).rank, saved(shell).records["a"].assisted) == (0, True)
    assert (saved(shell).levels_open(), saved(shell).full_run.assisted) == (2, True)
    shell.screens[0].restart()
    slower = win(shell, 120).run
    assert saved(shell).records["a"] == slower
    assert not slower.assisted


def test_the_stage_knows_which_gems_are_owned(start):
    shell = start()
    shell.progress_in(shell.campaign).add("a", Record(1, "1", 0, [1002], 0))
    shell.screens[0].restart()
    assert shell.screens[0].stage.owned == {1002}


def test_a_jump_that_is_held_or_tapped_on_does_not_skip_the_results(start):
    shell = start()
    shell.press("Z")
    win(shell)
    for _ in range(10):
        shell.press("SPACE")
        wait(shell, 0.2)
    assert top(shell) == "ResultsScreen"
    wait(shell, 0.3)
    tap(shell, "SPACE")
    assert top(shell) == "PlayScreen"


def test_a_tap_of_retry_goes_to_the_checkpoint_and_a_hold_restarts_with_no_wipe(start):
    shell, fractions = start(), []
    perform(shell, decode("70R"))
    tap(shell, "R")
    wait(shell, 1)
    run = run_of(shell)
    assert (run.state.x, run.state.deaths) == (run.state.home[0], 1)
    shell.press("R")
    for _ in range(29):
        wait(shell, 1 / 60)
        fractions.append(shell.screens[0].readings.restarting)
    assert (run_of(shell), fractions[0], fractions) == (run, 0, sorted(fractions))
    assert fractions[-1] > 0.9
    assert not (picture(shell)[200, :40] == INK).all(axis=1).any()
    wait(shell, 1 + 1 / 60)  # still held
    assert (top(shell), run_of(shell).state.tick, run_of(shell).state.deaths) == ("PlayScreen", 60, 0)


def test_holding_retry_restarts_from_the_results_too(start):
    shell = start()
    win(shell)
    shell.press("R")
    wait(shell, 0.6)
    assert (top(shell), run_of(shell).state.finished) == ("PlayScreen", False)
