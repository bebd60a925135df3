"""Dying on purpose, and what becomes of the hero when he is back."""

from game.sim import tuning
from game.sim.buttons import RETRY
from game.sim.level import Level
from game.tools.check.solver.budget import Budget
from game.tools.check.solver.nodes import Node

_GRACE = tuning.RATE // 2  # ticks that a player needs before he can be asked to press anything
_LIVES = 5  # lost in a row, so that an enemy that only happens to pass is not blamed
_LONGEST_WAIT = 60 * tuning.RATE  # for a platform to make room


def respawned(level: Level, node: Node, budget: Budget) -> Node | None:
    """Back at his last checkpoint, by the retry button. None if there is never room for him."""
    state, move = node.state.copy(), [RETRY]
    level.step(state, RETRY)
    while state.dying:
        if len(move) > _LONGEST_WAIT:
            return None
        budget.look_at_clock()
        level.step(state, 0)
        move.append(0)
    return Node(state, node, tuple(move))


def first_safe_life(level: Level, node: Node | None, budget: Budget) -> Node | None:
    """The first appearance, from this one on, that he outlives with no button pressed. None if each kills him."""
    for _ in range(_LIVES):
        if node is None:
            break
        idle = node
        while not idle.state.dying:
            if idle.state.finished or idle.state.tick - node.state.tick >= _GRACE:
                return node
            budget.look_at_clock()
            idle = idle.after((0,), level)
        node = respawned(level, idle, budget)
    return None
