"""The tasks that prove one level. The first finds any exit; its run is the starting point for all other goals."""

from collections import deque
from dataclasses import replace
from math import inf
from time import monotonic

from game.kinds.rules.portals import Portal
from game.saves.replay import play_back
from game.sim.entity import Entity, Role
from game.sim.level import Level
from game.tools.check.difficulty.section import Section, sections_of
from game.tools.check.goals.attempts import Fault, Outcome, Task
from game.tools.check.solver.nodes import Cell

_FIRST_TRY_STEPS = 4000  # a goal gets this many while others wait, so that a hopeless one cannot starve them
_GROWTH = 5  # each further try gets this many times as many
_STEPS_BEFORE_REPLAY = 4000  # the first exit is sought this long before a stored replay is used


class Proof:
    """Hands out tasks and gathers outcomes. Its clock runs only during a task, so waiting for a core is free."""

    def __init__(self, level: Level, seconds: float, replay: bytes = b"", difficulty: bool = False) -> None:
        """`replay` is a winning run to use if the search finds none. `difficulty` adds a task for each section."""
        self.level = level
        self.first_exit = Outcome(None)
        self.used_replay = False
        self.sections: dict[Section, Outcome] = {}
        self.visited_cells: set[Cell] = set()
        roles = Role.EXIT, Role.GEM, Role.CHECKPOINT
        self._goals = [goal for role in roles for goal in level.with_role(role)]
        self._goals += [
            each
            for each in level.entities
            if isinstance(each, Portal) and each.destination and each.is_one_way
        ]
        self._outcomes: dict[int, Outcome] = {}
        self._queue = deque([Task(most_steps=_STEPS_BEFORE_REPLAY if replay else inf)])
        self._replay, self._wants_difficulty = replay, difficulty
        self._running_tasks = 0
        self._seconds, self._deadline = seconds, inf

    @property
    def seconds_left(self) -> float:
        return self._deadline - monotonic() if self._running_tasks else self._seconds

    @property
    def ready_tasks(self) -> int:
        return len(self._queue) if self.seconds_left > 0 else 0

    @property
    def is_over(self) -> bool:
        return not self._running_tasks and not self.ready_tasks

    @property
    def progress(self) -> tuple[int, int]:
        """The number of goals and sections that are decided, and their total."""
        outcomes = *self._outcomes.values(), *self.sections.values()
        return sum(not outcome.is_undecided for outcome in outcomes), len(self._goals) + len(self.sections)

    def start_task(self) -> tuple[Task, float]:
        """Return the next task and its deadline."""
        if not self._running_tasks:
            self._deadline = monotonic() + self._seconds
        self._running_tasks += 1
        task = self._queue.popleft()
        if task.goal is not None and not self._queue:  # it keeps no other goal waiting
            task = replace(task, most_steps=inf)
        return task, self._deadline

    def end_task(self, task: Task, outcome: Outcome) -> None:
        self._seconds = self.seconds_left
        self._running_tasks -= 1
        self.visited_cells |= outcome.visited_cells
        if task.section:
            self.sections[task.section] = outcome
        elif task.goal is None:
            self.first_exit = self._outcome_of_replay() if outcome.fault and self._replay else outcome
            self._queue_other_goals()
        else:
            earlier = self._outcomes.get(task.goal)
            if not earlier or not outcome.is_undecided or outcome.steps >= earlier.steps:
                self._outcomes[task.goal] = replace(outcome, visited_cells=set())
            if outcome.is_undecided:
                self._queue_again(task)

    def outcomes(self) -> list[tuple[Entity, Outcome]]:
        """Return each goal with its outcome: the exit that was reached first, other exits, and then the rest."""
        if not self.first_exit.fault:
            goals = sorted(self._goals, key=lambda goal: goal.index != self.first_exit.goal)
            return [(goal, self._outcomes.get(goal.index) or Outcome(goal.index)) for goal in goals]
        exits, gems = self.level.with_role(Role.EXIT), self.level.with_role(Role.GEM)
        # With several exits, the one cell that is nearest to any of them says nothing about each.
        failure = self.first_exit if len(exits) == 1 else replace(self.first_exit, nearest_cell=None)
        untried = [(gem, Outcome(gem.index, Fault.NO_EXIT_PROVEN)) for gem in gems]
        return [(goal, failure) for goal in exits] + untried

    def _outcome_of_replay(self) -> Outcome:
        self.used_replay = True
        end = play_back(self.level, self._replay)
        reached = next(goal for goal in self.level.with_role(Role.EXIT) if goal.is_reached(end))
        return Outcome(reached.index, fault=None, inputs=self._replay, arrival=end.tick)

    def _queue_again(self, task: Task) -> None:
        self._queue.append(replace(task, most_steps=task.most_steps * _GROWTH))

    def _queue_other_goals(self) -> None:
        first = self.first_exit
        if first.fault or first.goal is None:
            return
        self._outcomes[first.goal] = first
        others = (goal for goal in self._goals if goal.index != first.goal)
        self._queue += (Task(goal.index, first.inputs, _FIRST_TRY_STEPS) for goal in others)
        if self._wants_difficulty:
            self.sections = {section: Outcome(None) for section in sections_of(self.level, first.inputs)}
            self._queue += (Task(winning_inputs=first.inputs, section=section) for section in self.sections)
