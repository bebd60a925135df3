"""What each of the later levels is about, and a player who ignores it."""

import random

from game.sim.buttons import DASH, DOWN, JUMP, LEFT, RIGHT, UP

# The class that each level cannot be won without.
KEY_CLASSES = {
    "1-5": "stag_beetle", "1-6": "flyer", "2-5": "magma", "2-6": "crumble", "3-5": "avalanche",
    "3-6": "dash_refill", "4-1": "wind", "4-2": "water", "4-3": "turret", "4-4": "swap_block",
    "4-5": "magpie", "4-6": "swap_block",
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
