"""Getting to a goal as a careless player would: holding as little as he can, since that is how he gets trapped."""

from collections.abc import Iterator
from math import inf

from game.sim.things import Role, Thing
from game.tools.check.budget import Budget
from game.tools.check.compass import FAR
from game.tools.check.course import Course
from game.tools.check.runs import Node
from game.tools.check.search import Search
from game.tools.check.trail import Trail

_SKIPPING_STEPS = 600  # spent on a way that passes a trigger by
_CHECKPOINT_STEPS = 8000  # after which one is taken to be out of reach


class Approach:
    """Every search branches off the trail, so the way there is not found again."""

    def __init__(self, course: Course, goal: Thing, trail: Trail, budget: Budget) -> None:
        self.search = Search(course, [goal], budget)
        self._course, self._goal, self._trail, self._budget = course, goal, trail, budget
        reaching = (count for count, node in enumerate(trail.nodes) if goal.is_reached(node.state))
        self._on_trail = next(reaching, None)
        # Triggers that run out cannot be lost for good, so he may always use them.
        self._passing = 0
        for held in trail.holdings:
            self._passing |= held.reached & ~trail.holdings[-1].kept

    def run(self) -> Node | None:
        course, trail = self._course, self._trail
        for count in self._shortcuts() if self._goal.role is not Role.EXIT else ():
            allowed = trail.holdings[count - 1].kept | self._passing
            search = Search(course, [self._goal], self._budget, trail, allowed)
            search.start_from(trail.nodes[:count])
            if node := search.run(_SKIPPING_STEPS):
                return node
        if self._on_trail is not None:
            return trail.nodes[self._on_trail]
        self.search.start_from(trail.nodes)
        return self.search.run(_CHECKPOINT_STEPS if self._goal.role is Role.CHECKPOINT else inf)

    def _shortcuts(self) -> Iterator[int]:
        """Counts of the trail's nodes before it takes a trigger that the goal may not need: the least, the most."""
        held = self._trail.holdings
        last = len(held) - 1 if self._on_trail is None else self._on_trail
        pickups = [count for count in range(1, last + 1) if held[count].kept != held[count - 1].kept]
        stages = list(zip([0, *pickups], pickups, strict=False))
        first = next((stage for stage in stages if self._seems_open(*stage)), None)
        if first:
            yield first[1]
            if first != stages[-1] and self._seems_open(*stages[-1]):
                yield stages[-1][1]

    def _seems_open(self, start: int, stop: int) -> bool:
        """Whether no gate bars the way to the goal, at some time between these nodes."""
        course, trail = self._course, self._trail
        by_gates = {trail.holdings[count].opened: trail.nodes[count] for count in range(start, stop)}
        for node in by_gates.values():
            s = node.state.copy()
            for trigger in course.triggers:
                if self._passing >> trigger.index & 1:
                    trigger.set_off(s)
            barred = [gate.box for gate in course.barred(s)]
            if course.compass.field([(self._goal.extent, 0)], barred, self._budget)(s.x, s.y) < FAR:
                return True
        return False
