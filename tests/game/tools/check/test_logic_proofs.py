"""For each feature, two levels that differ in that one thing. `check` proves the first and fails the second."""

import json

import pytest

from game.tools.check.check import check
from tests.support.levels import path, ref, replayed, thing, write_level

pytestmark = pytest.mark.usefixtures("short_searches")
WIDTH = 30
SKY = ["." * WIDTH] * 3
FLOOR = "#" * WIDTH
HALL = [*SKY, ".P" + "." * 26 + "E.", FLOOR]
WALLED = ["." * 15 + "#" + "." * 14] * 3 + [".P" + "." * 13 + "#" + "." * 12 + "E.", FLOOR]
CHASM = [*HALL[:4], "#" * 8 + "." * 18 + "#" * 4]
MANIFEST = 'format = 1\nid = "a"\n[[land]]\nlevels = ["map.tmx"]\n'


def door(**values):
    return thing("door", 24, -4, 9, (16, 128), **values)


def cliff(height):
    """Return a level whose exit is this many tiles up, on a ledge that has no wall under it."""
    rows = ["." * 16] * 4 + ["." * 13 + "E..", "." * 11 + "-----"] + ["." * 16] * (height - 2)
    return [*rows, ".P" + "." * 14, "#" * 16]


def two_switches(folder, is_sound):
    switches = thing("switch", 4, 3, sets="levers"), thing("switch", 12 if is_sound else 26, 3, sets="levers")
    return write_level(folder, HALL, *switches, door(opens_when="levers >= 2"))


def timed_flag(folder, is_sound):
    return write_level(
        folder,
        HALL,
        thing("switch", 3, 3, sets="go", seconds=3.0 if is_sound else 0.5),
        door(opens_when="go"),
    )


def trigger(folder, is_sound):
    alarm = thing("trigger", 10, 3 if is_sound else -4, size=(16, 16 if is_sound else 128), sets="alarm")
    return write_level(folder, HALL, alarm, door(opens_when="not alarm"))


def toggle(folder, is_sound):
    """The first door needs the lever on, and the second needs it off again."""
    lever = thing("trigger", 6, -4, size=(16, 128), sets="lever", toggles=is_sound)
    prize = thing("coin", 16, 3, sets="prize")
    first = thing("door", 12, -4, size=(16, 128), opens_when="lever or prize")
    return write_level(folder, HALL, lever, first, prize, door(opens_when="prize and not lever"))


def bridge_layer(folder, is_sound):
    bridge = [*SKY, "." * WIDTH, FLOOR]
    return write_level(
        folder,
        CHASM,
        thing("switch", 4 if is_sound else 27, 3, sets="on"),
        layers=[(bridge, "on")],
        abilities="none",
    )


def wall_layer(folder, is_sound):
    wall = ["." * 15 + "#"] * 4
    return write_level(
        folder, HALL, thing("switch", 8 if is_sound else 20, 3, sets="on"), layers=[(wall, "not on")]
    )


def appearing_exit(folder, is_sound):
    rows = [row.replace("E", ".") for row in WALLED]
    return write_level(
        folder, rows, thing("exit", 4, 3, when="on"), thing("switch", 12 if is_sound else 20, 3, sets="on")
    )


def coins(folder, is_sound):
    placed = [thing("coin", column, 3) for column in (0, 8, 14, 20 if is_sound else 26)]
    return write_level(folder, HALL, *placed, door(opens_when="coins >= 4"))


def guards(folder, is_sound):
    placed = [
        thing("walker", column, 3, sets="guards", range=24.0) for column in (8, 14, 20 if is_sound else 26)
    ]
    return write_level(folder, HALL, *placed, door(opens_when="guards >= 3"))


def portal(folder, is_sound):
    return write_level(
        folder, WALLED, thing("portal", 10, 3, to="there"), thing("", 20 if is_sound else 4, 3, name="there")
    )


def portal_between_maps(folder, is_sound):
    write_level(
        folder,
        [*SKY, ".P" + "." * 28, FLOOR],
        thing("portal", 20, 3, to="in", automatic=True),
        name="out.tmx",
    )
    write_level(
        folder,
        [row.replace("P", ".") for row in WALLED],
        thing("", 20 if is_sound else 4, 3, name="in"),
        name="in.tmx",
    )
    places = [{"fileName": "out.tmx", "x": 0, "y": 0}, {"fileName": "in.tmx", "x": 600, "y": 0}]
    (folder / "both.world").write_text(json.dumps({"maps": places, "type": "world"}))
    return folder / "both.world"


def found_dash(folder, is_sound):
    rows = [row.replace("#", "B", row.count("#") == 1) for row in WALLED]
    rows[0] = WALLED[0]
    return write_level(
        folder, rows, thing("ability", 8 if is_sound else 20, 3, grants="dash"), abilities="none"
    )


def double_jump(folder, is_sound):
    return write_level(folder, cliff(6), abilities="double_jump" if is_sound else "none")


def wall_jump(folder, is_sound):
    rows = ["." * 8] * 3 + ["......E.", *["#...####"] * 9, "#.P.####", "#" * 8]
    return write_level(folder, rows, abilities="wall_jump" if is_sound else "none")


def gravity_of_a_map(folder, is_sound):
    return write_level(folder, cliff(6), abilities="none", gravity=0.5 if is_sound else 1.0)


def gravity_zone(folder, is_sound):
    return write_level(
        folder,
        cliff(6),
        thing("gravity", 8, 0, size=(64, 176), factor=0.5 if is_sound else 2.0),
        abilities="none",
    )


def talker(folder, is_sound):
    sage = thing("talker", 8 if is_sound else 27, 3, text="Open.\n\nSesame.", sets="met", when="not met")
    return write_level(folder, HALL, sage, door(opens_when="met"))


def false_wall(folder, is_sound):
    return write_level(folder, WALLED, thing("false_wall", 15 if is_sound else 5, 2, size=(16, 32)))


def false_wall_with_a_condition(folder, is_sound):
    wall = thing("false_wall", 15, 2, size=(16, 32), when="on")
    return write_level(folder, WALLED, wall, thing("switch", 5 if is_sound else 20, 3, sets="on"))


def own_enemy(folder, is_sound):
    """A hero who has no dash cannot beat an enemy that only a dash hurts."""
    hurt_by = "stomp" if is_sound else "dash"
    (folder / "campaign.toml").write_text(
        f'{MANIFEST}[kind.burr]\nmoves = "stand"\nhealth = 2\nhurt_by = "{hurt_by}"'
    )
    return write_level(
        folder, HALL, thing("burr", 12, 3, sets="beaten"), door(opens_when="beaten"), abilities="none"
    )


def own_boss(folder, is_sound):
    """Only a dash hurts it in its second phase."""
    hurt_by = "stomp" if is_sound else "dash"
    phases = '[[kind.king.phase]]\nmoves = "walk"\n'
    phases += f'[[kind.king.phase]]\narmoured = true\nattack = "spread"\nhurt_by = "{hurt_by}"'
    (folder / "campaign.toml").write_text(f'{MANIFEST}[kind.king]\nboss = true\nmoves = "stand"\n{phases}')
    return write_level(folder, HALL, thing("king", 12, 3, target=ref(9)), door(), abilities="none")


def flying_guard(folder, is_sound):
    """It is placed behind the wall, and its path may bring it over."""
    way = path(1, (0, 0), (-160 if is_sound else -16, 0))
    rows = [row.replace("E", ".") for row in WALLED]
    return write_level(
        folder,
        rows,
        way,
        thing("flyer", 20, 3, path=ref(1), speed=120.0, sets="won"),
        thing("exit", 4, 3, when="won"),
    )


PAIRS = [
    two_switches, timed_flag, trigger, toggle, bridge_layer, wall_layer, appearing_exit, coins, guards, portal,
    portal_between_maps, found_dash, double_jump, wall_jump, gravity_of_a_map, gravity_zone, talker, false_wall,
    false_wall_with_a_condition, own_enemy, own_boss, flying_guard,
]  # fmt: skip


@pytest.mark.parametrize("write", PAIRS)
@pytest.mark.parametrize("is_sound", [True, False])
def test_check_proves_one_level_and_fails_the_other(tmp_path, write, is_sound):
    report = check(write(tmp_path, is_sound), 60)
    assert (report.findings, report.goals[0]["proven"], report.passed) == ([], is_sound, is_sound), str(
        report
    )


@pytest.mark.parametrize("checkpoints", [[], [thing("checkpoint", 19, 3)]])
@pytest.mark.parametrize("has_way_back", [True, False])
def test_a_one_way_portal_that_can_be_taken_before_an_ability_is_a_trap(tmp_path, has_way_back, checkpoints):
    rows = [row[:24] + "B" + row[25:] for row in WALLED[1:4]]
    rows = [WALLED[0][:24] + "#", *rows, FLOOR]
    there = (
        thing("portal", 17, 3, name="there", to="here") if has_way_back else thing("", 17, 3, name="there")
    )
    objects = (
        thing("portal", 6, 3, 1, name="here", to="there"),
        there,
        thing("ability", 13, 3, 2),
        *checkpoints,
    )
    report = check(write_level(tmp_path, rows, *objects, abilities="none"), 60)
    assert (report.goals[0]["proven"], report.passed) == (True, has_way_back), str(report)
    assert (
        has_way_back
        or "portal (object 1): not proven: no way out was found once the hero takes it" in str(report)
    )
    assert has_way_back or "without the dash (object 2)" in str(report)


@pytest.mark.parametrize(("without", "is_won"), [("double_jump", False), ("ability", False), ("dash", True)])
def test_without_takes_an_ability_even_if_it_is_a_pickup(tmp_path, without, is_won):
    level = write_level(tmp_path, cliff(6), thing("ability", 5, 10, grants="double_jump"), abilities="none")
    assert check(level, 60, without=[without]).passed == is_won


def test_the_saved_replay_goes_to_the_main_exit_even_if_a_secret_one_is_nearer(tmp_path):
    (tmp_path / "campaign.toml").write_text(MANIFEST)
    level = write_level(tmp_path, HALL, thing("exit", -1, 3, to="map"))
    report = check(level, 60, save=True)
    assert (report.goals[0]["object"], replayed(level, report.replay).x > 400) == (1002, True)
