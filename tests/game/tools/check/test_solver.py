import gc
import json
from math import inf

import numpy as np
import pytest
from PIL import Image

from game.campaigns.level.level_file import load_level, read_level
from game.paths import LEVELS
from game.saves.replay import replay_beside
from game.sim.entity import Role
from game.tools.check.check import check
from game.tools.check.goals.attempts import Solver, StopReason, Task
from game.tools.check.solver.budget import Budget
from game.tools.check.solver.frontier import Frontier
from game.tools.check.solver.nodes import Node
from game.tools.check.solver.search import Search
from game.tools.check.solver.search_space import SearchSpace
from tests.support.commands import quadhop
from tests.support.in_process import quadhop_in_process
from tests.support.levels import Run, path, ref, replayed, thing, write_level
from tests.support.pictures import tiled


def events_of_proof(folder, rows, *objects):
    file = write_level(folder, rows, *objects)
    report, run = check(file, 120), Run(load_level(file).level)
    assert report.passed
    run.play(report.goals[0]["inputs"])
    assert (run.state.finished, run.state.deaths) == (True, 0)
    return set(run.events)


def first_attempt(file, steps=inf, dashes=True):
    level = read_level(file, without=() if dashes else ["dash"]).level
    return Solver(SearchSpace(level)).attempt(Task(most_steps=steps), inf)


def gap(tiles):
    return ["." * (tiles + 8)] * 11 + [f".P..{'.' * tiles}...E", f"####{'.' * tiles}####"]


def test_a_wall_jump(tmp_path):
    rows = ["......."] * 3 + ["......E"] + ["#....##"] * 18 + ["#.P..##", "#######"]
    assert "wall_jump" in events_of_proof(tmp_path, rows)


def test_a_dash(tmp_path):
    assert "dash" in events_of_proof(tmp_path, gap(15))
    assert first_attempt(tmp_path / "map.tmx", dashes=False).stop_reason is StopReason.EXHAUSTED


def test_a_moving_platform(tmp_path):
    ferry = thing("platform", 4, 12, size=(48, 16), path=ref(1), phase=0.4), path(1, (0, 0), (500, 0))
    assert "exit" in events_of_proof(tmp_path, gap(36), *ferry)


def test_a_key_from_behind_the_start(tmp_path):
    rows = (
        ["." * 130 + "#....."] * 5 + ["." * 136] * 2 + ["k" + "." * 99 + "P" + "." * 29 + "D...E.", "#" * 136]
    )
    assert {"key", "door"} <= events_of_proof(tmp_path, rows)


def test_a_timed_switch_and_an_enemy(tmp_path):
    rows = ["#" * 40, "." * 40, "." * 40, "." * 12 + "P.......w" + "." * 17 + "E.", "#" * 40]
    parts = thing("door", 30, 3, number=1), thing("switch", 2, 3, target=ref(1), seconds=3.0)
    assert "switch" in events_of_proof(tmp_path, rows, *parts)


def test_a_gap_one_tile_too_wide_is_not_proven(tmp_path):
    """Between ledges, so that no wall jump helps."""

    def proven(tiles):
        rows = gap(tiles)
        rows[-1] = rows[-1].replace("####", "----")
        return not first_attempt(write_level(tmp_path, rows), dashes=False).fault

    assert [proven(8), proven(9)] == [True, False]


def test_running_out_of_time_is_not_proven_and_shows_how_far_he_got(gl, tmp_path):
    level = write_level(tmp_path, gap(40))
    result = quadhop("check", level, "--seconds", 1)
    assert result.returncode == 1
    assert "not proven: the 1 s ran out. Farthest place: cell (" in result.stdout
    assert "impossible" not in result.stdout
    green = np.asarray(Image.open(tmp_path / "map.reach.png"), int)[180]
    assert green[20, 1] > green[600, 1] + 50


def test_the_first_level_is_proven_with_its_gems_and_checkpoints():
    """This is its first edition, which is quicker to prove."""
    path = LEVELS / "earlier" / "1-1.tmx"
    [report] = json.loads(quadhop("check", path, "--json").stdout)
    assert [goal["goal"] for goal in report["goals"]] == ["exit"] + ["gem"] * 3 + ["checkpoint"] * 3
    level = load_level(path).level
    for goal in report["goals"]:
        [wanted] = [it for it in level.entities if it.object_id == goal["object"]]
        states = Run(level).play(goal["inputs"])
        assert next(state.tick for state in states if wanted.is_reached(state)) == goal["reached_at"]
        assert (states[-1].finished, len(states)) == (True, goal["ticks"])
        homes = {state.home for state in states if state.dying}
        assert homes == ({wanted.box.stance} if goal["goal"] == "checkpoint" else set())


def test_states_whose_hashes_are_equal_are_told_apart(tmp_path):
    space = SearchSpace(load_level(write_level(tmp_path, gap(4))).level)
    frontier = Frontier(space, lambda *_: 0, Budget())
    for speed in (-90, -180):  # in steps of 90 these are -1 and -2, which Python hashes alike
        state = space.level.start()
        state.speed_x, state.can_dash = speed, False
        frontier.add(Node(state))
    assert [frontier.pop()[0].state.speed_x for _ in range(2)] == [-90, -180]


def test_a_long_search_keeps_a_bounded_number_of_states(tmp_path, monkeypatch):
    monkeypatch.setattr("game.tools.check.solver.frontier.MOST_KILOBYTES", 600)
    space = SearchSpace(load_level(write_level(tmp_path, gap(40))).level)
    search = Search(space, space.exits, Budget())
    search.start_from([Node(space.level.start())])
    before = sum(type(it) is Node for it in gc.get_objects())
    assert not search.run(1200)
    assert not search.is_exhausted
    assert sum(type(it) is Node for it in gc.get_objects()) - before < 700


def test_a_way_out_joins_the_run_to_the_exit_and_is_not_found_again():
    level = load_level(LEVELS / "earlier" / "2-1.tmx").level
    solver = Solver(SearchSpace(level))
    first = solver.attempt(Task(), inf)
    nearest = min(level.with_role(Role.CHECKPOINT), key=lambda it: it.box.left)
    again = solver.attempt(Task(nearest.index, first.inputs), inf)
    assert not again.fault
    assert again.steps < first.steps / 4


def test_a_saved_proof_is_the_levels_replay(tmp_path):
    level = write_level(tmp_path, gap(4))
    assert quadhop_in_process("check", level, "--save").returncode == 0
    assert quadhop_in_process("replay", level).returncode == 0


@pytest.mark.parametrize(("kind", "name"), [("tmx", "again.tmx"), ("json", "again.tmj")])
def test_a_level_saved_again_by_tiled_plays_the_same(tmp_path, kind, name):
    original = LEVELS / "playground.tmx"
    tiled("tiled", "--export-map", kind, original, tmp_path / name)
    ends = [replayed(it, replay_beside(original)) for it in (original, tmp_path / name)]
    assert ends[0].finished
    assert ends[0] == ends[1]
