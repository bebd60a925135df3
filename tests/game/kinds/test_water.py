import numpy as np
import pytest

from game.campaigns.level.level_file import load_level
from game.saves.replay import decode
from game.tools.view.playback import last_frame
from tests.support.levels import of_kind, path, ref, start, thing, write_level

# He starts in mid-air, two tiles over a surface at y = 192.
TANK = ["." * 40] * 9 + ["." * 20 + "P" + "." * 19] + ["." * 40] * 11 + ["." * 38 + "E.", "#" * 40]
SURFACE, AFLOAT = 192, 188


def pool(**values):
    return thing("water", 0, 12, number=7, size=(640, 160), **values)


def afloat(folder, *objects, rows=TANK):
    run = start(folder, rows, *objects or [pool()])
    run.play("150")
    run.events.clear()
    return run


def test_he_plunges_comes_up_and_rests_with_his_head_out(tmp_path):
    run = start(tmp_path, TANK, pool())
    states = run.play("180")
    assert run.events == ["splash"]
    assert 24 < max(state.y for state in states) - SURFACE < 64
    assert {state.y for state in states[-30:]} == {AFLOAT}
    assert {state.y for state in run.play("30U 30R")} == {AFLOAT}


def test_he_holds_his_depth_as_he_swims_along_and_strokes_are_faster(tmp_path):
    run = afloat(tmp_path)
    first = run.play("40D 20L")[-1]
    plain = run.play("63L")[-1]
    assert plain.y == first.y > SURFACE + 48
    x = run.play("30R")[-1].x
    assert run.play("10RJ 11R " * 3)[-1].x - x > 1.35 * (first.x - plain.x)
    assert run.events == ["stroke"] * 3


@pytest.mark.parametrize(("inputs", "tiles"), [("40J", 3), ("25D 1UX 50U", 5), ("1UX 50U", 5)])
def test_a_hop_clears_three_tiles_and_a_dash_out_five(tmp_path, inputs, tiles):
    run = afloat(tmp_path)
    peak = min(run.play(inputs), key=lambda state: state.y)
    assert (SURFACE - (peak.y + 14)) // 16 == tiles
    assert peak.can_dash
    assert ("breach" in run.events) == ("X" in inputs)


def test_the_dash_comes_back_under_water_after_a_while(tmp_path):
    run = afloat(tmp_path)
    run.play("40D 1RX")
    assert run.until("R", lambda state: state.can_dash) == 40


def test_waters_that_touch_are_one(tmp_path):
    halves = thing("water", 0, 12, size=(640, 32)), thing("water", 0, 14, size=(640, 128))
    whole, parted = (afloat(tmp_path, *it).play("60D 90U") for it in ([pool()], halves))
    assert [state.y for state in whole] == [state.y for state in parted]


def test_he_falls_out_of_the_bottom_of_a_hanging_block(tmp_path):
    run = start(tmp_path, TANK, thing("water", 18, 12, size=(80, 64)))
    run.until("D", lambda state: state.grounded)
    assert run.events == ["splash", "land"]


def test_a_block_on_a_path_carries_him(tmp_path):
    run = afloat(
        tmp_path, thing("water", 16, 12, size=(128, 96), path=ref(9), speed=30.0), path(9, (0, 0), (200, 0))
    )
    x = run.state.x
    assert run.play("120")[-1].x - x == pytest.approx(60, abs=4)


def test_wind_in_water_is_a_current(tmp_path):
    run = afloat(tmp_path, pool(), thing("wind", 0, 12, size=(640, 160), blowing="left", strength=60.0))
    x = run.state.x
    assert x - run.play("60")[-1].x == pytest.approx(60, abs=2)


@pytest.mark.parametrize(("rise", "y"), [(96, AFLOAT - 96), (-2000, 22 * 16 - 14)])
def test_a_switch_fills_or_drains_it(tmp_path, rise, y):
    run = afloat(tmp_path, pool(rise=rise, speed=80.0), thing("switch", 20, 21, target=ref(7)))
    run.until("D", lambda state: "switch" in run.events)
    assert run.play("500")[-1].y == y


@pytest.mark.parametrize(
    ("objects", "problem"),
    [
        ([pool(rise=32)], "the water has a rise, but no switch"),
        ([pool(), thing("switch", 2, 21, target=ref(7))], "the water has a switch, but no rise"),
        ([pool(), thing("snapper", 5, 5)], "the snapper is not in water"),
    ],
)
def test_misuse_is_a_finding(tmp_path, objects, problem):
    assert [it.problem for it in load_level(write_level(tmp_path, TANK, *objects)).findings] == [problem]


def hunted(folder, rows=TANK, column=14):
    """He floats, and drifts toward a snapper until it has seen him."""
    run = afloat(folder, pool(), thing("snapper", column - 4, 15), rows=rows)
    run.until("L", lambda state: "snapper_notice" in run.events)
    return run, of_kind(run.level, "snapper")[0]


def test_a_snapper_gives_warning_and_then_bites_him_where_he_stays(tmp_path):
    run, fish = hunted(tmp_path)
    assert {fish.box_at(state) for state in run.play("44")} == {fish.box}
    assert run.until("", lambda state: state.dying) < 26


def test_it_misses_one_who_moves_once_it_gapes_leaves_the_water_and_goes_home(tmp_path):
    run, fish = hunted(tmp_path)
    run.play("24")
    boxes = [fish.box_at(state) for state in run.play("40D 120DR")]
    assert not run.state.deaths
    assert min(box.top for box in boxes) < SURFACE - 8
    assert boxes[-1] == fish.box


def test_ground_hides_him(tmp_path):
    rows = [row[:18] + "#" + row[19:] for row in TANK]
    run = afloat(tmp_path, pool(), thing("snapper", 16, 13), rows=rows)
    run.play("60L")
    assert not run.events


def test_one_that_strikes_a_wall_is_harmless_for_a_while(tmp_path):
    rows = [row[:21] + "#" + row[22:] for row in TANK]
    run = start(tmp_path, rows, pool(), thing("snapper", 15, 14))
    [fish] = of_kind(run.level, "snapper")
    run.until("R", lambda state: "snapper_notice" in run.events)
    run.play("22R")
    run.until("D", lambda state: "snapper_bump" in run.events)
    run.until("U", lambda state: fish.box_at(state).meets(state.x, state.y), limit=75)
    assert not run.state.deaths


def test_it_tints_its_rectangle_and_has_a_rim_that_moves(gl, tmp_path):
    def shot(ticks, *objects):
        file = load_level(write_level(tmp_path, TANK, *objects))
        return np.asarray(last_frame(file, decode(ticks), None))

    block = thing("water", 2, 10, size=(100, 70))
    plain, first, later = shot("99"), shot("99", block), shot("129", block)
    rows, columns = np.nonzero((first != plain).any(axis=2))
    assert 100 < np.ptp(columns) <= 108
    assert 70 < np.ptp(rows) <= 78
    assert len(rows) > 100 * 70
    assert (first != later)[rows.min() : rows.min() + 3, 32:132].any()


def test_a_tub_under_other_water_is_no_darker_than_the_rest(gl, tmp_path):
    def shot(*objects):
        file = load_level(write_level(tmp_path, TANK, *objects))
        return np.asarray(last_frame(file, decode("99"), None))

    assert (shot(pool()) == shot(pool(), thing("water", 2, 15, size=(100, 48)))).all()
