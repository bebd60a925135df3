"""Growing the search tree from one node: trying each move, and following a winning run that passes there."""

from abc import ABC, abstractmethod
from collections.abc import Hashable

from game.tools.check.solver.budget import Budget
from game.tools.check.solver.moves import DASHES, PRESS_UP, Move, plain_moves
from game.tools.check.solver.nodes import Node
from game.tools.check.solver.search_space import SearchSpace
from game.tools.check.solver.winning_run import WinningRun

_MOST_FOLLOWED = 20_000  # points of the winning run that are remembered, to bound the memory


class Expander(ABC):
    """The base of a search. A subclass chooses the nodes to `_expand`, and is handed their children in `_add`."""

    def __init__(self, space: SearchSpace, budget: Budget, winning_run: WinningRun | None) -> None:
        self.found: Node | None = None  # the end of the run that the search was looking for
        self.has_met_death = False  # whether any move has killed the hero
        self._space, self._budget, self._winning_run = space, budget, winning_run
        self._followed: set[Hashable] = set()

    @abstractmethod
    def _add(self, node: Node, eventful: bool) -> bool:
        """Take a new node, and return whether to go on from it. Only an `eventful` move can have gained anything."""

    def _may_follow_from(self, node: Node) -> bool:
        return True

    def _expand(self, node: Node, dashing: bool) -> None:
        self._budget.spend_step()
        state, moves = node.state, DASHES
        if not dashing:
            if self._winning_run:
                for tick, wait in self._winning_run.joins(state):
                    self._follow(self._winning_run, node, tick, wait)
            may_wait = state.grounded and self._space.waiting_may_help(state)
            moves = plain_moves(state, self._space.level.terrain, may_wait)
            if self._space.up_may_help(state):
                moves = [*moves, PRESS_UP]
        for move in moves:
            self._try(node, move)

    def _follow(self, run: WinningRun, start: Node, tick: int, wait: Move) -> None:
        """Wait, then press the run's buttons from `tick` on, until the hero strays or repeats an earlier try."""
        if len(self._followed) > _MOST_FOLLOWED:
            self._followed.clear()
        node = self._try(start, wait) if wait else start
        while node and not self.found and (move := run.next_move(tick)):
            node = self._try(node, move)
            tick = min(tick + len(node.move if node else move), len(run.inputs))
            if not node or not self._may_follow_from(node) or run.has_strayed(node.state, tick):
                return
            state = node.state
            timing = state.tick if self._space.movers_near(state) else 0
            point = tick, state.x, state.y, timing, self._space.inventory(state)
            if point in self._followed:
                return
            self._followed.add(point)

    def _try(self, parent: Node, move: Move) -> Node | None:
        """Simulate a move and add its node. Return the node, unless the hero died or may not go on from it."""
        state, step = parent.state.copy(), self._space.level.step
        eventful = False
        for buttons in move:
            self._budget.check_deadline()  # in a crowded level, one tick takes milliseconds
            if step(state, buttons):
                if state.dying:
                    self.has_met_death = True
                    return None
                eventful = True
        # All the states on the way through a portal look alike, so a move goes on until he is out of it.
        if state.travelling:
            rest = (0,) * state.travelling
            for buttons in rest:
                step(state, buttons)
            move, eventful = move + rest, True
        node = Node(state, parent, move)
        return node if self._add(node, eventful) else None
