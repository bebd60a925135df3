"""Magma, with its tremors, floes and geysers."""

import numpy as np
import pytest

from game.sim import tuning
from game.sim.buttons import INVINCIBLE
from tests.support.levels import of_kind, start, thing, write_level
from tests.support.shell import perform, picture, playing

ROWS, FLOOR = 40, 30  # he starts on a ledge in the row below FLOOR
FEET = (FLOOR + 1) * 16
BOTTOM = ROWS * 16


def shaft(**rows):
    """Twelve tiles wide. `r20="..."` is row 20."""
    plan = {f"r{FLOOR}": "..P", f"r{FLOOR + 1}": "-" * 12} | rows
    return [plan.get(f"r{row}", "").ljust(12, ".") for row in range(ROWS)]


def magma(top=4, **values):
    return thing("magma", 0, top, size=(192, BOTTOM - top * 16), **values)


def tremor(top, bottom, **values):
    return thing("tremor", 0, top, size=(192, (bottom - top) * 16), **values)


def floe(row=FLOOR + 1):
    return thing("floe", 1, row, size=(48, 16))


def surfaces(run, inputs):
    return [of_kind(run.level, "magma")[0].surface(state) for state in run.play(inputs)]


def test_it_rumbles_for_two_seconds_then_rises_at_its_speed_and_kills(tmp_path):
    run = start(tmp_path, shaft(), magma(speed=30.0))
    assert set(surfaces(run, "120")) == {BOTTOM - 48}
    assert "shudder" in run.events
    assert surfaces(run, "60")[-1] == BOTTOM - 48 - 30
    run.until("", lambda state: state.dying)
    assert 0 < FEET - of_kind(run.level, "magma")[0].surface(run.state) < 8
    assert "seethe" in run.events


def test_it_sleeps_until_he_enters_a_tremor_and_rests_at_the_top_of_that(tmp_path):
    zone = thing("tremor", 8, FLOOR - 2, size=(64, 48), speed=120.0)
    run = start(tmp_path, shaft(), magma(), zone, floe())
    assert (set(surfaces(run, "300")), run.events) == ({BOTTOM - 48}, [])
    run.until("R", lambda state: "rumble" in run.events)
    run.until("L", lambda state: state.x < 50)
    assert surfaces(run, "400")[-100:] == [(FLOOR - 2) * 16] * 100
    assert run.state.deaths == 0


def test_each_surge_is_announced(tmp_path):
    run = start(tmp_path, shaft(), magma(), tremor(4, 40, speed=60.0, stride=24, pause=1.0))
    run.play("150")
    for surge in (1, 2):
        run.events.clear()
        run.until("", lambda state: "rumble" in run.events)
        assert set(surfaces(run, "44")) == {BOTTOM - 48 - 24 * surge}
        assert surfaces(run, "10")[-1] < BOTTOM - 48 - 24 * surge


def test_far_behind_it_hurries_but_no_nearer_than_its_lead(tmp_path):
    run = start(tmp_path, shaft(r11="-" * 12), magma(speed=1.0, lead=64))
    run.state.y = 11 * 16 - tuning.HEIGHT
    assert 11 * 16 + 56 < surfaces(run, "300")[-1] < 11 * 16 + 64 + 16


def test_after_a_death_it_starts_again_below_the_checkpoint(tmp_path):
    run = start(tmp_path, shaft(r20="..C", r21="-" * 12), magma(speed=60.0, lead=96), floe())
    run.until("", lambda state: "checkpoint" in run.events)
    run.until("R", lambda state: state.dying)
    run.until("", lambda state: not state.dying)
    assert set(surfaces(run, "120")) == {21 * 16 + 96}


def test_a_hero_who_cannot_be_hurt_bobs_up_on_it(tmp_path):
    run = start(tmp_path, shaft(), magma(speed=60.0))
    for _ in range(400):
        run.level.step(run.state, INVINCIBLE)
    assert (run.state.deaths, run.state.y < FEET - 150) == (0, True)


@pytest.mark.parametrize("speed", [20.0, 300.0, 480.0])
def test_a_floe_carries_him_whether_he_stands_or_jumps(tmp_path, speed):
    run = start(tmp_path, shaft(), magma(top=24, speed=speed), floe())
    run.play("130" + " 12J 25" * 16 + " 60")
    assert (run.state.deaths, run.state.grounded, run.state.y + tuning.HEIGHT) == (0, True, 24 * 16 - 10)


def test_a_ceiling_jams_a_floe_and_the_magma_goes_on(tmp_path):
    run = start(tmp_path, shaft(r20="...#"), magma(speed=120.0), floe())
    run.until("", lambda state: state.dying)
    assert of_kind(run.level, "floe")[0].box_at(run.state).top == 21 * 16


@pytest.mark.parametrize("lean", [-60, 0, 120])
def test_the_blast_throws_him_up_and_aside_and_breaks_the_floe(tmp_path, lean):
    run = start(tmp_path, shaft(), magma(top=24, speed=240.0, blast=160, lean=lean), floe())
    run.until("", lambda state: "erupt" in run.events)
    x, y, flight = run.state.x, run.state.y, run.play("50")
    assert 145 < y - min(state.y for state in flight) <= 160
    assert flight[-1].x == pytest.approx(max(x + lean, 0), abs=4)
    assert not of_kind(run.level, "floe")[0].present(run.state)


def test_a_geyser_hisses_and_then_blows_him_clear_of_the_magma(tmp_path):
    run = start(tmp_path, shaft(), magma(depth=16, lead=200), thing("geyser", 2, FLOOR, height=128, reach=40))
    run.until("", lambda state: "hiss" in run.events)
    assert run.until("", lambda state: not state.grounded) > 60
    assert FEET - of_kind(run.level, "magma")[0].surface(run.state) == -40
    assert 128 + 30 < FEET - tuning.HEIGHT - min(state.y for state in run.play("60")) < 128 + 60
    assert run.events.count("gush") == 1


def test_without_magma_a_floe_is_a_ledge_a_geyser_sleeps_and_a_tremor_only_rumbles(tmp_path):
    idle = floe(), thing("geyser", 2, FLOOR), thing("tremor", 6, FLOOR, size=(16, 16))
    run = start(tmp_path, shaft(r31="....--------"), *idle)
    assert {state.y + tuning.HEIGHT for state in run.play("200 40R 40L")} == {FEET}
    assert run.events == ["rumble"]


def test_it_is_drawn_from_its_surface_down_and_within_its_sides(gl, tmp_path):
    lake = thing("magma", 10, 0, size=(200, 368), depth=30, speed=60.0, lead=999)
    rows = ["." * 40] * 3 + ["." * 15 + "P", "#" * 40] + ["." * 40] * 18
    level = write_level(tmp_path, rows, lake)
    shell = playing(level)
    perform(shell, [0] * 281)
    pixels = picture(shell).astype(int)[100:]
    rows, columns = np.nonzero(pixels[..., 0] - pixels[..., 2] > 60)
    assert (columns.min(), columns.max(), rows.max() + 100) == (160, 359, 359)
    assert np.flatnonzero(np.bincount(rows) == 200)[0] + 100 == pytest.approx(368 - 30 - 160, abs=6)
