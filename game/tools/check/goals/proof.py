"""The attempts that one level needs, and how far they are. First any exit; then, from that run, every other goal."""

from collections import deque
from dataclasses import replace
from math import inf
from time import monotonic

from game.saves.replay import play_back
from game.sim.entity import Entity, Role
from game.sim.level import Level
from game.tools.check.difficulty.section import Section, sections_of
from game.tools.check.goals.attempts import Ending, Fault, Outcome, Task
from game.tools.check.solver.nodes import Cell

_FIRST_STEPS = 4000  # of a goal while others wait, so that a hopeless one does not take their time
_GROWTH = 5
_DEFIED_STEPS = 4000  # spent on the first exit, before a stored replay stands in


class Proof:
    """Its clock runs only while an attempt at it does, so a level loses nothing by waiting for a core."""

    def __init__(self, level: Level, seconds: float, stand_in: bytes = b"", measures: bool = False) -> None:
        """`stand_in` is a run that wins, for where the search finds none. `measures` asks for the difficulty."""
        self.level = level
        self.is_by_stand_in = False
        self.sections: dict[Section, Outcome] = {}
        self.first = Outcome(None)  # the search for any exit
        self.reached: set[Cell] = set()
        self._others = [it for role in (Role.EXIT, Role.GEM, Role.CHECKPOINT) for it in level.with_role(role)]
        self._outcomes: dict[int, Outcome] = {}
        self._waiting = deque([Task(most_steps=_DEFIED_STEPS if stand_in else inf)])
        self._stand_in, self._measures = stand_in, measures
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
        outcomes = *self._outcomes.values(), *self.sections.values()
        return sum(map(_is_decided, outcomes)), len(self._others) + len(self.sections)

    def start_task(self) -> tuple[Task, float]:
        """With its deadline."""
        if not self._running:
            self._deadline = monotonic() + self._seconds
        self._running += 1
        task = self._waiting.popleft()
        is_last_goal = task.goal is not None and not self._waiting
        return replace(task, most_steps=inf) if is_last_goal else task, self._deadline

    def end_task(self, task: Task, outcome: Outcome) -> None:
        self._seconds = self.seconds_left
        self._running -= 1
        self.reached |= outcome.cells
        if task.section:
            self.sections[task.section] = outcome
            return
        if task.goal is None:
            self._plan(self._stand_in_outcome() if outcome.fault and self._stand_in else outcome)
            return
        earlier = self._outcomes.get(task.goal)
        if not earlier or _is_decided(outcome) or outcome.steps >= earlier.steps:
            self._outcomes[task.goal] = replace(outcome, cells=set())
        if not _is_decided(outcome):
            self._waiting.append(replace(task, most_steps=task.most_steps * _GROWTH))

    def outcomes(self) -> list[tuple[Entity, Outcome]]:
        """The exit that was reached first, the other exits, the prizes and the checkpoints."""
        if not self.first.fault:
            goals = sorted(self._others, key=lambda it: it.index != self.first.goal)
            return [(it, self._outcomes.get(it.index) or Outcome(it.index)) for it in goals]
        exits, prizes = self.level.with_role(Role.EXIT), self.level.with_role(Role.GEM)
        # With several exits, the one place that is nearest to any says nothing of each.
        of_exit = self.first if len(exits) == 1 else replace(self.first, farthest=None)
        return [(it, of_exit) for it in exits] + [
            (it, Outcome(it.index, Fault.NO_EXIT_PROVEN)) for it in prizes
        ]

    def _stand_in_outcome(self) -> Outcome:
        self.is_by_stand_in = True
        end = play_back(self.level, self._stand_in)
        reached = next(it for it in self.level.with_role(Role.EXIT) if it.is_reached(end))
        return Outcome(reached.index, None, inputs=self._stand_in, arrival=end.tick)

    def _plan(self, first: Outcome) -> None:
        self.first = first
        if first.fault or first.goal is None:
            return
        self._outcomes[first.goal] = first
        self._waiting += (
            Task(it.index, first.inputs, _FIRST_STEPS) for it in self._others if it.index != first.goal
        )
        if self._measures:
            self.sections = {it: Outcome(None) for it in sections_of(self.level, first.inputs)}
            self._waiting += (Task(trail=first.inputs, section=it) for it in self.sections)


def _is_decided(outcome: Outcome) -> bool:
    return not outcome.fault or outcome.ending is not Ending.SPENT
