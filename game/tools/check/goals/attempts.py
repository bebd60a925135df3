"""One attempt at one goal. What it finds depends only on the level and the task, so any process can make it."""

import gc
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from math import inf

from game.errors import GameError
from game.sim.entity import Entity, Role
from game.tools.check.difficulty.section import ForgivingSearch, Section
from game.tools.check.difficulty.tightest_press import Moment
from game.tools.check.solver.budget import Budget, OutOfBudgetError
from game.tools.check.solver.nodes import Cell, Node, cell_of, states_of
from game.tools.check.solver.respawn import first_safe_life, respawned
from game.tools.check.solver.search import Search
from game.tools.check.solver.search_space import SearchSpace
from game.tools.check.solver.shortcuts import Shortcuts
from game.tools.check.solver.winning_run import WinningRun

_STEPS_BEFORE_DEATHS = 2500  # a way out from a goal is sought this long before the hero may die for one
OPTIONAL_ROLES = Role.CHECKPOINT, Role.PORTAL  # such a goal needs a way out, but need not be reachable
_OPTIONAL_STEPS = 8000  # one that is not reached in this many is taken to be out of reach
_FIRST_ROUND_STEPS = 2000  # an exit is sought in rounds that double, each followed by a try with deaths
_MOST_STEPS_WITH_DEATHS = 4000  # the limit of each such try


class Fault(StrEnum):
    """Why a goal is not proven. The values are those of `check --json`."""

    NOT_REACHED = "not-reached"
    NO_WAY_OUT = "no-way-out"
    KILLS = "kills"
    NEEDS_DEATH = "needs-death"
    NO_EXIT_PROVEN = "no-exit-proven"


class StopReason(Enum):
    OUT_OF_BUDGET = auto()  # with more time the search would have gone on
    EXHAUSTED = auto()  # it had nothing left to try
    SHUT_IN = auto()  # even a flying hero would get to no goal
    GAVE_UP = auto()  # its goal was a checkpoint or a portal, which need not be reachable


@dataclass(frozen=True)
class Task:
    goal: int | None = None  # an entity's index; None stands for any exit, reached without dying
    winning_inputs: bytes = b""  # the run that the level's first task found
    most_steps: float = inf
    section: Section | None = None  # if given, its difficulty is measured in place of proving a goal


@dataclass
class Outcome:
    goal: int | None
    fault: Fault | None = Fault.NOT_REACHED  # None means that the goal is proven
    stop_reason: StopReason = StopReason.OUT_OF_BUDGET
    steps: int = 0
    inputs: bytes = b""  # the proof: a run from the start, by way of the goal, to an exit
    deaths: int = 0  # on the way out, not counting the death that proves a checkpoint
    arrival: int | None = None  # the tick at which the hero reaches the goal
    tightest: Moment | None = None  # the result of a task with a section
    # The rest explain a fault.
    opened_gates: list[int] = field(default_factory=list)  # those opened for good on the way to the goal
    missed_triggers: list[int] = field(default_factory=list)  # those of the winning run that he lacked there
    nearest_cell: Cell | None = None
    visited_cells: set[Cell] = field(default_factory=set)

    @property
    def is_undecided(self) -> bool:
        """Whether more time could still prove the goal."""
        return self.fault is not None and self.stop_reason is StopReason.OUT_OF_BUDGET


class Solver:
    """Makes the attempts at one level, and keeps the winning run between them."""

    def __init__(self, space: SearchSpace) -> None:
        self._space = space
        self._shared: tuple[WinningRun, Shortcuts] | None = None

    def attempt(self, task: Task, deadline: float) -> Outcome:
        budget = Budget(deadline, task.most_steps)
        outcome = Outcome(task.goal)
        attempt = _Attempt(self._space, outcome, budget)
        gc.disable()  # the tree has no cycles, and scanning it again and again takes a third of the time
        try:
            if task.section:
                run, _ = self._run_and_shortcuts(task, budget)
                for moment in ForgivingSearch(self._space, run, task.section, budget).tightest_moments():
                    outcome.tightest = moment
                outcome.fault = None
            elif task.goal is None:
                attempt.find_any_exit()
            else:
                attempt.prove(self._space.level.entities[task.goal], *self._run_and_shortcuts(task, budget))
        except OutOfBudgetError:
            outcome.stop_reason = StopReason.OUT_OF_BUDGET
        finally:
            gc.enable()
        outcome.steps, search = budget.steps, attempt.search
        if search and search.visited_cells and (outcome.fault or task.goal is None):
            outcome.visited_cells = search.visited_cells
            outcome.nearest_cell = search.nearest_cell or outcome.nearest_cell
        return outcome

    def _run_and_shortcuts(self, task: Task, budget: Budget) -> tuple[WinningRun, Shortcuts]:
        if not self._shared:
            run = WinningRun(self._space, task.winning_inputs, budget)
            if not run.states[-1].finished:
                raise GameError("the level changed while it was being checked; check it again")
            self._shared = run, Shortcuts(self._space, run)
        return self._shared


class _Attempt:
    """The searches for one goal. They fill in the outcome as they go, since the budget can end them anywhere."""

    def __init__(self, space: SearchSpace, outcome: Outcome, budget: Budget) -> None:
        self.search: Search | None = None  # the latest, whose visited cells go into the report
        self._space, self._level, self._outcome, self._budget = space, space.level, outcome, budget

    def find_any_exit(self) -> None:
        start, outcome = Node(self._level.start()), self._outcome
        if not first_safe_life(self._level, start, self._budget):
            outcome.fault, outcome.stop_reason = Fault.KILLS, StopReason.EXHAUSTED
            return
        search = self.search = Search(self._space, self._space.exits, self._budget)
        search.start_from([start])
        steps = _FIRST_ROUND_STEPS
        while not (end := search.run(steps)):
            if outcome.fault is not Fault.NEEDS_DEATH and self._wins_by_dying(search, steps // 8):
                outcome.fault = Fault.NEEDS_DEATH
            if search.is_exhausted or search.is_shut_in:
                outcome.stop_reason = _why_stopped(search)
                return
            steps *= 2
        self._accept(next(goal for goal in self._space.exits if goal.is_reached(end.state)), end)

    def prove(self, goal: Entity, run: WinningRun, shortcuts: Shortcuts) -> None:
        """Reach the goal by a shortcut, or else on the winning run, or else off it. Then find a way out."""
        node = None if goal.role is Role.EXIT else shortcuts.to(goal, self._budget)
        node = node or run.first_node_with(goal) or self._branch_to(goal, run)
        if not node:
            return
        if goal.role is Role.EXIT:
            self._accept(goal, node)
        elif goal.role is not Role.CHECKPOINT and node is run.first_node_with(goal):
            # The winning run is the proof.
            self._outcome.fault, self._outcome.inputs = None, bytes(run.inputs)
            self._outcome.arrival = next(state.tick for state in run.states if goal.is_reached(state))
        else:
            self._find_way_out(goal, node, run)

    def _branch_to(self, goal: Entity, run: WinningRun) -> Node | None:
        search = self.search = Search(self._space, [goal], self._budget)
        search.start_from(run.nodes)
        if not search.run(_OPTIONAL_STEPS if goal.role in OPTIONAL_ROLES else inf):
            self._outcome.stop_reason = _why_stopped(search)
        return search.found

    def _find_way_out(self, goal: Entity, node: Node, run: WinningRun) -> None:
        space, outcome = self._space, self._outcome
        self.search = None
        outcome.fault = Fault.NO_WAY_OUT
        outcome.arrival, outcome.nearest_cell = node.state.tick, cell_of(node.state)
        inventory = space.inventory(node.state)
        missed = run.inventories[-1].kept & ~inventory.kept
        outcome.opened_gates = [gate.index for gate in space.gates if inventory.opened >> gate.index & 1]
        outcome.missed_triggers = [trigger.index for trigger in space.triggers if missed >> trigger.index & 1]
        if goal.role is Role.CHECKPOINT:
            respawn = first_safe_life(self._level, respawned(self._level, node, self._budget), self._budget)
            if not respawn:
                outcome.fault, outcome.stop_reason = Fault.KILLS, StopReason.EXHAUSTED
                outcome.nearest_cell = cell_of(self._level.start(node.state.home))
                return
            node = respawn
        search = self.search = Search(space, space.exits, self._budget, run)
        search.start_from([node])
        # Beyond a portal, a hero who can neither go on nor die is stuck, though the retry key would free him.
        if not search.run(_STEPS_BEFORE_DEATHS) and (goal.role is not Role.PORTAL or search.has_met_death):
            search.allow_deaths(search.retry_points.values())
        if end := search.run():
            self._accept(goal, end)
            outcome.deaths = end.state.deaths - node.state.deaths
        else:
            outcome.stop_reason = _why_stopped(search)

    def _wins_by_dying(self, deathless: Search, steps: int) -> bool:
        """Return whether an exit is reached by pressing retry after something that the deathless search gained."""
        retry_points = list(deathless.retry_points.values())[1:]  # the first is the start of the level
        if not retry_points:
            return False
        search = Search(self._space, self._space.exits, self._budget)
        search.allow_deaths(retry_points)
        end = search.run(min(inf if deathless.is_exhausted else steps, _MOST_STEPS_WITH_DEATHS))
        return end is not None and self._arrival_on_playback(None, end.inputs()) is not None

    def _accept(self, goal: Entity, end: Node) -> None:
        """Take the run that ends at this node as the goal's proof, once it has been played back."""
        inputs, outcome = end.inputs(), self._outcome
        arrival = self._arrival_on_playback(goal, inputs)
        if arrival is None:
            problem = f"a run by way of the {goal.name} did not play back"
            raise GameError(f"{problem}: some kind keeps state of its own")
        outcome.fault = None
        outcome.goal, outcome.inputs, outcome.arrival = goal.index, bytes(inputs), arrival

    def _arrival_on_playback(self, goal: Entity | None, inputs: list[int]) -> int | None:
        """Return the tick at which a run from the start reaches the goal, or None unless it does and then wins."""
        arrival = None
        for state in states_of(self._level, inputs, self._budget):
            if arrival is None and (goal is None or goal.is_reached(state)):
                arrival = state.tick
        return arrival if state.finished else None


def _why_stopped(search: Search) -> StopReason:
    if search.is_shut_in:
        return StopReason.SHUT_IN
    return StopReason.EXHAUSTED if search.is_exhausted else StopReason.GAVE_UP
