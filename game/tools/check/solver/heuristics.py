"""Estimates of how far a state is from a goal, in pixels. A search takes turns with several, as each can mislead."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from game.sim.entity import Entity
from game.sim.state import Box, State
from game.sim.tuning import HEIGHT, WIDTH
from game.tools.check.solver.budget import Budget
from game.tools.check.solver.distance_field import SQUARE, UNREACHABLE, Distance, Target
from game.tools.check.solver.search_space import Inventory, SearchSpace
from game.tools.check.solver.winning_run import WinningRun

Heuristic = Callable[[State, Inventory], int]  # gives UNREACHABLE where even a flying hero is shut in
ALL_TRIGGERS = -1  # a mask with every bit set
_DETOUR = 100_000  # is added while a gate is in the way, so that a trigger must be fetched first
_TRIGGER_WORTH = 150  # is taken off for each trigger reached
_KEPT_WORTH = 4000  # is taken off too for a lasting trigger or a hit, as the next may be a long way off
_OFF_RUN_SCALE = 4  # a pixel beside a winning run counts this many times as much as one along it
_TICKS_PER_SQUARE = 12  # this many ticks of a winning run count as one square of distance


def to_goals(space: SearchSpace, goals: Sequence[Entity], budget: Budget, greedy: bool = True) -> Heuristic:
    """Head for the nearest goal. Unless `greedy`, a trigger is worth only the gates that it opens."""

    def targets(reached: int, state: State) -> list[Target]:
        return [(goal.extent, 0) for goal in goals if reached == ALL_TRIGGERS or _is_there(goal, state)]

    return _heuristic(space, targets, budget, greedy=greedy)


def along_run(space: SearchSpace, run: WinningRun, budget: Budget) -> Heuristic:
    """Head for a part of the run that has no trigger which the hero lacks, and then on to its end."""

    def targets(reached: int, _: State) -> list[Target]:
        end = len(run.inputs)
        return [
            (Box(state.x, state.y, state.x + 1, state.y + 1), (end - state.tick) // _TICKS_PER_SQUARE)
            for (state, _, _), inventory in zip(run.nodes, run.inventories, strict=True)
            if not inventory.reached & ~reached
        ]

    return _heuristic(space, targets, budget, greedy=True, scale=_OFF_RUN_SCALE)


def _heuristic(
    space: SearchSpace,
    targets: Callable[[int, State], list[Target]],
    budget: Budget,
    greedy: bool,
    scale: int = 1,
) -> Heuristic:
    """Build a heuristic. `targets` says where to go, given the mask of the reached triggers and a state."""
    latest_state = space.level.start()

    @lru_cache(maxsize=4)
    def distance_with(inventory: Inventory, via_trigger: bool) -> Distance:
        # The state is no part of the cache's key, since the inventory decides which gates are closed.
        passages = space.passages(latest_state)
        if not via_trigger:
            return space.distances.to(targets(inventory.reached, latest_state), passages, budget)
        with_gates_open = space.distances.to(targets(ALL_TRIGGERS, latest_state), space.all_open, budget)
        # A toggle may have to be turned off again.
        done = inventory.reached & ~latest_state.toggled
        left = (
            each for each in space.triggers if not done >> each.index & 1 and _is_there(each, latest_state)
        )
        missing = (space.hints[trigger.index].place for trigger in left)
        onward = ((box, _distance_from_box(box, with_gates_open)) for box in missing)
        stops = [(box, distance // SQUARE) for box, distance in onward if distance < UNREACHABLE]
        return space.distances.to(stops, passages, budget)

    def estimate(state: State, inventory: Inventory) -> int:
        nonlocal latest_state
        latest_state = state
        distance = scale * distance_with(inventory, via_trigger=False)(state.x, state.y)
        is_cut_off = distance >= UNREACHABLE
        if is_cut_off:
            distance = _DETOUR + distance_with(inventory, via_trigger=True)(state.x, state.y)
        if distance >= UNREACHABLE:
            return UNREACHABLE
        if greedy:
            distance -= _KEPT_WORTH * inventory.kept.bit_count()
            distance -= _TRIGGER_WORTH * inventory.reached.bit_count()
        # Without this test, any enemy that sets a flag would draw every heuristic into a fight with it.
        if greedy or is_cut_off:
            distance -= _KEPT_WORTH * inventory.hits + space.lead(state)
        return distance

    return estimate


def _is_there(entity: Entity, state: State) -> bool:
    return entity.when is None or entity.when.holds(state)


def _distance_from_box(box: Box, distance: Distance) -> int:
    """Return the least distance from nine positions that touch the box, since it may be half in a wall."""
    xs = box.left - WIDTH + 1, box.stance[0], box.right - 1
    ys = box.top - HEIGHT + 1, box.stance[1], box.bottom - 1
    return min(distance(x, y) for x in xs for y in ys)
