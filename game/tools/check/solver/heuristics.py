"""Guesses at how far a state is from a goal. A search takes turns with several, as each can mislead."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from game.sim.entity import Entity
from game.sim.state import Box, State
from game.sim.tuning import HEIGHT, WIDTH
from game.tools.check.solver.budget import Budget
from game.tools.check.solver.distance_field import FAR, STEP, Distance, Target
from game.tools.check.solver.search_space import Inventory, SearchSpace
from game.tools.check.solver.winning_run import WinningRun

Guide = Callable[[State, Inventory], int]  # FAR where even a hero who could fly is shut in
_DETOUR = 100_000  # added while the way is barred and something else must be fetched first
_WORTH = 150  # of a trigger, in pixels
_KEPT_WORTH = 4000  # more, for one that does not run out: the next may be a long way off
_OFF_TRAIL = 4  # how many times as long a pixel counts beside the trail as on it
_TICKS_A_STEP = 12  # of the trail, for a square of the compass
_KEPT_FIELDS = 4


def towards(space: SearchSpace, goals: Sequence[Entity], budget: Budget, greedy: bool = True) -> Guide:
    """As the crow flies. Unless `greedy`, a trigger counts only for the gates that it opens."""
    return _guide(space, lambda _: [(it.extent, 0) for it in goals], 1, greedy, budget)


def along(space: SearchSpace, trail: WinningRun, budget: Budget) -> Guide:
    """Onto the trail, where it held no more than he does, and on to its end."""

    def targets(reached: int) -> list[Target]:
        end = len(trail.inputs)
        return [
            (Box(state.x, state.y, state.x + 1, state.y + 1), (end - state.tick) // _TICKS_A_STEP)
            for (state, _, _), held in zip(trail.nodes, trail.holdings, strict=True)
            if not held.reached & ~reached
        ]

    return _guide(space, targets, _OFF_TRAIL, True, budget)


def _guide(
    space: SearchSpace, targets: Callable[[int], list[Target]], scale: int, greedy: bool, budget: Budget
) -> Guide:
    latest = space.level.start()

    @lru_cache(_KEPT_FIELDS)
    def field(held: Inventory, by_trigger: bool) -> Distance:
        barred = [gate.box for gate in space.closed_gates(latest)]
        if not by_trigger:
            return space.distances.field(targets(held.reached), barred, budget)
        onward = space.distances.field(targets(-1), [], budget)
        wanted = (it.box for it in space.triggers if not held.reached >> it.index & 1)
        stops = [(box, rest // STEP) for box in wanted if (rest := _from_beside(box, onward)) < FAR]
        return space.distances.field(stops, barred, budget)

    def estimate(state: State, held: Inventory) -> int:
        nonlocal latest
        latest = state  # any state with these holdings finds the same gates barred
        distance = scale * field(held, False)(state.x, state.y)
        if distance >= FAR:
            distance = _DETOUR + field(held, True)(state.x, state.y)
        if distance >= FAR:
            return FAR
        distance -= _KEPT_WORTH * held.hits
        return distance - greedy * (_KEPT_WORTH * held.kept.bit_count() + _WORTH * held.reached.bit_count())

    return estimate


def _from_beside(box: Box, distance: Distance) -> int:
    """From the best of the places that touch a box, which may be half in a wall."""
    xs = box.left - WIDTH + 1, box.stance[0], box.right - 1
    ys = box.top - HEIGHT + 1, box.stance[1], box.bottom - 1
    return min(distance(x, y) for x in xs for y in ys)
