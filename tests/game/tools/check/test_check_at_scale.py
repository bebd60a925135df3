"""`check` on several cores, and on crowded levels."""

import multiprocessing
import os
import re
import signal
import subprocess
import sys
from functools import partial

import pytest

from game.campaigns.level.level_file import load_level
from game.campaigns.sharing.lookup import find
from game.sim import tracks
from game.sim.state import Box
from game.tools.check.check import check_all
from game.tools.check.goals.attempts import Fault, Outcome, Solver, StopReason, Task
from game.tools.check.goals.proof import Proof
from game.tools.check.report.level_check import Options
from game.tools.check.solver import budget
from game.tools.check.solver.search_space import SearchSpace
from tests.support.commands import QUADHOP, environment
from tests.support.levels import thing, write_level

UNBORN = re.compile(r"in spawn_main\s+(new_handle|source_process) = ")
VARIANT = """\
format = 1
id = "rubies"
title = "Rubies"

[kind.ruby]
like = "gem"

[[land]]
title = "Mine"
levels = ["a.tmx", "b.tmx"]
"""


def floor(width):
    return ["." * width] * 5 + [".P" + "." * (width - 4) + "E.", "#" * width]


def test_reports_are_the_same_and_in_order_on_any_number_of_cores(tmp_path):
    parts = thing("gem", 9, 1), thing("checkpoint", 12, 5), thing("walker", 15, 5)
    levels = [write_level(tmp_path, floor(width), *parts, name=f"{width}.tmx") for width in (90, 20)]
    subjects = [levels[0], tmp_path / "gone.tmx", levels[1]]
    alone, together = ([it.as_json() for it in check_all(subjects, Options(), workers=n)] for n in (1, 3))
    assert alone == together
    assert [(it["level"], it["passed"]) for it in alone] == [(str(it), it.exists()) for it in subjects]
    assert not multiprocessing.active_children()


def test_workers_know_a_campaigns_variants(tmp_path):
    for name in ("a.tmx", "b.tmx"):
        write_level(tmp_path, floor(20), thing("ruby", 9, 3), name=name)
    (tmp_path / "campaign.toml").write_text(VARIANT)
    reports = list(check_all([find(str(tmp_path))], Options(), workers=2))
    assert [(it.passed, len(it.goals)) for it in reports] == [(True, 2)] * 2


def press_ctrl_c(process):
    if sys.platform == "win32":
        pytest.skip("Ctrl-C needs a console, which the tests have none of under Wine")
    os.killpg(process.pid, signal.SIGINT)


@pytest.mark.parametrize("stop", [press_ctrl_c, subprocess.Popen.kill])
def test_no_worker_outlives_the_command(tmp_path, stop):
    level = write_level(tmp_path, ["." * 60] * 11 + [".P" + "." * 57 + "E", "####" + "." * 52 + "####"])
    script = """
import signal, game.cli, game.tools.check.check as check, game.tools.check.workers.pool as pool
signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job ignores it
def grow_to(self, size, grow_to=pool.WorkerPool.grow_to):
    grow_to(self, size)
    print(len(self.workers), flush=True)
check.usable_cores, pool.WorkerPool.grow_to = lambda: 2, grow_to
game.cli.main()
"""
    command = [QUADHOP[0], "-c", script, "check", level, level]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=environment(), start_new_session=True, **pipes) as process:
        try:
            assert process.stdout.readline().strip() == b"2"  # they are still in their imports
            stop(process)
            # The pipe ends when the last process that holds it does.
            said = process.communicate(timeout=30)[1].decode()
            # On Windows, Python itself complains if a parent is killed before its child has run any program.
            tracebacks = [it for it in said.split("Traceback")[1:] if not UNBORN.search(it)]
            assert tracebacks == []
            assert (process.returncode == 130) == (stop is press_ctrl_c)
        finally:
            process.kill()


def test_a_stubborn_goal_waits_for_the_others(tmp_path):
    level = load_level(write_level(tmp_path, floor(20), thing("gem", 5, 1), thing("gem", 9, 1))).level
    proof, tasks = Proof(level, 100), []
    proof.end_task(proof.start_task()[0], Outcome(0, fault=None))
    for _ in range(3):
        tasks.append(proof.start_task()[0])
        proof.end_task(tasks[-1], Outcome(tasks[-1].goal))
    assert [it.goal for it in tasks] == [1, 2, 1]
    assert tasks[0].most_steps < tasks[2].most_steps


@pytest.mark.parametrize("kind", ["gem", "walker", "key", "checkpoint", "exit"])
def test_a_crowded_level_stops_within_a_tick_of_its_deadline(tmp_path, monkeypatch, kind):
    """The clock is the count of ticks simulated."""
    level = load_level(
        write_level(tmp_path, floor(400), *(thing(kind, 90 + it, 5) for it in range(300)))
    ).level
    ticks, step = [], level.step
    monkeypatch.setattr(level, "step", lambda *given: ticks.append(1) or step(*given))
    monkeypatch.setattr(budget, "monotonic", lambda: len(ticks))
    outcome = Solver(SearchSpace(level)).attempt(Task(), deadline=200)
    assert (outcome.fault, outcome.stop_reason) == (Fault.NOT_REACHED, StopReason.OUT_OF_BUDGET)
    assert len(ticks) <= 201


@pytest.mark.parametrize("kind", ["walker", "hopper"])
def test_enemies_on_one_floor_share_the_work_of_measuring_it(tmp_path, monkeypatch, kind):
    sizes = []

    def counted(function, *given):
        sizes.append(len(given[0]) if len(given) == 1 else 1)
        return function(*given)

    for function in (min, sorted):
        monkeypatch.setattr(tracks, function.__name__, partial(counted, function), raising=False)

    def values_scanned(count):
        sizes.clear()
        enemies = (thing(kind, 5 + 2 * it, 5) for it in range(count))
        load_level(write_level(tmp_path, floor(2 * count + 9), *enemies))
        return sum(sizes)

    assert values_scanned(300) <= 12 * values_scanned(30)


def test_what_is_near_is_what_a_scan_of_everything_finds(tmp_path):
    things = [thing("coin", 3 * it, it % 6) for it in range(40)] + [thing("walker", 30, 5)]
    things += [thing("exit", it * 9 - 20, -it, size=(7 << it, 900 >> it)) for it in range(9)]
    level = load_level(write_level(tmp_path, floor(130), *things)).level
    for x in range(-448, 2600, 64):
        for y in range(-256, 1024, 64):
            square = Box(x, y, x + 64, y + 64).grown(40)
            assert level.near(x, y) == tuple(it for it in level.entities if it.extent.overlaps(square))
