import pytest

from game.campaigns.level.level_file import load_level
from game.sim.rules import RULES
from tests.support import maps
from tests.support.levels import Run, of_kind, path, ref, thing, write_level

HALL = [".", ".", ".", "P", "#" * 20]


def platform(column, row, size=(48, 16), **values):
    return thing("platform", column, row, size=size, **{"path": ref(1), "speed": 60.0, "wait": 0.0} | values)


def offsets(run, kind, ticks=2000):
    track = of_kind(run.level, kind)[0].track
    return [track.at(tick) for tick in range(ticks)]


def span(points, axis=0):
    return min(it[axis] for it in points), max(it[axis] for it in points)


def test_pickups_are_kept_through_death_and_the_exit_ends_the_level(start):
    run = start(". . PoGk..E #######")
    run.play("20R 1T 100R")
    assert [it for it in run.events if it != "land"] == ["coin", "gem", "key", "die", "respawn", "exit"]
    assert run.state.finished


def test_a_checkpoint_jumped_over_is_returned_to(start):
    run = start(". . . . P..C.... ########")
    run.play("30RJ 1T 37")
    assert (run.state.x, run.events.count("checkpoint")) == (51, 1)


def test_a_spare_key_opens_one_door(start):
    run = start(". . Pk.D.D.. ########")
    assert (run.play("90R")[-1].x, run.events) == (70, ["key", "door"])


@pytest.mark.parametrize(("column", "x"), [(2, 310), (9, 70)])
def test_a_door_that_names_a_key_takes_no_other(start, column, x):
    run = start(HALL, thing("key", 1, 3), thing("key", column, 3, 1), thing("door", 5, 3, key=ref(1)))
    assert run.play("120R")[-1].x == x


@pytest.mark.parametrize(("seconds", "x"), [(0.0, 310), (5.0, 310), (0.2, 150), (0.001, 150)])
def test_a_switch_opens_a_door_for_its_time(start, seconds, x):
    run = start(HALL, thing("switch", 1, 3, target=ref(1), seconds=seconds), thing("door", 10, 3, 1))
    assert run.play("120R")[-1].x == x


def test_a_timed_door_waits_until_the_hero_is_clear(start):
    run = start(HALL, thing("switch", 1, 3, target=ref(1), seconds=1.0), thing("door", 4, 3, 1))
    run.until("R", lambda state: state.x > 58)
    run.play("200 20R 40L")
    assert (run.state.x, run.state.deaths) == (80, 0)


def test_a_switch_starts_a_platform_for_good(start):
    switch = thing("switch", 2, 3, target=ref(2), seconds=0.1)
    run = start(HALL, path(1, (0, 0), (200, 0)), platform(5, 0, number=2), switch)
    lift = of_kind(run.level, "platform")[0]
    assert lift.box_at(run.play("50")[-1]) == lift.box
    run.until("R", lambda state: state.triggered_at)
    assert lift.box_at(run.play("60R")[-1]) == lift.box.moved(60, 0)


@pytest.mark.parametrize("one_way", [False, True])
@pytest.mark.parametrize("count", [1, 2])
@pytest.mark.parametrize("end", [(60, 0), (0, -40), (0, 40), (50, -40), (50, 40)])
def test_platforms_carry_the_hero_exactly(start, end, count, one_way):
    lifts = [platform(it, 5, (24, 8), one_way=one_way, speed=200.0) for it in (0, 1.5)[:count]]
    run = start([".", ".", ".", ".", ".P......."] + ["."] * 6, path(1, (0, 0), end), *lifts)
    track = of_kind(run.level, "platform")[0].track
    for state in run.play("100"):
        assert (state.x - 19, state.y - 66, state.grounded) == (*track.at(state.tick), True)


def test_a_platform_pushes_and_then_crushes_even_the_invincible(start):
    run = start(". #.P..... ########", path(1, (0, 0), (-64, 0)), platform(4, 1))
    run.until("I", lambda state: state.dying)
    assert (run.state.x, run.state.tick) == (16, 39)


def test_a_falling_platform_crushes(start):
    run = start(HALL, path(1, (0, 0), (0, 48)), platform(0, 0))
    run.until("", lambda state: state.dying)
    assert run.state.tick == 35


def test_a_platform_does_not_carry_the_hero_through_another(start):
    wall = thing("platform", 3, 1, size=(16, 16))
    run = start(". .......P.. . .", path(1, (0, 0), (-60, 0)), platform(6, 2), wall)
    assert {state.x for state in run.play("59")[-5:]} == {64}


@pytest.mark.parametrize(("one_way", "y"), [(True, 2), (False, 50)])
def test_only_a_one_way_platform_is_jumped_through(start, one_way, y):
    run = start(HALL, thing("platform", 0, 1, size=(48, 8), one_way=one_way))
    assert [run.play(it)[-1].y for it in ("20J 40", "1DJ 40")] == [y, 50]


@pytest.mark.parametrize("kind", ["platform", "flyer", "saw"])
def test_a_polygon_is_circled_from_its_phase_and_a_line_retraced_after_a_wait(start, kind):
    square = path(1, (0, 0), (60, 0), (60, 60), (0, 60), closed=True)
    run = start(HALL, square, thing(kind, 9, 0, path=ref(1), speed=60.0, wait=0.0, phase=0.25))
    assert offsets(run, kind, 241)[::60] == [(60, 0), (60, 60), (0, 60), (0, 0), (60, 0)]
    run = start(HALL, path(1, (0, 0), (60, 0)), thing(kind, 9, 0, path=ref(1), speed=60.0, wait=0.5))
    assert [x for x, _ in offsets(run, kind, 211)[::30]] == [0, 30, 60, 60, 30, 0, 0, 30]


@pytest.mark.parametrize("kind", ["walker", "hopper"])
@pytest.mark.parametrize("speed", [36.0, 480.0])
@pytest.mark.parametrize(
    ("rows", "ends"),
    [
        ("P...... #.###.#", (-19, 19)),
        ("P#...#. #######", (-19, 19)),
        ("PD...B. #######", (-19, 19)),
        ("P^...^. #######", (-22, 22)),
    ],
)
def test_patrols_turn_at_edges_walls_doors_and_spikes(start, kind, speed, rows, ends):
    points = offsets(start(". . . " + rows, thing(kind, 3, 3, speed=speed)), kind)
    assert span(points[1000:]) == pytest.approx(ends, abs=0 if speed < 60 else 4)
    assert span(points, 1) == (-48 * (kind == "hopper"), 0)


@pytest.mark.parametrize("kind", ["walker", "hopper"])
@pytest.mark.parametrize(("facing", "way"), [("left", -1), ("right", 1)])
def test_a_patrol_sets_out_the_way_it_faces_and_keeps_to_its_range(start, kind, facing, way):
    points = offsets(start(HALL, thing(kind, 9, 3, facing=facing, range=40.0)), kind)
    assert (span(points), points[60][0] * way > 0) == ((-40, 40), True)


def test_a_walker_keeps_its_speed_and_stays_on_slopes(start):
    run = start(". ...w../#34... #############", thing("spawn", 0, 0))
    points, at = offsets(run, "walker"), run.level.terrain.at
    assert (points[60], span(points), span(points, 1)) == ((-36, 0), (-51, 147), (-16, 0))
    assert all(not at(51 + x, 18 + y) & 1 and at(51 + x, 19 + y) & 1 for x, y in points)


def test_a_walker_placed_in_the_air_drops_and_one_sunk_in_the_floor_walks(start):
    assert offsets(start(HALL, thing("walker", 9, 0)), "walker")[60][1] == 48
    assert offsets(start(HALL, thing("walker", 9, 3.25)), "walker")[60] == (-36, -4)


def test_a_hopper_rests_and_then_hops_along_to_its_height(start):
    points = offsets(start(HALL, thing("hopper", 9, 3, height=32.0, wait=0.5, speed=60.0)), "hopper", 54)
    assert (set(points[:31]), span(points, 1), points[-1]) == ({(0, 0)}, (-32, 0), (-23, 0))


def test_a_hopper_stays_under_a_ceiling(start):
    assert span(offsets(start("###### . P..h.. ######"), "hopper"), 1) == (-18, 0)


def test_an_enemy_that_goes_nowhere_repeats_at_once(start):
    run = start(". . . P#w#.. ######", thing("hopper", 5, 3, speed=0.0))
    assert [it.track.period for it in run.level.entities] == [20, 76]


@pytest.mark.parametrize(("kind", "back"), [("walker", False), ("hopper", False), ("flyer", True)])
def test_a_stomp_bounces_and_only_a_flyer_returns(start, kind, back):
    run = Run(start(HALL, thing(kind, 9, 3, speed=1.0)).level, (147, 0))
    run.until("", lambda state: state.speed_y < 0)
    assert (run.events, run.state.speed_y) == (["stomp"], -260)
    enemy = run.level.entities[0]
    assert [enemy.present(run.play(it)[-1]) for it in ("149R", "1")] == [False, back]


def test_a_saw_cannot_be_stomped(start):
    assert Run(start(HALL, thing("saw", 9, 3)).level, (147, 0)).play("30")[-1].deaths == 1


def test_standing_uphill_of_a_walker_is_no_stomp(start):
    run = start(". ..../# .../## .w/### ######", thing("spawn", 4, 0.5))
    run.play("200")
    assert ("die" in run.events, "stomp" in run.events) == (True, False)


def test_rock_crumbles_after_half_a_second_and_returns(start):
    run = start("P. %# . . ##")
    assert run.until("", lambda state: not state.grounded) == 30
    assert [run.level.entities[0].present(run.play(it)[-1]) for it in ("149", "1")] == [False, True]


def test_rock_does_not_return_into_the_hero(start):
    run = start("P. %# ##")
    assert (run.play("300")[-1].y, run.state.deaths) == (18, 0)


def test_only_a_dash_breaks_a_block(start):
    run = start("######## P.BB.... ########")
    assert run.play("30R")[-1].x == 22
    assert (run.play("1RX 40R")[-1].x, run.events) == (118, ["dash", "break", "break"])


@pytest.mark.parametrize("height", [16.0, 112.0, 256.0])
def test_a_spring_throws_to_its_height(start, height):
    run = start(["."] * 20 + ["P", "#"], thing("spring", 0, 20, height=height))
    assert 322 - min(state.y for state in run.play("35")) == pytest.approx(
        height, abs=6 if height < 20 else 1
    )


def test_a_spring_ends_a_dash_at_its_leaving_speed(start):
    run = start(HALL, thing("spring", 2, 3))
    run.until("RX", lambda state: state.speed_y < 0)
    assert (run.state.speed_x, run.state.can_dash) == (320, True)


def test_a_refill_gives_the_dash_back_and_returns(start):
    run = start(". . . . . r. . . P. ##")
    run.play("1UX 9 1RX")
    assert run.events == ["dash", "refill", "dash"]
    assert [run.level.entities[0].present(run.play(it)[-1]) for it in ("100", "50")] == [False, True]


def test_points_rectangles_and_tiles_place_the_same_sign(start):
    text = maps.properties(text="Hello")
    tile = maps.tag("object", text, id=1, type="sign", gid=1, x=32, y=64, width=16, height=16)
    run = start(
        HALL, thing("sign", 2, 3, text="Hello"), thing("sign", 2, 3, size=(16, 16), text="Hello"), tile
    )
    assert [(it.box, it.text) for it in run.level.entities] == [((32, 48, 48, 64), "Hello")] * 3


@pytest.mark.parametrize(("rules", "ledge", "is_caught"), [(5, ".", True), (4, ".", False), (5, "-", False)])
def test_an_exit_catches_a_jump_over_it_but_not_a_hero_on_the_floor_above(tmp_path, rules, ledge, is_caught):
    rows = ["." * 20] * 4 + ["." * 7 + ledge * 9, "." * 20, "." * 20, ".P" + "." * 18, "#" * 20]
    level = write_level(
        tmp_path, rows, '<object id="1" type="exit" gid="1" x="128" y="128" width="32" height="48"/>'
    )
    run = Run(load_level(level, RULES[rules]).level, (131, 44))
    assert run.play("7R")[-1].finished == is_caught
