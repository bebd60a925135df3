"""`check` proves the example metroidvania, and fails it if an ability lies behind the gate that needs it."""

from dataclasses import replace
from math import inf
from pathlib import Path

import pytest

from atlas_core import load_map
from game.tools.check.check import check
from game.tools.check.goals.attempts import Solver
from tests.support.disk import copy_folder

ROOT = Path(__file__).resolve().parents[4]
HOLLOW = ROOT / "docs" / "examples" / "hollow"
# The sound world is proven within the same limit, so a failure is not merely a search that was cut short.
MOST_STEPS = 8000


@pytest.fixture(autouse=True)
def bounded_searches(monkeypatch):
    """One core, no picture, and one attempt at each goal, which is bounded by steps and not by time."""
    attempt = Solver.attempt
    monkeypatch.setattr(
        Solver, "attempt", lambda it, task, _: attempt(it, replace(task, most_steps=MOST_STEPS), inf)
    )
    monkeypatch.setattr("game.tools.check.goals.proof.Proof._queue_again", lambda *_: None)
    monkeypatch.setattr("game.tools.check.check.usable_cores", lambda: 1)
    monkeypatch.setattr("game.tools.check.report.level_check.save_reach_picture", lambda *_: None)


def move_ability(folder, source, target, column, row):
    """Copy the example, move the ability of one map to a cell of another, and return the copy's world."""
    copy_folder(HOLLOW, folder)
    for path in folder.glob("*.tmx"):
        path.write_text(path.read_text("utf-8").replace("../../..", ROOT.as_posix()), "utf-8")
    old, new = load_map(folder / source), load_map(folder / target)
    [ability] = [item for item in old.objects if item.class_name == "ability"]
    properties = dict(ability.properties)
    old.object_layer("things").objects.remove(ability)
    new.add_object(
        new.object_layer("things"), column * 16, (row + 1) * 16, ability.gid, properties=properties
    )
    old.save(folder / source)
    new.save(folder / target)
    return folder / "hollow.world"


def test_every_goal_is_proven_by_search_alone():
    report = check(HOLLOW / "hollow.world", inf)
    assert (report.passed, report.findings, report.notes) == (True, [], []), str(report)
    proven = [goal["goal"] for goal in report.goals if goal["proven"]]
    assert [proven.count(goal) for goal in ("exit", "gem", "checkpoint")] == [1, 2, 6]


@pytest.mark.parametrize(
    "move",
    [
        pytest.param(("grotto.tmx", "green.tmx", 50, 13), id="the double jump on top of the cliff"),
        pytest.param(("chapel.tmx", "forge.tmx", 1, 19), id="the dash behind the cracked wall"),
    ],
)
def test_an_ability_behind_its_own_gate_fails_the_check(tmp_path, move):
    report = check(move_ability(tmp_path / "hollow", *move), inf)
    way_out = report.goals[0]
    assert (report.passed, report.findings) == (False, []), str(report)
    assert (way_out["goal"], way_out["proven"], way_out["fault"]) == ("exit", False, "not-reached")
