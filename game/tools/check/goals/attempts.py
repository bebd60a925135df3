"""One attempt at one goal. What it finds depends only on the level and the task, so any process can make it."""

import gc
from dataclasses import dataclass, field
from enum import StrEnum
from math import inf

from game.errors import GameError
from game.sim.entity import Entity, Role
from game.tools.check.difficulty.judge import Moment
from game.tools.check.difficulty.section import LenientSearch, Section
from game.tools.check.solver.budget import Budget, SpentError
from game.tools.check.solver.nodes import Cell, Node, cell_of, states_of
from game.tools.check.solver.respawn import first_safe_life, respawned
from game.tools.check.solver.search import Search
from game.tools.check.solver.search_space import SearchSpace
from game.tools.check.solver.shortcuts import Shortcuts
from game.tools.check.solver.winning_run import WinningRun

_LIVING_STEPS = 2500  # spent on a way out before he may die for one
_CHECKPOINT_STEPS = 8000  # after which one is taken to be out of reach
_FIRST_ROUND = 2000  # steps towards an exit before a look at whether dying would help
_MOST_DYING_STEPS = 4000  # of such a look


class Fault(StrEnum):
    """Why a goal is not proven."""

    NOT_REACHED = "not-reached"
    NO_WAY_OUT = "no-way-out"
    KILLS = "kills"
    NEEDS_DEATH = "needs-death"
    NO_EXIT_PROVEN = "no-exit-proven"


class Ending(StrEnum):
    """Why a search stopped."""

    SPENT = "spent"  # with more time it would have gone on
    EXHAUSTED = "exhausted"
    SHUT_IN = "shut-in"
    GAVE_UP = "gave-up"  # on a checkpoint, which need not be reachable


@dataclass(frozen=True)
class Task:
    goal: int | None = None  # a thing's index; None is any exit, without dying
    trail: bytes = b""  # the buttons of the run that the first task found
    most_steps: float = inf
    section: Section | None = None  # of the trail, whose difficulty is measured in place of a goal


@dataclass
class Outcome:
    goal: int | None
    fault: Fault | None = Fault.NOT_REACHED
    ending: Ending = Ending.SPENT
    inputs: bytes = b""  # a run by way of the goal to an exit, played back from the start
    deaths: int = 0  # in it, besides the one that brings him back to a checkpoint
    arrival: int | None = None  # the tick at which he has the goal
    # For the report of a fault.
    opened: list[int] = field(default_factory=list)  # gates that he opened for good on the way to it
    missed: list[int] = field(default_factory=list)  # triggers that he lacked there, and that the trail takes
    farthest: Cell | None = None
    cells: set[Cell] = field(default_factory=set)
    steps: int = 0
    moment: Moment | None = None  # the tightest of a section


class Solver:
    """Makes attempts at one level, and keeps what they have in common."""

    def __init__(self, space: SearchSpace) -> None:
        self._space = space
        self._known: tuple[WinningRun, Shortcuts] | None = None

    def attempt(self, task: Task, deadline: float) -> Outcome:
        budget = Budget(deadline, task.most_steps)
        attempt = _Attempt(self._space, Outcome(task.goal), budget)
        gc.disable()  # the tree has no cycles, and scanning it again and again takes a third of the time
        try:
            if task.section:
                attempt.measure(task.section, self._way_out(task, budget)[0])
            elif task.goal is None:
                attempt.win()
            else:
                attempt.prove(self._space.level.entities[task.goal], *self._way_out(task, budget))
        except SpentError:
            attempt.outcome.ending = Ending.SPENT
        finally:
            gc.enable()
        return attempt.finish()

    def _way_out(self, task: Task, budget: Budget) -> tuple[WinningRun, Shortcuts]:
        if not self._known:
            trail = WinningRun(self._space, task.trail, budget)
            if not trail.states[-1].finished:
                raise GameError("the level changed while it was being checked; check it again")
            self._known = trail, Shortcuts(self._space, trail)
        return self._known


class _Attempt:
    """It notes how far it is as it goes, since the budget can end it anywhere."""

    def __init__(self, space: SearchSpace, outcome: Outcome, budget: Budget) -> None:
        self.outcome = outcome
        self._space, self._level, self._budget = space, space.level, budget
        self._search: Search | None = None
        self._is_first = outcome.goal is None

    def finish(self) -> Outcome:
        outcome, search = self.outcome, self._search
        outcome.steps = self._budget.steps
        if search and search.cells and (outcome.fault or self._is_first):
            outcome.cells, outcome.farthest = search.cells, search.farthest or outcome.farthest
        return outcome

    def win(self) -> None:
        start = Node(self._level.start())
        if not first_safe_life(self._level, start, self._budget):
            self.outcome.fault, self.outcome.ending = Fault.KILLS, Ending.EXHAUSTED
            return
        search = self._search = Search(self._space, self._space.exits, self._budget)
        search.start_from([start])
        steps = _FIRST_ROUND
        while not (end := search.run(steps)):
            if self.outcome.fault is not Fault.NEEDS_DEATH and self._wins_by_dying(search, steps // 8):
                self.outcome.fault = Fault.NEEDS_DEATH
            if search.exhausted or search.shut_in:
                self._stopped(search)
                return
            steps *= 2
        self._accept(next(it for it in self._space.exits if it.is_reached(end.state)), end)

    def prove(self, goal: Entity, trail: WinningRun, shortcuts: Shortcuts) -> None:
        node = None if goal.role is Role.EXIT else shortcuts.to(goal, self._budget)
        node = node or trail.first_with(goal) or self._branch_to(goal, trail)
        if not node:
            return
        if goal.role is Role.EXIT:
            self._accept(goal, node)
        elif goal.role is Role.GEM and node is trail.first_with(goal):
            outcome = self.outcome  # the trail itself was played back, and takes it
            outcome.fault, outcome.inputs, outcome.arrival = None, bytes(trail.inputs), trail.arrival(goal)
        else:
            self._leave(goal, node, trail)

    def measure(self, section: Section, trail: WinningRun) -> None:
        for moment in LenientSearch(self._space, trail, section, self._budget).tightest_moments():
            self.outcome.moment = moment
        self.outcome.fault = None

    def _branch_to(self, goal: Entity, trail: WinningRun) -> Node | None:
        search = self._search = Search(self._space, [goal], self._budget)
        search.start_from(trail.nodes)
        if not search.run(_CHECKPOINT_STEPS if goal.role is Role.CHECKPOINT else inf):
            self._stopped(search)
        return search.found

    def _leave(self, goal: Entity, node: Node, trail: WinningRun) -> None:
        space, outcome, held = self._space, self.outcome, self._space.inventory(node.state)
        outcome.fault, outcome.arrival, self._search = Fault.NO_WAY_OUT, node.state.tick, None
        outcome.farthest = cell_of(node.state)
        outcome.opened = [it.index for it in space.gates if held.opened >> it.index & 1]
        lacking = trail.holdings[-1].kept & ~held.kept
        outcome.missed = [it.index for it in space.triggers if lacking >> it.index & 1]
        if goal.role is Role.CHECKPOINT:
            back = first_safe_life(self._level, respawned(self._level, node, self._budget), self._budget)
            if not back:
                outcome.fault, outcome.ending = Fault.KILLS, Ending.EXHAUSTED
                outcome.farthest = cell_of(self._level.start(node.state.home))
                return
            node = back
        search = self._search = Search(space, space.exits, self._budget, trail)
        search.start_from([node])
        if not search.run(_LIVING_STEPS):
            search.allow_deaths(search.last_words.values())
        if end := search.run():
            self._accept(goal, end)
            outcome.deaths = end.state.deaths - node.state.deaths
        else:
            self._stopped(search)

    def _wins_by_dying(self, living: Search, steps: int) -> bool:
        gainful = list(living.last_words.values())[1:]
        if not gainful:
            return False
        search = Search(self._space, self._space.exits, self._budget)
        search.allow_deaths(gainful)
        end = search.run(_MOST_DYING_STEPS if living.exhausted else min(steps, _MOST_DYING_STEPS))
        return end is not None and self._played_back(None, end.inputs()) is not None

    def _stopped(self, search: Search) -> None:
        if search.shut_in:
            self.outcome.ending = Ending.SHUT_IN
        else:
            self.outcome.ending = Ending.EXHAUSTED if search.exhausted else Ending.GAVE_UP

    def _accept(self, goal: Entity, end: Node) -> None:
        inputs, outcome = end.inputs(), self.outcome
        arrival = self._played_back(goal, inputs)
        if arrival is None:
            raise GameError(
                f"a run by way of the {goal.name} did not play back: some kind keeps state of its own"
            )
        outcome.fault, outcome.goal, outcome.inputs, outcome.arrival = (
            None,
            goal.index,
            bytes(inputs),
            arrival,
        )

    def _played_back(self, goal: Entity | None, inputs: list[int]) -> int | None:
        """The tick at which a run from the start has the goal, if it does and then wins."""
        arrival = None
        for state in states_of(self._level, inputs, self._budget):
            if arrival is None and (goal is None or goal.is_reached(state)):
                arrival = state.tick
        return arrival if state.finished else None
