from dataclasses import replace
from math import inf

import pytest

from game.tools.check.goals.attempts import Solver


@pytest.fixture
def short_searches(monkeypatch):
    """One core, no picture, and time that is counted in steps: a level's is over after 1,200 of one attempt."""
    attempt = Solver.attempt
    monkeypatch.setattr(
        Solver, "attempt", lambda it, task, _: attempt(it, replace(task, most_steps=1200), inf)
    )
    monkeypatch.setattr("game.tools.check.goals.attempts._STEPS_BEFORE_DEATHS", 600)
    monkeypatch.setattr("game.tools.check.goals.attempts._FIRST_ROUND_STEPS", 800)
    monkeypatch.setattr("game.tools.check.goals.proof.Proof._queue_again", lambda *_: None)
    monkeypatch.setattr("game.tools.check.check.usable_cores", lambda: 1)
    monkeypatch.setattr("game.tools.check.report.level_check.save_reach_picture", lambda *_: None)
