"""Reaching a goal as a careless player would, without the keys and switches that he needs later.

That is how a player gets trapped. The winning run is cut into legs, each of which ends as it takes a lasting trigger.
A shortcut leaves the run during a leg, and gets to the goal without that trigger or any later one.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import pairwise
from operator import or_

from game.sim.entity import Entity, Role
from game.tools.check.solver.budget import Budget
from game.tools.check.solver.distance_field import UNREACHABLE
from game.tools.check.solver.nodes import Node
from game.tools.check.solver.search import Search
from game.tools.check.solver.search_space import SearchSpace
from game.tools.check.solver.winning_run import WinningRun

_STEPS_PER_LEG = 600

Leg = range  # of indices into the winning run's nodes


class Shortcuts:
    def __init__(self, space: SearchSpace, run: WinningRun) -> None:
        self._space, self._run = space, run
        kept = [inventory.kept for inventory in run.inventories]
        pickups = [index for index in range(1, len(kept)) if kept[index] != kept[index - 1]]
        self._legs = [Leg(start, stop) for start, stop in pairwise([0, *pickups])]
        self._skippable: dict[Leg, bool] = {}
        # Triggers that run out or toggle cannot be lost for good, so the hero may always use them.
        self._timed_triggers = 0
        for inventory in run.inventories:
            self._timed_triggers |= inventory.reached & ~kept[-1]
        self._toggles = reduce(or_, (state.toggled for state in run.states))

    def to(self, goal: Entity, budget: Budget) -> Node | None:
        """Return the node at which a shortcut reaches the goal, if one is found."""
        on_run = self._run.first_node_with(goal)
        legs = [leg for leg in self._legs if not on_run or self._end_tick(leg) <= on_run.state.tick]
        for leg in self._worth_trying(legs, goal, budget):
            if goal.role is Role.CHECKPOINT and on_run and not self._is_skippable(leg, budget):
                continue
            if node := self._search(leg, [goal], budget):
                return node
        return None

    def _end_tick(self, leg: Leg) -> int:
        return self._run.nodes[leg.stop].state.tick

    def _worth_trying(self, legs: Sequence[Leg], goal: Entity, budget: Budget) -> Iterator[Leg]:
        """Yield the first open leg, in which he holds least, and the last, in which he lacks only one trigger."""
        if first := next((leg for leg in legs if self._seems_open(leg, goal, budget)), None):
            yield first
            if first != legs[-1] and self._seems_open(legs[-1], goal, budget):
                yield legs[-1]

    def _is_skippable(self, leg: Leg, budget: Budget) -> bool:
        """Return whether a shortcut gets to any later checkpoint of the run. If not, none needs its own search."""
        if leg not in self._skippable:
            later = [
                checkpoint
                for checkpoint in self._space.level.with_role(Role.CHECKPOINT)
                if (node := self._run.first_node_with(checkpoint)) and node.state.tick >= self._end_tick(leg)
            ]
            self._skippable[leg] = self._search(leg, later, budget) is not None
        return self._skippable[leg]

    def _search(self, leg: Leg, goals: Sequence[Entity], budget: Budget) -> Node | None:
        allowed_triggers = self._run.inventories[leg.start].kept | self._timed_triggers
        search = Search(self._space, goals, budget, self._run, allowed_triggers)
        search.start_from(self._run.nodes[: leg.stop])
        return search.run(_STEPS_PER_LEG)

    def _seems_open(self, leg: Leg, goal: Entity, budget: Budget) -> bool:
        """Return whether, at some time in the leg and with all timed triggers on, no gate cuts off the goal."""
        space = self._space
        by_opened_gates = {self._run.inventories[index].opened: self._run.nodes[index] for index in leg}
        for node in by_opened_gates.values():
            state = node.state.copy()
            for trigger in space.triggers:
                if self._timed_triggers >> trigger.index & 1:
                    trigger.trigger(state)
            state.toggled |= self._toggles
            passages = space.passages(state)
            if space.distances.to([(goal.extent, 0)], passages, budget)(state.x, state.y) < UNREACHABLE:
                return True
        return False
