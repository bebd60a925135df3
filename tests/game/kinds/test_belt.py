import numpy as np
import pytest

from game.campaigns.level.level_file import load_level
from game.saves.replay import decode
from game.tools.view.playback import last_frame
from tests.support.levels import ref, start, thing, write_level

AIR = ["." * 40] * 4 + ["." * 10 + "P" + "." * 28 + "E", "." * 40, "#" * 40]  # row 5 is for belts


def belt(column=2, tiles=20, **values):
    return thing("belt", column, 5, size=(16 * tiles, 16), **values)


def moved(run, inputs):
    before = run.state.x
    return run.play(inputs)[-1].x - before


@pytest.mark.parametrize(
    ("facing", "speed", "pixels"), [("right", 90, 90), ("left", 90, -90), ("right", 7, 7)]
)
def test_it_carries_him_at_its_speed(tmp_path, facing, speed, pixels):
    assert moved(start(tmp_path, AIR, belt(facing=facing, speed=speed)), "60") == pixels


def test_two_belts_under_him_carry_him_once(tmp_path):
    assert moved(start(tmp_path, AIR, belt(2, 10), belt(12, 10)), "60") == 90


def test_a_wall_stops_him_and_does_not_crush_him(tmp_path):
    rows = [*AIR[:4], "." * 10 + "P.#" + "." * 26 + "E", *AIR[5:]]
    end = start(tmp_path, rows, belt()).play("90")[-1]
    assert (end.x, end.deaths) == (12 * 16 - 10, 0)


def test_a_jump_keeps_its_speed(tmp_path):
    run = start(tmp_path, AIR, belt(speed=150))
    run.play("10R")
    assert run.play("1RJ")[-1].speed_x == 180 + 150


def test_it_throws_him_off_its_end(tmp_path):
    run = start(tmp_path, AIR, belt(2, 10, speed=240))
    run.until("", lambda state: not state.grounded)
    assert run.state.speed_x == 240


def test_a_switch_reverses_it_while_it_is_on(tmp_path):
    run = start(tmp_path, AIR, belt(number=1, speed=60), thing("switch", 10, 4, target=ref(1), seconds=1.0))
    assert moved(run, "40") == -40
    run.until("", lambda state: state.tick > 75)
    assert moved(run, "10") == 10


@pytest.mark.parametrize(("facing", "way"), [("right", 1), ("left", -1)])
def test_its_tread_is_seen_to_move_with_him(gl, tmp_path, facing, way):
    file = write_level(tmp_path, AIR, belt(facing=facing, speed=60))
    before, after = (np.asarray(last_frame(load_level(file), decode(it), None))[329] for it in ("2", "5"))
    assert np.array_equal(before[240:300], after[240 + 3 * way : 300 + 3 * way])
    assert not np.array_equal(before[240:300], after[240:300])
