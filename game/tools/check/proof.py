"""The attempts that one level needs, and how far they are. First any exit; then, from that run, every other goal."""

from collections import deque
from dataclasses import replace
from math import inf
from time import monotonic

from game.sim.level import Level
from game.sim.things import Role, Thing
from game.tools.check.attempts import Ending, Fault, Outcome, Task
from game.tools.check.runs import Cell

_FIRST_STEPS = 4000  # of a goal while others wait, so that a hopeless one does not take their time
_GROWTH = 5


class Proof:
    """Its clock runs only while an attempt at it does, so a level loses nothing by waiting for a core."""

    def __init__(self, level: Level, seconds: float) -> None:
        self.level = level
        self.first = Outcome(None)  # the search for any exit
        self.reached: set[Cell] = set()
        self._others = [
            it for role in (Role.EXIT, Role.PRIZE, Role.CHECKPOINT) for it in level.with_role(role)
        ]
        self._outcomes: dict[int, Outcome] = {}
        self._waiting = deque([Task()])
        self._running = 0
        self._seconds, self._deadline = seconds, inf

    @property
    def seconds_left(self) -> float:
        return self._deadline - monotonic() if self._running else self._seconds

    @property
    def waiting(self) -> int:
        """How many tasks could start now."""
        return len(self._waiting) if self.seconds_left > 0 else 0

    @property
    def is_over(self) -> bool:
        return not self._running and not self.waiting

    @property
    def progress(self) -> tuple[int, int]:
        """How many goals are decided, of how many."""
        return sum(map(_is_decided, self._outcomes.values())), len(self._others)

    def start_task(self) -> tuple[Task, float]:
        """With its deadline."""
        if not self._running:
            self._deadline = monotonic() + self._seconds
        self._running += 1
        task = self._waiting.popleft()
        return task if self._waiting else replace(task, most_steps=inf), self._deadline

    def end_task(self, task: Task, outcome: Outcome) -> None:
        self._seconds = self.seconds_left
        self._running -= 1
        self.reached |= outcome.cells
        if task.goal is None:
            self._plan(outcome)
            return
        earlier = self._outcomes.get(task.goal)
        if not earlier or _is_decided(outcome) or outcome.steps >= earlier.steps:
            self._outcomes[task.goal] = replace(outcome, cells=set())
        if not _is_decided(outcome):
            self._waiting.append(replace(task, most_steps=task.most_steps * _GROWTH))

    def outcomes(self) -> list[tuple[Thing, Outcome]]:
        """The exit that was reached first, the other exits, the prizes and the checkpoints."""
        if not self.first.fault:
            goals = sorted(self._others, key=lambda it: it.index != self.first.goal)
            return [(it, self._outcomes.get(it.index) or Outcome(it.index)) for it in goals]
        exits, prizes = self.level.with_role(Role.EXIT), self.level.with_role(Role.PRIZE)
        # With several exits, the one place that is nearest to any says nothing of each.
        of_exit = self.first if len(exits) == 1 else replace(self.first, farthest=None)
        return [(it, of_exit) for it in exits] + [
            (it, Outcome(it.index, Fault.NO_EXIT_PROVEN)) for it in prizes
        ]

    def _plan(self, first: Outcome) -> None:
        self.first = first
        if first.fault or first.goal is None:
            return
        self._outcomes[first.goal] = first
        self._waiting += (
            Task(it.index, first.inputs, _FIRST_STEPS) for it in self._others if it.index != first.goal
        )


def _is_decided(outcome: Outcome) -> bool:
    return not outcome.fault or outcome.ending is not Ending.SPENT
