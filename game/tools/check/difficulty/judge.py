"""The tightest press on the way to each node of a search."""

from collections.abc import Callable, Hashable, Sequence
from operator import attrgetter
from typing import NamedTuple

from game.sim.state import State
from game.sim.tuning import HEIGHT, WIDTH
from game.tools.check.difficulty.window import SEQUEL, WIDEST, Passage, press_at
from game.tools.check.solver.budget import Budget
from game.tools.check.solver.nodes import Node
from game.tools.check.solver.search_space import SearchSpace

_AIRBORNE = 66  # ticks after a press at which it is judged, if he has not landed
_WINDOW = attrgetter("window")
_TRIES = 3  # of a press that seems tight, each with another sequel


class Moment(NamedTuple):
    window: int = WIDEST
    press: str = ""
    place: tuple[int, int] = (0, 0)  # the middle of the hero's body
    tick: int = 0


class _Standing(NamedTuple):
    node: Node  # held, so that its id stays its own
    tightest: Moment
    judged: int  # the tick before which every press is counted


class Judge:
    def __init__(
        self,
        space: SearchSpace,
        is_won: Callable[[State], bool],
        budget: Budget,
        roots: Sequence[Node],
    ) -> None:
        """Presses count from the `roots` on."""
        self.most = WIDEST  # no window is measured further; it may be lowered
        self._space, self._is_won, self._budget = space, is_won, budget
        self._standings = {id(it): _Standing(it, Moment(), it.state.tick) for it in roots}
        self._windows: dict[Hashable, tuple[Moment, int]] = {}  # and how often each was tried

    def tightest(self, node: Node) -> Moment:
        unjudged = []
        while id(node) not in self._standings and node.parent:
            unjudged.append(node)
            node = node.parent
        standing = self._standings[id(node)]
        for node in reversed(unjudged):
            standing = self._standings[id(node)] = self._judge(node, standing)
        return standing.tightest

    def _judge(self, node: Node, before: _Standing) -> _Standing:
        state, tightest = node.state, before.tightest
        due = state.tick - (0 if self._is_won(state) else SEQUEL if state.grounded else _AIRBORNE)
        if due <= before.judged:
            return before._replace(node=node)
        line = [node]
        while (
            line[-1].state.tick > before.judged - self.most and line[-1].parent and not line[-1].state.dying
        ):
            line.append(line[-1].parent)
        line.reverse()
        first = line[0].state
        # A winning move goes on past the exit.
        inputs = [buttons for it in line[1:] for buttons in it.move][: state.tick - first.tick]
        owners = [it for it in line[1:] for _ in it.move]
        for at in range(max(before.judged - first.tick, 0), due - first.tick):
            if inputs[at] != (inputs[at - 1] if at else first.held):
                # One press may serve two ends, such as to cross a gap and to turn back from it.
                key = id(owners[at]), first.tick + at, state.x >> 5, state.y >> 5, state.grounded
                tightest = min(tightest, self._measure(key, first, inputs, at), key=_WINDOW)
        return _Standing(node, tightest, due)

    def _measure(self, key: Hashable, first: State, inputs: list[int], at: int) -> Moment:
        best, tries = self._windows.get(key, (Moment(0), 0))
        if best.window < self.most and tries < _TRIES:
            self._budget.look_at_clock()
            passage = Passage(self._space, first, inputs, at, self._is_won)
            state = passage.states[at]
            press = press_at(state, inputs[at])
            middle = state.x + WIDTH // 2, state.y + HEIGHT // 2
            moment = Moment(passage.window(self.most), press, middle, state.tick) if press else Moment()
            best = max(best, moment, key=_WINDOW)
            self._windows[key] = best, tries + 1
        return best
