import numpy as np
import pytest

from game.campaigns.level.level_file import load_level
from game.saves.replay import decode
from game.tools.view.playback import last_frame
from tests.support.levels import ref, start, thing, write_level

HALL = ["." * 40] * 21 + ["." * 20 + "P" + "." * 17 + "E.", "#" * 40]
WALLED = [*HALL[:20], "." * 22 + "#" + "." * 17, "." * 20 + "P.#" + "." * 15 + "E.", HALL[-1]]
FLOOR = 22 * 16 - 14  # the y of a hero who stands on it


def updraught(**values):
    return thing("wind", 19, 12, number=7, size=(48, 160), **values)


def crosswind(blowing, **values):
    return thing("wind", 0, 0, size=(640, 352), blowing=blowing, **values)


def test_an_updraught_holds_him_at_its_top_and_down_sinks_him(tmp_path):
    run = start(tmp_path, HALL, updraught())
    heights = [state.y for state in run.play("240")[120:]]
    assert 12 * 16 - 32 < min(heights) < max(heights) < 12 * 16 + 8
    run.until("D", lambda state: state.grounded)
    assert {state.y for state in run.play("30D")} == {FLOOR}


def test_an_updraught_gives_the_dash_back(tmp_path):
    run = start(tmp_path, HALL, updraught())
    run.play("20")
    assert not run.play("1UX")[0].can_dash
    assert run.play("10")[-1].can_dash


def leap(folder, *winds):
    run = start(folder, HALL, *winds)
    x, top = run.state.x, min(state.y for state in run.play("20RJ"))
    run.until("RJ", lambda state: state.grounded)
    return run.state.x - x, FLOOR - top


def test_a_leap_goes_with_the_wind(tmp_path):
    across, up = leap(tmp_path)
    assert leap(tmp_path, crosswind("right", strength=150.0))[0] > 1.6 * across
    assert leap(tmp_path, crosswind("left", strength=150.0))[0] < 0.3 * across
    assert leap(tmp_path, crosswind("down", strength=200.0))[1] < 0.7 * up


def test_a_dash_cuts_through(tmp_path):
    calm, windy = (start(tmp_path, HALL, *winds) for winds in ([], [crosswind("left", strength=400.0)]))
    assert calm.play("1RX 8R")[-1].x == windy.play("1RX 8R")[-1].x


@pytest.mark.parametrize(
    ("rows", "shelter", "stays"), [(WALLED, 48, True), (WALLED, 0, False), (HALL, 48, False)]
)
def test_a_wall_shelters_him(tmp_path, rows, shelter, stays):
    run = start(tmp_path, rows, crosswind("left", shelter=shelter))
    assert (run.state.x == run.play("30")[-1].x) == stays


def test_a_gust_is_announced_and_ends(tmp_path):
    run = start(tmp_path, HALL, updraught(lull=2.0, gust=0.5))
    run.until("", lambda state: "inhale" in run.events)
    assert run.until("", lambda state: not state.grounded) == 45
    assert run.events == ["inhale", "gust"]
    assert run.until("", lambda state: state.grounded) < 90


@pytest.mark.parametrize("stops", [False, True])
def test_a_switch_starts_or_stops_it(tmp_path, stops):
    switch = thing("switch", 24, 21, target=ref(7), seconds=2.0)
    run = start(tmp_path, HALL, updraught(switch_stops=stops), switch)
    wind = next(it for it in run.level.entities if it.name == "wind")
    assert wind.is_blowing(run.state) == stops
    run.until("RD", lambda state: "switch" in run.events)
    assert wind.is_blowing(run.state) != stops
    run.play("10R 125")
    assert wind.is_blowing(run.state) == stops


@pytest.mark.parametrize("blowing", ["up", "down", "left", "right"])
def test_it_shows_within_its_rectangle_and_a_lull_shows_only_the_bellows(gl, tmp_path, blowing):
    def shot(*winds):
        return np.asarray(last_frame(load_level(write_level(tmp_path, HALL, *winds)), decode("40"), None))

    def changed(**values):
        wind = thing("wind", 3, 5, size=(128, 128), blowing=blowing, **values)
        return (shot(wind) != plain).any(axis=2)

    plain = shot()
    rows, columns = np.nonzero(changed(source=False))
    assert 32 <= columns.min() < 56
    assert 168 < columns.max() <= 192
    assert np.ptp(rows) > 110
    assert not changed(source=False, lull=9.0).any()
    assert changed(lull=9.0).sum() > 600
