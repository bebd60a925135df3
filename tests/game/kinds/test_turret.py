import numpy as np
import pytest

from game.campaigns.level.level_file import load_level
from game.kinds import OBJECT_KINDS
from game.kinds.rules.hazards.turret import TELL_TICKS
from game.saves.replay import decode
from game.tools.check.check import check
from game.tools.view.playback import last_frame
from tests.support import maps
from tests.support.levels import of_kind, start, thing, write_level

HALL = ["." * 40] * 7 + ["..P" + "." * 36 + "E", "#" * 40]
SHIELDED = [*HALL[:7], "..P..#" + "." * 33 + "E", HALL[8]]


def turret(column=12, row=7, **values):
    return thing("turret", column, row, **values)


def shots(run):
    [gun] = of_kind(run.level, "turret")
    return [gun.gun.position_of(it, gun.clock(run.state)) for it in gun.shots(run.state)]


def test_a_shot_kills_a_hero_who_stands_in_its_way(tmp_path):
    run = start(tmp_path, HALL, turret(20, every=10.0))
    assert 175 < run.until("", lambda state: state.dying) - TELL_TICKS < 185  # 270 pixels, at 90 a second


@pytest.mark.parametrize(("rows", "values"), [(SHIELDED, {}), (HALL, {"range": 100.0})])
def test_a_shot_ends_at_a_wall_or_at_its_range(tmp_path, rows, values):
    run = start(tmp_path, rows, turret(**values))
    assert run.play("400")[-1].deaths == 0
    assert run.events.count("shot") == 4


@pytest.mark.parametrize(
    ("facing", "way"), [("left", (-1, 0)), ("right", (1, 0)), ("up", (0, -1)), ("down", (0, 1))]
)
def test_it_shoots_the_way_that_it_faces(tmp_path, facing, way):
    run = start(tmp_path, HALL, turret(20, 3, facing=facing, speed=60.0, range=64.0))
    run.play(f"{TELL_TICKS + 19}")
    assert shots(run) == [(328 + 28 * way[0], 56 + 28 * way[1])]


def test_a_stomped_shot_throws_him_up_gives_the_dash_back_and_is_gone(tmp_path):
    run = start(tmp_path, HALL, turret(every=10.0, speed=30.0))
    run.play(f"{TELL_TICKS}")
    run.state.x, run.state.y, run.state.grounded, run.state.can_dash = 180, 70, False, False
    run.until("", lambda state: "stomp" in run.events, 30)
    assert (run.state.speed_y < 0, run.state.can_dash, shots(run)) == (True, True, [])
    assert run.play("400")[-1].deaths == 0


def test_it_can_be_stood_on(tmp_path):
    run = start(tmp_path, HALL, turret())
    run.state.x, run.state.y, run.state.grounded = 186, 60, False  # over its muzzle
    end = run.play("300")[-1]
    assert (end.y, end.deaths) == (7 * 16 - 14, 0)


def test_one_that_aims_tells_and_then_hits_a_hero_who_keeps_still(tmp_path):
    run = start(tmp_path, HALL, turret(12, 1, aims=True))
    run.until("", lambda state: "sighted" in run.events)
    assert run.until("", lambda state: "shot" in run.events) == TELL_TICKS >= 30
    assert run.until("", lambda state: state.dying) < 130
    run.until("", lambda state: not state.dying)
    assert shots(run) == []


def test_an_aimed_shot_does_not_follow_him(tmp_path):
    run = start(tmp_path, HALL, turret(12, 1, aims=True, every=10.0))
    run.until("", lambda state: "shot" in run.events)
    assert run.play("30R 200")[-1].deaths == 0


@pytest.mark.parametrize(("rows", "column"), [(SHIELDED, 12), (HALL, 20)])
def test_it_does_not_aim_through_a_wall_or_from_off_screen(tmp_path, rows, column):
    run = start(tmp_path, rows, turret(column, aims=True, range=2000.0))
    run.play("300")
    assert run.events == []


def test_one_that_faces_a_wall_is_a_finding(tmp_path):
    [finding] = load_level(write_level(tmp_path, HALL, turret(facing="down"))).findings
    assert (finding.kind, finding.problem) == ("misplaced", "the turret shoots into a wall")


def test_the_solver_crosses_a_gap_on_shots(tmp_path):
    rows = ["." * 32] * 7 + [".P" + "." * 28 + "E.", "####" + "." * 24 + "####", "." * 32, "." * 32]
    assert check(write_level(tmp_path, rows, turret(28, 9, every=1.0)), 60).passed


@pytest.mark.parametrize("own_art", [False, True])
def test_a_shot_is_drawn_where_it_is(gl, tmp_path, own_art):
    values = maps.properties(speed=60.0, every=10.0)
    gun = maps.tag("object", values, id=1, type="turret", x=400, y=64, width=16, height=16, gid=100)
    file = write_level(tmp_path, HALL, gun if own_art else turret(25, 3, speed=60.0, every=10.0))
    tiles = maps.sheet(tmp_path, maps.flat([(0, 255, 0)]), "", name="own", firstgid=100)
    file.write_text(file.read_text().replace("<layer", tiles + "<layer"))
    red, _, blue = (
        np.asarray(last_frame(load_level(file), decode(f"{TELL_TICKS + 100}"), None))
        .astype(int)
        .transpose(2, 0, 1)
    )
    rows, columns = np.nonzero((red - blue)[250:300, 200:380] > 120)
    assert (round((columns.mean() + 200) / 6), round((rows.mean() + 250) / 8)) == (300 // 6, (216 + 56) // 8)


@pytest.mark.parametrize(("facing", "way"), [("left", -1), ("right", 1)])
def test_its_pose_faces_the_way_that_it_shoots(tmp_path, facing, way):
    run = start(tmp_path, HALL, turret(20, 3, facing=facing))
    kind = OBJECT_KINDS["turret"]
    look = kind.look(of_kind(run.level, "turret")[0], kind, {})
    assert {look.pose(None, state).facing for state in run.play("120")} == {way}
