"""What the latest rules add to the hero's movement, and that the first have none of it."""

import pytest

from game.campaigns.level.level_file import load_level
from game.paths import LEVELS
from game.saves.replay import encode, read_replay, replay_beside
from game.sim.map_entity import Moving
from game.sim.rules import FIRST, LATEST
from tests.support.levels import Run, of_kind, path, ref, thing, write_level

HALL = ["." * 60] * 14 + ["." * 20 + "P" + "." * 37 + "E.", "#" * 60]


def run_in(folder, rules, *objects):
    return Run(load_level(write_level(folder, HALL, *objects), rules).level)


@pytest.mark.parametrize(
    ("rules", "inputs", "way"),
    [
        (LATEST, "5 1RX 11RUX", (1, -1)),
        (LATEST, "5 3RX 9RUX", (1, -1)),
        (LATEST, "5 1X 11UX", (0, -1)),
        (LATEST, "5 1X 11L", (-1, 0)),
        (LATEST, "5 4RX 8RUX", (1, 0)),
        (LATEST, "5 1RUX 11R", (1, -1)),
        (FIRST, "5 1RX 11RUX", (1, 0)),
    ],
    ids=lambda it: getattr(it, "number", it if isinstance(it, str) else ""),
)
def test_a_dash_takes_its_aim_from_the_next_few_ticks(tmp_path, rules, inputs, way):
    state = run_in(tmp_path, rules).play(inputs)[11]
    assert (state.dashing > 0, *((it > 0) - (it < 0) for it in (state.speed_x, state.speed_y))) == (
        True,
        *way,
    )


@pytest.mark.parametrize(
    ("rules", "early", "dashes"), [(LATEST, 1, 2), (LATEST, 5, 2), (LATEST, 9, 1), (FIRST, 1, 1)]
)
def test_a_dash_pressed_just_before_landing_is_kept(tmp_path, rules, early, dashes):
    first = run_in(tmp_path, rules)
    first.play("5 1UX 9")
    falling = first.until("", lambda state: state.grounded)
    run = run_in(tmp_path, rules)
    run.play(f"5 1UX {9 + falling - early} 1X 12")
    assert run.events.count("dash") == dashes


def places(run):
    return [it.box_at(run.state) for it in run.level.entities if isinstance(it, Moving)]


def back_after_retry(run):
    run.play("1T")
    run.until("", lambda state: not state.dying)
    return places(run)


CARRIER = thing("platform", 30, 5, 1, size=(48, 16), path=ref(2)), path(2, (0, 0), (300, 0))


@pytest.mark.parametrize("rules", [FIRST, LATEST], ids=["first", "latest"])
def test_a_retry_finds_moving_things_as_the_checkpoint_did(tmp_path, rules):
    run = run_in(tmp_path, rules, *CARRIER, thing("checkpoint", 24, 14), thing("walker", 45, 14))
    run.until("R", lambda state: state.home != run.level.spawn)
    found, ticks = places(run), run.state.tick
    for wait in ("100", "33"):
        run.play(wait)
        assert (back_after_retry(run) == found) == (rules is LATEST)
    assert run.state.tick == ticks + 133 + 2 * 37  # the run's own clock goes on


@pytest.mark.parametrize("switch_column", [22, 26], ids=["before", "after"])
def test_so_does_a_platform_that_a_switch_starts(tmp_path, switch_column):
    run = run_in(
        tmp_path,
        LATEST,
        *CARRIER,
        thing("checkpoint", 24, 14),
        thing("switch", switch_column, 14, target=ref(1)),
    )
    run.until("R", lambda state: state.home != run.level.spawn)
    found = places(run)
    for _ in range(2):
        run.play("30R 90")
        assert places(run) != found == back_after_retry(run)
    run.play("60")
    assert (places(run) == found) == (switch_column == 26)


def test_he_is_not_brought_back_into_an_enemy_that_he_jumped_over(tmp_path):
    run = run_in(tmp_path, LATEST, thing("checkpoint", 24, 14), thing("walker", 25, 14))
    run.play("1 30RJ 9R")
    assert (run.state.deaths, run.state.home != run.level.spawn) == (0, True)
    back_after_retry(run)
    assert run.play("45")[-1].deaths == 1


def test_in_lava_locks_a_death_costs_no_longer_wait_for_a_ferry():
    level = LEVELS / "2-3.tmx"
    run, checked = Run(load_level(level).level), 0
    ferries = of_kind(run.level, "platform")
    for buttons in read_replay(replay_beside(level)).inputs:
        home = run.state.home
        run.play(encode([buttons]))
        if run.state.home != home:
            later = Run(run.level)
            later.state = run.state.copy()
            later.play("200")
            back_after_retry(later)
            assert [it.box_at(later.state) for it in ferries] == [it.box_at(run.state) for it in ferries]
            checked += 1
    assert checked >= 2
