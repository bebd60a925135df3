import numpy as np

from game.campaigns.level.level_file import load_level
from game.saves.replay import decode
from game.tools.check.check import check
from game.tools.view.playback import last_frame
from tests.support.levels import of_kind, start, thing, write_level

HALL = ["." * 40] * 5 + ["..P" + "." * 36 + "E", "#" * 40]
DASH_UP = "1UX 50"


def wall(column, which, tiles=1):
    return thing("swap_block", column, 0, size=(16 * tiles, 96), set=which)


def stops_at(run):
    return (run.play("120R")[-1].x + 10) / 16


def test_each_dash_swaps_the_sets(tmp_path):
    run = start(tmp_path, HALL, wall(6, "sun"), wall(10, "moon"), wall(14, "sun"))
    for column in (6, 10, 14):
        assert stops_at(run) == column
        run.play(DASH_UP)
    assert run.events.count("swap") == 3


def test_a_dash_goes_through_the_block_that_it_opens(tmp_path):
    run = start(tmp_path, HALL, wall(6, "sun"))
    stops_at(run)
    assert run.play("10RX")[-1].x > 7 * 16


def test_a_block_waits_until_he_is_out_of_it(tmp_path):
    run = start(tmp_path, HALL, wall(1, "moon", tiles=3))
    [block] = of_kind(run.level, "swap_block")
    run.play(DASH_UP)
    assert (block.present(run.state), run.state.deaths) == (False, 0)
    run.play("30R")
    assert run.play("60L")[-1].x == 4 * 16


def test_suns_are_solid_again_after_a_death(tmp_path):
    run = start(tmp_path, HALL, wall(6, "sun"))
    run.play(f"{DASH_UP} 1T 60")
    assert (run.state.deaths, stops_at(run)) == (1, 6)


def test_the_solver_comes_back_to_a_place_with_the_sets_swapped(tmp_path):
    rows = ["#" * 30] + ["." * 30] * 4 + [".P" + "." * 26 + "E.", "####" + "." * 22 + "####"]
    bridge = thing("swap_block", 4, 6, size=(22 * 16, 16), set="moon")
    assert check(write_level(tmp_path, rows, bridge, wall(3, "moon")), 60).passed


def test_the_sets_and_their_states_differ_in_outline(gl, tmp_path):
    def covered(*blocks, inputs="2"):
        file = load_level(write_level(tmp_path, HALL, *blocks))
        return np.asarray(last_frame(file, decode(inputs), None))[248:264, 320:336].astype(int)

    sky = covered()
    looks = [covered(wall(20, it), inputs=inputs) for it in ("sun", "moon") for inputs in ("2", DASH_UP)]
    assert len({(it != sky).any(axis=2).tobytes() for it in looks}) == 4
