"""Getting to a goal as a careless player would: holding as little as he can, since that is how he gets trapped."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.sim.entity import Entity, Role
from game.tools.check.solver.budget import Budget
from game.tools.check.solver.distance_field import FAR
from game.tools.check.solver.nodes import Node
from game.tools.check.solver.search import Search
from game.tools.check.solver.search_space import SearchSpace
from game.tools.check.solver.winning_run import WinningRun

_SKIPPING_STEPS = 600  # spent on a way that passes a trigger by

Stage = range  # of the trail's nodes, from one trigger that he keeps to the next


class Shortcuts:
    """Ways that leave the trail before it takes a trigger, and get to a goal without that."""

    def __init__(self, space: SearchSpace, trail: WinningRun) -> None:
        self._space, self._trail, held = space, trail, trail.holdings
        pickups = [count for count in range(1, len(held)) if held[count].kept != held[count - 1].kept]
        self._stages = [Stage(*ends) for ends in pairwise([0, *pickups])]
        self._passable: dict[Stage, bool] = {}
        # Triggers that run out cannot be lost for good, so he may always use them.
        self._timed = 0
        for it in held:
            self._timed |= it.reached & ~held[-1].kept

    def to(self, goal: Entity, budget: Budget) -> Node | None:
        on_trail = self._trail.first_with(goal)
        for stage in self._worth_trying(goal, on_trail, budget):
            hopeless = goal.role is Role.CHECKPOINT and on_trail and not self._is_passable(stage, budget)
            if not hopeless and (node := self._search(stage, [goal], budget)):
                return node
        return None

    def _worth_trying(self, goal: Entity, on_trail: Node | None, budget: Budget) -> Iterator[Stage]:
        """The stage in which he holds least, and that in which he lacks only the last trigger."""
        nodes = self._trail.nodes
        stages = [
            it for it in self._stages if not on_trail or nodes[it.stop].state.tick <= on_trail.state.tick
        ]
        if first := next((it for it in stages if self._seems_open(it, goal, budget)), None):
            yield first
            if first != stages[-1] and self._seems_open(stages[-1], goal, budget):
                yield stages[-1]

    def _is_passable(self, stage: Stage, budget: Budget) -> bool:
        """Whether he gets to any later checkpoint of the trail. Asked once, it spares a search for each."""
        if stage not in self._passable:
            trail, tick = self._trail, self._trail.nodes[stage.stop].state.tick
            firsts = ((it, trail.first_with(it)) for it in self._space.level.with_role(Role.CHECKPOINT))
            later = [it for it, node in firsts if node and node.state.tick >= tick]
            self._passable[stage] = self._search(stage, later, budget) is not None
        return self._passable[stage]

    def _search(self, stage: Stage, goals: Sequence[Entity], budget: Budget) -> Node | None:
        allowed = self._trail.holdings[stage.start].kept | self._timed
        search = Search(self._space, goals, budget, self._trail, allowed)
        search.start_from(self._trail.nodes[: stage.stop])
        return search.run(_SKIPPING_STEPS)

    def _seems_open(self, stage: Stage, goal: Entity, budget: Budget) -> bool:
        """Whether at some time in it no gate bars the way to the goal."""
        space, trail = self._space, self._trail
        for node in {trail.holdings[count].opened: trail.nodes[count] for count in stage}.values():
            state = node.state.copy()
            for trigger in space.triggers:
                if self._timed >> trigger.index & 1:
                    trigger.trigger(state)
            barred = [gate.box for gate in space.closed_gates(state)]
            if space.distances.field([(goal.extent, 0)], barred, budget)(state.x, state.y) < FAR:
                return True
        return False
