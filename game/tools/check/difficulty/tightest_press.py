"""Finding the press with the narrowest window on the way to each node of a search."""

from collections.abc import Callable, Hashable, Sequence
from operator import attrgetter
from typing import NamedTuple

from game.sim.state import State
from game.tools.check.difficulty.window import SETTLE_TICKS, WIDEST_WINDOW, PressWindow, press_at
from game.tools.check.solver.budget import Budget
from game.tools.check.solver.nodes import BranchCache, Node
from game.tools.check.solver.search_space import SearchSpace

_AIRBORNE_TICKS = 66  # a press is measured this long after it at the latest, even if the hero has not landed
_TRIES = 3  # a press that seems tight is measured this often, each time with other moves after it
_BY_WINDOW = attrgetter("window")


class Moment(NamedTuple):
    """A press and its window: the number of ticks in a row at which it works. The default stands for no press."""

    window: int = WIDEST_WINDOW
    press: str = ""
    position: tuple[int, int] = (0, 0)  # of the middle of the hero
    tick: int = 0


class _Progress(NamedTuple):
    tightest: Moment
    measured_until: int  # every press before this tick has been measured


class TightestPress:
    def __init__(
        self, space: SearchSpace, is_won: Callable[[State], bool], budget: Budget, roots: Sequence[Node]
    ) -> None:
        """Only the presses after the `roots` count."""
        self.limit = WIDEST_WINDOW  # no window is measured beyond this; a lower limit is quicker
        self._space, self._is_won, self._budget = space, is_won, budget
        starts = [(root, _Progress(Moment(), root.state.tick)) for root in roots]
        self._progress = BranchCache(starts, self._measure_new_presses)
        self._measured: dict[Hashable, tuple[Moment, int]] = {}  # each press's best result, and its tries

    def up_to(self, node: Node) -> Moment:
        return self._progress.value_at(node).tightest

    def _measure_new_presses(self, node: Node, before: _Progress) -> _Progress:
        """Measure the presses that have only now, at this node, had time to show what they lead to."""
        state, tightest = node.state, before.tightest
        until = state.tick
        if not self._is_won(state):
            until -= SETTLE_TICKS if state.grounded else _AIRBORNE_TICKS
        if until <= before.measured_until:
            return before
        # Go back far enough for the first of them to be pressed early, but not past a death.
        branch = []
        for first in node.ancestry():
            branch.append(first)
            if first.state.tick <= before.measured_until - self.limit or first.state.dying:
                break
        start, steps = first.state, branch[-2::-1]
        # A winning move goes on past the exit, so it is cut off there.
        inputs = [buttons for step in steps for buttons in step.move][: state.tick - start.tick]
        node_ids = [id(step) for step in steps for _ in step.move]
        for index in range(max(before.measured_until - start.tick, 0), until - start.tick):
            if inputs[index] != (inputs[index - 1] if index else start.held):
                # The key has where he ends up, since one press may serve both to cross a gap and to turn back.
                key = node_ids[index], start.tick + index, state.x >> 5, state.y >> 5, state.grounded
                tightest = min(tightest, self._measure(key, start, inputs, index), key=_BY_WINDOW)
        return _Progress(tightest, until)

    def _measure(self, key: Hashable, start: State, inputs: list[int], index: int) -> Moment:
        best, tries = self._measured.get(key, (Moment(window=0), 0))
        if best.window < self.limit and tries < _TRIES:
            self._budget.check_deadline()
            window = PressWindow(self._space, start, inputs, index, self._is_won)
            state = window.states[index]
            press = press_at(state, inputs[index])
            middle = state.middle_x, state.middle_y
            moment = Moment(window.measure(self.limit), press, middle, state.tick) if press else Moment()
            best = max(best, moment, key=_BY_WINDOW)
            self._measured[key] = best, tries + 1
        return best
