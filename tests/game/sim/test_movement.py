import pytest

from game.saves.replay import decode, play_back
from tests.support.levels import Run, thing

FIELD = ["." * 30] * 10 + ["..........P", "#" * 30]
CLIFF = [".", ".", ".", ".P" + "." * 20, "###"] + ["."] * 20
WALL = ["...#......"] * 14 + [".P.#", "#" * 10]
LADDER = "..... ..... ..... ##H## ..H.. ..H.. ..H.. #####"


def test_a_run_takes_six_ticks_to_reach_its_speed_and_six_to_stop(start):
    speeds = [round(state.speed_x) for state in start(FIELD).play("7R 6")]
    assert speeds == [33, 67, 100, 133, 167, 180, 180, 147, 113, 80, 47, 13, 0]


def test_steering_is_weaker_in_the_air(start):
    assert start(FIELD).play("2J 1RJ")[-1].speed_x == pytest.approx(2000 * 0.65 / 60)


def test_holding_jump_goes_higher(start):
    heights = [162 - min(state.y for state in start(FIELD).play(f"{held}J 60")) for held in (1, 6, 30)]
    assert heights == pytest.approx([14, 31, 54], abs=1)


def test_a_fall_is_capped_and_falling_out_kills_even_the_invincible(start):
    run = start(CLIFF)
    assert max(state.speed_y for state in run.play("20RI 90I")) == 320
    assert run.state.deaths == 1


@pytest.mark.parametrize(("late", "jumps"), [(0, True), (5, True), (6, False)])
def test_coyote_time_lasts_six_ticks(start, late, jumps):
    run = start(CLIFF)
    run.until("R", lambda state: not state.grounded)
    run.play(f"{late}R 1RJ")
    assert ("jump" in run.events) == jumps


@pytest.mark.parametrize(("early", "jumps"), [(1, 2), (6, 2), (7, 1)])
def test_a_jump_is_buffered_for_six_ticks(start, early, jumps):
    trial, run = start(FIELD), start(FIELD)
    trial.play("12J")  # high enough to come down too fast for the second press to slow him
    flight = trial.until("", lambda state: state.grounded)
    run.play(f"12J {flight - early} 1J 20")
    assert run.events.count("jump") == jumps


@pytest.mark.parametrize("inputs", ["12J", "1UX 8"])
@pytest.mark.parametrize(("overlap", "slips"), [(1, True), (8, True), (9, False)])
def test_rising_slips_past_a_corner_by_up_to_eight_pixels(start, inputs, overlap, slips):
    run = Run(start("..... ..... ..... ##... ..... ...P. #####").level, (32 - overlap, 82))
    top = min(state.y for state in run.play(f"1 {inputs}"))
    assert (run.state.x, top < 64) == (32 if slips else 32 - overlap, slips)


@pytest.mark.parametrize(("overlap", "slips"), [(8, True), (9, False)])
def test_a_dash_slips_over_a_corner_by_up_to_eight_pixels(start, overlap, slips):
    run = Run(start("......... . . ..####### P.####### #########").level, (10, 34 + overlap))
    run.play("1RX 8")
    assert (run.state.x > 22) == slips


def test_pushing_on_a_wall_slows_the_fall(start):
    run = Run(start(WALL).level, (38, 0))
    run.play("30R")
    assert (run.state.sliding, run.state.speed_y) == (True, 70)
    assert run.play("30")[-1].speed_y == 320


@pytest.mark.parametrize(("gap", "jumps"), [(0, True), (5, True), (6, False)])
def test_a_wall_jump_reaches_six_pixels(start, gap, jumps):
    run = Run(start(WALL).level, (38 - gap, 100))
    assert run.play("1J")[0].speed_x == -260 * jumps


def test_a_wall_jump_locks_steering_for_ten_ticks(start):
    run = Run(start(WALL).level, (64, 100))
    assert [state.facing for state in run.play("12LJ")] == [1] * 11 + [-1]


@pytest.mark.parametrize("way", ["L", "R", "U", "D", "LU", "RU", "LD", "RD"])
def test_a_dash_goes_72_pixels_in_eight_ways(start, way):
    run = Run(start(FIELD).level, (200, 80))
    run.play(f"1{way}X 8")
    x, y, each = ("R" in way) - ("L" in way), ("D" in way) - ("U" in way), 72 if len(way) == 1 else 51
    assert (run.state.x - 200, run.state.y - 80) == (x * each, y * each)
    assert run.state.speed_x == pytest.approx(x * 320 / len(way) ** 0.5)


@pytest.mark.parametrize(("assist", "dashes"), [("", 1), ("E", 2)])
def test_there_is_one_dash_until_landing_without_the_assist(start, assist, dashes):
    run = start(FIELD)
    run.play(f"1UX 16 1X{assist}")
    assert run.events.count("dash") == dashes
    run.play("90 1X")
    assert run.events.count("dash") == dashes + 1


def test_a_ladder_is_climbed_held_stood_on_and_descended(start):
    run = start(LADDER, thing("spawn", 2, 6))
    run.play("20U 20")
    assert (run.state.y, run.state.climbing) == (68, True)
    run.play("40U")
    assert (run.state.y, run.state.climbing, run.state.grounded) == (34, False, True)
    run.play("60D")
    assert (run.state.y, run.state.climbing, run.state.grounded) == (98, False, True)


def test_a_jump_leaves_a_ladder(start):
    run = start(". ..H.. ..H.. ..H.. ..H.. ..H.. #####", thing("spawn", 2, 5))
    run.play("10U 5URJ")
    assert (run.events, run.state.climbing, run.state.speed_y) == (["jump"], False, -210)


def test_climbing_down_stops_on_the_ledge_under_a_ladder(start):
    run = start(". .H. .H. .H. --- . . ###", thing("spawn", 1, 3))
    run.play("15U 60D")
    assert (run.state.y, run.state.grounded) == (50, True)


@pytest.mark.parametrize("hill", [("..../#`.....", ".P./###`...."), ("....12#34.......", "P.12#####34.....")])
@pytest.mark.parametrize("inputs", ["90R 90L", "1RX 20R 1RX 70R 1LX 20L 1LX 70L"])
def test_slopes_are_crossed_both_ways_without_leaving_the_ground(start, hill, inputs):
    states = start([".", *hill, "#" * len(hill[0])]).play(inputs)
    assert all(state.grounded for state in states)
    assert (min(state.y for state in states), max(state.x for state in states), states[-1].x) == (
        2,
        len(hill[0]) * 16 - 10,
        0,
    )


def test_a_spawn_may_stand_on_a_slope(start):
    assert start(". . ./# ###", thing("spawn", 1, 1.5)).state.grounded


def test_ice_is_slow_to_grip(start):
    assert start(". P.. ~~~").play("6R")[-1].speed_x == pytest.approx(200 * 0.14)


def test_a_ledge_is_jumped_through_and_dropped_through(start):
    run = start(". . . --- . .P. ###")
    assert [run.play(it)[-1].y for it in ("20J 40", "20D", "1DJ 40")] == [34, 34, 82]


def test_a_ledge_in_the_top_row_is_one_ledge(start):
    run = start("--- .P. ###")
    assert run.play("20J 60")[-1].y == -14


def test_retry_returns_to_the_spawn_in_36_ticks(start):
    run = start(FIELD)
    run.play("20R 1TI")
    assert run.until("", lambda state: not state.dying) == 36
    assert (run.state.x, run.events) == (163, ["die", "respawn"])


@pytest.mark.parametrize(("assist", "deaths"), [("", 1), ("I", 0)])
@pytest.mark.parametrize("danger", "^whfx")
def test_dangers_kill_all_but_the_invincible(start, danger, assist, deaths):
    assert start(f". P.{danger}... ######").play(f"30R{assist}")[-1].deaths == deaths


def test_play_depends_on_inputs_alone_not_on_names_or_numbers(start):
    rows = ". . ......o....H.. P.o./#`.w.BH.. ##%%###~~--###"
    inputs = "20R 15RJ 10R 1RX 30R 9U 20LJ 1T 60R"
    other = start(rows, layer_name="hazard", first_tile=7)
    assert start(rows).play(inputs) == other.play(inputs)
    assert play_back(other.level, decode(f"1 {inputs}")) == other.state


def test_a_copy_of_the_state_is_independent(start):
    run = start(". Po.S.. #%####")
    copy, before = run.state.copy(), repr(run.state)
    run.play("30R")
    assert (bool(run.state.consumed), bool(run.state.triggered_at), repr(copy)) == (True, True, before)
