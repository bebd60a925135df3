"""The avalanche, with its sledges and icicles."""

import numpy as np
import pytest

from game.campaigns.level.level_file import load_level
from game.kinds import OBJECT_KINDS
from game.saves.replay import decode
from game.sim import tuning
from tests.support.levels import of_kind, path, ref, start, thing, write_level
from tests.support.shell import perform, picture, playing

COLUMNS, FLOOR = 120, 14  # he starts in the row FLOOR, 96 pixels from the heap
FEET = (FLOOR + 1) * 16
WAYS = pytest.mark.parametrize("way", [1, -1])


def focus(snow, state):
    kind = OBJECT_KINDS["avalanche"]
    return kind.look(snow, kind, {}).camera_focus(state)


def column(number, way=1):
    return number if way > 0 else COLUMNS - 1 - number


def slope(way=1, floor="#" * COLUMNS):
    rows = ["." * COLUMNS] * FLOOR + [("." * 10 + "P").ljust(COLUMNS, "."), floor, "#" * COLUMNS]
    return [row[::way] for row in rows]


def avalanche(way=1, length=1400, **values):
    heap = thing("avalanche", column(4, way), FLOOR, number=1, path=ref(2), **values)
    return heap, path(2, (0, 0), (way * length, 0))


def sledge(way=1, at=12, length=600):
    deck = thing("sledge", column(at, way), FLOOR, path=ref(3), avalanche=ref(1), speed=240.0)
    return deck, path(3, (0, 0), (way * length, 0))


def onward(way):
    return "R" if way > 0 else "L"


def wake(run, way=1):
    run.until(onward(way), lambda state: "snow_cracks" in run.events)
    return of_kind(run.level, "avalanche")[0]


def lead(run, snow):
    return snow.slope.distance_of(run.state.x + tuning.WIDTH // 2) - snow.reach(run.state)


@WAYS
def test_it_waits_until_he_is_past_then_trembles_then_buries_him(tmp_path, way):
    run = start(tmp_path, slope(way), *avalanche(way))
    run.play("300")
    assert run.events == []
    snow = wake(run, way)
    assert 128 <= lead(run, snow) < 132
    assert {snow.reach(state) for state in run.play("54")} == {0}
    run.until("", lambda state: state.dying)
    assert (-4 < lead(run, snow) < 0, "snow_roars" in run.events) == (True, True)


def test_it_starts_over_when_he_dies(tmp_path):
    run = start(tmp_path, slope(), *avalanche())
    snow = wake(run)
    run.until("", lambda state: "respawn" in run.events)
    run.play("300")
    assert (snow.reach(run.state), focus(snow, run.state), run.state.deaths) == (0, None, 1)


def test_a_runner_outpaces_it_but_it_stays_in_view(tmp_path):
    run = start(tmp_path, slope(), *avalanche(speed=60.0))
    snow = wake(run)
    run.play("360R")
    assert (run.state.deaths, 150 < lead(run, snow) < 240) == (0, True)
    assert snow.reach(run.state) < focus(snow, run.state)[0] - snow.slope.x < snow.reach(run.state) + 240


def test_he_is_safe_beyond_its_end_and_gets_the_view_back(tmp_path):
    run = start(tmp_path, slope(), *avalanche(length=400))
    snow = wake(run)
    run.until("R", lambda state: state.x > snow.slope.x + 400)
    run.play("400")
    assert (run.state.deaths, snow.reach(run.state) > 400, focus(snow, run.state)) == (0, True, None)


def test_it_passes_over_an_invincible_hero(tmp_path):
    run = start(tmp_path, slope(), *avalanche())
    snow = wake(run)
    run.until("I", lambda state: lead(run, snow) < -600)
    assert run.state.deaths == 0


def boarded(folder, way=1, **options):
    run = start(folder, slope(way, **options), *avalanche(way), *sledge(way))
    wake(run, way)
    run.until("", lambda state: "sledge_starts" in run.events)
    return run, of_kind(run.level, "sledge")[0]


def place_on(deck, state):
    return state.x - deck.box_at(state).left


@WAYS
def test_a_sledge_scoops_him_up_carries_him_over_spikes_and_throws_him_off(tmp_path, way):
    run, deck = boarded(tmp_path, way, floor="#" * 20 + "^" * 20 + "#" * 80)
    ride = run.play("100")
    assert {(place_on(deck, state), state.y + tuning.HEIGHT) for state in ride} == {
        (place_on(deck, run.state), FEET - 16)
    }
    assert ride[-1].x - ride[-11].x == 40 * way
    run.until("", lambda state: "sledge_crashes" in run.events)
    assert (run.state.speed_x * way > tuning.RUN, run.state.speed_y < -tuning.JUMP, run.state.deaths) == (
        True,
        True,
        0,
    )
    run.play(f"200{onward(way)}")
    assert run.state.deaths == 0


@WAYS
def test_a_jump_straight_up_lands_where_it_left_the_deck(tmp_path, way):
    run, deck = boarded(tmp_path, way)
    jump = run.play("30 20J 30")
    assert min(state.y for state in jump) < run.state.y - 40
    assert (len({place_on(deck, state) for state in jump}), run.state.grounded) == (1, True)


def test_he_cannot_walk_off_its_prow(tmp_path):
    run, deck = boarded(tmp_path)
    assert all(state.grounded for state in run.play("100R"))
    assert 60 < place_on(deck, run.state) < 80


def test_the_sledge_is_back_when_he_dies(tmp_path):
    run, deck = boarded(tmp_path)
    run.play("40")
    run.until("L", lambda state: state.dying)
    run.until("", lambda state: not state.dying)
    assert deck.box_at(run.state) == deck.box


@pytest.mark.parametrize(
    ("objects", "words"),
    [
        ([thing("avalanche", 4, FLOOR)], "the avalanche has no path"),
        ([avalanche()[0], path(2, (0, 0), (900, 0), (500, 9))], "path turns back"),
        (avalanche(length=100), "its path ends before its notice"),
        ([thing("sledge", 12, FLOOR, path=ref(3)), sledge()[1]], "the sledge has no avalanche"),
        ([*avalanche(), *sledge(at=5)], "never comes up behind"),
        ([*avalanche(), *sledge(length=-100)], "never comes up behind"),
    ],
)
def test_a_mistake_is_reported_and_the_level_still_runs(tmp_path, objects, words):
    findings = load_level(write_level(tmp_path, slope(), *objects)).findings
    (finding,) = (it for it in findings if it.kind != "no-exit")
    assert words in str(finding)
    start(tmp_path, slope(), *objects).play("20R 200")


def test_what_buries_him_is_drawn_as_snow(tmp_path, gl):
    shell = playing(write_level(tmp_path, slope(), *avalanche()))
    stage = shell.screens[0].stage
    (snow,) = of_kind(stage.run.level, "avalanche")
    while snow.reach(stage.run.state) < 400:
        perform(shell, decode("1R"))
    is_snow = picture(shell)[..., :3].min(axis=2) > 120
    foot, ground = (
        round(snow.slope.x_at(snow.reach(stage.run.state))) - stage.corner[0],
        FEET - stage.corner[1],
    )
    assert np.mean(is_snow[ground - 80 : ground, max(foot - 100, 0) : foot - 30]) > 0.9
    assert np.mean(is_snow[ground - 80 : ground, foot + 40 : foot + 100]) < 0.1


def icicle(**values):
    """Its point is 96 pixels above the floor, and 160 to the right of him."""
    return thing("icicle", 20, FLOOR - 7, size=(16, 32), **values)


def test_an_icicle_shivers_for_half_a_second_then_falls_on_him_and_is_back(tmp_path):
    run = start(tmp_path, slope(), icicle(notice=12.0))
    (ice,) = of_kind(run.level, "icicle")
    run.until("R", lambda state: "icicle_cracks" in run.events)
    assert {ice.box_at(state) for state in run.play("32")} == {ice.box}
    run.until("", lambda state: state.dying, limit=30)
    run.until("", lambda state: not state.dying)
    assert (ice.present(run.state), ice.box_at(run.state)) == (True, ice.box)


def test_an_icicle_shatters_behind_a_runner_and_is_harmless_then(tmp_path):
    run = start(tmp_path, slope(), icicle())
    run.until("R", lambda state: "icicle_shatters" in run.events)
    run.play("90L")
    assert (of_kind(run.level, "icicle")[0].present(run.state), run.state.deaths) == (False, 0)


def test_an_icicle_that_sticks_is_a_ledge(tmp_path):
    run = start(tmp_path, slope(), icicle(notice=200.0, sticks=True))
    run.until("", lambda state: "icicle_sticks" in run.events)
    run.until("R", lambda state: state.x > 312)
    run.play("10 20J 40")
    assert (run.state.y + tuning.HEIGHT, run.state.grounded, run.state.deaths) == (FEET - 24, True, 0)


def test_an_icicle_does_not_notice_him_from_out_of_sight(tmp_path):
    run = start(tmp_path, slope(), thing("icicle", 12, 0, size=(16, 32)))
    run.play("60R")
    assert run.events == []
