"""Levels that can be won, and still trap the player."""

import json
from pathlib import Path

import pytest

from game.tools.check.check import check
from tests.support.disk import copy_folder
from tests.support.in_process import quadhop_in_process
from tests.support.levels import thing, write_level

pytestmark = pytest.mark.usefixtures("short_searches")
HALL = ["." * 20] * 4 + [".P................E.", "#" * 20]
# Too high to climb out of, and too wide for wall jumps.
CELLAR = ["#" + "." * 22 + "#" * 7] * 13


@pytest.fixture
def traps(tmp_path):
    return copy_folder(Path(__file__).with_name("traps"), tmp_path / "traps")


def faults(report):
    return [(goal["goal"], goal["object"], goal.get("fault")) for goal in report.goals]


def test_a_checkpoint_that_kills(traps):
    report = check(traps / "cp_spikes.tmx", 100)
    assert (report.passed, faults(report)) == (False, [("exit", 3, None), ("checkpoint", 2, "kills")])
    assert "checkpoint (object 2): not proven: it kills: back at cell (10, 4)" in str(report)


def test_a_checkpoint_with_no_way_on(traps):
    report = check(traps / "pit.tmx", 100)
    assert (report.passed, faults(report)) == (False, [("exit", 2, None), ("checkpoint", 3, "no-way-out")])
    assert "no way out was found once the hero comes back to it at cell (10, 17)" in str(report)


def test_a_gem_that_takes_the_key_that_the_exit_needs(traps):
    report = check(traps / "wrongdoor.tmx", 100)
    assert (report.passed, faults(report)) == (False, [("exit", 7, None), ("gem", 1, "no-way-out")])
    assert "takes it at cell (2, 2), having opened door (object 2), without key (object 6)" in str(report)


def test_each_exit_has_its_own_verdict_and_the_one_that_was_reached_is_first(traps):
    report = check(traps / "twoexits.tmx", 100, save=True)
    assert (report.passed, faults(report)) == (False, [("exit", 3, None), ("exit", 1, "not-reached")])
    assert "exit (object 1): not proven: walls or hazards seem to shut it in" in str(report)
    assert report.replay.exists()


def test_a_level_that_is_won_only_by_dying(traps):
    report = check(traps / "retry.tmx", 100, save=True)
    assert (report.passed, faults(report), report.replay) == (False, [("exit", 3, "needs-death")], None)
    assert "no run without a death was found" in str(report)


def test_exits_on_both_sides_are_both_proven(tmp_path):
    report = check(write_level(tmp_path, ["." * 20] * 4 + [".E....P...........E.", "#" * 20]), 100)
    assert faults(report) == [("exit", 1000, None), ("exit", 1002, None)]
    assert report.goals[0]["ticks"] < report.goals[1]["ticks"]


def test_a_spawn_that_kills(tmp_path):
    report = check(write_level(tmp_path, [*HALL[:-1], "^^^" + "#" * 17, "#" * 20]), 100)
    assert [(it.kind, it.place) for it in report.findings] == [("spawn-kills", "layer 'things', object 1000")]


def test_an_enemy_that_passes_a_checkpoint_does_not_make_it_deadly(tmp_path):
    assert check(write_level(tmp_path, HALL, thing("checkpoint", 9, 4), thing("walker", 12, 4)), 100).passed


def test_a_gem_may_be_left_by_dying_and_the_report_says_so(tmp_path):
    rows = ["." * 30] * 2 + [".P..........................E.", "#" * 10 + ".." + "#" * 18, *CELLAR, "#" * 30]
    report = check(write_level(tmp_path, rows, thing("gem", 11, 16)), 100)
    assert (report.passed, report.goals[1]["way_out_deaths"]) == (True, 1)
    assert "Its way out needs a death" in str(report)


def test_a_checkpoint_behind_a_door_keeps_the_door_open(tmp_path):
    rows = ["#" * 20, "." * 20, "." * 20, ".P.k..D...C..k.D..E.", "#" * 20]
    assert faults(check(write_level(tmp_path, rows), 100)) == [
        ("exit", 1006, None),
        ("checkpoint", 1003, None),
    ]


def test_a_checkpoint_below_a_drop_traps_whoever_left_the_key_above(tmp_path):
    top = ["#" * 30, "." * 30, "." * 30, ".k......P.....................", "#" * 11 + ".." + "#" * 17]
    rows = [*top, *CELLAR, *["#" + "." * 29] * 2, "#...........C...........D...E.", "#" * 30]
    report = check(write_level(tmp_path, rows), 100)
    assert faults(report) == [("exit", 1004, None), ("checkpoint", 1002, "no-way-out")]
    assert "without key (object 1000)" in str(report)


def test_a_checkpoint_beside_the_exit_is_really_died_at(tmp_path):
    level = write_level(tmp_path, HALL, thing("checkpoint", 17.2, 4))
    assert " 1T " in check(level, 100).goals[1]["inputs"]


def test_a_checkpoint_out_of_reach_is_only_a_note(tmp_path):
    report = check(write_level(tmp_path, [*HALL, "#" * 20, "#...#", "#.C.#", "#####"]), 100)
    assert (report.passed, len(report.goals)) == (True, 1)
    assert "No way to checkpoint (object 1002) was found" in report.notes[0]


def test_without_shows_that_a_level_needs_its_springs(tmp_path):
    rows = ["." * 12] * 3 + ["..........E.", "........----"] + ["." * 12] * 11 + [".P...", "#" * 12]
    level = write_level(tmp_path, [it.ljust(12, ".") for it in rows], thing("spring", 5, 16, height=240))
    assert check(level, 100, without=["dash"]).passed
    assert faults(check(level, 100, without=["dash", "spring"])) == [("exit", 1000, "not-reached")]


def test_leaving_keys_out_is_no_mistake_of_the_doors(tmp_path):
    rows = ["#" * 12, "." * 12, "." * 12, ".P.k..D...E.", "#" * 12]
    report = check(write_level(tmp_path, rows), 100, without=["key"])
    assert (report.findings, report.passed) == ([], False)


@pytest.mark.parametrize(
    ("left_out", "seconds", "words"),
    [("key", 100, "seems to need key"), ("coin", 100, "can be won without coin"), ("coin", 0, "in the time")],
)
def test_without_says_whether_the_level_needs_it(tmp_path, left_out, seconds, words):
    rows = ["#" * 12, "." * 12, "." * 12, ".P.koGD...E.", "#" * 12]
    report = str(check(write_level(tmp_path, rows), seconds, without=[left_out]))
    assert words in report and "may be sound" not in report


@pytest.mark.parametrize(("left_out", "saved"), [("door", False), ("coin", True)])
def test_only_a_run_that_wins_the_whole_level_is_saved(tmp_path, left_out, saved):
    level = write_level(tmp_path, ["#" * 16, "." * 16, "." * 16, "k.....P.o.D...E.", "#" * 16])
    report = check(level, 100, save=True, without=[left_out])
    assert (report.passed, level.with_suffix(".replay").exists()) == (True, saved)
    assert ("No replay was saved" in str(report)) != saved


@pytest.mark.parametrize(
    ("name", "words"), [("sprng", "did you mean 'spring'"), ("exit", "without its exit")]
)
def test_what_cannot_be_left_out_is_a_usage_error(name, words):
    result = quadhop_in_process("check", "1-1", "--without", name)
    assert (result.returncode, result.stdout) == (2, "")
    assert words in result.stderr


def test_no_dash_is_without_dash(tmp_path):
    level = write_level(tmp_path, HALL)
    old, new = (
        quadhop_in_process("check", level, "--json", *it).stdout
        for it in (["--no-dash"], ["--without", "dash"])
    )
    assert old == new
    assert "X" not in json.loads(old)[0]["goals"][0]["inputs"]


def test_large_tiles_get_a_hint_and_pass_with_their_unit(traps):
    level = traps / "step70.tmx"
    report = check(level, 100, without=["dash"])
    assert not report.passed
    assert "set the map property unit to 70" in report.as_json()["notes"][-1]
    unit = '<properties><property name="unit" type="int" value="70"/>'
    level.write_text(level.read_text().replace("<properties>", unit, 1))
    report = check(level, 100, without=["dash"])
    assert (report.passed, report.notes) == (True, ["The level can be won without dash."])


def test_a_door_that_shuts_too_soon_is_named(tmp_path):
    rows = ["#" * 40, "." * 40, ".P" + "." * 36 + "E.", "#" * 40]
    parts = thing("door", 33, 1, 3, size=(16, 32)), thing("switch", 3, 2, target=("object", 3), seconds=0.5)
    report = str(check(write_level(tmp_path, rows, *parts), 1))
    assert "The way leads through door (object 3)" in report
