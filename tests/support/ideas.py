"""What each level is about, and a player who ignores it."""

import random

from game.sim.buttons import DASH, DOWN, JUMP, LEFT, RIGHT, UP

# The class or the ability that each level cannot be won without.
KEY_CLASSES = {
    "1-1": "dash", "1-2": "spring", "1-3": "flyer", "1-4": "platform",
    "1-5": "stag_beetle", "1-6": "flyer", "1-7": "gravity",
    "2-1": "wall_jump", "2-2": "portal", "2-3": "switch", "2-4": "crumble",
    "2-5": "magma", "2-6": "crumble", "2-7": "portal",
    "3-1": "dash_refill", "3-2": "penguin", "3-3": "dash", "3-4": "sledge",
    "3-5": "avalanche", "3-6": "dash_refill", "3-7": "double_jump",
    "4-1": "wind", "4-2": "water", "4-3": "turret", "4-4": "swap_block",
    "4-5": "magpie", "4-6": "swap_block", "4-7": "windup",
}  # fmt: skip
_CHANCES = {JUMP: 0.5, DASH: 0.2, UP: 0.2, DOWN: 0.05}


def mashed(level, seed, ticks):
    """Return the state after random presses that lean to the right. A death goes back to the checkpoint."""
    chance, state = random.Random(seed), level.start()
    while state.tick < ticks and not state.finished:
        [buttons] = chance.choices([RIGHT, 0, LEFT], [8, 1, 1])
        buttons += sum(button for button, odds in _CHANCES.items() if chance.random() < odds)
        for _ in range(chance.randint(4, 24)):
            level.step(state, buttons)
    return state
