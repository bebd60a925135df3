"""Dying on purpose, and finding out whether the hero survives where he respawns."""

from game.sim import tuning
from game.sim.buttons import RETRY
from game.sim.level import Level
from game.tools.check.solver.budget import Budget
from game.tools.check.solver.nodes import Node

_REACTION_TICKS = tuning.RATE // 2  # a player needs this long before he can be asked to press anything
_LIVES = 5  # so many must be lost in a row, so that an enemy that only happens to pass is not blamed
_LONGEST_WAIT = 60 * tuning.RATE  # ticks, for a platform to make room at the checkpoint


def respawned(level: Level, node: Node, budget: Budget) -> Node | None:
    """Press retry, and return the node at which he is back at his checkpoint, or None if it never has room."""
    state, move = node.state.copy(), [RETRY]
    level.step(state, RETRY)
    while state.dying:
        if len(move) > _LONGEST_WAIT:
            return None
        budget.check_deadline()
        level.step(state, 0)
        move.append(0)
    return Node(state, node, tuple(move))


def first_safe_life(level: Level, spawned: Node | None, budget: Budget) -> Node | None:
    """Return the first spawn, from this one on, that he survives with no button pressed, or None if each kills."""
    for _ in range(_LIVES):
        if spawned is None:
            break
        idle = spawned
        while not idle.state.dying:
            if idle.state.finished or idle.state.tick - spawned.state.tick >= _REACTION_TICKS:
                return spawned
            budget.check_deadline()
            idle = Node(idle.state.copy(), idle, (0,))
            level.step(idle.state, 0)
        spawned = respawned(level, idle, budget)
    return None
