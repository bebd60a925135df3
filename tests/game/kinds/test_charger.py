import pytest

from tests.support.levels import of_kind, start, thing

AIR = ["." * 30] * 8
WALLED = [*AIR, "#" + "." * 28 + "#", "#...P" + "." * 24 + "#", "#" * 30]
OPEN = [*AIR, "." * 30, "P" + "." * 29, "#.." + "#" * 27]


def facing_one(folder, rows, column=11, **values):
    run = start(folder, rows, thing("charger", column, 9, **values))
    return run, of_kind(run.level, "charger")[0]


def jump_it(run, charger):
    run.until("", lambda state: charger.box_at(state).left - state.x < 50)
    run.play("30J")


def test_it_waits_until_he_is_in_sight(tmp_path):
    run, charger = facing_one(tmp_path, WALLED, 20)
    run.play("120")
    assert charger.shift(run.state) == (0, 0) and not run.state.memory
    run.until("R", lambda state: "notice" in run.events)
    assert 136 <= charger.box.center[0] - run.state.x - 5 <= 144


def test_it_stands_still_for_its_tell_and_then_kills(tmp_path):
    run, charger = facing_one(tmp_path, WALLED)
    assert {charger.shift(state) for state in run.play("36")} == {(0, 0)}
    run.until("", lambda state: state.dying, limit=40)


def test_a_wall_stuns_it_and_its_belly_throws_him_high(tmp_path):
    run, charger = facing_one(tmp_path, WALLED)
    jump_it(run, charger)
    run.until("L", lambda state: state.x == 16)
    assert "bump" in run.events and not run.state.deaths
    run.until("J", lambda state: "stomp" in run.events, limit=60)
    assert not charger.present(run.state)
    assert 160 - 14 - min(state.y for state in run.play("30J")) >= 6 * 16


def test_it_gets_up_again_and_turns_on_him(tmp_path):
    run, charger = facing_one(tmp_path, WALLED)
    jump_it(run, charger)
    assert run.until("", lambda state: state.dying) > 180


def test_he_glances_off_its_shell(tmp_path):
    run, charger = facing_one(tmp_path, WALLED, sight=16.0)
    run.state.x, run.state.y = charger.box.left, 100
    run.until("", lambda state: "clink" in run.events, limit=30)
    assert charger.present(run.state) and run.state.speed_y < 0 and not run.state.deaths


@pytest.mark.parametrize(("values", "stop"), [({}, 48), ({"range": 32.0}, 111)])
def test_it_skids_to_a_stop_at_an_edge_or_the_end_of_its_range(tmp_path, values, stop):
    run, charger = facing_one(tmp_path, OPEN, 9, **values)
    run.play("300")
    assert charger.box_at(run.state).left == pytest.approx(stop, abs=1)
    assert run.events == ["skid"]


def test_a_death_puts_it_back(tmp_path):
    run, charger = facing_one(tmp_path, WALLED)
    run.until("", lambda state: "respawn" in run.events)
    assert charger.shift(run.state) == (0, 0)


@pytest.mark.parametrize("size", [(2, 2), (96, 64)])
def test_any_size_over_nothing_is_harmless_to_the_game(tmp_path, size):
    run = start(tmp_path, [*AIR, "P" + "." * 29, "#" + "." * 29], thing("charger", 6, 2, size=size))
    run.play("120")
    assert not run.state.deaths
