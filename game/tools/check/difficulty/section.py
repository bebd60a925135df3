"""The most forgiving way through one section of a level, from a checkpoint to the next."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from math import dist

from game.sim.entity import Entity, Role
from game.sim.level import Level
from game.sim.state import State
from game.tools.check.difficulty.input_costs import InputCosts
from game.tools.check.difficulty.judge import Judge, Moment
from game.tools.check.difficulty.window import WIDEST
from game.tools.check.solver.budget import Budget
from game.tools.check.solver.frontier import Frontier
from game.tools.check.solver.heuristics import Guide, along, towards
from game.tools.check.solver.moves import TICKS, Move
from game.tools.check.solver.nodes import Node, states_of
from game.tools.check.solver.respawn import respawned
from game.tools.check.solver.search import Search
from game.tools.check.solver.search_space import SearchSpace
from game.tools.check.solver.winning_run import WinningRun

Section = tuple[int, int]  # ticks of the trail
# The narrowest window that is put up with, and the steps without headway after which the next one is.
_DEMANDS = {WIDEST: 80, 14: 120, 10: 300, 8: 400, 6: 1200, 5: 400, 4: 400, 3: 900, 2: 400}
# A leap is decided this many ticks after its press. Once a few of its sequels prove tight, the rest are not judged.
_COMMITTED, _MOST_STRIKES = 15, 2
_MEMORY = 14  # nodes back, for such a leap


def _back_from(node: Node | None) -> Iterator[Node]:
    while node:
        yield node
        node = node.parent


def sections_of(level: Level, inputs: Sequence[int]) -> list[Section]:
    arrivals: dict[tuple[int, int], int] = {}
    for state in states_of(level, inputs, Budget()):
        arrivals.setdefault(state.home, state.tick)
    return list(pairwise(sorted({*arrivals.values(), len(inputs)})))


def _bypassed(level: Level, trail: WinningRun, section: Section) -> Iterator[Entity]:
    """The checkpoints that the trail cuts past in this section. They mark the way that the designer meant."""
    homes = {state.home for state in trail.states}
    for checkpoint in level.with_role(Role.CHECKPOINT):
        if (home := checkpoint.box.stance) not in homes:
            nearest = min((it.state for it in trail.nodes), key=lambda state: dist((state.x, state.y), home))
            if section[0] <= nearest.tick <= section[1]:
                yield checkpoint


class LenientSearch(Search):
    """It drops every run with a press tighter than it demands, and demands less when it is stuck."""

    def __init__(self, space: SearchSpace, trail: WinningRun, section: Section, budget: Budget) -> None:
        super().__init__(space, space.exits, budget, trail)
        self._end = trail.states[section[1]]
        self._needed = space.inventory(self._end).kept
        self._guide = along(space, trail, budget)
        self._detours = {it: towards(space, [it], budget) for it in _bypassed(space.level, trail, section)}
        self._demand = WIDEST
        self._footholds: list[Node] = []  # ground that he has come to by fair presses
        self._strikes = Counter[int]()  # by the id of a node
        first, last = (-(-tick // TICKS) for tick in section)
        self._known = trail.nodes[first : last + 1]
        self._roots = [self._known[0]]
        if first and (back := respawned(space.level, self._known[0], budget)):
            self._roots.append(back)
        self._judge = Judge(space, self._is_won, budget, self._roots)
        self._tolls = InputCosts(self._roots)

    def tightest_moments(self) -> Iterator[Moment]:
        """That of the trail, so that there is an answer whenever the time runs out; then that of a better way."""
        yield (known := self._judge.tightest(self._known[-1]))
        for self._demand, patience in _DEMANDS.items():
            if self._demand <= known.window:
                return
            self._search_every_way(patience)
            if self.found:
                moment = Judge(self._space, self._is_won, self._budget, self._roots).tightest(self.found)
                yield moment._replace(window=max(moment.window, self._demand))
                return

    def _search_every_way(self, patience: int) -> None:
        starts = [*self._roots, *self._known[1:]]
        self._begin_again(self._guide, starts + self._footholds)
        self._search(patience)
        for checkpoint, guide in self._detours.items():
            if not self.found and not self._footholds_past(checkpoint):
                self._begin_again(guide, starts + self._footholds)
                self._search(patience)
            if not self.found:
                self._begin_again(self._guide, self._footholds_past(checkpoint))
                self._search(patience)

    def _footholds_past(self, checkpoint: Entity) -> list[Node]:
        return [it for it in self._footholds if checkpoint.is_reached(it.state)]

    def _begin_again(self, guide: Guide, starts: Sequence[Node]) -> None:
        """With a fresh frontier, since the tolls of a failed search lie on the very way that is wanted."""
        self._judge.most = self._demand
        self._frontier = Frontier(self._space, guide, self._budget, self._tolls.of)
        self._followed.clear()
        self._strikes.clear()
        for node in starts:
            if self._is_fair(node):
                self._add(node, eventful=True)

    def _search(self, patience: int) -> None:
        frontier, stalled = self._frontier, 0
        while not self.found and frontier and stalled < patience:
            before = frontier.distance
            node, dashing = frontier.pop()
            if not self._is_fair(node):
                frontier.take_back(node)
                continue
            if node.state.grounded and not dashing:
                self._footholds.append(node)
            self._budget.spend()
            self._expand(node, dashing)
            stalled = 0 if frontier.distance < before else stalled + 1

    def _is_fair(self, node: Node) -> bool:
        forebears = list(islice(_back_from(node), _MEMORY))
        if all(self._strikes[id(it)] < _MOST_STRIKES for it in forebears):
            moment = self._judge.tightest(node)
            if moment.window >= self._demand:
                return True
            committed = [it for it in forebears if it.state.tick >= moment.tick + _COMMITTED]
            self._strikes.update(map(id, committed[-1:]))
        return False

    def _is_won(self, state: State) -> bool:
        is_there = state.finished or (not self._end.finished and state.home == self._end.home)
        return is_there and (state.finished or not self._needed & ~self._space.inventory(state).kept)

    def _follow_move(self, node: Node, move: Move) -> Node | None:
        after = self._try(node, move)
        return after if after and self._is_fair(after) else None

    def _add(self, node: Node, eventful: bool) -> bool:
        state = node.state
        if eventful and self._is_won(state):
            if not self.found and self._is_fair(node):
                self.found = node
            return False
        self._frontier.add(node)
        return True
