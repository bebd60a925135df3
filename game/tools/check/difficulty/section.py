"""Searching for the most forgiving way through one section of a level, from a checkpoint to the next.

The search demands that every press has a window of some width, and drops each run with a tighter press. When it gets
stuck, it starts again and demands less.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from math import ceil, dist

from game.sim.entity import Entity, Role
from game.sim.level import Level
from game.sim.state import State
from game.tools.check.difficulty.input_costs import InputCosts
from game.tools.check.difficulty.tightest_press import Moment, TightestPress
from game.tools.check.difficulty.window import WIDEST_WINDOW
from game.tools.check.solver.budget import Budget
from game.tools.check.solver.expander import Expander
from game.tools.check.solver.frontier import Frontier
from game.tools.check.solver.heuristics import Heuristic, along_run, to_goals
from game.tools.check.solver.moves import MOVE_TICKS
from game.tools.check.solver.nodes import Node, states_of
from game.tools.check.solver.respawn import respawned
from game.tools.check.solver.search_space import SearchSpace
from game.tools.check.solver.winning_run import WinningRun

Section = tuple[int, int]  # its first and last tick in the winning run
# The windows that are demanded in turn, each with the steps without coming nearer after which it is given up.
_PATIENCE_BY_DEMAND = {WIDEST_WINDOW: 80, 14: 120, 10: 300, 8: 400, 6: 1200, 5: 400, 4: 400, 3: 900, 2: 400}
# In a boss fight, the hero waits for openings without coming nearer, so the usual demand is given up much later.
_PATIENCE_IN_A_FIGHT = _PATIENCE_BY_DEMAND | {6: 20_000}
# The hero is committed to a leap some ticks after its press. Each run on from there that proves too tight is a strike
# against that node. After a few strikes its near descendants are dropped unmeasured.
_COMMIT_TICKS, _MOST_STRIKES, _STRUCK_GENERATIONS = 15, 2, 14


def sections_of(level: Level, inputs: Sequence[int]) -> list[Section]:
    arrivals: dict[tuple[int, int], int] = {}
    for state in states_of(level, inputs, Budget()):
        arrivals.setdefault(state.home, state.tick)
    return list(pairwise(sorted({*arrivals.values(), len(inputs)})))


def _skipped_checkpoints(level: Level, run: WinningRun, section: Section) -> Iterator[Entity]:
    """Yield the checkpoints that the run cuts past in this section. They mark the way that the designer meant."""
    homes = {state.home for state in run.states}
    for checkpoint in level.with_role(Role.CHECKPOINT):
        if (home := checkpoint.box.stance) not in homes:
            nearest = min(run.nodes, key=lambda node: dist((node.state.x, node.state.y), home))
            if section[0] <= nearest.state.tick <= section[1]:
                yield checkpoint


class ForgivingSearch(Expander):
    _frontier: Frontier  # each `_search` makes its own

    def __init__(self, space: SearchSpace, run: WinningRun, section: Section, budget: Budget) -> None:
        super().__init__(space, budget, run)
        self._end = run.states[section[1]]
        self._needed_triggers = space.inventory(self._end).kept
        self._along_run = along_run(space, run, budget)
        self._skipped = list(_skipped_checkpoints(space.level, run, section))
        self._detours = [to_goals(space, [checkpoint], budget) for checkpoint in self._skipped]
        self._demand = WIDEST_WINDOW
        self._footholds: list[Node] = []  # the nodes on the ground that were reached by fair presses
        self._strikes = Counter[int]()  # by the id of a node
        first, last = (ceil(tick / MOVE_TICKS) for tick in section)
        self._run_nodes = run.nodes[first : last + 1]
        self._is_fight = len({space.inventory(node.state).hits for node in self._run_nodes}) > 1
        self._patience = _PATIENCE_IN_A_FIGHT if self._is_fight else _PATIENCE_BY_DEMAND
        # A player starts a section either as he arrives at its checkpoint, or after dying.
        self._roots = [self._run_nodes[0]]
        if first and (respawn := respawned(space.level, self._run_nodes[0], budget)):
            self._roots.append(respawn)
        self._tightest = TightestPress(space, self._is_won, budget, self._roots)
        self._input_costs = InputCosts(self._roots)

    def tightest_moments(self) -> Iterator[Moment]:
        """Yield that of the winning run, as an answer in case the time runs out, and then that of an easier way."""
        known = self._tightest.up_to(self._run_nodes[-1])
        yield known
        for demand in _PATIENCE_BY_DEMAND:
            if demand <= known.window:
                return
            self._demand = self._tightest.limit = demand
            # In a fight, the footholds of a failed search are at the wrong moments of the boss's round.
            if self._is_fight:
                self._footholds.clear()
            self._search_every_route()
            if self.found:
                # The search measured only as far as its demand, so the way that it found is measured afresh.
                moment = TightestPress(self._space, self._is_won, self._budget, self._roots).up_to(self.found)
                yield moment._replace(window=max(moment.window, demand))
                return

    def _search_every_route(self) -> None:
        """Search along the winning run, and then by way of each checkpoint that it skipped."""
        starts = [*self._roots, *self._run_nodes[1:]]
        self._search(self._along_run, starts + self._footholds)
        for checkpoint, detour in zip(self._skipped, self._detours, strict=True):
            if not self.found and not self._footholds_past(checkpoint):
                self._search(detour, starts + self._footholds)
            if not self.found:
                self._search(self._along_run, self._footholds_past(checkpoint))

    def _footholds_past(self, checkpoint: Entity) -> list[Node]:
        return [node for node in self._footholds if checkpoint.is_reached(node.state)]

    def _search(self, heuristic: Heuristic, starts: Sequence[Node]) -> None:
        # The frontier is a fresh one, since the penalties of a failed search lie on the very way that is wanted.
        frontier = self._frontier = Frontier(self._space, heuristic, self._budget, self._input_costs.of)
        self._followed.clear()
        self._strikes.clear()
        for node in filter(self._is_fair, starts):
            self._add(node, eventful=True)
        stalled_steps = 0
        while not self.found and frontier and stalled_steps < self._patience[self._demand]:
            before = frontier.least_distance
            node, dashing = frontier.pop()
            if not self._is_fair(node):
                frontier.discard(node)
                continue
            if node.state.grounded and not dashing:
                self._footholds.append(node)
            self._expand(node, dashing)
            stalled_steps = 0 if frontier.least_distance < before else stalled_steps + 1

    def _is_fair(self, node: Node) -> bool:
        """Return whether every press on the way to the node has the window that is demanded."""
        recent = list(islice(node.ancestry(), _STRUCK_GENERATIONS))
        if any(self._strikes[id(ancestor)] >= _MOST_STRIKES for ancestor in recent):
            return False
        moment = self._tightest.up_to(node)
        if moment.window >= self._demand:
            return True
        if committed := [each for each in recent if each.state.tick >= moment.tick + _COMMIT_TICKS]:
            self._strikes[id(committed[-1])] += 1
        return False

    def _is_won(self, state: State) -> bool:
        """Return whether the hero is at an exit, or at the section's end with the triggers that the run had."""
        if state.finished:
            return True
        is_at_end = not self._end.finished and state.home == self._end.home
        return is_at_end and not self._needed_triggers & ~self._space.inventory(state).kept

    def _may_follow_from(self, node: Node) -> bool:
        return self._is_fair(node)

    def _add(self, node: Node, eventful: bool) -> bool:
        if eventful and self._is_won(node.state):
            if not self.found and self._is_fair(node):
                self.found = node
            return False
        self._frontier.add(node)
        return True
